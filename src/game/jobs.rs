//! Work that may outlast a frame. Jobs that move the run go one after another; those that work on
//! a copy take turns with them.

use super::pictures::Animation;
use super::starts::Purpose;
use super::{Event, Game, Origin, Outcome};
use crate::analysis::Identification;
use crate::pattern::Reader;
use crate::slice::Slice;
use crate::text::{Message, Phrase, notices, status};

/// Up to these the plane takes single steps, which keep the counters; beyond them it jumps.
const MOST_COUNTED_STEPS: u64 = 4096;
const MOST_COUNTED_CELLS: u128 = 10_000;

pub enum Task {
    Load {
        reader: Box<Reader>,
        purpose: Purpose,
        is_link: bool,
    },
    Advance {
        total: u64,
        left: u64,
        jumps: bool,
    },
    /// Becomes a `Seek` when its turn comes.
    Back(u64),
    Seek(u64),
    Identify(Box<Identification>),
    Animate(Box<Animation>),
    Experiment,
}

impl Task {
    fn holds_the_run(&self) -> bool {
        matches!(self, Task::Load { .. } | Task::Advance { .. } | Task::Back(_) | Task::Seek(_))
    }
}

pub struct Job {
    task: Task,
    origin: Origin,
    slices: u32,
}

#[derive(Default)]
pub struct Jobs {
    queue: Vec<Job>,
    copies_have_the_turn: bool,
}

impl Jobs {
    fn any(&self, test: fn(&Task) -> bool) -> bool {
        self.queue.iter().any(|job| test(&job.task))
    }

    pub fn holds_the_run(&self) -> bool {
        self.any(Task::holds_the_run)
    }

    pub fn is_advancing(&self) -> bool {
        self.any(|task| matches!(task, Task::Advance { .. }))
    }

    /// A replay passes through generations that nobody asked to see.
    pub fn is_replaying(&self) -> bool {
        self.destination().is_some()
    }

    pub fn destination(&self) -> Option<u64> {
        self.queue
            .iter()
            .find_map(|job| if let Task::Seek(target) = job.task { Some(target) } else { None })
    }

    /// The answer to the Identify button would be about other cells.
    pub fn forget_identification(&mut self) {
        self.queue
            .retain(|job| !(matches!(job.task, Task::Identify(_)) && job.origin == Origin::User));
    }

    pub fn identifications(&mut self) -> impl Iterator<Item = &mut Identification> {
        self.queue.iter_mut().filter_map(|job| match &mut job.task {
            Task::Identify(identification) => Some(&mut **identification),
            _ => None,
        })
    }
}

impl Game {
    pub fn has_jobs(&self) -> bool {
        !self.jobs.queue.is_empty()
    }

    pub(super) fn enqueue(&mut self, task: Task, origin: Origin) {
        self.jobs.queue.push(Job { task, origin, slices: 0 });
    }

    /// A load replaces the run, so it does not wait for steps that may never end.
    pub(super) fn start_load(&mut self, task: Task, origin: Origin) {
        self.end_steps();
        self.enqueue(task, origin);
    }

    pub(super) fn start_steps(&mut self, total: u64, origin: Origin) {
        self.stop_playing();
        self.enqueue(Task::Advance { total, left: total, jumps: false }, origin);
    }

    pub(super) fn start_back(&mut self, generations: u64, origin: Origin) {
        self.stop_playing();
        if origin == Origin::User {
            self.end_steps();
        }
        self.enqueue(Task::Back(generations), origin);
    }

    pub(super) fn start_go_to(&mut self, generation: u64, origin: Origin) -> Result<(), Message> {
        let (first, end) = (self.run.timeline.first(), self.run.timeline.end());
        if generation < first {
            return Err(notices::BEFORE_THE_TIMELINE.message().number(first));
        }
        self.pause();
        self.end_seeks();
        self.enqueue(Task::Seek(generation), origin);
        if generation > end {
            self.start_steps(generation - end, origin);
        }
        Ok(())
    }

    pub(super) fn end_steps(&mut self) {
        self.end_jobs(|task| matches!(task, Task::Advance { .. }));
    }

    pub(super) fn end_seeks(&mut self) {
        self.end_jobs(|task| matches!(task, Task::Seek(_)));
    }

    pub(super) fn end_experiment(&mut self) {
        self.end_jobs(|task| matches!(task, Task::Experiment));
    }

    pub(super) fn end_foreground_jobs(&mut self) {
        self.end_jobs(Task::holds_the_run);
    }

    pub fn cancel_jobs(&mut self) {
        self.end_jobs(|_| true);
    }

    /// Steps that end early keep what they did. Other jobs have nothing to show, and say so.
    #[inline(never)]
    fn end_jobs(&mut self, ends: fn(&Task) -> bool) {
        while let Some(index) = self.jobs.queue.iter().position(|job| ends(&job.task)) {
            let job = self.jobs.queue.remove(index);
            let result = match job.task {
                Task::Advance { .. } | Task::Back(_) | Task::Seek(_) => {
                    self.needs_paint = true;
                    self.announce_summary();
                    Ok(Outcome::Nothing)
                }
                _ => Err(notices::CANCELLED.message()),
            };
            if let Origin::Script(ticket) = job.origin {
                self.emit(Event::Done(ticket, result));
            }
        }
    }

    pub fn work(&mut self, slice: &mut Slice) {
        self.jobs.copies_have_the_turn ^= true;
        while self.has_jobs() && !slice.is_over() {
            let is_next = |job: &Job| job.task.holds_the_run() != self.jobs.copies_have_the_turn;
            let index = self.jobs.queue.iter().position(is_next).unwrap_or(0);
            // Out of the queue while it works, since a finished load empties the queue.
            let mut job = self.jobs.queue.remove(index);
            match self.work_on(&mut job, slice) {
                None => {
                    job.slices += 1;
                    // It was the first of its kind, and the others may have left meanwhile.
                    return self.jobs.queue.insert(0, job);
                }
                Some(_) if matches!(job.task, Task::Load { .. }) => {}
                Some(result) => {
                    let result = self.reported(result);
                    if let Origin::Script(ticket) = job.origin {
                        self.emit(Event::Done(ticket, result));
                    }
                }
            }
        }
    }

    fn work_on(&mut self, job: &mut Job, slice: &mut Slice) -> Option<Result<Outcome, Message>> {
        let before = self.run.stats.generation;
        let arrived = match &mut job.task {
            Task::Load { reader, purpose, is_link } => {
                let read = reader.advance(slice)?;
                let read =
                    read.map_err(
                        |cause| if *is_link { notices::DAMAGED_LINK.message() } else { cause },
                    );
                // Jobs asked for after the load are meant for the new pattern.
                let later = std::mem::take(&mut self.jobs.queue);
                let result = read.and_then(|pattern| self.use_pattern(pattern, *purpose));
                self.jobs.queue = later;
                if result.is_ok() {
                    self.jobs.forget_identification();
                }
                self.finish_load(result, *purpose, job.origin);
                return Some(Ok(Outcome::Nothing));
            }
            Task::Identify(identification) => {
                let verdict = identification.advance(slice)?;
                if job.origin == Origin::User {
                    self.lab.verdict = Some((verdict, self.lab.asked_in));
                }
                return Some(Ok(Outcome::Verdict(verdict)));
            }
            Task::Animate(animation) => {
                let file = animation.advance(slice).transpose()?;
                return Some(file.map(Outcome::File));
            }
            Task::Experiment => return self.lab.advance(slice).then_some(Ok(Outcome::Nothing)),
            Task::Back(generations) => {
                job.task = Task::Seek(before.saturating_sub(*generations));
                return self.work_on(job, slice);
            }
            Task::Seek(target) => {
                self.course_changed();
                self.run.seek(*target, slice)
            }
            Task::Advance { total, left, jumps } => {
                if job.slices == 0 {
                    let is_long = *total > MOST_COUNTED_STEPS
                        || self.run.stats.population > MOST_COUNTED_CELLS;
                    *jumps = is_long && self.run.universe.can_jump();
                }
                self.settling = Default::default();
                self.advance_by(left, *jumps, slice)
            }
        };
        if self.run.stats.generation != before {
            self.cells_changed();
        }
        if arrived == Ok(false) {
            return None;
        }
        self.announce_summary();
        Some(arrived.map(|_| Outcome::Nothing))
    }

    fn advance_by(
        &mut self,
        left: &mut u64,
        jumps: bool,
        slice: &mut Slice,
    ) -> Result<bool, Message> {
        self.keep_trail();
        // The board may have become a bounded one since the job began.
        let jumps = jumps && self.run.universe.can_jump();
        while *left > 0 && !slice.is_over() {
            *left -= self.run.advance(self.next_jump(*left).filter(|_| jumps), slice)?;
        }
        Ok(*left == 0)
    }

    /// Short jumps first, while the pattern is small. An odd step goes last, and is counted.
    fn next_jump(&self, left: u64) -> Option<u32> {
        let room = crate::geometry::LIMIT as u64 - self.run.stats.generation;
        let even = left.min(room) & !1;
        (even > 0).then(|| even.trailing_zeros())
    }

    /// What is being done and how far it is, in percent, once it has taken long enough to notice.
    pub(super) fn progress(&self) -> Option<(&'static Phrase, u32)> {
        let job = self.jobs.queue.iter().find(|job| job.slices > 8)?;
        let share = |done: u64, total: u64| (done as f64 * 100.0 / total.max(1) as f64) as u32;
        Some(match &job.task {
            Task::Load { reader, .. } => (&status::LOADING, reader.percent()),
            Task::Advance { total, left, jumps } => {
                let jump = self.next_jump(*left).filter(|_| *jumps);
                let begun = jump.map_or(0, |exponent| {
                    (u64::from(self.run.universe.jump_percent()) << exponent) / 100
                });
                (&status::COMPUTING, share(total - left + begun, *total))
            }
            Task::Back(target) | Task::Seek(target) => {
                (&status::COMPUTING, share(self.run.stats.generation, *target))
            }
            Task::Identify(identification) => (&status::IDENTIFYING, identification.percent()),
            Task::Animate(animation) => (&status::ANIMATING, animation.percent()),
            Task::Experiment => (&status::EXPERIMENTING, self.lab.percent()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_rewind_outlasts_the_identification_that_it_ends() {
        for turns in 0..2 {
            let mut game = Game::new(|| 1);
            for (name, value) in [("size", "300x300"), ("randomize", "35"), ("step", "100")] {
                game.command(name, value, Origin::User).unwrap();
            }
            (0..=turns).for_each(|_| game.work(&mut Slice::endless()));
            game.command("identify", "", Origin::User).unwrap();
            game.command("back", "1", Origin::User).unwrap();
            while game.has_jobs() {
                game.work(&mut Slice::until(&|| true));
            }
            assert_eq!((game.run.stats.generation, game.lab.verdict), (99, None));
        }
    }
}
