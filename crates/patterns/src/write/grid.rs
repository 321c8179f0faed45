//! Writes a full grid for a beginner's program: the numbers of rows and of columns, and then every
//! cell as 0 or 1. Whatever else our own reader needs comes last, where such a program never looks.

use super::Writer;
use super::rows::{self, RowStyle};
use crate::WriteError;
use rules::Rule;
use rules::geometry::{Rect, Size, Surface, rect};

/// At two bytes a cell, this keeps a grid within the size of a file that can be read again.
const MAX_CELLS: i64 = 30_000_000;

pub async fn write(out: &mut Writer<'_>) -> Result<(), WriteError> {
    let surface = out.pattern.surface.unwrap_or(Surface::Plane);
    // On the plane, a dead cell all around leaves room for the next generation.
    let around_cells = || out.bounds.unwrap_or(rect(1, 1, 1, 1)).expand(1);
    let frame = surface.size().map_or_else(around_cells, Size::rect);
    let side = *Size::SIDES.end();
    if frame.width.max(frame.height) > side.into() || frame.width * frame.height > MAX_CELLS {
        return Err(WriteError::GridTooLarge { side, cells: MAX_CELLS });
    }
    out.push_number(frame.height).push(" ").push_number(frame.width).push("\n");
    rows::write(out, frame, RowStyle { dead: "0 ", alive: "1 ", min_width: frame.width }).await?;
    push_rule_and_position(out, surface, frame);
    Ok(())
}

/// A grid that says nothing more opens as Life on a torus.
fn push_rule_and_position(out: &mut Writer, surface: Surface, frame: Rect) {
    let rule = out.pattern.rule.as_ref().unwrap_or(&Rule::LIFE);
    if !rule.is_life() || surface.is_bounded() && !matches!(surface, Surface::Torus(_)) {
        out.push_rule("!Rule: ", "\n");
    }
    if !surface.is_bounded() || rule.alternates() {
        out.push_position_always("!", frame);
    }
}
