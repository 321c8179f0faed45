//! Writes run-length encoding, with Golly's `#CXRLE` line for the position and the generation.

use super::Writer;
use super::runs::{Run, Runs};
use crate::WriteError;
use rules::geometry::point;

const MAX_LINE_LENGTH: usize = 70;

/// Returns `.` for 0, `A` for 1, `pA` for 25, and so on.
fn state_letters(state: usize) -> String {
    let Some(index) = (state as u8).checked_sub(1) else { return ".".into() };
    let prefix = (index >= 24).then_some(b'o' + index / 24);
    prefix.into_iter().chain([b'A' + index % 24]).map(char::from).collect()
}

pub async fn write(out: &mut Writer<'_>) -> Result<(), WriteError> {
    let mut runs = Runs::new(&out.pattern.cells).await?;
    let frame = out.frame();
    // Golly reads this line only if it comes before all other comments.
    out.push_position("#CXRLE ", frame);
    out.push_name_and_comments("#N", "#C");
    out.push("x = ").push_number(frame.width).push(", y = ").push_number(frame.height);
    out.push_rule(", rule = ", "");
    out.push("\n");

    let mut line_start = out.text.len();
    let mut push_run = |out: &mut Writer, count: i64, tag: &str| {
        if count == 0 {
            return;
        }
        let digits = if count > 1 { count.ilog10() as usize + 1 } else { 0 };
        if out.text.len() + digits + tag.len() > line_start + MAX_LINE_LENGTH {
            line_start = out.push("\n").text.len();
        }
        if count > 1 {
            out.push_number(count);
        }
        out.push(tag);
    };
    let tags = match out.states() {
        2 => vec!["b".into(), "o".into()],
        states => Vec::from_iter((0..states).map(state_letters)),
    };
    let mut cursor = frame.corner();
    while let Some(batch) = runs.next_batch().await? {
        for &Run { start, length, state } in batch {
            push_run(out, start.y - cursor.y, "$");
            push_run(out, start.x - if start.y > cursor.y { frame.x } else { cursor.x }, &tags[0]);
            push_run(out, length, &tags[usize::from(state)]);
            cursor = start + point(length, 0);
        }
        out.pause().await?;
    }
    push_run(out, 1, "!");
    out.push("\n");
    Ok(())
}
