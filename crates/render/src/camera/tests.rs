//! Cells as hexagons.

use crate::cells::tests::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn any_honeycomb(random: &mut Random) -> (Surface, Rect, Camera) {
    let (surface, area, mut camera) = any_scene(random);
    camera.is_hexagonal = true;
    if surface.is_bounded() {
        camera.fit_board(area);
        assert!(!camera.can_pan(), "{camera:?}");
    } else {
        camera.fit_pattern(area);
    }
    camera.zoom(2f64.powf(random.random_range(0.0..8.0)), any_pixel(random, &camera));
    (surface, area, camera)
}

#[test]
fn a_pixel_belongs_to_the_cell_whose_middle_is_nearest() {
    let mut camera = Camera::new(300, 300, 1.0);
    camera.is_hexagonal = true;
    for grow in 12..=64 {
        camera.grow = grow;
        let middle = |cell: Point| {
            let Point { x, y } = cell * grow;
            let down = (cell.y * (0.866 * grow as f64).round() as i64) as f64;
            Pixel {
                x: x as f64 - y as f64 / 2.0 + grow as f64 / 2.0,
                y: down + 0.433 * grow as f64,
            }
        };
        for index in (0..300 * 300).step_by(41) {
            let pixel = Pixel { x: (index % 300) as f64 + 0.5, y: (index / 300) as f64 + 0.5 };
            let cell = camera.cell_at(pixel);
            let nearest = cell.neighbours().map(|other| middle(other).distance(pixel));
            assert!(nearest.iter().all(|&other| middle(cell).distance(pixel) < other + 2.0));
        }
    }
}

#[test]
fn a_pixel_shows_the_cell_that_a_click_on_it_hits() {
    for_each_seed(150, |random| {
        let (surface, area, camera) = any_honeycomb(random);
        let cells = soup(random, area.intersection(camera.visible()).unwrap_or_default(), 0.4);
        let frame = painted(&cells, surface, &camera);
        for (index, &colour) in frame.shown().iter().enumerate().filter(|_| camera.shrink == 1) {
            let (x, y) = ((index % frame.width) as f64, (index / frame.width) as f64);
            let [cell, left, above] =
                [(x, y), (x - 1.0, y), (x, y - 1.0)].map(|(x, y)| camera.cell_at(Pixel { x, y }));
            let is_line = camera.grid_width() > 0 && (left != cell || above != cell);
            if !surface.rect().contains(cell) {
                assert!(colour == PALETTE.outside || is_line && colour == PALETTE.grid);
            } else {
                let expected =
                    if is_line { PALETTE.grid } else { PALETTE.cell(cells.contains(&cell)) };
                assert_eq!(colour, expected, "{x} {y} {camera:?}");
                assert!(square_of(&camera, cell).contains(whole(Pixel { x, y })));
            }
        }
    });
}

#[test]
fn a_zoom_keeps_the_cell_under_the_pointer_and_a_stroke_has_no_gaps() {
    for_each_seed(200, |random| {
        let mut camera = Camera::new(400, 300, 1.0);
        camera.is_hexagonal = true;
        camera.fit_pattern(rect(1 << 40, -1 << 41, 20, 20));
        let cell = camera.cell_at(any_pixel(random, &camera));
        let Point { x, y } = square_of(&camera, cell).centre();
        let about = Pixel { x: x as f64, y: y as f64 };
        camera.zoom(random.random_range(0.7..4.0), about);
        assert_eq!(camera.cell_at(about), cell);

        let path = camera.cells_between(about, any_pixel(random, &camera));
        let neighbours = Vec::from_iter(rules::Lattice::Hexagonal.cells().neighbours());
        assert!(
            path[0] == cell
                && path.windows(2).all(|pair| neighbours.contains(&(pair[1] - pair[0])))
        );
    });
}
