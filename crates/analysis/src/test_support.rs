//! What this crate's tests share: sample patterns, and a naive search for cycles.

use crate::{PatternKind, Verdict};
use oracle::*;
use pausable::{Pausable, TimeBudget};
use rand::RngExt;
use rules::geometry::{Point, Size, Surface, point, rect};
use rules::{Rule, Transition};
use std::collections::{HashMap, HashSet};

pub const BLOCK: &str = "OO OO";
pub const GLIDER: &str = ".O. ..O OOO";
pub const DIEHARD: &str = "......O. OO...... .O...OOO";
pub const PENTADECATHLON: &str = "..O....O.. OO.OOOO.OO ..O....O..";

pub fn verdict(kind: PatternKind, period: u64, (x, y): (i64, i64), after: u64) -> Verdict {
    Verdict { kind, period, shift: point(x, y), settled_after: after }
}

pub fn torus(width: u32, height: u32) -> Surface {
    Surface::Torus(Size { width, height })
}

/// Stops at every pause, and checks that the progress never falls and is not yet complete. Returns
/// the result and the final progress.
pub fn run_checking_progress<T>(work: impl Future<Output = T> + 'static) -> (T, u32) {
    let mut work = Pausable::new(work);
    loop {
        let before = work.percent();
        if let Some(result) = work.advance(&mut TimeBudget::until(&|| true)) {
            return (result, work.percent());
        }
        assert!((before..100).contains(&work.percent()));
    }
}

/// Returns Life patterns with their published periods, speeds and lifespans.
pub fn known_patterns() -> Vec<(Cells, Verdict)> {
    let copperhead = ".OO..OO. ...OO... ...OO... O.O..O.O O......O ........ O......O .OO..OO. \
                      ..OOOO.. ........ ...OO... ...OO...";
    let figure_eight = "OOO... OOO... OOO... ...OOO ...OOO ...OOO";
    let patterns = [
        (".", verdict(PatternKind::Empty, 1, (0, 0), 0)),
        (DIEHARD, verdict(PatternKind::Empty, 1, (0, 0), 130)),
        (BLOCK, verdict(PatternKind::Still, 1, (0, 0), 0)),
        ("OO O.", verdict(PatternKind::Still, 1, (0, 0), 1)),
        ("OOO", verdict(PatternKind::Oscillator, 2, (0, 0), 0)),
        ("OOO .O.", verdict(PatternKind::Oscillator, 2, (0, 0), 9)),
        (figure_eight, verdict(PatternKind::Oscillator, 8, (0, 0), 0)),
        (PENTADECATHLON, verdict(PatternKind::Oscillator, 15, (0, 0), 0)),
        (GLIDER, verdict(PatternKind::Spaceship, 4, (1, 1), 0)),
        (".O..O O.... O...O OOOO.", verdict(PatternKind::Spaceship, 4, (-2, 0), 0)),
        (copperhead, verdict(PatternKind::Spaceship, 10, (0, -1), 0)),
    ];
    patterns.map(|(rows, verdict)| (picture(rows), verdict)).into()
}

/// Returns patterns with many states, whose verdicts follow from their rules by hand.
pub fn known_many_state_patterns() -> Vec<(Rule, States, Verdict)> {
    use PatternKind::*;
    let patterns = [
        ("Brian's Brain", "BA BA", verdict(Spaceship, 1, (1, 0), 0)),
        ("Brian's Brain", "..A. ABB. .BBA .A..", verdict(Oscillator, 3, (0, 0), 0)),
        ("Star Wars", "AA BB CC", verdict(Spaceship, 1, (0, -1), 0)),
        ("Star Wars", ".A. AAA .A.", verdict(Still, 1, (0, 0), 0)),
        // This cell keeps its place while it dies.
        ("/2/40", "A", verdict(Empty, 1, (0, 0), 39)),
        // A circuit always has the same shape, so only its states give the period.
        ("WireWorld", ".BAC. C...C .CCC.", verdict(Oscillator, 8, (0, 0), 0)),
        ("WireWorld", "BACCCC", verdict(Still, 1, (0, 0), 6)),
        ("R2,C0,M0,S3..3,B9..9,NM", "A.A ... A.A", verdict(Still, 1, (0, 0), 0)),
        ("R1,C0,M0,S2..3,B3..3,NM", ".A. ..A AAA", verdict(Spaceship, 4, (1, 1), 0)),
        // Markings do not count, whether or not there are walls.
        ("LifeHistory", "EEE", verdict(Oscillator, 2, (0, 0), 0)),
        ("LifeHistory", "EEE ... ... FFF", verdict(Oscillator, 2, (0, 0), 0)),
    ];
    patterns.map(|(rule, rows, it)| (Rule::parse(rule).unwrap(), state_picture(rows), it)).into()
}

/// Returns a small soup on the plane, a torus or a walled board.
pub fn any_small_game(random: &mut Random) -> (Cells, Rule, Surface) {
    let size = Size { width: random.random_range(3..12), height: random.random_range(3..12) };
    match random.random_range(0..4) {
        0 => (soup(random, rect(-2, -2, 4, 4), 0.45), Rule::LIFE, Surface::Plane),
        1 => {
            (soup(random, size.rect(), 0.35), random_totalistic_rule(random), Surface::Walled(size))
        }
        _ => {
            (soup(random, size.rect(), 0.35), random_totalistic_rule(random), Surface::Torus(size))
        }
    }
}

/// Returns a small soup under any family of rules, on any bounded surface.
pub fn any_small_world(random: &mut Random) -> (Cells, Transition, Surface) {
    let size = Size { width: random.random_range(3..9), height: random.random_range(3..9) };
    let surface = random_bounded_surface(random, size);
    (soup(random, surface.rect(), 0.35), random_transition(random), surface)
}

/// Runs the oracle and remembers every generation. Returns `None` if no cycle closes in time.
pub fn naive_verdict(
    cells: &Cells,
    rule: impl Into<Transition>,
    surface: Surface,
    max_generations: u64,
) -> Option<Verdict> {
    let mut rule = rule.into();
    let mut cells = cells.clone();
    let mut seen = HashMap::<(Cells, bool), (u64, Point)>::new();
    let mut seen_rows = HashSet::new();
    let mut may_travel = matches!(surface, Surface::Plane | Surface::Torus(_));
    for now in 0..=max_generations {
        // On the plane, generations are remembered relative to their first cell.
        let mut origin = Point::default();
        let mut shifts = vec![origin];
        match surface {
            Surface::Plane => origin = cells.first().copied().unwrap_or_default(),
            // Trying every shift is slow, and pointless unless the rows have been seen before.
            Surface::Torus(size) if may_travel && !seen_rows.insert(row_populations(&cells)) => {
                let (width, height) = (i64::from(size.width), i64::from(size.height));
                let rows = (1 - height) / 2..=height / 2;
                let row = |y| ((1 - width) / 2..=width / 2).map(move |x| point(x, y));
                shifts = rows.flat_map(row).collect();
                shifts.sort_by_key(|shift| shift.x.abs() + shift.y.abs());
            }
            _ => {}
        }
        // An empty board is the same in every generation.
        let is_odd = rule.is_odd() && !cells.is_empty();
        let moved_back = |by: Point| {
            (cells.iter().flat_map(|&cell| surface.locate(cell - by)).collect(), is_odd)
        };
        let repeat = shifts.iter().find_map(|&shift| {
            let &(after, then) = seen.get(&moved_back(origin + shift))?;
            Some((after, origin + shift - then))
        });
        if let Some((after, shift)) = repeat {
            let period = now - after;
            if period == 1 && shift == Point::default() {
                let kind = if cells.is_empty() { PatternKind::Empty } else { PatternKind::Still };
                return Some(verdict(kind, 1, (0, 0), after));
            }
            match Verdict::of_cycle(period, shift, surface, 1) {
                Some(verdict) => return Some(Verdict { settled_after: after, ..verdict }),
                None => may_travel = false,
            }
        }
        seen.insert(moved_back(origin), (now, origin));
        cells = naive_step(&cells, rule.clone(), surface);
        rule = rule.after(1);
    }
    None
}

/// Returns the populations of the occupied rows in sorted order, which no shift changes.
fn row_populations(cells: &Cells) -> Vec<usize> {
    let cells = Vec::from_iter(cells);
    let mut rows = Vec::from_iter(cells.chunk_by(|one, other| one.y == other.y).map(<[_]>::len));
    rows.sort_unstable();
    rows
}

/// Compares only the shifts' lengths, since a symmetric pattern on a torus may have several.
pub fn assert_alike(found: Verdict, truth: Verdict) {
    let length = |shift: Point| shift.x.abs() + shift.y.abs();
    assert_eq!(length(found.shift), length(truth.shift), "{found:?} for {truth:?}");
    assert_eq!(Verdict { shift: truth.shift, ..found }, truth);
}
