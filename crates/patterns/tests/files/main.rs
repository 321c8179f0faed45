//! Tests of reading and writing pattern files, and the helpers that they share.
//! Tests that also run a pattern are in `crates/engine/tests/pattern_files/`.

mod archives;
mod arrays;
#[cfg(not(target_arch = "wasm32"))]
mod bgolly;
mod comments;
mod encodings;
mod errors;
mod formats;
#[cfg(not(target_arch = "wasm32"))]
mod golly;
#[cfg(not(target_arch = "wasm32"))]
mod golly_states;
mod host_rewrites;
mod limits;
mod mcell;
mod pasted_text;
mod pauses;
mod round_trips;
mod rule_files;
#[cfg(not(target_arch = "wasm32"))]
mod samples;
mod states;
mod tree;

use oracle::{
    Cells, Random, cells_of, english, for_each_seed, moved, picture, random_bounded_surface,
    random_transition, soup, tree_of,
};
use patterns::*;
use pausable::{Pausable, TimeBudget, block_on};
use rand::RngExt;
use rules::geometry::*;
use rules::*;

/// Returns the cells, moved so that their bounds start at 0,0.
fn shape(pattern: &Pattern) -> Cells {
    let corner = pattern.cells.as_quadtree().bounds().unwrap_or_default().corner();
    moved(&cells_of(&pattern.cells), point(0, 0) - corner)
}

/// Returns each cell that is not in state 0, in reading order.
fn states_of(pattern: &Pattern) -> Vec<Cell> {
    pattern.cells.list_cells(Rect::EVERYWHERE, usize::MAX).unwrap()
}

/// Parses rows such as `.12 3`, in which a digit is a state. The top left is 0,0.
fn state_picture(rows: &str) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(rows.split(' ')) {
        let digits = (0..).zip(row.bytes()).filter(|&(_, digit)| digit != b'.');
        cells.extend(digits.map(|(x, digit)| Cell { at: point(x, y), state: digit - b'0' }));
    }
    cells
}

/// Under this rule, each cell takes the state of the one to its left.
const DRIFT: &str = "@RULE Drift\n\nAll moves to the right.\n\n@TABLE\nn_states:4\n\
    neighborhood:oneDimensional\nsymmetries:none\nvar a={0,1,2,3}\nvar b={a}\nvar c={a}\n\
    a, b, c, b # from the left\n\n@NAMES\n1 first one\n";

/// Reads a file. An error is given as the English message that users see.
fn open(bytes: impl AsRef<[u8]>) -> Result<Pattern, String> {
    block_on(parse_bytes(bytes.as_ref().into())).map_err(|error| english(&error))
}

#[track_caller]
fn assert_shape(text: &str, expected: &Cells) {
    assert_eq!(open(text).map(|pattern| shape(&pattern)).as_ref(), Ok(expected), "\n{text}");
}

#[track_caller]
fn assert_error(bytes: impl AsRef<[u8]>, expected: &str) {
    let text = String::from_utf8_lossy(bytes.as_ref());
    let error = open(&bytes).map(|pattern| shape(&pattern)).expect_err(&text);
    assert!(error.contains(expected), "{text}\n{error}");
}

/// Pauses the work as often as it allows, and checks that it never does `max_work` in one go.
/// Returns its result, and its progress at each pause.
fn run_with_pauses<T>(work: impl Future<Output = T> + 'static, max_work: u64) -> (T, Vec<u32>) {
    let (mut work, mut progress) = (Pausable::new(work), Vec::new());
    loop {
        let mut budget = TimeBudget::until(&|| true);
        let result = work.advance(&mut budget);
        assert!(budget.spent() < max_work, "{}", budget.spent());
        match result {
            Some(result) => return (result, progress),
            None => progress.push(work.percent()),
        }
    }
}

/// Draws the cells as rows of text.
fn draw(cells: &Cells, [dead, alive]: [&str; 2], separator: &str) -> String {
    let bounds = tree_of(cells).as_quadtree().bounds().unwrap();
    let row = |y| {
        let symbol = |x| if cells.contains(&point(x, y)) { alive } else { dead };
        (0..bounds.right()).map(symbol).collect::<Vec<_>>().join(separator) + "\n"
    };
    (0..bounds.bottom()).map(row).collect()
}

/// Returns a macrocell file with a square of side 2^level full of live cells.
fn filled_macrocell(level: u32) -> String {
    let node = |level: u32| format!("{level}{}\n", format!(" {}", level - 3).repeat(4));
    format!("[M2]\n{}\n{}", "********$".repeat(8), (4..=level).map(node).collect::<String>())
}

/// Returns a small soup with cells at 0,0 and 2,1 and a gap at 1,0, so that no format is ambiguous.
fn any_shape(random: &mut Random) -> Cells {
    let area = rect(0, 0, random.random_range(3..40), random.random_range(2..12));
    let mut cells = soup(random, area, 0.3);
    cells.extend([point(0, 0), point(2, 1)]);
    cells.remove(&point(1, 0));
    cells
}

const FORMATS: [Format; 4] = [Format::Rle, Format::Plaintext, Format::Life106, Format::Macrocell];

/// These comments look like cells, headers, tags or markup.
const TRICKY_COMMENTS: [&str; 17] = [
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
    "@RULE Drift",
    "see<br>@RULE Drift",
    "0 0",
];

/// Returns a pattern like [`any_pattern`], whose cells are in any state of one of these rules.
fn any_pattern_with_states(random: &mut Random, rules: &[Rule], max_offset: i64) -> Pattern {
    let pattern = any_pattern(random, max_offset);
    let rule = rules[random.random_range(0..rules.len())].clone();
    let (mut cells, mut state) = (states_of(&pattern), 1);
    for cell in &mut cells {
        if random.random_ratio(1, 3) {
            state = random.random_range(1..rule.states()) as State;
        }
        cell.state = state;
    }
    Pattern { cells: block_on(Tree::from_cells(&cells)), rule: Some(rule), ..pattern }
}

/// Returns a pattern with any rule, surface, position and generation. It may have no cells.
fn any_pattern(random: &mut Random, max_offset: i64) -> Pattern {
    let size = Size::new(random.random_range(3..90), random.random_range(3..90)).unwrap();
    let surface = if random.random_ratio(1, 3) {
        Surface::Plane
    } else {
        random_bounded_surface(random, size)
    };
    let mut area = surface.size().unwrap_or(size).rect();
    if surface == Surface::Plane {
        let max_offset = max_offset >> random.random_range(0..max_offset.ilog2());
        area = area.translate(point(
            random.random_range(-max_offset..max_offset),
            random.random_range(-max_offset..max_offset),
        ));
    }
    let density = [0.0, 0.002, 0.05, 0.5, 0.99][random.random_range(0..5)];
    let mut comment = || TRICKY_COMMENTS[random.random_range(0..TRICKY_COMMENTS.len())];
    Pattern {
        name: comment().replace('\n', " "),
        comments: [comment(), comment()].join("\n"),
        cells: tree_of(&soup(random, area, density)),
        rule: Some(random_transition(random).rule().clone()),
        surface: Some(surface),
        frame: random.random_bool(0.3).then_some(area),
        generation: random.random_range(0..2) * random.random_range(0..=1u64 << 52),
    }
}
