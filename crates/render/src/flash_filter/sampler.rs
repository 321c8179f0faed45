//! Reads a painted picture at evenly spread sample points, for the [flash meter](super::meter).
//!
//! It reads pixels and not cells, so it sees the user's colours and all overlays. The points move
//! with the cells when the view is dragged, since dragging is no flash.
//!
//! WCAG 2.3.1 lets a fine pattern, such as white noise, flicker if its brightness is balanced. So
//! with fine cells, a point counts only larger areas of one colour, and the mean colour of each
//! *patch* of the canvas is measured as well.

use crate::{Camera, Colour, Frame};
use rules::geometry::Point;
use std::sync::LazyLock;

/// The mean distance between points in CSS pixels. It grows if [`MAX_POINTS`] would be exceeded.
const MIN_SPACING: f64 = 12.0;
const MAX_POINTS: f64 = 4000.0;
/// Squares smaller than this many CSS pixels, a tenth of a degree of vision, are a fine pattern.
const FINE_SIZE: f64 = 3.0;
/// The approximate side of a patch in CSS pixels.
const PATCH_SIDE: f64 = 96.0;
/// With fewer pixels than this, chance would make the mean of white noise swing by a tenth.
const PIXELS_PER_PATCH: usize = 256;

/// Red, green and blue in linear light, each from 0 to [`MAX_LIGHT`].
pub type LinearRgb = [u32; 3];
pub const MAX_LIGHT: u16 = 4095;

static SRGB_TO_LINEAR: LazyLock<[u16; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| {
        let light = match byte as f32 / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        (light * f32::from(MAX_LIGHT) + 0.5) as u16
    })
});

pub fn to_linear(colour: Colour) -> LinearRgb {
    let [red, green, blue, _] = colour.to_le_bytes();
    [red, green, blue].map(|byte| SRGB_TO_LINEAR[usize::from(byte)].into())
}

/// Divides the canvas into squares, each of which holds one sample point.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// The side of a square in canvas pixels.
    pub spacing: usize,
    pub pixel_ratio: f64,
}

impl Grid {
    /// Returns the number of points along one side of a patch.
    fn patch_side(&self) -> usize {
        ((PATCH_SIDE * self.pixel_ratio / self.spacing as f64 + 0.5) as usize).max(1)
    }

    /// Returns the number of patches across and down.
    fn patch_counts(&self) -> [usize; 2] {
        [self.columns, self.rows].map(|points| (points / self.patch_side()).max(1))
    }

    /// Puts each point at a pseudo-random place in its square. Regular points could line up with
    /// the cells, and see only those that do not change.
    fn create_points(&self) -> Vec<SamplePoint> {
        let mut state = 1u32;
        let mut random_offset = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (((state >> 16) as usize * self.spacing) >> 16) as u8
        };
        let [across, down] = self.patch_counts();
        let create_point = |index: usize| {
            let (column, row) = (index % self.columns, index / self.columns);
            let patch = row * down / self.rows * across + column * across / self.columns;
            SamplePoint { x: random_offset(), y: random_offset(), patch: patch as u16 }
        };
        (0..self.columns * self.rows).map(create_point).collect()
    }
}

/// A point's offset within its square of the grid, and the index of its patch.
#[derive(Clone, Copy)]
pub struct SamplePoint {
    x: u8,
    y: u8,
    pub patch: u16,
}

#[derive(Clone, Copy, Default)]
pub struct Patch {
    sum: LinearRgb,
    count: u32,
}

impl Patch {
    /// Adds every `stride`th pixel.
    #[inline(always)]
    fn add(&mut self, pixels: &[Colour], stride: usize, to_linear: &[u16; 256]) {
        let Patch { sum: [mut red, mut green, mut blue], mut count } = *self;
        let mut index = 0;
        while index < pixels.len() {
            let pixel = pixels[index] as usize;
            red += u32::from(to_linear[pixel & 255]);
            green += u32::from(to_linear[pixel >> 8 & 255]);
            blue += u32::from(to_linear[pixel >> 16 & 255]);
            count += 1;
            index += stride;
        }
        *self = Patch { sum: [red, green, blue], count };
    }

    /// Returns `None` if no pixels were added, which is so unless the cells are fine.
    pub fn mean(&self) -> Option<LinearRgb> {
        (self.count > 0).then(|| self.sum.map(|sum| sum / self.count))
    }
}

#[derive(Clone, Default)]
pub struct Sampler {
    pub grid: Grid,
    /// The width of a cell in canvas pixels.
    pub zoom: f64,
    /// The canvas pixel of cell 0,0, to which the grid is attached.
    origin: Point,
    canvas_size: [usize; 2],
    pub points: Vec<SamplePoint>,
    /// The last colour that each point saw outside a fine pattern, or 0 if it has seen none.
    pub colours: Vec<Colour>,
    /// The last colour that each point saw, fine or not.
    last_pixels: Vec<Colour>,
    pub patches: Vec<Patch>,
}

impl Sampler {
    /// Prepares for a picture. Call it before [`Self::read_band`].
    pub fn start_picture(&mut self, camera: &Camera) {
        let affordable = ((camera.width * camera.height) as f64 / MAX_POINTS).sqrt();
        let spacing =
            ((affordable.max(MIN_SPACING * camera.pixel_ratio) + 0.5) as usize).clamp(1, 255);
        self.canvas_size = [camera.width as usize, camera.height as usize];
        // With one extra square each way, the grid covers the canvas however far it has moved.
        let [columns, rows] = self.canvas_size.map(|side| side.div_ceil(spacing) + 1);
        let grid = Grid { columns, rows, spacing, pixel_ratio: camera.pixel_ratio };
        if grid != self.grid {
            self.grid = grid;
            self.points = grid.create_points();
            self.colours = vec![0; columns * rows];
            self.last_pixels.clone_from(&self.colours);
        }
        self.patches = vec![Patch::default(); grid.patch_counts().iter().product()];
        self.zoom = camera.zoom_level();
        self.origin = camera.block_corner(Point::default());
    }

    /// Returns where the grid's first column and first row now begin, in pixels from one square
    /// before the canvas. Squares that move past the grid's end wrap around to there.
    fn grid_offset(&self) -> [usize; 2] {
        let Grid { columns, rows, spacing, .. } = self.grid;
        [(self.origin.x, columns), (self.origin.y, rows)]
            .map(|(origin, squares)| origin.rem_euclid((squares * spacing) as i64) as usize)
    }

    /// Returns the column and row in which a point now lies, or `None` if it is off the canvas.
    pub fn grid_position(&self, index: usize) -> Option<(usize, usize)> {
        let Grid { columns, rows, spacing, .. } = self.grid;
        let [left, top] = self.grid_offset();
        let x = (left + index % columns * spacing) % (columns * spacing);
        let y = (top + index / columns * spacing) % (rows * spacing);
        let (point, [width, height]) = (self.points[index], self.canvas_size);
        let is_on_canvas = (spacing..spacing + width).contains(&(x + usize::from(point.x)))
            && (spacing..spacing + height).contains(&(y + usize::from(point.y)));
        is_on_canvas.then(|| (x / spacing, y / spacing))
    }

    /// Reads the points that lie in one band of the picture.
    pub fn read_band(&mut self, band: &Frame) {
        let Grid { columns, rows, spacing, pixel_ratio } = self.grid;
        let [left, top] = self.grid_offset();
        let fine_size = (FINE_SIZE * pixel_ratio).ceil() as usize;
        let is_fine = self.zoom < fine_size as f64;
        let (pixels, to_linear) = (band.pixels(), &*SRGB_TO_LINEAR);
        // Each point adds a run of pixels to its patch.
        let run_length = PIXELS_PER_PATCH.div_ceil(self.grid.patch_side().pow(2)) * fine_size;
        for row in 0..rows {
            let y = ((top + row * spacing) % (rows * spacing)) as i64 - spacing as i64 - band.top;
            if y <= -(spacing as i64) || y >= band.height as i64 {
                continue;
            }
            let first = row * columns;
            let readings = self.colours[first..].iter_mut().zip(&mut self.last_pixels[first..]);
            let mut square_x = left;
            for (point, (colour, last)) in self.points[first..][..columns].iter().zip(readings) {
                // A negative coordinate wraps around, so one comparison checks both ends.
                let x = (square_x + usize::from(point.x)).wrapping_sub(spacing);
                let y = (y as usize).wrapping_add(point.y.into());
                square_x += spacing;
                if square_x >= columns * spacing {
                    square_x -= columns * spacing;
                }
                if x >= band.width || y >= band.height {
                    continue;
                }
                let line = &pixels[y * band.width..][..band.width];
                let is_new = std::mem::replace(last, line[x]) != line[x];
                if is_new && line[x] != *colour && (!is_fine || is_solid(band, x, y, fine_size)) {
                    *colour = line[x];
                }
                if is_fine {
                    let run = &line[x..line.len().min(x + run_length)];
                    self.patches[usize::from(point.patch)].add(run, fine_size, to_linear);
                }
            }
        }
    }
}

/// Returns whether a pixel is a corner of a square of `side` pixels that all have its colour.
fn is_solid(band: &Frame, x: usize, y: usize, side: usize) -> bool {
    let (pixels, colour) = (band.pixels(), band.buffer[y * band.width + x]);
    let (width, height) = (side.min(band.width), side.min(band.height));
    let lefts = [x.min(band.width - width), x.saturating_sub(side - 1)];
    let tops = [y.min(band.height - height), y.saturating_sub(side - 1)];
    (0..4).any(|corner| {
        let first = tops[corner / 2] * band.width + lefts[corner % 2];
        // In the release build, this loop is faster than `Iterator::all`.
        let (count, mut at) = (width * height, 0);
        while at < count && pixels[first + at / width * band.width + at % width] == colour {
            at += 1;
        }
        at == count
    })
}
