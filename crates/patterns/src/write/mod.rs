//! Writes a pattern so that Golly and our own reader open it unchanged.

pub mod apgcode;
mod grid;
mod life106;
mod macrocell;
mod measure;
mod plaintext;
mod rle;
mod rows;
mod runs;
mod surface;

use crate::WriteError::TooLargeToWrite;
use crate::read::metadata::{MAX_COMMENT_LINE_BYTES, MAX_COMMENTS_BYTES, MAX_NAME_BYTES, truncate};
use crate::read::text::comments;
use crate::{MAX_FILE_BYTES, Pattern, WriteError, file_origin};
use pausable::{BoxFuture, spend};
use rules::geometry::{Point, Rect, Surface, point, rect};
use rules::{MAX_STATES, Rule};

const WORK_PER_BYTE: u64 = 10;
/// Growing a text copies it, which cannot pause. So past this size it gets room for the largest file.
const MAX_COPIED_BYTES: usize = 2 << 20;
/// No format writes this much between two calls of [`Writer::pause`].
const MAX_BYTES_BETWEEN_PAUSES: usize = 1 << 20;

/// The formats that can be written. Several more can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Macrocell,
    /// The size, and then every cell of the board as 0 or 1.
    Grid,
}

/// Writes a pattern as text. It pauses and reports its progress as it goes. Only RLE is followed by
/// its rule's file, because Golly refuses or misreads the other formats with one.
pub async fn serialize(pattern: &Pattern, format: Format) -> Result<String, WriteError> {
    let mut text = serialize_without_rule_file(pattern, format).await?;
    text.extend(pattern.rule.as_ref().filter(|_| format == Format::Rle).and_then(rule_appendix));
    Ok(text)
}

/// Returns what must follow a pattern's text if its rule is not built in.
pub fn rule_appendix(rule: &Rule) -> Option<String> {
    let Rule::File(file) = rule else { return None };
    file.built_in.is_none().then(|| format!("{}\n", file.source()))
}

/// Returns the pattern with only dead and live cells, for a format that has no others.
async fn without_states(pattern: &Pattern) -> Result<Pattern, WriteError> {
    let cells =
        pattern.cells.clone().without_markings(pattern.rule.as_ref().unwrap_or(&Rule::LIFE));
    let (cells, rule) = cells.await.map_err(|_| WriteError::FormatLacksStates)?;
    Ok(Pattern { cells, rule: Some(rule.into()), ..pattern.clone() })
}

pub fn serialize_without_rule_file(
    pattern: &Pattern,
    format: Format,
) -> BoxFuture<'_, Result<String, WriteError>> {
    Box::pin(async move {
        let has_only_two_states =
            matches!(format, Format::Plaintext | Format::Life106 | Format::Grid);
        let pattern = match has_only_two_states && pattern.cells.has_states() {
            true => &without_states(pattern).await?,
            false => pattern,
        };
        let origin = file_origin(pattern.surface);
        let bounds = measure::bounds(&pattern.cells).await;
        let mut out = Writer { pattern, origin, bounds, text: String::new(), reported_bytes: 0 };
        match format {
            Format::Rle => rle::write(&mut out).await?,
            Format::Plaintext => plaintext::write(&mut out).await?,
            Format::Life106 => life106::write(&mut out).await?,
            Format::Macrocell => macrocell::write(&mut out).await?,
            Format::Grid => grid::write(&mut out).await?,
        }
        out.check_room(0)?;
        out.text.shrink_to_fit();
        Ok(out.text)
    })
}

/// Like [`serialize`], but does not pause, so it suits only small patterns.
pub fn serialize_blocking(pattern: &Pattern, format: Format) -> Result<String, WriteError> {
    pausable::block_on(serialize(pattern, format))
}

/// Returns whether Golly would misplace cells of this file, as it wraps coordinates at 32 bits.
pub fn exceeds_golly_range(pattern: &Pattern, format: Format) -> bool {
    let range = rect(0, 0, 1, 1).expand(i32::MAX.into());
    // Macrocell has no coordinates, and Golly reads none from plaintext.
    matches!(format, Format::Rle | Format::Life106)
        && pattern.cells.as_quadtree().bounds().is_some_and(|bounds| !range.covers(bounds))
}

/// The text written so far, with the parts of a header that the formats share.
struct Writer<'a> {
    pattern: &'a Pattern,
    /// The cell that the file calls 0,0.
    origin: Point,
    bounds: Option<Rect>,
    text: String,
    /// How much of the text has been reported to [`spend`].
    reported_bytes: usize,
}

impl Writer<'_> {
    fn states(&self) -> usize {
        let without_rule = if self.pattern.cells.has_states() { MAX_STATES } else { 2 };
        self.pattern.rule.as_ref().map_or(without_rule, Rule::states)
    }

    /// Fails if this many more bytes would make the file too large.
    fn check_room(&self, bytes: u64) -> Result<(), WriteError> {
        let fits = self.text.len() as u64 + bytes <= MAX_FILE_BYTES as u64;
        if fits { Ok(()) } else { Err(TooLargeToWrite) }
    }

    /// Checks the file's size, and pauses if enough has been written since the last pause.
    async fn pause(&mut self) -> Result<(), WriteError> {
        self.check_room(0)?;
        let length = self.text.len();
        if length > MAX_COPIED_BYTES {
            self.text.reserve_exact(MAX_FILE_BYTES + MAX_BYTES_BETWEEN_PAUSES - length);
        }
        let new_bytes = length - std::mem::replace(&mut self.reported_bytes, length);
        spend(new_bytes as u64 * WORK_PER_BYTE).await;
        Ok(())
    }

    fn push(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    fn push_number(&mut self, value: i64) -> &mut Self {
        self.push(itoa::Buffer::new().format(value))
    }

    /// Writes the rule and the surface between two texts, if the pattern has either.
    fn push_rule(&mut self, before: &str, after: &str) {
        let suffix = self.pattern.surface.map(surface::to_suffix).unwrap_or_default();
        if self.pattern.rule.is_some() || !suffix.is_empty() {
            let rule = self.pattern.rule.as_ref().unwrap_or(&Rule::LIFE);
            self.push(before).push(&rule.to_golly_string()).push(&suffix).push(after);
        }
    }

    /// Returns whether the pattern is Life on the plane, which a file need not say.
    fn has_default_rule(&self) -> bool {
        self.pattern.rule.as_ref().is_none_or(Rule::is_life)
            && self.pattern.surface.and_then(Surface::size).is_none()
    }

    /// Writes the generation between two texts, unless it is 0.
    fn push_generation(&mut self, before: &str, after: &str) {
        if let generation @ 1.. = self.pattern.generation {
            self.push(before).push_number(generation as i64).push(after);
        }
    }

    /// Writes the line `Pos=x,y Gen=n`, unless a reader would assume the same.
    fn push_position(&mut self, tag: &str, frame: Rect) {
        let zero = point(0, 0);
        if frame.corner() != zero || self.origin != zero || self.pattern.generation > 0 {
            self.push_position_always(tag, frame);
        }
    }

    fn push_position_always(&mut self, tag: &str, frame: Rect) {
        let corner = frame.corner() - self.origin;
        self.push(tag).push("Pos=").push_number(corner.x).push(",").push_number(corner.y);
        self.push_generation(" Gen=", "");
        self.push("\n");
    }

    fn push_name_and_comments(&mut self, name_tag: &str, comment_tag: &str) {
        let Pattern { name, comments, .. } = self.pattern;
        if !name.is_empty() {
            self.push_comment(name_tag, truncate(name, MAX_NAME_BYTES));
        }
        if !comments.is_empty() {
            for line in truncate(comments, MAX_COMMENTS_BYTES).split('\n') {
                self.push_comment(comment_tag, truncate(line, MAX_COMMENT_LINE_BYTES));
            }
        }
    }

    fn push_comment(&mut self, tag: &str, text: &str) {
        let space = if text.is_empty() { "" } else { " " };
        self.push(tag).push(space).push(&comments::escape(text)).push("\n");
    }

    /// Returns the rectangle to draw: the pattern's frame if it holds the cells, else their bounds.
    fn frame(&self) -> Rect {
        let holds_cells = |frame: &Rect| self.bounds.is_none_or(|bounds| frame.covers(bounds));
        let frame = self.pattern.frame.filter(holds_cells).or(self.bounds);
        frame.unwrap_or(Rect::default().translate(self.origin))
    }
}
