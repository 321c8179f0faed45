//! Writes a pattern so that Golly and our own reader open it as it was.

mod life106;
mod macrocell;
mod plaintext;
mod rle;

use super::error::WriteError;
use super::read::{LONGEST_COMMENT_LINE, LONGEST_COMMENTS, LONGEST_NAME, holds_markup, shortened};
use super::{MAX_CELLS, MAX_FILE_BYTES, Pattern, file_origin};
use crate::geometry::{Point, Rect, Surface, point};
use crate::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Macrocell,
}

pub fn write(pattern: &Pattern, format: Format) -> Result<String, WriteError> {
    let mut file = File { pattern, origin: file_origin(pattern.surface), text: String::new() };
    let written = match format {
        Format::Macrocell => macrocell::write(&mut file),
        _ if pattern.cells.population() > MAX_CELLS.into() => None,
        Format::Rle => rle::write(&mut file),
        Format::Plaintext => plaintext::write(&mut file),
        Format::Life106 => life106::write(&mut file),
    };
    written.and_then(|()| file.room_for(0)).ok_or(WriteError::TooLargeToWrite)?;
    Ok(file.text)
}

/// A file in the making. Whatever would make it too large returns `None`.
struct File<'a> {
    pattern: &'a Pattern,
    /// The cell that the file calls 0,0.
    origin: Point,
    text: String,
}

impl File<'_> {
    fn room_for(&self, bytes: u64) -> Option<()> {
        (self.text.len() as u64 + bytes <= MAX_FILE_BYTES as u64).then_some(())
    }

    fn put(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    fn number(&mut self, value: i64) -> &mut Self {
        self.put(itoa::Buffer::new().format(value))
    }

    /// Writes the rule and the board between two texts, if the pattern has either.
    fn rule(&mut self, before: &str, after: &str) {
        let board = match self.pattern.surface {
            Some(Surface::Torus(size)) => Some((":T", size)),
            Some(Surface::Walled(size)) => Some((":P", size)),
            _ => None,
        };
        let Some(rule) = self.pattern.rule.or(board.map(|_| Rule::LIFE)) else { return };
        self.put(before).put(&rule.to_string());
        if let Some((kind, size)) = board {
            self.put(kind).number(size.width.into()).put(",").number(size.height.into());
        }
        self.put(after);
    }

    /// Whether a format without a field for the rule needs a line for it.
    fn is_plain_life(&self) -> bool {
        self.pattern.rule.is_none_or(|rule| rule == Rule::LIFE)
            && self.pattern.surface.and_then(Surface::size).is_none()
    }

    fn generation(&mut self, before: &str, after: &str) {
        if let generation @ 1.. = self.pattern.generation {
            self.put(before).number(generation as i64).put(after);
        }
    }

    /// Writes `Pos=x,y Gen=n` as a line, unless a reader would assume as much.
    fn position(&mut self, tag: &str, frame: Rect) {
        let corner = frame.corner() - self.origin;
        if corner != point(0, 0) || self.origin != point(0, 0) || self.pattern.generation > 0 {
            self.put(tag).put("Pos=").number(corner.x).put(",").number(corner.y);
            self.generation(" Gen=", "");
            self.put("\n");
        }
    }

    fn name_and_comments(&mut self, name_tag: &str, comment_tag: &str) {
        let Pattern { name, comments, .. } = self.pattern;
        if !name.is_empty() {
            self.comment(name_tag, shortened(name, LONGEST_NAME));
        }
        if !comments.is_empty() {
            for line in shortened(comments, LONGEST_COMMENTS).split('\n') {
                self.comment(comment_tag, shortened(line, LONGEST_COMMENT_LINE));
            }
        }
    }

    /// Keeps the text on its line, and keeps a reader from taking any of it for markup.
    fn comment(&mut self, tag: &str, text: &str) {
        let mut line = String::new();
        for letter in text.chars() {
            let breaks = letter != '\t' && (letter < ' ' || letter.is_whitespace());
            line.push(if breaks { ' ' } else { letter });
        }
        let escapes = holds_markup(&line);
        self.put(tag).put(if line.is_empty() { "" } else { " " });
        for letter in line.chars() {
            if escapes && matches!(letter, '<' | '[' | '&') {
                self.put("&#").number(letter as i64).put(";");
            } else {
                self.text.push(letter);
            }
        }
        self.put("\n");
    }

    /// The rectangle to draw: the pattern's frame if it holds the cells, else their bounds.
    fn frame(&self) -> Rect {
        let bounds = self.pattern.cells.view().bounds();
        let frame = self.pattern.frame.filter(|frame| bounds.is_none_or(|all| frame.covers(all)));
        frame.or(bounds).unwrap_or(Rect::default().moved(self.origin))
    }

    /// Visits each horizontal run of live cells, by row and then column, with its length.
    fn runs(&mut self, visitor: &mut dyn FnMut(&mut Self, Point, i64) -> Option<()>) -> Option<()> {
        let (mut start, mut length) = (point(0, 0), 0);
        let cells = self.pattern.cells.view();
        let complete = cells.scan(Rect::EVERYWHERE, &mut |first, bits| {
            let mut bits = u32::from(bits);
            while bits != 0 {
                let gap = bits.trailing_zeros();
                let count = (bits >> gap).trailing_ones();
                bits &= !0 << (gap + count);
                let at = first + point(gap.into(), 0);
                if at != start + point(length, 0) {
                    if length > 0 && visitor(self, start, length).is_none() {
                        return false;
                    }
                    (start, length) = (at, 0);
                }
                length += i64::from(count);
            }
            self.room_for(0).is_some()
        });
        complete.then_some(())?;
        if length > 0 { visitor(self, start, length) } else { Some(()) }
    }
}
