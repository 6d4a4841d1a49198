<?php

namespace Reduta;

defined('ABSPATH') || exit;

require __DIR__ . '/texts.php';

const PAGE = 'reduta';

function print_field(string $name): void
{
    $value = settings()[$name];
    $hint = text("$name-hint");
    $input = sprintf('<input id="reduta-%1$s" name="%2$s[%1$s]"', $name, OPTION);
    if (is_bool(DEFAULTS[$name])) {
        printf('<label>%s type="checkbox" value="1"%s> %s</label>', $input, checked($value, true, false), $hint);
        return;
    }
    $kind = is_int(DEFAULTS[$name])
        ? 'type="number" min="1" required class="small-text"'
        : 'type="text" class="regular-text code"';
    printf('%s %s value="%s" aria-describedby="reduta-%s-hint">', $input, $kind, esc_attr($value), $name);
    printf('<p class="description" id="reduta-%s-hint">%s</p>', $name, $hint);
}

function print_settings_page(): void
{
    $code = fn (string $text): string => '<code>' . esc_html($text) . '</code>';
    $origin = preg_replace('~^(\w+://[^/]+).*~', '$1', home_url());

    echo '<div class="wrap"><h1>Reduta</h1>';
    if (settings()['banner'] && !settings()['policy-url'] && !get_privacy_policy_url()) {
        printf('<div class="notice notice-warning"><p>%s</p></div>', text('no-policy'));
    }
    printf('<p>' . text('shortcode') . '</p>', $code('[reduta_form]'));
    printf('<p>' . text('partner') . '</p>', $code(server()['url']), $code($origin));
    echo '<form method="post" action="options.php">';
    settings_fields(PAGE);
    do_settings_sections(PAGE);
    submit_button(text('save'));
    echo '</form></div>';
}

add_action('admin_init', function (): void {
    register_setting(PAGE, OPTION, ['sanitize_callback' => __NAMESPACE__ . '\sanitize_settings']);
    add_settings_section('default', '', '__return_null', PAGE);
    foreach (array_keys(DEFAULTS) as $name) {
        $print = fn () => print_field($name);
        add_settings_field($name, text($name), $print, PAGE, 'default', ['label_for' => "reduta-$name"]);
    }
});

add_action('admin_menu', function (): void {
    add_options_page('Reduta', 'Reduta', 'manage_options', PAGE, __NAMESPACE__ . '\print_settings_page');
});

add_filter('plugin_action_links_' . plugin_basename(PLUGIN_FILE), function (array $links): array {
    $address = admin_url('options-general.php?page=' . PAGE);
    return ['settings' => element('a', ['href' => $address], text('settings'))] + $links;
});
