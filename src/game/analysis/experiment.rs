//! The density experiment: many random starts at each of several densities, and their charts.

use super::Findings;
use crate::game::board::SurfaceView;
use crate::game::jobs::{Batch, Job, JobKind, ParallelWork, read_results};
use crate::game::protocol::{GameError, NumberInput, Origin};
use analysis::{Experiment, Trial};
use render::{Axis, Chart};
use rules::geometry::Surface;
use rules::{Quote, Rule};
use serde::Serialize;
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

const MAX_DENSITIES: usize = 30;
const MAX_RUNS: u64 = 500;

/// One thing to measure in a trial, if the trial has it.
type Measure = fn(&Trial) -> Option<u64>;
const FINAL_POPULATION: Measure = |trial| Some(trial.final_population);
const TIME_TO_SETTLE: Measure = |trial| trial.settled_after;

pub struct ExperimentRun {
    pub experiment: Rc<RefCell<Experiment>>,
    /// Percentages in rising order, each once.
    pub densities: Vec<u32>,
    rule: Rule,
    surface: Surface,
    seed: u64,
}

pub fn start(
    findings: &mut Findings,
    rule: Rule,
    surface: Surface,
    densities: &str,
    runs: &NumberInput,
    seed: u64,
    origin: Origin,
) -> Result<Job, GameError> {
    let (densities, runs) = (parse_densities(densities)?, runs.within(1..=MAX_RUNS)? as u32);
    let shared = Rc::new(RefCell::new(Experiment::new(
        rule.clone(),
        surface,
        densities.clone(),
        runs,
        seed,
    )));
    let experiment = shared.clone();
    findings.experiment = Some(ExperimentRun { experiment, densities, rule, surface, seed });
    let batches = shared.borrow().batches().map(Batch::Trials);
    let collect = move |bytes: &[u8]| {
        read_results(bytes).for_each(|trial| shared.borrow_mut().add(trial));
        ControlFlow::Continue(())
    };
    Ok(Job::parallel(JobKind::Experiment, origin, ParallelWork::new(batches, collect)))
}

fn parse_densities(text: &str) -> Result<Vec<u32>, GameError> {
    if let Some(word) = text.split([' ', ';', '%']).find(|word| may_be_fraction(word)) {
        return Err(GameError::AmbiguousDensities { text: Quote::new(word) });
    }
    let words = text.split([',', ';', ' ', '%']).filter(|word| !word.is_empty());
    let percentages = words.map(|word| Ok(NumberInput::from(word).within(0..=100)? as u32));
    let mut densities = percentages.collect::<Result<Vec<u32>, GameError>>()?;
    densities.sort_unstable();
    densities.dedup();
    if !(1..=MAX_DENSITIES).contains(&densities.len()) {
        return Err(GameError::BadDensities { max: MAX_DENSITIES });
    }
    Ok(densities)
}

/// `12,5` may be a decimal fraction. `5,10` is a list, since its second number has two digits.
fn may_be_fraction(word: &str) -> bool {
    let numbers = word.trim_end_matches(',').split_once(',');
    numbers.is_some_and(|(whole, rest)| {
        !whole.is_empty() && !rest.contains(',') && (rest.len() == 1 || rest.starts_with('0'))
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExperimentResults {
    runs: usize,
    unsettled: usize,
    /// How many runs were planned, if the experiment was cancelled.
    planned_if_cancelled: Option<u64>,
    surface: SurfaceView,
    rule: String,
    seed: String,
    populations: Chart,
    times: Chart,
    means: Vec<Mean>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Mean {
    density: u32,
    population: Option<u64>,
    time: Option<u64>,
}

pub fn experiment_results(findings: &Findings, is_running: bool) -> Option<ExperimentResults> {
    let ExperimentRun { experiment, densities, rule, surface, seed } =
        findings.experiment.as_ref()?;
    let experiment = experiment.borrow();
    let (trials, planned) = (experiment.trials(), experiment.planned());
    let means = densities.iter().map(|&density| Mean {
        density,
        population: mean(trials, density, FINAL_POPULATION),
        time: mean(trials, density, TIME_TO_SETTLE),
    });
    Some(ExperimentResults {
        runs: trials.len(),
        unsettled: trials.iter().filter(|trial| trial.settled_after.is_none()).count(),
        planned_if_cancelled: (!is_running && planned > trials.len() as u64).then_some(planned),
        surface: SurfaceView::of(*surface),
        rule: rule.to_string(),
        seed: seed.to_string(),
        populations: chart(trials, densities, FINAL_POPULATION),
        times: chart(trials, densities, TIME_TO_SETTLE),
        means: means.collect(),
    })
}

/// The rounded mean of those trials of one density that have the measure.
fn mean(trials: &[Trial], density: u32, measure: Measure) -> Option<u64> {
    let values = trials.iter().filter(|trial| trial.density == density).filter_map(measure);
    let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + value, count + 1));
    (sum + count / 2).checked_div(count)
}

fn chart(trials: &[Trial], densities: &[u32], measure: Measure) -> Chart {
    let x = Axis { min: 0, max: densities.iter().copied().fold(10, u32::max).into() };
    let y = Axis { min: 0, max: trials.iter().filter_map(measure).fold(4, u64::max) };
    let dot = |trial: &Trial| Some((trial.density.into(), measure(trial)?));
    let mean_at = |&density: &u32| Some((density.into(), mean(trials, density, measure)?));
    let mut chart = Chart::new(x, y);
    chart.add_dots("trials", &mut trials.iter().filter_map(dot));
    chart.add_line("population", &mut densities.iter().filter_map(mean_at));
    chart
}
