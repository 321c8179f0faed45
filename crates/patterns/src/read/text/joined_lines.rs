//! Takes apart a file that an HTML minifier has joined into one line, so that its first comment
//! seems to hold all the rest.

use crate::read::line_kinds::is_comment;
use crate::read::symbols::Symbol;

/// Returns where the rows start in `!Name: Glider .O. ..O OOO`, or `None` if they cannot safely be
/// told from the comment.
pub fn find_rows(text: &str) -> Option<usize> {
    let text = text.trim_ascii_end();
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut words_from_end = text.rsplit(' ').filter(|word| !word.is_empty());
    let has_digit_rows = is_digits(words_from_end.clone().next()?);
    let rows = words_from_end.clone().take_while(|word| {
        word.chars().all(|c| Symbol::from_char(c).is_some()) && is_digits(word) == has_digit_rows
    });
    let first_row = rows.clone().last()?;
    let row_count = rows.count();
    let word_before = words_from_end.nth(row_count)?;
    let start = first_row.as_ptr().addr() - text.as_ptr().addr();

    let symbols = text[start..].chars().filter_map(Symbol::from_char);
    let has_cell = |is_alive| symbols.clone().any(|symbol| symbol.is_alive == is_alive);
    let is_picture = has_cell(true) && (row_count > 1 || has_cell(false) && !has_digit_rows);
    // The `O` in `Big O` is a word, and `.O?` is a damaged row.
    let may_be_word = first_row.chars().count() == 1 && !first_row.starts_with(['.', '…']);
    let may_be_damaged = 2 * word_before.matches(['.', 'O', '*']).count() > word_before.len();
    (is_picture && !may_be_word && !may_be_damaged).then_some(start)
}

/// Splits `#N Glider #C text` or `!Name: Glider !text` into the lines that it was.
pub fn split_comments(mut text: &str) -> impl Iterator<Item = &str> {
    let is_comment = is_comment(text);
    let is_plaintext = text.starts_with('!');
    std::iter::from_fn(move || {
        // In `Take #2`, the `#` starts no line.
        let starts_line = |rest: &[u8]| match rest {
            [b' ', b'!', ..] => is_plaintext,
            [b' ', b'#', tag, ..] => is_comment && !is_plaintext && tag.is_ascii_alphabetic(),
            _ => false,
        };
        let end = (0..text.len()).find(|&offset| starts_line(&text.as_bytes()[offset..]));
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        text = rest.trim_ascii_start();
        (!line.is_empty()).then_some(line.trim_ascii_end())
    })
}
