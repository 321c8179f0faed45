//! Surrounds a board that has seams with faint copies of itself. They are mirrored, turned and
//! shifted in the way that its edges are joined.

use crate::cells::sample::CellSample;
use crate::{Camera, Frame, Palette};
use engine::Universe;
use rules::geometry::{Rect, Size, Surface, Twist, point, rect};

/// How strongly the background is blended over the copies, out of 255.
const FADE_ALPHA: u32 = 180;
/// A twist is recognisable only in a large part of a copy, so it widens the margin up to this.
const MAX_TWIST_MARGIN: i64 = 20;

/// Returns the number of cells that a view with copies leaves around a board.
pub fn margin_for_copies(surface: Surface) -> i64 {
    let Rect { width, height, .. } = surface.rect();
    let twist_margin = if surface.twist().is_some() { width.max(height) * 2 / 3 } else { 0 };
    (width.min(height) / 6).max(twist_margin.min(MAX_TWIST_MARGIN)).max(3)
}

/// Like [`Frame::sample`], but fills the whole view with copies of the board.
pub fn sample_with_copies(frame: &mut Frame, universe: &Universe, camera: &Camera) {
    let (board, view) = (universe.surface().rect(), camera.visible_area());
    if board.covers(view) {
        return frame.sample(universe, camera);
    }
    let mut original = CellSample::default();
    original.read(universe, board, camera);
    // This surface has one cell for each value of the sample.
    let size = Size { width: original.width as u32, height: original.height as u32 };
    let surface = match universe.surface().twist() {
        None => Surface::Torus(size),
        Some(Twist::Shift(seam, by)) => {
            Surface::Twisted(size, Twist::Shift(seam, by / camera.cells_per_pixel as i32))
        }
        Some(twist) => Surface::Twisted(size, twist),
    };
    let (blocks, sample) = (camera.blocks(view), &mut frame.sample);
    sample.cells = view;
    (sample.width, sample.height) = (blocks.width as usize, blocks.height as usize);
    sample.has_densities = true;
    (sample.shades, sample.live_bits) = (original.shades, original.live_bits);
    sample.density_map.reset(sample.width, sample.height);
    for y in 0..blocks.height {
        let source =
            |x: usize| surface.locate(blocks.corner() + point(x as i64, y)).unwrap_or_default();
        let values = sample.density_map.row_mut(y as usize);
        let mut x = 0;
        while x < values.len() {
            // Within one copy, a row is a straight line on the board, so `locate` is needed once.
            let (mut at, step) = (source(x), source(x + 1) - source(x));
            let end = if step.x.abs() + step.y.abs() == 1 { values.len() } else { x + 1 };
            while x < end && size.rect().contains(at) {
                values[x] = original.row(at.y as usize).get(at.x as usize);
                at = at + step;
                x += 1;
            }
        }
    }
}

/// Fades everything around the board. Call it after [`Frame::paint_band`].
pub fn fade_copies(frame: &mut Frame, camera: &Camera, board: Rect, palette: &Palette) {
    let (blocks, view) = (camera.blocks(board), camera.visible_area());
    let (right, bottom) =
        (blocks.width * camera.cells_per_pixel, blocks.height * camera.cells_per_pixel);
    for side in [
        rect(view.x, view.y, view.width, -view.y),
        rect(view.x, bottom, view.width, view.bottom() - bottom),
        rect(view.x, 0, -view.x, bottom),
        rect(right, 0, view.right() - right, bottom),
    ] {
        frame.tint_cells(camera, side, palette.outside, FADE_ALPHA);
    }
}
