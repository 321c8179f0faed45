//! Batches that run side by side, as on the page's workers.

use crate::game::grading_batch;
use crate::game::testing::*;
use analysis::task::{Effort, Submission};

fn start(name: &str, settings: &Value) -> (Game, u32) {
    let mut game = game(&[("controls", "full"), ("size", "60x40")], GLIDER);
    game.user("section", "experiment");
    dispatch(&mut game, command(name, settings), Origin::User).unwrap();
    let job = game.report().parallel_jobs[0];
    (game, job)
}

/// Gives short turns to random ones of some workers, until the job has ended.
fn run_on_workers(game: &mut Game, job: u32, count: usize, random: &mut Random) {
    let mut workers = Vec::new();
    while game.report().parallel_jobs.contains(&job) {
        while workers.len() < count
            && let Some((number, batch)) = take_batch(game, job)
        {
            workers.push((number, BatchRun::new(&batch)));
        }
        let index = random.random_range(0..workers.len());
        let (number, run) = &mut workers[index];
        let output = run.advance(&mut TimeBudget::until(&|| true));
        let is_finished = output.percent == 100;
        add_output(game, job, *number, output);
        if is_finished {
            workers.remove(index);
        }
    }
}

#[test]
fn a_seed_gives_the_same_results_on_any_number_of_workers() {
    let experiment = json!({"densities": "10 40", "runs": 30, "seed": 3});
    for (name, settings, query, total) in [
        (
            "soup-search",
            json!({"soups": 310, "seed": 3}),
            "soup-objects",
            ("soupResults/soups", 310),
        ),
        ("experiment", experiment, "trials", ("results/runs", 60)),
    ] {
        let (mut alone, _) = start(name, &settings);
        alone.finish();
        assert_eq!(alone.shown(&format!("/section/{}", total.0)), total.1);
        for_each_seed(2, |random| {
            let (mut game, job) = start(name, &settings);
            run_on_workers(&mut game, job, 4, random);
            assert_eq!(game.shown("/section"), alone.shown("/section"));
            assert_eq!(game.ask(query, NOTHING), alone.ask(query, NOTHING));
        });
    }
}

#[test]
fn identify_answers_while_a_search_is_under_way() {
    let (mut game, job) = start("soup-search", &json!({"soups": 100_000}));
    assert!(!game.report().is_busy);
    game.script("identify", NOTHING);
    work(&mut game, &mut TimeBudget::unlimited());
    let report = game.report();
    assert_eq!(json!(report.events)[0]["outcome"]["identity"]["period"], 4);
    assert_eq!(report.parallel_jobs, [job]);
}

#[test]
fn late_results_join_neither_a_cancelled_search_nor_the_next() {
    let settings = json!({"soups": 5, "seed": 1});
    for next in [command("cancel", NOTHING), command("soup-search", &settings)] {
        let (mut game, job) = start("soup-search", &settings);
        let (number, batch) = take_batch(&mut game, job).unwrap();
        dispatch(&mut game, next, Origin::User).unwrap();
        assert!(!game.report().parallel_jobs.contains(&job));
        let output = BatchRun::new(&batch).advance(&mut TimeBudget::unlimited());
        add_output(&mut game, job, number, output);
        assert_eq!(game.shown("/section/soupResults/soups"), 0);
    }
}

#[test]
fn a_batch_grades_a_submission_and_leaves_the_board_alone() {
    let game = game(&[("goal", "is=oscillator period=2"), ("max-edits", "2")], "o!");
    let [first] = Vec::from_iter(game.alive())[..] else { panic!() };
    let reasons = |offsets: &[i64]| {
        let changed = offsets.iter().map(|&x| first + point(x, 0)).collect();
        let submission = Submission { changed, ..Submission::default() };
        let batch = grading_batch(&game, submission, Effort::Quick).unwrap();
        let output = BatchRun::new(&batch).advance(&mut TimeBudget::unlimited());
        let grade: Value = serde_json::from_slice(&output.results).unwrap();
        Vec::from_iter(grade["reasons"].as_array().unwrap().iter().map(|each| each["id"].clone()))
    };
    assert_eq!(reasons(&[1, 2]), [NOTHING; 0]);
    assert_eq!(reasons(&[0, 1, 2, 3]), ["too-many-edits"]);
    assert_eq!(game.alive().len(), 1);
}
