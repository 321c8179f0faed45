//! Commands that put other cells on the board: a new start, Reset, Undo.

use super::new_board::{self as starts, NewBoard};
use crate::game::analysis::census as counting;
use crate::game::display::settings::Theme;
use crate::game::history::{Run, UndoAction};
use crate::game::jobs::Task;
use crate::game::parts::Game;
use crate::game::protocol::command::Origin;
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::Event;
use crate::game::protocol::message::Message;
use crate::game::protocol::outbox::NoticeAction;
use rules::geometry::Surface;

pub fn open(game: &mut Game, start: NewBoard, origin: Origin) -> Result<(), GameError> {
    game.prepare(origin, run_of(start), |game, run| {
        game.open(run?);
        Ok(())
    })
}

pub fn show_classroom_colours(game: &mut Game) {
    game.settings.choose_theme(Theme::School);
    game.outbox.emit(Event::ThemeFromBoard);
}

/// Puts the document behind Undo, out of the reach of the attributes that come before a pattern.
pub fn show_placeholder(game: &mut Game, origin: Origin) -> Result<(), GameError> {
    let blank = starts::empty(game.universe().rule(), game.universe().surface());
    game.prepare(origin, run_of(blank), |game, run| {
        run.map(|run| game.history.show_placeholder(run))
    })
}

/// One of a search's soups, with its census.
pub fn open_soup(game: &mut Game, start: NewBoard, origin: Origin) -> Result<(), GameError> {
    game.prepare(origin, run_of(start), move |game, run| {
        game.open(run?);
        game.spread_news_of_a_command();
        counting::ask(game, origin);
        Ok(())
    })
}

async fn run_of(start: NewBoard) -> Result<Run, GameError> {
    Ok(Run::new(start.document().await?).await)
}

/// The surface for Clear and Random. After a library entry, the buttons return to a fitted board.
pub fn own_surface(game: &Game, origin: Origin) -> Surface {
    let (surface, has_entry) =
        (game.universe().surface(), game.run().document().info().entry.is_some());
    let fitted = game.starts.authored.fit.size().filter(|_| has_entry && origin == Origin::User);
    fitted.map_or(surface, |size| surface.resized(size))
}

/// For a run that has just been opened, if the user has chosen a later start.
pub fn run_on_to_the_opening(game: &mut Game) {
    let (opening, now) = (game.notes().start_generation, game.run().stats().generation);
    if let Some(opening) = opening.filter(|&opening| opening > now) {
        game.spread_news_of_a_command();
        game.jobs.add(Task::steps(opening - now), Origin::User);
    }
}

/// Whether Reset need only go back to a chosen start, which keeps what was drawn on the way there.
pub fn can_return_to_the_opening(game: &Game) -> bool {
    game.notes().start_generation.is_some_and(|opening| {
        let then = game.run().document().latest_up_to(opening);
        (then.rule, then.surface) == (game.universe().rule(), game.universe().surface())
            && opening >= game.run().timeline().first()
    })
}

pub fn is_at_the_start(game: &Game) -> bool {
    let (document, generation) = (game.run().document(), game.run().stats().generation);
    generation == document.reset_generation()
        && game.notes().start_generation.is_none()
        && !document.has_own_edits_after(generation)
}

/// The button is kinder than `reset()`: it never takes back what was drawn before the first step.
pub fn reset(game: &mut Game, origin: Origin) -> Result<(), GameError> {
    let (document, generation) = (game.run().document().clone(), game.run().stats().generation);
    let (by_user, later) =
        (origin == Origin::User, document.edits_after(document.reset_generation()));
    // Their rule and their surface stay, so only drawings are missed.
    let mut dropped = later.iter().filter(|edit| edit.drawn > 0).map(|edit| edit.board.generation);
    let dropped =
        dropped.next().filter(|_| by_user).map(|generation| Message::DroppedEdits { generation });
    let to_the_opened = !by_user && document.resets_to_the_opened(generation);
    let prepared = async move {
        let (document, cut_off) = document.revert(to_the_opened, generation).await;
        (Run::at_reset_generation(document).await, cut_off)
    };
    game.prepare(origin, prepared, |game, (run, count)| {
        game.history.record_erasure(run.stats().generation, count);
        game.open(run);
        game.spread_news_of_a_command();
        game.look_at_the_start();
        run_on_to_the_opening(game);
        if let Some(message) = (count > 0).then_some(Message::HasCutOff { count }).or(dropped) {
            game.outbox.offer(message, NoticeAction::Undo);
        }
        Ok(())
    })
}

pub fn travel(game: &mut Game, way: UndoAction, origin: Origin) -> Result<(), GameError> {
    let Some(run) = game.history.undo_target(way) else { return Ok(()) };
    game.prepare(origin, run, move |game, run| {
        game.history.undo_or_redo(way, run);
        game.announce_summary();
        Ok(())
    })
}
