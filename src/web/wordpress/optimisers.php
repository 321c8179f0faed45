<?php
// Keeps caching plugins away from the script. Their minifiers damage it, and a delayed script shows no board.

declare(strict_types=1);

namespace GameOfLife;

defined('ABSPATH') || exit;

/** The other names are those in tags that an author may have pasted as HTML. */
const SCRIPT_NAMES = ['game-of-life.lazy.min.js', 'game-of-life.lazy.js', 'game-of-life.js'];

/** Each of these filters a list of strings. A script is left alone if its URL contains one of them. */
const EXCLUSION_FILTERS = [
    'rocket_exclude_js',
    'rocket_minify_excluded_external_js',
    'rocket_delay_js_exclusions',
    'litespeed_optimize_js_excludes',
    'litespeed_optm_js_defer_exc',
    'litespeed_optm_gm_js_exc',
    'autoptimize_filter_js_consider_minified',
];

foreach (EXCLUSION_FILTERS as $filter) {
    add_filter($filter, fn ($excluded): array => array_merge((array) ($excluded ?: []), SCRIPT_NAMES));
}

// This list is text with commas, or an array whose keys are the names.
add_filter('autoptimize_filter_js_exclude', fn ($excluded) =>
    is_array($excluded) ? $excluded + array_fill_keys(SCRIPT_NAMES, '') : implode(',', [$excluded, ...SCRIPT_NAMES]));
