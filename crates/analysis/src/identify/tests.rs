use super::*;
use oracle::collision;
use oracle::*;
use patterns::{LEAF_LEVEL, Square};
use rand::RngExt;
use rules::Rule;
use rules::geometry::{LIMIT, Size, point, rect};
use std::collections::HashMap;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const GLIDER: &str = ".O. ..O OOO";
const PENTADECATHLON: &str = "..O....O.. OO.OOOO.OO ..O....O..";

fn verdict(kind: Kind, period: u64, (x, y): (i64, i64), after: u64) -> Verdict {
    Verdict { kind, period, shift: point(x, y), after }
}

fn torus(width: u32, height: u32) -> Surface {
    Surface::Torus(Size { width, height })
}

/// Works in the shortest slices there are.
fn finish(mut identification: Identification) -> Verdict {
    let mut percent = 0;
    loop {
        if let Some(verdict) = identification.advance(&mut TimeBudget::until(&|| true)) {
            return verdict;
        }
        assert!((percent..100).contains(&identification.percent()));
        percent = identification.percent();
    }
}

fn identify(cells: &Cells, rule: impl Into<Transition>, surface: Surface) -> Verdict {
    finish(Identification::new(&Universe::new(&tree_of(cells), rule, surface)))
}

/// Life patterns with their published periods, speeds and lifespans.
pub fn known_patterns() -> Vec<(Cells, Verdict)> {
    let copperhead = ".OO..OO. ...OO... ...OO... O.O..O.O O......O ........ O......O .OO..OO. \
                      ..OOOO.. ........ ...OO... ...OO...";
    let figure_eight = "OOO... OOO... OOO... ...OOO ...OOO ...OOO";
    let patterns = [
        (".", verdict(Kind::Empty, 1, (0, 0), 0)),
        ("......O. OO...... .O...OOO", verdict(Kind::Empty, 1, (0, 0), 130)),
        ("OO OO", verdict(Kind::Still, 1, (0, 0), 0)),
        ("OO O.", verdict(Kind::Still, 1, (0, 0), 1)),
        ("OOO", verdict(Kind::Oscillator, 2, (0, 0), 0)),
        ("OOO .O.", verdict(Kind::Oscillator, 2, (0, 0), 9)),
        (figure_eight, verdict(Kind::Oscillator, 8, (0, 0), 0)),
        (PENTADECATHLON, verdict(Kind::Oscillator, 15, (0, 0), 0)),
        (GLIDER, verdict(Kind::Spaceship, 4, (1, 1), 0)),
        (".O..O O.... O...O OOOO.", verdict(Kind::Spaceship, 4, (-2, 0), 0)),
        (copperhead, verdict(Kind::Spaceship, 10, (0, -1), 0)),
    ];
    patterns.map(|(rows, verdict)| (picture(rows), verdict)).into()
}

pub fn any_small_game(random: &mut Random) -> (Cells, Rule, Surface) {
    let size = Size { width: random.random_range(3..12), height: random.random_range(3..12) };
    match random.random_range(0..4) {
        0 => (soup(random, rect(-2, -2, 4, 4), 0.45), Rule::LIFE, Surface::Plane),
        1 => (soup(random, size.rect(), 0.35), any_rule(random), Surface::Walled(size)),
        _ => (soup(random, size.rect(), 0.35), any_rule(random), Surface::Torus(size)),
    }
}

/// Of any family, on any board.
pub fn any_small_world(random: &mut Random) -> (Cells, Transition, Surface) {
    let size = Size { width: random.random_range(3..9), height: random.random_range(3..9) };
    let surface = any_board(random, size);
    (soup(random, surface.rect(), 0.35), any_transition(random), surface)
}

/// Runs the oracle and remembers every generation. `None` if no cycle closes in time.
pub fn naive_verdict(
    cells: &Cells,
    rule: impl Into<Transition>,
    surface: Surface,
    most: u64,
) -> Option<Verdict> {
    let mut rule = rule.into();
    let (mut cells, mut seen) = (cells.clone(), HashMap::<(Cells, bool), (u64, Point)>::new());
    let mut may_travel = matches!(surface, Surface::Plane | Surface::Torus(_));
    for now in 0..=most {
        // On the plane, generations are remembered from their first cell on.
        let mut origin = Point::default();
        let mut shifts = vec![origin];
        match surface {
            Surface::Plane => origin = cells.first().copied().unwrap_or_default(),
            Surface::Torus(size) if may_travel => {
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
        let back = |by: Point| {
            (cells.iter().flat_map(|&cell| surface.locate(cell - by)).collect(), is_odd)
        };
        let repeat = shifts.iter().find_map(|&shift| {
            let &(after, then) = seen.get(&back(origin + shift))?;
            Some((after, origin + shift - then))
        });
        if let Some((after, shift)) = repeat {
            let period = now - after;
            if period == 1 && shift == Point::default() {
                let kind = if cells.is_empty() { Kind::Empty } else { Kind::Still };
                return Some(verdict(kind, 1, (0, 0), after));
            }
            match Verdict::of_cycle(period, shift, surface) {
                Some(verdict) => return Some(Verdict { after, ..verdict }),
                None => may_travel = false,
            }
        }
        seen.insert(back(origin), (now, origin));
        (cells, rule) = (oracle(&cells, rule, surface), rule.after(1));
    }
    None
}

/// A symmetric pattern on a torus may have several shortest shifts.
pub fn assert_alike(found: Verdict, truth: Verdict) {
    let length = |shift: Point| shift.x.abs() + shift.y.abs();
    assert_eq!(length(found.shift), length(truth.shift), "{found:?} for {truth:?}");
    assert_eq!(Verdict { shift: truth.shift, ..found }, truth);
}

#[test]
fn classic_patterns_have_their_published_periods_and_speeds() {
    for (cells, truth) in known_patterns() {
        assert_eq!(identify(&moved(&cells, point(-7, 1 << 40)), Rule::LIFE, Surface::Plane), truth);
        for corner in [point(20, 20), point(78, 48)] {
            let surface = torus(80, 50);
            let cells = cells.iter().flat_map(|&cell| surface.locate(cell + corner)).collect();
            assert_eq!(identify(&cells, Rule::LIFE, surface), truth);
        }
    }
}

#[test]
fn it_agrees_with_a_naive_search_for_every_family_and_surface() {
    let mut decided = 0;
    for_each_seed(300, |random| {
        let (cells, rule, surface) = any_small_world(random);
        if let Some(truth) = naive_verdict(&cells, rule, surface, 100) {
            assert_alike(identify(&cells, rule, surface), truth);
            decided += 1;
        }
    });
    assert!(decided > 150, "{decided}");
}

#[test]
fn it_agrees_with_a_naive_search() {
    for_each_seed(400, |random| {
        let (cells, rule, surface) = any_small_game(random);
        if let Some(truth) = naive_verdict(&cells, rule, surface, 200) {
            assert_alike(identify(&cells, rule, surface), truth);
        }
    });
}

#[test]
fn the_collision_becomes_an_oscillator_in_generation_1267() {
    let truth = verdict(Kind::Oscillator, 2, (0, 0), 1267);
    assert_eq!(identify(&collision(), Rule::LIFE, torus(80, 50)), truth);
}

#[test]
fn a_glider_that_meets_a_wall_is_no_spaceship() {
    let (glider, walls) = (picture(GLIDER), Surface::Walled(Size { width: 30, height: 30 }));
    let found = identify(&glider, Rule::LIFE, walls);
    assert_eq!(found.kind, Kind::Still);
    assert_eq!(Some(found), naive_verdict(&glider, Rule::LIFE, walls, 200));
}

#[test]
fn a_symmetric_fleet_has_the_shortest_shift() {
    let places = (0..8).flat_map(|x| (0..8).map(move |y| point(10 * x, 10 * y)));
    let fleet = places.flat_map(|place| moved(&picture("OOO O.. .O."), place)).collect();
    assert_eq!(
        identify(&fleet, Rule::LIFE, torus(80, 80)),
        verdict(Kind::Spaceship, 4, (-1, -1), 0)
    );
}

#[test]
fn oscillators_that_trade_phases_are_no_spaceship() {
    let blinkers = picture("......O. OOO...O. ......O.");
    let found = identify(&blinkers, Rule::LIFE, torus(10, 8));
    assert_eq!(found, verdict(Kind::Oscillator, 2, (0, 0), 0));

    let (mut phase, mut ring) = (moved(&picture(PENTADECATHLON), point(9, 4)), Cells::new());
    for place in 0..5 {
        ring.extend(moved(&phase, point(0, 12 * place)));
        (0..3).for_each(|_| phase = oracle(&phase, Rule::LIFE, Surface::Plane));
    }
    assert_eq!(
        identify(&ring, Rule::LIFE, torus(30, 60)),
        verdict(Kind::Oscillator, 15, (0, 0), 0)
    );
}

#[test]
fn a_glider_beside_a_block_must_come_home_within_the_horizon() {
    let cells = picture(".O......OO ..O.....OO OOO");
    let lap = verdict(Kind::Oscillator, 10_000, (0, 0), 0);
    assert_eq!(identify(&cells, Rule::LIFE, torus(2500, 20)), lap);
    assert_eq!(identify(&cells, Rule::LIFE, torus(2600, 20)), Verdict::UNKNOWN);
    assert_eq!(identify(&cells, Rule::LIFE, Surface::Plane), Verdict::UNKNOWN);
}

#[test]
fn a_cycle_must_begin_within_the_horizon() {
    let fuse = |length: i64| -> Cells { (0..length).map(|at| point(at, at)).collect() };
    // A diagonal line loses one cell at each end in each generation.
    let burnt = verdict(Kind::Empty, 1, (0, 0), 10_000);
    assert_eq!(identify(&fuse(20_000), Rule::LIFE, Surface::Plane), burnt);
    assert_eq!(identify(&fuse(20_001), Rule::LIFE, Surface::Plane), Verdict::UNKNOWN);
}

#[test]
fn a_plane_that_errs_stays_unknown() {
    let at_the_end = moved(&picture(GLIDER), point(LIMIT - 2, LIMIT - 2));
    assert_eq!(identify(&at_the_end, Rule::LIFE, Surface::Plane), Verdict::UNKNOWN);

    let seeds = totalistic(1 << 2, 0);
    let universe = Universe::new(&tree_of(&picture("OO.O .O.. O..O")), seeds, Surface::Plane);
    let mut identification = Identification::new(&universe);
    identification.set_memory_cap(1 << 20);
    while identification.advance(&mut TimeBudget::until(&|| true)).is_none() {
        assert!(identification.bytes() < 2 << 20);
    }
    assert_eq!(finish(identification), Verdict::UNKNOWN);
}

#[test]
fn a_trillion_copies_take_no_time() {
    for (rows, kind) in [("... .OO .OO", Kind::Still), (".... .... .OOO", Kind::Unknown)] {
        let mut tree = Tree::default();
        let mut leaf = [0; 16];
        picture(rows).iter().for_each(|cell| leaf[cell.y as usize] |= 1 << cell.x);
        let mut id = tree.add_leaf(leaf);
        (1..=20).for_each(|up| id = tree.add_node(LEAF_LEVEL + up, [id; 4]));
        tree.root = Square { id, level: LEAF_LEVEL + 20, corner: Point::default() };
        let universe = Universe::new(&tree, Rule::LIFE, Surface::Plane);
        assert_eq!(finish(Identification::new(&universe)).kind, kind);
    }
}
