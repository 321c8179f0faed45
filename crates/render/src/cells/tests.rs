//! Tests the painted cells, at any zoom and anywhere on the plane.

use super::density::density_shades;
use crate::palette::blend;
use crate::test_helpers::*;
use std::collections::{BTreeMap, BTreeSet};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// A quadtree node is never split between pixels, so a cell may show one pixel further up or left.
fn assert_cells_within_one_pixel(frame: &Frame, camera: &Camera, cells: &Cells) {
    let lit = all_pixels(frame).filter(|&(_, colour)| colour != PALETTE.dead);
    let lit: Cells = lit.map(|(pixel, _)| pixel).collect();
    let mut allowed = Vec::new();
    for &cell in cells {
        let exact = camera.project_cell(cell).corner();
        let pixels = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| exact - point(x, y));
        let is_in_view = frame.rect().expand(-1).contains(exact);
        assert!(!is_in_view || pixels.iter().any(|pixel| lit.contains(pixel)), "{camera:?}");
        allowed.extend(pixels);
    }
    assert!(lit.is_subset(&Cells::from_iter(allowed)), "{camera:?}");
}

#[test]
fn pixel_shows_its_cell_or_density_of_its_cells() {
    for_each_seed(200, |random| {
        let (surface, area, camera) = random_scene(random);
        let side = camera.cells_per_pixel;
        let density = if random.random_bool(0.2) { 0.4 } else { 0.3 / (side * side) as f64 };
        let cells = soup(random, area, density);
        let frame = paint(&life(&tree_of(&cells), surface), &camera);
        if surface == Surface::Plane && side > 1 {
            return assert_cells_within_one_pixel(&frame, &camera, &cells);
        }
        let block = |cell: Point| (cell.x.div_euclid(side), cell.y.div_euclid(side));
        let mut counts = BTreeMap::new();
        cells.iter().for_each(|&cell| *counts.entry(block(cell)).or_default() += 1);
        let shades = density_shades(cells.len() as u128);
        for (pixel, colour) in all_pixels(&frame) {
            let cell = camera.cell_at(to_pixel(pixel));
            let previous = camera.cell_at(to_pixel(pixel - point(1, 1)));
            if !surface.rect().contains(cell) {
                assert!([PALETTE.outside, PALETTE.grid].contains(&colour));
            } else if camera.pixels_per_cell >= 4 && previous != cell {
                assert_eq!(colour, PALETTE.grid);
            } else {
                let count = counts.get(&block(cell)).copied().unwrap_or(0u64);
                let density = (15 * count).div_ceil((side * side) as u64);
                let expected = match side {
                    1 => PALETTE.cell(count > 0),
                    _ => blend(PALETTE.dead, PALETTE.alive, shades[density as usize].into()),
                };
                assert_eq!(colour, expected, "{pixel:?} {camera:?}");
            }
        }
    });
}

#[test]
fn pixel_shows_hexagon_that_click_on_it_hits() {
    for_each_seed(150, |random| {
        let (surface, area, mut camera) = random_scene(random);
        camera.is_hexagonal = true;
        if surface.is_bounded() {
            camera.fit_board(area);
            assert!(!camera.can_pan(), "{camera:?}");
        } else {
            camera.fit_pattern(area);
        }
        camera.zoom(2f64.powf(random.random_range(0.0..8.0)), random_pixel(random, &camera));
        let cells = soup(random, area.intersection(camera.visible_area()).unwrap_or_default(), 0.4);
        let frame = paint(&life(&tree_of(&cells), surface), &camera);
        if camera.cells_per_pixel > 1 {
            return;
        }
        for (pixel, colour) in all_pixels(&frame) {
            let cell_at = |x, y| camera.cell_at(to_pixel(pixel + point(x, y)));
            let (cell, left, above) = (cell_at(0, 0), cell_at(-1, 0), cell_at(0, -1));
            let is_grid = camera.grid_width() > 0 && (left != cell || above != cell);
            if surface.rect().contains(cell) {
                let own = PALETTE.cell(cells.contains(&cell));
                assert_eq!(
                    colour,
                    if is_grid { PALETTE.grid } else { own },
                    "{pixel:?} {camera:?}"
                );
                assert!(camera.project_cell(cell).contains(pixel));
            } else {
                assert!(colour == PALETTE.outside || (is_grid && colour == PALETTE.grid));
            }
        }
    });
}

#[test]
fn lone_cells_stay_visible_however_far_apart() {
    for exponent in 3..=52 {
        let far = 1 << exponent;
        let cells = [point(-far, -far), point(1, 1), point(far, -far / 3), point(0, far)];
        let tree = tree_of(&cells.into());
        let mut camera = Camera::new(640, 400, 1.0);
        camera.fit_pattern(tree.as_quadtree().bounds().unwrap());
        let frame = paint(&life(&tree, Surface::Plane), &camera);
        for cell in cells {
            let centre = camera.project_cell(cell).centre();
            assert!(frame.rect().contains(centre), "2^{exponent}");
            assert_eq!(colour_at(&frame, centre), PALETTE.alive);
        }
    }
}

#[test]
fn soups_of_different_densities_look_different_and_none_is_black() {
    let trees = [10, 35, 70].map(|percent| random_tree(square(1024), percent, 1));
    for surface in [Surface::Torus(square(1024)), Surface::Plane] {
        let soups = trees.each_ref().map(|tree| life(tree, surface));
        for side in [2, 4, 8, 64] {
            let mut camera = Camera::new(1024 / side, 1024 / side, 1.0);
            camera.cells_per_pixel = side;
            let greys = soups.each_ref().map(|soup| mean_grey(paint(soup, &camera).pixels()));
            let [sparse, medium, dense] = greys;
            assert!(sparse > medium + 25 && medium > dense + 25 && dense > 50, "{greys:?}");
        }
    }
}

#[test]
fn lone_cell_beside_large_population_keeps_contrast_of_three_to_one() {
    let (size, cell) = (square(8192), point(5000, 5000));
    let mut universe = life(&random_tree(square(500), 50, 1), Surface::Torus(size));
    universe.set(cell, 1);
    let camera = fitted_camera(400, 400, size);
    let colour = colour_at(&paint(&universe, &camera), camera.project_cell(cell).corner());
    assert!(1.05 / (oracle::luminance(colour) + 0.05) >= 3.0);
}

#[test]
fn trail_tells_young_from_old_and_visited_from_untouched() {
    let mut universe = life(&tree_of(&picture("... OOO ...")), Surface::Plane);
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

#[test]
fn pixel_shows_colour_of_its_cells_state_or_of_one_in_its_square() {
    for_each_seed(120, |random| {
        let (surface, area, mut camera) = random_scene(random);
        let rule = Family::ALL[random.random_range(0..Family::ALL.len())].random_rule(random);
        let (side, palette) = (camera.cells_per_pixel, PALETTE.for_rule(&rule.parse()));
        // Those rules have densities, and on the plane a far view may be one pixel off.
        if rule.parse().as_binary().is_some() || surface == Surface::Plane && side >= 16 {
            return;
        }
        camera.is_hexagonal = side == 1 && random.random_bool(0.2);
        let cells = rule.soup(random, area, 0.4 / side as f64);
        let universe = Universe::build_blocking(&tree_of_states(&cells), rule.parse(), surface);
        let mut frame = Frame::default();
        frame.paint(&universe, &camera, &palette, None);

        let block = |cell: Point| point(cell.x.div_euclid(side), cell.y.div_euclid(side));
        let mut lowest = States::new();
        for (&cell, &state) in &cells {
            lowest.entry(block(cell)).and_modify(|it| *it = state.min(*it)).or_insert(state);
        }
        for (pixel, colour) in all_pixels(&frame) {
            let cell = camera.cell_at(to_pixel(pixel));
            let may_be_grid = camera.pixels_per_cell >= 4 && colour == palette.grid;
            if surface.rect().contains(cell) && !may_be_grid {
                let state = lowest.get(&block(cell)).copied().unwrap_or(0);
                assert_eq!(colour, palette.states[usize::from(state)], "{pixel:?} {camera:?}");
            }
        }
    });
}

#[test]
fn frame_that_has_shown_states_paints_life_like_a_new_one() {
    let (surface, camera) = (Surface::Torus(square(10)), fitted_camera(101, 101, square(10)));
    let cells = tree_of_states(&state_picture("AA AA"));
    let (mut used, mut new) = (Frame::default(), Frame::default());
    let brain = Universe::build_blocking(&cells, Rule::parse("/2/3").unwrap(), surface);
    used.paint(&brain, &camera, &PALETTE, None);
    for frame in [&mut used, &mut new] {
        frame.paint(
            &Universe::build_blocking(&cells, Rule::LIFE, surface),
            &camera,
            &PALETTE,
            None,
        );
    }
    assert!(all_pixels(&used).eq(all_pixels(&new)));
}

#[test]
fn trail_leaves_markings_their_colours() {
    let (cells, rule) = (state_picture("AA.BDF AA"), Rule::parse("LifeHistory").unwrap());
    let (palette, camera) = (PALETTE.for_rule(&rule), fitted_camera(101, 101, square(10)));
    let universe =
        Universe::build_blocking(&tree_of_states(&cells), rule, Surface::Torus(square(10)));
    let mut frame = Frame::default();
    frame.paint(&universe, &camera, &palette, Some(&Trail::new(&universe, Point::default())));
    for (cell, state) in cells.into_iter().filter(|&(_, state)| state > 1) {
        let colour = colour_at(&frame, camera.project_cell(cell).centre());
        assert_eq!(colour, palette.states[usize::from(state)]);
    }
}
