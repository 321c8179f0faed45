//! The search for a pattern's cycle, in two passes.
//!
//! 1. A copy runs ahead, and takes checkpoints in generations 1, 2, 4 and so on (Brent's algorithm).
//!    Each generation with the same counts as the latest checkpoint is compared with it, cell for
//!    cell. The first match gives the period.
//! 2. The recorded counts tell where the cycle can begin at the earliest. Replays then find the
//!    generation in which it does.

use super::checkpoint::Checkpoint;
use super::verdict::{PatternKind, Signature, Verdict};
use engine::{StepCounts, Universe};
use patterns::Tree;
use pausable::{BoxFuture, progress, run_budgeted, spend, without_progress};
use rules::geometry::{Point, Surface};
use rules::{Rule, Transition};
use std::cell::Cell;
use std::convert::identity;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

/// The latest generation in which a cycle may begin if Identify is to find it.
pub const MAX_CYCLE_START: usize = 10_000;
/// It is one later, because a generation's counts also depend on the generation before it.
const LAST_CHECKPOINT: usize = MAX_CYCLE_START + 1;
/// The search waits this many generations for the last checkpoint's counts to come back.
const GRACE_GENERATIONS: usize = 256;

/// Larger planes stay unknown: the first copy cannot pause, and a comparison visits every leaf.
pub const MAX_SNAPSHOT_WORK: u64 = 20_000_000;
const MAX_CHECKPOINT_POPULATION: u128 = 1 << 26;
/// The steps of a small board are too cheap to await one by one, so they run in batches.
const WORK_PER_BATCH: u64 = 10_000;

/// The memory of Identify's copies, shared with the owner of the job.
pub struct MemoryUse {
    /// The bytes in use, which the job keeps up to date.
    pub bytes: Cell<usize>,
    /// The owner may change this at any pause. A plane that outgrows it stays unknown, but a bounded
    /// board takes what its size needs.
    pub limit: Cell<usize>,
}

impl Default for MemoryUse {
    fn default() -> MemoryUse {
        MemoryUse { bytes: Cell::new(0), limit: Cell::new(256 << 20) }
    }
}

/// `Break` ends the search early: the pattern has come to rest, or a limit has been reached.
type Flow<T = ()> = ControlFlow<Verdict, T>;

pub struct CycleSearch {
    /// The search gives up on a pattern with more live cells.
    pub max_population: u128,
    /// While the last checkpoint's counts keep coming back, the search waits for a period this long.
    pub max_period: usize,
    /// The rule as it applies in generation 0.
    transition: Transition,
    surface: Surface,
    memory: Rc<MemoryUse>,
    /// Each run starts from these cells. They move forward as the second pass rules generations out.
    start: Tree,
    start_generation: usize,
    /// The generation that the current run has reached.
    generation: usize,
    checkpoint_bytes: usize,
    /// The counts of each generation of the first pass.
    signatures: Vec<Signature>,
}

impl CycleSearch {
    pub fn new(
        start: Tree,
        transition: Transition,
        surface: Surface,
        memory: Rc<MemoryUse>,
    ) -> CycleSearch {
        memory.bytes.set(start.bytes());
        CycleSearch {
            max_population: u128::MAX,
            max_period: 0,
            transition,
            surface,
            memory,
            start,
            start_generation: 0,
            generation: 0,
            checkpoint_bytes: 0,
            signatures: Vec::new(),
        }
    }

    pub fn run(&mut self) -> BoxFuture<'_, Verdict> {
        Box::pin(async move {
            // Under History, a spaceship's trail would keep it from ever repeating.
            let start =
                std::mem::take(&mut self.start).without_markings(self.transition.rule()).await;
            self.start = start.map_or_else(identity, |(cells, rule)| {
                self.transition = Rule::from(rule).transition_at(self.transition.is_odd().into());
                cells
            });
            let passes = async {
                let cycle = self.find_period().await?;
                progress(95, 100);
                without_progress(self.find_first_generation(cycle)).await
            };
            let (Continue(verdict) | Break(verdict)) = passes.await;
            progress(100, 100);
            let verdict = verdict.as_seen(self.transition.rule());
            if verdict.settled_after <= MAX_CYCLE_START as u64 { verdict } else { Verdict::UNKNOWN }
        })
    }

    pub fn generations_examined(&self) -> u64 {
        self.signatures.len().saturating_sub(1).min(MAX_CYCLE_START) as u64
    }

    /// Returns a bounded board's population in a generation, or in the last one that was examined.
    pub fn population_at(&self, generation: usize) -> u64 {
        let signature = self.signatures.get(generation).or(self.signatures.last());
        signature.map_or(0, |signature| signature.population.into())
    }

    /// The first pass. Its verdict names a generation that is in the cycle, but maybe not the first.
    async fn find_period(&mut self) -> Flow<Verdict> {
        let universe = &mut self.restart().await;
        self.signatures.push(Signature { population: universe.population() as u32, flips: 0 });
        if universe.population() == 0 {
            return Break(Verdict::in_place(PatternKind::Empty, 1));
        }
        self.step_to(universe, 1, None).await?;
        while self.generation <= LAST_CHECKPOINT {
            if let Some(verdict) = self.wait_for_repeat(universe).await? {
                return Continue(verdict);
            }
        }
        Break(Verdict::UNKNOWN)
    }

    /// Takes a checkpoint, and runs until it repeats or until the next one is due.
    async fn wait_for_repeat(&mut self, universe: &mut Universe) -> Flow<Option<Verdict>> {
        let mut checkpoint = self.take_checkpoint(universe).await?;
        let start = self.generation;
        let signature = self.signatures[start];
        let mut end = LAST_CHECKPOINT.min(2 * start);
        if start == LAST_CHECKPOINT {
            // A cycle that has closed by now is no longer than the time since these counts first came.
            let first = self.signatures.iter().position(|&earlier| earlier == signature);
            end = start + GRACE_GENERATIONS.max(start - first.unwrap_or(start));
        }
        let mut may_travel = true;
        while self.generation < end {
            self.step_to(universe, end, Some(signature)).await?;
            if self.signatures[self.generation] != signature {
                continue;
            }
            if start == LAST_CHECKPOINT && self.generation < start + self.max_period {
                end = end.max(self.generation + GRACE_GENERATIONS);
            }
            let shifts: &[Point] = if may_travel {
                &checkpoint.candidate_shifts(universe).await
            } else {
                &[Point::default()]
            };
            let Some(shift) = checkpoint.find_match(universe, shifts).await else { continue };
            match Verdict::of_cycle(
                (self.generation - start) as u64,
                shift,
                self.surface,
                universe.rule().range(),
            ) {
                Some(verdict) => {
                    return Continue(Some(Verdict { settled_after: start as u64, ..verdict }));
                }
                // Oscillators have traded phases, so the true period is a return in place.
                None => may_travel = false,
            }
        }
        Continue(None)
    }

    /// The second pass. Each replay tests whether one generation is in the cycle. The earliest that
    /// the counts allow is the most likely; the more guesses miss, the more this becomes a bisection.
    async fn find_first_generation(&mut self, cycle: Verdict) -> Flow<Verdict> {
        let period = cycle.period as usize;
        let mut latest = cycle.settled_after as usize;
        let differs = |&at: &usize| self.signatures[at] != self.signatures[at + period];
        let mut earliest = (1..latest).rfind(differs).unwrap_or(0);
        let mut misses = 0;
        while earliest < latest {
            let guess = earliest + ((latest - earliest) / 2).min((1 << misses.min(16)) / 2);
            let universe = &mut self.restart().await;
            self.step_to(universe, guess, None).await?;
            let mut checkpoint = self.take_checkpoint(universe).await?;
            self.step_to(universe, guess + period, None).await?;
            if checkpoint.find_match(universe, &[cycle.shift]).await.is_some() {
                latest = guess;
            } else {
                self.start = checkpoint.cells;
                self.start_generation = guess;
                earliest = guess + 1;
                misses += 1;
            }
        }
        Continue(Verdict { settled_after: latest as u64, ..cycle })
    }

    async fn restart(&mut self) -> Universe {
        self.generation = self.start_generation;
        self.checkpoint_bytes = 0;
        let transition = self.transition.after(self.generation as u64);
        let universe =
            without_progress(Universe::build(&self.start, &transition, self.surface)).await;
        self.memory.bytes.set(self.stored_bytes() + universe.bytes());
        spend(2 * universe.to_tree_work()).await;
        universe
    }

    async fn take_checkpoint(&mut self, universe: &Universe) -> Flow<Checkpoint> {
        if universe.to_tree_work() > MAX_SNAPSHOT_WORK
            || universe.population() > MAX_CHECKPOINT_POPULATION
        {
            return Break(Verdict::UNKNOWN);
        }
        let checkpoint = Checkpoint::new(universe).await;
        self.checkpoint_bytes = checkpoint.cells.bytes();
        Continue(checkpoint)
    }

    /// Steps to generation `end`, or to an earlier one that has the signature `stop_at`.
    async fn step_to(
        &mut self,
        universe: &mut Universe,
        end: usize,
        stop_at: Option<Signature>,
    ) -> Flow {
        run_budgeted(|budget| {
            universe.set_memory_cap(self.memory.limit.get().saturating_sub(self.stored_bytes()));
            let flow = loop {
                if self.generation == end {
                    break Some(Continue(()));
                }
                if universe.population() > self.max_population {
                    break Some(Break(Verdict::UNKNOWN));
                }
                match universe.step(budget) {
                    Ok(Some(counts)) => {
                        let flow = self.record_step(counts);
                        if flow.is_break() || stop_at == Some(Signature::of(counts)) {
                            break Some(flow);
                        }
                    }
                    Ok(None) => {}
                    Err(_) => break Some(Break(Verdict::UNKNOWN)),
                }
                if budget.spent() >= WORK_PER_BATCH {
                    break None;
                }
            };
            self.memory.bytes.set(self.stored_bytes() + universe.bytes());
            progress((self.generation.min(MAX_CYCLE_START) * 90 / MAX_CYCLE_START) as u64, 100);
            flow
        })
        .await
    }

    fn record_step(&mut self, counts: StepCounts) -> Flow {
        self.generation += 1;
        let is_replay = self.generation < self.signatures.len();
        if is_replay {
            return Continue(());
        }
        self.signatures.push(Signature::of(counts));
        let Some(verdict) = Verdict::at_rest(counts, &self.transition) else { return Continue(()) };
        // A still life shows only in the step after its first generation.
        let after = self.generation - usize::from(verdict.kind == PatternKind::Still);
        Break(Verdict { settled_after: after as u64, ..verdict })
    }

    /// Returns the memory of all but the running universe.
    fn stored_bytes(&self) -> usize {
        let signatures = self.signatures.capacity() * size_of::<Signature>();
        self.start.bytes() + self.checkpoint_bytes + signatures
    }
}
