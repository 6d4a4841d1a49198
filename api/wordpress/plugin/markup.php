<?php

namespace Reduta;

defined('ABSPATH') || exit;

/**
 * Asks optimisers not to combine, copy or delay a script. embed.js finds its other files by its
 * own address, and the inline scripts must run before any tracker.
 */
const LEAVE_ALONE = [
    'data-cfasync' => 'false', // Cloudflare Rocket Loader
    'data-noptimize' => '1', // Autoptimize
    'data-no-optimize' => '1', // LiteSpeed Cache
    'data-no-defer' => '1', // LiteSpeed Cache
    'data-no-minify' => '1', // WP Rocket
    'nowprocket' => true, // WP Rocket
    'data-jetpack-boost' => 'ignore', // Jetpack Boost
];

/** `true` gives a bare attribute, and `false` or an empty text gives none. */
function element(string $tag, array $attributes, string $html = ''): string
{
    $written = '';
    foreach ($attributes as $name => $value) {
        if ($value === true) {
            $written .= " $name";
        } elseif ($value !== false && $value !== '') {
            $written .= sprintf(' %s="%s"', $name, esc_attr($value));
        }
    }
    return "<$tag$written>$html</$tag>";
}

function is_polish(string $locale): bool
{
    return (bool) preg_match('/^pl($|[_-])/i', $locale);
}
