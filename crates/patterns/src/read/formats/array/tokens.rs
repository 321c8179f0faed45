//! Splits source code into brackets, strings and words, and drops its comments.

use crate::read::symbols::Symbol;
use crate::read::text::lines::Line;

/// A longer word or string is passed on in parts, none of which is a cell.
const MAX_TOKEN_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Open(char),
    Close,
    Comma,
    Semicolon,
    Word(&'a str),
    /// The text of a string, without its quotes.
    Quoted(&'a str),
}

impl Token<'_> {
    /// Returns the one cell that this token stands for. `""` and `" "` are dead cells.
    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Token::Quoted("" | " ") => Some(Symbol { is_alive: false, glyph: ' ' }),
            // NumPy prints floats like this.
            Token::Word(word @ ("0." | "1.")) => Symbol::from_field(&word[..1]),
            Token::Word(text) | Token::Quoted(text) => Symbol::from_field(text),
            _ => None,
        }
    }

    /// Returns whether this is a word such as `=` or `cells:`.
    pub fn is_assignment(self) -> bool {
        matches!(self, Token::Word(word) if word.contains(['=', ':']))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Code,
    Quoted,
    LineComment,
    BlockComment,
}

#[derive(Default)]
pub struct Tokenizer {
    state: State,
    /// The unfinished word or string.
    pending: String,
}

impl Tokenizer {
    /// Calls `visit` with each token that ends in this line, and the offset of the character that
    /// ends it. Stops at the first `Err` that `visit` returns.
    pub fn tokenize<E>(
        &mut self,
        line: Line,
        visit: &mut dyn FnMut(Token, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let line_end = line.is_last_chunk.then_some((line.text.len(), '\n'));
        for (offset, next) in line.text.char_indices().chain(line_end) {
            let (before, rest) = line.text.split_at(offset);
            let is_quote = matches!(next, '"' | '\'' | '“' | '”' | '„' | '‘' | '’');
            let (state, token) = match (self.state, next) {
                (State::BlockComment, '/') if before.ends_with('*') => (State::Code, None),
                (State::BlockComment, _) => continue,
                (_, '\n') => (State::Code, None),
                (State::LineComment, _) => continue,
                (State::Quoted, _) if is_quote => (State::Code, None),
                (State::Code, _) if is_quote => (State::Quoted, None),
                (State::Code, '/') if rest.starts_with("/*") => (State::BlockComment, None),
                (State::Code, _) if starts_line_comment(rest) => (State::LineComment, None),
                (State::Code, '[' | '{' | '(') => (State::Code, Some(Token::Open(next))),
                (State::Code, ']' | '}' | ')') => (State::Code, Some(Token::Close)),
                (State::Code, ',') => (State::Code, Some(Token::Comma)),
                (State::Code, ';') => (State::Code, Some(Token::Semicolon)),
                (State::Code, ' ' | '\t') => (State::Code, None),
                _ if self.pending.len() > MAX_TOKEN_BYTES => {
                    visit(Token::Word(&std::mem::take(&mut self.pending)), offset)?;
                    continue;
                }
                _ => {
                    self.pending.push(next);
                    continue;
                }
            };
            if std::mem::replace(&mut self.state, state) == State::Quoted {
                visit(Token::Quoted(&self.pending), offset)?;
            } else if !self.pending.is_empty() {
                visit(Token::Word(&self.pending), offset)?;
            }
            self.pending.clear();
            if let Some(token) = token {
                visit(token, offset)?;
            }
        }
        Ok(())
    }
}

/// A `#` starts a comment, unless other cells or the row's end follow it: then it is a cell.
fn starts_line_comment(text: &str) -> bool {
    let is_cell = |rest: &str| rest.trim_ascii_start().starts_with([',', ']', '}', ')', '.', '#']);
    text.starts_with("//") || text.strip_prefix('#').is_some_and(|rest| !is_cell(rest))
}
