//! Charts as ticks and SVG paths. The page adds the words, and gives each class its looks.

use rules::geometry::{Rect, rect};
use serde::Serialize;
use std::fmt::Write;

/// The plot inside a view box of 320 by 200.
const LEFT: u32 = 52;
const RIGHT: u32 = 300;
const TOP: u32 = 22;
const BOTTOM: u32 = 164;

/// Which share of the plot's width lies left of a share of the whole chart's width.
pub fn plot_share(chart_share: f64) -> f64 {
    (chart_share * 320.0 - f64::from(LEFT)) / f64::from(RIGHT - LEFT)
}

#[derive(Clone, Copy)]
pub struct Axis {
    pub least: u64,
    pub most: u64,
}

impl Axis {
    /// 1, 2 or 5 times a power of ten, so that there are at most `ticks` steps.
    fn tick_step(self, ticks: u64) -> u64 {
        let mut power = 1u64;
        loop {
            for step in [1, 2, 5].map(|factor| power.saturating_mul(factor)) {
                if (self.most - self.least) / step < ticks {
                    return step;
                }
            }
            power = power.saturating_mul(10);
        }
    }

    fn ticks(self, most: u64) -> impl Iterator<Item = u64> {
        let step = self.tick_step(most);
        (self.least.div_ceil(step)..=self.most / step).map(move |index| index * step)
    }

    /// Where a value of the horizontal axis lies in the view box.
    pub fn across(self, value: u64) -> u32 {
        LEFT + self.scale(value, RIGHT - LEFT)
    }

    fn scale(self, value: u64, length: u32) -> u32 {
        let share =
            value.saturating_sub(self.least) as f64 / (self.most - self.least).max(1) as f64;
        (share.min(1.0) * f64::from(length) + 0.5) as u32
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tick {
    /// Along its axis, in the view box.
    at: u32,
    value: u64,
    /// Large round numbers are written as a multiple of this power of ten, to fit beside the axis.
    power: Option<u32>,
}

impl Tick {
    fn new(at: u32, value: u64) -> Tick {
        let exponent = value.max(1).ilog10();
        let is_round = exponent >= 6 && value.is_multiple_of(10u64.pow(exponent - 1));
        Tick { at, value, power: is_round.then_some(exponent) }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Path {
    class: &'static str,
    data: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chart {
    #[serde(skip)]
    x: Axis,
    #[serde(skip)]
    y: Axis,
    plot: Rect,
    across: Vec<Tick>,
    upwards: Vec<Tick>,
    paths: Vec<Path>,
}

impl Chart {
    pub fn new(x: Axis, mut y: Axis) -> Chart {
        let step = y.tick_step(5);
        y.most = (y.most / step).saturating_add(1).saturating_mul(step);
        let plot = rect(LEFT.into(), TOP.into(), (RIGHT - LEFT).into(), (BOTTOM - TOP).into());
        let mut chart = Chart { x, y, plot, across: vec![], upwards: vec![], paths: vec![] };
        for value in y.ticks(6) {
            chart.line(
                "rule",
                &mut [(x.least, value), (x.most.max(x.least + 1), value)].into_iter(),
            );
            chart.upwards.push(Tick::new(chart.place(0, value).1, value));
        }
        // A run that starts late has long labels.
        for value in x.ticks(if x.least < 100_000 { 5 } else { 2 }) {
            chart.across.push(Tick::new(x.across(value), value));
        }
        chart
    }

    fn place(&self, x: u64, y: u64) -> (u32, u32) {
        (self.x.across(x), BOTTOM - self.y.scale(y, BOTTOM - TOP))
    }

    /// Points in one column are drawn as their range, so the path is short and loses no peak.
    pub fn line(&mut self, class: &'static str, points: &mut dyn Iterator<Item = (u64, u64)>) {
        let mut columns: Vec<[u32; 4]> = Vec::new();
        for (x, y) in points {
            let (x, y) = self.place(x, y);
            match columns.last_mut() {
                Some([column, low, high, last]) if *column == x => {
                    (*low, *high, *last) = (y.min(*low), y.max(*high), y);
                }
                _ => columns.push([x, y, y, y]),
            }
        }
        let mut path = String::new();
        for [x, low, high, last] in columns {
            let _ =
                write!(path, "{}{x} {low}V{high}V{last}", if path.is_empty() { "M" } else { "L" });
        }
        self.paths.push(Path { class, data: path });
    }

    pub fn dots(&mut self, class: &'static str, points: &mut dyn Iterator<Item = (u64, u64)>) {
        let mut path = String::new();
        for (x, y) in points {
            let (x, y) = self.place(x, y);
            let _ = write!(path, "M{x} {y}h0");
        }
        self.paths.push(Path { class, data: path });
    }

    pub fn marker(&mut self, x: u64) {
        self.line("marker", &mut [(x, 0), (x, self.y.most)].into_iter());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_round_ticks_are_short_and_others_exact() {
        let values = [0, 500_000, 2_000_000, 1_500_000_000, 5_000_000_010];
        let powers = values.map(|value| Tick::new(0, value).power);
        assert_eq!(powers, [None, None, Some(6), Some(9), None]);
    }
}
