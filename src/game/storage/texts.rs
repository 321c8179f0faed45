//! Several boards as one text, as links and My boards hold them.

use crate::game::document::{LiveBoard, Snapshot};
use patterns::{
    Format, Pattern, ReadError, ReadOptions, WriteError, read_bytes, rule_appendix,
    serialize_without_rule_file,
};
use rules::Rule;

/// Stands between the boards. No pattern text that we write holds a form feed.
pub const SEPARATOR: char = '\u{c}';
/// The most memory that the boards of one text may take. It comes to about 40 MB of text.
pub const MAX_BYTES: u64 = 8 << 20;
/// Above this the plane is written as macrocell, which shares repeated parts.
const MAX_CELLS_AS_RLE: u128 = 100_000;

pub fn are_too_large<'a>(boards: impl Iterator<Item = &'a Snapshot>) -> bool {
    boards.map(|board| board.cells.base().bytes() as u64).sum::<u64>() > MAX_BYTES
}

/// Writes one board with its position, generation, rule and surface. Its rule's file is left out if the
/// board before it in the text has the same rule.
pub async fn write(
    live: &LiveBoard,
    generation: u64,
    (name, comments): (String, String),
    rule_before: Option<&Rule>,
) -> Result<String, WriteError> {
    let (universe, rule) = (live.universe(), live.universe().rule());
    let is_large_plane =
        !universe.surface().is_bounded() && universe.occupied_count() > MAX_CELLS_AS_RLE;
    let format = if is_large_plane { Format::Macrocell } else { Format::Rle };
    let pattern = Pattern { name, comments, ..live.pattern(generation).await };
    let mut text = serialize_without_rule_file(&pattern, format).await?;
    text.extend(rule_appendix(rule).filter(|_| rule_before != Some(rule)));
    Ok(text)
}

/// Reads one board, given the rule of the one before it.
pub async fn read(text: &str, rule_before: Option<&Rule>) -> Result<Pattern, ReadError> {
    let mut options = ReadOptions::default();
    if let Some(Rule::File(file)) = rule_before {
        options.rule_files.add(file.clone());
    }
    read_bytes(text.as_bytes(), &options).await?.pattern.ok_or(ReadError::IsRuleFile)
}
