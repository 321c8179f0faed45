//! A pattern's way onto the board: from its text to a new document, a stamp or a refusal.

use super::commands as starting;
use super::new_board::NewBoard;
use crate::game::annotations::commands as annotating;
use crate::game::annotations::notes::MAX_GENERATIONS_AHEAD;
use crate::game::display::settings::{Attribute, Mode};
use crate::game::editor::Floating;
use crate::game::editor::selection as selecting;
use crate::game::history::{Run, UndoAction};
use crate::game::jobs::{Activity, Job, Product, Task};
use crate::game::parts::Game;
use crate::game::protocol::command::{Command, Load, LoadPurpose, Origin, SelectionAction};
use crate::game::protocol::error::GameError;
use crate::game::protocol::message::Message;
use crate::game::protocol::outbox::Notice;
use crate::game::storage::autosave as keeper;
use crate::game::storage::link::{self, LoadedPattern};
use patterns::Reader;
use pausable::Pausable;

/// Opens `random`, `empty` or a library id at once, and anything else by a job.
pub fn start(game: &mut Game, load: Load, text: String, origin: Origin) -> Result<(), GameError> {
    let Load { purpose, is_link, failure, card } = load;
    if purpose == LoadPurpose::Thumbnail {
        // A damaged board has no picture. Opening it says why.
        let picture = async {
            Ok(Product { bytes: keeper::thumbnail(text).await.unwrap_or_default(), message: None })
        };
        game.jobs.add(Task::Produce(Activity::Loading, Pausable::new(picture)), origin);
        return Ok(());
    }
    if let Some(card) = card {
        game.pause();
        let run = async { Ok(Run::at_main_edit(keeper::read(card, text).await?).await) };
        return open(game, run, purpose, origin);
    }
    let named = || game.starts.named(&text, purpose).filter(|_| !must_be_a_piece(game, origin));
    if let Some(start) = failure.map(|failure| Err(failure.into())).or_else(named) {
        return begin(game, start, purpose, origin);
    }
    // A load replaces the run, so it does not wait for steps that may never end.
    game.end_jobs(Job::is_steps);
    let task = match is_link {
        true => Task::LoadLink(Pausable::new(link::read(text)), purpose),
        false => Task::Load { reader: Box::new(Reader::new(text)), purpose },
    };
    game.jobs.add(task, origin);
    Ok(())
}

pub fn finish(
    game: &mut Game,
    read: Result<LoadedPattern, GameError>,
    purpose: LoadPurpose,
    origin: Origin,
) -> Result<(), GameError> {
    match read {
        Ok(opening)
            if must_be_a_piece(game, origin)
                || (purpose == LoadPurpose::Paste && is_a_piece(game, &opening)) =>
        {
            paste(game, opening, origin)
        }
        read => begin(
            game,
            read.and_then(|opening| game.starts.open(opening, purpose)),
            purpose,
            origin,
        ),
    }
}

/// A pupil cannot put another board in the place of a task's.
fn must_be_a_piece(game: &Game, origin: Origin) -> bool {
    origin == Origin::User && game.task.is_active()
}

fn is_a_piece(game: &Game, LoadedPattern { pattern, others }: &LoadedPattern) -> bool {
    let has_tools = game.allows(&Command::Selection(SelectionAction::All), Origin::User);
    let same_rule = pattern.rule.is_none_or(|rule| rule == game.universe().rule());
    let may_be_ours =
        game.editor.has_copied && pattern.surface.is_none() && pattern.name.is_empty();
    has_tools
        && others.is_empty()
        && (may_be_ours || (game.settings.mode == Mode::Edit && same_rule))
}

/// What cannot be a part of this board is opened as a whole.
fn paste(game: &mut Game, opening: LoadedPattern, origin: Origin) -> Result<(), GameError> {
    let surface = game.universe().surface();
    let prepared = async move { (Floating::stamp(&opening.pattern.cells, surface).await, opening) };
    game.prepare(origin, prepared, move |game, (stamp, opening)| {
        let stamp = match stamp {
            Ok(stamp) => stamp,
            Err(error) if must_be_a_piece(game, origin) => return Err(error),
            Err(_) => {
                return begin(
                    game,
                    game.starts.open(opening, LoadPurpose::Paste),
                    LoadPurpose::Paste,
                    origin,
                );
            }
        };
        conclude(game, Ok(()), LoadPurpose::Paste, origin);
        if let Some(stamp) = stamp {
            selecting::offer(game, stamp, opening.pattern.transition());
        }
        Ok(())
    })
}

fn begin(
    game: &mut Game,
    start: Result<NewBoard, GameError>,
    purpose: LoadPurpose,
    origin: Origin,
) -> Result<(), GameError> {
    let start = start.map(|start| {
        let start = start.with(annotating::inherited(game, origin));
        if purpose.is_authored() { as_authored(game, start) } else { start }
    });
    open(
        game,
        async { Ok(Run::at_reset_generation(start?.document().await?).await) },
        purpose,
        origin,
    )
}

fn as_authored(game: &mut Game, start: NewBoard) -> NewBoard {
    // A task is about the start, and its author has seen the board at which the link opens.
    let start = if game.task.is_active() { start.without_other_generations() } else { start };
    let authored = &mut game.starts.authored;
    authored.annotates_positions = start.is_shapeless();
    if start.surface().is_bounded() && authored.generations_ahead > MAX_GENERATIONS_AHEAD {
        let cause = GameError::TooFarAhead { most: MAX_GENERATIONS_AHEAD };
        game.outbox.set_attribute_error(Attribute::Generation, cause);
        return start.authored(authored.counters, 0);
    }
    start.authored(authored.counters, authored.generations_ahead)
}

fn open(
    game: &mut Game,
    run: impl Future<Output = Result<Run, GameError>> + 'static,
    purpose: LoadPurpose,
    origin: Origin,
) -> Result<(), GameError> {
    game.prepare(origin, run, move |game, run| {
        let result = run.map(|run| game.open(run));
        let later = game.run().document().edits_after(game.run().stats().generation).first();
        let later = later.filter(|edit| edit.is_own && result.is_ok());
        if let Some(generation) = later.map(|edit| edit.board.generation) {
            game.outbox.show_notice(Message::LaterEdits { generation });
        }
        if result.is_ok() {
            starting::run_on_to_the_opening(game);
            if game.notes().is_classroom {
                starting::show_classroom_colours(game);
            }
        }
        conclude(game, result, purpose, origin);
        Ok(())
    })
}

fn conclude(game: &mut Game, result: Result<(), GameError>, purpose: LoadPurpose, origin: Origin) {
    let has_made_way = game.history.is_blank();
    game.history.end_blank();
    if has_made_way && result.is_err() {
        // Going back can only be delayed, not refused.
        _ = starting::travel(game, UndoAction::Discard, Origin::Script);
    }
    if purpose.is_authored() {
        game.starts.authored.pattern_does_not_fit =
            matches!(result, Err(GameError::DoesNotFit { .. }));
    }
    match (&result, purpose) {
        // Whoever opens a link did not write its `pattern` attribute.
        (Err(cause @ (GameError::DamagedLink | GameError::NewerLink)), LoadPurpose::Pattern) => {
            game.outbox.show_error(cause)
        }
        (Err(cause), LoadPurpose::Pattern)
        | (Err(cause @ GameError::DoesNotFit { .. }), LoadPurpose::Text) => {
            game.outbox.set_attribute_error(Attribute::Pattern, cause.clone())
        }
        (Err(cause), LoadPurpose::Text) => {
            let cause = Box::new(cause.clone());
            game.outbox.keep_fault(Attribute::Pattern, GameError::BadOwnText { cause })
        }
        (Err(cause), LoadPurpose::Src) => {
            game.outbox.set_attribute_error(Attribute::Src, cause.clone())
        }
        (Err(cause), _) => game.outbox.show_error(cause),
        (Ok(()), _) => {
            game.outbox.clear_attribute_error(Attribute::Pattern);
            game.outbox.clear_attribute_error(Attribute::Src);
            game.outbox.dismiss_if(Notice::is_error);
            if origin == Origin::User {
                game.stop_playing();
            }
        }
    }
    game.outbox.resolve(origin, result.into());
}
