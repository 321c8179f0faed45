//! Several boards as one text, as links and My boards hold them.

use crate::game::document::live_board::LiveBoard;
use crate::game::document::snapshot::Snapshot;
use patterns::{Pattern, ReadError, Reader, WriteError};
use pausable::{progress, run_budgeted};

/// Stands between the boards. No pattern text that we write holds it.
pub const SEPARATOR: char = '\u{c}';
/// The most memory that the boards of one text may take. It comes to about 40 MB of text.
pub const MAX_BYTES: u64 = 8 << 20;

pub fn are_too_large<'a>(boards: impl Iterator<Item = &'a Snapshot>) -> bool {
    boards.map(|board| board.cells.base().bytes() as u64).sum::<u64>() > MAX_BYTES
}

/// As RLE or macrocell, with its position, generation, rule and surface.
pub async fn write(
    live: &LiveBoard,
    generation: u64,
    name: String,
    comments: String,
) -> Result<String, WriteError> {
    let pattern = Pattern { name, comments, ..live.pattern(generation).await };
    patterns::serialize(&pattern, live.tightest_format()).await
}

pub async fn read(text: &str) -> Result<Pattern, ReadError> {
    let mut reader = Reader::new(text.into());
    run_budgeted(|budget| {
        progress(reader.percent().into(), 100);
        reader.advance(budget)
    })
    .await
}
