//! Playing by the clock, and noticing when the pattern has settled.

mod commands;
mod movement;
mod pace;
mod speed;
mod warm_up;

pub use commands::{PlaybackCommand, handle, tick};
pub use movement::{Movement, run_ahead};
pub use speed::Speed;
pub use warm_up::warm_up;

use super::history::{Advance, History, Stats};
use super::protocol::GameError;
use analysis::{SettleDetector, Verdict};
use pace::Pace;
use pausable::TimeBudget;

/// Cached jumps cost next to nothing, and more of them in a frame would only blur the chart.
const MAX_STRIDES_PER_FRAME: u64 = 8;

#[derive(Default)]
pub struct Playback {
    is_playing: bool,
    /// A task's Watch button plays up to this generation, to show why a check has failed.
    pub demonstration_end: Option<u64>,
    pace: Pace,
    settle_detector: SettleDetector,
    /// How the pattern has settled, and the generation in which that was noticed.
    settled: Option<(Verdict, u64)>,
    /// The counters of the picture on the screen.
    shown_stats: Option<Stats>,
    /// The flash filter has left out the pictures of later generations.
    is_ahead_of_picture: bool,
    has_paused_since_picture: bool,
    /// Nothing is played before this time, in milliseconds.
    held_until: f64,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn settled(&self) -> Option<(Verdict, u64)> {
        self.settled
    }

    /// Returns whether that is a change.
    pub fn set_playing(&mut self, is_playing: bool) -> bool {
        if is_playing == self.is_playing {
            return false;
        }
        self.is_playing = is_playing;
        self.has_paused_since_picture = !is_playing;
        self.demonstration_end = None;
        self.pace = Pace::default();
        true
    }

    /// Returns whether playing has ended since the last call.
    pub fn take_pause(&mut self) -> bool {
        std::mem::take(&mut self.has_paused_since_picture)
    }

    /// Takes the counters of a picture that was shown, or `None` for one that was left out.
    pub fn record_picture(&mut self, stats: Option<Stats>) {
        self.shown_stats = stats.or(self.shown_stats);
        self.is_ahead_of_picture = stats.is_none();
    }

    /// The counters that belong to the picture, while the run is ahead of it.
    pub fn held_stats(&self) -> Option<Stats> {
        self.shown_stats.filter(|_| self.is_ahead_of_picture)
    }

    /// Plays nothing for `duration` milliseconds, unless it is being held already.
    pub fn hold(&mut self, now: f64, duration: f64) {
        if now >= self.held_until {
            self.held_until = now + duration;
        }
    }

    /// Call this when generations have passed that the detector has not seen.
    pub fn reset_settle_detector(&mut self) {
        self.settle_detector = SettleDetector::default();
    }

    /// Call this when the cells have changed other than by the rule.
    pub fn reset(&mut self) {
        self.reset_settle_detector();
        self.settled = None;
        self.pace.reset_stride();
    }

    /// Plays the generations that are due at `now`, in milliseconds. Returns whether it has reached `stop`.
    fn play_frame(
        &mut self,
        now: f64,
        speed: Speed,
        stop: Option<u64>,
        history: &mut History,
        budget: &mut TimeBudget,
    ) -> Result<bool, GameError> {
        if now < self.held_until {
            return Ok(false);
        }
        let uses_strides = speed == Speed::Max && !history.universe().surface().is_bounded();
        let max_due = if uses_strides { MAX_STRIDES_PER_FRAME } else { u64::MAX };
        let due = self.pace.due(speed, now).min(max_due);
        let stop = stop.filter(|&stop| stop > history.run().stats().generation);
        let mut done = 0;
        while done < due && !budget.is_over() {
            let from = history.run().stats().generation;
            let end = if uses_strides { self.pace.stride_end(from) } else { from + 1 };
            match history.advance(end.min(stop.unwrap_or(end)) - from, budget)? {
                Advance::Unfinished => continue,
                Advance::Stepped => self.detect_settling(history, budget),
                Advance::ReachedEdit => self.reset(),
            }
            let reached = history.run().stats().generation;
            if Some(reached) == stop {
                return Ok(true);
            }
            done += u64::from(reached == end);
        }
        if uses_strides && done > 0 {
            self.pace.adapt_stride(now);
        }
        Ok(false)
    }

    fn detect_settling(&mut self, history: &History, budget: &mut TimeBudget) {
        match history.run().stats().last {
            _ if self.settled.is_some() => {}
            Some(counts) => {
                let verdict = self.settle_detector.observe(history.universe(), counts, budget);
                self.settled = verdict.map(|verdict| (verdict, history.run().stats().generation));
            }
            None => self.reset_settle_detector(),
        }
    }
}
