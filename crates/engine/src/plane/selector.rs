//! Decides when the plane benchmarks the engine that it is not using.
//!
//! Benchmarks get a small share of the work. Each may cost twice as much as the last, since
//! HashLife needs time to fill its cache. All costs are counted as work, never read from a clock.

use crate::blocks::Blocks;
use crate::engine::Engine;

/// The current engine does this much work for each unit that a benchmark gets.
const WORK_RATIO: u64 = 32;
const MIN_BENCHMARK_WORK: u64 = 1_000_000;
/// The pattern stands still during a benchmark, so only a long run earns a longer one than this.
const MAX_UNNOTICED_WORK: u64 = 120_000_000;
/// HashLife gains only in jumps, so it is not tried for fewer generations than this.
const MIN_DISTANCE: u64 = 64;
/// Jumps do not count births and deaths, so HashLife must be this many times as fast to be chosen.
const MIN_HASHLIFE_SPEEDUP: u64 = 2;
/// For this many generations HashLife will be needed in the end. It then gets half of the work, and
/// takes over as soon as it costs less than [`CHEAP_GENERATION_WORK`] per generation.
const FAR_DISTANCE: u64 = 500_000;
const CHEAP_GENERATION_WORK: u64 = 50_000;
/// A pattern whose cost and population stay level for as long again as it has run is probably
/// periodic. If its run is noticeably long, HashLife may spend an eighth of that work at once.
const STEADY_WORK_RATIO: u64 = 8;
const MIN_STEADY_GENERATIONS: u64 = 256;
/// A user notices a wait of this length. A shorter run stays on blocks, and keeps its counts.
const NOTICEABLE_WORK: u64 = 100_000_000;
const WORK_BETWEEN_CHECKS: u64 = 200_000;

/// Records what the current engine has done since the last benchmark.
#[derive(Default)]
pub struct EngineSelector {
    work: u64,
    generations: u64,
    next_check: u64,
    /// What the last benchmark was allowed, or 0 if there has been none since the last edit.
    last_max_work: u64,
    last_work_to_beat: u64,
    last_measurement: Option<Measurement>,
}

#[derive(Clone, Copy)]
struct Measurement {
    generation: u64,
    step_work: u64,
    population: u32,
}

/// What a benchmark may spend in all, and the work per generation that it must get below.
pub struct Limits {
    pub max_work: u64,
    pub work_to_beat: u64,
}

impl EngineSelector {
    #[inline(always)]
    pub fn record_work(&mut self, work: u64, generations: u64) {
        self.work += work;
        self.generations += generations;
    }

    /// Tests, cheaply enough for every step, whether [`Self::benchmark_if_due`] is worth calling.
    #[inline(always)]
    pub fn may_be_due(&self, distance: u64) -> bool {
        self.work >= self.next_check || self.generations == 0 && distance >= MIN_DISTANCE
    }

    /// Returns the limits for a benchmark of the other engine, or `None` if none is due.
    #[cold]
    pub fn benchmark_if_due(&mut self, engine: &dyn Engine, distance: u64) -> Option<Limits> {
        // Halfway through a step, the rest of it would pass for the cost of a whole one.
        if engine.is_in_step() {
            return None;
        }
        let copy_work = 4 * engine.to_tree_work();
        self.next_check = self.work + WORK_BETWEEN_CHECKS.max(copy_work / 4);
        let limits = match engine.can_jump() {
            true => self.blocks_limits(engine.population(), copy_work, distance),
            false => self.hashlife_limits(engine, copy_work, distance),
        }?;
        *self = EngineSelector {
            last_max_work: limits.max_work,
            last_work_to_beat: limits.work_to_beat,
            ..EngineSelector::default()
        };
        Some(limits)
    }

    fn next_max_work(&self, min: u64, work_ahead: u64) -> u64 {
        let doubled = (2 * self.last_max_work).min(MAX_UNNOTICED_WORK.max(work_ahead / WORK_RATIO));
        doubled.max(min).max(MIN_BENCHMARK_WORK)
    }

    fn hashlife_limits(
        &mut self,
        engine: &dyn Engine,
        copy_work: u64,
        distance: u64,
    ) -> Option<Limits> {
        if distance < MIN_DISTANCE {
            return None;
        }
        let step_work = engine.step_work();
        let (work_to_beat, work_ahead) =
            (step_work / MIN_HASHLIFE_SPEEDUP, step_work.saturating_mul(distance));
        let min_work = (copy_work + MIN_DISTANCE * step_work).max(MIN_BENCHMARK_WORK);
        let max_work = self.next_max_work(min_work, work_ahead);
        if distance >= FAR_DISTANCE {
            let max_work = max_work.max(MAX_UNNOTICED_WORK);
            let is_due = self.last_max_work == 0 || self.work >= max_work;
            let work_to_beat = work_to_beat.max(CHEAP_GENERATION_WORK);
            return is_due.then_some(Limits { max_work, work_to_beat });
        }
        let now = Measurement {
            generation: self.generations,
            step_work,
            population: engine.population() as u32,
        };
        let affordable = self.divisor_of_work_ahead(now).map_or(0, |divisor| work_ahead / divisor);
        // After a failure, HashLife needs either more time or a slower rival.
        let has_new_chance =
            affordable >= 2 * self.last_max_work || work_to_beat >= 2 * self.last_work_to_beat;
        if work_ahead >= NOTICEABLE_WORK && affordable >= min_work && has_new_chance {
            return Some(Limits { max_work: affordable, work_to_beat });
        }
        let is_due =
            self.work >= WORK_RATIO * max_work && self.work + work_ahead >= NOTICEABLE_WORK;
        is_due.then_some(Limits { max_work, work_to_beat })
    }

    /// Returns what part of the work ahead a benchmark may spend at once. That work is known only if
    /// the pattern is steady, and is at least as much as it seems if the pattern grows.
    fn divisor_of_work_ahead(&mut self, now: Measurement) -> Option<u64> {
        let before = *self.last_measurement.get_or_insert(now);
        if now.generation - before.generation < MIN_STEADY_GENERATIONS.max(before.generation) {
            return None;
        }
        self.last_measurement = Some(now);
        // The cost of a few spaceships varies with the number of blocks that each happens to touch.
        let noise = now.step_work / 16 + 8 * now.step_work.isqrt();
        let is_steady = now.step_work.abs_diff(before.step_work) <= noise
            && now.population.abs_diff(before.population) <= now.population / 32;
        if is_steady {
            return Some(STEADY_WORK_RATIO);
        }
        (now.step_work > before.step_work + noise).then_some(WORK_RATIO)
    }

    fn blocks_limits(&self, population: u128, copy_work: u64, distance: u64) -> Option<Limits> {
        // The remaining distance counts as free, because the short first jumps say little about it.
        let work_to_beat = self.work / (self.generations + distance);
        let max_work = self.next_max_work(copy_work, 0);
        let is_due =
            self.work >= WORK_RATIO * max_work && work_to_beat > Blocks::min_step_work(population);
        is_due.then_some(Limits { max_work, work_to_beat })
    }
}
