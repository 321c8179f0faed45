//! The population chart.

use crate::game::history::Run;
use crate::game::protocol::Message;
use analysis::{SeriesRow, StateRow};
use engine::StepCounts;
use render::{Axis, Chart, to_plot_fraction};
use serde::Serialize;
use std::cmp::Reverse;

/// Keeps the first generations of a run from being stretched across the whole chart.
const MIN_GENERATIONS_SHOWN: u64 = 10;

/// More lines could not be told apart, so only the commonest states get one.
const MAX_STATE_LINES: usize = 10;

pub fn state_counts_near(run: &Run, generation: u64) -> Option<&StateRow> {
    let rows = run.timeline().states.rows(run.universe().rule());
    rows.iter().min_by_key(|row| row.generation.abs_diff(generation))
}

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
    let (rows, rule) = (run.timeline().rows(), run.universe().rule());
    let states = run.timeline().states.rows(rule);
    let peak = |index: &usize| states.iter().map(|row| row.counts[*index]).max().unwrap_or(0);
    let mut shown = Vec::from_iter((0..rule.states() - 1).filter(|index| peak(index) > 0));
    shown.sort_by_cached_key(|index| Reverse(peak(index)));
    shown.truncate(MAX_STATE_LINES);
    let max =
        rows.clone().fold(shown.first().map_or(0, peak).max(4), |max, row| max.max(row.population));
    let mut chart = Chart::new(generation_axis(run), Axis { min: 0, max });
    shown.sort_unstable();
    for index in shown {
        let points = &mut states.iter().map(|row| (row.generation, row.counts[index]));
        chart.add_state_line(index as u8 + 1, points);
    }
    for &(class, value) in &lines[if rule.states() > 2 { 2 } else { 0 }..] {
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
    /// The count of each state from 1 on, if the rule has more than two.
    states: Option<Vec<u64>>,
    /// Where their generation lies in the chart's view box.
    x: u32,
}

/// `share` is the pointer's position, from 0 at the chart's left to 1 at its right.
pub fn readout(run: &Run, share: f64) -> Option<Readout> {
    let axis = generation_axis(run);
    let offset = to_plot_fraction(share) * (axis.max - axis.min) as f64;
    let wanted = axis.min.saturating_add((offset + 0.5) as u64);
    let states = state_counts_near(run, wanted);
    let wanted = states.map_or(wanted, |row| row.generation);
    let SeriesRow { generation, population, counts: changes } =
        *run.timeline().rows().min_by_key(|row| row.generation.abs_diff(wanted))?;
    let counts = match changes.filter(|_| run.universe().rule().is_alive_or_dead()) {
        Some(StepCounts { born, died, .. }) => {
            Message::Readout { generation, population, born, died }
        }
        None => Message::ReadoutAfterJump { generation, population },
    };
    Some(Readout {
        counts,
        states: states.map(|row| row.counts.to_vec()),
        x: axis.view_box_x(generation),
    })
}
