//! Undo and redo. A step is a document, and the place that its run had come to.

use super::run::Run;
use super::stats::Moment;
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
    fn of(run: &Run) -> Saved {
        let (document, timeline) = (run.document().clone(), run.timeline().clone());
        let charges = [document.own_bytes(), timeline.own_bytes()].map(Charge::new);
        let [_charge, timeline_charge] = charges;
        Saved { document, now: run.moment(), timeline: Some((timeline, timeline_charge)), _charge }
    }

    fn resume(&self) -> impl Future<Output = Run> + use<> {
        let timeline = self.timeline.as_ref().map(|(timeline, _)| timeline.clone());
        Run::resume(self.document.clone(), self.now.clone(), timeline)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
    /// Takes back a change that the user never meant, with no redo.
    Retract,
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
    pub fn remember(&mut self, run: &Run) {
        self.undone.clear();
        if self.done.len() == MOST_STEPS {
            self.done.pop_front();
        }
        self.done.push_back(Saved::of(run));
    }

    /// The run to go on with, if there is a step in that direction.
    pub fn destination(&self, way: Travel) -> Option<impl Future<Output = Run> + use<>> {
        if way == Travel::Redo { &self.undone } else { &self.done }.back().map(Saved::resume)
    }

    /// Call when the destination takes the place of this run.
    pub fn leave(&mut self, way: Travel, run: &Run) {
        let (from, to) = match way {
            Travel::Redo => (&mut self.undone, &mut self.done),
            Travel::Undo | Travel::Retract => (&mut self.done, &mut self.undone),
        };
        from.pop_back();
        to.extend((way != Travel::Retract).then(|| Saved::of(run)));
    }

    pub fn documents(&mut self) -> impl Iterator<Item = &mut Document> {
        self.done.iter_mut().chain(&mut self.undone).map(|saved| &mut saved.document)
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
