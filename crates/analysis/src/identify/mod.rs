//! What becomes of a pattern: the cycle that it ends in, and when that begins.
//!
//! A copy runs ahead. Checkpoints are taken at generations 1, 2, 4 and so on, and each later
//! generation with the same counters is compared with the last one, cell for cell. The first match
//! gives the period. The recorded counters then tell where the cycle can begin at the earliest, and
//! a replay settles it.

mod checkpoint;
#[cfg(test)]
pub mod tests;
mod verdict;

pub use checkpoint::{Checkpoint, Comparison};
pub use verdict::{Kind, Signature, Verdict};

use engine::{StepCounts, Universe};
use patterns::Tree;
use pausable::TimeBudget;
use rules::Transition;
use rules::geometry::{Point, Surface};
use std::cell::Cell;
use std::rc::Rc;

/// The latest generation in which a cycle may begin.
pub const HORIZON: usize = 10_000;
/// A generation's counters also depend on the one before it.
const LAST_CHECKPOINT: usize = HORIZON + 1;
/// How long to wait for the last checkpoint's counters to come round.
const GRACE: usize = 256;

/// A snapshot cannot pause and a comparison visits every leaf, so larger planes stay unknown.
const MOST_SNAPSHOT_WORK: u64 = 20_000_000;
const MOST_CELLS: u128 = 1 << 26;
const EXPLOSION: u128 = 500_000;

#[derive(Clone, Copy)]
enum Stage {
    FindPeriod {
        may_travel: bool,
        give_up_at: usize,
    },
    /// The cycle has begun by `latest.after`, and not before `earliest`.
    FindStart {
        earliest: usize,
        latest: Verdict,
        misses: usize,
    },
    Done(Verdict),
}

/// The memory that work on a copy of the plane uses, and may use. Its owner adjusts the limit meanwhile.
pub struct MemoryUse {
    pub bytes: Cell<usize>,
    pub limit: Cell<usize>,
}

impl Default for MemoryUse {
    fn default() -> MemoryUse {
        MemoryUse { bytes: Cell::new(0), limit: Cell::new(256 << 20) }
    }
}

/// What becomes of the cells, and how many generations were looked at. The cells are copied at once.
pub fn identify(
    universe: &Universe,
    gives_up_on_explosions: bool,
    memory: Rc<MemoryUse>,
) -> impl Future<Output = (Verdict, u64)> + use<> {
    let start =
        if gives_up_on_explosions { Identification::impatient } else { Identification::new };
    let mut identification = start(universe);
    memory.bytes.set(identification.bytes());
    pausable::run_budgeted(move |budget| {
        identification.set_memory_cap(memory.limit.get());
        let verdict = identification.advance(budget);
        memory.bytes.set(identification.bytes());
        pausable::progress(identification.percent().into(), 100);
        Some((verdict?, identification.generations_seen()))
    })
}

pub struct Identification {
    /// In generation 0.
    transition: Transition,
    surface: Surface,
    memory_cap: usize,
    /// The plane is given up once it has more live cells.
    most_cells: u128,
    /// The longest period to wait for as long as the counters keep coming round.
    patience: usize,
    /// Where a replay starts.
    base: Tree,
    base_generation: usize,
    runner: Option<Universe>,
    generation: usize,
    /// One for each generation, up to the end of the first match.
    signatures: Vec<Signature>,
    checkpoint: Option<Checkpoint>,
    /// The generation of the checkpoint, or of the next one if there is none.
    checkpoint_at: usize,
    comparing: bool,
    stage: Stage,
}

impl Identification {
    pub fn new(universe: &Universe) -> Identification {
        let fits = universe.snapshot_work() <= MOST_SNAPSHOT_WORK;
        let cells = if fits { universe.snapshot() } else { Tree::default() };
        let mut identification =
            Identification::of(cells, *universe.transition(), universe.surface(), 0);
        if !fits {
            identification.stage = Stage::Done(Verdict::UNKNOWN);
        }
        identification
    }

    pub(super) fn of(
        base: Tree,
        transition: Transition,
        surface: Surface,
        patience: usize,
    ) -> Identification {
        Identification {
            transition,
            surface,
            memory_cap: 256 << 20,
            most_cells: u128::MAX,
            patience,
            base,
            base_generation: 0,
            runner: None,
            generation: 0,
            signatures: Vec::new(),
            checkpoint: None,
            checkpoint_at: 1,
            comparing: false,
            stage: Stage::FindPeriod { may_travel: true, give_up_at: usize::MAX },
        }
    }

    /// For someone who is waiting: it gives up on a pattern that explodes.
    pub fn impatient(universe: &Universe) -> Identification {
        let mut identification = Identification::new(universe);
        if !universe.surface().is_bounded() {
            identification.most_cells = universe.population() * 4 + EXPLOSION;
        }
        identification
    }

    /// `None` means that the slice is over: call again.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> Option<Verdict> {
        loop {
            self.work(budget);
            if let Stage::Done(verdict) = self.stage {
                (self.runner, self.checkpoint) = (None, None);
                return Some(verdict);
            }
            if budget.is_over() {
                return None;
            }
        }
    }

    pub fn percent(&self) -> u32 {
        match self.stage {
            Stage::FindPeriod { .. } => (self.generation.min(HORIZON) * 90 / HORIZON) as u32,
            Stage::FindStart { .. } => 95,
            Stage::Done(_) => 100,
        }
    }

    /// Fewer than [`HORIZON`] if the pattern grew too large to follow.
    pub fn generations_seen(&self) -> u64 {
        self.signatures.len().saturating_sub(1).min(HORIZON) as u64
    }

    /// A plane that outgrows the cap stays unknown. A board takes what its size needs.
    pub fn set_memory_cap(&mut self, bytes: usize) {
        self.memory_cap = bytes;
    }

    pub fn bytes(&self) -> usize {
        self.bytes_at_rest() + self.runner.as_ref().map_or(0, Universe::bytes)
    }

    fn bytes_at_rest(&self) -> usize {
        self.base.bytes()
            + self.checkpoint.as_ref().map_or(0, |checkpoint| checkpoint.cells.bytes())
            + self.signatures.capacity() * size_of::<Signature>()
    }

    /// A board's population in a generation that the copy has passed, else in its last.
    pub(super) fn population_at(&self, generation: usize) -> u64 {
        let signature = self.signatures.get(generation).or(self.signatures.last());
        signature.map_or(0, |signature| signature.population.into())
    }

    /// Does the next small piece of work.
    fn work(&mut self, budget: &mut TimeBudget) {
        if let Stage::Done(_) = self.stage {
            return;
        }
        let room = self.memory_cap.saturating_sub(self.bytes_at_rest());
        let Some(runner) = &mut self.runner else { return self.restart(budget) };
        match &mut self.checkpoint {
            Some(checkpoint) if self.comparing => match checkpoint.compare(runner, budget) {
                Comparison::Unfinished => {}
                Comparison::Different => self.conclude(None),
                Comparison::Equal { shift } => self.conclude(Some(shift)),
            },
            None if self.generation == self.checkpoint_at => {
                if runner.snapshot_work() <= MOST_SNAPSHOT_WORK && runner.population() <= MOST_CELLS
                {
                    self.checkpoint = Some(Checkpoint::new(runner, budget));
                } else {
                    self.stage = Stage::Done(Verdict::UNKNOWN);
                }
            }
            _ if runner.population() > self.most_cells => {
                self.stage = Stage::Done(Verdict::UNKNOWN)
            }
            _ => {
                runner.set_memory_cap(room);
                match runner.step(budget) {
                    Ok(None) => {}
                    Ok(Some(changes)) => self.note_step(changes, budget),
                    Err(_) => self.stage = Stage::Done(Verdict::UNKNOWN),
                }
            }
        }
    }

    fn restart(&mut self, budget: &mut TimeBudget) {
        let transition = self.transition.after(self.base_generation as u64);
        let runner = Universe::new(&self.base, transition, self.surface);
        budget.spend(2 * runner.snapshot_work());
        if self.signatures.is_empty() {
            self.signatures.push(Signature { population: runner.population() as u32, flips: 0 });
        }
        if runner.population() == 0 {
            self.stage = Stage::Done(Verdict::in_place(Kind::Empty, 1));
        }
        (self.runner, self.generation) = (Some(runner), self.base_generation);
    }

    /// Counts a generation, and prepares a comparison if one is due.
    fn note_step(&mut self, changes: StepCounts, budget: &mut TimeBudget) {
        self.generation += 1;
        if let Stage::FindPeriod { .. } = self.stage {
            self.signatures.push(Signature::of(changes));
            if let Some(verdict) = Verdict::at_rest(changes, &self.transition) {
                // Stillness shows only in the step after it began.
                let after = self.generation - usize::from(verdict.kind == Kind::Still);
                return self.finish(Verdict { after: after as u64, ..verdict });
            }
        }
        let (Some(runner), Some(checkpoint)) = (&self.runner, &mut self.checkpoint) else { return };
        match &mut self.stage {
            Stage::FindPeriod { may_travel, give_up_at } => {
                if self.signatures[self.generation] != self.signatures[self.checkpoint_at] {
                    return self.conclude(None);
                }
                if self.generation < LAST_CHECKPOINT + self.patience {
                    *give_up_at = (self.generation + GRACE).max(*give_up_at);
                }
                match may_travel {
                    true => checkpoint.expect_anywhere(runner, budget),
                    false => checkpoint.expect(Point::default()),
                }
                self.comparing = true;
            }
            Stage::FindStart { latest, .. } => {
                checkpoint.expect(latest.shift);
                self.comparing = self.generation == self.checkpoint_at + latest.period as usize;
            }
            Stage::Done(_) => {}
        }
    }

    /// Acts on whether this generation repeats the checkpoint, and with what shift.
    fn conclude(&mut self, shift: Option<Point>) {
        self.comparing = false;
        let (start, period) = (self.checkpoint_at, self.generation - self.checkpoint_at);
        match self.stage {
            Stage::FindPeriod { may_travel, give_up_at } => {
                let cycle = |shift| Verdict::of_cycle(period as u64, shift, self.surface);
                if let Some(verdict) = shift.and_then(cycle) {
                    let differs = |&at: &usize| self.signatures[at] != self.signatures[at + period];
                    let earliest = (1..start).rfind(differs).unwrap_or(0);
                    self.narrow(earliest, Verdict { after: start as u64, ..verdict }, 0);
                } else if self.generation >= give_up_at {
                    self.stage = Stage::Done(Verdict::UNKNOWN);
                } else if start < LAST_CHECKPOINT
                    && self.generation == LAST_CHECKPOINT.min(2 * start)
                {
                    self.renew_checkpoint();
                } else {
                    let may_travel = may_travel && shift.is_none();
                    self.stage = Stage::FindPeriod { may_travel, give_up_at };
                }
            }
            Stage::FindStart { earliest, latest, misses } if shift.is_some() => {
                self.narrow(earliest, Verdict { after: start as u64, ..latest }, misses);
            }
            Stage::FindStart { latest, misses, .. } => {
                if let Some(checkpoint) = self.checkpoint.take() {
                    (self.base, self.base_generation) = (checkpoint.cells, start);
                }
                self.narrow(start + 1, latest, misses + 1);
            }
            Stage::Done(_) => {}
        }
    }

    fn renew_checkpoint(&mut self) {
        let now = self.generation;
        let mut give_up_at = usize::MAX;
        if now == LAST_CHECKPOINT {
            // A cycle that has closed by now is no longer than the time since these counters first came.
            let first = self.signatures.iter().position(|&then| then == self.signatures[now]);
            give_up_at = now + GRACE.max(now - first.unwrap_or(now));
        }
        (self.checkpoint, self.checkpoint_at) = (None, now);
        self.stage = Stage::FindPeriod { may_travel: true, give_up_at };
    }

    /// Plans a replay that tests one generation for being in the cycle. The earliest is the most
    /// likely; the more guesses miss, the more this becomes a bisection.
    fn narrow(&mut self, earliest: usize, latest: Verdict, misses: usize) {
        let open = latest.after as usize - earliest;
        if open == 0 {
            return self.finish(latest);
        }
        self.checkpoint_at = earliest + (open / 2).min((1 << misses.min(16)) / 2);
        (self.runner, self.checkpoint) = (None, None);
        self.stage = Stage::FindStart { earliest, latest, misses };
    }

    fn finish(&mut self, verdict: Verdict) {
        let in_time = verdict.after <= HORIZON as u64;
        self.stage = Stage::Done(if in_time { verdict } else { Verdict::UNKNOWN });
    }
}
