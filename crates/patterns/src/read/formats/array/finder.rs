//! Finds the bracket that holds an array's first cells, past whatever code declares the array.

use super::tokens::{Token, Tokenizer};
use crate::read::symbols::Symbol;
use crate::read::text::lines::{Line, Location};

/// An opening bracket that may start an array's first row.
#[derive(Clone, Copy)]
pub struct ArrayStart {
    pub location: Location,
    bracket: char,
    /// The bracket around this one, which holds the list of rows.
    pub outer_bracket: Option<char>,
    /// Whether it starts its line or follows `=`, unlike the bracket in `Glider at (0, 1)`.
    looks_like_code: bool,
    /// Whether each string is a row, and not a cell.
    pub has_string_rows: bool,
}

impl ArrayStart {
    /// Returns true for `[[`, and false for a flat list in a call or an object, such as `([`.
    pub fn is_nested(self) -> bool {
        self.outer_bracket == Some(self.bracket)
    }
}

#[derive(Default)]
pub struct ArrayFinder {
    /// The last opening bracket, as long as only cells and commas have followed it.
    candidate: Option<ArrayStart>,
    candidate_cells: u32,
    /// The last opening bracket, as long as only names such as `vec!` have followed it.
    open_bracket: Option<char>,
    /// The last opening bracket within the current list, whatever followed it.
    previous: Option<ArrayStart>,
    is_previous_closed: bool,
    has_assignment: bool,
    follows_comma: bool,
}

impl ArrayFinder {
    /// Returns the array's start as soon as this line shows it.
    pub fn add_line(&mut self, tokenizer: &mut Tokenizer, line: Line) -> Option<ArrayStart> {
        // `Err` stops the tokenizer.
        let mut visit =
            |token: Token, offset| self.add_token(token, line, offset).map_or(Ok(()), Err);
        tokenizer.tokenize(line, &mut visit).err()
    }

    pub fn has_candidate(&self) -> bool {
        self.candidate.is_some()
    }

    /// Returns the array's start as soon as this token shows it.
    pub fn add_token(&mut self, token: Token, line: Line, offset: usize) -> Option<ArrayStart> {
        // Each arm below puts back whichever of these two still holds.
        let (candidate, outer_bracket) = (self.candidate.take(), self.open_bracket.take());
        let follows_comma = std::mem::replace(&mut self.follows_comma, token == Token::Comma);
        let is_number = matches!(token, Token::Word(word) if word.parse::<i32>().is_ok());
        self.update_previous(token);
        match token {
            Token::Open(bracket) => {
                let starts_line = line.text[..offset].trim_ascii_end().is_empty();
                let row = ArrayStart {
                    location: line.location(offset),
                    bracket,
                    outer_bracket,
                    looks_like_code: starts_line || self.has_assignment && bracket != '(',
                    has_string_rows: false,
                };
                self.candidate = Some(self.first_row_of_list(row, follows_comma));
                self.candidate_cells = 0;
                self.open_bracket = Some(bracket);
                self.previous = self.candidate;
                self.is_previous_closed = false;
            }
            // Empty brackets belong to a type, as in `new int[] {`.
            Token::Close if self.candidate_cells == 0 => {
                self.open_bracket = candidate?.outer_bracket
            }
            Token::Comma => self.candidate = candidate,
            // In a list of rows any number counts, so that the parser's error can name it.
            _ if token.symbol().is_some() || is_number && candidate?.outer_bracket.is_some() => {
                self.candidate = candidate;
                self.candidate_cells += 1;
                if self.candidate_cells > 1 {
                    return candidate.filter(|it| it.looks_like_code || it.outer_bracket.is_some());
                }
            }
            Token::Quoted(text)
                if text.chars().all(|c| c == ' ' || Symbol::from_char(c).is_some()) =>
            {
                return Some(ArrayStart { has_string_rows: true, ..candidate? });
            }
            _ if token.is_assignment() => self.has_assignment = true,
            Token::Word(_) => self.open_bracket = outer_bracket,
            _ => {}
        }
        None
    }

    /// Forgets the previous bracket once its list has ended.
    fn update_previous(&mut self, token: Token) {
        let ends_list = match token {
            Token::Close => true,
            Token::Word(_) => self.previous.is_some_and(|it| it.outer_bracket.is_none()),
            _ => false,
        };
        if self.is_previous_closed && ends_list || token.is_assignment() {
            self.previous = None;
        }
        self.is_previous_closed |= token == Token::Close;
    }

    /// A row may follow others that were not recognised, such as `[null, 1]`. The array starts
    /// with those, so that they cause an error and are not silently dropped.
    fn first_row_of_list(&self, row: ArrayStart, follows_comma: bool) -> ArrayStart {
        match self.previous.filter(|previous| previous.bracket == row.bracket) {
            Some(sibling) if self.is_previous_closed => sibling,
            Some(list) if follows_comma && list.outer_bracket.is_none() => {
                let location = Location { offset: list.location.offset + 1, ..list.location };
                ArrayStart { location, outer_bracket: Some(list.bracket), ..row }
            }
            _ => row,
        }
    }
}
