//! Reads a pattern file of any format, a little at a time.
//!
//! ```text
//! text -> lines -> survey           first pass: which format, from which line?
//!               -> body -> notes    second pass: comments, rule, position
//!                       -> a format's parser -> canvas -> tree
//! ```

mod detect;
mod formats;
mod metadata;
mod parser;
mod surface;
mod symbols;
mod text;
mod tree_builder;

pub(super) use metadata::{END_LINE, END_PROMISE};
pub(super) use metadata::{LONGEST_COMMENT_LINE, LONGEST_COMMENTS, LONGEST_NAME, shortened};
pub(super) use text::comments::{ESCAPES, needs_escapes};

use super::{FILE_TOO_LARGE, MAX_FILE_BYTES, Pattern};
use crate::error::ReadError;
use detect::Survey;
use metadata::Notes;
use parser::Body;
use pausable::TimeBudget;
use text::lines::Lines;
use tree_builder::Assembly;

/// Rough nanoseconds, for the slice.
const WORK_PER_BYTE: u64 = 30;

pub struct Reader {
    lines: Lines,
    stage: Stage,
}

enum Stage {
    Start,
    Survey(Box<Survey>),
    Parse(Box<Body>),
    Assemble(Box<(Assembly, Notes)>),
}

/// Reads a whole file at once.
pub fn read(text: &str) -> Result<Pattern, ReadError> {
    let mut reader = Reader::new(text.into());
    loop {
        if let Some(result) = reader.advance(&mut TimeBudget::unlimited()) {
            return result;
        }
    }
}

/// Reads a whole file, with pauses.
pub async fn parse(text: String) -> Result<Pattern, ReadError> {
    let mut reader = Reader::new(text);
    pausable::run_budgeted(|budget| {
        let result = reader.advance(budget);
        pausable::progress(reader.percent().into(), 100);
        result
    })
    .await
}

impl Reader {
    pub fn new(text: String) -> Reader {
        Reader { lines: Lines::new(text), stage: Stage::Start }
    }

    /// Works until the slice is over, which gives `None`, or until the outcome is known.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<Result<Pattern, ReadError>> {
        loop {
            let outcome = self.step(budget).transpose();
            if outcome.is_some() || budget.is_over() {
                return outcome;
            }
        }
    }

    pub fn percent(&self) -> u32 {
        match self.stage {
            Stage::Start | Stage::Survey(_) => 0,
            Stage::Parse(_) => self.lines.percent() * 9 / 10,
            Stage::Assemble(_) => 90,
        }
    }

    fn step(&mut self, budget: &mut TimeBudget) -> Result<Option<Pattern>, ReadError> {
        let before = self.lines.position();
        match &mut self.stage {
            Stage::Start => {
                if self.lines.file().len() > MAX_FILE_BYTES {
                    return Err(FILE_TOO_LARGE);
                }
                detect::signatures::refuse_other_files(self.lines.file())?;
                self.stage = Stage::Survey(Box::default());
            }
            Stage::Survey(survey) => {
                if self.lines.next().map_or(Ok(true), |line| survey.look_at(line))? {
                    self.stage = Stage::Parse(Box::new(survey.conclude()?));
                    self.lines.rewind();
                }
            }
            Stage::Parse(body) => match self.lines.next() {
                Some(line) => {
                    body.take(line)?;
                    budget.spend(body.sheet.canvas.take_work());
                }
                None => self.stage = Stage::Assemble(Box::new(body.finish()?)),
            },
            Stage::Assemble(parts) => {
                let (assembly, notes) = &mut **parts;
                if let Some(cells) = assembly.advance(budget)? {
                    return std::mem::take(notes).complete(cells).map(Some);
                }
            }
        }
        budget.spend(WORK_PER_BYTE * (1 + self.lines.position().saturating_sub(before) as u64));
        Ok(None)
    }
}
