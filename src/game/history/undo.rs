//! Undo and redo. A step is a document, and the place that its run had come to.

use super::moment::Moment;
use super::run::Run;
use super::timeline::Timeline;
use crate::game::document::{Charge, Document};
use std::collections::VecDeque;

const MOST_STEPS: usize = 2000;

struct Saved {
    document: Document,
    now: Moment,
    /// Given up when memory is short.
    timeline: Option<(Timeline, Charge)>,
    _charge: Charge,
}

impl Saved {
    fn of(run: &mut Run) -> Saved {
        let (document, timeline) = (run.document().clone(), run.timeline().clone());
        let charges = [document.own_bytes(), timeline.own_bytes()].map(Charge::new);
        let [_charge, timeline_charge] = charges;
        Saved { document, now: run.moment(), timeline: Some((timeline, timeline_charge)), _charge }
    }

    fn resume(self) -> Run {
        Run::resume(self.document, self.now, self.timeline.map(|(timeline, _)| timeline))
    }
}

#[derive(Default)]
pub struct UndoSteps {
    done: VecDeque<Saved>,
    undone: VecDeque<Saved>,
}

impl UndoSteps {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Call before a change.
    pub fn remember(&mut self, run: &mut Run) {
        self.undone.clear();
        if self.done.len() == MOST_STEPS {
            self.done.pop_front();
        }
        self.done.push_back(Saved::of(run));
    }

    /// The run to go on with, if there is a step in that direction.
    pub fn travel(&mut self, forwards: bool, run: &mut Run) -> Option<Run> {
        let (from, to) = if forwards {
            (&mut self.undone, &mut self.done)
        } else {
            (&mut self.done, &mut self.undone)
        };
        let target = from.pop_back()?;
        to.push_back(Saved::of(run));
        Some(target.resume())
    }

    /// Takes back a change that the user never meant, with no redo.
    pub fn retract(&mut self) -> Option<Run> {
        self.done.pop_back().map(Saved::resume)
    }

    pub fn drop_a_timeline(&mut self) -> bool {
        self.done.iter_mut().chain(&mut self.undone).any(|saved| saved.timeline.take().is_some())
    }

    /// The nearest step each way always stays.
    pub fn drop_a_step(&mut self) -> bool {
        let steps = if self.done.len() > 1 { &mut self.done } else { &mut self.undone };
        let possible = steps.len() > 1;
        if possible {
            steps.pop_front();
        }
        possible
    }

    /// As if nothing were shared.
    pub fn weight(&self) -> usize {
        self.done.iter().chain(&self.undone).map(|saved| saved.now.board.cells.base().bytes()).sum()
    }
}
