//! What a changed attribute does to a game that is under way.

use super::read::{self as attributes, Target};
use crate::game::annotations::commands as annotating;
use crate::game::board::fit::{self as fitting, Fit};
use crate::game::display::settings::Attribute;
use crate::game::parts::Game;
use crate::game::protocol::command::Command;
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::Event;
use analysis::task::Limits;
use rules::Rule;
use rules::geometry::Surface;

/// Takes commands through the router, as a script's.
type Pass = fn(&mut Game, Vec<Command>) -> Result<(), GameError>;

/// The author's pattern, without an edit.
fn is_untouched(game: &Game) -> bool {
    let document = game.run().document();
    document.info().is_authored && !document.has_own_edits()
}

fn kind_of_board(game: &Game) -> (Rule, Surface, Option<u64>) {
    (game.universe().rule(), game.universe().surface(), game.run().document().info().seed)
}

/// A task that comes after its pattern is about the author's, or else about what is on the board.
fn take_the_task(game: &mut Game, limits_before: Limits) {
    let document = game.run().document().clone();
    if !game.task.is_active() {
        game.task.start_with(None);
    } else if game.task.original().is_none() {
        let is_drawn_on = document.info().is_authored && document.drawn_cells() > 0;
        let given = if is_drawn_on { document.original() } else { document.start() };
        game.task.start_with(Some(given.clone()));
        // Opened as a task, a link has only the board that its author has seen.
        if is_untouched(game) && !document.edits().is_empty() {
            game.outbox.emit(Event::Reopen);
        }
    } else if game.task.limits == limits_before {
        return;
    }
    game.task.update_changed_cells(document.start());
}

/// For `size="fit"`, as soon as the canvas has a size. If that came late, an untouched pattern
/// `starts_over` on its board.
pub fn fit_to_the_room(game: &mut Game, starts_over: bool, pass_all: Pass) {
    if game.starts.authored.fit != Fit::Wanted || !game.viewport.is_measured() {
        return;
    }
    let size = fitting::size_for(game.viewport.camera());
    game.starts.authored.fit = Fit::Chosen(size);
    if starts_over && is_untouched(game) {
        game.starts.set_size(size);
        return game.outbox.emit(Event::Reopen);
    }
    let commands = attributes::resize(size, &mut game.starts);
    if let Err(cause) = pass_all(game, commands) {
        game.outbox.set_attribute_error(Attribute::Size, cause);
    }
}

pub fn set_attribute(game: &mut Game, name: Attribute, value: Option<&str>, pass_all: Pass) {
    game.outbox.clear_attribute_error(name);
    let decisive = [Attribute::Rule, Attribute::Pattern, Attribute::Src];
    let ahead = game.starts.authored.generations_ahead;
    // The generations that have passed ahead depend on these.
    let goes_ahead_anew = {
        use Attribute::*;
        ahead > 0
            && is_untouched(game)
            && matches!(name, Size | Edges | Rule | Density | Count | Seed)
    };
    let (board_before, limits_before) = (kind_of_board(game), game.task.limits);
    let target = Target {
        is_random: game.run().document().info().seed.is_some(),
        is_sound: !decisive.into_iter().any(|name| game.outbox.has_attribute_error(name)),
        settings: &mut game.settings,
        starts: &mut game.starts,
        exercise: &mut game.task,
    };
    let commands = attributes::take(name, value, target);
    if commands.is_ok() {
        annotating::take_attribute(game, name);
    }
    if let Err(cause) = commands.and_then(|commands| pass_all(game, commands)) {
        game.outbox.set_attribute_error(name, cause);
    }
    match name {
        Attribute::Size => fit_to_the_room(game, false, pass_all),
        Attribute::Show => game.make_room_for_copies(),
        Attribute::View => game.look_as_authored(),
        Attribute::Goal | Attribute::MaxEdits | Attribute::Editable => {
            take_the_task(game, limits_before)
        }
        _ => {}
    }
    let has_new_room = matches!(name, Attribute::Size | Attribute::Edges)
        && game.starts.authored.pattern_does_not_fit;
    let is_another_task =
        game.task.is_active() && !game.history.is_blank() && kind_of_board(game) != board_before;
    if has_new_room
        || is_another_task
        || goes_ahead_anew
        || (ahead != game.starts.authored.generations_ahead && !game.history.is_blank())
    {
        game.outbox.emit(Event::Reopen);
    }
}
