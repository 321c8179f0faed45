//! Play, Pause, Step, Back, the timeline and the speed.

use super::movement::Movement;
use super::speed::Speed;
use crate::game::Game;
use crate::game::effects::apply_effects;
use crate::game::jobs::{Job, JobKind};
use crate::game::mode::Mode;
use crate::game::protocol::{Event, GameError, Message, NumberInput, Origin, keywords};
use pausable::TimeBudget;
use serde::Deserialize;

keywords!(Clicker { Forward, Backward });

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PlaybackCommand {
    Play,
    Pause,
    PlayOrPause,
    Step(NumberInput),
    Back(NumberInput),
    GoTo(NumberInput),
    /// A key of a presenter's remote control was pressed.
    Clicker(Clicker),
    Speed(String),
    /// The speed slider was moved to this position.
    SpeedStop(usize),
}

pub fn handle(game: &mut Game, command: PlaybackCommand, origin: Origin) -> Result<(), GameError> {
    match command {
        PlaybackCommand::Play => game.play(),
        PlaybackCommand::PlayOrPause if !game.is_running() => game.play(),
        PlaybackCommand::Pause | PlaybackCommand::PlayOrPause => game.pause(),
        PlaybackCommand::Step(count) => game.step(count.generations()?, origin),
        PlaybackCommand::Back(count) => game.step_back(count.generations()?, origin),
        PlaybackCommand::GoTo(target) => game.go_to(target.generations()?, origin)?,
        PlaybackCommand::Clicker(Clicker::Forward) => game.step(1, origin),
        PlaybackCommand::Clicker(Clicker::Backward) => game.step_back(1, origin),
        PlaybackCommand::Speed(text) => game.settings.speed = Speed::parse(&text)?,
        PlaybackCommand::SpeedStop(stop) => game.settings.speed = Speed::at_stop(stop),
    }
    Ok(())
}

/// Plays the generations that are due at `now`, in milliseconds. Returns for how long after that
/// no frame is needed.
pub fn tick(game: &mut Game, now: f64, budget: &mut TimeBudget) -> f64 {
    let must_wait = game.queue.any(|job| job.changes_run() || job.kind == JobKind::Edit)
        || game.run().is_being_read();
    if !game.playback.is_playing() || must_wait {
        return 0.0;
    }
    game.update_trail();
    let (stop, speed) = match game.playback.demonstration_end {
        Some(end) => (Some(end), Speed::to_watch(end - game.run().document().start().generation)),
        None => (game.notes().stop_at, game.settings.speed),
    };
    let has_stopped = game.playback.play_frame(now, speed, stop, &mut game.history, budget);
    apply_effects(game);
    if has_stopped != Ok(false) {
        game.stop_playing();
    }
    if let Err(error) = has_stopped {
        game.outbox.show_error(&error);
    }
    game.playback.pace.idle_time(speed)
}

impl Game {
    /// Whether the game is playing, or on its way through many steps.
    pub(in crate::game) fn is_running(&self) -> bool {
        self.playback.is_playing() || self.queue.any(Job::is_steps)
    }

    pub(in crate::game) fn play(&mut self) {
        self.set_mode(Mode::Watch);
        if self.playback.set_playing(true) {
            self.pointers.drop_gesture();
            self.outbox.emit(Event::Play);
        }
    }

    /// Unlike [`Self::pause`], this lets the steps in the queue go on.
    pub(in crate::game) fn stop_playing(&mut self) {
        if self.playback.set_playing(false) {
            self.outbox.emit(Event::Pause);
            self.announce_summary();
        }
    }

    pub(in crate::game) fn pause(&mut self) {
        self.stop_playing();
        self.end_jobs(Job::is_steps);
    }

    pub(in crate::game) fn step(&mut self, generations: u64, origin: Origin) {
        self.stop_playing();
        self.queue.push(Job::movement(Movement::steps(generations), origin));
    }

    /// A script's `step()` and `back()` run in order. A user's Back interrupts the steps.
    fn step_back(&mut self, generations: u64, origin: Origin) {
        match origin {
            Origin::User => self.pause(),
            _ => self.stop_playing(),
        }
        self.queue.push(Job::movement(Movement::Back(generations), origin));
    }

    pub(in crate::game) fn go_to(
        &mut self,
        generation: u64,
        origin: Origin,
    ) -> Result<(), GameError> {
        let (first, end) = (self.run().timeline().first(), self.run().timeline().end());
        if generation < first {
            return Err(GameError::BeforeTimelineStart { first });
        }
        self.pause();
        self.end_jobs(Job::is_seek);
        self.queue.push(Job::movement(Movement::Seek(generation), origin));
        if generation > end {
            self.step(generation - end, origin);
        }
        Ok(())
    }

    /// Tells a screen reader the generation and the population.
    pub(in crate::game) fn announce_summary(&mut self) {
        let stats = self.run().stats().shown(self.universe().rule());
        let (generation, population) = (stats.generation, stats.population);
        self.outbox.announce(Some(match stats.last {
            Some(last) if last.born + last.died > 0 => {
                let (born, died) = (last.born, last.died);
                Message::SummaryWithChanges { generation, population, born, died }
            }
            _ => Message::Summary { generation, population },
        }));
    }
}
