//! Which coordinates to write along the top and the left of the cells in view.

use crate::camera::Camera;
use rules::geometry::{Point, Rect, Surface, point};
use serde::Serialize;

/// In CSS pixels: the width of a digit, and the room between two numbers.
const DIGIT: f64 = 8.0;
const GAP: f64 = 8.0;

/// Places are in canvas pixels.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Axes {
    /// Where the cells in view begin.
    pub corner: Point,
    /// Each coordinate, with the middle of its column or row.
    pub across: Vec<(i64, i64)>,
    pub down: Vec<(i64, i64)>,
}

impl Axes {
    pub fn of(camera: &Camera, surface: Surface) -> Axes {
        let Some(cells) = camera.visible().intersection(surface.rect()) else {
            return Axes::default();
        };
        let middle = |cell| camera.project(Rect::spanning(cell, cell)).centre();
        let corner = camera.project(cells).grown(camera.padding_in_pixels() * 2 / 3).corner();
        let mut across = ticks(cells.x, cells.right(), camera, &|x| middle(point(x, cells.y)).x);
        // Columns of hexagons slant into view from beside the canvas.
        across.retain(|(_, middle)| {
            (-camera.grow / 2..=camera.width + camera.grow / 2).contains(middle)
        });
        Axes {
            corner: point(corner.x.max(0), corner.y.max(0)),
            across,
            down: ticks(cells.y, cells.bottom(), camera, &|y| middle(point(cells.x, y)).y),
        }
    }
}

/// Multiples of 1, 2 or 5 times a power of ten, as close together as their digits allow.
fn ticks(first: i64, end: i64, camera: &Camera, place: &dyn Fn(i64) -> i64) -> Vec<(i64, i64)> {
    let letters = first.to_string().len().max((end - 1).to_string().len());
    let pixels = (letters as f64 * DIGIT + GAP) * camera.ratio;
    let least = (pixels * camera.shrink as f64 / camera.grow as f64).ceil() as i64;
    let power = 10i64.pow(least.max(1).ilog10());
    let step = power * [1, 2, 5].into_iter().find(|factor| factor * power >= least).unwrap_or(10);
    let indices = (first + step - 1).div_euclid(step)..=(end - 1).div_euclid(step);
    indices.map(|index| (index * step, place(index * step))).collect()
}
