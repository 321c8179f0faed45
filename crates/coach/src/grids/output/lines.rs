//! Splits the output into lines that hold at most one row each, without colours and row numbers.

/// Fewer lines that count up could be chance.
const MIN_NUMBERED_ROWS: usize = 4;

pub struct Line {
    /// The line in the pasted text, counted from 1. The rows of a nested array share theirs.
    pub number: usize,
    pub text: String,
    /// Whether the line has been read as part of a board.
    pub is_taken: bool,
}

pub fn split(text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, text) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let text = visible_text(text);
        let to_line = |text: &str| Line { number: index + 1, text: text.into(), is_taken: false };
        match text.find("[[").or(text.find("{{")) {
            Some(start) => {
                let rows = text[start..].split_inclusive([']', '}']);
                lines.extend(rows.map(|row| to_line(row.trim_start_matches([',', ' ']))));
            }
            None => lines.push(to_line(&text)),
        }
    }
    remove_row_numbers(&mut lines);
    lines
}

/// Leaves out a terminal's escape sequences, and the characters that take no room.
fn visible_text(text: &str) -> String {
    let (mut visible, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next() {
        match character {
            '\x1b' => _ = characters.find(char::is_ascii_alphabetic),
            '\0' | '\x0c' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => {}
            '\u{a0}' | '\u{3000}' => visible.push(' '),
            _ => visible.push(character),
        }
    }
    visible
}

/// Splits a line such as `3: 0 1 0` into its number and the rest.
fn split_number(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start();
    let (digits, rest) = text.split_at(text.find([' ', '\t', ':', '|'])?);
    Some((digits.parse().ok()?, rest.trim_start_matches(':')))
}

fn remove_row_numbers(lines: &mut [Line]) {
    let number = |line: &Line| split_number(&line.text).map(|(number, _)| number);
    let counts_up = |above: &Line, below: &Line| {
        number(above).is_some_and(|above| number(below) == above.checked_add(1))
            && number(below).is_some()
    };
    for run in lines.chunk_by_mut(counts_up).filter(|run| run.len() >= MIN_NUMBERED_ROWS) {
        for line in run {
            line.text = split_number(&line.text).map_or("", |(_, rest)| rest).into();
        }
    }
}
