//! A torus as a solid that can be turned. Turning it finds each pixel's cell and light once, so a
//! new generation only costs one lookup a pixel.
//!
//! x runs around the hole and y around the tube. Seen from outside, the cells lie as on the flat board.

use super::calm::Calm;
use super::camera::Camera;
use super::frame::Frame;
use super::palette::{Colour, Ink, Palette, blend, rgb};
use super::trail::Trail;
use crate::engine::Universe;
use std::f32::consts::TAU;

/// The tube's radius, if that of the ring is 1.
const TUBE: f32 = 0.48;
/// Facets around the hole and around the tube.
const FACETS: (usize, usize) = (72, 36);
/// In radians. At first the board's middle faces the viewer, and both seams can be seen.
const FIRST_TILT: f32 = 0.85;
const ROLL: f32 = 0.45;
/// The skin has at most so many pixels a side. Larger boards are shaded by density.
const LARGEST_SKIN: i64 = 512;
/// Grey darkens a light field and lightens a dark one.
const SHADOW: Colour = rgb(0x70747c);

/// What a pixel shows. The shares are of 255.
#[derive(Clone, Copy, Default)]
struct Spot {
    /// Its pixel of the skin, counted from 1. The background has 0.
    skin: u32,
    shadow: u8,
    grid: u8,
    seam: u8,
}

/// Where it is on the canvas, how near the viewer, where on the board in cells, and its shadow.
type Vertex = [f32; 6];
const X: usize = 0;
const Y: usize = 1;
const NEARNESS: usize = 2;
const U: usize = 3;
const V: usize = 4;
const SHADE: usize = 5;

/// All that the spots depend on.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pose {
    spin: f32,
    tilt: f32,
    canvas: (usize, usize),
    cells: (f32, f32),
    skin: (usize, usize),
}

#[derive(Default)]
pub struct Doughnut {
    pose: Pose,
    /// That for which the spots were found.
    mapped: Pose,
    spots: Vec<Spot>,
    skin: Frame,
    calm: Calm,
    is_up_to_date: bool,
}

/// What to paint on it.
pub struct Coat<'a> {
    pub universe: &'a Universe,
    pub palette: &'a Palette,
    pub trail: Option<&'a Trail>,
    /// In milliseconds.
    pub now: f64,
    pub is_playing: bool,
}

impl Doughnut {
    /// By shares of a half turn, to the right and downwards.
    pub fn turn(&mut self, across: f32, down: f32) {
        let Pose { spin, tilt, .. } = &mut self.pose;
        // From below, the side that faces the viewer runs the other way.
        let way = if (FIRST_TILT + *tilt).cos() < 0.0 { -1.0 } else { 1.0 };
        let turned = |angle: f32, by: f32| angle + by * TAU / 2.0 - (angle / TAU).trunc() * TAU;
        (*spin, *tilt) = (turned(*spin, way * across), turned(*tilt, down));
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.pose.canvas = (width.max(2) as usize, height.max(2) as usize);
    }

    pub fn repaint(&mut self) {
        self.is_up_to_date = false;
    }

    pub fn needs_paint(&self) -> bool {
        self.pose.canvas.0 > 0
            && (!self.is_up_to_date || self.mapped != self.pose || self.is_calmed())
    }

    /// While it is, the picture changes in every frame.
    pub fn is_calmed(&self) -> bool {
        self.calm.is_on()
    }

    /// Call if it needs paint, with a bounded universe.
    pub fn paint(&mut self, coat: Coat, frame: &mut Frame) {
        let Coat { universe, palette, trail, now, is_playing } = coat;
        let (board, (width, height)) = (universe.surface().rect(), self.pose.canvas);
        let mut camera = Camera::new(2, 2, 1.0);
        camera.shrink = (board.width.max(board.height) - 1) / LARGEST_SKIN + 1;
        camera.crop_to(board);
        camera.ratio = camera.width as f64 / width.min(height) as f64;
        self.skin.sample(universe, &camera);
        self.calm.soothe(&mut self.skin, &camera, now, is_playing);
        self.skin.paint_band(0..camera.height, &camera, palette, trail);

        self.pose.cells = (board.width as f32, board.height as f32);
        self.pose.skin = (self.skin.width, self.skin.height);
        if self.mapped != self.pose {
            self.mapped = self.pose;
            self.pose.map(&mut self.spots);
        }

        self.is_up_to_date = true;
        frame.resize(width, 0..height as i64);
        let (skin, seam) = (self.skin.shown(), Ink::Accent.on(palette.dead));
        for (pixel, spot) in frame.pixels.iter_mut().zip(&self.spots) {
            let Some(&cell) = skin.get((spot.skin as usize).wrapping_sub(1)) else {
                *pixel = palette.outside;
                continue;
            };
            *pixel = blend(blend(cell, palette.grid, spot.grid.into()), SHADOW, spot.shadow.into());
            if spot.seam > 0 {
                *pixel = blend(*pixel, seam, spot.seam.into());
            }
        }
    }
}

impl Pose {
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
        let (width, height) = (self.canvas.0 as f32, self.canvas.1 as f32);
        let scale = 0.48 * width.min(height) / (1.0 + TUBE);
        let (x, y) = (width / 2.0 + scale * right, height / 2.0 - scale * up);
        [x, y, near, u * self.cells.0, v * self.cells.1, 170.0 * (1.0 - light)]
    }

    fn map(&self, spots: &mut Vec<Spot>) {
        spots.clear();
        spots.resize(self.canvas.0 * self.canvas.1, Spot::default());
        let mut nearness = vec![f32::MIN; spots.len()];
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
    fn map_facet(&self, [a, b, c]: [Vertex; 3], spots: &mut [Spot], nearness: &mut [f32]) {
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
        // The grid fades where cells get too small for it.
        let grid = ((cell_width.min(cell_height) - 3.0) * 85.0).max(0.0).min(255.0);
        let seam = self.canvas.0.min(self.canvas.1) as f32 / 400.0 + 1.0;
        let (u_to_skin, v_to_skin) =
            (self.skin.0 as f32 / self.cells.0, self.skin.1 as f32 / self.cells.1);

        let pixels =
            |from: f32, to: f32, end| (from + 0.5) as usize..((to + 0.5) as usize).min(end);
        for row in pixels(a[Y].min(b[Y]).min(c[Y]), a[Y].max(b[Y]).max(c[Y]), self.canvas.1) {
            let (y, mut left, mut right) = (row as f32 + 0.5, f32::MAX, f32::MIN);
            for (from, to) in [(&a, &b), (&b, &c), (&c, &a)] {
                // From the top, so that both facets of an edge get the same pixel.
                let (top, bottom) = if from[Y] < to[Y] { (from, to) } else { (to, from) };
                if top[Y] <= y && y <= bottom[Y] && top[Y] < bottom[Y] {
                    let x = top[X] + (bottom[X] - top[X]) * (y - top[Y]) / (bottom[Y] - top[Y]);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            for column in pixels(left, right, self.canvas.0) {
                let (across, down) = (column as f32 + 0.5 - a[X], y - a[Y]);
                let at =
                    |value: usize| a[value] + slopes[value].0 * across + slopes[value].1 * down;
                let index = row * self.canvas.0 + column;
                if at(NEARNESS) <= nearness[index] {
                    continue;
                }
                nearness[index] = at(NEARNESS);
                let (u, v) = (at(U), at(V));
                let to_a_line = least(
                    (u - u.round_ties_even()).abs() * cell_width,
                    (v - v.round_ties_even()).abs() * cell_height,
                );
                let to_a_seam = least(
                    least(u, self.cells.0 - u) * cell_width,
                    least(v, self.cells.1 - v) * cell_height,
                );
                let x = ((u * u_to_skin) as usize).min(self.skin.0 - 1);
                let y = ((v * v_to_skin) as usize).min(self.skin.1 - 1);
                spots[index] = Spot {
                    skin: (y * self.skin.0 + x + 1) as u32,
                    shadow: at(SHADE) as u8,
                    grid: ((1.0 - to_a_line) * grid) as u8,
                    seam: ((seam - to_a_seam) * 255.0) as u8,
                };
            }
        }
    }
}

/// `f32::min` is a call in WebAssembly, for the sake of NaN.
#[inline(always)]
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
