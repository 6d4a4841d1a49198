<?php

namespace Reduta;

defined('ABSPATH') || exit;

// Until some plugin sets a type, the WP Consent API answers that everything is granted.
add_filter('wp_get_consent_type', fn (): string => 'optin');

add_filter('wp_consent_api_registered_' . plugin_basename(PLUGIN_FILE), '__return_true');

add_action('wp_head', function (): void {
    if (!function_exists('wp_has_consent')) {
        return;
    }
    $settings = server()['storage'] + [
        'revision' => settings()['revision'],
        'cookiePrefix' => apply_filters('wp_consent_cookie_prefix', 'wp_consent'),
    ];
    wp_print_inline_script_tag(
        file_get_contents(__DIR__ . '/consent-api.js'),
        LEAVE_ALONE + ['data-settings' => wp_json_encode($settings)]
    );
}, PHP_INT_MIN);
