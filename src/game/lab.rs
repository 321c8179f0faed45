//! Identify and the experiment: starting them, and what they found.

use super::jobs::Task;
use super::{Game, Origin, values};
use crate::analysis::{Experiment, Identification, Trial, Verdict};
use crate::geometry::{Size, Surface};
use crate::rule::Rule;
use crate::slice::Slice;
use crate::text::{Message, notices};

const MOST_DENSITIES: usize = 30;

#[derive(Clone)]
pub struct Plan {
    /// Percentages, rising, each once.
    pub densities: Vec<u32>,
    runs: u32,
    seed: Option<u64>,
}

impl Plan {
    pub fn parse(
        densities: Option<&str>,
        runs: Option<&str>,
        seed: Option<u64>,
    ) -> Result<Plan, Message> {
        let words = densities
            .unwrap_or_default()
            .split([',', ';', ' ', '%'])
            .filter(|word| !word.is_empty());
        let mut densities = Vec::new();
        for word in words {
            densities.push(values::whole(word, 0..=100)? as u32);
        }
        densities.sort_unstable();
        densities.dedup();
        if !(1..=MOST_DENSITIES).contains(&densities.len()) {
            return Err(notices::BAD_DENSITIES.message().number(MOST_DENSITIES as u64));
        }
        Ok(Plan { densities, runs: values::whole(runs.unwrap_or_default(), 1..=500)? as u32, seed })
    }
}

pub struct Study {
    experiment: Experiment,
    pub densities: Vec<u32>,
    pub rule: Rule,
    pub size: Size,
    pub seed: u64,
}

/// One thing to measure in a trial, if the trial has it.
pub type Measure = fn(&Trial) -> Option<u64>;

impl Study {
    pub fn trials(&self) -> &[Trial] {
        self.experiment.trials()
    }

    /// Rounded, over the trials of one density that have the measure.
    pub fn mean(&self, density: u32, measure: Measure) -> Option<u64> {
        let values =
            self.trials().iter().filter(|trial| trial.density == density).filter_map(measure);
        let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + value, count + 1));
        (sum + count / 2).checked_div(count)
    }
}

#[derive(Default)]
pub struct Lab {
    pub study: Option<Study>,
    /// The Identify button's answer, and the generation in which it was asked.
    pub verdict: Option<(Verdict, u64)>,
    pub asked_in: u64,
}

impl Lab {
    pub fn advance(&mut self, slice: &mut Slice) -> bool {
        self.study.as_mut().is_none_or(|study| study.experiment.advance(slice))
    }

    pub fn percent(&self) -> u32 {
        self.study.as_ref().map_or(0, |study| study.experiment.percent())
    }
}

impl Game {
    pub(super) fn start_identification(&mut self, origin: Origin) {
        if origin == Origin::User {
            self.jobs.forget_identification();
            (self.lab.verdict, self.lab.asked_in) = (None, self.run.stats.generation);
        }
        self.enqueue(Task::Identify(Box::new(Identification::new(&self.run.universe))), origin);
    }

    /// On the current rule and board; the plane lends its last bounded size as a torus.
    pub(super) fn start_experiment(&mut self, plan: Plan) {
        let (rule, size) = (self.run.universe.rule(), self.size);
        let wrap = !matches!(self.surface(), Surface::Walled(_));
        let seed = plan.seed.unwrap_or_else(|| (self.entropy)() % 1_000_000);
        let experiment = Experiment::new(rule, size, wrap, plan.densities.clone(), plan.runs, seed);
        self.end_experiment();
        self.lab.study = Some(Study { experiment, densities: plan.densities, rule, size, seed });
        self.enqueue(Task::Experiment, Origin::User);
    }
}
