<?php
// Reads a board's settings from a shortcode or a block. The values are not checked here, since the element does that.
//
// settings.js does the same on purpose. Visitors must get finished HTML from the server, and the editor must convert
// a shortcode without asking the server. Both take their regular expressions from syntax.js, here through built.php.

declare(strict_types=1);

namespace GameOfLife;

defined('ABSPATH') || exit;

/** Editors write quotes, & and < as entities. */
function decode_entities(string $text): string
{
    return html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8');
}

/** @param array<array{string, string}> $rewrites pairs of an expression and its replacement */
function apply_rewrites(string $text, array $rewrites): string
{
    return preg_replace(array_column($rewrites, 0), array_column($rewrites, 1), $text) ?? $text;
}

final class Settings
{
    /** @var array<string, string> */
    public array $attributes = [];
    /** @var string[] each as AT;TO;GENERATIONS;LABEL */
    public array $annotations = [];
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
     * @param string $content what lies between the tags: a link, or pattern text
     */
    public static function from_shortcode(string $attribute_text, string $content): self
    {
        $attribute_text = apply_rewrites($attribute_text, ATTRIBUTE_REWRITES);
        if (preg_match_all(ATTRIBUTE, $attribute_text, $matches, PREG_SET_ORDER) === false) {
            // PHP gives up on a value of about a million letters in typographic quotes. Only a packed board is so long.
            $settings = new self();
            $settings->has_bad_link = true;
            return $settings;
        }
        // WordPress reads backslashes in every shortcode's values as C does.
        $to_pair = fn (array $match): array => [$match[1], stripcslashes(implode(array_slice($match, 2)))];
        $pairs = array_map($to_pair, $matches);

        $html = apply_rewrites($content, CONTENT_REWRITES);
        $text = preg_replace(ROW_TAG, '', $html) ?? '';
        if (preg_match(LINK, decode_entities($text))) {
            return self::from_pairs([['link', $text], ...$pairs]);
        }
        $settings = self::from_pairs($pairs);
        // Markdown turns a pattern's stars into emphasis. In a pattern of letters, emphasis is only formatting.
        $has_letters = preg_match('/[a-z]/i', decode_entities($text));
        $settings->pattern_html = $has_letters ? preg_replace(EMPHASIS_TAG, '', $html) : $html;
        return $settings;
    }

    /**
     * A named attribute overrides that of a link.
     *
     * @param array<array{string, string}> $pairs names and values; a value without a name is a link or a boolean
     */
    private static function from_pairs(array $pairs): self
    {
        $settings = new self();
        $named = [];
        foreach ($pairs as [$name, $value]) {
            [$name, $value] = [strtolower($name), decode_entities($value)];
            if ($name === 'link' || ($name === '' && preg_match(UNNAMED_LINK, $value))) {
                $settings->add_link($value);
            } else {
                $named[] = $name === '' ? [strtolower($value), ''] : [$name, rawurldecode($value)];
            }
        }
        foreach ($named as [$name, $value]) {
            $settings->add_parameter(preg_match(ANNOTATION_NAME, $name) ? 'mark' : $name, $value);
        }
        return $settings;
    }

    /** Reads a link as pages/link-attributes.js does. */
    private function add_link(string $link): void
    {
        preg_match(FRAGMENT, $link, $fragment);
        foreach (explode('&', ltrim($fragment[0] ?? '', '#')) as $parameter) {
            [$name, $value] = array_map('urldecode', explode('=', $parameter, 2)) + [1 => ''];
            $name = strtolower(trim($name));
            if ($name === 'pattern' && substr('board.', 0, strlen(trim($value))) === trim($value)) {
                // Given this alone, the element says that the link was cut short.
                $value = 'board.';
            } elseif ($name === 'rule') {
                // A plus that was typed into a URL arrives as a space. MAP rules and shifted edges contain pluses.
                $with_pluses = fn (array $part): string => strtr($part[0], ' ', '+');
                $value = preg_replace_callback('/^map\S.*|:.*[\d*] \d.*/i', $with_pluses, trim($value));
            }
            $this->add_parameter($name, $value);
        }
        $this->has_bad_link = !$this->attributes && !$this->annotations;
    }

    private function add_parameter(string $name, string $value): void
    {
        if ($name === 'mark') {
            $this->annotations[] = $value;
        } elseif (in_array($name, ATTRIBUTES, true)) {
            $this->attributes[$name] = preg_match(SWITCHED_OFF, "$name=$value") ? 'false' : $value;
        }
    }
}
