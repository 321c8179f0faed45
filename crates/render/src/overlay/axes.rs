//! Chooses the coordinates that the page writes along the top and the left of the cells in view.

use crate::Camera;
use crate::chart::round_up_step;
use rules::geometry::{Point, Surface, point};
use serde::Serialize;

// These lengths are in CSS pixels.
const DIGIT_WIDTH: f64 = 8.0;
const NUMBER_GAP: f64 = 8.0;

/// The coordinates to write beside the cells, with their positions in canvas pixels.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Axes {
    /// The top-left corner of the cells in view.
    pub corner: Point,
    /// Each entry is a coordinate and the centre of its column or row.
    pub across: Vec<(i64, i64)>,
    pub down: Vec<(i64, i64)>,
}

impl Axes {
    pub fn new(camera: &Camera, surface: Surface) -> Axes {
        let Some(cells) = camera.visible_area().intersection(surface.rect()) else {
            return Axes::default();
        };
        let centre = |x, y| camera.project_cell(point(x, y)).centre();
        let corner = camera.project(cells).expand(camera.css_to_pixels(camera.padding) * 2 / 3);
        let mut across = ticks(cells.x, cells.right(), camera, &|x| centre(x, cells.y).x);
        // Columns of hexagons slant into view from beside the canvas.
        let half_cell = camera.pixels_per_cell / 2;
        across.retain(|(_, x)| (-half_cell..=camera.width + half_cell).contains(x));
        let down = ticks(cells.y, cells.bottom(), camera, &|y| centre(cells.x, y).y);
        Axes { corner: point(corner.x.max(0), corner.y.max(0)), across, down }
    }
}

/// Returns round coordinates in `start..end` with their pixels, as close as their digits allow.
fn ticks(start: i64, end: i64, camera: &Camera, pixel: &dyn Fn(i64) -> i64) -> Vec<(i64, i64)> {
    let digits = start.to_string().len().max((end - 1).to_string().len());
    let width = (digits as f64 * DIGIT_WIDTH + NUMBER_GAP) * camera.pixel_ratio;
    let min_step = (width * camera.cells_per_pixel as f64 / camera.pixels_per_cell as f64).ceil();
    let step = round_up_step(min_step as u64) as i64;
    let indices = (start + step - 1).div_euclid(step)..=(end - 1).div_euclid(step);
    indices.map(|index| (index * step, pixel(index * step))).collect()
}

#[cfg(test)]
mod tests {
    use crate::test_helpers::*;
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    #[test]
    fn each_number_stands_at_its_cells_and_does_not_overlap_next() {
        for_each_seed(300, |random| {
            let (surface, _, camera) = random_scene(random);
            let Axes { across, down, .. } = Axes::new(&camera, surface);
            for &(x, pixel) in &across {
                let first = camera.cell_at(Pixel { x: pixel as f64, y: 0.0 }).x;
                assert!((first..first + camera.cells_per_pixel).contains(&x));
            }
            for pair in across.windows(2).chain(down.windows(2)) {
                assert!(pair[1].1 - pair[0].1 >= 7 * pair[1].0.to_string().len() as i64);
            }
        });
        let camera = fitted_camera(801, 501, Size::DEFAULT);
        let axes = Axes::new(&camera, Surface::Torus(Size::DEFAULT));
        assert_eq!((axes.down.len(), &axes.down[..2]), (10, &[(0, 5), (5, 55)][..]));
    }
}
