<?php
/**
 * Plugin Name: Reduta
 * Description: Formularz kontaktowy [reduta_form] i baner cookies. / The contact form [reduta_form] and the cookie banner.
 * Version: 1.0.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Update URI: false
 */

// "Update URI" stops WordPress from replacing this with a namesake from its own directory.

namespace Reduta;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;

require __DIR__ . '/settings.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/form.php';
require __DIR__ . '/settings-page.php';

if (settings()['banner']) {
    require __DIR__ . '/banner.php';
    require __DIR__ . '/consent-api.php';
}

// Not enqueued: WordPress before 6.3 cannot make such a script async.
add_action('wp_head', function (): void {
    wp_print_script_tag(LEAVE_ALONE + [
        'id' => 'reduta-embed',
        'async' => true,
        'src' => server()['url'] . '/embed.js',
    ]);
}, 5);

add_action('wp_footer', function (): void {
    echo element('reduta-toasts', ['page-lang' => true]);
});
