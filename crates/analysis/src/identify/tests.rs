//! Checks Identify against published results and a naive search.

use super::*;
use crate::test_support::*;
use oracle::*;
use patterns::{LEAF_LEVEL, Square, Tree};
use pausable::{Pausable, TimeBudget};
use rand::RngExt;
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
        if let Some(truth) = naive_verdict(&cells, rule.clone(), surface, 100) {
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
        if let Some(truth) = naive_verdict(&cells, rule.clone(), surface, 200) {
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

fn identify_states(cells: &States, rule: Rule, surface: Surface) -> Verdict {
    identify_tree(&tree_of_states(cells), rule, surface)
}

#[test]
fn patterns_with_many_states_repeat_only_when_their_states_do() {
    for (rule, cells, truth) in known_many_state_patterns() {
        let far = moved_states(&cells, point(-7, 1 << 40));
        assert_eq!(identify_states(&far, rule.clone(), Surface::Plane), truth, "{rule}");
        let surface = torus(80, 50);
        let wrapped =
            cells.iter().map(|(&at, &it)| (surface.locate(at - point(1, 1)).unwrap(), it));
        assert_eq!(identify_states(&wrapped.collect(), rule.clone(), surface), truth, "{rule}");
    }
}

#[test]
fn under_history_a_spaceship_is_found_despite_its_trail() {
    let (glider, rule) = (state_picture(".E.D ..A. CAA."), Rule::parse("LifeHistory").unwrap());
    let truth = verdict(PatternKind::Spaceship, 4, (1, 1), 0);
    assert_eq!(identify_states(&glider, rule, Surface::Plane), truth);
}

#[test]
fn a_ship_of_larger_than_life_may_outrun_one_cell_a_generation() {
    // Each cell is born if the one two places to its left is alive.
    let rule = Rule::parse("R2,C0,S1,B1,N@002000").unwrap();
    let truth = verdict(PatternKind::Spaceship, 1, (2, 0), 0);
    assert_eq!(identify(&picture(GLIDER), rule, Surface::Plane), truth);
}

#[test]
fn a_rule_that_writes_rows_is_still_once_the_board_is_full() {
    let found = identify(&picture("...O"), Rule::parse("W255").unwrap(), torus(9, 6));
    assert_eq!(found, verdict(PatternKind::Still, 1, (0, 0), 5));
}

#[test]
fn with_many_states_it_agrees_with_the_oracle() {
    let mut decided = 0;
    for_each_seed(60, |random| {
        for family in [Family::Generations, Family::LargerThanLife, Family::Table, Family::Tree] {
            let size = Size { width: random.random_range(3..7), height: random.random_range(3..7) };
            let (rule, boards) =
                (family.random_rule(random), family.bounded_surfaces(random, size));
            let surface = boards[random.random_range(0..boards.len())];
            let mut history = vec![rule.soup(random, surface.rect(), 0.4)];
            for generation in 0..60 {
                history.push(rule.step(&history[generation], generation as u64, surface));
            }
            let phases = if rule.parse().alternates() { 2 } else { 1 };
            let is_last = |period: &usize| history[60 - period] == history[60];
            let Some(period) = (phases..30).step_by(phases).find(is_last) else { continue };
            let start = (0..).find(|&at| history[at] == history[at + period]).unwrap();

            let found = identify_states(&history[0], rule.parse(), surface);
            assert_eq!(found.settled_after, start as u64, "{found:?} on {surface:?}");
            let later = &history[start + found.period as usize];
            let moved = history[start]
                .iter()
                .map(|(&at, &it)| (surface.locate(at + found.shift).unwrap(), it));
            assert_eq!(&States::from_iter(moved), later, "{found:?}");
            let kind = match (later.is_empty(), period) {
                (true, _) => PatternKind::Empty,
                (_, 1) => PatternKind::Still,
                _ if found.shift == Point::default() => PatternKind::Oscillator,
                _ => PatternKind::Spaceship,
            };
            assert_eq!(found.kind, kind);
            assert!(kind != PatternKind::Oscillator || found.period == period as u64, "{found:?}");
            decided += 1;
        }
    });
    assert!(decided > 120, "{decided}");
}
