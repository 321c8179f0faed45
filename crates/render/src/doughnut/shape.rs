//! Rasterises the doughnut from triangles, to find which cell each pixel shows and how it is lit.
//!
//! The board's x runs around the hole, and its y around the tube. Seen from outside, the cells lie
//! as they do on the flat board.

use std::f32::consts::TAU;

/// The tube's radius, if the ring's is 1.
const TUBE_RADIUS: f32 = 0.48;
const RING_SEGMENTS: usize = 64;
const TUBE_SEGMENTS: usize = 32;
// With these angles in radians, the board's centre faces the viewer and both seams are visible.
const INITIAL_TILT: f32 = 0.85;
const TUBE_ROLL: f32 = 0.45;

/// What one pixel shows. Shadow, grid and seam are alpha values from 0 to 255.
#[derive(Clone, Copy, Default)]
pub struct Fragment {
    /// The index into the texture plus 1, or 0 for the background.
    pub texel: u32,
    pub shadow: u8,
    pub grid: u8,
    pub seam: u8,
}

/// The values that are interpolated across a triangle. X and Y are canvas pixels, Z is positive
/// and grows towards the viewer, and U and V are cells of the board.
type Vertex = [f32; 6];
const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;
const U: usize = 3;
const V: usize = 4;
const SHADOW: usize = 5;

/// Everything that the fragments depend on.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    spin: f32,
    tilt: f32,
    /// The side of the square canvas in pixels.
    pub side: usize,
    pub board_size: (f32, f32),
    pub texture_size: (usize, usize),
}

impl Pose {
    pub fn turn(&mut self, right: f32, down: f32) {
        // Upside down, the side that faces the viewer moves the other way.
        let direction = if (INITIAL_TILT + self.tilt).cos() < 0.0 { -1.0 } else { 1.0 };
        let add = |angle: f32, by: f32| angle + by * TAU / 2.0 - (angle / TAU).trunc() * TAU;
        self.spin = add(self.spin, direction * right);
        self.tilt = add(self.tilt, down);
    }

    fn vertex(&self, column: usize, row: usize) -> Vertex {
        let (u, v) = (column as f32 / RING_SEGMENTS as f32, row as f32 / TUBE_SEGMENTS as f32);
        let (ring_sin, ring_cos) = (TAU * (u - 0.5) + self.spin).sin_cos();
        let (tube_sin, tube_cos) = (TAU * (0.5 - v) + TUBE_ROLL).sin_cos();
        let (tilt_sin, tilt_cos) = (INITIAL_TILT + self.tilt).sin_cos();
        // The result points to the right, upwards and towards the viewer.
        let rotate = |outwards: f32, up: f32| {
            let near = outwards * ring_cos;
            (outwards * ring_sin, up * tilt_cos - near * tilt_sin, up * tilt_sin + near * tilt_cos)
        };
        let (right, up, near) = rotate(1.0 + TUBE_RADIUS * tube_cos, TUBE_RADIUS * tube_sin);
        let normal = rotate(tube_cos, tube_sin);
        let light = (-0.25 * normal.0 + 0.35 * normal.1 + 0.9 * normal.2).max(0.0);
        let centre = self.side as f32 / 2.0;
        let scale = 0.48 * self.side as f32 / (1.0 + TUBE_RADIUS);
        let (x, y) = (centre + scale * right, centre - scale * up);
        [x, y, 2.0 + near, u * self.board_size.0, v * self.board_size.1, 170.0 * (1.0 - light)]
    }

    /// Replaces `fragments` with one for each pixel of the canvas.
    pub fn rasterise(&self, fragments: &mut Vec<Fragment>) {
        fragments.clear();
        fragments.resize(self.side * self.side, Fragment::default());
        let z_buffer = &mut vec![0; fragments.len()];
        let ring = |row| Vec::from_iter((0..=RING_SEGMENTS).map(|column| self.vertex(column, row)));
        let mut upper = ring(0);
        for row in 1..=TUBE_SEGMENTS {
            let lower = ring(row);
            for x in 0..RING_SEGMENTS {
                self.draw_triangle([upper[x], upper[x + 1], lower[x]], fragments, z_buffer);
                self.draw_triangle([lower[x], upper[x + 1], lower[x + 1]], fragments, z_buffer);
            }
            upper = lower;
        }
    }

    /// Draws a triangle if it faces the viewer, in which case its corners run clockwise.
    fn draw_triangle(&self, [a, b, c]: [Vertex; 3], out: &mut [Fragment], z_buffer: &mut [i32]) {
        let area = (b[X] - a[X]) * (c[Y] - a[Y]) - (b[Y] - a[Y]) * (c[X] - a[X]);
        if area <= 0.0 {
            return;
        }
        // These say how each of a vertex's values changes per pixel, to the right and downwards.
        let slopes: [_; 6] = std::array::from_fn(|value| {
            let (to_b, to_c) = (b[value] - a[value], c[value] - a[value]);
            let across = to_b * (c[Y] - a[Y]) - to_c * (b[Y] - a[Y]);
            (across / area, (to_c * (b[X] - a[X]) - to_b * (c[X] - a[X])) / area)
        });
        let cell_size = |(across, down): (f32, f32)| 1.0 / (across * across + down * down).sqrt();
        let (cell_width, cell_height) = (cell_size(slopes[U]), cell_size(slopes[V]));
        let mapping = TextureMapping {
            u: AxisMapping::new(self.board_size.0, self.texture_size.0, cell_width),
            v: AxisMapping::new(self.board_size.1, self.texture_size.1, cell_height),
            // The grid fades out where the cells get too small for it.
            grid_alpha: ((fast_min(cell_width, cell_height) - 3.0) * 85.0).clamp(0.0, 255.0) as i32,
            seam_radius: 256 + self.side as i32 * 256 / 400,
        };
        let steps = [Z, U, V, SHADOW].map(|value| to_fixed(slopes[value].0));

        let pixel_range =
            |from: f32, to: f32| (from + 0.5) as usize..((to + 0.5) as usize).min(self.side);
        for row in pixel_range(a[Y].min(b[Y]).min(c[Y]), a[Y].max(b[Y]).max(c[Y])) {
            let y = row as f32 + 0.5;
            let (mut left, mut right) = (f32::MAX, f32::MIN);
            for (from, to) in [(&a, &b), (&b, &c), (&c, &a)] {
                // Each edge is followed downwards, so that both its triangles round alike.
                let (top, bottom) = if from[Y] < to[Y] { (from, to) } else { (to, from) };
                if top[Y] <= y && y <= bottom[Y] && top[Y] < bottom[Y] {
                    let x = top[X] + (bottom[X] - top[X]) * (y - top[Y]) / (bottom[Y] - top[Y]);
                    (left, right) = (fast_min(left, x), -fast_min(-right, -x));
                }
            }
            let columns = pixel_range(left, right);
            let (dx, dy) = (columns.start as f32 + 0.5 - a[X], y - a[Y]);
            let first =
                |value: usize| to_fixed(a[value] + slopes[value].0 * dx + slopes[value].1 * dy);
            let (mut z, mut u, mut v, mut shadow) = (first(Z), first(U), first(V), first(SHADOW));
            for index in row * self.side + columns.start..row * self.side + columns.end {
                if z > z_buffer[index] {
                    (z_buffer[index], out[index]) = (z, mapping.fragment(u, v, shadow));
                }
                z = z.wrapping_add(steps[0]);
                u = u.wrapping_add(steps[1]);
                v = v.wrapping_add(steps[2]);
                shadow = shadow.wrapping_add(steps[3]);
            }
        }
    }
}

/// Converts to 16.16 fixed point. Converting floats at every pixel would take most of a frame.
#[inline(always)]
fn to_fixed(value: f32) -> i32 {
    (value * 65536.0) as i32
}

/// Maps one coordinate of the board, in fixed-point cells, to the texture and to the canvas.
struct AxisMapping {
    max_position: i32,
    texels: i32,
    texels_per_cell: i64,
    pixels_per_cell: i64,
}

impl AxisMapping {
    fn new(cells: f32, texels: usize, pixels_per_cell: f32) -> AxisMapping {
        AxisMapping {
            max_position: to_fixed(cells) - 1,
            texels: texels as i32,
            texels_per_cell: to_fixed(texels as f32 / cells).into(),
            pixels_per_cell: to_fixed(fast_min(pixels_per_cell, 4096.0)).into(),
        }
    }

    /// Returns the texel, and the distances to a grid line and to the seam in 256ths of a pixel.
    #[inline(always)]
    fn locate(&self, position: i32) -> (i32, i32, i32) {
        let position = position.max(0).min(self.max_position);
        let to_pixels =
            |length: i32| ((i64::from(length) * self.pixels_per_cell) >> 24).min(1 << 16) as i32;
        // Read as a signed number, the fractional part is the offset from the nearest whole cell.
        let to_grid = i32::from(position as i16).abs();
        let to_seam = position.min(self.max_position - position);
        let texel = ((i64::from(position) * self.texels_per_cell) >> 32) as i32;
        (texel.min(self.texels - 1), to_pixels(to_grid), to_pixels(to_seam))
    }
}

/// How the board lies on one triangle.
struct TextureMapping {
    u: AxisMapping,
    v: AxisMapping,
    grid_alpha: i32,
    /// Half the width of a seam, in 256ths of a pixel.
    seam_radius: i32,
}

impl TextureMapping {
    #[inline(always)]
    fn fragment(&self, u: i32, v: i32, shadow: i32) -> Fragment {
        let (x, grid_x, seam_x) = self.u.locate(u);
        let (y, grid_y, seam_y) = self.v.locate(v);
        let alpha = |value: i32| value.clamp(0, 255) as u8;
        Fragment {
            texel: (y * self.u.texels + x + 1) as u32,
            shadow: alpha(shadow >> 16),
            grid: alpha(((256 - grid_x.min(grid_y)) * self.grid_alpha) >> 8),
            seam: alpha(self.seam_radius - seam_x.min(seam_y)),
        }
    }
}

/// In WebAssembly, `f32::min` is a function call, because it must handle NaN.
#[inline(always)]
fn fast_min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
