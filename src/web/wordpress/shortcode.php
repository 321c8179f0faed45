<?php
// Renders the shortcode, and protects it from WordPress's own filters.

declare(strict_types=1);

namespace GameOfLife;

defined('ABSPATH') || exit;

const SHORTCODE = 'game-of-life';
const CLOSING_TAG = '[/' . SHORTCODE . ']';

/** @param string[] $match the groups of get_shortcode_regex() */
function render_shortcode(array $match): string
{
    [, $bracket_before, , $attribute_text, , $content, $bracket_after] = $match;
    // WordPress pairs a tag that is not closed with a later one's closing tag. What lies between belongs to the post.
    $is_mispaired = preg_match(OPENING_TAG, $content);
    $board = render_board(Settings::from_shortcode($attribute_text, $is_mispaired ? '' : $content));
    $rest = $is_mispaired ? do_shortcode($content . CLOSING_TAG . $bracket_after) : $bracket_after;
    return $bracket_before . $board . $rest;
}

/**
 * Hides the line breaks of plain pattern text from wpautop(), which makes one paragraph break of any number of
 * empty rows. Text with an empty line after every row is left to it, since the classic editor saves paragraphs so.
 */
function protect_rows(string $post): string
{
    return preg_replace_callback(
        '~(?<!\[)\[' . SHORTCODE . '(?:\s[^\]]*)?\]\K[^<\[]+(?=' . preg_quote(CLOSING_TAG) . ')~',
        fn (array $found): string =>
            preg_match('/\S\h*\r?\n\h*\S/', $found[0]) ? preg_replace('/\r?\n/', '&#10;', $found[0]) : $found[0],
        $post
    ) ?? $post;
}

/** When a user with the Author role saves goal="cells<=7 lasts>=9", WordPress would remove its middle as a tag. */
function protect_comparisons(string $post): string
{
    $escape = fn (array $found): string => strtr($found[0], ['<=' => '&lt;=', '>=' => '&gt;=']);
    return preg_replace_callback(OPENING_TAG, $escape, $post) ?? $post;
}

// A shortcode's callback would get values that WordPress has split wrongly at typographic quotes. So the callback
// does nothing, and a filter that gets the original text renders the shortcode.
add_action('init', fn () => add_shortcode(SHORTCODE, '__return_empty_string'));
add_filter(
    'pre_do_shortcode_tag',
    fn ($output, $name, $values, $match) => $output === false && $name === SHORTCODE ? render_shortcode($match) : $output,
    10,
    4
);

// This must run before blocks are rendered at priority 9, since the Shortcode block calls wpautop().
add_filter('the_content', fn ($post) => protect_rows((string) $post), 8);
add_filter('content_save_pre', fn ($post) => protect_comparisons((string) $post), 1);

// wptexturize() would turn three dead cells into an ellipsis.
add_filter('no_texturize_shortcodes', fn (array $names): array => [...$names, SHORTCODE]);
add_filter('no_texturize_tags', fn (array $names): array => [...$names, 'game-of-life']);
