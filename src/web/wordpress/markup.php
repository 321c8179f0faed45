<?php
// Writes the HTML of the <game-of-life> element.

declare(strict_types=1);

namespace GameOfLife;

defined('ABSPATH') || exit;

/**
 * This replaces esc_attr(), which would leave a typed &lt; as it is. Brackets and line breaks are escaped too, since
 * later filters would make shortcodes and paragraphs of them.
 */
function escape_html(string $text): string
{
    $html = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($html, ['[' => '&#091;', ']' => '&#093;', "\n" => '&#10;']);
}

/** @param array<string, string> $attributes */
function render_tag(string $name, array $attributes, string $html): string
{
    $list = '';
    foreach ($attributes as $attribute => $value) {
        $list .= " $attribute=\"" . escape_html($value) . '"';
    }
    return "<$name$list>$html</$name>";
}

function render_annotation(string $parameter): string
{
    [$at, $to, $generations, $label] = explode(';', $parameter, 4) + ['', '', '', ''];
    return render_tag('life-mark', array_filter(compact('at', 'to', 'generations'), 'strlen'), escape_html($label));
}

/** Keeps the tags that the element needs to find the rows, and escapes everything else. */
function render_pattern(string $html): string
{
    $safe = '';
    foreach (preg_split(ROW_TAG, $html, -1, PREG_SPLIT_DELIM_CAPTURE) ?: [] as $index => $part) {
        $is_tag = $index % 2 === 1;
        $safe .= $is_tag ? $part : escape_html(decode_entities($part));
    }
    // HTML minifiers leave the white space in a <pre> alone.
    return $safe === '' ? '' : render_tag('pre', [], $safe);
}

function render_element(Settings $settings): string
{
    $pattern = render_pattern($settings->pattern_html);
    $annotations = implode(array_map(__NAMESPACE__ . '\render_annotation', $settings->annotations));
    $element = render_tag('game-of-life', $settings->attributes, $pattern . $annotations);
    // Themes centre a <div> in their column. From WordPress 6.2 on, this class keeps emoji from being
    // replaced by images from another host.
    return render_tag('div', ['class' => 'wp-exclude-emoji'], $element);
}
