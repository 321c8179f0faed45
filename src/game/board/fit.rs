//! `size="fit"`: a board for the room that the canvas has.

use render::Camera;
use rules::geometry::Size;
use serde::{Deserialize, Serialize};

/// In CSS pixels: cells that a finger can hit, and the room for the board's rim.
const CELLS: [f64; 3] = [11.0, 12.0, 13.0];
const RIM: f64 = 2.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fit {
    #[default]
    Unwanted,
    /// The canvas has no size yet.
    Wanted,
    Chosen(Size),
}

impl Fit {
    pub fn size(self) -> Option<Size> {
        if let Fit::Chosen(size) = self { Some(size) } else { None }
    }
}

/// With the cells that leave least of the canvas unused.
pub fn size_for(camera: &Camera) -> Size {
    let rims = (2.0 * RIM * camera.ratio) as i64;
    let boards = CELLS.map(|cell| {
        let cell = (cell * camera.ratio).max(1.0) as u32;
        let side = |pixels: i64| {
            ((pixels - rims).max(0) as u32 / cell).clamp(*Size::SIDES.start(), *Size::SIDES.end())
        };
        let size = Size { width: side(camera.width), height: side(camera.height) };
        (size.cells() * u64::from(cell * cell), size)
    });
    boards.into_iter().max_by_key(|&(covered, _)| covered).map_or(Size::DEFAULT, |(_, size)| size)
}
