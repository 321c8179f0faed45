//! The text that a link packs: the number of the board at which it opens, and then each board of
//! its timeline. docs/formats.md defines the format.

use super::texts::{self, MAX_BYTES, SEPARATOR};
use crate::game::document::{LiveBoard, Snapshot};
use crate::game::history::MAX_EDITS;
use crate::game::protocol::error::GameError;
use patterns::Pattern;
use std::rc::Rc;

/// A pattern, and the boards that a link has for other generations. A file has none of those.
pub struct LoadedPattern {
    pub pattern: Pattern,
    pub others: Vec<Pattern>,
}

impl From<Pattern> for LoadedPattern {
    fn from(pattern: Pattern) -> LoadedPattern {
        LoadedPattern { pattern, others: Vec::new() }
    }
}

/// The link opens at `live`, which gets the name and the comments.
pub async fn write(
    live: Rc<LiveBoard>,
    generation: u64,
    others: Vec<Snapshot>,
    name: String,
    comments: String,
) -> Result<String, GameError> {
    let opening = texts::write(&live, generation, name, comments).await?;
    drop(live);
    let index = others.partition_point(|board| board.generation < generation);
    let mut parts = vec![index.to_string()];
    for board in others {
        let live = LiveBoard::of(&board).await;
        parts.push(texts::write(&live, board.generation, String::new(), String::new()).await?);
    }
    parts.insert(1 + index, opening);
    Ok(parts.join(&SEPARATOR.to_string()))
}

/// Nothing if it is damaged.
pub async fn read(text: String) -> Option<LoadedPattern> {
    let mut parts = text.split(SEPARATOR);
    let index: usize = parts.next()?.parse().ok()?;
    let (mut pattern, mut others, mut bytes, mut earliest) = (None, Vec::new(), 0, 0);
    for (place, part) in parts.enumerate() {
        let board = texts::read(part).await.ok().filter(|board| board.generation >= earliest)?;
        earliest = board.generation + 1;
        if place == index {
            pattern = Some(board);
        } else {
            bytes += board.cells.bytes() as u64;
            others.push(board);
        }
        // Boards take more memory when they are read than they did when they were written.
        if others.len() > MAX_EDITS || bytes > 4 * MAX_BYTES {
            return None;
        }
    }
    Some(LoadedPattern { pattern: pattern?, others })
}
