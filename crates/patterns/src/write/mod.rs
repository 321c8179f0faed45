//! Writes a pattern so that Golly and our own reader open it as it was.

pub mod apgcode;
mod life106;
mod macrocell;
mod measure;
mod plaintext;
mod rle;
mod runs;
mod surface;

use super::error::WriteError;
use super::read::{ESCAPES, needs_escapes};
use super::read::{LONGEST_COMMENT_LINE, LONGEST_COMMENTS, LONGEST_NAME, shortened};
use super::{MAX_FILE_BYTES, Pattern, file_origin};
use pausable::spend;
use rules::Rule;
use rules::geometry::{Point, Rect, Surface, point};

const WORK_PER_BYTE: u64 = 10;
/// A file that grows past this gets room for the largest one, so that it is not copied again.
const LONGEST_COPIED: usize = 2 << 20;
/// More than any format writes between two calls of [`File::book`].
const LONGEST_STRETCH: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Macrocell,
}

pub fn write(pattern: &Pattern, format: Format) -> Result<String, WriteError> {
    pausable::block_on(serialize(pattern, format))
}

pub async fn serialize(pattern: &Pattern, format: Format) -> Result<String, WriteError> {
    let (origin, bounds) = (file_origin(pattern.surface), measure::bounds(&pattern.cells).await);
    let mut file = File { pattern, origin, bounds, text: String::new(), booked: 0 };
    let written = match format {
        Format::Rle => rle::write(&mut file).await,
        Format::Plaintext => plaintext::write(&mut file).await,
        Format::Life106 => life106::write(&mut file).await,
        Format::Macrocell => macrocell::write(&mut file).await,
    };
    written.and_then(|()| file.room_for(0)).ok_or(WriteError::TooLargeToWrite)?;
    file.text.shrink_to_fit();
    Ok(file.text)
}

/// Whether Golly would misplace cells of this file: it wraps coordinates around at 32 bits.
pub fn is_beyond_golly(pattern: &Pattern, format: Format) -> bool {
    let reach = Rect::spanning(point(0, 0), point(0, 0)).grown(i32::MAX.into());
    // Macrocell has no coordinates, and Golly takes none from plaintext.
    matches!(format, Format::Rle | Format::Life106)
        && pattern.cells.view().bounds().is_some_and(|bounds| !reach.covers(bounds))
}

/// A file in the making. Whatever would make it too large returns `None`.
struct File<'a> {
    pattern: &'a Pattern,
    /// The cell that the file calls 0,0.
    origin: Point,
    bounds: Option<Rect>,
    text: String,
    /// How much of the text has been booked as work.
    booked: usize,
}

impl File<'_> {
    fn room_for(&self, bytes: u64) -> Option<()> {
        (self.text.len() as u64 + bytes <= MAX_FILE_BYTES as u64).then_some(())
    }

    /// Books what has been written since the last call, and so may pause.
    async fn book(&mut self) -> Option<()> {
        self.room_for(0)?;
        let length = self.text.len();
        if length > LONGEST_COPIED {
            self.text.reserve_exact(MAX_FILE_BYTES + LONGEST_STRETCH - length);
        }
        spend((length - std::mem::replace(&mut self.booked, length)) as u64 * WORK_PER_BYTE).await;
        Some(())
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
        let board = self.pattern.surface.map(surface::suffix).filter(|suffix| !suffix.is_empty());
        let Some(rule) = self.pattern.rule.or(board.as_ref().map(|_| Rule::LIFE)) else { return };
        self.put(before).put(&rule.to_string()).put(&board.unwrap_or_default()).put(after);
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
        let escapes = needs_escapes(&line);
        self.put(tag).put(if line.is_empty() { "" } else { " " });
        for letter in line.chars() {
            match ESCAPES.iter().find(|&&(escaped, _)| escapes && escaped == letter) {
                Some((_, escape)) => self.text.push_str(escape),
                None => self.text.push(letter),
            }
        }
        self.put("\n");
    }

    /// The rectangle to draw: the pattern's frame if it holds the cells, else their bounds.
    fn frame(&self) -> Rect {
        let bounds = self.bounds;
        let frame = self.pattern.frame.filter(|frame| bounds.is_none_or(|all| frame.covers(all)));
        frame.or(bounds).unwrap_or(Rect::default().moved(self.origin))
    }
}
