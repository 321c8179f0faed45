//! Tests a board's border, its arrows and the copies around it.

use super::edge_arrows;
use crate::test_helpers::*;
use oracle::{bounded_surfaces, naive_locate};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn wall_is_solid_seam_has_gaps_and_neither_covers_cells() {
    let size = square(10);
    let camera = fitted_camera(160, 160, size);
    let board = camera.project(size.rect());
    let count_top_border = |surface| {
        let mut frame = paint(&life(&Tree::default(), surface), &camera);
        paint_border(&mut frame, &camera, surface, &PALETTE, false);
        assert_eq!(colour_at(&frame, board.corner() + point(1, 1)), PALETTE.dead);
        let border = (board.x..board.right()).map(|x| colour_at(&frame, point(x, board.y - 1)));
        border.filter(|&colour| colour != PALETTE.outside).count()
    };
    assert_eq!(count_top_border(Surface::Walled(size)), 150);
    assert!((60..90).contains(&count_top_border(Surface::Torus(size))));
}

#[test]
fn each_copy_shows_cell_that_surface_puts_there() {
    for_each_seed(200, |random| {
        let size = Size { width: random.random_range(3..30), height: random.random_range(3..30) };
        let surface = bounded_surfaces(random, size)[random.random_range(1..10)];
        let (board, cells) = (surface.rect(), soup(random, surface.rect(), 0.4));
        let [width, height] = [(); 2].map(|()| random.random_range(300..400));
        let mut camera = Camera::new(width, height, 1.0);
        camera.margin = margin_for_copies(surface);
        camera.is_hexagonal = random.random_bool(0.3);
        camera.fit_board(board);
        assert!(camera.visible_area().covers(board.expand(3)));
        camera.zoom(random.random_range(0.5..3.0), random_pixel(random, &camera));

        let mut frame = Frame::default();
        sample_with_copies(&mut frame, &life(&tree_of(&cells), surface), &camera);
        frame.paint_band(0..camera.height, &camera, &Palette::PAPER, None);
        fade_copies(&mut frame, &camera, board, &Palette::PAPER);
        for _ in 0..200 {
            let cell = camera.cell_at(random_pixel(random, &camera));
            let centre = camera.project_cell(cell).centre();
            if frame.rect().contains(centre) {
                let greys = match cells.contains(&surface.locate(cell).unwrap()) {
                    false => 255..=255,
                    true if board.contains(cell) => 0..=0,
                    true => 150..=210,
                };
                assert!(greys.contains(&(colour_at(&frame, centre) & 255)));
            }
        }
    });
}

#[test]
fn crossing_edge_at_its_arrow_leads_to_matching_arrow() {
    for_each_seed(20, |random| {
        let [width, height] = [(); 2].map(|()| 2 * random.random_range(4..30));
        for surface in bounded_surfaces(random, Size { width, height }).into_iter().skip(1) {
            let Rect { width, height, .. } = surface.rect();
            let arrows = edge_arrows(surface.size().unwrap(), surface.twist());
            // This returns the cell just ahead of an edge's arrow, `out` cells beyond the board.
            let cell_ahead = |edge: usize, out: i64| {
                let (arrow, length) = (arrows[edge], if edge < 2 { width } else { height });
                let ahead = if arrow.is_reversed { -0.25 } else { 0.25 };
                let at =
                    ((arrow.position * length as f64 + ahead).floor() as i64).rem_euclid(length);
                let (right, bottom) = (width - 1 + out, height - 1 + out);
                [point(at, -out), point(at, bottom), point(-out, at), point(right, at)][edge]
            };
            for (edge, arrow) in arrows.iter().enumerate() {
                let other = (0..4).find(|&at| at != edge && arrows[at].heads == arrow.heads);
                let expected = Some(cell_ahead(other.unwrap(), 0));
                assert_eq!(naive_locate(cell_ahead(edge, 1), surface), expected, "{surface:?}");
            }
        }
    });
}
