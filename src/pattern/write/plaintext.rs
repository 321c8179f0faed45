//! Plaintext. The rule and the position go into comments that only our own reader heeds.

use super::File;
use crate::geometry::{Point, point};

/// Golly takes the rest of a longer line for the next row.
const WIDEST: i64 = 19_999;
/// Up to this many cells, rows are filled to the same length, which is easier to edit.
const LARGEST_FILLED: i64 = 1 << 20;

pub fn write(file: &mut File) -> Option<()> {
    let frame = file.frame();
    (frame.width <= WIDEST).then_some(())?;
    file.room_for(2 * frame.height as u64)?;
    file.name_and_comments("!Name:", "!");
    if !file.is_plain_life() {
        file.rule("!Rule: ", "\n");
    }
    file.position("!", frame);

    let is_filled = frame.width * frame.height <= LARGEST_FILLED;
    let shortest_row = if is_filled { frame.width.max(1) } else { 1 };
    let repeat = |file: &mut File, letter: char, count: i64| {
        file.text.extend((0..count).map(|_| letter));
    };
    let move_to = |file: &mut File, mut at: Point, to: Point| {
        while at.y < to.y {
            repeat(file, '.', shortest_row - at.x);
            file.put("\n").room_for(0)?;
            at = point(0, at.y + 1);
        }
        repeat(file, '.', to.x - at.x);
        Some(())
    };
    let mut at = point(0, 0);
    file.runs(&mut |file, start, length| {
        let start = start - frame.corner();
        move_to(file, at, start)?;
        repeat(file, 'O', length);
        at = start + point(length, 0);
        Some(())
    })?;
    move_to(file, at, point(0, frame.height.max(1)))
}
