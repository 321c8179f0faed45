//! Outlines, arrows, labels and axes.

use crate::cells::tests::*;
use std::rc::Rc;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn any_callout(random: &mut Random, camera: &Camera) -> Callout {
    let [a, b, to] = [(); 3].map(|()| camera.cell_at(any_pixel(random, camera)));
    Callout { area: Rect::spanning(a, b), to: random.random::<bool>().then_some(to) }
}

fn blank(surface: Surface, camera: &Camera) -> Frame {
    let mut frame = Frame::default();
    frame.paint(&Universe::new(&Tree::default(), Rule::LIFE, surface), camera, &PALETTE, None);
    frame
}

#[test]
fn no_part_of_a_mark_covers_its_own_cells() {
    let ink = rgb(0xff00ff);
    for_each_seed(300, |random| {
        let (surface, _, camera) = any_scene(random);
        let marks = [(); 3].map(|()| {
            let size = point(random.random_range(5..60), random.random_range(5..20));
            (any_callout(random, &camera), size)
        });
        let canvas = rect(0, 0, camera.width, camera.height);
        for ((callout, size), place) in marks.into_iter().zip(place_labels(&marks, &camera)) {
            let own = camera.project(callout.area);
            if let Place::Beside(label) = place {
                assert!(canvas.covers(label) && label.intersection(own).is_none());
                assert_eq!(point(label.width, label.height), size);
            }
            let (before, mut after) = (blank(surface, &camera), blank(surface, &camera));
            callout.paint(&mut after, &camera, ink, true);
            for (index, (old, new)) in before.shown().iter().zip(after.shown()).enumerate() {
                let at = point(index as i64 % camera.width, index as i64 / camera.width);
                assert!(old == new || !own.contains(at));
            }
        }
    });
}

#[test]
fn an_arrow_ends_in_its_cell_and_labels_avoid_each_other() {
    let mut camera = Camera::new(401, 401, 1.0);
    camera.fit_board(rect(0, 0, 40, 40));
    let (ink, area) = (rgb(0xff00ff), rect(18, 18, 3, 3));
    for to in [point(35, 19), point(19, 2), point(3, 30), point(24, 24)] {
        let mut frame = blank(Surface::Walled(square(40)), &camera);
        Callout { area, to: Some(to) }.paint(&mut frame, &camera, ink, false);
        assert_eq!(*frame.pixel(square_of(&camera, to).centre()), ink);
    }
    let places = place_labels(&[(Callout { area, to: None }, point(90, 20)); 2], &camera);
    let [Place::Beside(first), Place::Beside(second)] = places[..] else { panic!("{places:?}") };
    assert_eq!(first.intersection(second), None);
}

#[test]
fn a_picture_grows_for_a_label_that_has_no_room() {
    let universe = Universe::new(&Tree::default(), Rule::LIFE, Surface::Walled(square(3)));
    let lettering = Rc::new(LabelBitmap { width: 300, shares: vec![255; 300 * 30] });
    let sign =
        Sign { callout: Callout { area: rect(0, 0, 3, 3), to: None }, lettering, frames: 0..=0 };
    let (mut picture, mut frame) =
        (Picture::new(&universe, vec![sign], Crop::Whole), Frame::default());
    assert!(picture.paint_next_band(&universe, &PALETTE, None, &mut frame));
    let text = Ink::Plain.on(PALETTE.dead);
    let (board, below) = frame.shown().split_at(3 * 48 * frame.width);
    assert!(!board.contains(&text));
    assert!(below.iter().filter(|&&pixel| pixel == text).count() > 290 * 20);
}

#[test]
fn each_number_of_an_axis_stands_at_its_cells_and_clear_of_the_next() {
    for_each_seed(300, |random| {
        let (surface, _, camera) = any_scene(random);
        let Axes { across, down, .. } = Axes::of(&camera, surface);
        for &(x, at) in &across {
            let first = camera.cell_at(Pixel { x: at as f64, y: 0.0 }).x;
            assert!((first..first + camera.shrink).contains(&x));
        }
        for pair in across.windows(2).chain(down.windows(2)) {
            assert!(pair[1].1 - pair[0].1 >= 7 * pair[1].0.to_string().len() as i64);
        }
    });
    let mut camera = Camera::new(801, 501, 1.0);
    camera.fit_board(Size::DEFAULT.rect());
    let axes = Axes::of(&camera, Surface::Torus(Size::DEFAULT));
    assert_eq!((axes.down.len(), &axes.down[..2]), (10, &[(0, 5), (5, 55)][..]));
}
