//! Playing and pausing.

use super::pace::Pace;
use super::settings::{Mode, Switch};
use super::values::Speed;
use super::{Event, Game};
use crate::geometry::LIMIT;
use crate::render::Trail;
use crate::slice::Slice;
use crate::text::{Message, status};

/// Cached jumps cost next to nothing, and more of them a frame would only blur the chart.
const MOST_JUMPS_A_FRAME: u64 = 8;

impl Game {
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Playing, or on its way through many steps.
    pub(super) fn is_running(&self) -> bool {
        self.playing || self.jobs.is_advancing()
    }

    pub(super) fn play(&mut self) {
        self.set_mode(Mode::Watch);
        if !self.playing {
            (self.playing, self.pace) = (true, Pace::default());
            self.input.drop_gesture();
            self.emit(Event::Play);
        }
    }

    pub(super) fn stop_playing(&mut self) {
        if self.playing {
            self.playing = false;
            self.emit(Event::Pause);
            self.announce_summary();
        }
    }

    pub(super) fn pause(&mut self) {
        self.stop_playing();
        self.end_steps();
    }

    pub(super) fn announce_summary(&mut self) {
        let stats = self.run.stats;
        let summary = |phrase: &'static crate::text::Phrase| {
            phrase.message().number(stats.generation).number(stats.population)
        };
        self.announcement = Some(match stats.last.filter(|last| last.born + last.died > 0) {
            Some(last) => {
                summary(&status::SUMMARY_WITH_CHANGES).number(last.born).number(last.died)
            }
            None => summary(&status::SUMMARY),
        });
    }

    /// Plays the generations that are due at `now`, in milliseconds.
    pub fn tick(&mut self, now: f64, slice: &mut Slice) {
        if !self.playing || self.jobs.holds_the_run() {
            return;
        }
        let before = self.run.stats.generation;
        let result = self.play_frame(now, slice);
        if self.run.stats.generation != before {
            self.cells_changed();
        }
        if let Err(message) = result {
            self.stop_playing();
            self.complain(message);
        }
    }

    fn play_frame(&mut self, now: f64, slice: &mut Slice) -> Result<(), Message> {
        let strides = self.speed == Speed::Max && self.run.universe.can_jump();
        let due =
            self.pace.due(self.speed, now).min(if strides { MOST_JUMPS_A_FRAME } else { u64::MAX });
        self.keep_trail();
        let mut done = 0;
        while done < due && !slice.is_over() {
            let room = (LIMIT as u64 - self.run.stats.generation).max(1).ilog2();
            let jump =
                Some(self.pace.exponent.min(room)).filter(|&exponent| strides && exponent > 0);
            if self.run.advance(jump, slice)? > 0 {
                done += 1;
                self.watch_for_rest(slice);
            }
        }
        if strides && done > 0 {
            self.pace.adapt_stride(now);
        }
        Ok(())
    }

    fn watch_for_rest(&mut self, slice: &mut Slice) {
        match self.run.stats.last {
            _ if self.settled.is_some() => {}
            Some(changes) => {
                self.settled = self.settling.observe(&self.run.universe, changes, slice)
            }
            None => self.settling = Default::default(),
        }
    }

    /// Starts or ends the trail as its switch says, and keeps its window where the user looks.
    pub(super) fn keep_trail(&mut self) {
        let centre = self.camera.cell_at(self.camera.centre());
        let is_in_view = |trail: &Trail| trail.covers(centre) || !self.camera.can_pan();
        if !self.is_on(Switch::Trail) {
            self.run.trail = None;
        } else if !self.run.trail.as_ref().is_some_and(is_in_view) {
            self.run.trail = Some(Trail::new(&self.run.universe, centre));
        }
    }
}
