//! Parses and formats the two lists of neighbour counts, for birth and for survival, that most
//! rulestrings are made of.

use super::error::Misspelling;

/// These may replace the slash before a B or an S.
const SEPARATORS: [char; 5] = ['_', ',', ';', '-', '\\'];

const LETTERS: &str = "aceijkmnopqrtwyz";

/// One count, with the letters that follow it.
pub struct Term<'a> {
    /// Whether the count is in the list for survival.
    pub alive: bool,
    pub count: u32,
    pub has_minus: bool,
    pub letters: &'a str,
}

/// Returns whether the text begins like such lists, whether or not the rest is valid.
pub fn is_candidate(text: &str) -> bool {
    let is_prefix_or_separator = |next: char| is_prefix(next) || SEPARATORS.contains(&next);
    let rest = if text.starts_with(is_prefix) {
        text.trim_start_matches(is_prefix_or_separator)
    } else {
        text
    };
    !text.is_empty() && matches!(rest.as_bytes(), [] | [b'0'..=b'9' | b'/', ..])
}

/// Returns whether the text is such lists but for a slip, with at most one letter that they lack.
pub fn is_only_counts(text: &str) -> bool {
    let is_foreign = |next: &char| next.is_alphabetic() && !is_prefix(*next);
    is_candidate(text) && text.chars().filter(is_foreign).count() <= 1
}

fn is_prefix(letter: char) -> bool {
    "BbSs".contains(letter)
}

/// Removes one list from the front of `rest`, and returns its B or S, if any, and its terms.
fn take_list<'a>(rest: &mut &'a str) -> (Option<char>, Vec<Term<'a>>) {
    let prefix = rest.chars().next().filter(|&letter| is_prefix(letter));
    *rest = &rest[usize::from(prefix.is_some())..];
    let mut terms = Vec::new();
    while let Some(count) = rest.chars().next().and_then(|digit| digit.to_digit(10)) {
        // Before a digit a minus is an error, and before a B or an S it separates the lists.
        let negated = rest[1..].strip_prefix('-').filter(|next| {
            !next.starts_with(|next: char| next.is_ascii_digit() || is_prefix(next))
        });
        let text = negated.unwrap_or(&rest[1..]);
        *rest = text.trim_start_matches(|next: char| LETTERS.contains(next.to_ascii_lowercase()));
        let letters = &text[..text.len() - rest.len()];
        terms.push(Term { alive: false, count, has_minus: negated.is_some(), letters });
    }
    (prefix.map(|prefix| prefix.to_ascii_uppercase()), terms)
}

/// Parses `B3/S23`, `b3s23`, `S23/B3` or `23/3`, for cells with `max_count` neighbours.
pub fn parse(text: &str, max_count: u32) -> Result<Vec<Term<'_>>, Misspelling> {
    let mut rest = text;
    let (first_prefix, mut first) = take_list(&mut rest);
    let has_letters = text.contains(|next: char| next.is_ascii_alphabetic() && !is_prefix(next));
    let has_slash = rest.starts_with('/') || has_letters && rest.starts_with('_');
    if has_slash || rest.starts_with(SEPARATORS) && rest[1..].starts_with(is_prefix) {
        rest = &rest[1..];
    }
    let (second_prefix, mut second) = take_list(&mut rest);
    let birth_is_first = match (first_prefix, second_prefix) {
        _ if !rest.is_empty() => return Err(Misspelling::stray_character(text, rest)),
        (Some(letter), Some(other)) if letter == other => {
            return Err(Misspelling::RepeatedList { letter });
        }
        (None, _) if !has_slash => return Err(Misspelling::MissingCounts),
        (_, None) if first.is_empty() && second.is_empty() => {
            return Err(Misspelling::MissingCounts);
        }
        // Without a B or an S, survival comes first.
        prefixes => matches!(prefixes, (Some('B'), _) | (_, Some('S'))),
    };
    let survival = if birth_is_first { &mut second } else { &mut first };
    survival.iter_mut().for_each(|term| term.alive = true);
    first.append(&mut second);
    match first.iter().find(|term| term.count > max_count) {
        Some(&Term { count, .. }) => Err(Misspelling::TooManyNeighbours { count, max: max_count }),
        None => Ok(first),
    }
}

/// Formats both lists. `term` returns the text for a state and a count, which may be empty.
pub fn format(max_count: u32, term: &dyn Fn(bool, u32) -> String) -> String {
    let list = |alive| (0..=max_count).map(|count| term(alive, count)).collect::<String>();
    format!("B{}/S{}", list(false), list(true))
}
