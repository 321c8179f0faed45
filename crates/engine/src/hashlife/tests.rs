use super::*;
use crate::density_map::Greymap;
use crate::step::changes_between;
use oracle::*;
use patterns::Bitmap;
use pausable::block_on;
use rand::RngExt;
use rules::Rule;
use rules::geometry::{Surface, point, rect};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const GLIDER: &str = ".O. ..O OOO";
const R_PENTOMINO: &str = ".OO OO. .O.";
const TINY_CAP: usize = 400_000;

fn life(cells: &Cells) -> HashLife {
    block_on(HashLife::new(&tree_of(cells), Rule::LIFE.into()))
}

fn cells(plane: &HashLife) -> Cells {
    (plane as &dyn Quadtree).list(Rect::EVERYWHERE, usize::MAX).unwrap().into_iter().collect()
}

fn tiny_slice() -> TimeBudget<'static> {
    TimeBudget::until(&|| true)
}

fn step(plane: &mut HashLife) -> Result<StepCounts, StepError> {
    loop {
        if let Some(changes) = plane.step(&mut tiny_slice())? {
            return Ok(changes);
        }
    }
}

fn jump(plane: &mut HashLife, exponent: u32) -> Result<(), StepError> {
    while !plane.jump(exponent, &mut tiny_slice())? {
        assert!(plane.bytes() <= plane.memory_cap);
    }
    Ok(())
}

fn run(plane: &mut HashLife, generations: u64) {
    for exponent in (0..=52).filter(|exponent| generations >> exponent & 1 == 1) {
        jump(plane, exponent).unwrap();
    }
}

#[test]
fn steps_jumps_and_edits_agree_with_the_oracle() {
    for_each_seed(100, |random| {
        let (x, y) = (random.random_range(-99..99), random.random_range(-99..99));
        let area = rect(x, y, random.random_range(1..50), random.random_range(1..50));
        let (mut expected, mut rule) = (soup(random, area, 0.3), any_transition(random));
        let mut plane = block_on(HashLife::new(&tree_of(&expected), rule));
        for _ in 0..8 {
            match random.random_range(0..7) {
                0 | 1 => {
                    let next = oracle(&expected, rule, Surface::Plane);
                    assert_eq!(step(&mut plane), Ok(changes_between(&expected, &next)));
                    (expected, rule) = (next, rule.after(1));
                }
                2 | 3 => {
                    let exponent = random.random_range(0..6);
                    jump(&mut plane, exponent).unwrap();
                    for _ in 0..1 << exponent {
                        (expected, rule) = (oracle(&expected, rule, Surface::Plane), rule.after(1));
                    }
                }
                4 => {
                    for cell in soup(random, area.grown(40), 0.01) {
                        let alive = random.random_bool(0.5);
                        plane.set(cell, alive);
                        _ = if alive { expected.insert(cell) } else { expected.remove(&cell) };
                    }
                }
                5 => {
                    rule = any_transition(random);
                    plane.set_rule(rule);
                }
                _ => assert!(plane.shed()),
            }
            assert_eq!(cells(&plane), expected);
            assert_eq!(plane.population(), expected.len() as u128);
        }
        assert_eq!(cells_of(&block_on(plane.snapshot())), expected);
    });
}

#[test]
fn long_lived_starts_reach_their_published_populations() {
    let diehard = "......O. OO...... .O...OOO";
    let acorn = ".O..... ...O... OO..OOO";
    for (start, generation, population) in
        [(R_PENTOMINO, 1103, 116), (acorn, 5206, 633), (diehard, 130, 0)]
    {
        let mut plane = life(&picture(start));
        run(&mut plane, generation - 1);
        assert_ne!(plane.population(), population);
        step(&mut plane).unwrap();
        assert_eq!(plane.population(), population);
    }
}

#[test]
fn a_glider_flies_a_quarter_cell_a_generation() {
    for generations in [1_000_000_000, 1 << 52] {
        let mut plane = life(&picture(GLIDER));
        run(&mut plane, generations);
        let distance = generations as i64 / 4;
        assert_eq!(cells(&plane), moved(&picture(GLIDER), point(distance, distance)));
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
        let mut plane = life(&gun);
        run(&mut plane, 30 * periods);
        assert_eq!(plane.population(), 36 + 5 * u128::from(periods));
        assert_eq!(block_on(plane.snapshot()).population(), plane.population());
        assert!(block_on(plane.snapshot()).bytes() < 100_000);
    }
}

#[test]
fn no_cell_passes_the_end_of_the_plane() {
    for (x, y) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
        for near in [point(LIMIT - 12, 0), point(0, LIMIT - 12)] {
            let mirrored = |cell: &Point| point(cell.x * x, cell.y * y);
            let mut expected: Cells = moved(&picture(GLIDER), near).iter().map(mirrored).collect();
            let mut plane = life(&expected);
            assert_eq!(jump(&mut plane, 52), Err(StepError::EndOfThePlane { limit: LIMIT }));
            while step(&mut plane).is_ok() {
                expected = oracle(&expected, Rule::LIFE, Surface::Plane);
            }
            assert_eq!((cells(&plane), plane.population()), (expected.clone(), 5));
            let unbounded = oracle(
                &moved(&expected, point(0, 0) - mirrored(&near)),
                Rule::LIFE,
                Surface::Plane,
            );
            let next = moved(&unbounded, mirrored(&near));
            assert!(next.iter().any(|&cell| !Rect::EVERYWHERE.contains(cell)));
        }
    }
}

#[test]
fn cells_at_opposite_ends_of_the_plane_live_together() {
    let mut plane = life(&Cells::new());
    let blinkers = |shape| -> Cells {
        [-LIMIT, LIMIT - 2].iter().flat_map(|&at| moved(&picture(shape), point(at, at))).collect()
    };
    for cell in blinkers("... OOO ...") {
        plane.set(cell, true);
    }
    plane.set(point(LIMIT + 1, 0), true);
    jump(&mut plane, 52).unwrap();
    assert_eq!(step(&mut plane), Ok(StepCounts { born: 4, survived: 2, died: 4 }));
    assert_eq!(cells(&plane), blinkers(".O. .O. .O."));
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
        let changes = StepCounts { born: count(2), survived: count(1), died: count(2) };
        let mut plane = block_on(HashLife::new(&tree, Rule::LIFE.into()));
        for _ in 0..5 {
            assert_eq!(step(&mut plane), Ok(changes));
            assert_eq!(plane.population(), 3 * blinkers);
        }
    }
}

#[test]
fn a_suspended_jump_shows_the_old_generation_and_can_be_abandoned() {
    for_each_seed(12, |random| {
        let mut expected = soup(random, rect(-50, -50, 100, 100), 0.35);
        let mut plane = life(&expected);
        plane.set_memory_cap(TINY_CAP);
        let mut come = 0;
        // Every other case ends in the middle of a collection.
        let while_collecting = random.random_bool(0.5);
        while plane.collections == 0 || while_collecting != plane.collection.is_some() {
            assert_eq!(plane.jump(12, &mut tiny_slice()), Ok(false));
            assert!((come..1 << 12).contains(&plane.generations_under_way()));
            come = plane.generations_under_way();
        }
        assert_eq!(cells(&plane), expected);
        assert_eq!(plane.population(), expected.len() as u128);
        for cell in soup(random, rect(-90, -90, 180, 180), 0.0002) {
            plane.set(cell, true);
            expected.insert(cell);
        }
        run(&mut plane, 3);
        for _ in 0..3 {
            expected = oracle(&expected, Rule::LIFE, Surface::Plane);
        }
        assert_eq!(cells(&plane), expected);
    });
}

#[test]
fn collections_under_a_tiny_cap_change_nothing() {
    let mut collections = 0;
    for_each_seed(6, |random| {
        let (mut expected, rule) = (soup(random, rect(-70, -9, 80, 80), 0.4), any_rule(random));
        let mut plane = block_on(HashLife::new(&tree_of(&expected), rule.into()));
        plane.set_memory_cap(TINY_CAP / 2);
        for exponent in [6, 0, 3, 0, 5] {
            let before = expected.clone();
            for _ in 0..1 << exponent {
                expected = oracle(&expected, rule, Surface::Plane);
            }
            if exponent == 0 {
                let born = expected.difference(&before).count() as u64;
                assert_eq!(step(&mut plane).unwrap().born, born);
            } else {
                jump(&mut plane, exponent).unwrap();
            }
            assert_eq!(cells(&plane), expected);
        }
        collections += plane.collections;
    });
    assert!(collections >= 12, "{collections}");
}

#[test]
fn a_step_that_is_collected_midway_keeps_its_counts() {
    for_each_seed(1, |random| {
        let start = soup(random, rect(0, 0, 400, 400), 0.3);
        let (mut roomy, mut cramped) = (life(&start), life(&start));
        cramped.set_memory_cap(2 * TINY_CAP);
        for _ in 0..30 {
            assert_eq!(step(&mut cramped), Ok(step(&mut roomy).unwrap()));
        }
        assert!(cramped.collections >= 5);
        assert_eq!(cells(&cramped), cells(&roomy));
    });
}

#[test]
fn a_pattern_that_outgrows_the_cap_stops_intact_and_goes_on_with_more() {
    let seeds = totalistic(1 << 2, 0);
    let start = tree_of(&picture("OO.O .O.O O..O"));
    let (mut roomy, mut cramped) = (
        block_on(HashLife::new(&start, seeds.into())),
        block_on(HashLife::new(&start, seeds.into())),
    );
    cramped.set_memory_cap(TINY_CAP);
    assert_eq!(jump(&mut cramped, 30), Err(StepError::OutOfMemory));
    while jump(&mut cramped, 4).is_ok() {
        jump(&mut roomy, 4).unwrap();
    }
    assert!(cramped.population() > 1000);
    assert_eq!((cells(&cramped), cramped.population()), (cells(&roomy), roomy.population()));

    cramped.set_memory_cap(DEFAULT_MEMORY_CAP);
    assert_eq!(step(&mut cramped), step(&mut roomy));
    assert_eq!(cells(&cramped), cells(&roomy));
}

#[test]
fn a_small_pattern_stays_small_however_long_it_is_stepped_or_edited() {
    let mut plane = life(&picture(R_PENTOMINO));
    assert!(plane.bytes() < 100_000);
    for _ in 0..20_000 {
        step(&mut plane).unwrap();
        assert!(plane.bytes() < 3 << 20);
    }
    for x in 0..20_000 {
        plane.set(point(x, 999), true);
        plane.set(point(x, 999), false);
        assert!(plane.bytes() < 3 << 20);
    }
    assert_eq!(plane.population(), 116);
}

#[test]
fn shedding_and_snapshots_follow_the_pattern_not_the_cache() {
    for_each_seed(1, |random| {
        let mut plane = life(&soup(random, rect(0, 0, 200, 200), 0.35));
        run(&mut plane, 4095);
        let (before, tree) = (cells(&plane), block_on(plane.snapshot()));
        let entries = (tree.leaves.len() + tree.nodes.len()) as u64;
        let estimate = plane.snapshot_work() / convert::WORK_PER_ENTRY;
        assert!((entries / 3..entries * 3).contains(&estimate), "{estimate} for {entries}");
        assert!(plane.bytes() > 1 << 20);
        plane.shed();
        assert!(plane.bytes() < 150_000);
        assert_eq!(cells(&plane), before);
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
        let mut plane = life(&cells);
        // Both leave nodes without a population.
        if random.random() {
            plane.set(places[0], true);
            cells.insert(places[0]);
        } else {
            plane.begin_collection(false);
            plane.shed();
        }
        let offset = point(random.random_range(-70..20), random.random_range(-70..20));
        let corner = plane.root.corner + point(offset.x << shift, offset.y << shift);
        let expected = Greymap::of_cells(&cells, corner, 1 << shift, 150, 130);
        let (mut bitmap, mut greymap) = (Bitmap::default(), Greymap::default());
        if shift == 0 {
            bitmap.reset(150, 130);
            plane.sample(corner, &mut bitmap);
            assert!((0..150 * 130).all(|at| bitmap.get(at % 150, at / 150) == (expected[at] > 0)));
        } else {
            greymap.reset(150, 130);
            plane.sample_densities(corner, shift, &mut greymap);
            assert!(greymap.bytes == expected);
        }
    });
}

#[test]
fn a_tree_too_large_to_index_at_once_runs_like_a_board() {
    use crate::random::{Amount, scatter};
    let tree = block_on(scatter(3000, 3000, Amount::Density(100_000), 1)).moved(point(9, 9));
    let size = rules::geometry::Size { width: 3018, height: 3018 };
    let mut board =
        block_on(crate::board::Board::new(&tree, Rule::LIFE.into(), size, Surface::Walled(size)));
    let mut plane = block_on(HashLife::new(&tree, Rule::LIFE.into()));
    for _ in 0..3 {
        assert_eq!(step(&mut plane), Ok(board.step(&mut TimeBudget::unlimited())));
    }
}

#[test]
fn a_rule_never_gets_the_results_of_one_that_had_its_number() {
    let (start, seeds) = (picture(".OO OO. .O."), totalistic(1 << 2, 0));
    let mut plane = block_on(HashLife::new(&tree_of(&start), Rule::LIFE.into()));
    assert_eq!(plane.foresee(3, &mut TimeBudget::unlimited()), Ok(true));
    plane.rule_number = LAST_RULE_NUMBER;
    plane.set_rule(seeds.into());
    jump(&mut plane, 3).unwrap();
    assert_eq!(Some(cells(&plane)), history(start, seeds, Surface::Plane).nth(8));
}
