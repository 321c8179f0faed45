//! Checks what tiles cost and where they stop. `many_states_tests.rs` checks their cells.

use super::*;
use crate::testing::*;
use oracle::*;
use pausable::block_on;
use rules::Rule;
use rules::geometry::{LIMIT, point};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const LIFE: &str = "R1,C0,M0,S2..3,B3..3,NM";

fn tiles_of(cells: &Cells, rule: &str) -> Box<dyn Engine> {
    let transition = Rule::parse(rule).unwrap().into();
    block_on(Tiles::build(&tree_of(cells), &transition, Surface::Plane, usize::MAX)).unwrap()
}

#[test]
fn a_glider_leaves_no_tiles_behind() {
    for (x, y) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
        let glider = picture(GLIDER).iter().map(|cell| point(cell.x * x, cell.y * y)).collect();
        let mut tiles = tiles_of(&glider, LIFE);
        let one_tile = tiles.bytes();
        for _ in 0..2000 {
            step_once(&mut *tiles);
            assert!(tiles.bytes() <= 4 * one_tile);
        }
        assert_eq!(live_cells(&*tiles), moved(&glider, point(500 * x, 500 * y)));
    }
}

#[test]
fn a_still_life_costs_no_more_than_empty_space() {
    let mut tiles = tiles_of(&picture("OO OO"), LIFE);
    step_once(&mut *tiles);
    assert_eq!(tiles.step_work(), tiles_of(&Cells::new(), LIFE).step_work());
    step_once(&mut *tiles);
    assert_eq!(live_cells(&*tiles), picture("OO OO"));
}

#[test]
fn tiles_stop_intact_at_their_limit_and_before_the_end_of_the_plane() {
    let past_the_end = StepError::CoordinateLimit { limit: LIMIT };
    for (x, max_tiles, error) in [(0, 1, StepError::OutOfMemory), (LIMIT - 99, 9, past_the_end)] {
        let mut expected = moved(&picture(GLIDER), point(x, 0));
        let mut tiles = tiles_of(&expected, LIFE);
        tiles.set_memory_cap(max_tiles * tiles.bytes());
        let found = (0..800).find_map(|_| {
            let error = tiles.advance(1, &mut TimeBudget::unlimited()).err();
            if error.is_none() {
                expected = naive_step(&expected, Rule::LIFE, Surface::Plane);
            }
            error
        });
        assert_eq!((found, live_cells(&*tiles)), (Some(error), expected));
    }
}
