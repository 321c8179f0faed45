//! A mark on the canvas: an outline around some cells, an arrow, and a place for its label. None of
//! them touches the outlined cells.

pub(crate) mod labels;
#[cfg(test)]
pub(crate) mod tests;

use crate::camera::{Camera, Pixel};
use crate::frame::Frame;
use crate::frame::pen::Pen;
use crate::palette::Colour;
use rules::geometry::{Point, Rect, rect};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Callout {
    pub area: Rect,
    /// The cell that the arrow points at.
    pub to: Option<Point>,
}

/// Where a label goes, in canvas pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Beside(Rect),
    /// The cells leave it no room on the canvas.
    Below,
    OutOfView,
}

/// Of an outline and an arrow, in pixels.
pub fn line_width(camera: &Camera) -> i64 {
    ((2.0 * camera.ratio) as i64).max((camera.grow / 5).min((4.0 * camera.ratio) as i64)).max(1)
}

fn middle(area: Rect) -> Pixel {
    Pixel {
        x: area.x as f64 + area.width as f64 / 2.0,
        y: area.y as f64 + area.height as f64 / 2.0,
    }
}

impl Callout {
    /// The cells that it concerns.
    pub fn extent(self) -> Rect {
        self.to.map_or(self.area, |to| self.area.union(Rect::spanning(to, to)))
    }

    /// The outline's outer edge.
    fn frame(self, camera: &Camera) -> Rect {
        let (cells, line) = (camera.project(self.area), camera.grid_width());
        rect(cells.x, cells.y, cells.width + line, cells.height + line).grown(line_width(camera))
    }

    /// From the outline to the middle of the cell pointed at, unless that lies within.
    fn arrow(self, camera: &Camera) -> Option<(Pixel, Pixel)> {
        let (frame, to) = (self.frame(camera), self.to?);
        let (from, tip) = (middle(frame), middle(camera.project(Rect::spanning(to, to))));
        let (run, rise) = (tip.x - from.x, tip.y - from.y);
        let inside = (frame.width as f64 / run.abs()).min(frame.height as f64 / rise.abs()) / 2.0;
        let tail = Pixel { x: from.x + run * inside, y: from.y + rise * inside };
        (inside < 1.0).then_some((tail, tip))
    }

    /// Without `is_smooth`, it uses no colour but `ink`.
    pub fn paint(self, frame: &mut Frame, camera: &Camera, ink: Colour, is_smooth: bool) {
        let (outer, width) = (self.frame(camera), line_width(camera));
        let pen = Pen { colour: ink, width: width as f64, is_smooth };
        if camera.is_hexagonal {
            pen.polygon(frame, &camera.outline(self.area, pen.width / 2.0));
        } else {
            frame.outline(outer, width, ink);
        }
        let Some((tail, tip)) = self.arrow(camera) else { return };
        let (run, rise) = (tail.x - tip.x, tail.y - tip.y);
        let barb = (6.0 * width as f64 / (run * run + rise * rise).sqrt()).min(1.0);
        let barbs = [-0.5, 0.5].map(|side| Pixel {
            x: tip.x + barb * (run + side * rise),
            y: tip.y + barb * (rise - side * run),
        });
        for end in [tail, barbs[0], barbs[1]] {
            Pen { width: 1.2 * pen.width, ..pen }.line_outside(frame, tip, end, outer);
        }
    }
}

/// Finds a place for each label, whose width and height are given. It keeps clear of the other
/// marks, their arrows and their labels as far as it can.
pub fn place_labels(marks: &[(Callout, Point)], camera: &Camera) -> Vec<Place> {
    let canvas = rect(0, 0, camera.width, camera.height);
    let mut taken = Vec::new();
    for &(callout, _) in marks {
        taken.extend(callout.frame(camera).intersection(canvas));
        for (tail, tip) in callout.arrow(camera).into_iter() {
            taken.extend((0..=8).map(|step| {
                let at = |from: f64, to: f64| (from + (to - from) * f64::from(step) / 8.0) as i64;
                rect(at(tail.x, tip.x), at(tail.y, tip.y), 1, 1).grown(3 * line_width(camera))
            }));
        }
    }
    let place = |&(callout, size): &(Callout, Point)| {
        let Some(own) = callout.frame(camera).intersection(canvas) else { return Place::OutOfView };
        let covered = |label: &Rect| -> i64 {
            let overlaps = taken.iter().filter_map(|other| other.intersection(*label));
            overlaps.map(|overlap| overlap.width * overlap.height).sum()
        };
        let best = spots(own.grown(line_width(camera)), size, canvas).min_by_key(covered);
        taken.extend(best);
        best.map_or(Place::Below, Place::Beside)
    };
    marks.iter().map(place).collect()
}

/// Along each side of `own`, the most natural first.
fn spots(own: Rect, size: Point, canvas: Rect) -> impl Iterator<Item = Rect> {
    let spot = move |index: i64| {
        let halves = [1, 0, 2][index as usize / 4];
        let x = (own.x + (own.width - size.x) * halves / 2).min(canvas.width - size.x).max(0);
        let y = (own.y + (own.height - size.y) * halves / 2).min(canvas.height - size.y).max(0);
        let sides = [(x, own.y - size.y), (x, own.bottom()), (own.right(), y), (own.x - size.x, y)];
        let (x, y) = sides[index as usize % 4];
        rect(x, y, size.x.max(1), size.y.max(1))
    };
    (0..12).map(spot).filter(move |&spot| canvas.covers(spot))
}
