<?php

// Where the machine has no emoji font, WordPress would fetch pictures from its own servers.
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn () => remove_action('admin_print_scripts', 'print_emoji_detection_script'));
