//! Reads one line as a row of cells, with one symbol for each.

use super::symbols::{OTHER_NUMBER, is_cell, is_dead};

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// Fewer numbers are a size or a count.
const MIN_NUMBERS: usize = 4;

pub enum Content {
    Row(Vec<char>),
    /// An empty line or a border, which may stand between the rows of a board.
    Gap,
    Text,
}

pub fn parse(text: &str) -> Content {
    let text = text.trim();
    let is_border = text.starts_with("+-") && text.ends_with("-+");
    match cells(text).or_else(|| cells_after_label(text)) {
        Some(row) if !is_border && !row.is_empty() => Content::Row(row),
        _ if text.contains(char::is_alphanumeric) => Content::Text,
        _ => Content::Gap,
    }
}

/// Reads `Row 2: 0 1 0 0 1`, but not `Seconds: 0.001`.
fn cells_after_label(text: &str) -> Option<Vec<char>> {
    let (_, rest) = text.rsplit_once([':', '='])?;
    cells(rest.trim()).filter(|_| rest.trim().contains(|c: char| !c.is_ascii_digit() && c != '.'))
}

fn cells(text: &str) -> Option<Vec<char>> {
    let text = fill_empty_boxes(text).to_uppercase().replace("TRUE", "T").replace("FALSE", "F");
    let is_separator =
        |c: char| c.is_whitespace() || ",;[]{}()'\"".contains(c) || BARS.contains(&c);
    let fields: Vec<&str> = text.split(is_separator).filter(|field| !field.is_empty()).collect();
    let symbols: Vec<char> = fields.concat().chars().collect();
    if symbols.starts_with(&['0', '1', '2', '3']) || symbols.starts_with(&['1', '2', '3', '4']) {
        // These are the numbers of the columns.
        return None;
    }
    if let Some(numbers) = numbers(&fields) {
        return Some(numbers);
    }
    if fields.len() == 1 && symbols.len() > MIN_NUMBERS && symbols.iter().all(char::is_ascii_digit)
    {
        return Some(symbols.iter().map(|&c| if c > '1' { OTHER_NUMBER } else { c }).collect());
    }
    symbols.iter().all(|&symbol| is_cell(symbol)).then_some(symbols)
}

/// Reads a row in which each field is one number, such as `1`, `1.0`, or a variable never set.
fn numbers(fields: &[&str]) -> Option<Vec<char>> {
    let to_symbol = |field: &&str| match field.strip_suffix(".0").unwrap_or(field) {
        "0" => Some('0'),
        "1" => Some('1'),
        other => other.parse::<i64>().ok().map(|_| OTHER_NUMBER),
    };
    fields.iter().map(to_symbol).collect::<Option<_>>().filter(|_| fields.len() >= MIN_NUMBERS)
}

/// Puts a dot for each dead cell of `| |*| | |`, `[ ][*][ ][ ]` or `[ , *,  ,  ]`.
fn fill_empty_boxes(text: &str) -> String {
    let text = text.replace("[ ]", ".");
    let is_border = |c: char| "[],".contains(c) || BARS.contains(&c);
    let inner = text.trim_matches(|c| c != ',' && is_border(c));
    let boxes: Vec<&str> = inner.split(is_border).collect();
    if !text.starts_with(is_border) || boxes.len() < MIN_NUMBERS || text.contains(is_dead) {
        return text;
    }
    let is_blank = |field: &str| !field.is_empty() && field.trim().is_empty();
    boxes.iter().flat_map(|&field| [if is_blank(field) { "." } else { field }, " "]).collect()
}
