//! Tests where the cells appear on the doughnut.

use crate::test_helpers::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Paints a 16x16 torus on a turned doughnut, and returns the pixels of its live cells.
fn dark_pixels(cells: &Cells, right: f32, down: f32) -> Vec<Point> {
    let universe = &life(&tree_of(cells), Surface::Torus(square(16)));
    let (mut doughnut, mut frame) = (Doughnut::default(), Frame::default());
    doughnut.resize(200);
    doughnut.turn(right, down);
    let scene = DoughnutScene { universe, palette: &Palette::PAPER, trail: None, now: 0.0 };
    doughnut.paint(scene, &mut frame);
    assert!(!doughnut.needs_paint());
    let dark = all_pixels(&frame).filter(|(_, colour)| colour.to_le_bytes()[2] < 100);
    dark.map(|(pixel, _)| pixel).collect()
}

/// Returns the mean position of the pixels that show cell x,y.
fn locate(x: i64, y: i64, right: f32, down: f32) -> Point {
    let pixels = dark_pixels(&[point(x, y)].into(), right, down);
    let sum = pixels.iter().fold(Point::default(), |sum, &pixel| sum + pixel);
    point(sum.x / pixels.len() as i64, sum.y / pixels.len() as i64)
}

#[test]
fn cells_keep_their_order_and_follow_turns() {
    let centre = locate(8, 8, 0.0, 0.0);
    assert!(locate(9, 8, 0.0, 0.0).x > centre.x && locate(8, 9, 0.0, 0.0).y > centre.y);
    assert!(locate(8, 8, 0.1, 0.0).x > centre.x && locate(8, 8, 0.0, 0.1).y > centre.y);
    // An eighth of a half turn is one of sixteen columns.
    let error = locate(8, 8, 0.125, 0.0) - locate(9, 8, 0.0, 0.0);
    assert!(error.x.abs() <= 1 && error.y.abs() <= 1);
    // The first and the last column are neighbours.
    let (first, last) = (locate(0, 8, 1.0, 0.0), locate(15, 8, 1.0, 0.0));
    assert!((1..40).contains(&(first.x - last.x)) && (first.y - last.y).abs() <= 1);
    assert!(dark_pixels(&Cells::new(), 0.3, 0.4).is_empty());
}

#[test]
fn every_cell_comes_into_view_by_turning() {
    for_each_seed(20, |random| {
        let cell = [point(random.random_range(0..16), random.random_range(0..16))].into();
        let turns = [0.0, 0.5, 1.0, 1.5];
        let mut poses = turns.into_iter().flat_map(|right| turns.map(|down| (right, down)));
        assert!(poses.any(|(right, down)| dark_pixels(&cell, right, down).len() > 10));
    });
}
