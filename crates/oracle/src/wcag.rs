//! Measures flashes straight from the definition in WCAG 2.3.1: at every pixel, in every picture
//! and for every visual field. It shares nothing with the flash filter, and makes no exception for
//! fine patterns.

use std::collections::{BTreeMap, BTreeSet};

/// The pictures that were on a screen.
pub struct Recording {
    pub width: usize,
    /// The number of pixels per CSS pixel.
    pub pixel_ratio: f64,
    /// Each picture's time in milliseconds, and its pixels, whose bytes are R, G, B and A.
    pub pictures: Vec<(f64, Vec<u32>)>,
}

fn linear_rgb(pixel: u32) -> [f64; 3] {
    [0, 8, 16].map(|shift| match f64::from(pixel >> shift & 255) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
}

/// Returns a pixel's relative luminance, from 0 to 1.
pub fn luminance(pixel: u32) -> f64 {
    let [red, green, blue] = linear_rgb(pixel);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn redness(pixel: u32) -> f64 {
    let [red, green, blue] = linear_rgb(pixel);
    if red >= 0.8 * (red + green + blue) { (red - green - blue) * 320.0 } else { 0.0 }
}

/// Returns the indices at which the level has risen or fallen far enough, each time in the other
/// direction. `is_far` takes the lower level and the higher one.
fn find_transitions(levels: &[f64], is_far: fn(f64, f64) -> bool) -> Vec<usize> {
    let mut transitions = Vec::new();
    let mut last_was_up = None;
    for (now, &level) in levels.iter().enumerate() {
        let earlier = &levels[transitions.last().copied().unwrap_or(0)..now];
        let is_up = last_was_up != Some(true) && earlier.iter().any(|&low| is_far(low, level));
        let is_down = last_was_up != Some(false) && earlier.iter().any(|&high| is_far(level, high));
        if is_up || is_down {
            transitions.push(now);
            last_was_up = Some(is_up);
        }
    }
    transitions
}

impl Recording {
    /// Takes one pixel's colour in each picture. Returns for each picture whether that pixel has
    /// flashed more than three times in the second that ends with it.
    fn find_flashes(&self, colours: &[u32]) -> Vec<bool> {
        let levels = |level: fn(u32) -> f64| Vec::from_iter(colours.iter().copied().map(level));
        let kinds = [
            find_transitions(&levels(luminance), |dark, light| light - dark >= 0.1 && dark < 0.8),
            find_transitions(&levels(redness), |less, more| more - less > 20.0),
        ];
        let is_flashing = |&(now, _): &(f64, _)| {
            let is_recent = |at: &&usize| (0.0..=1000.0).contains(&(now - self.pictures[**at].0));
            kinds.iter().any(|transitions| transitions.iter().filter(is_recent).count() > 6)
        };
        self.pictures.iter().map(is_flashing).collect()
    }

    /// Returns the largest fraction of a field of 341x256 CSS pixels that ever flashes at once.
    /// WCAG allows 0.25.
    pub fn max_flashing_fraction(&self) -> f64 {
        // Pixels that have the same colour in every picture are judged together.
        let pixel_count = self.pictures[0].1.len();
        let is_alike = |&a: &usize, &b: &usize| self.pictures.iter().all(|(_, p)| p[a] == p[b]);
        let mut groups: BTreeMap<Vec<u32>, Vec<usize>> = BTreeMap::new();
        for run in Vec::from_iter(0..pixel_count).chunk_by(is_alike) {
            let colours = self.pictures.iter().map(|(_, pixels)| pixels[run[0]]).collect();
            groups.entry(colours).or_default().extend(run);
        }
        // Pictures in which the same groups flash are measured once.
        let flashes = Vec::from_iter(groups.keys().map(|colours| self.find_flashes(colours)));
        let states: BTreeSet<Vec<bool>> = (0..self.pictures.len())
            .map(|picture| flashes.iter().map(|group| group[picture]).collect())
            .collect();

        let [width, height] = [341.0, 256.0].map(|side| (side * self.pixel_ratio) as usize);
        let mut max = 0;
        for state in states {
            let mut flashing = vec![0; pixel_count];
            for (pixels, _) in groups.values().zip(state).filter(|(_, flashes)| *flashes) {
                pixels.iter().for_each(|&pixel| flashing[pixel] = 1);
            }
            max = max.max(max_window_sum(&flashing, self.width, width, height));
        }
        f64::from(max) / (width * height) as f64
    }
}

/// Returns the largest sum within any `width` by `height` window of a table with `columns` columns.
fn max_window_sum(table: &[u32], columns: usize, width: usize, height: usize) -> u32 {
    let mut column_sums = vec![0; columns];
    let mut max = 0;
    for y in 0..table.len() / columns {
        let mut sum = 0;
        for x in 0..columns {
            column_sums[x] += table[y * columns + x];
            column_sums[x] -= if y >= height { table[(y - height) * columns + x] } else { 0 };
            sum += column_sums[x];
            sum -= if x >= width { column_sums[x - width] } else { 0 };
            max = max.max(sum);
        }
    }
    max
}
