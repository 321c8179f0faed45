//! Finds a place on the canvas for each annotation's label.

use super::{Callout, line_width};
use crate::{Camera, Pixel};
use rules::geometry::{Point, Rect, rect};
use serde::Serialize;

/// Where a label goes, in canvas pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LabelPlacement {
    Beside(Rect),
    /// The label goes below the canvas, since there is no space beside its outline.
    Below,
    OutOfView,
}

/// Takes each annotation with its label's width and height. Each label goes beside its outline,
/// where it covers as little as possible of other outlines, arrows and labels.
pub fn place_labels(annotations: &[(Callout, Point)], camera: &Camera) -> Vec<LabelPlacement> {
    let (canvas, line_width) = (camera.canvas_rect(), line_width(camera));
    let mut obstacles = Vec::new();
    for &(callout, _) in annotations {
        obstacles.extend(callout.outline(camera).intersection(canvas));
        if let Some((tail, tip)) = callout.arrow(camera) {
            obstacles.extend((0..=8).map(|step| {
                let Pixel { x, y } = tail.lerp(tip, f64::from(step) / 8.0);
                rect(x as i64, y as i64, 1, 1).expand(3 * line_width)
            }));
        }
    }
    let place_label = |&(callout, size): &(Callout, Point)| {
        let Some(outline) = callout.outline(camera).intersection(canvas) else {
            return LabelPlacement::OutOfView;
        };
        let covered_area = |label: &Rect| -> i64 {
            let overlaps = obstacles.iter().filter_map(|other| other.intersection(*label));
            overlaps.map(|overlap| overlap.width * overlap.height).sum()
        };
        let best = candidates(outline.expand(line_width), size, canvas).min_by_key(covered_area);
        obstacles.extend(best);
        best.map_or(LabelPlacement::Below, LabelPlacement::Beside)
    };
    annotations.iter().map(place_label).collect()
}

/// Returns the places around `area` that fit on the canvas, in order of preference: above, below,
/// right and left; first centred on each side, then at its start, and then at its end.
fn candidates(area: Rect, size: Point, canvas: Rect) -> impl Iterator<Item = Rect> {
    let candidate = move |index: usize| {
        let halves = [1, 0, 2][index / 4];
        let x = (area.x + (area.width - size.x) * halves / 2).min(canvas.width - size.x).max(0);
        let y = (area.y + (area.height - size.y) * halves / 2).min(canvas.height - size.y).max(0);
        let (above, left) = (area.y - size.y, area.x - size.x);
        let (x, y) = [(x, above), (x, area.bottom()), (area.right(), y), (left, y)][index % 4];
        rect(x, y, size.x.max(1), size.y.max(1))
    };
    (0..12).map(candidate).filter(move |&label| canvas.covers(label))
}
