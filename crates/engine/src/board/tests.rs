//! Checks the board against the naive oracle.

use super::*;
use crate::density_map::DensityMap;
use crate::testing::*;
use crate::{StepCounts, Universe};
use oracle::*;
use patterns::Bitmap;
use pausable::block_on;
use rand::RngExt;
use rules::geometry::{Rect, point, rect};
use rules::{BinaryRule, Rule};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Returns a random size. Half of the widths and heights lie next to the end of a block.
fn any_size(random: &mut Random) -> Size {
    let mut side = |unit: u32, max: u32| match random.random_range(0..4) {
        0 => random.random_range(3..8),
        1 => random.random_range(3..unit * max),
        _ => unit * random.random_range(1..=max) + random.random_range(0..3) - 1,
    };
    Size { width: side(16, 18), height: side(8, 10) }
}

fn any_cell(random: &mut Random, area: Rect) -> Point {
    point(random.random_range(area.x..area.right()), random.random_range(area.y..area.bottom()))
}

fn board_of(cells: &Cells, rule: impl Into<Transition>, size: Size, wrap: bool) -> Universe {
    let surface = if wrap { Surface::Torus(size) } else { Surface::Walled(size) };
    Universe::build_blocking(&tree_of(cells), rule, surface)
}

fn step(board: &mut Universe) -> StepCounts {
    board.step(&mut TimeBudget::unlimited()).unwrap().unwrap()
}

/// A board that is compared with the oracle after every edit and step.
struct CheckedBoard {
    board: Universe,
    expected: Cells,
}

impl CheckedBoard {
    fn new(expected: Cells, rule: impl Into<Transition>, size: Size, wrap: bool) -> CheckedBoard {
        CheckedBoard { board: board_of(&expected, rule, size, wrap), expected }
    }

    fn on(mut expected: Cells, transition: Transition, surface: Surface) -> CheckedBoard {
        expected.retain(|&cell| surface.rect().contains(cell));
        let board = Universe::build_blocking(&tree_of(&expected), transition, surface);
        CheckedBoard { board, expected }
    }

    fn set(&mut self, cell: Point, alive: bool) {
        self.board.set(cell, alive.into());
        if alive && self.board.surface().rect().contains(cell) {
            self.expected.insert(cell);
        } else {
            self.expected.remove(&cell);
        }
        assert_eq!(self.board.population() as usize, self.expected.len());
    }

    fn run(&mut self, generations: i32) {
        let CheckedBoard { board, expected } = self;
        for _ in 0..generations {
            let next = naive_step(expected, board.transition().clone(), board.surface());
            assert_eq!(step(board), counts_between(expected, &next));
            assert_eq!(board.population() as usize, next.len());
            assert_eq!(cells_of(&board.to_tree_blocking()), next);
            *expected = next;
        }
    }
}

/// Returns a soup in generation 0 or 1, under a rule that lets all its cells survive.
fn torus_in_any_parity(random: &mut Random, size: Size, density: f64) -> CheckedBoard {
    let cells = soup(random, size.rect(), density);
    let mut checked = CheckedBoard::new(cells, totalistic(0, 511), size, true);
    if random.random() {
        step(&mut checked.board);
    }
    checked
}

#[test]
fn soups_follow_the_oracle() {
    for_each_seed(120, |random| {
        let (size, density) = (any_size(random), random.random_range(0.0..=1.0));
        let cells = soup(random, size.rect(), density);
        let mut checked = CheckedBoard::on(
            cells,
            random_transition(random),
            random_bounded_surface(random, size),
        );
        checked.run(5);
    });
}

#[test]
fn every_family_follows_the_oracle_on_every_board() {
    for_each_seed(3, |random| {
        let size = Size { width: random.random_range(3..20), height: random.random_range(3..20) };
        for surface in bounded_surfaces(random, size) {
            for family in 0..FAMILY_COUNT {
                let rule = Rule::parse(&random_rule_text(random, family)).unwrap();
                let mut checked =
                    CheckedBoard::on(soup(random, size.rect(), 0.3), rule.into(), surface);
                checked.run(4);
            }
        }
    });
}

#[test]
fn every_named_rule_follows_the_oracle() {
    for_each_seed(2, |random| {
        for &(_, rule) in BinaryRule::NAMED {
            for density in [0.2, 0.5, 0.8] {
                let size = Size { width: 40, height: 20 };
                CheckedBoard::new(soup(random, size.rect(), density), rule, size, true).run(1);
            }
        }
    });
}

#[test]
fn the_widest_soup_follows_the_oracle() {
    for_each_seed(4, |random| {
        let size = Size { width: random.random_range(8100..=8192), height: 17 };
        let cells = soup(random, size.rect(), 0.15);
        let mut checked =
            CheckedBoard::new(cells, random_totalistic_rule(random), size, random.random());
        checked.run(3);
    });
}

#[test]
fn a_full_board_is_counted_exactly() {
    let size = Size { width: 256, height: 70 };
    for survival in [0, 1 << 8] {
        for_each_seed(1, |random| {
            let rule = totalistic(0, survival);
            CheckedBoard::new(soup(random, size.rect(), 1.0), rule, size, true).run(1);
        });
    }
}

#[test]
fn sleeping_blocks_wake_for_neighbours_edits_and_new_rules() {
    for_each_seed(60, |random| {
        let size = any_size(random);
        let mut checked =
            CheckedBoard::on(Cells::new(), Rule::LIFE.into(), random_bounded_surface(random, size));
        let size = checked.board.surface().size().unwrap();
        let grid = Blocks::empty(&Rule::LIFE.into(), ORIGIN);
        for _ in 0..30 {
            // Edit near a corner of a chunk or of the board, where waking can go wrong.
            let near = any_cell(random, size.rect().expand(130));
            let corner = grid.chunks.corner_at(near);
            let (x, y) =
                (corner.x.clamp(0, size.width.into()), corner.y.clamp(0, size.height.into()));
            let area = rect(x, y, 0, 0).expand(4);
            match random.random_range(0..6) {
                0 => {
                    checked.board.set_rule(random_transition(random));
                    checked.run(random.random_range(0..4));
                    checked.board.set_rule(Rule::LIFE.into());
                }
                1 => soup(random, area, 0.4).into_iter().for_each(|cell| checked.set(cell, true)),
                2 => soup(random, area, 0.9).into_iter().for_each(|cell| checked.set(cell, false)),
                _ => checked.set(any_cell(random, area), random.random_bool(0.8)),
            }
            checked.run(random.random_range(0..12));
        }
    });
}

#[test]
fn gliders_cross_every_corner_of_the_largest_torus() {
    let size = Size { width: 8192, height: 40 };
    let glider = picture(GLIDER);
    for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        for offset in -3..3 {
            let place = |cell: &Point| point(x * (cell.x - 5) + offset, y * (cell.y - 5));
            let cells = glider.iter().flat_map(|cell| Surface::Torus(size).locate(place(cell)));
            let mut checked = CheckedBoard::new(cells.collect(), Rule::LIFE, size, true);
            checked.run(40);
        }
    }
}

#[test]
fn a_soup_stays_exact_long_after_it_has_settled() {
    for_each_seed(2, |random| {
        let cells = soup(random, rect(110, 0, 30, 40), 0.35);
        let size = Size { width: 260, height: 50 };
        let mut checked = CheckedBoard::new(cells, Rule::LIFE, size, random.random());
        checked.run(2500);
    });
}

#[test]
fn still_lifes_and_blinkers_cost_no_work() {
    let cells = moved(&picture("OO...OOO OO......"), point(122, 15));
    let (size, life) = (Size::new(999, 999).unwrap(), Rule::LIFE.into());
    let mut board = block_on(Board::new(&tree_of(&cells), &life, size, Surface::Torus(size)));
    step_once(&mut board);
    step_once(&mut board);
    assert_eq!(board.blocks.step_work(), Blocks::empty(&life, ORIGIN).step_work());
    assert_eq!(step_once(&mut board), StepCounts { born: 2, survived: 5, died: 2 });
}

#[test]
fn the_collision_has_its_known_values() {
    let mut board = board_of(&collision(), Rule::LIFE, Size::DEFAULT, true);
    let (mut populations, mut sums) = (vec![board.population()], [0; 3]);
    for _ in 0..1267 {
        let StepCounts { born, survived, died } = step(&mut board);
        sums = [sums[0] + born, sums[1] + survived, sums[2] + died];
        populations.push(board.population());
    }
    assert_eq!([0, 51, 52, 157, 1267].map(|at| populations[at]), [26, 37, 44, 146, 104]);
    assert_eq!(sums, [38453, 80373, 38375]);
}

#[test]
fn a_board_gives_back_the_cells_that_lie_on_it() {
    for_each_seed(150, |random| {
        let size = any_size(random);
        let density = [0.0005, 0.02, 0.5][random.random_range(0..3)];
        let mut cells = soup(random, size.rect().expand(9), density);
        cells.insert(point(-random.random_range(1..1 << 50), -random.random_range(1..1 << 50)));
        let board = board_of(&cells, Rule::LIFE, size, random.random());
        cells.retain(|&cell| size.rect().contains(cell));
        assert_eq!(cells_of(&board.to_tree_blocking()), cells);
        assert_eq!(board.population() as usize, cells.len());
        assert_eq!(board.bounds(), tree_of(&cells).as_quadtree().bounds());

        let [near, far] = [0; 2].map(|_| any_cell(random, size.rect().expand(20)));
        assert_eq!(board.get(near), cells.contains(&near));
        for area in [Rect::from_corners(near, far), Rect::EVERYWHERE] {
            let inside = Vec::from_iter(cells.iter().copied().filter(|&at| area.contains(at)));
            assert!(inside.iter().all(|&cell| board.get(cell)));
            assert!(inside.is_empty() || board.list(area, inside.len() - 1).is_none());
            assert_eq!(board.list(area, inside.len()), Some(inside));
        }
    });
}

#[test]
fn a_bitmap_shows_the_cells_from_its_corner_on() {
    for_each_seed(60, |random| {
        let size = any_size(random);
        let CheckedBoard { board, expected: cells } = torus_in_any_parity(random, size, 0.4);
        let corner = any_cell(random, rect(-70, -3, 220, 9));
        let area = rect(0, 0, random.random_range(0..200), random.random_range(0..40));
        let mut bitmap = Bitmap::default();
        bitmap.reset(area.width as usize, area.height as usize);
        board.sample(corner, &mut bitmap);
        for at in soup(random, area, 1.0) {
            assert_eq!(bitmap.get(at.x as usize, at.y as usize), cells.contains(&(at + corner)));
        }
    });
}

#[test]
fn a_pixel_has_the_density_of_its_square() {
    for_each_seed(3, |random| {
        for scale in (2..70).chain([2, 2, 2, 2, 3, 4, 8, 127, 128, 200, 9000]) {
            let (size, density) = (any_size(random), [0.002, 0.4, 1.0][random.random_range(0..3)]);
            let CheckedBoard { board, expected: cells } =
                torus_in_any_parity(random, size, density);
            let corner = any_cell(random, size.rect());
            let mut pixels = |cells: i64| random.random_range(0..=(cells - 1) / scale) as usize + 1;
            let room = point(size.width.into(), size.height.into()) - corner;
            let (width, height) = (pixels(room.x), pixels(room.y));
            let mut map = DensityMap::default();
            map.reset(width, height);
            board.sample_densities(corner, scale as u64, &mut map);
            assert_eq!(map.bytes, naive_densities(&cells, corner, scale, &map));
        }
    });
}

#[test]
fn away_from_its_edges_a_board_runs_like_the_plane() {
    for_each_seed(12, |random| {
        let (cells, rule) =
            (tree_of(&soup(random, rect(100, 100, 60, 60), 0.4)), random_totalistic_rule(random));
        let surfaces = [Surface::Walled(Size { width: 260, height: 260 }), Surface::Plane];
        let [mut board, mut plane] =
            surfaces.map(|surface| Universe::build_blocking(&cells, rule.clone(), surface));
        for _ in 0..100 {
            let budget = &mut TimeBudget::unlimited();
            assert_eq!(board.step(budget), plane.step(budget));
        }
        assert_eq!(board.list(Rect::EVERYWHERE, 99999), plane.list(Rect::EVERYWHERE, 99999));
        assert_eq!((board.bounds(), board.rule()), (plane.bounds(), plane.rule()));
    });
}

#[test]
fn leaves_and_profiles_match_the_cells() {
    for_each_seed(100, |random| {
        let size = any_size(random);
        let cells = soup(random, size.rect(), 0.2);
        let mut checked = CheckedBoard::new(cells, Rule::LIFE, size, random.random());
        checked.run(random.random_range(2..4));
        let CheckedBoard { board, expected: cells } = checked;
        let (mut rows, mut columns) = (vec![0; size.height as usize], vec![0; size.width as usize]);
        for cell in &cells {
            rows[cell.y as usize] += 1;
            columns[cell.x as usize] += 1;
        }
        assert_eq!((board.row_populations(), board.column_populations()), (rows, columns));

        let corner = any_cell(random, size.rect());
        let leaf = board.leaf_at(corner, &mut TimeBudget::unlimited());
        for at in soup(random, rect(0, 0, size.width.min(16).into(), 16), 1.0) {
            let cell = board.surface().locate(corner + at);
            let alive = cell.is_some_and(|cell| cells.contains(&cell));
            assert_eq!(leaf[at.y as usize] >> at.x & 1 == 1, alive);
        }
    });
}
