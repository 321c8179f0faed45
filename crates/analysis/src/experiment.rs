//! Many random starts at each of several densities, each run until it settles.

use super::identify::{HORIZON, Identification, Kind};
use engine::random::{Amount, scatter};
use pausable::TimeBudget;
use pausable::block_on;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rules::Rule;
use rules::geometry::{Size, Surface};
use std::cell::RefCell;
use std::rc::Rc;

/// A glider that circles a torus can take far longer to come home than the board took to settle.
const LONGEST_LAP: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// In percent.
    pub density: u32,
    /// Gives the same start again through `scatter`.
    pub seed: u64,
    pub start_population: u64,
    /// In generation `settled_after`, or else at the horizon.
    pub final_population: u64,
    /// The first generation of the final cycle, if that is within the horizon.
    pub settled_after: Option<u64>,
}

pub struct Experiment {
    rule: Rule,
    surface: Surface,
    densities: Vec<u32>,
    planned: u64,
    seeds: Xoshiro256PlusPlus,
    /// The trial under way, and its seed.
    running: Option<(Identification, u64)>,
    trials: Vec<Trial>,
}

impl Experiment {
    /// Each of the densities, in percent, gets so many runs. The surface must be bounded.
    pub fn new(
        rule: Rule,
        surface: Surface,
        densities: Vec<u32>,
        runs: u32,
        seed: u64,
    ) -> Experiment {
        let planned = densities.len() as u64 * u64::from(runs);
        let seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        Experiment { rule, surface, densities, planned, seeds, running: None, trials: vec![] }
    }

    /// The results so far can be read at every pause.
    pub async fn run(shared: Rc<RefCell<Experiment>>) {
        pausable::run_budgeted(|budget| {
            let is_done = shared.borrow_mut().advance(budget);
            pausable::progress(shared.borrow().percent().into(), 100);
            is_done.then_some(())
        })
        .await
    }

    /// False means that the slice is over: call again.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> bool {
        while !self.is_finished() {
            self.work(budget);
            if budget.is_over() {
                break;
            }
        }
        self.is_finished()
    }

    pub fn percent(&self) -> u32 {
        let running = self.running.as_ref().map_or(0, |(trial, _)| trial.percent());
        let done = 100 * self.trials.len() as u64 + u64::from(running);
        done.checked_div(self.planned).unwrap_or(100) as u32
    }

    /// The finished trials. The densities take turns, so stopping early favours none.
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn planned(&self) -> u64 {
        self.planned
    }

    fn is_finished(&self) -> bool {
        self.trials.len() as u64 == self.planned
    }

    fn work(&mut self, budget: &mut TimeBudget) {
        let density = self.densities[self.trials.len() % self.densities.len()];
        let Some((run, seed)) = &mut self.running else {
            let (size, seed) =
                (self.surface.size().unwrap_or(Size::DEFAULT), self.seeds.next_u64() >> 32);
            let amount = Amount::Density(density.min(100) * 10_000);
            let start = block_on(scatter(size.width, size.height, amount, seed));
            let patience = if self.surface.has_seams() { LONGEST_LAP } else { HORIZON };
            self.running =
                Some((Identification::of(start, self.rule.into(), self.surface, patience), seed));
            budget.spend(size.cells() / 2);
            return;
        };
        let Some(verdict) = run.advance(budget) else { return };
        let settled_after = (verdict.kind != Kind::Unknown).then_some(verdict.after);
        self.trials.push(Trial {
            density,
            seed: *seed,
            start_population: run.population_at(0),
            final_population: run.population_at(settled_after.map_or(HORIZON, |at| at as usize)),
            settled_after,
        });
        self.running = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::Universe;
    use oracle::{moved, picture, totalistic, tree_of};
    use rules::geometry::{Rect, Twist, point};
    use std::collections::HashMap;

    fn finish(mut experiment: Experiment) -> Vec<Trial> {
        let mut percent = 0;
        while !experiment.advance(&mut TimeBudget::until(&|| true)) {
            assert!((percent..100).contains(&experiment.percent()));
            percent = experiment.percent();
        }
        assert_eq!(experiment.percent(), 100);
        experiment.trials().to_vec()
    }

    /// Runs the trial's start again and remembers every generation.
    fn repeated(trial: Trial, rule: Rule, surface: Surface) -> Trial {
        let size = surface.size().unwrap();
        let amount = Amount::Density(trial.density * 10_000);
        let start = block_on(scatter(size.width, size.height, amount, trial.seed));
        let (mut board, mut seen) = (Universe::new(&start, rule, surface), HashMap::new());
        let mut trial = Trial { start_population: board.population() as u64, ..trial };
        for generation in 0..=HORIZON as u64 {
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
            let trials = finish(Experiment::new(Rule::LIFE, surface, vec![0, 20, 50, 100], 15, 7));
            assert_eq!(trials.len(), 60);
            for (trial, density) in trials.into_iter().zip([0, 20, 50, 100].repeat(15)) {
                assert!(trial.density == density && trial.seed < 1 << 32);
                assert_eq!(trial, repeated(trial, Rule::LIFE, surface));
            }
        }
    }

    #[test]
    fn a_chaotic_rule_never_settles() {
        let (seeds, size) = (totalistic(1 << 2, 0), Size { width: 30, height: 20 });
        let trial = finish(Experiment::new(seeds, Surface::Torus(size), vec![20], 1, 1))[0];
        assert_eq!(trial.settled_after, None);
        assert_eq!(trial, repeated(trial, seeds, Surface::Torus(size)));
    }

    #[test]
    fn a_lap_may_be_longer_than_the_horizon() {
        // Both sides are multiples of 40, so the glider keeps to every fortieth diagonal.
        let size = Size { width: 40 * 13, height: 40 * 14 };
        let cells = &picture(".O. ..O OOO") | &moved(&picture("OO OO"), point(20, 0));
        let mut run = Identification::of(
            tree_of(&cells),
            Rule::LIFE.into(),
            Surface::Torus(size),
            LONGEST_LAP,
        );
        let verdict = run.advance(&mut TimeBudget::unlimited()).unwrap();
        assert_eq!((verdict.period, verdict.after), (4 * 40 * 13 * 14, 0));
    }

    #[test]
    fn an_experiment_without_runs_is_finished() {
        assert_eq!(
            finish(Experiment::new(Rule::LIFE, Surface::Torus(Size::DEFAULT), vec![], 5, 1)),
            []
        );
        assert_eq!(
            finish(Experiment::new(Rule::LIFE, Surface::Torus(Size::DEFAULT), vec![5], 0, 1)),
            []
        );
    }
}
