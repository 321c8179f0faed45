//! Tests that read a pattern with the `patterns` crate and then run it.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../../../patterns/tests/files/bgolly.rs"]
mod bgolly;
#[cfg(not(target_arch = "wasm32"))]
mod fingerprint;
#[cfg(not(target_arch = "wasm32"))]
mod golly;
#[cfg(not(target_arch = "wasm32"))]
mod golly_collection;
#[cfg(not(target_arch = "wasm32"))]
mod golly_runner;
#[cfg(not(target_arch = "wasm32"))]
mod library;
mod vectors;
#[cfg(not(target_arch = "wasm32"))]
mod zip;

use engine::Universe;
use patterns::Pattern;
use pausable::TimeBudget;
use rules::Rule;
use rules::geometry::{Surface, rect};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn create_universe(pattern: &Pattern) -> Universe {
    let transition = pattern.transition().unwrap_or(Rule::LIFE.into());
    Universe::build_blocking(&pattern.cells, transition, pattern.surface.unwrap_or(Surface::Plane))
}

fn run_steps(universe: &mut Universe, generations: u64) {
    for _ in 0..generations {
        while universe.step(&mut TimeBudget::unlimited()).unwrap().is_none() {}
    }
}

#[test]
fn small_pattern_in_huge_macrocell_root_runs() {
    let padding: String = (5..61).map(|level| format!("{level} {} 0 0 0\n", level - 3)).collect();
    let pattern =
        patterns::parse_blocking(&format!("[M2]\n***$\n4 1 0 0 0\n{padding}61 0 0 0 58")).unwrap();
    assert_eq!(pattern.cells.as_quadtree().bounds(), Some(rect(0, 1, 3, 1)));
    let mut universe = create_universe(&pattern);
    run_steps(&mut universe, 1);
    assert_eq!(universe.bounds(), Some(rect(1, 0, 1, 3)));
}
