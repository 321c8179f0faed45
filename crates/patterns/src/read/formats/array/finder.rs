//! Finds the bracket that holds an array's first cells, past whatever declares the array.

use super::tokens::{Token, Tokens};
use crate::read::parser::Start;
use crate::read::symbols::Mark;
use crate::read::text::lines::Line;

#[derive(Clone, Copy)]
pub struct Opening {
    pub start: Start,
    bracket: char,
    /// The bracket around this one, which holds the list of rows.
    pub outer: Option<char>,
    /// It starts its line or follows `=`, as a remark in a title would not.
    stands_out: bool,
    /// Each string is a row, not a cell.
    pub holds_rows: bool,
}

impl Opening {
    /// As in `[[`, which a flat list in a call or an object does not have.
    pub fn is_doubled(self) -> bool {
        self.outer == Some(self.bracket)
    }
}

#[derive(Default)]
pub struct Finder {
    /// The last opening bracket, while only values have followed it.
    candidate: Option<Opening>,
    values: u32,
    /// The last opening bracket, while only names such as `vec!` have followed it.
    last_open: Option<char>,
    is_assigned: bool,
    /// The last opening bracket, whatever followed it within its list, and whether it is closed.
    latest: Option<Opening>,
    is_closed: bool,
    after_comma: bool,
}

impl Finder {
    pub fn look_at(&mut self, tokens: &mut Tokens, line: Line) -> Option<Opening> {
        let found = tokens
            .split(line, &mut |token, offset| self.take(token, line, offset).map_or(Ok(()), Err));
        found.err()
    }

    pub fn has_candidate(&self) -> bool {
        self.candidate.is_some()
    }

    pub fn take(&mut self, token: Token, line: Line, offset: usize) -> Option<Opening> {
        let (candidate, outer) = (self.candidate.take(), self.last_open.take());
        let is_number = matches!(token, Token::Word(word) if word.parse::<i32>().is_ok());
        let after_comma = self.after_comma;
        self.follow(token);
        match token {
            Token::Open(bracket) => {
                let is_first = line.text[..offset].trim_ascii_end().is_empty();
                let stands_out = is_first || self.is_assigned && bracket != '(';
                let start = Start { position: line.position, offset };
                let opening = Opening { start, bracket, outer, stands_out, holds_rows: false };
                let opening = self.first_of_list(opening, after_comma);
                (self.latest, self.is_closed) = (Some(opening), false);
                (self.candidate, self.last_open, self.values) = (Some(opening), Some(bracket), 0);
            }
            // The `[]` of `new int[] {`.
            Token::Close if self.values == 0 => self.last_open = candidate?.outer,
            Token::Comma => self.candidate = candidate,
            // Other numbers count among rows, so that the refusal can name them.
            _ if token.mark().is_some() || is_number && candidate?.outer.is_some() => {
                (self.candidate, self.values) = (candidate, self.values + 1);
                let opening = candidate.filter(|it| it.stands_out || it.outer.is_some());
                return opening.filter(|_| self.values > 1);
            }
            Token::Text(text) if text.chars().all(|it| it == ' ' || Mark::of(it).is_some()) => {
                return candidate.map(|opening| Opening { holds_rows: true, ..opening });
            }
            Token::Word(word) if word.contains(['=', ':']) => self.is_assigned = true,
            Token::Word(_) => self.last_open = outer,
            _ => {}
        }
        None
    }

    fn follow(&mut self, token: Token) {
        let is_word = matches!(token, Token::Word(_));
        let leaves_list = self.is_closed
            && (token == Token::Close
                || is_word && self.latest.is_some_and(|it| it.outer.is_none()));
        if leaves_list || matches!(token, Token::Word(word) if word.contains(['=', ':'])) {
            self.latest = None;
        }
        self.is_closed |= token == Token::Close;
        self.after_comma = token == Token::Comma;
    }

    /// A row may follow others that were not recognised, such as `[null, 1]`. The array starts
    /// with those, so that they are refused rather than dropped.
    fn first_of_list(&self, row: Opening, after_comma: bool) -> Opening {
        match self.latest.filter(|latest| latest.bracket == row.bracket) {
            Some(sibling) if self.is_closed => sibling,
            Some(list) if after_comma && list.outer.is_none() => {
                let start = Start { offset: list.start.offset + 1, ..list.start };
                Opening { start, outer: Some(list.bracket), ..row }
            }
            _ => row,
        }
    }
}
