//! The census and the soup search, as users meet them.

use super::highlighted_areas;
use crate::game::jobs::JobKind;
use crate::game::testing::*;

const R_PENTOMINO: &str = "b2o$2o$bo!";

fn in_section(section: &str, pattern: &str) -> Game {
    let mut game = game(&[("controls", "full")], pattern);
    game.user("section", section);
    game
}

/// The live cells within each frame.
fn framed(game: &Game) -> Vec<usize> {
    let (areas, alive) = (highlighted_areas(&game.findings, game.run()).into_iter(), game.alive());
    areas.map(|area| alive.iter().filter(|&&cell| area.contains(cell)).count()).collect()
}

#[test]
fn a_script_gets_the_census_counted_from_now_and_nothing_changes() {
    let mut game = in_section("modes", R_PENTOMINO);
    game.user("step", 100);
    let before = (game.everything(), game.shown(""));
    game.report();
    game.script("census", NOTHING);
    game.finish();
    let census = &json!(game.report().events)[0]["outcome"]["census"];
    assert_eq!(
        (&census["after"], &census["objects"][1]),
        (&json!(1003), &json!(["xq4_153", "glider", 6]))
    );
    assert!((game.everything(), game.shown("")) == before);
}

#[test]
fn identify_hands_over_to_the_census_where_it_gives_up() {
    let mut game = in_section("modes", R_PENTOMINO);
    game.user("identify", NOTHING);
    assert_eq!(
        (game.shown("/section/identification"), game.shown("/section/census/generation")),
        (NOTHING, json!(1103))
    );

    game.user("open", "blinker");
    assert_eq!(game.shown("/section/census"), NOTHING);
    game.user("identify", NOTHING);
    assert_eq!(game.said("/section/identification"), "Right now: an oscillator of period 2.");
    assert_eq!(game.shown("/section/census"), NOTHING);
}

#[test]
fn identify_does_not_follow_an_explosion_for_long() {
    let mut game = in_section("modes", "x = 4, y = 3, rule = B2/S\n2obo$bo$o2bo!");
    dispatch(&mut game, command("identify", NOTHING), Origin::User).unwrap();
    while !game.queue.any(|job| job.is_users(JobKind::Census)) {
        work(&mut game, &mut TimeBudget::until(&|| true));
    }
    assert_eq!(game.shown("/section/identification"), NOTHING);
    game.user("cancel", NOTHING);
    assert!(
        game.said("/section/identification")
            .starts_with("Unknown: the pattern is too large to follow.")
    );
}

#[test]
fn a_chosen_kind_is_framed_from_the_generation_in_which_all_has_settled() {
    let mut game = in_section("modes", R_PENTOMINO);
    game.user("step", 3);
    game.user("census", NOTHING);
    game.user("highlight", 0);
    assert_eq!((game.run().stats().generation, framed(&game)), (1103, vec![4; 8]));
    game.user("step", 501);
    game.user("highlight", 1);
    assert_eq!(
        (game.shown("/section/census/highlighted"), framed(&game)),
        (json!([1, 1604]), vec![5; 6])
    );
    let visible = game.viewport.camera().visible_area();
    let areas = highlighted_areas(&game.findings, game.run());
    assert!(!areas.is_empty() && areas.into_iter().all(|area| visible.covers(area)));

    game.user("go-to", 1102);
    assert_eq!(framed(&game), [0; 0]);
    game.user("highlight", 1);
    assert_eq!((game.run().stats().generation, framed(&game)), (1103, vec![5; 6]));
    game.user("highlight", 1);
    assert_eq!(framed(&game), [0; 0]);
    game.user("highlight", 99);
    game.toggle(point(0, 0));
    assert_eq!(game.shown("/section/census"), NOTHING);
}

#[test]
fn a_census_taken_before_a_later_edit_does_not_point_past_it() {
    let mut game = in_section("modes", R_PENTOMINO);
    game.user("step", 50);
    game.toggle(point(0, 0));
    game.user("go-to", 0);
    game.user("census", NOTHING);
    game.user("highlight", 0);
    assert!(game.notice_text().ends_with("it was edited in generation 50."));
    assert_eq!((game.run().stats().generation, framed(&game)), (0, vec![]));
}

#[test]
fn findings_show_only_beside_the_cells_that_they_are_about() {
    let changes = json!([
        ["go-to", 0],
        ["back", 1],
        ["reset", null],
        ["undo", null],
        ["rule", "Seeds"],
        ["size", [40, 40]],
        ["open", "glider"],
        ["clear", null],
    ]);
    for (name, value) in
        serde_json::from_value::<Vec<(String, serde_json::Value)>>(changes).unwrap()
    {
        for (question, finding) in
            [("census", "/section/census"), ("identify", "/section/identification")]
        {
            let mut game = in_section("modes", "3o!");
            game.toggle(point(3, 0));
            game.user("step", 2);
            game.user(question, NOTHING);
            assert_ne!(game.shown(finding), NOTHING);
            game.user(&name, &value);
            assert_eq!(game.shown(finding), NOTHING, "{question}, {name}");
        }
    }
}

#[test]
fn a_census_returns_with_its_generation_and_ends_at_a_later_edit() {
    let mut game = in_section("modes", "4o!");
    game.user("step", 5);
    game.toggle(point(20, 20));
    game.user("go-to", 2);
    game.user("census", NOTHING);
    for (generation, is_shown) in [(1, false), (2, true), (4, true), (5, false), (3, true)] {
        game.user("go-to", generation);
        assert_eq!(game.shown("/section/census") != NOTHING, is_shown, "{generation}");
    }
}

#[test]
fn the_finds_of_a_search_open_the_soups_that_make_them() {
    let mut game = in_section("experiment", GLIDER);
    game.user("rule", "HighLife");
    game.user("soup-search", json!({"soups": 40, "seed": 5}));
    let soup_results = game.shown("/section/soupResults");
    assert_eq!(
        (&soup_results["soups"], &soup_results["commonest"][0]["published"]),
        (&json!(40), &NOTHING)
    );
    game.user("rule", "Life");

    game.user("open-soup", &soup_results["longest"][1]);
    assert!(rect(0, 0, 16, 16).covers(game.universe().bounds().unwrap()));
    assert_eq!(game.shown("/section/soupResults/opened/1/after"), soup_results["longest"][0]);

    game.user("open-soup", &soup_results["rarest"]["seed"]);
    let kinds = game.shown("/section/soupResults/opened/1/kinds");
    assert!(
        kinds
            .as_array()
            .unwrap()
            .iter()
            .any(|kind| kind["code"] == soup_results["rarest"]["object"]["code"])
    );
    assert!(game.try_user("soup-search", json!({"soups": 100_001})).is_err());
}
