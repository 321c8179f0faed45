//! A file that a minifier has joined into one line, so that its first comment holds all the rest.

use crate::read::symbols::{Mark, is_comment};

/// Where the rows start in `!Name: Glider .O. ..O OOO`, if they can be told from the comment.
pub fn find_rows(text: &str) -> Option<usize> {
    let text = text.trim_ascii_end();
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut words = text.rsplit(' ').filter(|word| !word.is_empty());
    let last = words.clone().next()?;
    let is_row = |word: &&str| {
        word.chars().all(|letter| Mark::of(letter).is_some()) && is_digits(word) == is_digits(last)
    };
    let rows = words.clone().take_while(is_row);
    let (first, count) = (rows.clone().last()?, rows.count());
    let ahead = words.nth(count)?;
    let (comment, cells) = text.split_at(first.as_ptr().addr() - text.as_ptr().addr());

    let has = |alive| cells.chars().filter_map(Mark::of).any(|mark| mark.alive == alive);
    let is_picture = has(true) && (count > 1 || has(false) && !is_digits(last));
    let may_be_a_word = first.chars().count() == 1 && !first.starts_with(['.', '…']);
    let may_be_a_damaged_row = 2 * ahead.matches(['.', 'O', '*']).count() > ahead.len();
    (is_picture && !may_be_a_word && !may_be_a_damaged_row).then_some(comment.len())
}

/// Splits `#N Glider #C text` or `!Name: Glider !text` into the lines that it was.
pub fn comment_lines(mut text: &str) -> impl Iterator<Item = &str> {
    let is_comment = is_comment(text);
    let separator = if text.starts_with('!') { " !" } else { " #" };
    std::iter::from_fn(move || {
        let starts_line = |&at: &usize| {
            separator == " !" || text[at + 2..].starts_with(|tag: char| tag.is_ascii_alphabetic())
        };
        let end = text
            .match_indices(separator)
            .map(|(at, _)| at)
            .find(starts_line)
            .filter(|_| is_comment);
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        text = rest.trim_ascii_start();
        (!line.is_empty()).then_some(line.trim_ascii_end())
    })
}
