//! Checks the start patterns of `states.json` against the counts that Golly 5.1 computes for them.

use super::{create_universe, run_steps};
use serde::Deserialize;
use std::collections::BTreeMap;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[derive(Deserialize)]
struct Vector {
    rule: String,
    rle: String,
    generations: u64,
    /// The number of cells in each state that occurs after those generations.
    counts: BTreeMap<u8, u64>,
}

#[test]
fn every_vector_has_gollys_count_in_each_state() {
    let vectors: Vec<Vector> = serde_json::from_str(include_str!("states.json")).unwrap();
    assert_eq!(vectors.len(), 14);
    for Vector { rule, rle, generations, counts } in vectors {
        let mut universe = create_universe(&patterns::parse_blocking(&rle).unwrap());
        run_steps(&mut universe, generations);
        let found = (1..=u8::MAX).zip(universe.state_counts()).filter(|&(_, count)| count > 0);
        assert_eq!(BTreeMap::from_iter(found), counts, "{rule}");
    }
}
