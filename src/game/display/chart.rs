//! The population chart.

use crate::game::history::Run;
use crate::game::protocol::Message;
use analysis::SeriesRow;
use engine::StepCounts;
use render::{Axis, Chart, to_plot_fraction};
use serde::Serialize;

/// Keeps the first generations of a run from being stretched across the whole chart.
const MIN_GENERATIONS_SHOWN: u64 = 10;

fn generation_axis(run: &Run) -> Axis {
    let first = run.timeline().rows().next().map_or(0, |row| row.generation);
    Axis { min: first, max: run.timeline().end().max(first + MIN_GENERATIONS_SHOWN) }
}

pub fn population_chart(run: &Run) -> Chart {
    type Value = fn(&SeriesRow) -> Option<u64>;
    let lines: [(&str, Value); 3] = [
        ("died", |row| row.counts.map(|counts| counts.died)),
        ("born", |row| row.counts.map(|counts| counts.born)),
        ("population", |row| Some(row.population)),
    ];
    let rows = run.timeline().rows();
    let max = rows.clone().fold(4, |max, row| max.max(row.population));
    let mut chart = Chart::new(generation_axis(run), Axis { min: 0, max });
    for (class, value) in lines {
        chart.add_line(
            class,
            &mut rows.clone().filter_map(|row| Some((row.generation, value(row)?))),
        );
    }
    if run.stats().generation < run.timeline().end() {
        chart.add_marker(run.stats().generation);
    }
    chart
}

/// The counters under the pointer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Readout {
    counts: Message,
    /// Where their generation lies in the chart's view box.
    x: u32,
}

/// `share` is the pointer's position, from 0 at the chart's left to 1 at its right.
pub fn readout(run: &Run, share: f64) -> Option<Readout> {
    let axis = generation_axis(run);
    let offset = to_plot_fraction(share) * (axis.max - axis.min) as f64;
    let wanted = axis.min.saturating_add((offset + 0.5) as u64);
    let SeriesRow { generation, population, counts: changes } =
        *run.timeline().rows().min_by_key(|row| row.generation.abs_diff(wanted))?;
    let counts = match changes {
        Some(StepCounts { born, died, .. }) => {
            Message::Readout { generation, population, born, died }
        }
        None => Message::ReadoutAfterJump { generation, population },
    };
    Some(Readout { counts, x: axis.view_box_x(generation) })
}
