//! Checks the blocks against the naive oracle.

use super::*;
use crate::density_map::DensityMap;
use crate::testing::*;
use oracle::*;
use patterns::Bitmap;
use pausable::block_on;
use rand::RngExt;
use rules::geometry::{LIMIT, Surface, point, rect};
use rules::{BinaryRule, Rule};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn blocks_of(cells: &Cells, rule: impl Into<Transition>) -> Blocks {
    block_on(Blocks::new(&tree_of(cells), &rule.into(), MAX_CHUNKS, usize::MAX)).unwrap()
}

/// Steps with a budget that is already spent. Returns the counts if the step finished all the same.
fn step_briefly(blocks: &mut Blocks) -> Option<StepCounts> {
    let mut budget = tiny_budget();
    budget.spend(u32::MAX.into());
    blocks.advance(1, &mut budget).unwrap()?.changes
}

fn toggle_random_cells(random: &mut Random, blocks: &mut Blocks, expected: &mut Cells, area: Rect) {
    for cell in soup(random, area, 0.002) {
        let alive = !expected.remove(&cell) && expected.insert(cell);
        blocks.set(cell, alive.into());
    }
}

#[test]
fn cells_and_counts_agree_with_the_oracle_through_edits_and_changes_of_rule() {
    for_each_seed(80, |random| {
        let (x, y) = (random.random_range(-99..99), random.random_range(-99..99));
        let area = rect(x, y, random.random_range(1..45), random.random_range(1..45));
        let (mut expected, mut rule) = (soup(random, area, 0.3), random_transition(random));
        let mut blocks = blocks_of(&expected, rule.clone());
        for _ in 0..150 {
            match random.random_range(0..40) {
                0 => toggle_random_cells(random, &mut blocks, &mut expected, area.expand(20)),
                1 => {
                    rule = random_transition(random);
                    blocks.set_binary_rule(&rule);
                }
                _ if expected.len() > 1500 => break,
                _ => {
                    let next = naive_step(&expected, rule.clone(), Surface::Plane);
                    assert_eq!(step_once(&mut blocks), counts_between(&expected, &next));
                    (expected, rule) = (next, rule.after(1));
                }
            }
            assert_eq!(live_cells(&blocks), expected);
        }
    });
}

#[test]
fn a_step_that_has_paused_shows_the_old_generation_and_takes_edits() {
    for_each_seed(3, |random| {
        // These keep more blocks awake than one call of the loop computes.
        let far_apart = (0..1200).map(|patch| point(patch % 40 * 23, patch / 40 * 23));
        let mut expected: Cells = far_apart.flat_map(|at| moved(&picture(GLIDER), at)).collect();
        let (mut blocks, mut rule, mut steps) =
            (blocks_of(&expected, Rule::LIFE), BinaryRule::LIFE, 0);
        let mut interruptions = 0;
        while steps < 12 {
            if let Some(counts) = step_briefly(&mut blocks) {
                let next = naive_step(&expected, rule, Surface::Plane);
                assert_eq!(counts, counts_between(&expected, &next));
                (expected, steps) = (next, steps + 1);
                assert_eq!(live_cells(&blocks), expected);
            } else if random.random_ratio(1, 3) {
                assert_eq!(live_cells(&blocks), expected);
                interruptions += 1;
                if random.random_ratio(1, 4) {
                    rule = BinaryRule::NAMED[random.random_range(0..2)].1;
                    blocks.set_binary_rule(&rule.into());
                } else {
                    toggle_random_cells(random, &mut blocks, &mut expected, rect(0, 0, 400, 40));
                }
            }
        }
        assert!(interruptions > 0);
    });
}

#[test]
fn every_named_rule_has_a_loop_that_agrees_with_the_oracle() {
    for_each_seed(1, |random| {
        for &(name, rule) in BinaryRule::NAMED {
            let mut expected = soup(random, rect(0, 0, 40, 40), 0.5);
            let mut blocks = blocks_of(&expected, rule);
            for _ in 0..4 {
                expected = naive_step(&expected, rule, Surface::Plane);
                step_once(&mut blocks);
            }
            assert_eq!(live_cells(&blocks), expected, "{name}");
        }
    });
}

#[test]
fn a_glider_leaves_no_blocks_behind_and_what_rests_costs_nothing() {
    for (x, y) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
        let glider: Cells =
            picture(GLIDER).iter().map(|cell| point(cell.x * x, cell.y * y)).collect();
        let mut blocks = blocks_of(&glider, Rule::LIFE);
        for _ in 0..8000 {
            step_once(&mut blocks);
            assert!(blocks.chunk_count() < 12);
        }
        assert_eq!(live_cells(&blocks), moved(&glider, point(2000 * x, 2000 * y)));
    }
    let mut blocks = blocks_of(&picture("OO...OOO OO"), Rule::LIFE);
    for _ in 0..3 {
        step_once(&mut blocks);
    }
    assert_eq!(blocks.step_work(), WORK_PER_STEP);
    assert_eq!(step_once(&mut blocks), StepCounts { born: 2, survived: 5, died: 2 });
}

#[test]
fn no_awake_chunk_is_lost_when_many_are_put_in_order() {
    let spots = (0..1200).map(|index| point(index % 40 * 131, index / 40 * 67));
    let gliders: Cells = spots.flat_map(|spot| moved(&picture(GLIDER), spot)).collect();
    let mut blocks = blocks_of(&gliders, Rule::LIFE);
    assert!(blocks.chunk_count() > MAX_CACHED_CHUNKS);
    for _ in 0..40 {
        step_once(&mut blocks);
    }
    assert_eq!(live_cells(&blocks), moved(&gliders, point(10, 10)));
}

#[test]
fn memory_stays_below_a_byte_a_cell_and_comes_back() {
    for_each_seed(1, |random| {
        let mut blocks = blocks_of(&soup(random, rect(0, 0, 512, 512), 0.35), Rule::LIFE);
        for _ in 0..300 {
            step_once(&mut blocks);
            assert!(blocks.bytes() <= 512 * 512);
        }
        blocks.set_binary_rule(&Rule::parse("B/S").unwrap().into());
        for _ in 0..500 {
            step_once(&mut blocks);
        }
        assert_eq!(blocks.chunk_count(), 0);
    });
}

#[test]
fn blocks_stop_intact_at_their_limit_and_before_the_end_of_the_plane() {
    for (start, max) in [(point(0, 0), 1), (point(LIMIT - 200, 0), MAX_CHUNKS)] {
        let mut expected = moved(&picture(GLIDER), start);
        let mut blocks = blocks_of(&expected, Rule::LIFE);
        blocks.max_chunks = max;
        let stopped = (0..800).any(|_| {
            let is_at_limit = blocks.advance(1, &mut TimeBudget::unlimited()).is_err();
            if !is_at_limit {
                expected = naive_step(&expected, Rule::LIFE, Surface::Plane);
            }
            is_at_limit
        });
        assert!(stopped, "{start:?}");
        assert_eq!(live_cells(&blocks), expected);
    }
}

#[test]
fn every_way_to_read_gives_the_same_cells() {
    for_each_seed(60, |random| {
        let area = rect(random.random_range(-99..99), random.random_range(-99..99), 140, 70);
        let density = [0.0, 0.001, 0.05, 0.9][random.random_range(0..4)];
        let mut expected = soup(random, area, density);
        let mut blocks = blocks_of(&expected, Rule::LIFE);
        for _ in 0..random.random_range(0..3) {
            step_once(&mut blocks);
            expected = naive_step(&expected, Rule::LIFE, Surface::Plane);
        }
        // With many chunks far away, the map looks up those of a window instead of scanning all.
        for far in (0..random.random_range(0..2) * 300).map(|at| point(-at << 30, (at + 1) << 40)) {
            blocks.set(far, 1);
            expected.insert(far);
        }
        assert_eq!(cells_of(&block_on(blocks.to_tree())), expected);
        assert_eq!(blocks.bounds(), tree_of(&expected).as_quadtree().bounds());

        let (dx, dy) = (random.random_range(-40..130), random.random_range(-40..40));
        let window = rect(area.x + dx, area.y + dy, 70, 50);
        let inside = Vec::from_iter(expected.iter().copied().filter(|&cell| window.contains(cell)));
        assert_eq!(blocks.list(window, inside.len()).as_ref(), Some(&inside));
        assert!(inside.is_empty() || blocks.list(window, inside.len() - 1).is_none());
        let (mut bitmap, leaf) = (Bitmap::default(), blocks.leaf_at(window.corner()));
        bitmap.reset(70, 50);
        blocks.sample(window.corner(), &mut bitmap);
        for (x, y) in (0..70).flat_map(|x| (0..50).map(move |y| (x, y))) {
            let cell = window.corner() + point(x as i64, y as i64);
            let alive = expected.contains(&cell);
            assert!(blocks.state(cell) == u8::from(alive) && bitmap.get(x, y) == alive);
            assert!(x >= 16 || y >= 16 || (leaf[y] >> x & 1 == 1) == alive);
        }
        for shift in [1, 2, 3, 4, 5, 6, 7, 9, 44] {
            let pixels =
                point(random.random_range(-3..3) << shift, random.random_range(-3..3) << shift);
            let (corner, mut map) = (blocks.chunks.origin + pixels, DensityMap::default());
            map.reset(21, 13);
            blocks.sample_densities(corner, 1 << shift, &mut map);
            assert_eq!(map.bytes, naive_densities(&expected, corner, 1 << shift, &map), "{shift}");
        }
    });
}
