//! Lays out charts as ticks and SVG paths. The page adds the text, and styles each path's class.

use rules::geometry::{Rect, rect};
use serde::Serialize;
use std::fmt::Write;

// The plot lies within these bounds, in an SVG view box of 320 by 200.
const VIEW_BOX_WIDTH: f64 = 320.0;
const LEFT: u32 = 52;
const RIGHT: u32 = 300;
const TOP: u32 = 22;
const BOTTOM: u32 = 164;

/// Converts a fraction of the whole chart's width to a fraction of the plot's width.
pub fn to_plot_fraction(chart_fraction: f64) -> f64 {
    (chart_fraction * VIEW_BOX_WIDTH - f64::from(LEFT)) / f64::from(RIGHT - LEFT)
}

/// Rounds the distance between two ticks up to 1, 2 or 5 times a power of ten.
pub fn round_up_step(step: u64) -> u64 {
    let power = 10u64.pow(step.max(1).ilog10());
    power * [1, 2, 5].into_iter().find(|factor| factor * power >= step).unwrap_or(10)
}

/// The range of values along one side of a chart.
#[derive(Clone, Copy)]
pub struct Axis {
    pub min: u64,
    pub max: u64,
}

impl Axis {
    fn tick_step(self, max_ticks: u64) -> u64 {
        round_up_step((self.max - self.min) / max_ticks + 1)
    }

    fn ticks(self, max_ticks: u64) -> impl Iterator<Item = u64> {
        let step = self.tick_step(max_ticks);
        (self.min.div_ceil(step)..=self.max / step).map(move |index| index * step)
    }

    /// Returns the x in the view box of a value on this axis.
    pub fn view_box_x(self, value: u64) -> u32 {
        LEFT + self.scale(value, RIGHT - LEFT)
    }

    fn scale(self, value: u64, length: u32) -> u32 {
        let range = (self.max - self.min).max(1);
        let fraction = value.saturating_sub(self.min) as f64 / range as f64;
        (fraction.min(1.0) * f64::from(length) + 0.5) as u32
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tick {
    /// The position along the axis, in the view box.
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
    /// The state whose cells the line counts, if it is such a line.
    state: Option<u8>,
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
    /// Creates a chart with ticks and horizontal grid lines. `y` is extended to its next tick.
    pub fn new(x: Axis, mut y: Axis) -> Chart {
        let step = y.tick_step(5);
        y.max = (y.max / step).saturating_add(1).saturating_mul(step);
        let plot = rect(LEFT.into(), TOP.into(), (RIGHT - LEFT).into(), (BOTTOM - TOP).into());
        let mut chart = Chart { x, y, plot, across: vec![], upwards: vec![], paths: vec![] };
        for value in y.ticks(6) {
            let ends = [(x.min, value), (x.max.max(x.min + 1), value)];
            chart.add_line("gridline", &mut ends.into_iter());
            chart.upwards.push(Tick::new(chart.to_view_box(0, value).1, value));
        }
        // A run that starts at a high generation has long labels, so fewer of them fit.
        for value in x.ticks(if x.min < 100_000 { 5 } else { 2 }) {
            chart.across.push(Tick::new(x.view_box_x(value), value));
        }
        chart
    }

    fn to_view_box(&self, x: u64, y: u64) -> (u32, u32) {
        (self.x.view_box_x(x), BOTTOM - self.y.scale(y, BOTTOM - TOP))
    }

    /// Adds a line. Points in the same column become one vertical stroke, so the path stays short
    /// and loses no peak.
    pub fn add_line(&mut self, class: &'static str, points: &mut dyn Iterator<Item = (u64, u64)>) {
        let mut columns: Vec<[u32; 4]> = Vec::new();
        for (x, y) in points {
            let (x, y) = self.to_view_box(x, y);
            match columns.last_mut() {
                Some([column, min, max, last]) if *column == x => {
                    (*min, *max, *last) = (y.min(*min), y.max(*max), y);
                }
                _ => columns.push([x, y, y, y]),
            }
        }
        let mut data = String::new();
        for [x, min, max, last] in columns {
            let command = if data.is_empty() { "M" } else { "L" };
            let _ = write!(data, "{command}{x} {min}V{max}V{last}");
        }
        self.paths.push(Path { class, state: None, data });
    }

    pub fn add_state_line(&mut self, state: u8, points: &mut dyn Iterator<Item = (u64, u64)>) {
        self.add_line("state", points);
        self.paths.last_mut().expect("the line has been added").state = Some(state);
    }

    /// Adds a scatter plot. Each dot is a stroke of length 0, which shows as its line cap.
    pub fn add_dots(&mut self, class: &'static str, points: &mut dyn Iterator<Item = (u64, u64)>) {
        let mut data = String::new();
        for (x, y) in points {
            let (x, y) = self.to_view_box(x, y);
            let _ = write!(data, "M{x} {y}h0");
        }
        self.paths.push(Path { class, state: None, data });
    }

    /// Adds a vertical line at `x`.
    pub fn add_marker(&mut self, x: u64) {
        self.add_line("marker", &mut [(x, 0), (x, self.y.max)].into_iter());
    }
}

#[test]
fn large_round_ticks_are_short_and_others_exact() {
    let values = [0, 500_000, 2_000_000, 1_500_000_000, 5_000_000_010];
    let powers = values.map(|value| Tick::new(0, value).power);
    assert_eq!(powers, [None, None, Some(6), Some(9), None]);
}
