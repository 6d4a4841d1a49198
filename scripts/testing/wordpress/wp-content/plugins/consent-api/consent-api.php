<?php
/**
 * Plugin Name: Stand-in for the WP Consent API
 * Description: Written from its documented interface. With no consent type, everything is granted.
 */

function wp_has_consent(string $category): bool
{
    $allowed = ($_COOKIE["wp_consent_$category"] ?? '') === 'allow';
    return $allowed || apply_filters('wp_get_consent_type', '') !== 'optin';
}

add_action('wp_enqueue_scripts', function () {
    wp_enqueue_script('wp-consent-api', plugins_url('wp-consent-api.js', __FILE__), [], null, true);
});
