//! Reads the generations that Golly can record in one macrocell file, each with a root of its own.

use crate::ReadError;
use crate::read::text::scanner::Scanner;

pub struct Timeline {
    missing_frames: i64,
    next_generation: i64,
    generations_per_frame: i64,
    /// The node of the frame that shows the file's own generation.
    pub root: Option<i64>,
}

impl Timeline {
    /// Reads what follows `#FRAMES`: their number, the first generation, and a step such as `2^3`.
    pub fn parse(mut scanner: Scanner) -> Option<Timeline> {
        let missing_frames = scanner.take_unsigned()?;
        let next_generation = scanner.take_unsigned()?;
        let base = scanner.take_unsigned()?;
        let exponent = if scanner.take("^") { scanner.take_unsigned()? } else { 1 };
        let generations_per_frame = base.saturating_pow(exponent.min(64) as u32);
        Some(Timeline { missing_frames, next_generation, generations_per_frame, root: None })
    }

    /// Reads what follows `#FRAME`: its index and its node.
    pub fn add_frame(&mut self, scanner: Scanner, file_generation: u64) -> Result<(), ReadError> {
        let pair = scanner.parse_point().ok_or_else(|| ReadError::bad_header(scanner.rest()))?;
        if self.next_generation as u64 == file_generation {
            self.root = Some(pair.y);
        }
        self.next_generation = self.next_generation.saturating_add(self.generations_per_frame);
        self.missing_frames -= 1;
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        self.missing_frames <= 0
    }
}
