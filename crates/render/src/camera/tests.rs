//! Tests zooming, and the conversion between cells and pixels.

use crate::test_helpers::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn to_point(pixel: Pixel) -> Point {
    point(pixel.x as i64, pixel.y as i64)
}

#[test]
fn cell_at_pixel_is_projected_onto_that_pixel() {
    for_each_seed(2000, |random| {
        let (_, _, camera) = random_scene(random);
        let pixel = random_pixel(random, &camera);
        let cell = camera.cell_at(pixel);
        assert!(camera.project_cell(cell).contains(to_point(pixel)));
        assert!(camera.visible_area().contains(cell));
    });
}

#[test]
fn zooming_on_plane_keeps_cell_under_pointer() {
    for_each_seed(300, |random| {
        let mut camera = Camera::new(800, 600, 1.0);
        camera.fit_pattern(rect(0, 0, 30, 30).translate(random_point(random, 1 << 50)));
        for _ in 0..30 {
            let (before, anchor) = (camera.clone(), random_pixel(random, &camera));
            camera.zoom(2f64.powf(random.random_range(-4.0..3.0)), anchor);
            let (coarse, fine) = if camera.cells_per_pixel > before.cells_per_pixel {
                (&camera, &before)
            } else {
                (&before, &camera)
            };
            let square = coarse.project_cell(fine.cell_at(anchor));
            assert!(square.contains(to_point(anchor)), "{before:?} {camera:?}");
        }
    });
}

#[test]
fn stroke_has_no_gaps_and_stays_on_its_line() {
    for_each_seed(1000, |random| {
        let (_, _, camera) = random_scene(random);
        let (from, to) = (random_pixel(random, &camera), random_pixel(random, &camera));
        let cells = camera.cells_between(from, to);
        assert_eq!([cells[0], cells[cells.len() - 1]], [from, to].map(|end| camera.cell_at(end)));
        assert!(cells.windows(2).all(|pair| pair[0].neighbours().contains(&pair[1])));
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        for cell in cells {
            let centre = to_pixel(camera.project_cell(cell).centre());
            let cross_product = (centre.x - from.x) * dy - (centre.y - from.y) * dx;
            assert!(cross_product.abs() <= (camera.pixels_per_cell + 2) as f64 * dx.hypot(dy));
        }
    });
}

#[test]
fn pixel_belongs_to_hexagon_with_nearest_centre() {
    let mut camera = Camera::new(300, 300, 1.0);
    camera.is_hexagonal = true;
    for width in 12..=64 {
        camera.pixels_per_cell = width;
        let centre = |cell: Point| {
            let (Pixel { x, y }, width) = (to_pixel(cell), width as f64);
            Pixel { x: (x - y / 2.0 + 0.5) * width, y: y * (0.866 * width).round() + 0.433 * width }
        };
        for index in (0..300 * 300).step_by(41) {
            let pixel = Pixel { x: (index % 300) as f64 + 0.5, y: (index / 300) as f64 + 0.5 };
            let cell = camera.cell_at(pixel);
            let distances = cell.neighbours().map(|other| centre(other).distance(pixel));
            assert!(distances.iter().all(|&other| centre(cell).distance(pixel) < other + 2.0));
        }
    }
}

#[test]
fn zooming_keeps_hexagon_under_pointer_and_stroke_has_no_gaps() {
    let neighbours = Vec::from_iter(rules::Lattice::Hexagonal.cells().neighbours());
    for_each_seed(200, |random| {
        let mut camera = Camera::new(400, 300, 1.0);
        camera.is_hexagonal = true;
        camera.fit_pattern(rect(1 << 40, -1 << 41, 20, 20));
        let cell = camera.cell_at(random_pixel(random, &camera));
        let anchor = to_pixel(camera.project_cell(cell).centre());
        camera.zoom(random.random_range(0.7..4.0), anchor);
        assert_eq!(camera.cell_at(anchor), cell);

        let path = camera.cells_between(anchor, random_pixel(random, &camera));
        assert_eq!(path[0], cell);
        assert!(path.windows(2).all(|pair| neighbours.contains(&(pair[1] - pair[0]))));
    });
}
