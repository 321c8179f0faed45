//! The camera and the painted pixels, at any zoom and anywhere on the plane.

pub(crate) use crate::palette::{Colour, blend};
pub(crate) use crate::*;
pub(crate) use engine::Universe;
pub(crate) use engine::random::{Amount, scatter};
pub(crate) use oracle::*;
pub(crate) use patterns::Tree;
pub(crate) use pausable::block_on;
pub(crate) use rand::RngExt;
pub(crate) use rules::Rule;
pub(crate) use rules::geometry::{LIMIT, Point, Rect, Size, Surface, point, rect};
pub(crate) use std::collections::{BTreeMap, BTreeSet};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

pub(crate) const PALETTE: Palette = Palette { outside: rgb(0x123456), ..Palette::PAPER };

pub(crate) fn square(side: u32) -> Size {
    Size { width: side, height: side }
}

pub(crate) fn scattered(size: Size, percent: u32, seed: u64) -> Tree {
    block_on(scatter(size.width, size.height, Amount::Density(percent * 10_000), seed))
}

/// WCAG's relative luminance of a grey.
pub(crate) fn luminance(colour: Colour) -> f32 {
    match (colour & 255) as f32 / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        grey => ((grey + 0.055) / 1.055).powf(2.4),
    }
}

pub(crate) fn mean_grey(pixels: &[Colour]) -> u32 {
    pixels.iter().map(|pixel| pixel & 255).sum::<u32>() / pixels.len() as u32
}

pub(crate) fn any_pixel(random: &mut Random, camera: &Camera) -> Pixel {
    let [x, y] = [camera.width, camera.height].map(|side| random.random_range(0.0..side as f64));
    Pixel { x, y }
}

pub(crate) fn whole(pixel: Pixel) -> Point {
    point(pixel.x as i64, pixel.y as i64)
}

pub(crate) fn square_of(camera: &Camera, cell: Point) -> Rect {
    camera.project(Rect::spanning(cell, cell))
}

/// A board, or a patch of the plane near its origin or far from it, zoomed and panned at random.
pub(crate) fn any_scene(random: &mut Random) -> (Surface, Rect, Camera) {
    let mut camera = Camera::new(random.random_range(20..150), random.random_range(20..150), 1.0);
    let size = Size { width: random.random_range(3..300), height: random.random_range(3..300) };
    let (surface, area) = if random.random() {
        camera.fit_board(size.rect());
        (Surface::Torus(size), size.rect())
    } else {
        let reach = [300, 1 << 33, LIMIT - 300][random.random_range(0..3)];
        let area = size.rect().moved(any_point(random, reach));
        camera.fit_pattern(area);
        (Surface::Plane, area)
    };
    camera.zoom(2f64.powf(random.random_range(-3.0..7.0)), any_pixel(random, &camera));
    camera.pan(any_point(random, 20));
    (surface, area, camera)
}

pub(crate) fn any_point(random: &mut Random, reach: i64) -> Point {
    point(random.random_range(-reach..reach), random.random_range(-reach..reach))
}

pub(crate) fn painted(cells: &Cells, surface: Surface, camera: &Camera) -> Frame {
    let mut frame = Frame::default();
    frame.paint(&Universe::new(&tree_of(cells), Rule::LIFE, surface), camera, &PALETTE, None);
    frame
}

/// The plane's nodes are never split between pixels, so zoomed out a cell may be one pixel early.
pub(crate) fn check_within_a_pixel(frame: &Frame, camera: &Camera, cells: &Cells) {
    let pixels = (0..camera.height).flat_map(|y| (0..camera.width).map(move |x| point(x, y)));
    let lit: Cells = pixels
        .zip(frame.shown())
        .filter(|(_, colour)| **colour != PALETTE.dead)
        .map(|(pixel, _)| pixel)
        .collect();
    let mut allowed = Cells::new();
    for &cell in cells {
        let exact = square_of(camera, cell).corner();
        let places = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| exact - point(x, y));
        let is_in_view = frame.rect().grown(-1).contains(exact);
        assert!(!is_in_view || places.iter().any(|place| lit.contains(place)), "{camera:?}");
        allowed.extend(places);
    }
    assert!(lit.is_subset(&allowed), "{camera:?}");
}

#[test]
fn a_pixel_shows_its_cell_or_the_density_of_its_cells() {
    for_each_seed(200, |random| {
        let (surface, area, camera) = any_scene(random);
        let (grow, shrink) = (camera.grow, camera.shrink);
        let density = if random.random_bool(0.2) { 0.4 } else { 0.3 / (shrink * shrink) as f64 };
        let cells = soup(random, area, density);
        let block = |cell: Point| (cell.x.div_euclid(shrink), cell.y.div_euclid(shrink));
        let mut blocks = BTreeMap::new();
        cells.iter().for_each(|&cell| *blocks.entry(block(cell)).or_default() += 1);
        let shades = cells::density::shades_of_densities(cells.len() as u128);
        let frame = painted(&cells, surface, &camera);
        if surface == Surface::Plane && shrink > 1 {
            return check_within_a_pixel(&frame, &camera, &cells);
        }
        for (index, &colour) in frame.shown().iter().enumerate() {
            let (x, y) = ((index % frame.width) as f64, (index / frame.width) as f64);
            let cell = camera.cell_at(Pixel { x, y });
            let before = camera.cell_at(Pixel { x: x - 1.0, y: y - 1.0 });
            if !surface.rect().contains(cell) {
                assert!([PALETTE.outside, PALETTE.grid].contains(&colour));
            } else if grow >= 4 && (before.x != cell.x || before.y != cell.y) {
                assert_eq!(colour, PALETTE.grid);
            } else {
                let count = blocks.get(&block(cell)).copied().unwrap_or(0u64);
                let density = (15 * count).div_ceil((shrink * shrink) as u64);
                let expected = match shrink {
                    1 => PALETTE.cell(count > 0),
                    _ => blend(PALETTE.dead, PALETTE.alive, shades[density as usize].into()),
                };
                assert_eq!(colour, expected, "{x} {y} {camera:?}");
            }
        }
    });
}

#[test]
fn lone_cells_stay_visible_however_far_apart() {
    for exponent in 3..=52 {
        let far = 1 << exponent;
        let cells =
            Cells::from([point(-far, -far), point(1, 1), point(far, -far / 3), point(0, far)]);
        let mut camera = Camera::new(640, 400, 1.0);
        camera.fit_pattern(tree_of(&cells).view().bounds().unwrap());
        let frame = painted(&cells, Surface::Plane, &camera);
        for &cell in &cells {
            let middle = square_of(&camera, cell).centre();
            assert!(frame.rect().contains(middle), "2^{exponent}");
            assert_eq!(frame.pixels[(middle.y * 640 + middle.x) as usize], PALETTE.alive);
        }
    }
}

#[test]
fn soups_of_different_densities_look_different_and_none_is_black() {
    let size = square(1024);
    for surface in [Surface::Torus(size), Surface::Plane] {
        let soups = [10, 35, 70]
            .map(|percent| Universe::new(&scattered(size, percent, 1), Rule::LIFE, surface));
        for shrink in [2, 4, 8, 64] {
            let mut camera = Camera::new(1024 / shrink, 1024 / shrink, 1.0);
            camera.shrink = shrink;
            let [thin, middling, thick] = soups.each_ref().map(|soup| {
                let mut frame = Frame::default();
                frame.paint(soup, &camera, &PALETTE, None);
                mean_grey(frame.shown())
            });
            assert!(
                thin > middling + 25 && middling > thick + 25 && thick > 50,
                "{thin} {middling} {thick}"
            );
        }
    }
}

#[test]
fn a_lone_cell_beside_a_crowd_keeps_a_contrast_of_three_to_one() {
    let size = square(8192);
    let mut universe =
        Universe::new(&scattered(square(500), 50, 1), Rule::LIFE, Surface::Torus(size));
    universe.set(point(5000, 5000), true);
    let (mut camera, mut frame) = (Camera::new(400, 400, 1.0), Frame::default());
    camera.fit_board(size.rect());
    frame.paint(&universe, &camera, &PALETTE, None);
    let at = square_of(&camera, point(5000, 5000));
    assert!(1.05 / (luminance(frame.pixels[(at.y * 400 + at.x) as usize]) + 0.05) >= 3.0);
}

#[test]
fn the_cell_at_a_pixel_is_projected_onto_that_pixel() {
    for_each_seed(2000, |random| {
        let (_, _, camera) = any_scene(random);
        let pixel = any_pixel(random, &camera);
        let cell = camera.cell_at(pixel);
        assert!(square_of(&camera, cell).contains(whole(pixel)));
        assert!(camera.visible().contains(cell));
    });
}

#[test]
fn zooming_the_plane_keeps_the_cell_under_the_pointer() {
    for_each_seed(300, |random| {
        let mut camera = Camera::new(800, 600, 1.0);
        camera.fit_pattern(rect(0, 0, 30, 30).moved(any_point(random, 1 << 50)));
        for _ in 0..30 {
            let (before, about) = (camera.clone(), any_pixel(random, &camera));
            camera.zoom(2f64.powf(random.random_range(-4.0..3.0)), about);
            let (coarse, fine) =
                if camera.shrink > before.shrink { (&camera, &before) } else { (&before, &camera) };
            let under = square_of(coarse, fine.cell_at(about));
            assert!(under.contains(whole(about)), "{before:?} {camera:?}");
        }
    });
}

#[test]
fn a_stroke_has_no_gaps_and_stays_on_its_line() {
    for_each_seed(1000, |random| {
        let (_, _, camera) = any_scene(random);
        let (from, to) = (any_pixel(random, &camera), any_pixel(random, &camera));
        let cells = camera.cells_between(from, to);
        assert_eq!([cells[0], cells[cells.len() - 1]], [from, to].map(|end| camera.cell_at(end)));
        assert!(cells.windows(2).all(|pair| pair[0].neighbours().contains(&pair[1])));
        let (across, down) = (to.x - from.x, to.y - from.y);
        for cell in cells {
            let middle = square_of(&camera, cell).centre();
            let area = (middle.x as f64 - from.x) * down - (middle.y as f64 - from.y) * across;
            assert!(area.abs() <= (camera.grow + 2) as f64 * across.hypot(down));
        }
    });
}

#[test]
fn the_trail_tells_young_from_old_and_visited_from_untouched() {
    let mut universe = Universe::new(&tree_of(&picture("... OOO ...")), Rule::LIFE, Surface::Plane);
    let mut trail = Trail::new(&universe, Point::default());
    for _ in 0..31 {
        universe.step(&mut pausable::TimeBudget::unlimited()).unwrap();
        trail.record(&universe);
    }
    let [old, young, visited, untouched] = [point(1, 1), point(1, 0), point(0, 1), point(0, 0)]
        .map(|cell| trail.colour(cell, universe.get(cell), &PALETTE));
    assert_eq!((old, untouched), (PALETTE.alive, PALETTE.dead));
    assert_eq!(BTreeSet::from([old, young, visited, untouched]).len(), 4);
}
