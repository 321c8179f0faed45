//! The sample files in `tests/cases`, against `expected.json`.

use super::*;
use serde_json::Value;
use std::path::Path;

fn cases(refused: bool) -> Vec<(String, Vec<u8>, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases");
    let expected: serde_json::Map<String, Value> =
        serde_json::from_slice(&bgolly::read_unpacked(&folder.join("expected.json"))).unwrap();
    let wanted = expected.into_iter().filter(|(_, case)| (case["refuse"] == true) == refused);
    // Only a browser decodes UTF-16, so files.spec.mjs reads that sample.
    let wanted = wanted.filter(|(name, _)| name != "rle-utf16le.txt");
    wanted
        .map(|(name, case)| (name.clone(), bgolly::read_unpacked(&folder.join(name)), case))
        .collect()
}

fn pair(value: &Value) -> Point {
    point(value[0].as_i64().unwrap(), value[1].as_i64().unwrap())
}

#[test]
fn every_sample_gives_its_cells_rule_board_and_position() {
    let cases = cases(false);
    assert_eq!(cases.len(), 60);
    for (name, bytes, case) in cases {
        let pattern = open(bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        let cells: Cells = case["cells"].as_array().unwrap().iter().map(pair).collect();
        assert_eq!(shape(&pattern), cells, "{name}");
        assert_eq!(case["rule"], pattern.rule.unwrap_or(Rule::LIFE).to_string(), "{name}");
        assert_eq!(case["generation"].as_u64().unwrap_or(0), pattern.generation, "{name}");
        let written = write(&pattern, Format::Rle).unwrap();
        let header = written.lines().find(|line| line.starts_with("x = ")).unwrap();
        let grid = header.split_once(':').map(|(_, grid)| grid);
        assert_eq!(case["grid"].as_str(), grid, "{name}");
        if case["origin"].is_array() {
            let corner = pattern.cells.view().bounds().unwrap().corner();
            assert_eq!(corner - file_origin(pattern.surface), pair(&case["origin"]), "{name}");
        }
    }
}

#[test]
fn every_bad_sample_is_refused_with_its_cause() {
    let cases = cases(true);
    assert_eq!(cases.len(), 12);
    for (name, bytes, case) in cases {
        let error = open(bytes).expect_err(&name).to_lowercase();
        let mentions = case["mentions"].as_array().unwrap();
        let named = mentions.iter().any(|word| error.contains(word.as_str().unwrap()));
        assert!(named, "{name}: {error}");
    }
}
