//! Checks every engine against the naive oracle, under rules with many states or a wide neighbourhood.

use crate::testing::tiny_budget;
use crate::tiles::Tiles;
use crate::{DensityMap, StepCounts, Universe, engine};
use oracle::*;
use patterns::Bitmap;
use pausable::{TimeBudget, block_on};
use rand::RngExt;
use rules::geometry::{Point, Rect, Size, Surface, point, rect};
use rules::{Rule, State};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// These have layers under Generations. Most other families get tiles in their place.
    Blocks,
    Tiles,
    HashLife,
}

fn universe_in(kind: Kind, cells: &States, rule: Rule, surface: Surface) -> Universe {
    let (tree, transition) = (tree_of_states(cells), rule.into());
    let mut universe = block_on(Universe::build(&tree, &transition, surface));
    let engine = match kind {
        Kind::Blocks if surface.is_bounded() => return universe,
        Kind::Blocks => block_on(engine::stepping(&tree, &transition, usize::MAX, usize::MAX)),
        Kind::Tiles => block_on(Tiles::build(&tree, &transition, surface, usize::MAX)),
        Kind::HashLife => Some(block_on(engine::jumping(&tree, &transition))),
    };
    universe.replace_engine(engine.unwrap());
    universe
}

/// Runs with tiny budgets, so that the engines pause wherever they can.
fn run(universe: &mut Universe, mut left: u64) {
    while left > 0 {
        left -= universe.advance(left, &mut tiny_budget()).unwrap().map_or(0, |it| it.generations);
    }
}

fn any_cell(random: &mut Random, area: Rect) -> Point {
    point(random.random_range(area.x..area.right()), random.random_range(area.y..area.bottom()))
}

/// A universe that is compared with the oracle after every edit and step.
struct Checked<'a> {
    universe: Universe,
    rule: &'a NaiveRule,
    expected: States,
    generation: u64,
}

impl Checked<'_> {
    fn new(kind: Kind, mut expected: States, rule: &NaiveRule, surface: Surface) -> Checked<'_> {
        println!("{kind:?} on {surface:?}");
        let universe = universe_in(kind, &expected, rule.parse(), surface);
        expected.retain(|&cell, _| surface.rect().contains(cell));
        let checked = Checked { universe, rule, expected, generation: 0 };
        checked.compare();
        checked
    }

    fn state(&self, cell: Point) -> State {
        self.expected.get(&cell).copied().unwrap_or(0)
    }

    fn live_cells(&self) -> Cells {
        self.expected.iter().filter(|it| self.rule.is_live(*it.1)).map(|it| *it.0).collect()
    }

    fn compare(&self) {
        let found = states_of(&self.universe.to_tree_blocking());
        let differs = |cell: &&Point| found.get(cell) != self.expected.get(cell);
        let wrong = found.keys().chain(self.expected.keys()).find(differs);
        let wrong = wrong.map(|cell| (cell, found.get(cell), self.expected.get(cell)));
        assert_eq!(wrong, None, "in generation {}", self.generation);
        assert_eq!(self.universe.population(), self.live_cells().len() as u128);
    }

    fn next(&self) -> States {
        self.rule.step(&self.expected, self.generation, self.universe.surface())
    }

    fn step(&mut self) {
        let before = self.live_cells();
        (self.expected, self.generation) = (self.next(), self.generation + 1);
        let mut tries = std::iter::repeat_with(|| self.universe.step(&mut tiny_budget()).unwrap());
        let counts: Option<StepCounts> = tries.find_map(|counts| counts);
        self.compare();
        assert_eq!(counts, Some(crate::testing::counts_between(&before, &self.live_cells())));
    }

    fn jump(&mut self, generations: u64) {
        for _ in 0..generations {
            (self.expected, self.generation) = (self.next(), self.generation + 1);
        }
        run(&mut self.universe, generations);
        self.compare();
    }

    fn edit(&mut self, random: &mut Random, area: Rect) {
        let patch = Rect::from_corners(any_cell(random, area), any_cell(random, area));
        let density = [0.0, 0.4][random.random_range(0..2)];
        let patch = rect(patch.x, patch.y, patch.width.min(9), patch.height.min(9));
        let states = self.rule.soup(random, patch, density);
        for cell in positions(patch) {
            self.universe.set(cell, states.get(&cell).copied().unwrap_or(0));
            self.expected.remove(&cell);
        }
        let surface = self.universe.surface().rect();
        self.expected.extend(states.into_iter().filter(|&(cell, _)| surface.contains(cell)));
        self.compare();
    }

    fn step_jump_and_edit(&mut self, random: &mut Random, area: Rect, turns: u32) {
        for _ in 0..turns {
            match random.random_range(0..6) {
                0 => self.edit(random, area.expand(5)),
                1 => self.jump(random.random_range(2..=16) / self.rule.range as u64),
                _ => self.step(),
            }
        }
    }

    fn compare_totals(&self) {
        let (universe, occupied) = (&self.universe, Vec::from_iter(self.expected.keys().copied()));
        assert_eq!(universe.bounds(), Rect::from_cells(&occupied));
        assert_eq!(universe.occupied_count(), occupied.len() as u128);
        let mut counts = vec![0; self.rule.states - 1];
        self.expected.values().for_each(|&state| counts[usize::from(state) - 1] += 1);
        assert_eq!(universe.state_counts(), counts);
        if let Some(Size { width, height }) = universe.surface().size() {
            let (mut rows, mut columns) = (vec![0; height as usize], vec![0; width as usize]);
            for cell in &occupied {
                rows[cell.y as usize] += 1;
                columns[cell.x as usize] += 1;
            }
            assert_eq!(
                (universe.row_populations(), universe.column_populations()),
                (rows, columns)
            );
        }
    }

    fn compare_window(&self, window: Rect) {
        let (universe, next) = (&self.universe, self.next());
        let inside =
            Vec::from_iter(self.expected.clone().into_iter().filter(|it| window.contains(it.0)));
        let listed = universe.list_cells(window, inside.len()).unwrap();
        assert_eq!(Vec::from_iter(listed.iter().map(|cell| (cell.at, cell.state))), inside);
        assert!(inside.is_empty() || universe.list(window, inside.len() - 1).is_none());
        let live = Vec::from_iter(self.live_cells().into_iter().filter(|&it| window.contains(it)));
        assert_eq!(universe.list_live(window, live.len()), Some(live));

        let mut bitmap = Bitmap::default();
        bitmap.reset(window.width as usize, window.height as usize);
        universe.sample(window.corner(), &mut bitmap);
        for cell in positions(window) {
            let (Point { x, y }, state) = (cell - window.corner(), self.state(cell));
            assert_eq!(universe.state(cell), state);
            assert_eq!(bitmap.get(x as usize, y as usize), self.rule.is_live(state));
            if universe.surface().rect().contains(cell) {
                assert_eq!(universe.next_state(cell), next.get(&cell).copied().unwrap_or(0));
            }
        }
    }

    fn compare_leaf(&self, corner: Point) {
        let (universe, budget) = (&self.universe, &mut TimeBudget::unlimited());
        let (bits, states) = (universe.leaf_at(corner, budget), universe.states_at(corner, budget));
        for at in positions(rect(0, 0, 16, 16)) {
            let state =
                naive_locate(corner + at, universe.surface()).map_or(0, |it| self.state(it));
            assert_eq!(states[at.y as usize][at.x as usize], state);
            assert_eq!(bits[at.y as usize] >> at.x & 1 == 1, state > 0);
        }
    }

    fn compare_zoomed_out(&self, corner: Point, side: i64) {
        let (board, mut map) = (self.universe.surface().rect(), DensityMap::default());
        let pixels = |room: i64| ((room - 1) / side + 1).min(24) as usize;
        map.reset(pixels(board.right() - corner.x), pixels(board.bottom() - corner.y));
        self.universe.sample_states(corner, side as u64, &mut map);
        let pixel_of = |cell: Point| {
            point((cell.x - corner.x).div_euclid(side), (cell.y - corner.y).div_euclid(side))
        };
        let view = rect(0, 0, map.width as i64, map.height as i64);
        let shown = |pixel: Point| map.row(pixel.y as usize)[pixel.x as usize];
        let mut lowest = States::new();
        for (&cell, &state) in self.expected.iter().filter(|it| view.contains(pixel_of(*it.0))) {
            lowest.entry(pixel_of(cell)).and_modify(|it| *it = state.min(*it)).or_insert(state);
        }
        let lit = positions(view).map(|pixel| (pixel, shown(pixel))).filter(|it| it.1 > 0);
        if side < 16 || !self.universe.engine().can_jump() {
            return assert_eq!(States::from_iter(lit), lowest, "{side}");
        }
        // HashLife never splits a node between pixels, so a cell may show one pixel early.
        let is_near = |pixel: Point, exact: Point| rect(pixel.x, pixel.y, 2, 2).contains(exact);
        let lit = States::from_iter(lit);
        assert!(lowest.keys().all(|&exact| lit.keys().any(|&pixel| is_near(pixel, exact))));
        for (pixel, state) in lit {
            let is_source = |(&cell, &own): (&Point, &State)| {
                let exact = pixel_of(cell);
                own == state && is_near(pixel, point(exact.x.max(0), exact.y.max(0)))
            };
            assert!(self.expected.iter().any(is_source), "{side}");
        }
    }
}

/// Returns the engines that run a family on the plane.
fn kinds_for(family: Family) -> &'static [Kind] {
    match family {
        Family::Generations => &[Kind::Blocks, Kind::Tiles, Kind::HashLife],
        Family::LargerThanLife => &[Kind::Tiles],
        _ => &[Kind::Tiles, Kind::HashLife],
    }
}

fn any_area(random: &mut Random, max_side: i64) -> Rect {
    let corner = any_cell(random, rect(-99, -99, 200, 200));
    rect(corner.x, corner.y, random.random_range(1..max_side), random.random_range(1..max_side))
}

#[test]
fn steps_jumps_and_edits_on_the_plane_follow_the_oracle() {
    for_each_seed(25, |random| {
        for family in Family::ALL {
            let (rule, area) = (family.random_rule(random), any_area(random, 30));
            for &kind in kinds_for(family) {
                let cells = rule.soup(random, area, 0.4);
                Checked::new(kind, cells, &rule, Surface::Plane)
                    .step_jump_and_edit(random, area, 8);
            }
        }
    });
}

#[test]
fn every_family_follows_the_oracle_on_every_board() {
    for_each_seed(10, |random| {
        for family in Family::ALL {
            let size =
                Size { width: random.random_range(3..36), height: random.random_range(3..20) };
            for surface in family.bounded_surfaces(random, size) {
                let rule = family.random_rule(random);
                let cells = rule.soup(random, surface.rect().expand(2), 0.4);
                let mut checked = Checked::new(Kind::Blocks, cells, &rule, surface);
                checked.step_jump_and_edit(random, size.rect(), 6);
            }
        }
    });
}

#[test]
fn small_soups_wake_what_lies_across_the_edges_of_tiles_chunks_and_boards() {
    for_each_seed(6, |random| {
        for family in Family::ALL {
            let [width, height] = [128, 64].map(|side| side + random.random_range(0..5) - 2);
            let surfaces = family.bounded_surfaces(random, Size { width, height });
            let surface = surfaces[random.random_range(0..surfaces.len())];
            let rule = family.random_rule(random);
            let mut checked = Checked::new(Kind::Blocks, States::new(), &rule, surface);
            for _ in 0..4 {
                let Point { x, y } = any_cell(random, rect(0, 0, 3, 2)) * 64;
                checked.edit(random, rect(x, y, 0, 0).expand(6));
                checked.jump(random.random_range(1..6));
            }
        }
    });
}

#[test]
fn every_neighbourhood_of_larger_than_life_follows_the_oracle() {
    for_each_seed(6, |random| {
        for &sign in SHAPE_SIGNS {
            let range = random.random_range(1..10);
            let rule = random_larger_than_life(random, sign.into(), range);
            println!("{}", rule.text);
            let size = Size { width: 37, height: 21 };
            let cells = rule.soup(random, size.rect(), 0.4);
            let mut checked = Checked::new(Kind::Tiles, cells, &rule, Surface::Torus(size));
            (0..3).for_each(|_| checked.step());
        }
    });
}

#[test]
fn sums_that_need_more_than_sixteen_bits_follow_the_oracle() {
    for_each_seed(4, |random| {
        for (sign, range) in [('M', 130), ('G', 20), ('W', 20)] {
            let rule = random_larger_than_life(random, sign, range);
            let size = Size { width: 19, height: 7 };
            let cells = rule.soup(random, size.rect(), 0.4);
            let mut checked = Checked::new(Kind::Tiles, cells, &rule, Surface::Torus(size));
            (0..2).for_each(|_| checked.step());
        }
    });
}

#[test]
fn a_cell_passes_through_every_dying_state() {
    for states in [3, 4, 5, 6, 7, 10, 11, 34, 129, 130, 131, 255, 256] {
        let rule = naive_generations_rule("B/S", states);
        for &kind in kinds_for(Family::Generations) {
            let mut checked = Checked::new(kind, state_picture("A.B"), &rule, Surface::Plane);
            (1..states).for_each(|_| checked.step());
            assert_eq!(checked.universe.bounds(), None);
        }
    }
}

#[test]
fn every_way_to_read_gives_the_same_cells() {
    for_each_seed(12, |random| {
        for family in Family::ALL {
            let rule = family.random_rule(random);
            let size = Size { width: random.random_range(16..150), height: 70 };
            let boards = [Surface::Torus(size), Surface::Walled(size)].map(|it| (Kind::Blocks, it));
            let planes = kinds_for(family).iter().map(|&kind| (kind, Surface::Plane));
            let cases = Vec::from_iter(planes.chain(boards));
            let (kind, surface) = cases[random.random_range(0..cases.len())];
            let area = surface.size().map_or(any_area(random, 100), Size::rect);
            let density = [0.002, 0.03, 0.5][random.random_range(0..3)];
            let mut checked = Checked::new(kind, rule.soup(random, area, density), &rule, surface);
            checked.jump(random.random_range(0..3));

            checked.compare_totals();
            let Point { x, y } = any_cell(random, area.expand(10));
            checked.compare_window(rect(x - 20, y - 10, random.random_range(1..90), 25));
            checked.compare_leaf(any_cell(random, area));
            checked.compare_leaf(area.corner() - point(3, 8));
            let odd_sides = [3, 7, 17, 100].into_iter().filter(|_| surface.is_bounded());
            for side in [1, 2, 4, 8, 16, 32, 256].into_iter().chain(odd_sides) {
                let starts = area.expand(3 * side).intersection(surface.rect()).unwrap();
                checked.compare_zoomed_out(any_cell(random, starts), side);
            }
        }
    });
}

#[test]
fn a_step_that_has_paused_shows_the_old_generation_and_takes_edits() {
    for_each_seed(1, |random| {
        for family in Family::ALL {
            let (rule, area) = (family.random_rule(random), rect(0, 0, 100, 70));
            for &kind in kinds_for(family) {
                let cells = rule.soup(random, area, 0.3);
                let mut checked = Checked::new(kind, cells, &rule, Surface::Plane);
                let mut budget = tiny_budget();
                budget.spend(u32::MAX.into());
                let has_finished = checked.universe.step(&mut budget).unwrap().is_some();
                assert!(!has_finished || kind == Kind::Blocks || rule.states == 2);
                if !has_finished {
                    checked.compare();
                    checked.edit(random, area);
                    checked.step();
                    checked.step();
                }
            }
        }
    });
}

#[test]
fn the_engines_agree_long_after_a_soup_has_settled() {
    for_each_seed(2, |random| {
        let rules = [
            naive_generations_rule("B3/S234", 4),
            naive_generations_rule("B3/S23", 3),
            naive_history_rule("B3/S23", true),
        ];
        for rule in rules {
            let cells = rule.soup(random, rect(0, 0, 24, 24), 0.5);
            let later = |kind| {
                let mut universe = universe_in(kind, &cells, rule.parse(), Surface::Plane);
                run(&mut universe, 512);
                states_of(&universe.to_tree_blocking())
            };
            assert!(later(Kind::Blocks) == later(Kind::HashLife), "{}", rule.text);
        }
    });
}

#[test]
fn a_ship_of_brians_brain_flies_at_the_speed_of_light() {
    let (ship, rule) = (state_picture("BA BA"), Rule::parse("Brian's Brain").unwrap());
    let mut universe = Universe::build_blocking(&tree_of_states(&ship), rule, Surface::Plane);
    run(&mut universe, (1 << 40) + 1);
    let expected = moved_states(&ship, point((1 << 40) + 1, 0));
    assert_eq!(states_of(&universe.to_tree_blocking()), expected);
}

/// The highway has a period of 104 steps, in which it moves two cells diagonally and fills twelve.
#[test]
fn langtons_ant_builds_its_published_highway() {
    let rule = Rule::parse("Langton's ant").unwrap();
    let ant = tree_of_states(&state_picture("B"));
    let mut universe = Universe::build_blocking(&ant, rule, Surface::Plane);
    run(&mut universe, 20_000);
    let (population, bounds) = (universe.population(), universe.bounds().unwrap());
    run(&mut universe, 104_000_000);
    assert_eq!(universe.population(), population + 12_000_000);
    let later = universe.bounds().unwrap();
    assert_eq!([later.width - bounds.width, later.height - bounds.height], [2_000_000; 2]);
}
