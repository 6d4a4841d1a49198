<?php

namespace Reduta;

defined('ABSPATH') || exit;

const OPTION = 'reduta_settings';

const DEFAULTS = [
    'banner' => true,
    'policy-url' => '',
    'consent-mode' => false,
    'clear-functional' => '',
    'clear-analytics' => '',
    'clear-marketing' => '',
    'revision' => 1,
];

/** The Reduta server writes this file into the zip. */
function server(): array
{
    static $facts;
    $facts ??= wp_json_file_decode(__DIR__ . '/server.json', ['associative' => true]);
    return $facts;
}

function settings(): array
{
    return (array) get_option(OPTION, []) + DEFAULTS;
}

/** A browser leaves an unticked box out of the form, so a missing value means off. */
function sanitize_settings($posted): array
{
    $posted = array_filter((array) $posted, 'is_scalar');
    $cookies = fn (string $name): string => sanitize_text_field($posted[$name] ?? '');
    return [
        'banner' => !empty($posted['banner']),
        'policy-url' => esc_url_raw(trim($posted['policy-url'] ?? ''), ['https', 'http']),
        'consent-mode' => !empty($posted['consent-mode']),
        'clear-functional' => $cookies('clear-functional'),
        'clear-analytics' => $cookies('clear-analytics'),
        'clear-marketing' => $cookies('clear-marketing'),
        'revision' => max(1, (int) ($posted['revision'] ?? 1)),
    ];
}
