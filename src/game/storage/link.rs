//! The text that a link packs: the index of the board at which it opens, and then the board of each
//! edit. docs/formats.md defines the format.

use super::texts::{self, MAX_BYTES, SEPARATOR};
use crate::game::document::{LiveBoard, Snapshot};
use crate::game::history::MAX_EDITS;
use crate::game::protocol::GameError;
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
    let index = others.partition_point(|board| board.generation < generation);
    let rule_before = |at: usize| at.checked_sub(1).map(|before| &others[before].rule);
    let main_text = texts::write(&live, generation, (name, comments), rule_before(index)).await?;
    let main_rule = live.universe().rule().clone();
    drop(live);
    let mut parts = vec![index.to_string()];
    for (at, board) in others.iter().enumerate() {
        let rule_before = if at == index { Some(&main_rule) } else { rule_before(at) };
        let live = LiveBoard::of(board).await;
        parts.push(texts::write(&live, board.generation, Default::default(), rule_before).await?);
    }
    parts.insert(1 + index, main_text);
    Ok(parts.join(&SEPARATOR.to_string()))
}

/// Returns `None` if the text is damaged.
pub async fn read(text: String) -> Option<LoadedPattern> {
    let mut parts = text.split(SEPARATOR);
    let main_index: usize = parts.next()?.parse().ok()?;
    let (mut pattern, mut others, mut bytes, mut earliest) = (None, Vec::new(), 0, 0);
    let mut rule = None;
    for (index, part) in parts.enumerate() {
        let board = texts::read(part, rule.as_ref()).await.ok()?;
        rule = board.rule.clone();
        if board.generation < earliest {
            return None;
        }
        earliest = board.generation + 1;
        if index == main_index {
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
