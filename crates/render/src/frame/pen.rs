//! Straight lines at any angle.

use crate::camera::Pixel;
use crate::frame::Frame;
use crate::palette::{Colour, blend};
use rules::geometry::{Point, Rect, point};

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    /// In pixels.
    pub width: f64,
    /// Without this, it uses no colour but its own.
    pub is_smooth: bool,
}

impl Pen {
    pub fn line(self, frame: &mut Frame, from: Pixel, to: Pixel) {
        self.line_outside(frame, from, to, Rect::default());
    }

    pub fn line_outside(self, frame: &mut Frame, from: Pixel, to: Pixel, spared: Rect) {
        trace(from, to, self.width / 2.0, frame.rect(), &mut |at, share| {
            if !spared.contains(at) && (self.is_smooth || share > 127) {
                let pixel = frame.pixel(at);
                *pixel = blend(*pixel, self.colour, if self.is_smooth { share } else { 255 });
            }
        });
    }

    pub fn polygon(self, frame: &mut Frame, corners: &[Pixel]) {
        for (index, &corner) in corners.iter().enumerate() {
            self.line(frame, corner, corners[(index + 1) % corners.len()]);
        }
    }
}

/// Gives each pixel of `clip` that a line covers, with its share of 255.
fn trace(from: Pixel, to: Pixel, radius: f64, clip: Rect, plot: &mut dyn FnMut(Point, u32)) {
    let (run, rise, reach) = (to.x - from.x, to.y - from.y, radius + 1.0);
    let within = |a: f64, b: f64, start: i64, end: i64| {
        ((a.min(b) - reach) as i64).max(start)..((a.max(b) + reach) as i64 + 1).min(end)
    };
    for y in within(from.y, to.y, clip.y, clip.bottom()) {
        let down = y as f64 + 0.5 - from.y;
        let x_at = |down: f64, if_level: f64| {
            from.x + run * if rise == 0.0 { if_level } else { (down / rise).clamp(0.0, 1.0) }
        };
        for x in within(x_at(down - reach, 0.0), x_at(down + reach, 1.0), clip.x, clip.right()) {
            let across = x as f64 + 0.5 - from.x;
            let along = (across * run + down * rise) / (run * run + rise * rise);
            let along = along.clamp(0.0, 1.0);
            let (off_x, off_y) = (across - along * run, down - along * rise);
            let share = (radius + 0.5 - (off_x * off_x + off_y * off_y).sqrt()) * 255.0;
            plot(point(x, y), (share as u32).min(255));
        }
    }
}
