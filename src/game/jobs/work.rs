//! Gives the game its time: a frame's worth of playing, or a slice for the jobs.

use super::{Done, Job, Product};
use crate::game::analysis::census as counting;
use crate::game::board::load as loading;
use crate::game::dispatch as router;
use crate::game::history::CellChange;
use crate::game::parts::Game;
use crate::game::playback::speed::Speed;
use crate::game::protocol::command::Origin;
use crate::game::protocol::event::Outcome;
use crate::game::task::commands as exercising;
use analysis::Kind;
use pausable::TimeBudget;

/// Plays the generations that are due at `now`, in milliseconds.
pub fn tick(game: &mut Game, now: f64, budget: &mut TimeBudget) {
    if !game.playback.is_playing()
        || game.jobs.any(Job::holds_the_run)
        || game.preparation.is_pending()
        || game.run().is_being_read()
    {
        return;
    }
    game.update_trail();
    let (stop, speed) = match game.task.watches_until {
        Some(end) => (Some(end), Speed::to_watch(end - game.run().document().start().generation)),
        None => (game.notes().stop_at, game.settings.speed),
    };
    let result = game.playback.play_frame(now, speed, stop, &mut game.history, budget);
    game.apply_effects();
    if result != Ok(false) {
        game.stop_playing();
    }
    if let Err(error) = result {
        game.outbox.show_error(&error);
    }
}

pub fn work(game: &mut Game, budget: &mut TimeBudget) {
    game.jobs.change_turns();
    while game.has_boards_to_keep()
        && let Some(written) = game.autosave.work(budget)
    {
        game.outbox.hand_over_for_keeping(written);
    }
    loop {
        router::prepare_further(game, budget);
        if game.preparation.is_pending() {
            return;
        }
        if game.jobs.any(Job::is_steps) && !game.jobs.any(Job::is_seek) {
            game.update_trail();
        }
        let finished = game.jobs.work(&mut game.history, &mut game.findings, budget);
        if game.apply_effects() == CellChange::Stepped {
            game.playback.reset_settle_detector();
        }
        let Some((done, origin)) = finished else { return };
        conclude(game, done, origin);
        // Unlike a command, a load leaves the jobs behind it alone: they are meant for its pattern.
        game.apply_effects();
    }
}

fn conclude(game: &mut Game, done: Done, origin: Origin) {
    let result = match done {
        Done::Read(read, purpose) => {
            // A load keeps its promise by itself.
            _ = loading::finish(game, read, purpose, origin);
            return;
        }
        Done::Identified(verdict, generations) => {
            if origin == Origin::User {
                game.findings.set_verdict(Some((verdict, generations)));
                if verdict.kind == Kind::Unknown {
                    counting::ask(game, origin);
                }
            }
            return game.outbox.resolve(origin, Outcome::Identified { identity: verdict.into() });
        }
        Done::Counted(count) => return counting::conclude(game, count, origin),
        Done::Marked(grade, checked) => {
            return exercising::conclude(game, grade, checked, origin);
        }
        Done::Produced(Ok(Product { bytes, message })) => {
            message.into_iter().for_each(|message| game.outbox.show_notice(message));
            return game.outbox.resolve_with_file(origin, bytes);
        }
        Done::Produced(Err(error)) => Err(error),
        Done::Experimented => Ok(()),
        Done::Moved(result) => {
            game.announce_summary();
            result
        }
    };
    if let Err(error) = &result {
        game.outbox.show_error(error);
    }
    game.outbox.resolve(origin, result.into());
}
