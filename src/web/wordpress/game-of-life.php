<?php
/**
 * Plugin Name: Game of Life
 * Description: Conway’s Game of Life as a block and as the shortcode [game-of-life]. It asks nothing of other hosts.
 * Version: 0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

declare(strict_types=1);

namespace GameOfLife;

defined('ABSPATH') || exit;

// tools/wordpress-plugin.mjs generates built.php. It defines BUILD, ATTRIBUTES and the constants of syntax.js.
require __DIR__ . '/built.php';
require __DIR__ . '/settings.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/optimisers.php';

/** Most minifiers leave a file with such a name alone. */
const SCRIPT = 'app/game-of-life.lazy.min.js';
const APP = 'app/game-of-life.html';

add_action('init', function (): void {
    // In the head, the script holds the boards' places before the post is drawn. A classic theme prints it in the footer.
    wp_register_script('game-of-life', plugins_url(SCRIPT, __FILE__), [], BUILD);
    $dependencies = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element'];
    wp_register_script('game-of-life-block', plugins_url('block.js', __FILE__), $dependencies, BUILD, true);

    register_block_type('game-of-life/board', [
        'api_version' => 3,
        'attributes' => ['settings' => ['type' => 'object', 'default' => new \stdClass()]],
        'supports' => ['align' => ['wide', 'full'], 'html' => false],
        'editor_script' => 'game-of-life-block',
        'render_callback' => fn (array $block): string => '<div ' . get_block_wrapper_attributes() . '>'
            . render_board(Settings::from_block((array) $block['settings'])) . '</div>',
    ]);
});

add_action('enqueue_block_editor_assets', function (): void {
    $script = add_query_arg('ver', BUILD, plugins_url(SCRIPT, __FILE__));
    $app = plugins_url(APP, __FILE__);
    $config = wp_json_encode(['script' => $script, 'app' => $app, 'texts' => get_texts()]);
    wp_add_inline_script('game-of-life-block', "var gameOfLifeBlock = $config;", 'before');
});

// The widget's Share dialog finds the app by this link, wherever a caching plugin has moved the script.
add_action('wp_head', function (): void {
    echo '<link rel="game-of-life-app" href="' . esc_url(plugins_url(APP, __FILE__)) . '">' . "\n";
});

/**
 * Returns the messages by id, in the site's language or, in the editor, in that of the user.
 *
 * @return array<string, string>
 */
function get_texts(): array
{
    $all = wp_json_file_decode(__DIR__ . '/texts.json', ['associative' => true]);
    return $all[strtok(determine_locale(), '_')] ?? $all['en'];
}

function render_board(Settings $settings): string
{
    if ($settings->has_bad_link) {
        return '<p>' . esc_html(get_texts()['wordpress-no-link']) . '</p>';
    }
    wp_enqueue_script('game-of-life');
    return render_element($settings);
}
