//! Reads a grid as a program holds or prints it: `[[0, 1], [1, 1]]`, `{{false, true}, …}`,
//! `[".#", "##"]`, `[0 1; 1 1]`, or a list on each line.

mod finder;
mod tokens;

pub use finder::{ArrayFinder, ArrayStart};
pub use tokens::Tokenizer;

use super::picture::ELLIPSIS;
use super::{FormatParser, Output};
use crate::ReadError;
use crate::read::symbols::{Symbol, UsedGlyphs};
use crate::read::text::lines::Line;
use rules::Quote;
use rules::geometry::{Point, point};
use tokens::Token;

pub struct ArrayParser {
    start: ArrayStart,
    tokenizer: Tokenizer,
    state: State,
    glyphs: UsedGlyphs,
    cursor: Point,
    width: i64,
    /// The first two cells of the current row as a number from 0 to 3, and a bit for each such
    /// number so far. Rows of two cells could be coordinates, but not if one is repeated.
    row_value: u8,
    row_values_seen: u8,
    has_repeated_row: bool,
    /// A word between rows. It must lead to a row, as `vec!` does, and not stand for one.
    pending_word: Option<Quote>,
}

enum State {
    InRow {
        opened_at: Point,
    },
    BetweenRows,
    /// Empty brackets are part of a type if a row follows, as in `new int[] {`.
    AfterEmptyBrackets,
    /// The array has ended, and the finder checks that there is no second one.
    AfterArray(ArrayFinder),
}

impl ArrayParser {
    pub fn new(start: ArrayStart) -> ArrayParser {
        ArrayParser {
            start,
            tokenizer: Tokenizer::default(),
            state: State::BetweenRows,
            glyphs: UsedGlyphs::default(),
            cursor: Point::default(),
            width: 0,
            row_value: 0,
            row_values_seen: 0,
            has_repeated_row: false,
            pending_word: None,
        }
    }

    fn add_cell(&mut self, symbol: Symbol, output: &mut Output) -> Result<(), ReadError> {
        self.glyphs.add(symbol)?;
        if symbol.is_alive {
            output.cells.add_run(self.cursor, 1)?;
            self.row_value |= 2 >> self.cursor.x.min(2);
        }
        self.cursor.x += 1;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        if !self.start.has_string_rows && self.cursor.y > 0 && self.cursor.x != self.width {
            return Err(ReadError::UnevenRow { cells: self.cursor.x, first: self.width });
        }
        let bit = 1 << std::mem::take(&mut self.row_value);
        self.has_repeated_row |= self.row_values_seen & bit != 0;
        self.row_values_seen |= bit;
        self.width = self.width.max(self.cursor.x);
        self.cursor = point(0, self.cursor.y + 1);
        Ok(())
    }

    fn parse_in_row(&mut self, token: Token, output: &mut Output) -> Result<(), ReadError> {
        match token {
            Token::Comma => Ok(()),
            Token::Open(bracket) => Err(self.unexpected(&bracket.to_string())),
            Token::Semicolon => self.end_row(),
            Token::Close => {
                let is_empty =
                    matches!(self.state, State::InRow { opened_at } if opened_at == self.cursor);
                self.state = if is_empty { State::AfterEmptyBrackets } else { State::BetweenRows };
                if self.cursor.x > 0 { self.end_row() } else { Ok(()) }
            }
            Token::Quoted(text) if text.contains(ELLIPSIS) => Err(ReadError::AmbiguousEllipsis),
            Token::Quoted(row) if self.start.has_string_rows => {
                let mut buffer = [0; 4];
                for character in row.chars() {
                    let cell = &*character.encode_utf8(&mut buffer);
                    let symbol =
                        Token::Quoted(cell).symbol().ok_or_else(|| self.unexpected(cell))?;
                    self.add_cell(symbol, output)?;
                }
                self.end_row()
            }
            Token::Word(text) | Token::Quoted(text) => match token.symbol() {
                Some(symbol) if !self.start.has_string_rows => self.add_cell(symbol, output),
                _ if self.width == 2 && text.parse::<i32>().is_ok() => Err(ReadError::NumberPairs),
                _ => Err(self.unexpected(text)),
            },
        }
    }

    fn parse_between_rows(&mut self, token: Token) -> Result<(), ReadError> {
        let is_name = |word: &str| word.starts_with(|c: char| c.is_alphabetic() || c == '&');
        match (token, self.pending_word.take()) {
            (Token::Open(_), _) => self.state = State::InRow { opened_at: self.cursor },
            _ if matches!(self.state, State::AfterEmptyBrackets) => {
                return Err(ReadError::UnevenRow { cells: 0, first: self.width });
            }
            (Token::Comma | Token::Semicolon, None) => {}
            (Token::Close, None) => self.state = State::AfterArray(ArrayFinder::default()),
            // Rows that are in no list end at whatever follows them.
            _ if self.start.outer_bracket.is_none() => {
                self.state = State::AfterArray(ArrayFinder::default())
            }
            (Token::Word(word), _) if is_name(word) => self.pending_word = Some(Quote::new(word)),
            (Token::Word(text) | Token::Quoted(text), _) => return Err(self.unexpected(text)),
            (_, Some(text)) => return Err(ReadError::NotACell { text }),
        }
        Ok(())
    }
}

impl FormatParser for ArrayParser {
    fn accepts(&self, _text: &str) -> bool {
        true
    }

    fn parse_cells(&mut self, line: Line, output: &mut Output) -> Result<(), ReadError> {
        output.metadata.find_rule_in_code(line.text, line.number);
        let mut tokenizer = std::mem::take(&mut self.tokenizer);
        tokenizer.tokenize(line, &mut |token, offset| match &mut self.state {
            State::InRow { .. } => self.parse_in_row(token, output),
            State::BetweenRows | State::AfterEmptyBrackets => self.parse_between_rows(token),
            State::AfterArray(finder) => match finder.add_token(token, line, offset) {
                Some(_) => Err(ReadError::SeveralArrays),
                None => Ok(()),
            },
        })?;
        self.tokenizer = tokenizer;
        Ok(())
    }

    fn finish(&mut self, output: &mut Output) -> Result<(), ReadError> {
        let is_numeric = matches!(self.glyphs.alive, None | Some('1'));
        output.metadata.size = Some(point(self.width, self.cursor.y));
        match self.state {
            State::InRow { .. } => Err(ReadError::Truncated),
            State::BetweenRows | State::AfterEmptyBrackets
                if self.start.outer_bracket.is_some() =>
            {
                Err(ReadError::Truncated)
            }
            _ if self.start.has_string_rows => Ok(()),
            _ if self.width == 2 && is_numeric && !self.has_repeated_row => {
                Err(ReadError::NumberPairs)
            }
            _ if self.cursor.y == 1 && !self.start.is_nested() => Err(ReadError::FlatList),
            _ => Ok(()),
        }
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::NotACell { text: Quote::new(text) }
    }
}
