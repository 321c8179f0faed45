<?php
// Runs the plugin in the folder that the argument names, on stand-ins for WordPress's functions.
// It reads a JSON list of calls, each a function's name and its arguments, and prints the list of their results.

declare(strict_types=1);

const ABSPATH = '/';
$filters = [];

function add_filter(string $name, callable $filter): void
{
    $GLOBALS['filters'][$name] = $filter;
}

function apply_filters(string $name, ...$values)
{
    return $GLOBALS['filters'][$name](...$values);
}

function add_action(): void {}
function wp_enqueue_script(): void {}

function determine_locale(): string
{
    return 'en_GB';
}

function esc_html(string $text): string
{
    return htmlspecialchars($text);
}

function wp_json_file_decode(string $path): array
{
    return json_decode(file_get_contents($path), true);
}

/** As in WordPress, a tag that does not close itself reaches to the next closing tag, whatever lies between. */
function do_shortcode(string $post): string
{
    return preg_replace_callback(
        '~\[(\[?)(game-of-life)([^\]]*)(?:(?<=/)()\]|\](?:((?:[^\[]++|\[(?!/game-of-life\]))*+)\[/game-of-life\])?)(\]?)~s',
        fn (array $match): string => apply_filters('pre_do_shortcode_tag', false, $match[2], [], $match),
        $post
    );
}

function do_blocks(string $post): string
{
    return preg_replace_callback(
        '~<!-- wp:game-of-life/board (.*?) /-->~',
        fn (array $match): string =>
            GameOfLife\render_board(GameOfLife\Settings::from_block(json_decode($match[1], true)['settings'])),
        $post
    );
}

function render(string $post): string
{
    return do_shortcode(do_blocks(apply_filters('the_content', $post)));
}

require "$argv[1]/game-of-life.php";

$calls = json_decode(stream_get_contents(STDIN), true);
echo json_encode(array_map(fn (array $call) => call_user_func(...$call), $calls));
