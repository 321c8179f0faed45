//! The generations that Golly can record in one macrocell file, each with a root of its own.

use crate::error::ReadError;
use crate::read::metadata::bad_header;
use crate::read::text::scanner::Words;

pub struct Timeline {
    missing_frames: i64,
    /// The generation of the next frame, and the step to the one after it.
    generation: i64,
    step: i64,
    /// The node of the frame that shows the file's own generation.
    pub root: Option<i64>,
}

impl Timeline {
    /// Reads what follows `#FRAMES`: their number, the first generation, and a step such as `2^3`.
    pub fn announced(mut words: Words) -> Option<Timeline> {
        let (missing_frames, generation) = (words.natural()?, words.natural()?);
        let base = words.natural()?;
        let exponent = if words.take("^") { words.natural()? } else { 1 };
        let step = base.saturating_pow(exponent.min(64) as u32);
        Some(Timeline { missing_frames, generation, step, root: None })
    }

    /// Reads what follows `#FRAME`: its index and its node.
    pub fn add_frame(&mut self, words: Words, shown: u64) -> Result<(), ReadError> {
        let frame = words.only_point().ok_or_else(|| bad_header(words.rest()))?;
        if self.generation as u64 == shown {
            self.root = Some(frame.y);
        }
        self.generation = self.generation.saturating_add(self.step);
        self.missing_frames -= 1;
        Ok(())
    }

    pub fn is_whole(&self) -> bool {
        self.missing_frames <= 0
    }
}
