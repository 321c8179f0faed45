//! What Identify, the census and the experiments have found.

pub mod census;
#[cfg(test)]
mod tests;
pub mod view;

use crate::game::protocol::error::GameError;
use crate::game::protocol::number::Numeral;
use analysis::{Ash, CensusError, Experiment, SoupSearch, Trial, Verdict};
use engine::Universe;
use pausable::TimeBudget;
use rules::Quote;
use rules::Rule;
use rules::geometry::{Size, Surface};

const MAX_DENSITIES: usize = 30;
const MAX_RUNS: u64 = 500;
pub const MAX_SOUPS: u64 = 100_000;

pub struct ExperimentRun {
    experiment: Experiment,
    /// Percentages, rising, each once.
    pub densities: Vec<u32>,
    pub rule: Rule,
    pub surface: Surface,
    pub seed: u64,
}

/// One thing to measure in a trial, if the trial has it.
pub type Measure = fn(&Trial) -> Option<u64>;

impl ExperimentRun {
    /// On the universe's rule and edges. The plane has only a size to lend, so it gives a torus.
    pub fn new(
        densities: &str,
        runs: &Numeral,
        seed: u64,
        universe: &Universe,
        size: Size,
    ) -> Result<ExperimentRun, GameError> {
        if let Some(word) = densities.split([' ', ';', '%']).find(|word| may_be_a_fraction(word)) {
            return Err(GameError::UnclearDensities { text: Quote::of(word) });
        }
        let words = densities.split([',', ';', ' ', '%']).filter(|word| !word.is_empty());
        let percentages = words.map(|word| Ok(Numeral::from(word).within(0..=100)? as u32));
        let mut densities = percentages.collect::<Result<Vec<u32>, GameError>>()?;
        densities.sort_unstable();
        densities.dedup();
        if !(1..=MAX_DENSITIES).contains(&densities.len()) {
            return Err(GameError::BadDensities { most: MAX_DENSITIES });
        }
        let (rule, surface) = (universe.rule(), universe.surface().resized(size));
        let runs = runs.within(1..=MAX_RUNS)? as u32;
        let experiment = Experiment::new(rule, surface, densities.clone(), runs, seed);
        Ok(ExperimentRun { experiment, densities, rule, surface, seed })
    }

    pub fn planned(&self) -> u64 {
        self.experiment.planned()
    }

    pub fn trials(&self) -> &[Trial] {
        self.experiment.trials()
    }

    pub fn trials_at(&self, density: u32) -> impl Iterator<Item = &Trial> {
        self.trials().iter().filter(move |trial| trial.density == density)
    }

    /// Rounded, over the trials of one density that have the measure.
    pub fn mean(&self, density: u32, measure: Measure) -> Option<u64> {
        let values = self.trials_at(density).filter_map(measure);
        let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + value, count + 1));
        (sum + count / 2).checked_div(count)
    }
}

/// As in `12,5`. A list such as `5,10` rises, and its second number has two digits.
fn may_be_a_fraction(word: &str) -> bool {
    let numbers = word.trim_end_matches(',').split_once(',');
    numbers.is_some_and(|(whole, rest)| {
        !whole.is_empty() && !rest.contains(',') && (rest.len() == 1 || rest.starts_with('0'))
    })
}

#[derive(Clone, Copy)]
pub struct Identified {
    pub verdict: Verdict,
    pub asked_in: u64,
    pub generations_seen: u64,
}

/// What the Census button has found.
pub struct Count {
    pub outcome: Result<Ash, CensusError>,
    pub asked_in: u64,
    /// The kind whose copies are highlighted.
    pub chosen: Option<usize>,
}

#[derive(Default)]
pub struct Findings {
    study: Option<ExperimentRun>,
    pub search: Option<SoupSearch>,
    pub count: Option<Count>,
    /// The Identify button's answer.
    verdict: Option<(Verdict, u64)>,
    asked_in: u64,
}

impl Findings {
    pub fn study(&self) -> Option<&ExperimentRun> {
        self.study.as_ref()
    }

    pub fn begin(&mut self, study: ExperimentRun) {
        self.study = Some(study);
    }

    /// False means that the slice is over: call again.
    pub fn advance(&mut self, budget: &mut TimeBudget) -> bool {
        self.study.as_mut().is_none_or(|study| study.experiment.advance(budget))
    }

    pub fn percent(&self) -> u32 {
        self.study.as_ref().map_or(0, |study| study.experiment.percent())
    }

    pub fn identified(&self) -> Option<Identified> {
        self.verdict.map(|(verdict, generations_seen)| Identified {
            verdict,
            asked_in: self.asked_in,
            generations_seen,
        })
    }

    pub fn ask_in(&mut self, generation: u64) {
        (self.verdict, self.asked_in) = (None, generation);
    }

    /// With the number of generations that were looked at.
    pub fn set_verdict(&mut self, verdict: Option<(Verdict, u64)>) {
        self.verdict = verdict;
    }
}
