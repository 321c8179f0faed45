//! Playing by the clock, and noticing when the pattern has come to rest.

pub mod pace;
pub mod speed;

use crate::game::history::{Advance, History, Stats};
use crate::game::playback::pace::Pace;
use crate::game::playback::speed::Speed;
use crate::game::protocol::error::GameError;
use analysis::{SettleDetector, Verdict};
use pausable::TimeBudget;

/// Cached jumps cost next to nothing, and more of them a frame would only blur the chart.
const MAX_STRIDES_PER_FRAME: u64 = 8;

#[derive(Default)]
pub struct Playback {
    is_playing: bool,
    pace: Pace,
    settling: SettleDetector,
    /// With the generation in which it was noticed.
    settled: Option<(Verdict, u64)>,
    /// The counters of the picture on the screen, and whether later pictures have been left out.
    shown: Option<Stats>,
    is_ahead: bool,
    /// Playing has ended since the last picture.
    has_paused: bool,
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

    /// Says whether that is a change.
    pub fn set_playing(&mut self, is_playing: bool) -> bool {
        let is_new = std::mem::replace(&mut self.is_playing, is_playing) != is_playing;
        if is_new {
            (self.pace, self.has_paused) = (Pace::default(), !is_playing);
        }
        is_new
    }

    pub fn take_pause(&mut self) -> bool {
        std::mem::take(&mut self.has_paused)
    }

    /// Takes the counters of a picture that was shown, or nothing for one that was left out.
    pub fn record_picture(&mut self, stats: Option<Stats>) {
        (self.shown, self.is_ahead) = (stats.or(self.shown), stats.is_none());
    }

    /// The counters that belong to the picture, while the run is ahead of it.
    pub fn held_stats(&self) -> Option<Stats> {
        self.shown.filter(|_| self.is_ahead)
    }

    /// Plays nothing for so many milliseconds, unless it is resting already.
    pub fn hold(&mut self, now: f64, time: f64) {
        if now >= self.held_until {
            self.held_until = now + time;
        }
    }

    /// Generations have passed unwatched.
    pub fn reset_settle_detector(&mut self) {
        self.settling = SettleDetector::default();
    }

    /// The cells have changed, and not by the rule.
    pub fn reset(&mut self) {
        self.reset_settle_detector();
        self.settled = None;
        self.pace.begin_with_single_steps();
    }

    /// Plays the generations that are due at `now`, in milliseconds. Says whether it has come to the `stop`.
    pub fn play_frame(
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
        let strides = speed == Speed::Max && !history.universe().surface().is_bounded();
        let due =
            self.pace.due(speed, now).min(if strides { MAX_STRIDES_PER_FRAME } else { u64::MAX });
        let (mut done, stop) = (0, stop.filter(|&stop| stop > history.run().stats().generation));
        while done < due && !budget.is_over() {
            let from = history.run().stats().generation;
            let end = if strides { self.pace.stride_end(from) } else { from + 1 };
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
        if strides && done > 0 {
            self.pace.adapt_stride(now);
        }
        Ok(false)
    }

    fn detect_settling(&mut self, history: &History, budget: &mut TimeBudget) {
        match history.run().stats().last {
            _ if self.settled.is_some() => {}
            Some(changes) => {
                let verdict = self.settling.observe(history.universe(), changes, budget);
                self.settled = verdict.map(|verdict| (verdict, history.run().stats().generation));
            }
            None => self.reset_settle_detector(),
        }
    }
}
