//! Run-length encoding, with Golly's `#CXRLE` line for the position and the generation.

use super::File;
use super::runs::{Run, Runs};
use rules::geometry::point;

const LONGEST_LINE: usize = 70;

pub async fn write(file: &mut File<'_>) -> Option<()> {
    let mut runs = Runs::of(&file.pattern.cells).await?;
    let frame = file.frame();
    // Golly heeds this line only ahead of all other comments.
    file.position("#CXRLE ", frame);
    file.name_and_comments("#N", "#C");
    file.put("x = ").number(frame.width).put(", y = ").number(frame.height);
    file.rule(", rule = ", "");
    file.put("\n");

    let mut line_start = file.text.len();
    let mut item = |file: &mut File, count: i64, letter: &str| {
        if count == 0 {
            return;
        }
        let digits = if count > 1 { count.ilog10() as usize + 1 } else { 0 };
        if file.text.len() + digits + 1 > line_start + LONGEST_LINE {
            line_start = file.put("\n").text.len();
        }
        if count > 1 {
            file.number(count);
        }
        file.put(letter);
    };
    let mut at = frame.corner();
    while let batch @ [_, ..] = runs.next().await? {
        for &Run { start, length } in batch {
            item(file, start.y - at.y, "$");
            item(file, start.x - if start.y > at.y { frame.x } else { at.x }, "b");
            item(file, length, "o");
            at = start + point(length, 0);
        }
        file.book().await?;
    }
    item(file, 1, "!");
    file.put("\n");
    Some(())
}
