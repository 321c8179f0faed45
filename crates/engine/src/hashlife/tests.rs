//! Checks HashLife against the naive oracle, the board, and published populations.

use super::*;
use crate::board::Board;
use crate::density_map::DensityMap;
use crate::random::{Amount, random_soup};
use crate::testing::*;
use oracle::*;
use patterns::{Bitmap, Leaf};
use pausable::block_on;
use rand::RngExt;
use rules::Rule;
use rules::geometry::{Size, Surface, point, rect};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const R_PENTOMINO: &str = ".OO OO. .O.";
const TINY_CAP: usize = 400_000;

fn hashlife_of(cells: &Cells, rule: impl Into<Transition>) -> HashLife<Leaf> {
    block_on(HashLife::new(&tree_of(cells), &rule.into()))
}

fn life(cells: &Cells) -> HashLife<Leaf> {
    hashlife_of(cells, Rule::LIFE)
}

fn walled_board(cells: &Tree, rule: Rule, side: u32) -> Board {
    let size = Size { width: side, height: side };
    block_on(Board::new(cells, &rule.into(), size, Surface::Walled(size)))
}

fn step(hashlife: &mut HashLife<Leaf>) -> Result<StepCounts, StepError> {
    loop {
        if let Some(counts) = hashlife.step(&mut tiny_budget())? {
            return Ok(counts);
        }
    }
}

fn jump(hashlife: &mut HashLife<Leaf>, exponent: u32) -> Result<(), StepError> {
    while !hashlife.jump(exponent, &mut tiny_budget())? {
        assert!(hashlife.bytes() <= hashlife.memory_cap);
    }
    Ok(())
}

fn run(hashlife: &mut HashLife<Leaf>, generations: u64) {
    for exponent in (0..=52).filter(|exponent| generations >> exponent & 1 == 1) {
        jump(hashlife, exponent).unwrap();
    }
}

#[test]
fn steps_jumps_and_edits_agree_with_the_oracle() {
    for_each_seed(100, |random| {
        let (x, y) = (random.random_range(-99..99), random.random_range(-99..99));
        let area = rect(x, y, random.random_range(1..50), random.random_range(1..50));
        let (mut expected, mut rule) = (soup(random, area, 0.3), random_transition(random));
        let mut hashlife = hashlife_of(&expected, rule.clone());
        for _ in 0..8 {
            match random.random_range(0..7) {
                0 | 1 => {
                    let next = naive_step(&expected, rule.clone(), Surface::Plane);
                    assert_eq!(step(&mut hashlife), Ok(counts_between(&expected, &next)));
                    (expected, rule) = (next, rule.after(1));
                }
                2 | 3 => {
                    let exponent = random.random_range(0..6);
                    jump(&mut hashlife, exponent).unwrap();
                    for _ in 0..1 << exponent {
                        (expected, rule) =
                            (naive_step(&expected, rule.clone(), Surface::Plane), rule.after(1));
                    }
                }
                4 => {
                    for cell in soup(random, area.expand(40), 0.01) {
                        let alive = random.random_bool(0.5);
                        hashlife.set(cell, alive.into());
                        _ = if alive { expected.insert(cell) } else { expected.remove(&cell) };
                    }
                }
                5 => {
                    rule = random_transition(random);
                    hashlife.set_binary_rule(&rule);
                }
                _ => assert!(hashlife.free_caches()),
            }
            assert_eq!(live_cells(&hashlife), expected);
            assert_eq!(hashlife.population(), expected.len() as u128);
        }
        assert_eq!(cells_of(&block_on(hashlife.to_tree())), expected);
    });
}

#[test]
fn long_lived_starts_reach_their_published_populations() {
    let diehard = "......O. OO...... .O...OOO";
    for (start, generation, population) in
        [(R_PENTOMINO, 1103, 116), (ACORN, 5206, 633), (diehard, 130, 0)]
    {
        let mut hashlife = life(&picture(start));
        run(&mut hashlife, generation - 1);
        assert_ne!(hashlife.population(), population);
        step(&mut hashlife).unwrap();
        assert_eq!(hashlife.population(), population);
    }
}

#[test]
fn a_glider_flies_a_quarter_cell_a_generation() {
    for generations in [1_000_000_000, 1 << 52] {
        let mut hashlife = life(&picture(GLIDER));
        run(&mut hashlife, generations);
        let distance = generations as i64 / 4;
        assert_eq!(live_cells(&hashlife), moved(&picture(GLIDER), point(distance, distance)));
    }
}

#[test]
fn a_gun_adds_a_glider_every_thirty_generations() {
    let gun = picture(
        "........................O ......................O.O
         ............OO......OO............OO ...........O...O....OO............OO
         OO........O.....O...OO OO........O...O.OO....O.O ..........O.....O.......O
         ...........O...O ............OO",
    );
    for periods in [40_000_000, LIMIT as u64 / 30] {
        let mut hashlife = life(&gun);
        run(&mut hashlife, 30 * periods);
        assert_eq!(hashlife.population(), 36 + 5 * u128::from(periods));
        assert_eq!(block_on(hashlife.to_tree()).population(), hashlife.population());
        assert!(block_on(hashlife.to_tree()).bytes() < 100_000);
    }
}

#[test]
fn no_cell_passes_the_end_of_the_plane() {
    for (x, y) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
        for near in [point(LIMIT - 12, 0), point(0, LIMIT - 12)] {
            let mirrored = |cell: &Point| point(cell.x * x, cell.y * y);
            let mut expected: Cells = moved(&picture(GLIDER), near).iter().map(mirrored).collect();
            let mut hashlife = life(&expected);
            assert_eq!(jump(&mut hashlife, 52), Err(StepError::CoordinateLimit { limit: LIMIT }));
            while step(&mut hashlife).is_ok() {
                expected = naive_step(&expected, Rule::LIFE, Surface::Plane);
            }
            assert_eq!((live_cells(&hashlife), hashlife.population()), (expected.clone(), 5));
            let at_origin = moved(&expected, point(0, 0) - mirrored(&near));
            let next = moved(&naive_step(&at_origin, Rule::LIFE, Surface::Plane), mirrored(&near));
            assert!(next.iter().any(|&cell| !Rect::EVERYWHERE.contains(cell)));
        }
    }
}

#[test]
fn cells_at_opposite_ends_of_the_plane_live_together() {
    let mut hashlife = life(&Cells::new());
    let blinkers = |shape| -> Cells {
        [-LIMIT, LIMIT - 2].iter().flat_map(|&at| moved(&picture(shape), point(at, at))).collect()
    };
    for cell in blinkers("... OOO ...") {
        hashlife.set(cell, 1);
    }
    jump(&mut hashlife, 52).unwrap();
    assert_eq!(step(&mut hashlife), Ok(StepCounts { born: 4, survived: 2, died: 4 }));
    assert_eq!(live_cells(&hashlife), blinkers(".O. .O. .O."));
}

#[test]
fn counts_stay_exact_for_more_cells_than_fit_a_word() {
    for level in [24, 40] {
        let mut tree = Tree::default();
        let mut id = tree.add_leaf([0, 0b1110, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        for level in 5..=level {
            id = tree.add_node(level, [id; 4]);
        }
        (tree.root.id, tree.root.level) = (id, level);
        let blinkers = 1u128 << (2 * (level - 4));
        let count = |each: u128| u64::try_from(each * blinkers).unwrap_or(u64::MAX);
        let counts = StepCounts { born: count(2), survived: count(1), died: count(2) };
        let mut hashlife = block_on(HashLife::<Leaf>::new(&tree, &Rule::LIFE.into()));
        for _ in 0..5 {
            assert_eq!(step(&mut hashlife), Ok(counts));
            assert_eq!(hashlife.population(), 3 * blinkers);
        }
    }
}

#[test]
fn a_suspended_jump_shows_the_old_generation_and_can_be_abandoned() {
    for_each_seed(12, |random| {
        let mut expected = soup(random, rect(-50, -50, 100, 100), 0.35);
        let mut hashlife = life(&expected);
        hashlife.set_memory_cap(TINY_CAP);
        let mut progress = 0;
        // Every other case ends in the middle of a collection.
        let while_collecting = random.random_bool(0.5);
        while hashlife.gc_count == 0 || while_collecting != hashlife.collection.is_some() {
            assert_eq!(hashlife.jump(12, &mut tiny_budget()), Ok(false));
            assert!((progress..1 << 12).contains(&hashlife.jump_progress()));
            progress = hashlife.jump_progress();
        }
        assert_eq!(live_cells(&hashlife), expected);
        assert_eq!(hashlife.population(), expected.len() as u128);
        for cell in soup(random, rect(-90, -90, 180, 180), 0.0002) {
            hashlife.set(cell, 1);
            expected.insert(cell);
        }
        run(&mut hashlife, 3);
        for _ in 0..3 {
            expected = naive_step(&expected, Rule::LIFE, Surface::Plane);
        }
        assert_eq!(live_cells(&hashlife), expected);
    });
}

#[test]
fn collections_under_a_tiny_cap_change_nothing() {
    let mut gc_count = 0;
    for_each_seed(6, |random| {
        let (start, rule) =
            (soup(random, rect(110, 110, 80, 80), 0.4), random_totalistic_rule(random));
        // In these 106 generations, no cell can reach the walls.
        let mut board = walled_board(&tree_of(&start), rule.clone(), 300);
        let mut hashlife = hashlife_of(&start, rule);
        hashlife.set_memory_cap(TINY_CAP / 2);
        for exponent in [6, 0, 3, 0, 5] {
            let expected = (0..1 << exponent).map(|_| step_once(&mut board));
            let expected = Vec::from_iter(expected);
            if exponent == 0 {
                assert_eq!(step(&mut hashlife), Ok(expected[0]));
            } else {
                jump(&mut hashlife, exponent).unwrap();
            }
            assert_eq!(live_cells(&hashlife), live_cells(&board));
        }
        gc_count += hashlife.gc_count;
    });
    assert!(gc_count >= 12, "{gc_count}");
}

#[test]
fn a_step_that_is_collected_midway_keeps_its_counts() {
    for_each_seed(1, |random| {
        let start = soup(random, rect(0, 0, 400, 400), 0.3);
        let (mut uncapped, mut capped) = (life(&start), life(&start));
        capped.set_memory_cap(2 * TINY_CAP);
        for _ in 0..30 {
            assert_eq!(step(&mut capped), Ok(step(&mut uncapped).unwrap()));
        }
        assert!(capped.gc_count >= 5);
        assert_eq!(live_cells(&capped), live_cells(&uncapped));
    });
}

#[test]
fn a_pattern_that_outgrows_the_cap_stops_intact_and_goes_on_with_more() {
    let seeds = totalistic(1 << 2, 0);
    let start = picture("OO.O .O.O O..O");
    let (mut uncapped, mut capped) =
        (hashlife_of(&start, seeds.clone()), hashlife_of(&start, seeds));
    capped.set_memory_cap(TINY_CAP);
    assert_eq!(jump(&mut capped, 30), Err(StepError::OutOfMemory));
    while jump(&mut capped, 4).is_ok() {
        jump(&mut uncapped, 4).unwrap();
    }
    assert!(capped.population() > 1000);
    assert_eq!(
        (live_cells(&capped), capped.population()),
        (live_cells(&uncapped), uncapped.population())
    );

    capped.set_memory_cap(DEFAULT_MEMORY_CAP);
    assert_eq!(step(&mut capped), step(&mut uncapped));
    assert_eq!(live_cells(&capped), live_cells(&uncapped));
}

#[test]
fn a_small_pattern_stays_small_however_long_it_is_stepped_or_edited() {
    let mut hashlife = life(&picture(R_PENTOMINO));
    assert!(hashlife.bytes() < 100_000);
    for _ in 0..20_000 {
        step(&mut hashlife).unwrap();
        assert!(hashlife.bytes() < 3 << 20);
    }
    for x in 0..20_000 {
        hashlife.set(point(x, 999), 1);
        hashlife.set(point(x, 999), 0);
        assert!(hashlife.bytes() < 3 << 20);
    }
    assert_eq!(hashlife.population(), 116);
}

#[test]
fn freeing_caches_and_exporting_depend_on_the_pattern_not_the_cache() {
    for_each_seed(1, |random| {
        let mut hashlife = life(&soup(random, rect(0, 0, 200, 200), 0.35));
        run(&mut hashlife, 4095);
        let (before, tree) = (live_cells(&hashlife), block_on(hashlife.to_tree()));
        let entries = (tree.leaves.len() + tree.nodes.len()) as u64;
        let estimate = hashlife.to_tree_work() / convert::WORK_PER_ENTRY;
        assert!((entries / 3..entries * 3).contains(&estimate), "{estimate} for {entries}");
        assert!(hashlife.bytes() > 1 << 20);
        hashlife.free_caches();
        assert!(hashlife.bytes() < 150_000);
        assert_eq!(live_cells(&hashlife), before);
    });
}

#[test]
fn a_pixel_has_its_cell_or_the_density_of_its_square() {
    for_each_seed(150, |random| {
        let (side, shift) = (random.random_range(1..40), random.random_range(0..9));
        let density = [0.04, 0.5, 1.0][random.random_range(0..3)];
        let piece = soup(random, rect(0, 0, side, side), density);
        // Copies at aligned places share their nodes.
        let mut place = || i64::from(random.random_range(0..12)) << (4 + shift / 2);
        let places: Vec<_> = (0..20).map(|_| point(place(), place())).collect();
        let mut cells: Cells = places.iter().flat_map(|&at| moved(&piece, at)).collect();
        let mut hashlife = life(&cells);
        // An edit and a garbage collection both leave nodes without a cached population.
        if random.random() {
            hashlife.set(places[0], 1);
            cells.insert(places[0]);
        } else {
            hashlife.begin_collection(false);
            hashlife.free_caches();
        }
        let offset = point(random.random_range(-70..20), random.random_range(-70..20));
        let corner = hashlife.root.corner + point(offset.x << shift, offset.y << shift);
        let (mut bitmap, mut map) = (Bitmap::default(), DensityMap::default());
        map.reset(150, 130);
        let expected = naive_densities(&cells, corner, 1 << shift, &map);
        if shift == 0 {
            bitmap.reset(150, 130);
            hashlife.sample(corner, &mut bitmap);
            assert!((0..150 * 130).all(|at| bitmap.get(at % 150, at / 150) == (expected[at] > 0)));
        } else {
            hashlife.sample_densities(corner, 1 << shift, &mut map);
            assert!(map.bytes == expected);
        }
    });
}

#[test]
fn a_tree_too_large_to_index_at_once_runs_like_a_board() {
    let tree =
        block_on(random_soup(3000, 3000, Amount::Density(100_000), 1)).translate(point(9, 9));
    let mut board = walled_board(&tree, Rule::LIFE, 3018);
    let mut hashlife = block_on(HashLife::<Leaf>::new(&tree, &Rule::LIFE.into()));
    for _ in 0..3 {
        assert_eq!(step(&mut hashlife), Ok(step_once(&mut board)));
    }
}

#[test]
fn a_rule_never_gets_the_results_of_one_that_had_its_number() {
    let (start, seeds) = (picture(".OO OO. .O."), totalistic(1 << 2, 0));
    let mut hashlife = hashlife_of(&start, Rule::LIFE);
    assert_eq!(hashlife.prepare_jump(3, &mut TimeBudget::unlimited()), Ok(true));
    hashlife.rule_number = MAX_RULE_NUMBER;
    hashlife.set_binary_rule(&seeds.clone().into());
    jump(&mut hashlife, 3).unwrap();
    assert_eq!(Some(live_cells(&hashlife)), naive_generations(start, seeds, Surface::Plane).nth(8));
}
