//! A grid as a program holds or prints it: `[[0, 1], [1, 1]]`, `{{false, true}, …}`,
//! `[".#", "##"]`, `[0 1; 1 1]`, or a list on each line.

mod finder;
mod tokens;

pub use finder::{Finder, Opening};
pub use tokens::Tokens;

use crate::error::ReadError;
use crate::read::formats::picture::ellipsis::ELLIPSIS;
use crate::read::parser::{Parser, Sheet};
use crate::read::symbols::{Mark, Palette};
use crate::read::text::lines::Line;
use rules::Quote;
use rules::geometry::{Point, point};
use tokens::Token;

pub struct Array {
    opening: Opening,
    tokens: Tokens,
    place: Place,
    palette: Palette,
    at: Point,
    opened_at: Point,
    width: i64,
    /// The first cells of the present row as bits, and which such values the rows have had.
    row_bits: u8,
    rows_seen: u8,
    repeats_a_row: bool,
    /// A word between rows. It must lead to a row, as `vec!` does, and not stand for one.
    name: Option<Quote>,
}

enum Place {
    InRow,
    /// Empty brackets are part of a type, as in `new int[] {`, or else a row without cells.
    BetweenRows {
        after_empty: bool,
    },
    /// Past the array's end, where there must not be another.
    After(Finder),
}

impl Array {
    pub fn new(opening: Opening) -> Array {
        Array {
            opening,
            tokens: Tokens::default(),
            place: Place::BetweenRows { after_empty: false },
            opened_at: Point::default(),
            palette: Palette::default(),
            at: Point::default(),
            width: 0,
            row_bits: 0,
            rows_seen: 0,
            repeats_a_row: false,
            name: None,
        }
    }

    fn cell(&mut self, mark: Mark, sheet: &mut Sheet) -> Result<(), ReadError> {
        self.palette.add(mark)?;
        if mark.alive {
            sheet.canvas.paint(self.at, 1)?;
            self.row_bits |= 2 >> self.at.x.min(2);
        }
        self.at.x += 1;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        if !self.opening.holds_rows && self.at.y > 0 && self.at.x != self.width {
            return Err(ReadError::UnevenRow { cells: self.at.x, first: self.width });
        }
        let row = 1 << std::mem::take(&mut self.row_bits);
        self.repeats_a_row |= self.rows_seen & row != 0;
        self.rows_seen |= row;
        (self.width, self.at) = (self.width.max(self.at.x), point(0, self.at.y + 1));
        Ok(())
    }

    fn in_row(&mut self, token: Token, sheet: &mut Sheet) -> Result<(), ReadError> {
        match token {
            Token::Comma => Ok(()),
            Token::Open(bracket) => Err(self.unexpected(&bracket.to_string())),
            Token::Semicolon => self.end_row(),
            Token::Close => {
                self.place = Place::BetweenRows { after_empty: self.at == self.opened_at };
                if self.at.x > 0 { self.end_row() } else { Ok(()) }
            }
            Token::Text(text) if text.contains(ELLIPSIS) => Err(ReadError::UnclearEllipsis),
            Token::Text(row) if self.opening.holds_rows => {
                for letter in row.chars() {
                    let mark = Token::Text(letter.encode_utf8(&mut [0; 4])).mark();
                    self.cell(mark.ok_or_else(|| self.unexpected(&letter.to_string()))?, sheet)?;
                }
                self.end_row()
            }
            Token::Word(text) | Token::Text(text) => match token.mark() {
                Some(mark) if !self.opening.holds_rows => self.cell(mark, sheet),
                _ if self.width == 2 && text.parse::<i32>().is_ok() => Err(ReadError::NumberPairs),
                _ => Err(self.unexpected(text)),
            },
        }
    }

    fn between_rows(&mut self, token: Token, after_empty: bool) -> Result<(), ReadError> {
        let is_listed = self.opening.outer.is_some();
        match (token, self.name.take()) {
            (Token::Open(_), _) => (self.place, self.opened_at) = (Place::InRow, self.at),
            _ if after_empty => return Err(ReadError::UnevenRow { cells: 0, first: self.width }),
            (Token::Comma | Token::Semicolon, None) => {}
            (Token::Close, None) => self.place = Place::After(Finder::default()),
            _ if !is_listed => self.place = Place::After(Finder::default()),
            (Token::Word(word), _)
                if word.starts_with(|it: char| it.is_alphabetic() || it == '&') =>
            {
                self.name = Some(Quote::of(word));
            }
            (Token::Word(text) | Token::Text(text), _) => return Err(self.unexpected(text)),
            (_, Some(text)) => return Err(ReadError::NotACell { text }),
        }
        Ok(())
    }
}

impl Parser for Array {
    fn claims(&self, _text: &str) -> bool {
        true
    }

    fn feed(&mut self, line: Line, sheet: &mut Sheet) -> Result<(), ReadError> {
        sheet.notes.rule_in_code(line.text, line.number);
        let mut tokens = std::mem::take(&mut self.tokens);
        tokens.split(line, &mut |token, offset| match &mut self.place {
            Place::InRow => self.in_row(token, sheet),
            &mut Place::BetweenRows { after_empty } => self.between_rows(token, after_empty),
            Place::After(finder) => {
                finder.take(token, line, offset).map_or(Ok(()), |_| Err(ReadError::SeveralArrays))
            }
        })?;
        self.tokens = tokens;
        Ok(())
    }

    fn finish(&mut self, sheet: &mut Sheet) -> Result<(), ReadError> {
        let is_numeric = matches!(self.palette.alive, None | Some('1'));
        match (&self.place, self.width, self.at.y) {
            (Place::InRow, ..) => Err(ReadError::CutShort),
            (Place::BetweenRows { .. }, ..) if self.opening.outer.is_some() => {
                Err(ReadError::CutShort)
            }
            _ if self.opening.holds_rows => Ok(()),
            (_, 2, _) if is_numeric && !self.repeats_a_row => Err(ReadError::NumberPairs),
            (_, _, 1) if !self.opening.is_doubled() => Err(ReadError::FlatList),
            _ => Ok(()),
        }?;
        sheet.notes.extent = Some(point(self.width, self.at.y));
        Ok(())
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::NotACell { text: Quote::of(text) }
    }
}
