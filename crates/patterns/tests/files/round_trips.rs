//! What is written is read again as it was, and no bytes make a reader panic.

use super::*;
use patterns::round_trip::{check_bytes, check_pattern};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn every_format_round_trips() {
    for_each_seed(300, |random| check_pattern(&any_pattern(random, LIMIT - 90)));
    check_pattern(&Pattern::default());
}

#[test]
fn corners_of_plane_round_trip() {
    let cells = Cells::from([point(-LIMIT, -LIMIT), point(LIMIT, 3), point(LIMIT, LIMIT)]);
    check_pattern(&Pattern { cells: tree_of(&cells), ..Pattern::default() });
}

#[test]
fn long_runs_round_trip() {
    for_each_seed(40, |random| {
        let mut cells = soup(random, rect(-9, 0, 600, 40), 0.001);
        for _ in 0..4 {
            let [x, y, width, height] = [300, 40, 700, 9].map(|max| random.random_range(1..max));
            cells.extend(soup(random, rect(x, y, width, height), 1.0));
        }
        check_pattern(&Pattern { cells: tree_of(&cells), ..Pattern::default() });
    });
}

#[test]
fn line_break_in_name_becomes_space() {
    let name = "a\nx = 1, y = 1\ro!\u{2028}b".into();
    let pattern = Pattern { cells: tree_of(&picture("OO")), name, ..Pattern::default() };
    for format in FORMATS {
        let again = open(serialize_blocking(&pattern, format).unwrap()).unwrap();
        assert_eq!((shape(&again), &*again.name), (picture("OO"), "a x = 1, y = 1 o! b"));
    }
}

#[test]
fn control_characters_in_comments_survive_writing() {
    check_pattern(&open(b"2o!\nodd \x15 byte").unwrap());
}

#[test]
fn glider_is_written_as_expected() {
    let cells = tree_of(&picture(".O. ..O OOO"));
    let glider =
        Pattern { cells, rule: Some(Rule::LIFE), name: "Glider".into(), ..Pattern::default() };
    let expected = [
        "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
        "!Name: Glider\n.O.\n..O\nOOO\n",
        "#Life 1.06\n#N Glider\n1 0\n2 1\n0 2\n1 2\n2 2\n",
        "[M2] (game-of-life, ends with #end)\n#R B3/S23\n#N Glider\n\
        $$$$$$$.*$\n..*$***$\n4 0 1 0 2\n#end\n",
    ];
    assert_eq!(FORMATS.map(|format| serialize_blocking(&glider, format).unwrap()), expected);
}

#[test]
fn arbitrary_and_mutated_bytes_never_panic() {
    let pieces: Vec<&str> =
        "x=|y=|rule=|:T|#P |#R |#CXRLE Pos=|#Life 1.05|[M2]|xs4_|<br>|<p>|</p>|&#60;|[[|]|{|\"|3 3|#FRAMES 1 0 2^0|#FRAME 0 |#end|&#|sep=|\n|\r|\
        \t| |,|;|-|$|!|#|o|b|.|*|O|0|1|4|…|■|\u{feff}|4503599627370496|99999999999999999999"
            .split('|')
            .collect();
    for_each_seed(3000, |random| {
        let cells = tree_of(&soup(random, rect(-4, -4, 9, 9), 0.2));
        let sample = serialize_blocking(
            &Pattern { cells, ..Pattern::default() },
            FORMATS[random.random_range(0..4)],
        );
        let others = ["g = [[0, 1, 0],\n[1, 1, 1]]", "3 2\n.O.\n…O", "!Name: a <p> !b .O. OOO"];
        let other = others.get(random.random_range(0..7));
        let mut bytes = other.map_or(sample.unwrap(), |&text| text.into()).into_bytes();
        bytes.truncate(random.random_range(0..3) * random.random_range(0..bytes.len() + 1));
        for _ in 0..random.random_range(0..12) {
            let start = random.random_range(0..=bytes.len());
            let end = bytes.len().min(start + random.random_range(0..3));
            let noise = [random.random::<u8>()];
            let piece = pieces.get(random.random_range(0..pieces.len() + 5));
            bytes.splice(start..end, piece.map_or(&noise[..], |piece| piece.as_bytes()).to_vec());
        }
        check_bytes(&bytes);
    });
}

#[test]
fn apgcode_survives_reading_and_rotation() {
    let orientations = Symmetry::group(Symmetry::OF_SQUARES);
    for_each_seed(100, |random| {
        let cells = Vec::from_iter(soup(random, rect(-7, 3, 120, 23), 0.006));
        let code = apgcode::encode_shortest(&cells, &orientations);
        let again = cells_of(&open(format!("xs{}_{code}", cells.len())).unwrap().cells);
        let rotated = Vec::from_iter(again.iter().map(|cell| point(-cell.y, cell.x)));
        assert_eq!(apgcode::encode_shortest(&rotated, &orientations), code);
    });
}
