//! Undo and redo. A step holds the whole run, so its timeline comes back with its cells.

use super::charge::Charge;
use super::timeline::Timeline;
use super::{About, Moment, Run};
use std::rc::Rc;

const MOST_STEPS: usize = 2000;

struct Saved {
    now: Moment,
    start: Moment,
    about: Rc<About>,
    /// Given up when memory is short.
    timeline: Option<(Timeline, Charge)>,
}

impl Saved {
    fn of(run: &mut Run) -> Box<Saved> {
        let timeline = Some((run.timeline.clone(), Charge::new(run.timeline.own_bytes())));
        Box::new(Saved {
            now: run.moment(),
            start: run.start.clone(),
            about: run.about.clone(),
            timeline,
        })
    }

    fn resume(self) -> Run {
        Run::resume(self.now, self.start, self.about, self.timeline.map(|(timeline, _)| timeline))
    }
}

#[derive(Default)]
#[expect(clippy::vec_box, reason = "dropping the oldest step moves all the others")]
pub struct UndoSteps {
    done: Vec<Box<Saved>>,
    undone: Vec<Box<Saved>>,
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
            self.done.remove(0);
        }
        self.done.push(Saved::of(run));
    }

    /// The run to go on with, if there is a step in that direction.
    pub fn travel(&mut self, forwards: bool, run: &mut Run) -> Option<Run> {
        let (from, to) = if forwards {
            (&mut self.undone, &mut self.done)
        } else {
            (&mut self.done, &mut self.undone)
        };
        let target = from.pop()?;
        to.push(Saved::of(run));
        Some(target.resume())
    }

    /// Takes back a change that the user never meant, with no redo.
    pub fn retract(&mut self) -> Option<Run> {
        self.done.pop().map(|saved| saved.resume())
    }

    pub fn drop_a_timeline(&mut self) -> bool {
        self.done.iter_mut().chain(&mut self.undone).any(|saved| saved.timeline.take().is_some())
    }

    /// The nearest step each way always stays.
    pub fn drop_a_step(&mut self) -> bool {
        let steps = if self.done.len() > 1 { &mut self.done } else { &mut self.undone };
        let possible = steps.len() > 1;
        if possible {
            steps.remove(0);
        }
        possible
    }

    /// As if nothing were shared.
    pub fn weight(&self) -> usize {
        self.done.iter().chain(&self.undone).map(|saved| saved.now.cells.base().bytes()).sum()
    }
}
