//! Tests that span the readers and the writers.

mod arrays;
#[cfg(not(target_arch = "wasm32"))]
mod bgolly;
mod comments;
mod errors;
mod formats;
#[cfg(not(target_arch = "wasm32"))]
mod golly;
mod host_rewrites;
mod limits;
mod pasted_text;
mod pauses;
mod round_trips;
#[cfg(not(target_arch = "wasm32"))]
mod samples;
mod tree;

use oracle::{
    Cells, Random, any_board, any_transition, cells_of, english, for_each_seed, moved, picture,
    soup, tree_of,
};
use patterns::*;
use rand::RngExt;
use rules::geometry::*;
use rules::*;

/// The cells with their bounds' top-left moved to 0,0.
fn shape(pattern: &Pattern) -> Cells {
    let corner = pattern.cells.view().bounds().unwrap_or_default().corner();
    moved(&cells_of(&pattern.cells), point(0, 0) - corner)
}

/// Reads a file in UTF-8, with any refusal in English.
fn open(bytes: impl AsRef<[u8]>) -> Result<Pattern, String> {
    read(&String::from_utf8_lossy(bytes.as_ref())).map_err(|error| english(&error))
}

const FORMATS: [Format; 4] = [Format::Rle, Format::Plaintext, Format::Life106, Format::Macrocell];

/// Comments that look like cells, headers, tags or markup.
const AWKWARD_COMMENTS: [&str; 15] = [
    "a<b and b>c; <p> is 4 &#10; [i]",
    "ends with </p>",
    "👩\u{200d}🔬 \u{200f}می\u{200c}رود",
    "x = 1, y = 1, rule = B2/S o!",
    "XRLE Pos=5,5 Gen=9",
    "Rule: B2/S",
    "Pos=1,2",
    "#R 23/36",
    "#Life 1.06",
    "[M2]",
    "a<br>3o! [/code] &amp; &#60; ```",
    "> Größe 3×3 🙂",
    "O.O\n\n  OOO",
    "xq4_153",
    "0 0",
];

/// Any rule, board, place and generation, and sometimes no cells at all.
fn any_pattern(random: &mut Random, reach: i64) -> Pattern {
    let size = Size::new(random.random_range(3..90), random.random_range(3..90)).unwrap();
    let surface = if random.random_ratio(1, 3) { Surface::Plane } else { any_board(random, size) };
    let mut area = surface.size().unwrap_or(size).rect();
    if surface == Surface::Plane {
        let reach = reach >> random.random_range(0..reach.ilog2());
        area = area
            .moved(point(random.random_range(-reach..reach), random.random_range(-reach..reach)));
    }
    let density = [0.0, 0.002, 0.05, 0.5, 0.99][random.random_range(0..5)];
    let mut comment = || AWKWARD_COMMENTS[random.random_range(0..AWKWARD_COMMENTS.len())];
    Pattern {
        name: comment().replace('\n', " "),
        comments: [comment(), comment()].join("\n"),
        cells: tree_of(&soup(random, area, density)),
        rule: Some(*any_transition(random).rule()),
        surface: Some(surface),
        frame: random.random_bool(0.3).then_some(area),
        generation: random.random_range(0..2) * random.random_range(0..=1u64 << 52),
    }
}
