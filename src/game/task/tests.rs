//! A task in the widget: its limits, its checks, and the pupil's start pattern.

use crate::game::protocol::{Event, Outcome};
use crate::game::testing::*;

const CORNER: &str = "x = 2, y = 2\n2o$o!";
const ROW_OF_FOUR: &str = "x = 4, y = 1\n4o!";

fn task(attributes: &[(&str, &str)], pattern: &str) -> Game {
    game(&[&[("size", "12x12"), ("controls", "full")], attributes].concat(), pattern)
}

impl Game {
    fn click_each(&mut self, cells: &Cells) {
        cells.iter().for_each(|&cell| self.stroke(&[cell]));
    }

    /// As `check()`: the reasons, and the attempts.
    fn check(&mut self) -> (Vec<String>, u32) {
        self.script("task", "check");
        self.finish();
        match self.report().events.pop() {
            Some(Event::Done { outcome: Outcome::Graded { grade, attempts }, .. }) => {
                (grade.reasons.iter().map(english).collect(), attempts)
            }
            other => panic!("{other:?}"),
        }
    }

    fn predict(&mut self, is_right: bool) {
        let changes = &self.alive() ^ &self.next_by_oracle();
        self.click_each(&changes.into_iter().skip(usize::from(!is_right)).collect());
        self.type_key("c");
    }

    fn predict_each(&mut self, rounds: &[bool]) {
        for &is_right in rounds {
            self.predict(is_right);
            self.user("predict", "next");
        }
    }
}

#[test]
fn a_check_is_about_the_start_whatever_has_run_since() {
    let mut game = task(&[("goal", "cells=5 is=spaceship")], "empty");
    let glider = moved(&picture(DESIGN), point(2, 2));
    game.click_each(&glider);
    game.user("step", 7);
    assert_eq!(game.check(), (vec![], 1));
    assert_eq!(game.run().stats().generation, 7);

    // The click only returns, and is no undo step.
    game.stroke(&[point(9, 9)]);
    assert_eq!((game.alive(), game.run().stats().generation), (glider.clone(), 0));
    game.user("undo", NOTHING);
    assert_eq!(game.alive().len(), 4);
    game.user("redo", NOTHING);

    game.stroke(&[point(9, 9)]);
    game.user("step", 3);
    game.user("selection", "all");
    game.user("selection", "none");
    game.user("step", 1);
    game.user("task", "check");
    assert_eq!(game.said("/task/result/reasons/0"), "It has 6 cells, not 5.");
    assert_eq!(game.alive(), &glider | &Cells::from([point(9, 9)]));
    game.stroke(&[point(9, 9)]);
    assert_eq!((game.shown("/task/result"), game.check()), (NOTHING, (vec![], 3)));
}

#[test]
fn watching_plays_up_to_what_the_reason_names() {
    let mut game = task(&[("goal", "ends=empty"), ("controls", "none")], "x = 4, y = 1\n4o!");
    let start = game.alive();
    assert!(game.type_key("c"));
    assert_eq!(
        game.said("/task/result/reasons/0"),
        "It does not die out: it stands still from generation 2 on."
    );
    for _ in 0..2 {
        dispatch(&mut game, command("task", "watch"), Origin::User).unwrap();
        (0..100).for_each(|frame| {
            tick(&mut game, f64::from(frame) * 50.0, &mut TimeBudget::unlimited());
        });
        assert_eq!((game.is_running(), game.run().stats().generation), (false, 2));
    }
    game.user("task", "return");
    assert_eq!(game.alive(), start);
}

#[test]
fn the_limits_bind_users_and_the_check_but_not_scripts() {
    let mut game =
        task(&[("goal", "cells>=0"), ("max-edits", "2"), ("editable", "0 0 4 12")], CORNER);
    let given = game.alive();
    game.stroke(&[point(4, 0)]);
    assert_eq!(
        game.said("/task/limitError"),
        "Only the cells inside the green outline can be changed."
    );
    game.stroke(&[point(0, 0), point(3, 0)]);
    assert_eq!(
        game.said("/task/limitError"),
        "You may change only 2 cells. Change one back to try another."
    );
    assert_eq!(&game.alive() ^ &given, picture("OO"));
    game.stroke(&[point(1, 0), point(2, 0)]);
    assert_eq!(
        (&game.alive() ^ &given, game.shown("/task/edits")),
        (picture("O.O"), json!([2, 2]))
    );
    assert!(game.check().0.is_empty());

    game.toggle(point(11, 11));
    assert_eq!(game.check().0.len(), 2);
    game.stroke(&[point(11, 11)]);
    assert!(game.check().0.is_empty());
    game.load("block", LoadPurpose::Load, SCRIPT);
    assert_eq!(game.check().0.len(), 1);
    game.user("task", "restart");
    assert_eq!(game.alive(), given);
}

#[test]
fn nothing_that_a_user_does_gets_past_the_limits() {
    let commands = json!([
        "clear", "classroom", "undo", "redo", "reset", {"randomize": {}}, {"open": "block"},
        {"stamp": "block"}, {"size": [9, 9]}, {"rule": "Seeds"}, {"open-soup": 1}, {"step": 2}, {"back": 1},
        {"selection": "all"}, {"selection": "delete"}, {"selection": "fill"}, {"selection": "move"},
        {"selection": "rotate"}, {"selection": "place"}, {"selection": "none"}, {"tool": "select"},
        {"tool": "invert"}, {"task": "restart"}, {"task": "return"},
    ]);
    let commands = commands_of(&commands);
    let mut most = 0;
    for_each_seed(25, |random| {
        let mut game = task(&[("max-edits", "3"), ("editable", "2 2 6 6")], "glider");
        let (given, board) = (game.alive(), game.surface());
        for _ in 0..80 {
            match random.random_range(0..8) {
                0 => game.open_file(
                    ["2o!", "random", "99o!"][random.random_range(0..3)],
                    LoadPurpose::Load,
                ),
                1..4 => game.stroke(&[(); 2].map(|()| any_cell(random, board.rect()))),
                _ => drop(dispatch(
                    &mut game,
                    commands[random.random_range(0..commands.len())].clone(),
                    Origin::User,
                )),
            }
            game.finish();
            let document = game.run().document();
            let changed =
                &Cells::from_iter(document.start().cells.list(999).unwrap().into_keys()) ^ &given;
            assert!(
                changed.len() <= 3 && changed.iter().all(|&cell| rect(2, 2, 6, 6).contains(cell))
            );
            assert!(document.edits_after(0).is_empty());
            assert_eq!((game.rule(), game.surface()), (Rule::LIFE, board));
            most = most.max(changed.len());
        }
    });
    assert_eq!(most, 3);
}

#[test]
fn a_piece_may_move_though_no_edit_is_left() {
    let mut game = task(&[("max-edits", "2")], "empty");
    game.stroke(&[point(1, 1), point(2, 1)]);
    game.user("tool", "select");
    game.stroke(&[point(1, 1), point(2, 1)]);
    game.stroke(&[point(1, 1), point(5, 5)]);
    assert_eq!(game.alive(), moved(&picture("OO"), point(5, 5)));
}

#[test]
fn start_again_can_be_undone() {
    let mut game = task(&[("goal", "is=still")], CORNER);
    let given = game.alive();
    game.stroke(&[point(6, 6)]);
    game.user("task", "restart");
    assert_eq!((game.alive(), game.shown("/status/offersUndo")), (given, json!(true)));
    game.user("undo", NOTHING);
    assert_eq!(game.check(), (vec![], 1));
}

#[test]
fn only_first_tries_in_a_row_count_as_predictions() {
    let mut game = task(&[("goal", "predictions=2")], "glider");
    assert_eq!(game.shown("/settings/mode"), "predict");
    assert!(!["n", " ", "e"].iter().any(|key| game.type_key(key)));
    game.predict(true);
    game.user("predict", "next");
    game.predict(false);
    game.user("predict", "retry");
    let changes = &game.alive() ^ &game.next_by_oracle();
    game.stroke(&[*changes.first().unwrap()]);
    game.type_key("c");
    assert_eq!(
        (game.said("/lesson/state").get(..8), game.shown("/task/streak")),
        (Some("Correct!"), json!([0, 2]))
    );
    assert_eq!(game.shown("/task/whyNotCounted/id"), "only-first-tries");
    assert_eq!(game.ask("work", NOTHING)["round"], json!({"after": 2, "marks": []}));
    for _ in 0..2 {
        assert!(!game.check().0.is_empty());
        game.user("predict", "next");
        game.predict(true);
    }
    assert_eq!(game.shown("/task/result/reasons"), json!([]));
    game.user("predict", "next");
    game.predict(false);
    assert!(game.check().0.is_empty());
    game.user("task", "restart");
    assert_eq!(game.check().0, ["Predicted right in a row, each at the first try: 0 of 2."]);
}

#[test]
fn after_start_again_the_count_rises_only_where_the_row_can_be_completed() {
    let mut game = task(&[("goal", "predictions=3")], "glider");
    game.predict_each(&[true, true]);
    let doomed = game.ask("work", NOTHING)["submission"].clone();
    game.predict_each(&[false]);
    game.user("task", "restart");
    for count in [0, 0, 0, 1, 2, 3] {
        if count == 0 {
            assert!(
                game.said("/task/whyNotCounted").ends_with("the count begins in generation 3.")
            );
        }
        game.predict_each(&[true]);
        assert_eq!(game.shown("/task/streak"), json!([count, 3]));
    }
    assert!(game.check().0.is_empty());

    game.script("resume", (doomed, 1, [2]));
    assert_eq!(game.shown("/task/streak"), json!([0, 3]));
}

#[test]
fn marking_nothing_solves_nothing_and_start_again_gives_a_fresh_chance() {
    let mut game = task(&[("goal", "predictions=2")], ROW_OF_FOUR);
    for _ in 0..5 {
        game.user("predict", "next");
        game.type_key("c");
        assert_eq!(game.shown("/task/streak"), json!([0, 2]));
    }
    assert!(game.said("/task/whyNotCounted").starts_with("Nothing changes here"));
    assert!(!game.check().0.is_empty());
    game.user("task", "restart");
    game.predict_each(&[true, true]);
    assert!(game.check().0.is_empty());
}

#[test]
fn the_latest_wrong_predictions_are_kept_for_the_teacher() {
    let mut game = task(&[("goal", "predictions=2")], "glider");
    game.predict_each(&[false, false, true, false, false]);
    game.user("task", "restart");
    let submission = game.ask("work", NOTHING)["submission"].clone();
    let wrong = submission["wrongGuesses"].as_array().unwrap();
    assert_eq!(Vec::from_iter(wrong.iter().map(|guess| &guess["after"])), [1, 3, 4]);

    let mut other = task(&[("goal", "predictions=2")], "glider");
    other.script("resume", (&submission, 4, [0, 1, 3, 4]));
    assert_eq!(other.ask("work", NOTHING)["submission"], submission);
}

#[test]
fn a_row_of_predictions_may_end_on_a_board_at_rest() {
    let mut game = task(&[("goal", "predictions=3")], ROW_OF_FOUR);
    game.predict_each(&[true, true, true]);
    assert!(game.check().0.is_empty());
}

#[test]
fn the_author_learns_what_keeps_a_task_from_working() {
    let setup_error = |goal: &str, edits, area, pattern| {
        let attributes = [("goal", goal), ("max-edits", edits), ("editable", area)];
        let attributes = Vec::from_iter(attributes.into_iter().filter(|pair| !pair.1.is_empty()));
        json!(super::setup_error(&task(&attributes, pattern).task))
    };
    let at_rest = json!({"id": "comes-to-rest", "generation": 2});
    assert_eq!(setup_error("predictions=2", "", "", ROW_OF_FOUR), at_rest);
    for (goal, edits, area, pattern, expected) in [
        ("predictions=1", "", "", "block", Some("nothing-to-predict")),
        ("predictions=1", "", "", "empty", Some("nothing-to-predict")),
        ("predictions=100", "0", "20 20 2 2", "glider", None),
        ("is=still", "0", "", CORNER, Some("no-edits-allowed")),
        ("is=still", "", "12 0 2 2", CORNER, Some("area-off-the-board")),
        ("is=still", "1", "11 0 2 2", CORNER, None),
        ("cells=5", "1", "", CORNER, Some("population-out-of-reach")),
        ("cells=5", "2", "", CORNER, None),
        ("cells<=2", "", "0 0 2 2", CORNER, Some("population-out-of-reach")),
        ("cells>=8", "", "0 0 2 2", CORNER, Some("population-out-of-reach")),
        ("cells>=7", "", "0 0 2 2", CORNER, None),
    ] {
        assert_eq!(
            setup_error(goal, edits, area, pattern)["id"].as_str(),
            expected,
            "{goal} {edits} {area}"
        );
    }
}

#[test]
fn a_script_is_answered_while_a_piece_floats_but_cannot_change_the_rule() {
    let mut game = task(&[("goal", "is=still"), ("max-edits", "1")], CORNER);
    game.open_file("3o$3o!", LoadPurpose::Paste);
    assert_eq!(game.check().0, ["It changes in generation 1."]);
    game.load("x = 2, y = 2, rule = B/S012345678\n2o$o!", LoadPurpose::Load, SCRIPT);
    assert_eq!(game.check().0, ["It runs under B/S012345678, not under the task’s rule B3/S23."]);
}

#[test]
fn work_is_resumed_on_another_board_and_outlasts_a_saved_state() {
    let attributes = [("goal", "is=still"), ("max-edits", "1")];
    let mut first = task(&attributes, CORNER);
    first.stroke(&[point(6, 6)]);
    first.check();
    let work = first.ask("work", NOTHING);
    assert_eq!(
        work,
        json!({"submission": {"changed": [{"x": 6, "y": 6}], "states": [], "guesses": [], "wrongGuesses": []}, "attempts": 1, "missed": [], "isSolved": true, "round": null})
    );

    let mut second = task(&attributes, CORNER);
    second.script("resume", (&work["submission"], 1, &work["missed"]));
    let mut third = task(&attributes, "empty");
    restore_state(&mut third, &save_state(&first, true));
    for game in [&mut second, &mut third] {
        assert_eq!((game.alive(), game.shown("/task/edits")), (first.alive(), json!([1, 1])));
        assert_eq!(game.check(), (vec![], 2));
    }
}

#[test]
fn another_pattern_is_another_task() {
    let mut game = task(&[("goal", "is=still"), ("max-edits", "0")], "blinker");
    game.check();
    game.load("block", LoadPurpose::Pattern, SCRIPT);
    assert_eq!((game.history.can_undo(), game.check()), (false, (vec![], 1)));
    game.set_attribute("size", Some("20x20"));
    assert!(game.report().events.contains(&Event::Reopen));
}

#[test]
fn a_bad_goal_is_named_and_leaves_none_in_force() {
    let mut game = task(&[("goal", "is=still")], "block");
    game.set_attribute("goal", Some("is=still cels=4"));
    assert!(game.notice_text().starts_with("Attribute goal: “cels=4” is no condition."));
    assert_eq!(dispatch(&mut game, command("task", "check"), SCRIPT), Err(GameError::NoGoal));
}

#[test]
fn a_board_that_is_too_large_is_not_solved() {
    let mut game = game(&[("size", "600x600"), ("density", "50"), ("goal", "cells>=1")], "random");
    assert!(
        game.check().0[0].starts_with("The check cannot decide for more than 100000 live cells")
    );
}

#[test]
fn a_shared_task_is_a_task() {
    let attributes =
        [("task", "Stop it."), ("goal", "ends=empty"), ("max-edits", "2"), ("editable", "1 1 3 3")];
    let shared = task(&attributes, "glider").ask("share", NOTHING);
    assert!(
        attributes
            .iter()
            .all(|pair| shared["attributes"].as_array().unwrap().contains(&json!(pair)))
    );
}

#[test]
fn a_pupil_is_told_when_a_pasted_pattern_is_too_large_for_the_board() {
    let mut game = game(&[("size", "12x12"), ("goal", "is=still")], "glider");
    let before = game.everything();
    game.open_file("40o!", LoadPurpose::Paste);
    assert_eq!(game.shown("/status/notices/0/id"), "does-not-fit");
    assert_eq!(game.everything(), before);
}
