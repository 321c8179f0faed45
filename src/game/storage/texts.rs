//! Several boards as one text, as links and My boards hold them.

use crate::game::document::{LiveBoard, Snapshot};
use patterns::{Format, Pattern, WriteError};

/// Stands between the boards. No pattern text that we write holds a form feed.
pub const SEPARATOR: char = '\u{c}';
/// The most memory that the boards of one text may take. It comes to about 40 MB of text.
pub const MAX_BYTES: u64 = 8 << 20;
/// Above this the plane is written as macrocell, which shares repeated parts.
const MAX_CELLS_AS_RLE: u128 = 100_000;

pub fn are_too_large<'a>(boards: impl Iterator<Item = &'a Snapshot>) -> bool {
    boards.map(|board| board.cells.base().bytes() as u64).sum::<u64>() > MAX_BYTES
}

/// Writes one board with its position, generation, rule and surface.
pub async fn write(
    live: &LiveBoard,
    generation: u64,
    name: String,
    comments: String,
) -> Result<String, WriteError> {
    let universe = live.universe();
    let is_large_plane =
        universe.population() > MAX_CELLS_AS_RLE && !universe.surface().is_bounded();
    let format = if is_large_plane { Format::Macrocell } else { Format::Rle };
    let pattern = Pattern { name, comments, ..live.pattern(generation).await };
    patterns::serialize(&pattern, format).await
}
