//! Checks circuits against their rules' tables. The engines' tests check the loops around them.

use super::circuit::Circuit;
use kernel::{Bits128, Row, signals};
use oracle::{for_each_seed, random_transition, totalistic};
use rules::geometry::point;
use rules::{BinaryRule, Neighbourhood, Rule};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn is_alive_next(circuit: &Circuit, around: Neighbourhood) -> bool {
    let cell = |x, y| if around.has(point(x, y)) { Bits128::ALL } else { Bits128::NONE };
    let mut values = signals([-1, 0, 1].map(|y| Row::new([-1, 0, 1].map(|x| cell(x, y))))).to_vec();
    for &(operation, [one, other]) in &circuit.gates {
        values.push(operation.apply(values[one], values[other]));
    }
    values[circuit.output].any()
}

fn assert_circuit_equals_table(rule: BinaryRule) {
    let circuit = Circuit::new(rule.table());
    for around in Neighbourhood::all() {
        assert_eq!(is_alive_next(&circuit, around), rule.is_alive_next(around), "{rule}");
    }
}

#[test]
fn a_circuit_gives_its_rule_in_every_neighbourhood() {
    for_each_seed(150, |random| {
        assert_circuit_equals_table(random_transition(random).substitute().unwrap())
    });
    // These rules need no gate, or have no live case at all.
    for (birth, survival) in [(0, 0), (0, 0x1ff), (0x1fe, 0x1ff), (0xaa, 0x155)] {
        assert_circuit_equals_table(*totalistic(birth, survival).as_binary().unwrap());
    }
}

#[test]
fn a_rule_that_counts_fewer_neighbours_does_without_the_total_of_nine() {
    for (rule, uses_total) in [("B2/S34H", false), ("B13/S012V", false), ("HighLife", true)] {
        let circuit = Circuit::new(Rule::parse(rule).unwrap().as_binary().unwrap().table());
        assert_eq!(circuit.cost() > circuit.gates.len(), uses_total, "{rule}");
    }
}

#[cfg(target_arch = "wasm32")]
mod in_the_browser {
    use super::super::jit::{STEP_EVEN_CHUNKS, STEP_ODD_CHUNKS, STEP_SQUARE, patch};
    use super::super::jit::{STEP_EVEN_LAYERS, STEP_ODD_LAYERS};
    use super::*;
    use crate::stepper::CompiledRule;
    use js_sys::WebAssembly::Table;
    use oracle::random_rule_text;
    use wasm_bindgen::JsCast;

    /// Before version 115, Chrome refuses to compile more than 4 KB on the main thread.
    #[super::test]
    fn the_loops_of_the_most_irregular_rules_are_small_enough_to_compile_at_once() {
        for_each_seed(40, |random| {
            let rule = Rule::parse(&random_rule_text(random, 5)).unwrap().transition_at(0);
            let circuit = Circuit::new(rule.substitute().unwrap().table());
            let layers = [STEP_EVEN_LAYERS, STEP_ODD_LAYERS];
            for stencil in
                [STEP_EVEN_CHUNKS, STEP_ODD_CHUNKS, STEP_SQUARE].into_iter().chain(layers)
            {
                let bytes = patch(&stencil, &circuit).len();
                assert!(bytes <= 4096, "{bytes}");
            }
        });
    }

    #[super::test]
    fn the_loops_of_forgotten_rules_make_room_for_new_ones() {
        let table: Table = wasm_bindgen::function_table().unchecked_into();
        let before = table.length();
        for survival in 0..100 {
            let rule = CompiledRule::new(&totalistic(0b1000, survival).into());
            rule.stepper(0).step_square(&mut [Bits128::NONE; 9], 1);
        }
        assert!(table.length() - before < 20);
    }
}
