//! The doughnut's shape: which cell each pixel shows, and in what light.
//!
//! x runs around the hole and y around the tube. Seen from outside, the cells lie as on the flat board.

use std::f32::consts::TAU;

/// The tube's radius, if that of the ring is 1.
const TUBE: f32 = 0.48;
/// Facets around the hole and around the tube.
const FACETS: (usize, usize) = (64, 32);
/// In radians. At first the board's middle faces the viewer, and both seams can be seen.
const FIRST_TILT: f32 = 0.85;
const ROLL: f32 = 0.45;

/// What a pixel shows. The shares are of 255.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// Its pixel of the skin, counted from 1. The background has 0.
    pub skin: u32,
    pub shadow: u8,
    pub grid: u8,
    pub seam: u8,
}

/// Where it is on the canvas, how near the viewer from 0 up, where on the board in cells, and its shadow.
type Vertex = [f32; 6];
const X: usize = 0;
const Y: usize = 1;
const NEARNESS: usize = 2;
const U: usize = 3;
const V: usize = 4;
const SHADE: usize = 5;

/// All that the spots depend on.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    spin: f32,
    tilt: f32,
    /// Of the square canvas.
    pub side: usize,
    pub cells: (f32, f32),
    pub skin: (usize, usize),
}

impl Pose {
    pub fn turn(&mut self, across: f32, down: f32) {
        let Pose { spin, tilt, .. } = self;
        // From below, the side that faces the viewer runs the other way.
        let way = if (FIRST_TILT + *tilt).cos() < 0.0 { -1.0 } else { 1.0 };
        let turned = |angle: f32, by: f32| angle + by * TAU / 2.0 - (angle / TAU).trunc() * TAU;
        (*spin, *tilt) = (turned(*spin, way * across), turned(*tilt, down));
    }

    fn vertex(&self, column: usize, row: usize) -> Vertex {
        let (u, v) = (column as f32 / FACETS.0 as f32, row as f32 / FACETS.1 as f32);
        let (around_sin, around_cos) = (TAU * (u - 0.5) + self.spin).sin_cos();
        let (tube_sin, tube_cos) = (TAU * (0.5 - v) + ROLL).sin_cos();
        let (tilt_sin, tilt_cos) = (FIRST_TILT + self.tilt).sin_cos();
        // Rightwards, upwards and towards the viewer.
        let turned = |outwards: f32, up: f32| {
            let near = outwards * around_cos;
            (
                outwards * around_sin,
                up * tilt_cos - near * tilt_sin,
                up * tilt_sin + near * tilt_cos,
            )
        };
        let (right, up, near) = turned(1.0 + TUBE * tube_cos, TUBE * tube_sin);
        let normal = turned(tube_cos, tube_sin);
        let light = (-0.25 * normal.0 + 0.35 * normal.1 + 0.9 * normal.2).max(0.0);
        let (middle, scale) = (self.side as f32 / 2.0, 0.48 * self.side as f32 / (1.0 + TUBE));
        let (x, y) = (middle + scale * right, middle - scale * up);
        [x, y, 2.0 + near, u * self.cells.0, v * self.cells.1, 170.0 * (1.0 - light)]
    }

    pub fn map(&self, spots: &mut Vec<Spot>) {
        spots.clear();
        spots.resize(self.side * self.side, Spot::default());
        let mut nearness = vec![0; spots.len()];
        let ring = |row| (0..=FACETS.0).map(|column| self.vertex(column, row)).collect::<Vec<_>>();
        let mut upper = ring(0);
        for row in 1..=FACETS.1 {
            let lower = ring(row);
            for left in 0..FACETS.0 {
                self.map_facet([upper[left], upper[left + 1], lower[left]], spots, &mut nearness);
                self.map_facet(
                    [lower[left], upper[left + 1], lower[left + 1]],
                    spots,
                    &mut nearness,
                );
            }
            upper = lower;
        }
    }

    /// Its corners go clockwise if it faces the viewer.
    fn map_facet(&self, [a, b, c]: [Vertex; 3], spots: &mut [Spot], nearness: &mut [i32]) {
        let area = (b[X] - a[X]) * (c[Y] - a[Y]) - (b[Y] - a[Y]) * (c[X] - a[X]);
        if area <= 0.0 {
            return;
        }
        // How each of a vertex's values changes from pixel to pixel, rightwards and downwards.
        let slopes = |value: usize| {
            let (to_b, to_c) = (b[value] - a[value], c[value] - a[value]);
            let across = to_b * (c[Y] - a[Y]) - to_c * (b[Y] - a[Y]);
            (across / area, (to_c * (b[X] - a[X]) - to_b * (c[X] - a[X])) / area)
        };
        let slopes: [_; 6] = std::array::from_fn(slopes);
        let pixels_a_cell =
            |(across, down): (f32, f32)| 1.0 / (across * across + down * down).sqrt();
        let (cell_width, cell_height) = (pixels_a_cell(slopes[U]), pixels_a_cell(slopes[V]));
        let ruling = Ruling {
            across: Track::new(self.cells.0, self.skin.0, cell_width),
            down: Track::new(self.cells.1, self.skin.1, cell_height),
            // The grid fades where cells get too small for it.
            grid: ((least(cell_width, cell_height) - 3.0) * 85.0).clamp(0.0, 255.0) as i32,
            seam: 256 + self.side as i32 * 256 / 400,
        };
        let steps = [NEARNESS, U, V, SHADE].map(|value| fixed(slopes[value].0));

        let pixels =
            |from: f32, to: f32| (from + 0.5) as usize..((to + 0.5) as usize).min(self.side);
        for row in pixels(a[Y].min(b[Y]).min(c[Y]), a[Y].max(b[Y]).max(c[Y])) {
            let (y, mut left, mut right) = (row as f32 + 0.5, f32::MAX, f32::MIN);
            for (from, to) in [(&a, &b), (&b, &c), (&c, &a)] {
                // From the top, so that both facets of an edge get the same pixel.
                let (top, bottom) = if from[Y] < to[Y] { (from, to) } else { (to, from) };
                if top[Y] <= y && y <= bottom[Y] && top[Y] < bottom[Y] {
                    let x = top[X] + (bottom[X] - top[X]) * (y - top[Y]) / (bottom[Y] - top[Y]);
                    (left, right) = (least(left, x), -least(-right, -x));
                }
            }
            let columns = pixels(left, right);
            let (across, down) = (columns.start as f32 + 0.5 - a[X], y - a[Y]);
            let first =
                |value: usize| fixed(a[value] + slopes[value].0 * across + slopes[value].1 * down);
            let (mut near, mut u, mut v, mut shade) =
                (first(NEARNESS), first(U), first(V), first(SHADE));
            for index in row * self.side + columns.start..row * self.side + columns.end {
                if near > nearness[index] {
                    (nearness[index], spots[index]) = (near, ruling.spot(u, v, shade));
                }
                (near, u) = (near.wrapping_add(steps[0]), u.wrapping_add(steps[1]));
                (v, shade) = (v.wrapping_add(steps[2]), shade.wrapping_add(steps[3]));
            }
        }
    }
}

/// With 16 binary places. Turning floats into pixels would take most of a frame.
#[inline(always)]
fn fixed(value: f32) -> i32 {
    (value * 65536.0) as i32
}

/// One direction of the board, as it lies on a facet. Its places are fixed-point cells.
struct Track {
    end: i32,
    skin_pixels: i32,
    /// Pixels of the skin a cell, and of the canvas, in fixed point.
    to_skin: i64,
    to_canvas: i64,
}

impl Track {
    fn new(cells: f32, skin_pixels: usize, pixels_a_cell: f32) -> Track {
        let to_skin = fixed(skin_pixels as f32 / cells).into();
        let to_canvas = fixed(least(pixels_a_cell, 4096.0)).into();
        Track { end: fixed(cells) - 1, skin_pixels: skin_pixels as i32, to_skin, to_canvas }
    }

    /// Its pixel of the skin, and the way to a grid line and to the seam in 256ths of a pixel.
    #[inline(always)]
    fn locate(&self, place: i32) -> (i32, i32, i32) {
        let place = place.max(0).min(self.end);
        let on_canvas =
            |length: i32| ((i64::from(length) * self.to_canvas) >> 24).min(1 << 16) as i32;
        let to_a_line = i32::from(place as i16).abs();
        let pixel = (((i64::from(place) * self.to_skin) >> 32) as i32).min(self.skin_pixels - 1);
        (pixel, on_canvas(to_a_line), on_canvas(place.min(self.end - place)))
    }
}

/// The lines of a facet: the grid's strength of 255, and half a seam's width in 256ths of a pixel.
struct Ruling {
    across: Track,
    down: Track,
    grid: i32,
    seam: i32,
}

impl Ruling {
    #[inline(always)]
    fn spot(&self, u: i32, v: i32, shade: i32) -> Spot {
        let ((x, line_x, seam_x), (y, line_y, seam_y)) =
            (self.across.locate(u), self.down.locate(v));
        let share = |value: i32| value.clamp(0, 255) as u8;
        Spot {
            skin: (y * self.across.skin_pixels + x + 1) as u32,
            shadow: share(shade >> 16),
            grid: share(((256 - line_x.min(line_y)) * self.grid) >> 8),
            seam: share(self.seam - seam_x.min(seam_y)),
        }
    }
}

/// `f32::min` is a call in WebAssembly, for the sake of NaN.
#[inline(always)]
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
