//! Tests how a rule file reaches a board, and how it travels with that board.

use crate::game::testing::*;

/// Each cell of state 1 becomes 2, and each of state 2 becomes 1.
const SWAP: &str = "@RULE Swap\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n\
    var a={0,1,2}\nvar b=a\nvar c=a\nvar d=a\n1,a,b,c,d,2\n2,a,b,c,d,1\n@COLORS\n2 200 0 100\n";
const PATTERN: &str = "x = 3, y = 1, rule = Swap\n2AB!";

fn assert_runs_swap(game: &mut Game) {
    game.user("step", 1);
    let states = Vec::from_iter(game.states().iter().map(|cell| cell[2]));
    assert_eq!((game.rule().to_string(), states), ("Swap".into(), vec![2, 2, 1]));
    assert_eq!(game.shown("/states/colours/2"), "#c80064");
}

#[test]
fn a_pattern_asks_for_its_rule_and_opens_when_that_is_dropped() {
    let mut game = design();
    game.open_file(PATTERN, LoadPurpose::Load);
    assert!(game.notice_text().contains("Open or drop its file, Swap.rule."));
    assert_eq!(game.shown("/status/wantsRuleFile"), true);

    game.open_file(&SWAP.replace("2,a,b,c,d,1", "2,a,b,c,1"), LoadPurpose::Load);
    let mistake = "“Swap” has a mistake in line 11: the number of entries is 5, but must be 6.";
    assert!(game.notice_text().ends_with(mistake), "{}", game.notice_text());
    assert_eq!((game.alive(), game.rule()), (picture(DESIGN), Rule::LIFE));

    game.open_file(SWAP, LoadPurpose::Load);
    assert_eq!(game.notice_text(), "");
    assert_runs_swap(&mut game);
}

#[test]
fn the_rule_travels_in_links_rle_files_and_saved_states() {
    let mut sender = game(&[("controls", "full")], &format!("{PATTERN}\n{SWAP}"));
    assert_runs_swap(&mut sender.received());
    assert_runs_swap(&mut game(&[], &sender.write(json!({"file": "rle"}))));
    let mut restored = Game::new(|| 7);
    restore_state(&mut restored, &save_state(&sender, true));
    assert_runs_swap(&mut restored);
}

#[test]
fn an_added_rule_changes_no_board_and_wins_over_a_built_in_one() {
    let mut game = design();
    game.load(&SWAP.replace("Swap", "WireWorld"), LoadPurpose::Rule, SCRIPT);
    assert_eq!((game.alive(), game.rule()), (picture(DESIGN), Rule::LIFE));
    game.user("rule", "Wireworld");
    assert_eq!((game.rule().states(), game.received().rule().states()), (3, 3));
}

#[test]
fn a_rule_file_alone_becomes_the_boards_rule_until_undo() {
    let mut game = design();
    game.open_file(SWAP, LoadPurpose::Load);
    assert_eq!(game.notice_text(), "The board now runs the rule Swap.");
    assert_eq!((game.alive(), game.rule().states()), (picture(DESIGN), 3));
    game.user("undo", NOTHING);
    assert_eq!(game.rule(), Rule::LIFE);
}
