//! Paints an annotation's outline and arrow. Neither covers the cells that it outlines.

pub mod labels;
pub mod layout;
#[cfg(test)]
mod tests;

use crate::frame::pen::Pen;
use crate::{Camera, Colour, Frame, Pixel};
use rules::geometry::{Point, Rect};
use serde::{Deserialize, Serialize};

/// The shape of an annotation: an outline around some cells, and perhaps an arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Callout {
    pub area: Rect,
    /// The cell that the arrow points at.
    pub to: Option<Point>,
}

/// Returns the width of an outline in canvas pixels: from 2 to 4 CSS pixels, by the cells' size.
fn line_width(camera: &Camera) -> i64 {
    (camera.pixels_per_cell / 5)
        .min(camera.css_to_pixels(4.0))
        .max(camera.css_to_pixels(2.0))
        .max(1)
}

fn centre(Rect { x, y, width, height }: Rect) -> Pixel {
    Pixel { x: x as f64 + width as f64 / 2.0, y: y as f64 + height as f64 / 2.0 }
}

impl Callout {
    /// Returns the bounds of the outlined cells and the arrow's target.
    fn bounds(self) -> Rect {
        self.to.map_or(self.area, |to| self.area.union(Rect::from_corners(to, to)))
    }

    /// Returns the outer edge of the outline, in canvas pixels.
    fn outline(self, camera: &Camera) -> Rect {
        camera.project_with_grid(self.area).expand(line_width(camera))
    }

    /// Returns the arrow's tail, on the outline, and its tip. A target inside has no arrow.
    fn arrow(self, camera: &Camera) -> Option<(Pixel, Pixel)> {
        let tip = centre(camera.project_cell(self.to?));
        let outline = self.outline(camera);
        let from = centre(outline);
        let (dx, dy) = ((tip.x - from.x).abs(), (tip.y - from.y).abs());
        let fraction_inside = (outline.width as f64 / dx).min(outline.height as f64 / dy) / 2.0;
        (fraction_inside < 1.0).then_some((from.lerp(tip, fraction_inside), tip))
    }

    pub fn paint(self, frame: &mut Frame, camera: &Camera, colour: Colour, is_antialiased: bool) {
        let (outline, width) = (self.outline(camera), line_width(camera));
        let pen = Pen { colour, width: width as f64, is_antialiased };
        if camera.is_hexagonal {
            pen.polygon(frame, &camera.hexagon_outline(self.area, pen.width / 2.0));
        } else {
            frame.outline(outline, width, colour);
        }
        let Some((tail, tip)) = self.arrow(camera) else { return };
        let (dx, dy) = (tail.x - tip.x, tail.y - tip.y);
        let head_fraction = (6.0 * pen.width / tip.distance(tail)).min(1.0);
        let [left, right] = [-0.5, 0.5].map(|side| Pixel {
            x: tip.x + head_fraction * (dx + side * dy),
            y: tip.y + head_fraction * (dy - side * dx),
        });
        for end in [tail, left, right] {
            Pen { width: 1.2 * pen.width, ..pen }.line_outside(frame, tip, end, outline);
        }
    }
}
