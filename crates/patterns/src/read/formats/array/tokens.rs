//! Splits source code into brackets, strings and words, and drops its comments.

use crate::read::symbols::Mark;
use crate::read::text::lines::Line;

/// A longer word or string is handed on in parts, none of which is a cell.
const LONGEST: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Open(char),
    Close,
    Comma,
    Semicolon,
    Word(&'a str),
    /// Without its quotes.
    Text(&'a str),
}

impl Token<'_> {
    /// The one cell that this stands for. Within quotes, a space or nothing is a dead cell.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Token::Text("" | " ") => Some(Mark { alive: false, symbol: ' ' }),
            // NumPy prints these.
            Token::Word(word @ ("0." | "1.")) => Mark::of_field(&word[..1]),
            Token::Word(text) | Token::Text(text) => Mark::of_field(text),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Within {
    #[default]
    Code,
    Text,
    LineComment,
    BlockComment,
}

#[derive(Default)]
pub struct Tokens {
    within: Within,
    pending: String,
}

impl Tokens {
    /// Gives each token that ends in this line, with the offset of the letter that ends it.
    pub fn split<E>(
        &mut self,
        line: Line,
        take: &mut dyn FnMut(Token, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let end = line.ends.then_some((line.text.len(), '\n'));
        for (offset, letter) in line.text.char_indices().chain(end) {
            let (before, rest) = line.text.split_at(offset);
            let is_quote = matches!(letter, '"' | '\'' | '“' | '”' | '„' | '‘' | '’');
            let (within, token) = match (self.within, letter) {
                (Within::BlockComment, '/') if before.ends_with('*') => (Within::Code, None),
                (Within::BlockComment, _) => continue,
                (_, '\n') => (Within::Code, None),
                (Within::LineComment, _) => continue,
                (Within::Text, _) if is_quote => (Within::Code, None),
                (Within::Code, _) if is_quote => (Within::Text, None),
                (Within::Code, '/') if rest.starts_with("/*") => (Within::BlockComment, None),
                (Within::Code, _) if starts_line_comment(rest) => (Within::LineComment, None),
                (Within::Code, '[' | '{' | '(') => (Within::Code, Some(Token::Open(letter))),
                (Within::Code, ']' | '}' | ')') => (Within::Code, Some(Token::Close)),
                (Within::Code, ',') => (Within::Code, Some(Token::Comma)),
                (Within::Code, ';') => (Within::Code, Some(Token::Semicolon)),
                (Within::Code, ' ' | '\t') => (Within::Code, None),
                _ if self.pending.len() > LONGEST => {
                    take(Token::Word(&std::mem::take(&mut self.pending)), offset)?;
                    continue;
                }
                _ => {
                    self.pending.push(letter);
                    continue;
                }
            };
            if std::mem::replace(&mut self.within, within) == Within::Text {
                take(Token::Text(&self.pending), offset)?;
            } else if !self.pending.is_empty() {
                take(Token::Word(&self.pending), offset)?;
            }
            self.pending.clear();
            token.map_or(Ok(()), |token| take(token, offset))?;
        }
        Ok(())
    }
}

/// A `#` is a cell if other cells or the row's end follow it.
fn starts_line_comment(text: &str) -> bool {
    let goes_on = |rest: &str| rest.trim_ascii_start().starts_with([',', ']', '}', ')', '.', '#']);
    text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| !goes_on(rest))
}
