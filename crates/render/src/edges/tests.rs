//! Rims, copies and the doughnut.

use crate::cells::tests::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn a_wall_is_solid_a_seam_has_gaps_and_neither_covers_a_cell() {
    let (size, mut camera) = (square(10), Camera::new(160, 160, 1.0));
    camera.fit_board(size.rect());
    let board = camera.project(size.rect());
    let inked = |surface| {
        let mut frame = Frame::default();
        frame.paint(&Universe::new(&Tree::default(), Rule::LIFE, surface), &camera, &PALETTE, None);
        paint_rim(&mut frame, &camera, surface, &PALETTE, false);
        assert_eq!(*frame.pixel(board.corner() + point(1, 1)), PALETTE.dead);
        (board.x..board.right())
            .filter(|&x| *frame.pixel(point(x, board.y - 1)) != PALETTE.outside)
            .count()
    };
    assert_eq!(inked(Surface::Walled(size)), 150);
    assert!((60..90).contains(&inked(Surface::Torus(size))));
}

#[test]
fn each_copy_shows_the_cell_that_lies_there_on_the_surface() {
    for_each_seed(200, |random| {
        let size = Size { width: random.random_range(3..30), height: random.random_range(3..30) };
        let surface = every_board(random, size)[random.random_range(1..10)];
        let (size, cells) = (surface.size().unwrap(), soup(random, surface.rect(), 0.4));
        let mut camera =
            Camera::new(random.random_range(300..400), random.random_range(300..400), 1.0);
        camera.margin = margin_for_copies(surface);
        camera.is_hexagonal = random.random_bool(0.3);
        camera.fit_board(size.rect());
        assert!(camera.visible().covers(size.rect().grown(3)));
        camera.zoom(random.random_range(0.5..3.0), any_pixel(random, &camera));

        let mut frame = Frame::default();
        sample_with_copies(
            &mut frame,
            &Universe::new(&tree_of(&cells), Rule::LIFE, surface),
            &camera,
        );
        frame.paint_band(0..camera.height, &camera, &Palette::PAPER, None);
        fade_copies(&mut frame, &camera, size.rect(), &Palette::PAPER);
        for _ in 0..200 {
            let cell = camera.cell_at(any_pixel(random, &camera));
            let middle = square_of(&camera, cell).centre();
            if frame.rect().contains(middle) {
                let expected = match (
                    cells.contains(&surface.locate(cell).unwrap()),
                    size.rect().contains(cell),
                ) {
                    (false, _) => 255..=255,
                    (true, true) => 0..=0,
                    (true, false) => 150..=210,
                };
                assert!(expected.contains(&(*frame.pixel(middle) & 255)));
            }
        }
    });
}

#[test]
fn past_each_arrow_lies_the_cell_at_the_other_arrow_of_its_kind() {
    for_each_seed(20, |random| {
        let size =
            Size { width: 2 * random.random_range(4..30), height: 2 * random.random_range(4..30) };
        for surface in every_board(random, size).into_iter().skip(1) {
            let Rect { width, height, .. } = surface.rect();
            let arrows = crate::edges::arrows(surface.size().unwrap(), surface.twist());
            // The cell that the arrow points at, a little ahead; on the board, or just past its edge.
            let ahead = |edge: usize, out: i64| {
                let (arrow, length) = (arrows[edge], if edge < 2 { width } else { height });
                let way = if arrow.is_forwards { 0.25 } else { -0.25 };
                let at = ((arrow.place * length as f64 + way).floor() as i64).rem_euclid(length);
                [
                    point(at, -out),
                    point(at, height - 1 + out),
                    point(-out, at),
                    point(width - 1 + out, at),
                ][edge]
            };
            for edge in 0..4 {
                let other = (0..4)
                    .find(|&other| other != edge && arrows[other].heads == arrows[edge].heads);
                assert_eq!(
                    joined(ahead(edge, 1), surface),
                    Some(ahead(other.unwrap(), 0)),
                    "{surface:?}"
                );
            }
        }
    });
}

/// The dark pixels of a doughnut of 200 by 200 with these cells, after some turning.
fn dark_pixels(cells: &Cells, across: f32, down: f32) -> Vec<Point> {
    let universe = &Universe::new(&tree_of(cells), Rule::LIFE, Surface::Torus(square(16)));
    let (mut doughnut, mut frame) = (Doughnut::default(), Frame::default());
    doughnut.resize(200);
    doughnut.turn(across, down);
    let coat = Coat { universe, palette: &Palette::PAPER, trail: None, now: 0.0 };
    doughnut.paint(coat, &mut frame);
    assert!(!doughnut.needs_paint());
    let is_dark = |at: &Point| frame.shown()[(at.y * 200 + at.x) as usize].to_le_bytes()[2] < 100;
    (0..200 * 200).map(|index| point(index % 200, index / 200)).filter(is_dark).collect()
}

fn middle_of(pixels: &[Point]) -> Point {
    let (sum, count) =
        (pixels.iter().fold(Point::default(), |sum, &at| sum + at), pixels.len() as i64);
    point(sum.x / count, sum.y / count)
}

#[test]
fn the_doughnut_shows_cells_as_they_lie_and_follows_a_turn() {
    let place = |x, y, across, down| middle_of(&dark_pixels(&[point(x, y)].into(), across, down));
    let middle = place(8, 8, 0.0, 0.0);
    assert!(place(9, 8, 0.0, 0.0).x > middle.x && place(8, 9, 0.0, 0.0).y > middle.y);
    assert!(place(8, 8, 0.1, 0.0).x > middle.x && place(8, 8, 0.0, 0.1).y > middle.y);
    // An eighth of a half turn is one of sixteen columns.
    let moved = place(8, 8, 0.125, 0.0) - place(9, 8, 0.0, 0.0);
    assert!(moved.x.abs() <= 1 && moved.y.abs() <= 1);
    // The first and the last column are neighbours.
    let (first, last) = (place(0, 8, 1.0, 0.0), place(15, 8, 1.0, 0.0));
    assert!((1..40).contains(&(first.x - last.x)) && (first.y - last.y).abs() <= 1);
    assert!(dark_pixels(&Cells::new(), 0.3, 0.4).is_empty());
}

#[test]
fn every_cell_comes_into_view_by_turning() {
    for_each_seed(20, |random| {
        let cell = [point(random.random_range(0..16), random.random_range(0..16))].into();
        let turns = [0.0, 0.5, 1.0, 1.5];
        let mut poses = turns.into_iter().flat_map(|across| turns.map(|down| (across, down)));
        assert!(poses.any(|(across, down)| dark_pixels(&cell, across, down).len() > 10));
    });
}
