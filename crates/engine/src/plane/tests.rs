//! Checks when the plane changes engines, and that no cell or count is lost when it does.

use super::*;
use crate::Universe;
use crate::hashlife::HashLife;
use crate::testing::*;
use oracle::*;
use patterns::Leaf;
use pausable::block_on;
use rand::RngExt;
use rules::Rule;
use rules::geometry::{LIMIT, Surface, point, rect};

fn plane_of(cells: &Cells, rule: Rule) -> Universe {
    Universe::build_blocking(&tree_of(cells), rule, Surface::Plane)
}

fn cells(plane: &Universe) -> Cells {
    live_cells(plane.engine())
}

fn is_on_blocks(plane: &Universe) -> bool {
    !plane.engine().can_jump()
}

/// Runs with tiny budgets, so that rebuilds pause too. Returns how many generations had counts.
fn run(plane: &mut Universe, mut left: u64) -> Result<u64, StepError> {
    let mut counted = 0;
    while left > 0 {
        if let Some(result) = plane.advance(left, &mut tiny_budget())? {
            left -= result.generations;
            counted += u64::from(result.changes.is_some());
        }
    }
    Ok(counted)
}

/// Returns the cells that HashLife alone computes.
fn by_hashlife(start: &Cells, rule: Rule, generations: u64) -> Cells {
    let mut tree = block_on(HashLife::<Leaf>::new(&tree_of(start), &rule.into()));
    for exponent in (0..53).filter(|exponent| generations >> exponent & 1 == 1) {
        assert_eq!(tree.jump(exponent, &mut TimeBudget::unlimited()), Ok(true));
    }
    cells_of(&block_on(tree.to_tree()))
}

#[test]
fn chaos_stays_on_blocks_and_is_counted_in_every_generation() {
    let mut plane = plane_of(&picture(ACORN), Rule::LIFE);
    assert_eq!(run(&mut plane, 5206), Ok(5206));
    assert_eq!(plane.population(), 633);
}

#[test]
fn what_has_settled_goes_to_hashlife_and_comes_back_when_it_wakes() {
    for_each_seed(1, |random| {
        let mut plane = plane_of(&picture(ACORN), Rule::LIFE);
        let (mut left, mut budget) = (400_000, TimeBudget::unlimited());
        while left > 0 {
            left -= plane.advance(left, &mut budget).unwrap().unwrap().generations;
        }
        // All the way on blocks would cost over 200 million.
        assert!(!is_on_blocks(&plane) && budget.spent() < 50_000_000, "{}", budget.spent());
        assert_eq!(cells(&plane), by_hashlife(&picture(ACORN), Rule::LIFE, 400_000));

        for cell in soup(random, rect(-150, -150, 300, 300), 0.35) {
            plane.set(cell, 1);
        }
        let woken = cells(&plane);
        for _ in 0..40 {
            run(&mut plane, 64).unwrap();
        }
        assert!(is_on_blocks(&plane));
        assert_eq!(cells(&plane), by_hashlife(&woken, Rule::LIFE, 40 * 64));
    });
}

#[test]
fn a_gun_goes_to_hashlife_early_although_it_keeps_growing() {
    let gun = cells_of(&patterns::library::find("gosper-gun").unwrap().pattern().cells);
    let mut plane = plane_of(&gun, Rule::LIFE);
    let counted = run(&mut plane, 300_000).unwrap();
    assert!(counted < 3000, "{counted}");
    // It has 36 cells, and every 30 generations it adds a glider.
    assert_eq!(plane.population(), 36 + 5 * 10_000);
}

#[test]
fn an_exploding_pattern_loses_no_count() {
    let (start, rule) = (picture("OO.O .O.. O..O"), Rule::parse("Seeds").unwrap());
    let mut plane = plane_of(&start, rule);
    let mut population = start.len() as u64;
    for _ in 0..1500 {
        let changes =
            plane.advance(1, &mut TimeBudget::unlimited()).unwrap().unwrap().changes.unwrap();
        assert_eq!((changes.survived, changes.died), (0, population));
        population = changes.born;
    }
    // This is the population that bgolly reports.
    assert_eq!(population, 915_475);
}

#[test]
fn a_far_generation_is_reached_by_jumps_alone() {
    let mut plane = plane_of(&picture(ACORN), Rule::LIFE);
    assert_eq!(run(&mut plane, 1 << 40), Ok(0));
    assert_eq!(plane.population(), 633);
}

#[test]
fn a_benchmark_shows_the_old_generation_and_is_cancelled_by_an_edit_or_a_single_step() {
    for_each_seed(3, |random| {
        let mut expected = soup(random, rect(-150, -150, 300, 300), 0.35);
        let mut plane = plane_of(&expected, Rule::LIFE);
        assert_eq!(plane.advance(1 << 30, &mut tiny_budget()), Ok(None));
        assert!(plane.switch().unwrap().rebuild.is_some() && cells(&plane) == expected);
        if random.random_bool(0.5) {
            plane.set(point(3, 70), 1);
            expected.insert(point(3, 70));
        }
        let next = naive_step(&expected, Rule::LIFE, Surface::Plane);
        let changes = counts_between(&expected, &next);
        assert_eq!(plane.advance(1, &mut TimeBudget::unlimited()), Ok(Some(changes.into())));
        assert!(is_on_blocks(&plane) && cells(&plane) == next);
    });
}

#[test]
fn hashlife_takes_over_what_outgrows_the_blocks() {
    // Each generation doubles its copies, which HashLife stores once.
    let (start, rule) = (picture("OO O."), Rule::parse("Replicator").unwrap());
    let mut plane = plane_of(&start, rule.clone());
    plane.set_memory_cap(400_000);
    for _ in 0..511 {
        assert_eq!(run(&mut plane, 1), Ok(1));
        assert!(plane.bytes() <= 400_000);
    }
    assert!(!is_on_blocks(&plane) && cells(&plane) == by_hashlife(&start, rule, 511));
}

#[test]
fn a_glider_on_blocks_flies_up_to_the_very_end_of_the_plane() {
    let mut plane = plane_of(&moved(&picture(GLIDER), point(LIMIT - 200, 0)), Rule::LIFE);
    assert!(is_on_blocks(&plane));
    let error = (0..900).find_map(|_| run(&mut plane, 1).err());
    assert_eq!(error, Some(StepError::CoordinateLimit { limit: LIMIT }));
    assert_eq!(plane.population(), 5);
    assert!(!is_on_blocks(&plane));
    assert_eq!(plane.bounds().unwrap().right(), LIMIT + 1);
}

#[test]
fn a_cell_past_the_end_of_the_plane_cannot_be_set() {
    let mut plane = plane_of(&Cells::new(), Rule::LIFE);
    plane.set(point(LIMIT, 0), 1);
    plane.set(point(LIMIT + 1, 0), 1);
    assert_eq!(cells(&plane), Cells::from([point(LIMIT, 0)]));
}

#[test]
fn a_tree_that_shares_much_is_not_unfolded() {
    let mut tree = Tree::default();
    tree.root.id = tree.add_leaf([0b11, 0b11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    for level in 5..=20 {
        (tree.root.id, tree.root.level) = (tree.add_node(level, [tree.root.id; 4]), level);
    }
    let mut plane = Universe::build_blocking(&tree, Rule::LIFE, Surface::Plane);
    assert_eq!(run(&mut plane, 1), Ok(1));
    assert!(plane.population() == 4 << 32 && plane.bytes() < 1 << 20);
}

#[test]
fn under_b0_the_phase_survives_a_change_of_engine() {
    let (start, rule) = (picture("OO. OO. ..O"), Rule::parse("B0/S").unwrap());
    for lead in 0..2 {
        let mut plane = plane_of(&start, rule.clone());
        run(&mut plane, lead).unwrap();
        run(&mut plane, 1 << 30).unwrap();
        assert!(!is_on_blocks(&plane));
        run(&mut plane, 3).unwrap();
        let generations =
            Vec::from_iter(naive_generations(start.clone(), rule.clone(), Surface::Plane).take(40));
        assert!(generations[30] == generations[32] && generations[30] != generations[31]);
        assert_eq!(cells(&plane), generations[33 + lead as usize]);
    }
}
