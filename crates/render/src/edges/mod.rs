//! What a board's edges do: a wall is solid and a seam is dashed. Two edges with the same arrow are
//! joined so that their arrows meet.

pub(crate) mod copies;
#[cfg(test)]
pub(crate) mod tests;

use crate::camera::{Camera, Pixel};
use crate::frame::Frame;
use crate::frame::pen::Pen;
use crate::palette::{Ink, Palette};
use rules::geometry::{Point, Seam, Size, Surface, Twist, point, rect};

/// In CSS pixels.
const WALL: f64 = 4.0;
const SEAM: f64 = 3.0;
const DASH: f64 = 8.0;
/// Half of an arrow's width, and so how far the rim that carries it keeps from the cells.
const BARB: f64 = 7.0;
pub const ROOM_FOR_ARROWS: f64 = 2.0 * BARB + SEAM;

/// On one edge, which runs rightwards or downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    /// The share of the edge that lies before it.
    pub place: f64,
    pub is_forwards: bool,
    pub heads: u32,
}

/// For the top, the bottom, the left and the right.
pub fn arrows(size: Size, twist: Option<Twist>) -> [Arrow; 4] {
    let mut arrows = [1, 1, 2, 2].map(|heads| Arrow { place: 0.5, is_forwards: true, heads });
    let first_of = |seam| if seam == Seam::TopAndBottom { 0 } else { 2 };
    match twist {
        None => {}
        Some(Twist::Shift(seam, by)) => {
            let share = f64::from(by) / f64::from(seam.length(size));
            let half = (share - share.round()) / 2.0;
            arrows[first_of(seam)].place += half;
            arrows[first_of(seam) + 1].place -= half;
        }
        Some(Twist::Klein(seam, by)) => {
            let place = 0.5 - f64::from(by) / f64::from(seam.length(size));
            let far = &mut arrows[first_of(seam) + 1];
            (far.place, far.is_forwards) = (place, false);
        }
        Some(Twist::Cross) => (arrows[1].is_forwards, arrows[3].is_forwards) = (false, false),
        Some(Twist::Sphere) => (arrows[1].heads, arrows[2].heads) = (2, 1),
    }
    arrows
}

/// A plain torus has its arrows only `among_copies`, where there is room for them.
pub fn paint_rim(
    frame: &mut Frame,
    camera: &Camera,
    surface: Surface,
    palette: &Palette,
    among_copies: bool,
) {
    let Some(size) = surface.size() else { return };
    let (weight, ink, dash) = match surface.has_seams() {
        true => (SEAM, Ink::Accent, Some((DASH * camera.ratio) as i64 + 1)),
        false => (WALL, Ink::Plain, None),
    };
    let width = ((weight * camera.ratio) as i64).max(1);
    let pen = Pen { colour: ink.on(palette.outside), width: width as f64, is_smooth: true };
    // Copies must touch the board.
    let is_apart = surface.twist().is_some() && !among_copies;
    let gap = if is_apart { (BARB * camera.ratio) as i64 } else { 0 };
    let [a, b, c, d] = camera.corners(size.rect(), gap as f64 + pen.width / 2.0);
    if camera.is_hexagonal {
        for (from, to) in [(a, b), (d, c), (a, d), (b, c)] {
            paint_slanting(frame, pen, from, to, dash);
        }
    } else {
        paint_upright(frame, camera, size, gap, pen, dash);
    }
    if is_apart || among_copies {
        // Places are measured along the cells, and not along the longer rim.
        let [p, q, r, s] = camera.corners(size.rect(), 0.0);
        let edges = [(a, b, p, q), (d, c, s, r), (a, d, p, s), (b, c, q, r)];
        for ((from, to, first, last), arrow) in edges.into_iter().zip(arrows(size, surface.twist()))
        {
            let place = 0.5 + (arrow.place - 0.5) * first.distance(last) / from.distance(to);
            paint_arrow(frame, pen, palette, (from, to), Arrow { place, ..arrow }, camera.ratio);
        }
    }
}

fn paint_upright(
    frame: &mut Frame,
    camera: &Camera,
    size: Size,
    gap: i64,
    pen: Pen,
    dash: Option<i64>,
) {
    let (cells, line, width) = (camera.project(size.rect()), camera.grid_width(), pen.width as i64);
    // It takes the place of the grid's outer line, and covers no cell.
    let inner =
        rect(cells.x + line, cells.y + line, cells.width - line, cells.height - line).grown(gap);
    let outer = inner.grown(width);
    let sides = [
        (rect(outer.x, outer.y, outer.width, width), point(1, 0)),
        (rect(outer.x, inner.bottom(), outer.width, width), point(1, 0)),
        (rect(outer.x, outer.y, width, outer.height), point(0, 1)),
        (rect(inner.right(), outer.y, width, outer.height), point(0, 1)),
    ];
    for (side, way) in sides {
        let Some(shown) = side.intersection(frame.rect()) else { continue };
        let Some(dash) = dash else {
            frame.fill(shown, pen.colour);
            continue;
        };
        let along = |at: Point| (at.x - outer.x) * way.x + (at.y - outer.y) * way.y;
        let last = along(point(shown.right(), shown.bottom()));
        for index in along(shown.corner()) / (2 * dash)..=last / (2 * dash) {
            let (width, height) = if way.x == 1 { (dash, width) } else { (width, dash) };
            let start = 2 * dash * index;
            let piece = rect(side.x + start * way.x, side.y + start * way.y, width, height);
            frame.fill(piece.intersection(side).unwrap_or_default(), pen.colour);
        }
    }
}

fn paint_slanting(frame: &mut Frame, pen: Pen, from: Pixel, to: Pixel, dash: Option<i64>) {
    let dashes = dash.map_or(0, |dash| from.distance(to) as i64 / (2 * dash + pen.width as i64));
    let at = |piece: i64| from.towards(to, piece as f64 / (3 * dashes + 1) as f64);
    for index in 0..=dashes {
        pen.line(frame, at(3 * index), at(3 * index + 1));
    }
}

fn paint_arrow(
    frame: &mut Frame,
    pen: Pen,
    palette: &Palette,
    (from, to): (Pixel, Pixel),
    Arrow { place, is_forwards, heads }: Arrow,
    ratio: f64,
) {
    let middle = from.towards(to, place);
    let unit = BARB * ratio / from.distance(to) * if is_forwards { 1.0 } else { -1.0 };
    let (run, rise) = ((to.x - from.x) * unit, (to.y - from.y) * unit);
    let at = |along: f64, aside: f64| Pixel {
        x: middle.x + along * run - aside * rise,
        y: middle.y + along * rise + aside * run,
    };
    // The dashes make way.
    let eraser = Pen { colour: palette.outside, width: pen.width + 2.0, ..pen };
    eraser.line(frame, at(-2.2, 0.0), at(2.2, 0.0));
    for head in 0..heads {
        let tip = 0.5 + 1.2 * (f64::from(head) - f64::from(heads - 1) / 2.0);
        for aside in [-0.85, 0.85] {
            pen.line(frame, at(tip - 1.0, aside), at(tip, 0.0));
        }
    }
}
