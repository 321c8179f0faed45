//! An experiment runs many random starts at each of several densities until they settle.

use crate::identify::{CycleSearch, MAX_CYCLE_START, PatternKind};
use engine::random::{Amount, random_start};
use pausable::{as_part, without_progress};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rules::Rule;
use rules::geometry::{Size, Surface};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A glider that circles a torus can take far longer to come back than the board took to settle.
const MAX_PERIOD_WITH_SEAMS: usize = 1 << 18;
/// A trial on a small board is too short to be worth sending to a worker alone.
const CELLS_PER_BATCH: u64 = 40_000;
const MAX_TRIALS_PER_BATCH: u64 = 50;

/// The result of one random start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// The share of live cells at the start, in percent.
    pub density: u32,
    /// With this seed, [`random_start`] gives the same start again.
    pub seed: u64,
    pub start_population: u64,
    /// The population in generation `settled_after`, or else in generation [`MAX_CYCLE_START`].
    pub final_population: u64,
    /// The first generation of the final cycle, unless it is later than [`MAX_CYCLE_START`].
    pub settled_after: Option<u64>,
}

/// Some trials of an experiment.
#[derive(Serialize, Deserialize)]
pub struct TrialBatch {
    rule: Rule,
    surface: Surface,
    /// Each trial's density and seed.
    starts: Vec<(u32, u64)>,
}

impl TrialBatch {
    /// Hands each trial to `emit` as soon as it has finished.
    pub async fn run(self, mut emit: impl FnMut(Trial)) {
        for (index, &(density, seed)) in (0..).zip(&self.starts) {
            let trial = run_trial(self.rule.clone(), self.surface, density, seed);
            emit(as_part(index, self.starts.len() as u64, trial).await);
        }
    }
}

/// The settings of an experiment, and its results so far.
pub struct Experiment {
    rule: Rule,
    surface: Surface,
    densities: Vec<u32>,
    planned: u64,
    seed: u64,
    trials: Vec<Trial>,
}

impl Experiment {
    /// Plans `runs` trials for each of the densities, which are in percent. The surface must be
    /// bounded.
    pub fn new(
        rule: Rule,
        surface: Surface,
        densities: Vec<u32>,
        runs: u32,
        seed: u64,
    ) -> Experiment {
        // Markings would go on changing after the live cells have settled.
        let rule = rule.without_markings().map_or(rule, Rule::from);
        let planned = densities.len() as u64 * u64::from(runs);
        Experiment { rule, surface, densities, planned, seed, trials: Vec::new() }
    }

    pub fn batches(&self) -> impl Iterator<Item = TrialBatch> + use<> {
        let (&Experiment { surface, planned, seed, .. }, rule) = (self, self.rule.clone());
        let cells = surface.size().unwrap_or(Size::DEFAULT).cells();
        let size = (CELLS_PER_BATCH / cells).clamp(1, MAX_TRIALS_PER_BATCH);
        let starts = self.densities.clone().into_iter().cycle().zip(start_seeds(seed));
        in_batches(starts.take(planned as usize), size as usize).map(move |starts| TrialBatch {
            rule: rule.clone(),
            surface,
            starts,
        })
    }

    /// Takes the result of the next trial.
    pub fn add(&mut self, trial: Trial) {
        self.trials.push(trial);
    }

    /// Returns the finished trials. The densities take turns, so stopping early favours none.
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn planned(&self) -> u64 {
        self.planned
    }
}

/// Derives a seed for each random start. They have 32 bits, so that people can type them.
pub(crate) fn start_seeds(seed: u64) -> impl Iterator<Item = u64> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    std::iter::repeat_with(move || random.next_u64() >> 32)
}

pub(crate) fn in_batches<T>(
    mut items: impl Iterator<Item = T>,
    size: usize,
) -> impl Iterator<Item = Vec<T>> {
    std::iter::repeat_with(move || Vec::from_iter(items.by_ref().take(size)))
        .take_while(|batch| !batch.is_empty())
}

async fn run_trial(rule: Rule, surface: Surface, density: u32, seed: u64) -> Trial {
    let size = surface.size().unwrap_or(Size::DEFAULT);
    let amount = Amount::Density(density.min(100) * 10_000);
    let start = without_progress(random_start(size, amount, seed, &rule)).await;
    let mut search = CycleSearch::new(start, rule.into(), surface, Rc::default());
    search.max_period = if surface.has_seams() { MAX_PERIOD_WITH_SEAMS } else { MAX_CYCLE_START };
    let verdict = search.run().await;
    let settled_after = (verdict.kind != PatternKind::Unknown).then_some(verdict.settled_after);
    Trial {
        density,
        seed,
        start_population: search.population_at(0),
        final_population: search
            .population_at(settled_after.map_or(MAX_CYCLE_START, |at| at as usize)),
        settled_after,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::*;
    use engine::Universe;
    use engine::random::random_soup;
    use oracle::{moved, picture, tree_of};
    use pausable::{TimeBudget, block_on};
    use rules::geometry::{Rect, Twist, point};
    use std::collections::HashMap;

    fn run(rule: Rule, surface: Surface, densities: &[u32], runs: u32, seed: u64) -> Vec<Trial> {
        let experiment = Experiment::new(rule, surface, densities.to_vec(), runs, seed);
        let run_batch = |batch: TrialBatch| {
            let work = async {
                let mut trials = Vec::new();
                batch.run(|trial| trials.push(trial)).await;
                trials
            };
            let (trials, percent) = run_checking_progress(work);
            assert_eq!(percent, 100);
            trials
        };
        experiment.batches().flat_map(run_batch).collect()
    }

    /// Runs the trial's start again and remembers every generation.
    fn naive_trial(trial: Trial, rule: Rule, surface: Surface) -> Trial {
        let size = surface.size().unwrap();
        let amount = Amount::Density(trial.density * 10_000);
        let start = block_on(random_soup(size.width, size.height, amount, trial.seed));
        let mut board = Universe::build_blocking(&start, rule, surface);
        let mut seen = HashMap::new();
        let mut trial = Trial { start_population: board.population() as u64, ..trial };
        for generation in 0..=MAX_CYCLE_START as u64 {
            trial.final_population = board.population() as u64;
            trial.settled_after = seen.insert(board.list(Rect::EVERYWHERE, usize::MAX), generation);
            if trial.settled_after.is_some() {
                break;
            }
            board.step(&mut TimeBudget::unlimited()).unwrap();
        }
        trial
    }

    #[test]
    fn densities_take_turns_and_each_seed_gives_its_trial_again() {
        let size = Size { width: 30, height: 20 };
        for surface in
            [Surface::Torus(size), Surface::Walled(size), Surface::Twisted(size, Twist::Cross)]
        {
            let trials = run(Rule::LIFE, surface, &[0, 20, 50, 100], 15, 7);
            assert_eq!(trials.len(), 60);
            for (trial, density) in trials.into_iter().zip([0, 20, 50, 100].repeat(15)) {
                assert!(trial.density == density && trial.seed < 1 << 32);
                assert_eq!(trial, naive_trial(trial, Rule::LIFE, surface));
            }
        }
    }

    #[test]
    fn a_chaotic_rule_never_settles() {
        let seeds = Rule::parse("Seeds").unwrap();
        let trial = run(seeds.clone(), torus(30, 20), &[20], 1, 1)[0];
        assert_eq!(trial.settled_after, None);
        assert_eq!(trial, naive_trial(trial, seeds, torus(30, 20)));
    }

    #[test]
    fn a_lap_may_be_longer_than_the_limit() {
        // Both sides are multiples of 40, so the glider keeps to every fortieth diagonal.
        let surface = torus(40 * 13, 40 * 14);
        let cells = &picture(GLIDER) | &moved(&picture(BLOCK), point(20, 0));
        let mut search =
            CycleSearch::new(tree_of(&cells), Rule::LIFE.into(), surface, Rc::default());
        search.max_period = MAX_PERIOD_WITH_SEAMS;
        let verdict = block_on(search.run());
        assert_eq!((verdict.period, verdict.settled_after), (4 * 40 * 13 * 14, 0));
    }

    #[test]
    fn an_experiment_without_runs_is_finished() {
        assert_eq!(run(Rule::LIFE, torus(80, 50), &[], 5, 1), []);
        assert_eq!(run(Rule::LIFE, torus(80, 50), &[5], 0, 1), []);
    }
}
