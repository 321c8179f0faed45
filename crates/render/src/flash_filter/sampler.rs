//! Reads a painted picture at evenly spread places, for the [flash meter](crate::flash_filter::meter).
//!
//! The probes read pixels and not cells, so they see the user's colours and all that is painted
//! over the cells. They move with the cells when the view is dragged, since that is no flash.

use crate::camera::Camera;
use crate::frame::Frame;
use crate::palette::Colour;
use rules::geometry::Point;
use std::sync::LazyLock;

/// The mean distance between probes, in CSS pixels. It grows on a canvas that would otherwise need
/// more of them than drawing can afford.
const SPACING: f64 = 12.0;
const MOST_PROBES: f64 = 4000.0;
/// A tenth of a degree in CSS pixels. WCAG 2.3.1 lets smaller squares flash if they are balanced.
const FINE_SQUARE: f64 = 3.0;
/// The balance of fine cells is judged in patches of about so many CSS pixels a side, from so many
/// of their pixels. With fewer, chance would make the mean of white noise swing by a tenth.
const PATCH_SIDE: f64 = 96.0;
const PIXELS_A_PATCH: usize = 256;

/// Red, green and blue in linear light, where [`FULL`] is the brightest.
pub type Linear = [u32; 3];
pub const FULL: u32 = 4095;

static LINEAR: LazyLock<[u16; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| {
        let light = match byte as f32 / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        (light * FULL as f32 + 0.5) as u16
    })
});

pub fn linear(colour: Colour) -> Linear {
    let [red, green, blue, _] = colour.to_le_bytes();
    [red, green, blue].map(|byte| LINEAR[usize::from(byte)].into())
}

/// How the probes are laid out on a canvas.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// The distance between probes in canvas pixels, and how many of those make a CSS pixel.
    pub pitch: usize,
    pub ratio: f64,
}

impl Grid {
    /// In probes.
    fn patch_side(&self) -> usize {
        ((PATCH_SIDE * self.ratio / self.pitch as f64 + 0.5) as usize).max(1)
    }

    fn patches(&self) -> [usize; 2] {
        [self.columns, self.rows].map(|probes| (probes / self.patch_side()).max(1))
    }
}

/// Where a probe lies within its square of the grid, and the patch that it belongs to.
#[derive(Clone, Copy)]
pub struct Place {
    x: u8,
    y: u8,
    pub patch: u16,
}

#[derive(Clone, Copy, Default)]
pub struct Patch {
    sum: Linear,
    pixels: u32,
}

impl Patch {
    /// Takes one pixel in every `stride`.
    #[inline(always)]
    fn add(&mut self, pixels: &[Colour], stride: usize, linear: &[u16; 256]) {
        let ([mut red, mut green, mut blue], mut count, mut at) = (self.sum, self.pixels, 0);
        while at < pixels.len() {
            let pixel = pixels[at] as usize;
            red += u32::from(linear[pixel & 255]);
            green += u32::from(linear[pixel >> 8 & 255]);
            blue += u32::from(linear[pixel >> 16 & 255]);
            (count, at) = (count + 1, at + stride);
        }
        (self.sum, self.pixels) = ([red, green, blue], count);
    }

    pub fn mean(&self) -> Option<Linear> {
        (self.pixels > 0).then(|| self.sum.map(|sum| sum / self.pixels))
    }
}

#[derive(Clone, Default)]
pub struct Probes {
    pub grid: Grid,
    /// The side of a cell in canvas pixels.
    pub zoom: f64,
    scroll: Point,
    size: [usize; 2],
    pub places: Vec<Place>,
    /// The last colour that each probe saw in more than a fine square, or 0 for none yet.
    pub colours: Vec<Colour>,
    /// What each probe saw last, fine or not.
    pixels: Vec<Colour>,
    /// These stay without pixels unless the cells are fine.
    pub patches: Vec<Patch>,
}

impl Probes {
    /// Call before each picture.
    pub fn aim(&mut self, camera: &Camera) {
        let least = ((camera.width * camera.height) as f64 / MOST_PROBES).sqrt();
        let pitch = ((least.max(SPACING * camera.ratio) + 0.5) as usize).clamp(1, 255);
        self.size = [camera.width as usize, camera.height as usize];
        // One more each way covers the canvas however far the probes have moved.
        let [columns, rows] = self.size.map(|side| side.div_ceil(pitch) + 1);
        let grid = Grid { columns, rows, pitch, ratio: camera.ratio };
        if grid != self.grid {
            (self.grid, self.places, self.colours) = (grid, places(grid), vec![0; columns * rows]);
            self.pixels.clone_from(&self.colours);
        }
        self.patches = vec![Patch::default(); grid.patches().iter().product()];
        self.zoom = camera.grow as f64 / camera.shrink as f64;
        self.scroll = camera.place(Point::default());
    }

    /// Where the first column and the first row of probes now begin, in a ring of canvas pixels
    /// that starts one pitch before the canvas.
    fn offsets(&self) -> [usize; 2] {
        let Grid { columns, rows, pitch, .. } = self.grid;
        [(self.scroll.x, columns), (self.scroll.y, rows)]
            .map(|(scroll, probes)| scroll.rem_euclid((probes * pitch) as i64) as usize)
    }

    /// The column and the row of the grid in which a probe now lies, if that is on the canvas.
    pub fn on_canvas(&self, index: usize) -> Option<(usize, usize)> {
        let (Grid { columns, rows, pitch, .. }, [left, top]) = (self.grid, self.offsets());
        let x = (left + index % columns * pitch) % (columns * pitch);
        let y = (top + index / columns * pitch) % (rows * pitch);
        let (place, [width, height]) = (self.places[index], self.size);
        let is_within = (pitch..pitch + width).contains(&(x + usize::from(place.x)))
            && (pitch..pitch + height).contains(&(y + usize::from(place.y)));
        is_within.then(|| (x / pitch, y / pitch))
    }

    /// Call for each band of the picture.
    pub fn read(&mut self, band: &Frame) {
        let (Grid { columns, rows, pitch, ratio }, [left, top]) = (self.grid, self.offsets());
        let square = (FINE_SQUARE * ratio).ceil() as usize;
        let (is_fine, pixels, table) = (self.zoom < square as f64, band.shown(), &*LINEAR);
        let reach = PIXELS_A_PATCH.div_ceil(self.grid.patch_side().pow(2)) * square;
        for row in 0..rows {
            let y = ((top + row * pitch) % (rows * pitch)) as i64 - pitch as i64 - band.top;
            if y <= -(pitch as i64) || y >= band.height as i64 {
                continue;
            }
            let (first, mut next_x) = (row * columns, left);
            let places = &self.places[first..][..columns];
            let readings = self.colours[first..].iter_mut().zip(&mut self.pixels[first..]);
            for (place, (colour, last)) in places.iter().zip(readings) {
                // What lies before the canvas wraps around to a number that is too large.
                let x = (next_x + usize::from(place.x)).wrapping_sub(pitch);
                let y = (y as usize).wrapping_add(place.y.into());
                next_x += pitch;
                if next_x >= columns * pitch {
                    next_x -= columns * pitch;
                }
                if x >= band.width || y >= band.height {
                    continue;
                }
                let line = &pixels[y * band.width..][..band.width];
                let is_new = std::mem::replace(last, line[x]) != line[x];
                if is_new && line[x] != *colour && (!is_fine || is_solid(band, x, y, square)) {
                    *colour = line[x];
                }
                if is_fine {
                    let run = &line[x..line.len().min(x + reach)];
                    self.patches[usize::from(place.patch)].add(run, square, table);
                }
            }
        }
    }
}

fn places(grid: Grid) -> Vec<Place> {
    let ([across, down], mut random) = (grid.patches(), 1u32);
    let place = |index: usize| {
        // A regular grid could fall in step with the cells, and see only those that rest.
        let [x, y] = [(); 2].map(|()| {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (((random >> 16) as usize * grid.pitch) >> 16) as u8
        });
        let (column, row) = (index % grid.columns, index / grid.columns);
        let patch = row * down / grid.rows * across + column * across / grid.columns;
        Place { x, y, patch: patch as u16 }
    };
    (0..grid.columns * grid.rows).map(place).collect()
}

/// Whether the pixel is the corner of a square of that side which has only its colour.
fn is_solid(band: &Frame, x: usize, y: usize, side: usize) -> bool {
    let (pixels, colour) = (band.shown(), band.pixels[y * band.width + x]);
    let (width, height) = (side.min(band.width), side.min(band.height));
    let lefts = [x.min(band.width - width), x.saturating_sub(side - 1)];
    let tops = [y.min(band.height - height), y.saturating_sub(side - 1)];
    (0..4).any(|corner| {
        let (first, mut at) = (tops[corner / 2] * band.width + lefts[corner % 2], 0);
        while at < width * height && pixels[first + at / width * band.width + at % width] == colour
        {
            at += 1;
        }
        at == width * height
    })
}
