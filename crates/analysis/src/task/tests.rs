//! Checks the parsing of goals, and grades against published results and the naive oracle.

use super::*;
use crate::test_support::{BLOCK, DIEHARD, GLIDER};
use oracle::*;
use pausable::block_on;
use rules::Rule;
use rules::geometry::{Point, Size, Surface, point, rect};

const BEEHIVE: &str = ".OO. O..O .OO.";
const BLINKER: &str = "OOO";
const R_PENTOMINO: &str = ".OO OO. .O.";
const SIZE: Size = Size { width: 12, height: 12 };

fn life_task(goal: &str, given: Cells, surface: Surface) -> TaskSetup {
    TaskSetup {
        goal: Goal::parse(goal).unwrap(),
        limits: Limits::default(),
        given: CellStates::from_iter(given.into_iter().map(|cell| (cell, 1))).into(),
        given_rule: Rule::LIFE,
        transition: Rule::LIFE.into(),
        surface,
    }
}

fn quick_grade(task: TaskSetup, submission: Submission) -> Grade {
    block_on(grade(task, submission, Effort::Quick))
}

fn drawn(changed: Cells) -> Submission {
    Submission { changed, ..Submission::default() }
}

fn sentences(grade: Grade) -> String {
    Vec::from_iter(grade.reasons.iter().map(english)).join(" ")
}

fn reasons_on(surface: Surface, goal: &str, rows: &str) -> String {
    let cells = moved(&picture(rows), point(2, 2));
    sentences(quick_grade(life_task(goal, Cells::new(), surface), drawn(cells)))
}

#[test]
fn a_goal_is_read_as_people_type_it_and_written_in_one_way() {
    let typed = [
        "is=still cells<=7",
        "  IS=Still,\n Cells <= 7 ",
        "is = still; cells ≤7",
        "is= still cells<=7 is=still",
        "is=still\u{a0}cells<=007",
    ];
    for text in typed {
        assert_eq!(Goal::parse(text).unwrap().to_string(), "is=still cells<=7", "{text}");
    }
}

#[test]
fn a_bad_goal_is_refused_with_the_condition_that_is_to_blame() {
    let cases = [
        (
            "is=still colour=red",
            "“colour=red” is no condition. Each begins with one of: is, ends, cells",
        ),
        (
            "is=empty",
            "“is=empty” is not allowed. Use one of: is=still, is=oscillator, is=spaceship.",
        ),
        ("ends>=still", "“ends>=still” is not allowed. Use one of: ends=empty,"),
        ("cells<7", "“cells<7” is not allowed. Use =, <= or >= and a whole number from 0"),
        ("cells= is=still", "“cells=” is not allowed"),
        ("cells=-1", "“cells=-1” is not allowed"),
        ("lasts=1.5", "“lasts=1.5” is not allowed"),
        ("period=0", "from 1 to"),
        ("predictions=101", "from 1 to 100, such as predictions=3."),
        (",", "“,” is no condition"),
        ("cells>=8 cells<=7", "“cells>=8” and “cells<=7” cannot both hold"),
        ("is=still is=spaceship", "cannot both hold"),
        ("period=2 is=still", "cannot both hold"),
        ("is=oscillator ends=empty", "cannot both hold"),
        (&"cells=1 ".repeat(21), "up to 20 conditions"),
    ];
    for (goal, expected) in cases {
        let message = english(&Goal::parse(goal).unwrap_err());
        assert!(message.contains(expected), "{goal}: {message}");
    }
}

/// Lifespans and gliders as the LifeWiki publishes them.
#[test]
fn a_failed_check_says_what_the_board_does_instead() {
    let cases = [
        ("is=still cells=6 period=1 lasts=0 spaceships=0 ends=still", BEEHIVE, ""),
        ("is=still cells=7", BEEHIVE, "It has 6 cells, not 7."),
        (
            "is=still cells>=4",
            BLINKER,
            "It changes in generation 1. It has 3 cells, but the goal is at least 4.",
        ),
        ("is=still", "", "It is not a still life: the board is empty."),
        ("is=oscillator period=2 ends=oscillator", BLINKER, ""),
        ("is=oscillator", BLOCK, "It is not an oscillator from the start: it never changes."),
        (
            "is=oscillator",
            "OOO .O.",
            "It is not an oscillator from the start: it settles in generation 9, and then repeats with period 2.",
        ),
        ("is=oscillator period=3", BLINKER, "It ends with period 2, not 3."),
        ("is=spaceship period=4 spaceships=1", GLIDER, ""),
        ("is=spaceship", ".O.....O. ..O.....O OOO...OOO", ""),
        (
            "is=spaceship",
            "OO.....O. OO......O ......OOO",
            "It is not a spaceship from the start: its parts move apart.",
        ),
        ("ends=empty", GLIDER, "It does not die out: it flies on for ever."),
        ("ends=empty spaceships=1", GLIDER, ""),
        ("ends=empty lasts=130", DIEHARD, ""),
        ("ends=still", DIEHARD, "It does not end as a still life: it dies out in generation 130."),
        ("period=1", DIEHARD, "It has no period: it dies out in generation 130."),
        ("lasts<=100", DIEHARD, "It lasts 130 generations, but the goal is at most 100."),
        (
            "lasts>=3",
            BLOCK,
            "It is settled from the start. Build a pattern that takes at least 3 generations to settle or die out.",
        ),
        ("ends=empty", "OO O.", "It does not die out: it stands still from generation 1 on."),
        ("spaceships>=1", BLOCK, "It leaves 0 spaceships, but the goal is at least 1."),
    ];
    for (goal, rows, expected) in cases {
        assert_eq!(reasons_on(Surface::Plane, goal, rows), expected, "{goal} for {rows}");
    }
    let task = life_task("lasts=1103 spaceships=6", picture(R_PENTOMINO), Surface::Plane);
    assert!(block_on(grade(task, Submission::default(), Effort::Full)).is_solved());
}

#[test]
fn a_glider_is_a_spaceship_on_every_surface_though_a_wall_ends_it() {
    for surface in [Surface::Torus(SIZE), Surface::Walled(SIZE)] {
        assert_eq!(reasons_on(surface, "is=spaceship period=4", GLIDER), "");
    }
    assert_eq!(reasons_on(Surface::Walled(SIZE), "ends=still", GLIDER), "");
    assert_ne!(reasons_on(Surface::Torus(SIZE), "is=oscillator", GLIDER), "");
}

#[test]
fn what_cannot_be_decided_says_so_and_is_not_solved() {
    let gun = patterns::library::find("gosper-gun").unwrap().pattern().cells;
    let check =
        |goal| quick_grade(life_task(goal, cells_of(&gun), Surface::Plane), drawn(Cells::new()));
    assert!(check("lasts>=10").is_undecided && !check("lasts>=10 cells=1").is_undecided);
    assert_eq!(
        sentences(check("ends=empty")),
        "The check cannot decide in a few seconds whether it dies out, so it does not count as solved."
    );
}

#[test]
fn small_walled_boards_are_graded_as_the_oracle_runs_them() {
    let surface = Surface::Walled(Size { width: 7, height: 7 });
    for_each_seed(150, |random| {
        let start = soup(random, rect(1, 1, 4, 4), 0.4);
        let mut seen = vec![start.clone()];
        let after = loop {
            let next = naive_step(&seen[seen.len() - 1], Rule::LIFE, surface);
            match seen.iter().position(|earlier| *earlier == next) {
                Some(after) => break after,
                None => seen.push(next),
            }
        };
        let (period, has_cells) = (seen.len() - after, !seen[after].is_empty());
        let cases = [
            ("is=still".into(), has_cells && (after, period) == (0, 1)),
            ("is=oscillator".into(), after == 0 && period > 1),
            ("ends=empty".into(), !has_cells),
            ("ends=still".into(), has_cells && period == 1),
            ("ends=oscillator".into(), period > 1),
            (format!("period={period}"), has_cells),
            (format!("lasts={after} cells={}", start.len()), true),
            (format!("lasts>={}", after + 1), false),
        ];
        for (goal, holds) in cases {
            let grade = quick_grade(life_task(&goal, Cells::new(), surface), drawn(start.clone()));
            assert_eq!(grade.is_solved(), holds, "{goal}");
        }
    });
}

#[test]
fn edits_beyond_the_limits_fail() {
    let limits = Limits { max_edits: Some(1), editable: Some(rect(1, 1, 1, 1)) };
    let check = |changed: &[Point]| {
        let changed = drawn(Cells::from_iter(changed.iter().copied()));
        let task = life_task("is=still", picture("OO O."), Surface::Plane);
        sentences(quick_grade(TaskSetup { limits, ..task }, changed))
    };
    assert_eq!(check(&[point(1, 1)]), "");
    assert_eq!(
        check(&[point(0, 0), point(2, 1), point(1, 2)]),
        "It differs from the task’s pattern in 3 cells, but the limit is 1. \
         The cell at x 0, y 0 is changed, but lies outside the green outline."
    );
}

#[test]
fn predictions_are_replayed_and_no_count_is_trusted() {
    let start = picture(GLIDER);
    let run = Vec::from_iter(naive_generations(start.clone(), Rule::LIFE, Surface::Plane).take(5));
    let correct =
        |after: usize| Guess { after: after as u64, cells: &run[after] ^ &run[after + 1] };
    let is_solved = |changed: &Cells, guesses: &[Guess]| {
        let submission = Submission { guesses: guesses.to_vec(), ..drawn(changed.clone()) };
        quick_grade(life_task("predictions=2", start.clone(), Surface::Plane), submission)
            .is_solved()
    };
    let nothing = |after| Guess { after, cells: Cells::new() };
    let none = &Cells::new();
    assert!(is_solved(none, &[correct(0), correct(1)]));
    assert!(is_solved(none, &[correct(1), correct(2), correct(3)]));
    assert!(!is_solved(none, &[correct(0)]));
    assert!(!is_solved(none, &[correct(0), correct(0)]));
    assert!(!is_solved(none, &[correct(0), Guess { after: 1, ..correct(2) }]));
    assert!(!is_solved(none, &[correct(0), nothing(u64::MAX)]));
    // Wiping the board would make any generation easy.
    assert!(!is_solved(&start, &[nothing(0), nothing(1)]));

    // A row of four is a beehive from generation 2 on.
    let submission = Submission { guesses: vec![nothing(2), nothing(3)], ..Submission::default() };
    let row = quick_grade(life_task("predictions=2", picture("OOOO"), Surface::Plane), submission);
    assert!(!row.is_solved());
}

fn task_under(rule: &str, goal: &str, rows: &str) -> TaskSetup {
    let rule = Rule::parse(rule).unwrap();
    TaskSetup {
        given: state_picture(rows).into(),
        transition: rule.clone().into(),
        given_rule: rule,
        ..life_task(goal, Cells::new(), Surface::Plane)
    }
}

#[test]
fn under_history_only_the_live_cells_and_the_walls_are_graded() {
    for (goal, rows, expected) in [
        ("is=still cells=4", "ACB EAD", ""),
        ("is=still", "BDB", "It is not a still life: the board is empty."),
        ("is=oscillator period=2 cells=3", ".D. AEC", ""),
        ("is=spaceship period=4 spaceships=1 cells=5", ".E.D B.A. CAA.", ""),
        ("is=still", "AAF AA.", "It changes in generation 1."),
        ("ends=empty", "FFF AAA FFF", ""),
    ] {
        let grade = quick_grade(task_under("LifeHistory", goal, rows), Submission::default());
        assert_eq!(sentences(grade), expected, "{goal} {rows}");
    }
}

#[test]
fn under_history_inverting_a_marking_makes_it_alive() {
    let task = task_under("LifeHistory", "is=still cells=4", "AB DAE");
    assert_eq!(sentences(quick_grade(task, drawn(picture(".O O.O")))), "");
}

#[test]
fn under_history_a_guess_names_the_cells_that_are_born_or_die() {
    for (changes, is_solved) in [(".O. O.O .O.", true), (".O. O.O .O.O", false)] {
        let guess = Guess { after: 0, cells: picture(changes) };
        let submission = Submission { guesses: vec![guess], ..Submission::default() };
        let task = task_under("LifeHistory", "predictions=1", "BD. EAC ...B");
        assert_eq!(quick_grade(task, submission).is_solved(), is_solved);
    }
}

#[test]
fn a_submission_keeps_the_states_that_the_pupil_drew() {
    let task = || task_under("WireWorld", "is=oscillator period=8", ".CCC. C...C .CCC.");
    let (given, rule) = (task().given, task().given_rule);
    let electron = state_picture(".BA");
    let submission = Submission::of(&electron, &given, &rule);
    let changes = submission.changes(&given, &rule);
    assert_eq!(States::from_iter(changes.iter().map(|cell| (cell.at, cell.state))), electron);
    assert_eq!(sentences(quick_grade(task(), submission)), "");
    assert_eq!(
        sentences(quick_grade(task(), Submission::default())),
        "It is not an oscillator from the start: it never changes. It ends with period 1, not 8."
    );
}

#[test]
fn a_circuit_is_still_only_without_electrons() {
    for (rows, expected) in [("CCCC", ""), ("BACC", "It changes in generation 1.")] {
        let grade = quick_grade(task_under("WireWorld", "is=still", rows), Submission::default());
        assert_eq!(sentences(grade), expected);
    }
}

#[test]
fn predictions_need_cells_that_are_alive_or_dead() {
    let error = |rule| block_on(find_setup_error(&task_under(rule, "predictions=1", "AAA")));
    assert_eq!(error("LifeHistory"), None);
    assert_eq!(error("Brian's Brain"), Some(TaskSetupError::CannotPredictRule));
}
