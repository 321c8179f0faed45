//! WCAG 2.3.1's measure of flashes, straight from its definition: every pixel, every picture and
//! every field. It shares nothing with the flash meter, and makes no exception for fine patterns.

use std::collections::BTreeMap;

/// The pictures that were on a screen.
pub struct Recording {
    pub width: usize,
    /// Pixels a CSS pixel.
    pub ratio: f64,
    /// Each with the millisecond in which it appeared. A pixel has the bytes R, G, B and A.
    pub pictures: Vec<(f64, Vec<u32>)>,
}

fn channels(pixel: u32) -> [f64; 3] {
    [0, 8, 16].map(|shift| match f64::from(pixel >> shift & 255) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
}

fn luminance([red, green, blue]: [f64; 3]) -> f64 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn redness([red, green, blue]: [f64; 3]) -> f64 {
    if red >= 0.8 * (red + green + blue) { (red - green - blue) * 320.0 } else { 0.0 }
}

/// The pictures in which a level has gone up or down far enough, each time the other way.
fn transitions(levels: &[f64], counts: fn(f64, f64) -> bool) -> Vec<usize> {
    let mut found: Vec<(usize, bool)> = Vec::new();
    for (now, &level) in levels.iter().enumerate() {
        let since = found.last().map_or(0, |&(picture, _)| picture);
        for rises in [true, false] {
            let is_far = |&earlier: &f64| match rises {
                true => counts(earlier, level),
                false => counts(level, earlier),
            };
            let opposes =
                found.last().is_none_or(|&(picture, rose)| rose != rises && picture < now);
            if opposes && levels[since..now].iter().any(is_far) {
                found.push((now, rises));
            }
        }
    }
    found.into_iter().map(|(picture, _)| picture).collect()
}

impl Recording {
    /// For each picture, whether a pixel with these colours has flashed more than three times in
    /// the second that ends with it.
    fn flashing(&self, colours: &[u32]) -> Vec<bool> {
        let levels = |level: fn([f64; 3]) -> f64| {
            Vec::from_iter(colours.iter().map(|&pixel| level(channels(pixel))))
        };
        let kinds = [
            transitions(&levels(luminance), |dark, light| light - dark >= 0.1 && dark < 0.8),
            transitions(&levels(redness), |less, more| more - less > 20.0),
        ];
        let flashes = |&(now, _): &(f64, _)| {
            let is_recent = |at: &&usize| (0.0..=1000.0).contains(&(now - self.pictures[**at].0));
            kinds.iter().any(|found| found.iter().filter(is_recent).count() > 6)
        };
        self.pictures.iter().map(flashes).collect()
    }

    /// The largest share of a field of 341x256 CSS pixels that ever flashes. The limit is 0.25.
    pub fn worst_share(&self) -> f64 {
        let (width, height) = (self.width, self.pictures[0].1.len() / self.width);
        let mut alike: BTreeMap<Vec<u32>, Vec<usize>> = BTreeMap::new();
        for at in 0..width * height {
            let colours = self.pictures.iter().map(|(_, pixels)| pixels[at]).collect();
            alike.entry(colours).or_default().push(at);
        }
        let groups = Vec::from_iter(alike.iter().map(|(colours, at)| (self.flashing(colours), at)));
        let field = [341.0, 256.0].map(|side| (side * self.ratio) as usize);
        let mut worst = 0;
        for picture in 0..self.pictures.len() {
            let mut flashes = vec![0; width * height];
            for (_, pixels) in groups.iter().filter(|(flashing, _)| flashing[picture]) {
                pixels.iter().for_each(|&at| flashes[at] = 1);
            }
            let rows = flashes.chunks(width).map(|row| running_sums(row, field[0]));
            let rows: Vec<_> = rows.collect();
            for x in 0..width {
                let column = Vec::from_iter(rows.iter().map(|row| row[x]));
                worst = running_sums(&column, field[1]).into_iter().fold(worst, u32::max);
            }
        }
        f64::from(worst) / (field[0] * field[1]) as f64
    }
}

/// For each number, the sum of at most so many that end with it.
fn running_sums(numbers: &[u32], length: usize) -> Vec<u32> {
    let mut sums = numbers.to_vec();
    for at in 1..sums.len() {
        sums[at] += sums[at - 1];
        sums[at] -= if at >= length { numbers[at - length] } else { 0 };
    }
    sums
}
