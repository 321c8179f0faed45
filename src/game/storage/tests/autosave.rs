//! My boards, against a model of the page's store.

use crate::game::document::Edit;
use crate::game::protocol::Event;
use crate::game::storage::BoardMetadata;
use crate::game::testing::*;
use std::rc::Rc;
use std::sync::atomic::AtomicU64;

/// Oldest first.
#[derive(Default)]
struct MyBoards(Vec<(BoardMetadata, String)>);

impl MyBoards {
    fn take_from(&mut self, game: &mut Game) {
        game.finish();
        for event in game.report().events {
            if let Event::Save { metadata, replaces } = event {
                self.0.retain(|(kept, _)| Some(&kept.key) != replaces.as_ref());
                self.0.push((metadata, String::from_utf8(game.take_file()).unwrap()));
            }
        }
    }

    fn open(&self, index: usize, game: &mut Game) {
        let (metadata, texts) = self.0[index].clone();
        let load = Load {
            files: None,
            purpose: LoadPurpose::Load,
            is_link: false,
            failure: None,
            metadata: Some(metadata),
        };
        dispatch(game, Command::load(load, texts.into()), SCRIPT).unwrap();
        game.finish();
    }

    fn reopened(&self, index: usize) -> Game {
        let mut game = visit();
        self.open(index, &mut game);
        game
    }

    fn cells(&self) -> Vec<Cells> {
        (0..self.0.len()).map(|index| self.reopened(index).alive()).collect()
    }
}

/// The main page, on an empty board.
fn visit() -> Game {
    static NUMBERS: AtomicU64 = AtomicU64::new(0);
    let mut game = Game::new(|| NUMBERS.fetch_add(1, Ordering::Relaxed));
    game.script("enable-autosave", NOTHING);
    game.set_attribute("controls", Some("full"));
    game.set_attribute("size", Some("20x20"));
    game.load("empty", LoadPurpose::Pattern, SCRIPT);
    game
}

fn designed() -> (Game, MyBoards) {
    let (mut game, mut boards) = (visit(), MyBoards::default());
    for cell in picture(DESIGN) {
        game.stroke(&[cell]);
        boards.take_from(&mut game);
    }
    (game, boards)
}

#[test]
fn stray_clicks_in_a_run_leave_the_design_in_front() {
    let (mut game, mut boards) = designed();
    game.user("step", 71);
    game.stroke(&[point(9, 9)]);
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [picture(DESIGN)]);
    let mut reopened = boards.reopened(0);
    assert_eq!(reopened.shown("/timeline/end"), 71);
    assert!(reopened.notice_text().starts_with("You changed this board again in generation 71."));
    reopened.user("go-to", 71);
    assert_eq!(reopened.everything(), game.everything());

    game.user("reset", NOTHING);
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [picture(DESIGN)]);
}

#[test]
fn a_drawing_on_a_running_board_opens_where_it_was_drawn() {
    let (mut game, mut boards) = (visit(), MyBoards::default());
    game.user("open", "collision");
    let start = game.alive();
    game.user("step", 30);
    game.stroke(&[point(1, 1), point(5, 1)]);
    boards.take_from(&mut game);
    let mut reopened = boards.reopened(0);
    assert_eq!(
        (reopened.alive(), reopened.shown("/caption")),
        (game.alive(), game.shown("/caption"))
    );
    reopened.user("back", 1);
    assert_eq!(reopened.alive(), after(start, 29, Rule::LIFE, game.surface()));
}

#[test]
fn only_what_a_user_has_touched_is_kept() {
    let (mut game, mut boards) = designed();
    game.user("randomize", json!({}));
    game.set_attribute("rule", Some("HighLife"));
    game.user("open", "collision");
    game.user("step", 9);
    game.user("reset", NOTHING);
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [picture(DESIGN)]);
    game.stroke(&[point(0, 0)]);
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [picture(DESIGN), game.alive()]);
}

#[test]
fn erasing_a_drawing_at_one_go_keeps_it() {
    let (mut game, mut boards) = designed();
    game.user("selection", "all");
    game.user("selection", "delete");
    game.type_key("Escape");
    game.stroke(&[point(9, 9)]);
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [picture(DESIGN), Cells::from([point(9, 9)])]);
}

#[test]
fn undoing_through_a_drawing_to_an_earlier_board_keeps_both() {
    let (mut game, mut boards) = designed();
    game.user("clear", NOTHING);
    (0..4).for_each(|x| game.stroke(&[point(x, 9)]));
    for _ in 0..5 {
        game.user("undo", NOTHING);
        boards.take_from(&mut game);
    }
    assert_eq!(boards.cells(), [picture(DESIGN), moved(&picture("OOOO"), point(0, 9))]);
}

#[test]
fn undoing_too_far_and_a_stray_click_leave_the_drawing() {
    let (mut game, mut boards) = designed();
    for _ in 0..8 {
        game.user("undo", NOTHING);
        boards.take_from(&mut game);
    }
    assert_eq!(boards.cells(), [picture(DESIGN)]);
    game.stroke(&[point(9, 9)]);
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [picture(DESIGN), game.alive()]);
}

#[test]
fn an_undone_slip_is_forgotten_and_an_undone_drawing_is_not() {
    let (mut game, mut boards) = designed();
    for end in [11, 19] {
        game.stroke(&[point(9, 9), point(end, 9)]);
        game.user("undo", NOTHING);
        boards.take_from(&mut game);
        assert_eq!(boards.cells(), [picture(DESIGN)]);
    }
    game.user("clear", NOTHING);
    boards.take_from(&mut game);
    assert_eq!(boards.cells().iter().map(Cells::len).collect::<Vec<_>>(), [5, 16]);
}

#[test]
fn two_tabs_that_go_on_from_one_board_both_keep_theirs() {
    let (_, mut boards) = designed();
    let mut tabs = [boards.reopened(0), boards.reopened(0)];
    for (row, tab) in [(9, 0), (11, 1), (13, 0), (15, 1)] {
        tabs[tab].stroke(&[point(9, row)]);
        boards.take_from(&mut tabs[tab]);
    }
    assert_eq!(boards.cells(), tabs.map(|tab| tab.alive()));
}

#[test]
fn a_new_title_holds_for_a_board_behind_undo() {
    let (mut game, mut boards) = designed();
    game.user("clear", NOTHING);
    game.script("rename", json!({"key": boards.0[0].0.key, "title": "Mine"}));
    game.user("undo", NOTHING);
    game.stroke(&[point(9, 9)]);
    boards.take_from(&mut game);
    assert_eq!(
        boards.0.iter().map(|(metadata, _)| metadata.title.as_str()).collect::<Vec<_>>(),
        ["Mine"]
    );
}

#[test]
fn a_damaged_board_is_refused_and_changes_nothing() {
    let (mut game, boards) = designed();
    let (metadata, texts) = boards.0[0].clone();
    let (opened, edited) = texts.split_once('\u{c}').unwrap();
    let later = format!("#CXRLE Gen=5\nx=1,y=1\no!\u{c}{edited}");
    for texts in [opened, &texts[..texts.len() - 6], &later] {
        game.user("dismiss", NOTHING);
        MyBoards(vec![(metadata.clone(), texts.into())]).open(0, &mut game);
        assert_ne!(game.notice_text(), "");
        assert_eq!(game.alive(), picture(DESIGN));
    }
}

#[test]
fn a_board_past_the_limit_is_not_dropped_silently() {
    let mut game = visit();
    game.user("size", [8192, 4096]);
    game.user("randomize", json!({}));
    game.report();
    game.toggle(point(0, 0));
    game.finish();
    assert!(game.report().events.contains(&Event::TooLargeToSave));
    for is_another in [false, true] {
        if is_another {
            game.user("randomize", json!({}));
        }
        game.toggle(point(1, 1));
        game.finish();
        assert_eq!(game.report().events.contains(&Event::TooLargeToSave), is_another);
    }
}

type Board = (u64, Cells, Rule, Surface);

fn board_of(game: &Game) -> Board {
    (game.run().stats().generation, game.alive(), game.rule(), game.surface())
}

/// Every edited generation of the open document, by going there as a user would.
fn edited_boards(game: &mut Game) -> Vec<Board> {
    let edits = game.run().document().edits().to_vec();
    let visit = |edit: &Rc<Edit>| {
        game.user("go-to", edit.board.generation);
        board_of(game)
    };
    edits.iter().map(visit).collect()
}

/// The model of the user's work is a list of the boards as they were after each drawing.
#[test]
fn after_any_actions_each_drawn_board_can_be_reached_and_time_is_consistent() {
    for_each_seed(60, |random| {
        let (mut game, mut boards) = (visit(), MyBoards::default());
        let mut drawn: Vec<Board> = Vec::new();
        for _ in 0..40 {
            let area = arena(game.surface());
            match random.random_range(0..16) {
                0..4 => {
                    game.user("fit", NOTHING);
                    game.user("tool", "invert");
                    let before = game.alive();
                    game.stroke(&[any_cell(random, area), any_cell(random, area)]);
                    drawn.extend((game.alive() != before).then(|| board_of(&game)));
                }
                4 => {
                    game.user("stamp", "block");
                    game.user("selection", "place");
                }
                5 | 6 => game.user("step", random.random_range(1..20)),
                7 => game.user("back", random.random_range(1..20)),
                8 => game.user("reset", NOTHING),
                9 => game.user("rule", random_totalistic_rule(random).to_string()),
                10 => game.user("edges", ["wrap", "dead"][random.random_range(0..2)]),
                11 => game.user("clear", NOTHING),
                12 => game.user("randomize", json!({})),
                13 => {
                    game.user("selection", "all");
                    game.user("selection", ["delete", "mirror"][random.random_range(0..2)]);
                }
                14 if !boards.0.is_empty() => {
                    boards.open(random.random_range(0..boards.0.len()), &mut game)
                }
                _ => {
                    let now = game.everything();
                    if game.history.can_undo() {
                        game.user("undo", NOTHING);
                        game.user("redo", NOTHING);
                    }
                    assert!(game.everything() == now);
                }
            }
            boards.take_from(&mut game);

            let now = board_of(&game);
            game.user("back", random.random_range(1..30));
            game.user("step", now.0 - game.run().stats().generation);
            assert!(board_of(&game) == now);
        }

        // What is on the screen survives a reload; all else is there or behind Undo.
        let stored: Vec<Board> = (0..boards.0.len())
            .flat_map(|index| edited_boards(&mut boards.reopened(index)))
            .collect();
        if !game.run().document().has_no_cells() {
            assert!(edited_boards(&mut game).iter().all(|board| stored.contains(board)));
        }
        drawn.retain(|board| !stored.contains(board));
        while game.history.can_undo() {
            let boards = edited_boards(&mut game);
            drawn.retain(|board| !boards.contains(board));
            game.user("undo", NOTHING);
        }
        assert_eq!(drawn, []);
    });
}

#[test]
fn notes_are_kept_with_their_board_also_without_an_edit() {
    let (mut game, mut boards) = (visit(), MyBoards::default());
    game.user("open", "glider");
    game.user("draft", "new-annotation");
    game.stroke(&[point(1, 1), point(3, 4)]);
    let text =
        json!({"at": "1 1 3 4", "to": "8 8", "generations": "0-40", "label": "<On> its way"});
    for note in [
        json!({"edit": [0, text]}),
        json!({"caption": "Where to?"}),
        json!({"stop-at": "12"}),
        json!({"opens-in": "0"}),
        json!("keep-view"),
    ] {
        game.user("note", note);
        boards.take_from(&mut game);
    }
    let mut reopened = boards.reopened(0);
    assert_eq!((boards.0.len(), reopened.shown("/annotations/0/text")), (1, text));
    assert_eq!(reopened.ask("share", NOTHING), game.ask("share", NOTHING));
}

#[test]
fn a_note_after_undoing_everything_does_not_displace_the_drawing() {
    let (mut game, mut boards) = designed();
    (0..5).for_each(|_| game.user("undo", NOTHING));
    game.user("note", json!({"caption": "Empty"}));
    boards.take_from(&mut game);
    assert!(boards.cells().contains(&picture(DESIGN)));
}

#[test]
fn a_drawing_that_is_filled_over_stays_and_further_fills_add_no_board() {
    for density in [10, 50, 100] {
        let (mut game, mut boards) = designed();
        game.set_attribute("density", Some(&density.to_string()));
        game.user("selection", "all");
        for _ in 0..3 {
            game.user("selection", "fill");
            boards.take_from(&mut game);
            assert_eq!(boards.cells(), [picture(DESIGN), game.alive()]);
        }
    }
}

#[test]
fn going_back_to_a_drawing_that_was_filled_over_goes_on_with_its_board() {
    let (mut game, mut boards) = designed();
    game.user("selection", "all");
    game.user("selection", "fill");
    let filled = game.alive();
    game.user("undo", NOTHING);
    game.user("tool", "invert");
    game.stroke(&[point(9, 9)]);
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [filled, game.alive()]);
}

#[test]
fn a_drawing_among_random_cells_stays_when_it_alone_is_deleted() {
    let (mut game, mut boards) = (visit(), MyBoards::default());
    game.user("randomize", json!({"density": 30, "seed": 1}));
    game.user("tool", "draw");
    game.stroke(&[point(0, 0), point(9, 0)]);
    let drawn = game.alive();
    game.user("tool", "select");
    game.stroke(&[point(0, 0), point(9, 0)]);
    game.user("selection", "delete");
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [drawn, game.alive()]);
}

/// A drawing with a caption and a mark.
fn annotated() -> (Game, MyBoards) {
    let (mut game, mut boards) = designed();
    game.user("note", json!({"caption": "Mine"}));
    game.user("draft", "new-annotation");
    game.stroke(&[point(1, 1), point(3, 4)]);
    boards.take_from(&mut game);
    (game, boards)
}

fn give_the_notes_of_a_link(game: &mut Game) {
    game.script(
        "annotations",
        json!([[1, {"at": "7 7", "to": "", "generations": "", "label": "Theirs"}]]),
    );
    game.set_attribute("caption", Some("Theirs"));
    game.set_attribute("stop-at", Some("9"));
}

#[test]
fn one_undo_after_another_link_brings_back_the_users_own_document() {
    let (mut game, mut boards) = annotated();
    let (own, before) = (boards.0[0].0.clone(), game.everything());
    game.script("prepare-for-link", NOTHING);
    game.set_attribute("size", Some("5x5"));
    game.set_attribute("rule", Some("Seeds"));
    give_the_notes_of_a_link(&mut game);
    game.load("block", LoadPurpose::Pattern, SCRIPT);
    assert_eq!((game.shown("/caption/custom"), game.alive().len()), (json!("Theirs"), 4));
    game.user("undo", NOTHING);
    assert_eq!(game.everything(), before);
    game.stroke(&[point(9, 9)]);
    boards.take_from(&mut game);
    assert_eq!(boards.cells(), [game.alive()]);
    assert_eq!((&boards.0[0].0.notes, &boards.0[0].0.marks), (&own.notes, &own.marks));
}

#[test]
fn a_link_that_is_refused_leaves_the_users_document_on_screen() {
    let (mut game, _) = annotated();
    game.script("prepare-for-link", NOTHING);
    give_the_notes_of_a_link(&mut game);
    game.load("no such pattern", LoadPurpose::Pattern, SCRIPT);
    assert_ne!(game.notice_text(), "");
    assert_eq!((game.shown("/caption/custom"), game.alive()), (json!("Mine"), picture(DESIGN)));
}

#[test]
fn a_link_with_notes_alone_is_one_undo_step_and_overwrites_no_stored_note() {
    let (mut game, mut boards) = annotated();
    let own = boards.0[0].0.clone();
    give_the_notes_of_a_link(&mut game);
    game.stroke(&[point(9, 9)]);
    boards.take_from(&mut game);
    assert_eq!((boards.0.len(), &boards.0[0].0), (2, &own));
    (0..2).for_each(|_| game.user("undo", NOTHING));
    assert_eq!((game.shown("/caption/custom"), game.shown_annotations()), (json!("Mine"), 1));
}

#[test]
fn an_annotation_that_undo_brings_back_is_stored_again() {
    let (mut game, mut boards) = annotated();
    for (name, value, marks) in [("note", json!({"remove": 0}), 0), ("undo", NOTHING, 1)] {
        game.user(name, value);
        boards.take_from(&mut game);
        assert_eq!((boards.0.len(), boards.reopened(0).shown_annotations()), (1, marks));
    }
}

#[test]
fn an_annotation_joins_those_of_the_example_also_in_the_stored_board() {
    let (mut game, mut boards) = (visit(), MyBoards::default());
    game.user("open", "collision");
    game.user("draft", "new-annotation");
    game.stroke(&[point(1, 1), point(3, 4)]);
    boards.take_from(&mut game);
    for mut game in [game, boards.reopened(0)] {
        assert_eq!(game.shown_annotations(), 4);
        assert_eq!(game.ask("annotations", NOTHING).as_array().unwrap().len(), 5);
    }
}

#[test]
fn a_link_with_edits_is_kept_whole_once_the_user_has_added_to_it() {
    let mut sender = design();
    sender.user("step", 10);
    sender.stroke(&[point(15, 2), point(17, 2)]);
    let edited = sender.alive();
    sender.user("go-to", 0);
    let (mut game, mut boards) = (visit(), MyBoards::default());
    game.open_shared(&mut sender);
    game.user("step", 12);
    game.user("reset", NOTHING);
    boards.take_from(&mut game);
    assert_eq!(boards.0.len(), 0);
    game.user("note", json!({"caption": "Mine"}));
    boards.take_from(&mut game);
    let mut reopened = boards.reopened(0);
    assert_eq!(reopened.alive(), picture(DESIGN));
    reopened.user("step", 10);
    assert_eq!(reopened.alive(), edited);
}
