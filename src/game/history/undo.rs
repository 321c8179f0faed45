//! Undo and redo. A step is a document, and the place that its run had come to.

use super::run::Run;
use super::stats::RunState;
use super::timeline::Timeline;
use crate::game::document::{Document, MemoryReservation};
use std::collections::VecDeque;

const MAX_STEPS: usize = 2000;

struct UndoStep {
    document: Document,
    now: RunState,
    /// This is dropped when memory is short.
    timeline: Option<(Timeline, MemoryReservation)>,
    _reservation: MemoryReservation,
}

impl UndoStep {
    fn of(run: &Run) -> UndoStep {
        let (document, timeline) = (run.document().clone(), run.timeline().clone());
        let reservations = [document.own_bytes(), timeline.own_bytes()].map(MemoryReservation::new);
        let [_reservation, timeline_reservation] = reservations;
        UndoStep {
            document,
            now: run.state(),
            timeline: Some((timeline, timeline_reservation)),
            _reservation,
        }
    }

    fn resume(&self) -> impl Future<Output = Run> + use<> {
        let timeline = self.timeline.as_ref().map(|(timeline, _)| timeline.clone());
        Run::resume(self.document.clone(), self.now.clone(), timeline)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UndoAction {
    Undo,
    Redo,
    /// Takes back a change that the user never meant, with no redo.
    Discard,
}

#[derive(Default)]
pub struct UndoSteps {
    done: VecDeque<UndoStep>,
    undone: VecDeque<UndoStep>,
}

impl UndoSteps {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Call this before a change.
    pub fn push(&mut self, run: &Run) {
        self.undone.clear();
        if self.done.len() == MAX_STEPS {
            self.done.pop_front();
        }
        self.done.push_back(UndoStep::of(run));
    }

    /// Makes the run to go on with, if there is a step in that direction.
    pub fn target(&self, action: UndoAction) -> Option<impl Future<Output = Run> + use<>> {
        if action == UndoAction::Redo { &self.undone } else { &self.done }
            .back()
            .map(UndoStep::resume)
    }

    /// Call this when the target takes the place of `run`.
    pub fn pop(&mut self, action: UndoAction, run: &Run) {
        let (from, to) = match action {
            UndoAction::Redo => (&mut self.undone, &mut self.done),
            UndoAction::Undo | UndoAction::Discard => (&mut self.done, &mut self.undone),
        };
        from.pop_back();
        to.extend((action != UndoAction::Discard).then(|| UndoStep::of(run)));
    }

    pub fn documents(&mut self) -> impl Iterator<Item = &mut Document> {
        self.done.iter_mut().chain(&mut self.undone).map(|step| &mut step.document)
    }

    pub fn drop_oldest_timeline(&mut self) -> bool {
        self.done.iter_mut().chain(&mut self.undone).any(|step| step.timeline.take().is_some())
    }

    /// The nearest step each way always stays.
    pub fn drop_oldest_step(&mut self) -> bool {
        let steps = if self.done.len() > 1 { &mut self.done } else { &mut self.undone };
        let possible = steps.len() > 1;
        if possible {
            steps.pop_front();
        }
        possible
    }

    /// Counts shared cells once for each use.
    pub fn estimated_bytes(&self) -> usize {
        self.done.iter().chain(&self.undone).map(|step| step.now.board.cells.base().bytes()).sum()
    }
}
