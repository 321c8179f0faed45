//! The population chart and the experiment's results.

use crate::game::analysis::{ExperimentRun, Measure};
use crate::game::board::view::SurfaceView;
use crate::game::history::Run;
use crate::game::protocol::message::Message;
use analysis::Row;
use engine::StepCounts;
use render::{Axis, Chart, plot_share};
use serde::Serialize;

const FINAL_POPULATION: Measure = |trial| Some(trial.final_population);
const TIME_TO_SETTLE: Measure = |trial| trial.settled_after;

/// Keeps the first generations of a run from being stretched across the whole chart.
const MIN_GENERATIONS_SHOWN: u64 = 10;

fn generation_axis(run: &Run) -> Axis {
    let least = run.timeline().rows().next().map_or(0, |row| row.generation);
    Axis { least, most: run.timeline().end().max(least + MIN_GENERATIONS_SHOWN) }
}

pub fn population_chart(run: &Run) -> Chart {
    type Value = fn(&Row) -> Option<u64>;
    let lines: [(&str, Value); 3] = [
        ("died", |row| row.changes.map(|changes| changes.died)),
        ("born", |row| row.changes.map(|changes| changes.born)),
        ("population", |row| Some(row.population)),
    ];
    let rows = run.timeline().rows();
    let most = rows.clone().fold(4, |most, row| most.max(row.population));
    let mut chart = Chart::new(generation_axis(run), Axis { least: 0, most });
    for (class, value) in lines {
        chart.line(class, &mut rows.clone().filter_map(|row| Some((row.generation, value(row)?))));
    }
    if run.stats().generation < run.timeline().end() {
        chart.marker(run.stats().generation);
    }
    chart
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Readout {
    counts: Message,
    /// Where they lie in the view box.
    x: u32,
}

/// The counts nearest to a share of the chart's width.
pub fn readout(run: &Run, share: f64) -> Option<Readout> {
    let axis = generation_axis(run);
    let wanted = axis
        .least
        .saturating_add((plot_share(share) * (axis.most - axis.least) as f64 + 0.5) as u64);
    let Row { generation, population, changes } =
        *run.timeline().rows().min_by_key(|row| row.generation.abs_diff(wanted))?;
    let counts = match changes {
        Some(StepCounts { born, died, .. }) => {
            Message::Readout { generation, population, born, died }
        }
        None => Message::ReadoutAfterJump { generation, population },
    };
    Some(Readout { counts, x: axis.across(generation) })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExperimentResults {
    runs: usize,
    unsettled: usize,
    /// How many runs were planned, if it was cancelled.
    stopped_short_of: Option<u64>,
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

pub fn results(study: &ExperimentRun, is_running: bool) -> ExperimentResults {
    let mean = |&density: &u32| Mean {
        density,
        population: study.mean(density, FINAL_POPULATION),
        time: study.mean(density, TIME_TO_SETTLE),
    };
    ExperimentResults {
        runs: study.trials().len(),
        unsettled: study.trials().iter().filter(|trial| trial.settled_after.is_none()).count(),
        stopped_short_of: Some(study.planned())
            .filter(|&planned| !is_running && planned > study.trials().len() as u64),
        surface: SurfaceView::of(study.surface),
        rule: study.rule.to_string(),
        seed: study.seed.to_string(),
        populations: experiment_chart(study, FINAL_POPULATION),
        times: experiment_chart(study, TIME_TO_SETTLE),
        means: study.densities.iter().map(mean).collect(),
    }
}

fn experiment_chart(study: &ExperimentRun, measure: Measure) -> Chart {
    let (densities, trials) = (study.densities.iter().copied(), study.trials().iter());
    let x = Axis { least: 0, most: densities.clone().fold(10, u32::max).into() };
    let y = Axis { least: 0, most: trials.clone().filter_map(measure).fold(4, u64::max) };
    let mut chart = Chart::new(x, y);
    chart.dots(
        "trials",
        &mut trials.filter_map(|trial| Some((trial.density.into(), measure(trial)?))),
    );
    chart.line(
        "population",
        &mut densities.filter_map(|density| Some((density.into(), study.mean(density, measure)?))),
    );
    chart
}
