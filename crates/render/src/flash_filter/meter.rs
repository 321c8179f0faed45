//! Measures flashes as WCAG 2.3.1 defines them:
//! <https://www.w3.org/TR/WCAG22/#dfn-general-flash-and-red-flash-thresholds>.
//!
//! A place flashes if its luminance, or its saturated red, goes up and down more than three times
//! within a second. Such places may cover a quarter of any field of 341x256 CSS pixels.

use crate::camera::Camera;
use crate::flash_filter::sampler::{FULL, Grid, Linear, Probes, linear};
use crate::frame::Frame;
use crate::palette::Colour;
use std::collections::VecDeque;

/// A second in milliseconds, and a little more, since a picture reaches the screen after a delay
/// that varies.
pub const SECOND: f64 = 1020.0;
/// Three flashes are so many transitions, each of which opposes the one before.
const MOST_TRANSITIONS: usize = 6;
/// In milliseconds. Pictures that last this long cannot flash, whatever they show.
pub const SAFE_INTERVAL: f64 = SECOND / MOST_TRANSITIONS as f64;

const FIELD: [f64; 2] = [341.0, 256.0];
const HARMLESS_SHARE: f64 = 0.25;
/// The probes are a sample, so their count must stay so many standard deviations below that share.
const MARGIN: f64 = 1.7;

/// For luminance and for red: the least change that counts, and the level that its lower end must
/// lie below.
const THRESHOLDS: [(u16, u16); 2] = [(FULL as u16 / 10, FULL as u16 / 5 * 4), (RED_STEP, u16::MAX)];
const RED_STEP: u16 = FULL as u16 / 16;

/// The relative luminance, and how much saturated red there is. WCAG 2.1 counts a change in the
/// amount of red, and WCAG 2.2 a change of hue, so becoming red at all is a whole step.
fn levels([red, green, blue]: Linear) -> [u16; 2] {
    let is_red = red > 0 && red >= 4 * (green + blue);
    let luminance = (2126 * red + 7152 * green + 722 * blue) / 10_000;
    [luminance as u16, if is_red { RED_STEP + (red - green - blue) as u16 } else { 0 }]
}

/// The ups and downs of one level in one place.
#[derive(Clone, Copy)]
struct Transitions {
    /// The lowest and the highest level since the last transition.
    low: u16,
    high: u16,
    last_was_up: Option<bool>,
    /// The numbers of the pictures that brought the latest ones, oldest first, or 0.
    pictures: [u32; MOST_TRANSITIONS + 1],
}

impl Transitions {
    const NONE: Transitions =
        Transitions { low: u16::MAX, high: 0, last_was_up: None, pictures: [0; _] };

    fn follow(&mut self, level: u16, (step, ceiling): (u16, u16), picture: u32) {
        (self.low, self.high) = (self.low.min(level), self.high.max(level));
        let is_up = level - self.low >= step && self.low < ceiling;
        let is_down = self.high - level >= step && level < ceiling;
        let last = self.last_was_up;
        if is_up && last != Some(true) || is_down && last != Some(false) {
            self.last_was_up = Some(last.map_or(is_up, |was_up| !was_up));
            (self.low, self.high) = (level, level);
            let [_, second, third, fourth, fifth, sixth, seventh] = self.pictures;
            self.pictures = [second, third, fourth, fifth, sixth, seventh, picture];
        }
    }
}

/// Follows the pictures of one canvas.
#[derive(Clone, Default)]
pub struct FlashMeter {
    grid: Grid,
    zoom: f64,
    /// How many pictures there have been, and the times of those in the last second.
    pictures: u32,
    times: VecDeque<f64>,
    colours: Vec<Colour>,
    /// For each probe, and then for each patch.
    transitions: Vec<[Transitions; 2]>,
    /// For each of those, the picture of its seventh and of its sixth latest transition. They lie
    /// apart from the rest, since every picture goes through all of them.
    oldest: Vec<[u32; 2]>,
}

impl FlashMeter {
    /// `now` is in milliseconds.
    pub fn record(&mut self, probes: &Probes, now: f64) {
        if self.grid != probes.grid {
            let places = probes.colours.len() + probes.patches.len();
            (self.grid, self.colours) = (probes.grid, vec![0; probes.colours.len()]);
            (self.transitions, self.oldest) =
                (vec![[Transitions::NONE; 2]; places], vec![[0; 2]; places]);
        }
        // A zoom puts other cells under the probes, which is no flash.
        if std::mem::replace(&mut self.zoom, probes.zoom) != probes.zoom {
            self.colours.fill(0);
            for transitions in self.transitions.as_flattened_mut() {
                *transitions = Transitions { pictures: transitions.pictures, ..Transitions::NONE };
            }
        }
        self.pictures += 1;
        self.times.retain(|time| now - time < SECOND);
        self.times.push_back(now);
        for (index, &colour) in probes.colours.iter().enumerate() {
            if std::mem::replace(&mut self.colours[index], colour) != colour {
                self.follow(index, linear(colour));
            }
        }
        for (index, patch) in probes.patches.iter().enumerate() {
            if let Some(mean) = patch.mean() {
                self.follow(self.colours.len() + index, mean);
            }
        }
    }

    fn follow(&mut self, place: usize, colour: Linear) {
        let ([general, red], [luminance, redness]) = (&mut self.transitions[place], levels(colour));
        general.follow(luminance, THRESHOLDS[0], self.pictures);
        if (red.low, red.high) != (redness, redness) {
            red.follow(redness, THRESHOLDS[1], self.pictures);
        }
        let oldest = |index: usize| general.pictures[index].max(red.pictures[index]);
        self.oldest[place] = [oldest(0), oldest(1)];
    }

    /// Whether the pictures of the last second have passed the threshold.
    pub fn flashes(&self, probes: &Probes, now: f64) -> bool {
        self.covers_too_much(probes, now, 0)
    }

    /// Whether one more picture could pass it.
    pub fn is_at_limit(&self, probes: &Probes, now: f64) -> bool {
        self.covers_too_much(probes, now, 1)
    }

    /// Counts the places that would flash with so many more transitions.
    fn covers_too_much(&self, probes: &Probes, now: f64, more: usize) -> bool {
        let recent = self.times.iter().filter(|&time| now - time < SECOND).count();
        if recent + more <= MOST_TRANSITIONS || self.grid != probes.grid {
            return false;
        }
        let Grid { columns, rows, pitch, ratio } = self.grid;
        let (before, (own, patches)) =
            (self.pictures - recent as u32, self.oldest.split_at(self.colours.len()));
        let mut flashing = Vec::new();
        for (index, (own, place)) in own.iter().zip(&probes.places).enumerate() {
            if own[more].max(patches[usize::from(place.patch)][more]) > before {
                flashing.push(index);
            }
        }
        let field = FIELD.map(|side| side * ratio / pitch as f64);
        let expected = HARMLESS_SHARE * field[0] * field[1];
        let most = (expected - MARGIN * (expected * (1.0 - HARMLESS_SHARE)).sqrt()) as usize;
        flashing.len() > most && {
            let on_screen = flashing.iter().filter_map(|&index| probes.on_canvas(index));
            most_in_a_field(on_screen, columns, rows, field.map(|side| side.ceil() as usize)) > most
        }
    }
}

/// The most points of a grid that a rectangle of that size can hold.
fn most_in_a_field(
    points: impl Iterator<Item = (usize, usize)>,
    columns: usize,
    rows: usize,
    [width, height]: [usize; 2],
) -> usize {
    // Each entry becomes the number of points to the left of it and above it.
    let (mut sums, mut most) = (vec![0; (columns + 1) * (rows + 1)], 0);
    let at = |x: usize, y: usize| y * (columns + 1) + x;
    points.for_each(|(x, y)| sums[at(x + 1, y + 1)] = 1);
    for y in 1..=rows {
        let (top, mut in_row) = (y.saturating_sub(height), 0);
        for x in 1..=columns {
            in_row += sums[at(x, y)];
            sums[at(x, y)] = sums[at(x, y - 1)] + in_row;
            let left = x.saturating_sub(width);
            let outside = sums[at(left, y)] + sums[at(x, top)] - sums[at(left, top)];
            most = most.max(sums[at(x, y)] - outside);
        }
    }
    most
}

/// Measures pictures that are shown for equal times and then again from the first, as in a GIF.
pub struct LoopMeter {
    probes: Probes,
    meter: FlashMeter,
    milliseconds: f64,
    /// Those of the first second, which follow the last picture too.
    opening: Vec<Probes>,
    flashes: bool,
}

impl LoopMeter {
    pub fn new(milliseconds: f64) -> LoopMeter {
        let (probes, meter, opening, flashes) = Default::default();
        LoopMeter { probes, meter, milliseconds, opening, flashes }
    }

    pub fn add(&mut self, picture: &Frame, camera: &Camera) {
        self.probes.aim(camera);
        self.probes.read(picture);
        if self.opening.len() < self.pictures_a_second() {
            self.opening.push(self.probes.clone());
        }
        self.record();
    }

    /// Call after the last picture.
    pub fn flashes(mut self) -> bool {
        let opening = std::mem::take(&mut self.opening);
        for probes in opening.iter().cycle().take(self.pictures_a_second()) {
            self.probes.clone_from(probes);
            self.record();
        }
        self.flashes
    }

    fn pictures_a_second(&self) -> usize {
        (SECOND / self.milliseconds) as usize + 2
    }

    fn record(&mut self) {
        let now = f64::from(self.meter.pictures) * self.milliseconds;
        self.meter.record(&self.probes, now);
        self.flashes |= self.meter.flashes(&self.probes, now);
    }
}
