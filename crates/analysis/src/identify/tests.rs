//! Checks Identify against published results and a naive search.

use super::*;
use crate::test_support::*;
use oracle::*;
use patterns::{LEAF_LEVEL, Square, Tree};
use pausable::{Pausable, TimeBudget};
use rules::geometry::{LIMIT, Point, Size, Surface, point};
use rules::{Rule, Transition};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn identify_tree(cells: &Tree, rule: impl Into<Transition>, surface: Surface) -> Verdict {
    let work = super::identify(&Universe::build_blocking(cells, rule, surface), Rc::default());
    let ((verdict, _), _) = run_checking_progress(work);
    verdict
}

fn identify(cells: &Cells, rule: impl Into<Transition>, surface: Surface) -> Verdict {
    identify_tree(&tree_of(cells), rule, surface)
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
    let truth = verdict(PatternKind::Oscillator, 2, (0, 0), 1267);
    assert_eq!(identify(&collision(), Rule::LIFE, torus(80, 50)), truth);
}

#[test]
fn a_glider_that_meets_a_wall_is_no_spaceship() {
    let (glider, walls) = (picture(GLIDER), Surface::Walled(Size { width: 30, height: 30 }));
    let found = identify(&glider, Rule::LIFE, walls);
    assert_eq!(found.kind, PatternKind::Still);
    assert_eq!(Some(found), naive_verdict(&glider, Rule::LIFE, walls, 200));
}

#[test]
fn a_symmetric_fleet_has_the_shortest_shift() {
    let places = (0..8).flat_map(|x| (0..8).map(move |y| point(10 * x, 10 * y)));
    let fleet = places.flat_map(|place| moved(&picture("OOO O.. .O."), place)).collect();
    assert_eq!(
        identify(&fleet, Rule::LIFE, torus(80, 80)),
        verdict(PatternKind::Spaceship, 4, (-1, -1), 0)
    );
}

#[test]
fn oscillators_that_trade_phases_are_no_spaceship() {
    let blinkers = picture("......O. OOO...O. ......O.");
    let found = identify(&blinkers, Rule::LIFE, torus(10, 8));
    assert_eq!(found, verdict(PatternKind::Oscillator, 2, (0, 0), 0));

    let mut phase = moved(&picture(PENTADECATHLON), point(9, 4));
    let mut ring = Cells::new();
    for place in 0..5 {
        ring.extend(moved(&phase, point(0, 12 * place)));
        (0..3).for_each(|_| phase = naive_step(&phase, Rule::LIFE, Surface::Plane));
    }
    assert_eq!(
        identify(&ring, Rule::LIFE, torus(30, 60)),
        verdict(PatternKind::Oscillator, 15, (0, 0), 0)
    );
}

#[test]
fn a_glider_beside_a_block_must_come_back_within_the_limit() {
    let cells = picture(".O......OO ..O.....OO OOO");
    let lap = verdict(PatternKind::Oscillator, 10_000, (0, 0), 0);
    assert_eq!(identify(&cells, Rule::LIFE, torus(2500, 20)), lap);
    assert_eq!(identify(&cells, Rule::LIFE, torus(2600, 20)), Verdict::UNKNOWN);
    assert_eq!(identify(&cells, Rule::LIFE, Surface::Plane), Verdict::UNKNOWN);
}

#[test]
fn a_cycle_must_begin_within_the_limit() {
    let fuse = |length: i64| -> Cells { (0..length).map(|at| point(at, at)).collect() };
    // A diagonal line loses one cell at each end in each generation.
    let burnt = verdict(PatternKind::Empty, 1, (0, 0), 10_000);
    assert_eq!(identify(&fuse(20_000), Rule::LIFE, Surface::Plane), burnt);
    assert_eq!(identify(&fuse(20_001), Rule::LIFE, Surface::Plane), Verdict::UNKNOWN);
}

#[test]
fn a_plane_that_runs_out_of_space_or_memory_stays_unknown() {
    let at_the_end = moved(&picture(GLIDER), point(LIMIT - 2, LIMIT - 2));
    assert_eq!(identify(&at_the_end, Rule::LIFE, Surface::Plane), Verdict::UNKNOWN);

    let seeds = Rule::parse("Seeds").unwrap();
    let universe =
        Universe::build_blocking(&tree_of(&picture("OO.O .O.. O..O")), seeds, Surface::Plane);
    let memory = Rc::new(MemoryUse { limit: (1 << 20).into(), ..MemoryUse::default() });
    let mut work = Pausable::new(super::identify(&universe, memory.clone()));
    let (verdict, _) = loop {
        match work.advance(&mut TimeBudget::until(&|| true)) {
            Some(result) => break result,
            None => assert!(memory.bytes.get() < 2 << 20),
        }
    };
    assert_eq!(verdict, Verdict::UNKNOWN);
}

#[test]
fn a_trillion_copies_take_no_time() {
    for (rows, kind) in
        [("... .OO .OO", PatternKind::Still), (".... .... .OOO", PatternKind::Unknown)]
    {
        let mut tree = Tree::default();
        let mut leaf = [0; 16];
        picture(rows).iter().for_each(|cell| leaf[cell.y as usize] |= 1 << cell.x);
        let mut id = tree.add_leaf(leaf);
        (1..=20).for_each(|up| id = tree.add_node(LEAF_LEVEL + up, [id; 4]));
        tree.root = Square { id, level: LEAF_LEVEL + 20, corner: Point::default() };
        assert_eq!(identify_tree(&tree, Rule::LIFE, Surface::Plane).kind, kind);
    }
}
