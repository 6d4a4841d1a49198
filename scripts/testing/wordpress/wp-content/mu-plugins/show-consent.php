<?php

// What another plugin would be told on the server.
add_shortcode('marketing_consent', fn () => wp_has_consent('marketing') ? 'PHP: allow' : 'PHP: deny');
