//! All that waits: jobs, and the commands that came while an edit was pending.

use super::commit::Commit;
use super::job::{Activity, Job, JobKind};
use crate::game::history::History;
use crate::game::protocol::{Command, GameError, Origin};
use analysis::MemoryUse;
use pausable::TimeBudget;
use std::collections::VecDeque;

#[derive(Default)]
pub struct Queue {
    jobs: Vec<Job>,
    commands: VecDeque<(Command, Origin)>,
    /// Jobs that change the run take turns with those that work on a copy, so that neither starves.
    is_turn_of_copies: bool,
    last_id: u32,
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    pub fn any(&self, test: fn(&Job) -> bool) -> bool {
        self.jobs.iter().any(test)
    }

    pub fn has(&self, kind: JobKind) -> bool {
        self.position(kind).is_some()
    }

    pub(super) fn position(&self, kind: JobKind) -> Option<usize> {
        self.jobs.iter().position(|job| job.kind == kind)
    }

    /// The generation that a replay leads to. Nobody has asked to see those on its way.
    pub fn seek_target(&self) -> Option<u64> {
        self.jobs.iter().find_map(Job::seek_target)
    }

    pub fn push(&mut self, job: Job) {
        self.insert(self.jobs.len(), job);
    }

    /// For a job that reads the run's own cells, since the run cannot go on meanwhile.
    pub fn push_front(&mut self, job: Job) {
        self.insert(0, job);
    }

    fn insert(&mut self, index: usize, job: Job) {
        self.last_id = self.last_id.wrapping_add(1);
        self.jobs.insert(index, job);
        self.jobs[index].id = self.last_id;
    }

    pub fn parallel_job_ids(&self) -> Vec<u32> {
        self.jobs.iter().filter(|job| job.is_parallel()).map(|job| job.id).collect()
    }

    pub(super) fn find(&mut self, id: u32) -> Option<&mut Job> {
        self.jobs.iter_mut().find(|job| job.id == id)
    }

    pub(super) fn remove(&mut self, id: u32) -> Option<Job> {
        self.jobs.iter().position(|job| job.id == id).map(|index| self.jobs.remove(index))
    }

    pub fn remove_first(&mut self, test: fn(&Job) -> bool) -> Option<Job> {
        self.jobs.iter().position(test).map(|index| self.jobs.remove(index))
    }

    pub fn remove_last(&mut self, kind: JobKind) -> Option<Job> {
        self.jobs.iter().rposition(|job| job.kind == kind).map(|index| self.jobs.remove(index))
    }

    pub fn push_command(&mut self, command: Command, origin: Origin) {
        self.commands.push_back((command, origin));
    }

    /// Returns the oldest waiting command, unless an edit is pending.
    pub(super) fn pop_command(&mut self) -> Option<(Command, Origin)> {
        if self.has(JobKind::Edit) { None } else { self.commands.pop_front() }
    }

    pub(super) fn switch_turns(&mut self) {
        self.is_turn_of_copies = !self.is_turn_of_copies;
    }

    /// The index of the job to work on: a save, else the pending edit, else the one whose turn it is.
    pub(super) fn next(&self, may_save: bool, is_run_shared: bool) -> Option<usize> {
        let wants_copy = self.is_turn_of_copies || is_run_shared;
        let takes_turns = |job: &Job| job.is_ordinary() && !job.is_parallel();
        let has_turn = |job: &Job| takes_turns(job) && job.changes_run() != wants_copy;
        let save = if may_save { self.position(JobKind::Autosave) } else { None };
        save.or_else(|| self.position(JobKind::Edit))
            .or_else(|| self.jobs.iter().position(has_turn))
            .or_else(|| self.jobs.iter().position(takes_turns))
    }

    /// Works on a job. Once it is done, removes it and returns it with its result.
    pub(super) fn advance(
        &mut self,
        index: usize,
        history: &mut History,
        budget: &mut TimeBudget,
    ) -> Option<(Job, Result<Commit, GameError>)> {
        let result = self.jobs[index].advance(history, budget)?;
        Some((self.jobs.remove(index), result))
    }

    /// What the progress bar shows. The pending edit comes first, since all else waits for it.
    pub fn progress(&self, history: &History) -> Option<(Activity, u32)> {
        let edit = self.jobs.iter().filter(|job| job.kind == JobKind::Edit);
        edit.chain(&self.jobs).find_map(|job| job.progress(history))
    }

    pub(super) fn memory_uses(&self) -> impl Iterator<Item = &MemoryUse> {
        self.jobs.iter().filter_map(|job| job.memory.as_deref())
    }
}
