<?php

namespace Reduta;

defined('ABSPATH') || exit;

/** False if the page already has the banner. */
function print_banner(): bool
{
    static $printed = false;
    if ($printed) {
        return false;
    }
    $printed = true;

    // The other settings are named after the banner's attributes.
    $attributes = array_intersect_key(settings(), DEFAULTS);
    unset($attributes['banner']);
    $attributes['policy-url'] = $attributes['policy-url'] ?: get_privacy_policy_url();
    echo element('reduta-cookie-banner', $attributes + ['reopen-button' => true, 'page-lang' => true]);
    return true;
}

add_action('wp_body_open', __NAMESPACE__ . '\print_banner', 0);

// Older themes never call wp_body_open. The banner is moved up so that a keyboard reaches it first.
add_action('wp_footer', function (): void {
    if (print_banner()) {
        $move = 'document.body.prepend(document.querySelector("reduta-cookie-banner"));';
        wp_print_inline_script_tag($move, LEAVE_ALONE);
    }
}, 0);

// Google's tag may run before the async embed.js, so the default goes above every other script.
add_action('wp_head', function (): void {
    if (!settings()['consent-mode']) {
        return;
    }
    $denied = array_fill_keys(server()['signals'], 'denied');
    $default = wp_json_encode($denied + ['security_storage' => 'granted', 'wait_for_update' => 500]);
    wp_print_inline_script_tag(
        "window.dataLayer = window.dataLayer || [];\n" .
        "(function () { dataLayer.push(arguments); })('consent', 'default', $default);",
        LEAVE_ALONE
    );
}, PHP_INT_MIN);
