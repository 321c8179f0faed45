<?php
// Reads a shortcode or a block, as settings.js does in the editor. The element judges the values.

declare(strict_types=1);

namespace GameOfLife;

defined('ABSPATH') || exit;

/** Editors write quotes, & and < as entities. */
function unescaped(string $text): string
{
    return html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8');
}

/** @param array<array{string, string}> $rewrites pairs of an expression and its replacement */
function rewritten(string $text, array $rewrites): string
{
    return preg_replace(array_column($rewrites, 0), array_column($rewrites, 1), $text) ?? $text;
}

final class Settings
{
    /** @var array<string, string> */
    public array $attributes = [];
    /** @var string[] each as AT;TO;GENERATIONS;LABEL */
    public array $marks = [];
    /** The pattern between a shortcode's tags, as HTML that is not yet safe to print. */
    public string $pattern_html = '';
    public bool $has_bad_link = false;

    /** @param array<int|string, mixed> $stored */
    public static function from_block(array $stored): self
    {
        $values = array_filter($stored, 'is_string');
        return self::from_pairs(array_map(fn ($name): array => [(string) $name, $values[$name]], array_keys($values)));
    }

    /**
     * @param string $attribute_text what follows the name in the opening tag
     * @param string $content between the tags: a link, or pattern text
     */
    public static function from_shortcode(string $attribute_text, string $content): self
    {
        if (preg_match_all(ATTRIBUTE, rewritten($attribute_text, IN_ATTRIBUTES), $matches, PREG_SET_ORDER) === false) {
            // PHP gives up on about a million letters in typographic quotes, which only a link's board has.
            $settings = new self();
            $settings->has_bad_link = true;
            return $settings;
        }
        // WordPress reads backslashes in every shortcode's values in this way.
        $pair = fn (array $match): array => [$match[1], stripcslashes(implode(array_slice($match, 2)))];
        $pairs = array_map($pair, $matches);

        $html = rewritten($content, IN_CONTENT);
        $text = preg_replace(ROW_TAG, '', $html) ?? '';
        if (preg_match(LINK, unescaped($text))) {
            return self::from_pairs([['link', $text], ...$pairs]);
        }
        $settings = self::from_pairs($pairs);
        // Among letters, emphasis is an author's formatting and stands for no stars.
        $settings->pattern_html = preg_match('/[a-z]/i', unescaped($text)) ? preg_replace(EMPHASIS_TAG, '', $html) : $html;
        return $settings;
    }

    /**
     * What is named wins over what a link says.
     *
     * @param array<array{string, string}> $pairs names and values; a value without a name is a link or a switch
     */
    private static function from_pairs(array $pairs): self
    {
        $settings = new self();
        $named = [];
        foreach ($pairs as [$name, $value]) {
            [$name, $value] = [strtolower($name), unescaped($value)];
            if ($name === 'link' || ($name === '' && preg_match(UNNAMED_LINK, $value))) {
                $settings->follow($value);
            } else {
                $named[] = $name === '' ? [strtolower($value), ''] : [$name, rawurldecode($value)];
            }
        }
        foreach ($named as [$name, $value]) {
            $settings->take(preg_match(MARK_NAME, $name) ? 'mark' : $name, $value);
        }
        return $settings;
    }

    /** Reads a link as pages/link-attributes.js does. */
    private function follow(string $link): void
    {
        preg_match(FRAGMENT, $link, $fragment);
        foreach (explode('&', ltrim($fragment[0] ?? '', '#')) as $parameter) {
            [$name, $value] = array_map('urldecode', explode('=', $parameter, 2)) + [1 => ''];
            $name = strtolower(trim($name));
            if ($name === 'pattern' && substr('board.', 0, strlen(trim($value))) === trim($value)) {
                // The element refuses this as a link that was cut short.
                $value = 'board.';
            } elseif ($name === 'rule') {
                // A typed plus arrives as a space. MAP rules and shifted edges have them.
                $with_pluses = fn (array $part): string => strtr($part[0], ' ', '+');
                $value = preg_replace_callback('/^map\S.*|:.*[\d*] \d.*/i', $with_pluses, trim($value));
            }
            $this->take($name, $value);
        }
        $this->has_bad_link = !$this->attributes && !$this->marks;
    }

    private function take(string $name, string $value): void
    {
        if ($name === 'mark') {
            $this->marks[] = $value;
        } elseif (in_array($name, ATTRIBUTES, true)) {
            $this->attributes[$name] = preg_match(SWITCHED_OFF, "$name=$value") ? 'false' : $value;
        }
    }
}
