//! Draws straight lines at any angle.

use crate::palette::{Colour, blend};
use crate::{Frame, Pixel};
use rules::geometry::{Point, Rect, point};

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    /// The line's width in canvas pixels.
    pub width: f64,
    /// Without anti-aliasing, the pen writes no colour but its own, as a GIF's palette needs.
    pub is_antialiased: bool,
}

impl Pen {
    pub fn line(self, frame: &mut Frame, from: Pixel, to: Pixel) {
        self.line_outside(frame, from, to, Rect::default());
    }

    /// Draws the part of a line that lies outside `excluded`.
    pub fn line_outside(self, frame: &mut Frame, from: Pixel, to: Pixel, excluded: Rect) {
        rasterise(from, to, self.width / 2.0, frame.rect(), &mut |at, alpha| {
            if !excluded.contains(at) && (self.is_antialiased || alpha > 127) {
                let pixel = frame.pixel_mut(at);
                *pixel = blend(*pixel, self.colour, if self.is_antialiased { alpha } else { 255 });
            }
        });
    }

    pub fn polygon(self, frame: &mut Frame, corners: &[Pixel]) {
        for (index, &corner) in corners.iter().enumerate() {
            self.line(frame, corner, corners[(index + 1) % corners.len()]);
        }
    }
}

/// Calls `plot` for each pixel of `clip` near the line, with its coverage from 0 to 255.
fn rasterise(from: Pixel, to: Pixel, radius: f64, clip: Rect, plot: &mut dyn FnMut(Point, u32)) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let reach = radius + 1.0;
    let range = |a: f64, b: f64, start: i64, end: i64| {
        ((a.min(b) - reach) as i64).max(start)..((a.max(b) + reach) as i64 + 1).min(end)
    };
    for y in range(from.y, to.y, clip.y, clip.bottom()) {
        let down = y as f64 + 0.5 - from.y;
        let x_at = |down: f64, if_horizontal: f64| {
            from.x + dx * if dy == 0.0 { if_horizontal } else { (down / dy).clamp(0.0, 1.0) }
        };
        for x in range(x_at(down - reach, 0.0), x_at(down + reach, 1.0), clip.x, clip.right()) {
            let across = x as f64 + 0.5 - from.x;
            // The nearest point of the line lies at this fraction of its length.
            let nearest = ((across * dx + down * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            let (gap_x, gap_y) = (across - nearest * dx, down - nearest * dy);
            let alpha = (radius + 0.5 - (gap_x * gap_x + gap_y * gap_y).sqrt()) * 255.0;
            plot(point(x, y), (alpha as u32).min(255));
        }
    }
}
