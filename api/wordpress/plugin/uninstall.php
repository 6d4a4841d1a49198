<?php

defined('WP_UNINSTALL_PLUGIN') || exit;

delete_option('reduta_settings');

if (is_multisite()) {
    foreach (get_sites(['fields' => 'ids', 'number' => 0]) as $site) {
        delete_blog_option($site, 'reduta_settings');
    }
}
