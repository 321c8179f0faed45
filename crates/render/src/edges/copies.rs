//! Faint copies all around a board with seams, mirrored, turned and shifted as its edges are joined.

use crate::camera::Camera;
use crate::cells::sample::{Kind, Sample};
use crate::frame::Frame;
use crate::palette::Palette;
use engine::Universe;
use rules::geometry::{Rect, Size, Surface, Twist, point, rect};

/// Of 255 parts, so many of a copy are the colour around the board.
const FADING: u32 = 180;

/// A mirror or a turn shows only in a good part of a copy, which a small board has room for.
const WIDEST_TWISTED_MARGIN: i64 = 20;

/// The cells that a view with copies leaves around a board.
pub fn margin_for_copies(surface: Surface) -> i64 {
    let Rect { width, height, .. } = surface.rect();
    let wish = if surface.twist().is_some() { width.max(height) * 2 / 3 } else { 0 };
    (width.min(height) / 6).max(wish.min(WIDEST_TWISTED_MARGIN)).max(3)
}

/// As [`Frame::sample`], with a value for every place in view.
pub fn sample_with_copies(frame: &mut Frame, universe: &Universe, camera: &Camera) {
    let (board, view) = (universe.surface().rect(), camera.visible());
    if board.covers(view) {
        return frame.sample(universe, camera);
    }
    let mut whole = Sample::default();
    whole.take(universe, board, camera);
    let size = Size { width: whole.width as u32, height: whole.height as u32 };
    let surface = match universe.surface().twist() {
        None => Surface::Torus(size),
        Some(Twist::Shift(seam, by)) => {
            Surface::Twisted(size, Twist::Shift(seam, by / camera.shrink as i32))
        }
        Some(twist) => Surface::Twisted(size, twist),
    };
    let (units, sample) = (camera.units(view), &mut frame.sample);
    (sample.width, sample.height) = (units.width as usize, units.height as usize);
    (sample.cells, sample.kind, sample.shades) = (view, Kind::Densities, whole.shades);
    sample.greymap.reset(sample.width, sample.height);
    for y in 0..units.height {
        let source =
            |x: usize| surface.locate(units.corner() + point(x as i64, y)).unwrap_or_default();
        let (values, mut x) = (sample.greymap.row_mut(y as usize), 0);
        while x < values.len() {
            // Within one copy, a row runs straight through the board.
            let (mut at, step) = (source(x), source(x + 1) - source(x));
            let end = if step.x.abs() + step.y.abs() == 1 { values.len() } else { x + 1 };
            while x < end && size.rect().contains(at) {
                values[x] = whole.row(at.y as usize).get(at.x as usize);
                (at, x) = (at + step, x + 1);
            }
        }
    }
}

pub fn fade_copies(frame: &mut Frame, camera: &Camera, board: Rect, palette: &Palette) {
    let (units, all) = (camera.units(board), camera.visible());
    let (right, bottom) = (units.width * camera.shrink, units.height * camera.shrink);
    for around in [
        rect(all.x, all.y, all.width, -all.y),
        rect(all.x, bottom, all.width, all.bottom() - bottom),
        rect(all.x, 0, -all.x, bottom),
        rect(right, 0, all.right() - right, bottom),
    ] {
        frame.tint_cells(camera, around, palette.outside, FADING);
    }
}
