//! Tests the outlines, arrows and labels of annotations.

use crate::test_helpers::*;
use std::rc::Rc;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const MAGENTA: Colour = rgb(0xff00ff);

#[test]
fn annotation_never_covers_its_own_cells() {
    for_each_seed(300, |random| {
        let (surface, _, camera) = random_scene(random);
        let annotations = [(); 3].map(|()| {
            let size = point(random.random_range(5..60), random.random_range(5..20));
            let [a, b, to] = [(); 3].map(|()| camera.cell_at(random_pixel(random, &camera)));
            let to = random.random::<bool>().then_some(to);
            (Callout { area: Rect::from_corners(a, b), to }, size)
        });
        let places = place_labels(&annotations, &camera);
        let universe = life(&Tree::default(), surface);
        let before = paint(&universe, &camera);
        for ((callout, size), place) in annotations.into_iter().zip(places) {
            let cells = camera.project(callout.area);
            if let LabelPlacement::Beside(label) = place {
                assert!(camera.canvas_rect().covers(label) && label.intersection(cells).is_none());
                assert_eq!(point(label.width, label.height), size);
            }
            let mut after = paint(&universe, &camera);
            callout.paint(&mut after, &camera, MAGENTA, true);
            for ((pixel, new), &old) in all_pixels(&after).zip(before.pixels()) {
                assert!(old == new || !cells.contains(pixel));
            }
        }
    });
}

#[test]
fn arrow_ends_in_its_cell_and_labels_avoid_each_other() {
    let (camera, area) = (fitted_camera(401, 401, square(40)), rect(18, 18, 3, 3));
    for to in [point(35, 19), point(19, 2), point(3, 30), point(24, 24)] {
        let mut frame = paint(&life(&Tree::default(), Surface::Walled(square(40))), &camera);
        Callout { area, to: Some(to) }.paint(&mut frame, &camera, MAGENTA, false);
        assert_eq!(colour_at(&frame, camera.project_cell(to).centre()), MAGENTA);
    }
    let places = place_labels(&[(Callout { area, to: None }, point(90, 20)); 2], &camera);
    let [LabelPlacement::Beside(first), LabelPlacement::Beside(second)] = places[..] else {
        panic!("{places:?}")
    };
    assert_eq!(first.intersection(second), None);
}

#[test]
fn picture_grows_for_label_that_does_not_fit() {
    let universe = life(&Tree::default(), Surface::Walled(square(3)));
    let callout = Callout { area: rect(0, 0, 3, 3), to: None };
    let bitmap = Rc::new(LabelBitmap { width: 300, alphas: vec![255; 300 * 30] });
    let annotation = PictureAnnotation { callout, label: bitmap, frames: 0..=0 };
    let mut picture = Picture::new(&universe, vec![annotation], Crop::Whole);
    let mut frame = Frame::default();
    assert!(picture.paint_next_band(&universe, &PALETTE, None, &mut frame));
    let text = ColourRole::Plain.on(PALETTE.dead);
    let (board, below) = frame.pixels().split_at(3 * 48 * frame.width);
    assert!(!board.contains(&text));
    assert!(below.iter().filter(|&&pixel| pixel == text).count() > 290 * 20);
}
