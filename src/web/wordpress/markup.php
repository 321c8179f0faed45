<?php
// Writes the element.

declare(strict_types=1);

namespace GameOfLife;

defined('ABSPATH') || exit;

/**
 * esc_attr() would leave a typed &lt; as it is. Later filters would run a shortcode in brackets,
 * and make paragraphs of lines.
 */
function escaped(string $text): string
{
    $html = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($html, ['[' => '&#091;', ']' => '&#093;', "\n" => '&#10;']);
}

/** @param array<string, string> $attributes */
function tag(string $name, array $attributes, string $html): string
{
    $list = '';
    foreach ($attributes as $attribute => $value) {
        $list .= " $attribute=\"" . escaped($value) . '"';
    }
    return "<$name$list>$html</$name>";
}

function mark(string $parameter): string
{
    [$at, $to, $generations, $label] = explode(';', $parameter, 4) + ['', '', '', ''];
    return tag('life-mark', array_filter(compact('at', 'to', 'generations'), 'strlen'), escaped($label));
}

/** Keeps the tags from which the element tells the rows. All else becomes text. */
function pattern(string $html): string
{
    $safe = '';
    foreach (preg_split(ROW_TAG, $html, -1, PREG_SPLIT_DELIM_CAPTURE) ?: [] as $index => $part) {
        $safe .= $index % 2 ? $part : escaped(unescaped($part));
    }
    // HTML minifiers leave the white space in a <pre> alone.
    return $safe === '' ? '' : tag('pre', [], $safe);
}

function element(Settings $settings): string
{
    $pattern = pattern($settings->pattern_html);
    $marks = implode(array_map(__NAMESPACE__ . '\mark', $settings->marks));
    // Themes centre a <div> in their column. From 6.2 on, its class keeps emoji from becoming pictures of another host.
    return tag('div', ['class' => 'wp-exclude-emoji'], tag('game-of-life', $settings->attributes, $pattern . $marks));
}
