//! What a changed attribute does to a game that is under way.

use super::Attribute;
use super::fit::fit_board_to_canvas;
use super::read::{Target, read};
use crate::game::Game;
use crate::game::annotations::change_authored_notes;
use crate::game::dispatch::dispatch_silently;
use crate::game::history::Run;
use crate::game::protocol::{Command, Event, GameError, Origin, Outbox};
use crate::game::task::PupilTask;
use analysis::task::Limits;
use rules::geometry::Surface;
use rules::{Quote, Rule};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum AttributeCommand {
    /// An attribute has this value now, or none if it was removed.
    Attribute(Attribute, Option<String>),
    /// `lang` is none of the known languages. Only the page knows which there are.
    UnknownLanguage { tag: String, known: Vec<String> },
}

pub fn handle(game: &mut Game, command: AttributeCommand) {
    match command {
        AttributeCommand::Attribute(name, value) => set_attribute(game, name, value.as_deref()),
        AttributeCommand::UnknownLanguage { tag, known } => {
            let cause = GameError::BadKeyword { text: Quote::new(tag), allowed: known.join(", ") };
            game.outbox.set_attribute_error(Attribute::Lang, cause);
        }
    }
}

pub fn set_attribute(game: &mut Game, name: Attribute, value: Option<&str>) {
    use Attribute::*;
    let (board_before, limits_before) = (board_identity(game.run()), game.task.limits);
    let ahead_before = game.author.generations_ahead;
    let was_untouched = game.run().document().is_untouched_author_pattern();

    game.outbox.clear_attribute_error(name);
    let target = Target {
        is_random: game.run().document().info().seed.is_some(),
        may_autoplay: ![Rule, Pattern, Src].iter().any(|&x| game.outbox.has_attribute_error(x)),
        rule_files: game.rule_files(),
        settings: &mut game.settings,
        author: &mut game.author,
        defaults: &mut game.defaults,
        task: &mut game.task,
    };
    match read(name, value, target) {
        Ok(commands) => {
            update_notes(game, name);
            dispatch_for(game, name, commands);
        }
        Err(cause) => game.outbox.set_attribute_error(name, cause),
    }
    match name {
        Size => fit_board_to_canvas(game, false),
        Show => game.update_margin_for_copies(),
        View => game.show_authored_view(),
        Goal | MaxEdits | Editable => {
            update_task(&mut game.task, limits_before, game.history.run(), &mut game.outbox)
        }
        _ => {}
    }

    // In these cases the author's pattern would now come out differently, so the page loads it again.
    let has_pattern = !game.history.is_blank();
    let may_fit_now = matches!(name, Size | Edges) && game.author.pattern_does_not_fit;
    let is_another_task =
        has_pattern && game.task.is_active() && board_identity(game.run()) != board_before;
    let runs_ahead_differently = ahead_before > 0
        && was_untouched
        && matches!(name, Size | Edges | Rule | Density | Count | Seed);
    let has_other_generation = has_pattern && ahead_before != game.author.generations_ahead;
    if may_fit_now || is_another_task || runs_ahead_differently || has_other_generation {
        game.outbox.emit(Event::Reopen);
    }
}

/// Dispatches an attribute's commands, and shows the first error as that attribute's.
pub fn dispatch_for(game: &mut Game, name: Attribute, commands: Vec<Command>) {
    for command in commands {
        if let Err(cause) = dispatch_silently(game, command, Origin::Script) {
            return game.outbox.set_attribute_error(name, cause);
        }
    }
}

fn board_identity(run: &Run) -> (Rule, Surface, Option<u64>) {
    (run.universe().rule().clone(), run.universe().surface(), run.document().info().seed)
}

/// Passes an attribute on to the open document, if it is one of the notes.
fn update_notes(game: &mut Game, name: Attribute) {
    let (history, is_autosaving, authored) =
        (&mut game.history, game.autosave.is_on(), &game.author.notes);
    if matches!(name, Attribute::Caption | Attribute::StopAt | Attribute::View) {
        change_authored_notes(history, is_autosaving, &|notes| match name {
            Attribute::Caption => notes.caption = authored.caption.clone(),
            Attribute::StopAt => notes.stop_at = authored.stop_at,
            // A view that was chosen on screen would hide the attribute's.
            _ => notes.view = None,
        });
    }
}

/// A task that is set after its pattern is about the author's cells, or else about those on the board.
fn update_task(task: &mut PupilTask, limits_before: Limits, run: &Run, outbox: &mut Outbox) {
    let document = run.document();
    if !task.is_active() {
        task.start_with(None);
    } else if task.original().is_none() {
        let is_drawn_on = document.info().is_authored && document.drawn_cells() > 0;
        let original = if is_drawn_on { document.original() } else { document.start() };
        task.start_with(Some(original.clone()));
        // Opened as a task, a link has only the board that its author has seen.
        if document.is_untouched_author_pattern() && !document.edits().is_empty() {
            outbox.emit(Event::Reopen);
        }
    } else if task.limits == limits_before {
        return;
    }
    task.update_changed_cells(document.start());
}
