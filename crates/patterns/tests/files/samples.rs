//! The sample files in `tests/cases` are read as its `expected.json` says.

use super::*;
use serde_json::Value;
use std::path::Path;

/// Returns the name, bytes and expectations of the valid or of the invalid samples.
fn load_cases(is_invalid: bool) -> Vec<(String, Vec<u8>, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases");
    let expected: serde_json::Map<String, Value> =
        serde_json::from_slice(&bgolly::read_unpacked(&folder.join("expected.json"))).unwrap();
    let wanted = expected.into_iter().filter(|(_, case)| (case["refuse"] == true) == is_invalid);
    wanted
        .map(|(name, case)| (name.clone(), bgolly::read_unpacked(&folder.join(name)), case))
        .collect()
}

fn to_point(value: &Value) -> Point {
    point(value[0].as_i64().unwrap(), value[1].as_i64().unwrap())
}

#[test]
fn valid_samples_give_cells_rule_surface_and_position() {
    let cases = load_cases(false);
    assert_eq!(cases.len(), 72);
    for (name, bytes, case) in cases {
        let pattern = open(bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        let cells: Cells = case["cells"].as_array().unwrap().iter().map(to_point).collect();
        let rule = pattern.rule.clone().unwrap_or(Rule::LIFE);
        let live = block_on(pattern.cells.map_states(&|state| rule.is_live(state).into()));
        assert_eq!(shape(&Pattern { cells: live, ..Pattern::default() }), cells, "{name}");
        // These are the states of all cells that are not in state 0, in reading order.
        let states = Vec::from_iter(states_of(&pattern).iter().map(|cell| cell.state));
        let expected = case.get("states").cloned().unwrap_or(vec![1; cells.len()].into());
        assert_eq!(Value::from(states), expected, "{name}");
        assert_eq!(case["rule"], rule.to_string(), "{name}");
        assert_eq!(case["generation"].as_u64().unwrap_or(0), pattern.generation, "{name}");
        let written = serialize_blocking(&pattern, Format::Rle).unwrap();
        let header = written.lines().find(|line| line.starts_with("x = ")).unwrap();
        let grid = header.split_once(':').map(|(_, grid)| grid);
        assert_eq!(case["grid"].as_str(), grid, "{name}");
        if case["origin"].is_array() {
            let corner = pattern.cells.as_quadtree().bounds().unwrap().corner();
            assert_eq!(corner - file_origin(pattern.surface), to_point(&case["origin"]), "{name}");
        }
    }
}

#[test]
fn invalid_samples_give_error_with_cause() {
    let cases = load_cases(true);
    assert_eq!(cases.len(), 10);
    for (name, bytes, case) in cases {
        let error = open(bytes).expect_err(&name).to_lowercase();
        let mentions = case["mentions"].as_array().unwrap();
        let is_mentioned = mentions.iter().any(|word| error.contains(word.as_str().unwrap()));
        assert!(is_mentioned, "{name}: {error}");
    }
}
