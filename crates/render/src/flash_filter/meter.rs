//! Measures flashes as WCAG 2.3.1 defines them:
//! <https://www.w3.org/TR/WCAG22/#dfn-general-flash-and-red-flash-thresholds>.
//!
//! A place flashes if its luminance, or its saturated red, goes up and down more than three times
//! within a second. Such places may cover a quarter of any visual field of 341x256 CSS pixels.

use super::sampler::{Grid, LinearRgb, MAX_LIGHT, Sampler, to_linear};
use crate::{Camera, Colour, Frame};
use std::collections::VecDeque;

/// The milliseconds over which flashes are counted. It is a little more than a second, since a
/// picture reaches the screen after a varying delay.
pub const WINDOW: f64 = 1020.0;
/// Three flashes are six transitions, alternately up and down.
const MAX_TRANSITIONS: usize = 6;
/// Pictures that each last this many milliseconds cannot flash, whatever they show.
pub const SAFE_INTERVAL: f64 = WINDOW / MAX_TRANSITIONS as f64;

const FIELD_SIZE: [f64; 2] = [341.0, 256.0];
const MAX_FLASHING_FRACTION: f64 = 0.25;
/// Only a sample of the pixels is read, so it must stay this many standard deviations below that.
const SAFETY_MARGIN: f64 = 1.7;

/// A change counts as a transition if it is at least `step`, and its lower end is below `ceiling`.
#[derive(Clone, Copy)]
struct Threshold {
    step: u16,
    ceiling: u16,
}

const LUMINANCE: Threshold = Threshold { step: MAX_LIGHT / 10, ceiling: MAX_LIGHT / 5 * 4 };
const RED: Threshold = Threshold { step: MAX_LIGHT / 16, ceiling: u16::MAX };

/// Returns the relative luminance and the amount of saturated red. WCAG 2.1 counts a change in
/// that amount, and WCAG 2.2 a change of hue, so becoming red at all is a whole step.
fn luminance_and_redness([red, green, blue]: LinearRgb) -> [u16; 2] {
    let is_red = red > 0 && red >= 4 * (green + blue);
    let luminance = (2126 * red + 7152 * green + 722 * blue) / 10_000;
    [luminance as u16, if is_red { RED.step + (red - green - blue) as u16 } else { 0 }]
}

/// The recent transitions of one place's luminance or redness.
#[derive(Clone, Copy)]
struct Transitions {
    /// The lowest and the highest level since the last transition.
    low: u16,
    high: u16,
    last_was_up: Option<bool>,
    /// The picture numbers of the last seven transitions, oldest first. A missing one is 0.
    pictures: [u32; MAX_TRANSITIONS + 1],
}

impl Transitions {
    const NONE: Transitions =
        Transitions { low: u16::MAX, high: 0, last_was_up: None, pictures: [0; _] };

    fn record(&mut self, level: u16, Threshold { step, ceiling }: Threshold, picture: u32) {
        (self.low, self.high) = (self.low.min(level), self.high.max(level));
        let is_up = level - self.low >= step && self.low < ceiling;
        let is_down = self.high - level >= step && level < ceiling;
        let last = self.last_was_up;
        if (is_up && last != Some(true)) || (is_down && last != Some(false)) {
            self.last_was_up = Some(last.map_or(is_up, |was_up| !was_up));
            (self.low, self.high) = (level, level);
            let [_, second, third, fourth, fifth, sixth, seventh] = self.pictures;
            self.pictures = [second, third, fourth, fifth, sixth, seventh, picture];
        }
    }
}

/// Counts the transitions in a series of pictures. All times are in milliseconds.
#[derive(Clone, Default)]
pub struct FlashMeter {
    grid: Grid,
    zoom: f64,
    picture_count: u32,
    /// The times of the pictures within the last [`WINDOW`].
    times: VecDeque<f64>,
    /// The last recorded colour of each sample point.
    colours: Vec<Colour>,
    /// The transitions of luminance and of red, for each sample point and then for each patch.
    transitions: Vec<[Transitions; 2]>,
    /// The picture numbers of the seventh-last and sixth-last of those transitions. They are
    /// copied here so that [`Self::exceeds_limit`] reads little memory.
    oldest: Vec<[u32; 2]>,
}

impl FlashMeter {
    /// Adds the picture that the sampler has just read.
    pub fn record(&mut self, sampler: &Sampler, now: f64) {
        if self.grid != sampler.grid {
            let count = sampler.colours.len() + sampler.patches.len();
            self.grid = sampler.grid;
            self.colours = vec![0; sampler.colours.len()];
            self.transitions = vec![[Transitions::NONE; 2]; count];
            self.oldest = vec![[0; 2]; count];
        }
        // Zooming puts other cells under the sample points, which is no flash.
        if self.zoom != sampler.zoom {
            self.zoom = sampler.zoom;
            self.colours.fill(0);
            for transitions in self.transitions.as_flattened_mut() {
                *transitions = Transitions { pictures: transitions.pictures, ..Transitions::NONE };
            }
        }
        self.picture_count += 1;
        self.times.retain(|time| now - time < WINDOW);
        self.times.push_back(now);
        for (index, &colour) in sampler.colours.iter().enumerate() {
            if std::mem::replace(&mut self.colours[index], colour) != colour {
                self.record_colour(index, to_linear(colour));
            }
        }
        for (index, patch) in sampler.patches.iter().enumerate() {
            if let Some(mean) = patch.mean() {
                self.record_colour(self.colours.len() + index, mean);
            }
        }
    }

    fn record_colour(&mut self, index: usize, colour: LinearRgb) {
        let [general, red] = &mut self.transitions[index];
        let [luminance, redness] = luminance_and_redness(colour);
        general.record(luminance, LUMINANCE, self.picture_count);
        if (red.low, red.high) != (redness, redness) {
            red.record(redness, RED, self.picture_count);
        }
        let later = |slot: usize| general.pictures[slot].max(red.pictures[slot]);
        self.oldest[index] = [later(0), later(1)];
    }

    /// Returns whether the pictures of the last second have passed the threshold.
    pub fn is_flashing(&self, sampler: &Sampler, now: f64) -> bool {
        self.exceeds_limit(sampler, now, 0)
    }

    /// Returns whether one more picture could pass the threshold.
    pub fn is_at_limit(&self, sampler: &Sampler, now: f64) -> bool {
        self.exceeds_limit(sampler, now, 1)
    }

    /// Returns whether too much would flash if each place had `extra` (0 or 1) more transitions.
    fn exceeds_limit(&self, sampler: &Sampler, now: f64, extra: usize) -> bool {
        let recent = self.times.iter().filter(|&time| now - time < WINDOW).count();
        if recent + extra <= MAX_TRANSITIONS || self.grid != sampler.grid {
            return false;
        }
        let last_expired = self.picture_count - recent as u32;
        let (points, patches) = self.oldest.split_at(self.colours.len());
        let mut flashing = Vec::new();
        for (index, (oldest, point)) in points.iter().zip(&sampler.points).enumerate() {
            if oldest[extra].max(patches[usize::from(point.patch)][extra]) > last_expired {
                flashing.push(index);
            }
        }
        let field = FIELD_SIZE.map(|side| side * self.grid.pixel_ratio / self.grid.spacing as f64);
        let expected = MAX_FLASHING_FRACTION * field[0] * field[1];
        let deviation = (expected * (1.0 - MAX_FLASHING_FRACTION)).sqrt();
        let limit = (expected - SAFETY_MARGIN * deviation) as usize;
        let visible = flashing.iter().filter_map(|&index| sampler.grid_position(index));
        flashing.len() > limit
            && max_points_in_field(visible, self.grid, field.map(|side| side.ceil() as usize))
                > limit
    }
}

/// Returns the most of `points` that any rectangle of the given size holds.
fn max_points_in_field(
    points: impl Iterator<Item = (usize, usize)>,
    Grid { columns, rows, .. }: Grid,
    [width, height]: [usize; 2],
) -> usize {
    // This becomes a summed-area table: each entry counts the points above it and to its left.
    let mut sums = vec![0; (columns + 1) * (rows + 1)];
    let at = |x: usize, y: usize| y * (columns + 1) + x;
    points.for_each(|(x, y)| sums[at(x + 1, y + 1)] = 1);
    let mut max = 0;
    for y in 1..=rows {
        let top = y.saturating_sub(height);
        let mut row_sum = 0;
        for x in 1..=columns {
            row_sum += sums[at(x, y)];
            sums[at(x, y)] = sums[at(x, y - 1)] + row_sum;
            let left = x.saturating_sub(width);
            let outside = sums[at(left, y)] + sums[at(x, top)] - sums[at(left, top)];
            max = max.max(sums[at(x, y)] - outside);
        }
    }
    max
}

/// Measures pictures that are shown at a fixed rate and then repeat, as in a GIF.
#[derive(Default)]
pub struct LoopFlashMeter {
    sampler: Sampler,
    meter: FlashMeter,
    milliseconds_per_picture: f64,
    /// The samples of the first second, which also follow the last picture.
    first_second: Vec<Sampler>,
    has_flashed: bool,
}

impl LoopFlashMeter {
    pub fn new(milliseconds_per_picture: f64) -> LoopFlashMeter {
        LoopFlashMeter { milliseconds_per_picture, ..LoopFlashMeter::default() }
    }

    pub fn add(&mut self, picture: &Frame, camera: &Camera) {
        self.sampler.start_picture(camera);
        self.sampler.read_band(picture);
        if self.first_second.len() < self.pictures_per_window() {
            self.first_second.push(self.sampler.clone());
        }
        self.record();
    }

    /// Replays the start of the loop after its last picture, and returns whether any of it flashes.
    pub fn finish(mut self) -> bool {
        let first_second = std::mem::take(&mut self.first_second);
        for sampler in first_second.iter().cycle().take(self.pictures_per_window()) {
            self.sampler.clone_from(sampler);
            self.record();
        }
        self.has_flashed
    }

    fn pictures_per_window(&self) -> usize {
        (WINDOW / self.milliseconds_per_picture) as usize + 2
    }

    fn record(&mut self) {
        let now = f64::from(self.meter.picture_count) * self.milliseconds_per_picture;
        self.meter.record(&self.sampler, now);
        self.has_flashed |= self.meter.is_flashing(&self.sampler, now);
    }
}
