<?php // A theme from before wp_body_open. ?>
<!doctype html>
<html <?php language_attributes(); ?>>
<head><meta charset="utf-8"><?php wp_head(); ?></head>
<body>
<main><?php the_post(); the_content(); ?></main>
<?php wp_footer(); ?>
</body>
</html>
