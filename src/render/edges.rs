//! What a board's edges do: a wall is solid, a seam is dashed, and a torus may have faint copies of
//! itself all around.

use super::camera::Camera;
use super::frame::Frame;
use super::palette::{Ink, Palette, blend};
use crate::geometry::{Point, Rect, Surface, point, rect};

/// In CSS pixels.
const WALL: f64 = 4.0;
const SEAM: f64 = 3.0;
const DASH: f64 = 8.0;
/// Of 255 parts, so many of a copy are the colour around the board.
const FADING: u32 = 180;

/// The cells that a view with copies leaves around a board.
pub fn margin_for_copies(board: Rect) -> i64 {
    (board.width.min(board.height) / 6).max(3)
}

pub fn paint_rim(frame: &mut Frame, camera: &Camera, surface: Surface, palette: &Palette) {
    let (weight, ink, dash) = match surface {
        Surface::Torus(_) => (SEAM, Ink::Accent, Some((DASH * camera.ratio) as i64 + 1)),
        Surface::Walled(_) => (WALL, Ink::Plain, None),
        Surface::Plane => return,
    };
    let (cells, line) = (camera.project(surface.rect()), camera.grid_width());
    let (width, colour) = (((weight * camera.ratio) as i64).max(1), ink.on(palette.outside));
    // It takes the place of the grid's outer line, and covers no cell.
    let inner = rect(cells.x + line, cells.y + line, cells.width - line, cells.height - line);
    let outer = inner.grown(width);
    let sides = [
        (rect(outer.x, outer.y, outer.width, width), point(1, 0)),
        (rect(outer.x, inner.bottom(), outer.width, width), point(1, 0)),
        (rect(outer.x, outer.y, width, outer.height), point(0, 1)),
        (rect(inner.right(), outer.y, width, outer.height), point(0, 1)),
    ];
    for (side, way) in sides {
        let Some(shown) = side.intersection(frame.rect()) else { continue };
        let Some(dash) = dash else {
            frame.fill(shown, colour);
            continue;
        };
        let along = |at: Point| (at.x - outer.x) * way.x + (at.y - outer.y) * way.y;
        let last = along(point(shown.right(), shown.bottom()));
        for index in along(shown.corner()) / (2 * dash)..=last / (2 * dash) {
            let (width, height) = if way.x == 1 { (dash, width) } else { (width, dash) };
            let start = 2 * dash * index;
            let piece = rect(side.x + start * way.x, side.y + start * way.y, width, height);
            frame.fill(piece.intersection(side).unwrap_or_default(), colour);
        }
    }
}

/// The frame must hold the whole canvas. A view ends at the board's edge in a direction in which
/// it cannot show all of it, so whatever a copy needs has been painted.
pub fn paint_copies(frame: &mut Frame, camera: &Camera, board: Rect, palette: &Palette) {
    let (canvas, board) = (frame.rect(), camera.project(board));
    let Some(painted) = board.intersection(canvas) else { return };
    let (across, down) = (canvas.width / board.width + 1, canvas.height / board.height + 1);
    for row in -down..=down {
        for column in (-across..=across).filter(|&column| (column, row) != (0, 0)) {
            let shift = point(column * board.width, row * board.height);
            let Some(copy) = painted.moved(shift).intersection(canvas) else { continue };
            for y in copy.y..copy.bottom() {
                let target = frame.index(copy.x, y);
                let source = frame.index(copy.x - shift.x, y - shift.y);
                for x in 0..copy.width as usize {
                    frame.pixels[target + x] =
                        blend(frame.pixels[source + x], palette.outside, FADING);
                }
            }
        }
    }
}
