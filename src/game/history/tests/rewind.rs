//! Back, the timeline and go to generation, against the oracle.

use crate::game::history::Stats;
use crate::game::testing::*;
use engine::StepCounts;

/// Every generation of a run, as the oracle has it.
struct Model {
    past: Vec<(Cells, Stats)>,
    rule: Rule,
    surface: Surface,
}

impl Model {
    fn of(game: &Game) -> Model {
        let stats = Stats { population: game.alive().len() as u128, ..Stats::starting_at(0, None) };
        let (rule, surface) = (game.rule(), game.surface());
        Model { past: vec![(game.alive(), stats)], rule, surface }
    }

    fn at(&mut self, generation: usize) -> &mut (Cells, Stats) {
        while self.past.len() <= generation {
            let (cells, stats) = self.past.last().unwrap();
            let next = naive_step(cells, self.rule.clone(), self.surface);
            let last = StepCounts {
                born: next.difference(cells).count() as u64,
                survived: next.intersection(cells).count() as u64,
                died: cells.difference(&next).count() as u64,
            };
            let sums = stats.sums.map(|sums| StepCounts {
                born: sums.born + last.born,
                survived: sums.survived + last.survived,
                died: sums.died + last.died,
            });
            let (generation, population) = (stats.generation + 1, next.len() as u128);
            self.past.push((next, Stats { generation, population, sums, last: Some(last) }));
        }
        &mut self.past[generation]
    }

    fn check(&mut self, game: &Game, generation: usize) {
        assert_eq!(&(game.alive(), game.run().stats()), self.at(generation));
    }
}

#[test]
fn steps_back_and_edits_in_the_past_match_the_oracle() {
    for_each_seed(60, |random| {
        let mut game = any_game(random);
        let (mut model, mut now) = (Model::of(&game), 0usize);
        for _ in 0..30 {
            let count = random.random_range(0..9);
            match random.random_range(0..4) {
                0 if now < 40 => {
                    game.user("step", count);
                    now += count;
                }
                1 => {
                    game.user("back", count);
                    now = now.saturating_sub(count);
                }
                2 => {
                    now = random.random_range(0..model.past.len());
                    game.user("go-to", now);
                }
                _ => {
                    let cell = any_cell(random, arena(game.surface()));
                    game.toggle(cell);
                    model.past.truncate(now + 1);
                    let (cells, stats) = model.at(now);
                    *cells = &*cells ^ &Cells::from([cell]);
                    stats.population = cells.len() as u128;
                }
            }
            model.check(&game, now);
            assert_eq!(game.shown("/timeline/end"), model.past.len() - 1);
        }
    });
}

#[test]
fn a_long_run_rewinds_exactly_however_small_the_budget() {
    for budget in [0, 20_000, usize::MAX] {
        let mut page = SharedMemory::new();
        page.history_budget = budget;
        let shared = page.add(game(&[("size", "40x30"), ("density", "35")], "random"));
        let mut model = Model::of(&shared.borrow());
        for _ in 0..40 {
            shared.borrow_mut().user("step", 500);
            page.trim_history();
        }
        for generation in [19_999, 12_345, 777, 0, 15_000] {
            shared.borrow_mut().user("go-to", generation);
            page.trim_history();
            model.check(&shared.borrow(), generation);
        }
    }
}

#[test]
fn rewinding_into_a_jump_gives_the_cells_of_that_generation() {
    let mut game = game(&[], GLIDER);
    let mut model = Model::of(&game);
    game.user("step", 10);
    game.user("step", 1_000_000_001);
    for generation in [1_000_000_010, 123_456_789, 4099, 11] {
        game.user("back", game.run().stats().generation - generation);
        let distance = generation as i64 / 4;
        let expected = moved(&model.at(generation as usize % 4).0, point(distance, distance));
        assert_eq!(game.alive(), expected);
        assert_eq!(game.run().stats().sums.is_some(), generation == 11);
    }
    game.user("go-to", 7);
    model.check(&game, 7);
}

#[test]
fn rewinding_past_a_change_of_board_shows_the_old_board() {
    let mut game = game(&[("size", "20x10")], GLIDER);
    let (before, square) = (game.everything(), game.cell_rect(point(19, 9)));
    game.user("step", 2);
    game.user("size", [2000, 2000]);
    game.user("rule", "HighLife");
    game.user("back", 2);
    assert_eq!(game.everything(), before);
    assert_eq!(game.cell_rect(point(19, 9)), square);
}

#[test]
fn the_game_stops_at_its_last_generation_and_says_so() {
    for board in ["", ":T9,9"] {
        let file = format!("#CXRLE Gen={}\nx=3,y=1,rule=B3/S23{board}\n3o!", LIMIT - 9000);
        let mut game = game(&[("speed", "max")], &file);
        let start = game.alive();
        game.user("step", 10_000);
        assert_eq!((game.run().stats().generation, game.alive()), (LIMIT as u64, start));
        assert!(game.notice_text().contains("2^52"));

        game.user("back", 100);
        game.user("play", NOTHING);
        (0..200).for_each(|frame| {
            tick(&mut game, f64::from(frame) * 16.0, &mut TimeBudget::until(&|| true));
        });
        assert_eq!(
            (game.run().stats().generation, game.playback.is_playing()),
            (LIMIT as u64, false)
        );
        assert!(game.notice_text().contains("2^52"));
    }
}
