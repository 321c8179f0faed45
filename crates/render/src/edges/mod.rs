//! Paints the border of a bounded board: a wall is solid, and a seam is dashed. Two edges with the
//! same arrow are joined so that their arrows meet.

pub mod copies;
#[cfg(test)]
mod tests;

use crate::frame::pen::Pen;
use crate::{Camera, ColourRole, Frame, Palette, Pixel};
use rules::geometry::{Point, Rect, Seam, Size, Surface, Twist, point, rect};

// These lengths are in CSS pixels.
const WALL_WIDTH: f64 = 4.0;
const SEAM_WIDTH: f64 = 3.0;
const DASH_LENGTH: f64 = 8.0;
const ARROW_HALF_WIDTH: f64 = 7.0;
/// The CSS pixels that a border with arrows needs around the board.
pub const PADDING_FOR_ARROWS: f64 = 2.0 * ARROW_HALF_WIDTH + SEAM_WIDTH;

/// The arrow on one edge. An edge runs to the right or downwards.
#[derive(Clone, Copy)]
struct Arrow {
    /// The fraction of the edge that lies before the arrow.
    position: f64,
    is_reversed: bool,
    heads: u32,
}

/// Returns the arrows of the top, bottom, left and right edge.
fn edge_arrows(size: Size, twist: Option<Twist>) -> [Arrow; 4] {
    let mut arrows = [1, 1, 2, 2].map(|heads| Arrow { position: 0.5, is_reversed: false, heads });
    let first_edge = |seam| if seam == Seam::TopAndBottom { 0 } else { 2 };
    match twist {
        None => {}
        Some(Twist::Shift(seam, by)) => {
            let fraction = f64::from(by) / f64::from(seam.length(size));
            let offset = (fraction - fraction.round()) / 2.0;
            arrows[first_edge(seam)].position += offset;
            arrows[first_edge(seam) + 1].position -= offset;
        }
        Some(Twist::Klein(seam, by)) => {
            let opposite = &mut arrows[first_edge(seam) + 1];
            opposite.position -= f64::from(by) / f64::from(seam.length(size));
            opposite.is_reversed = true;
        }
        Some(Twist::Cross) => (arrows[1].is_reversed, arrows[3].is_reversed) = (true, true),
        Some(Twist::Sphere) => (arrows[1].heads, arrows[2].heads) = (2, 1),
    }
    arrows
}

/// Paints the border of a bounded surface. A twisted one always gets arrows. A plain torus gets
/// them only if the view `has_copies`, since there is no space for them otherwise.
pub fn paint_border(
    frame: &mut Frame,
    camera: &Camera,
    surface: Surface,
    palette: &Palette,
    has_copies: bool,
) {
    let Some(size) = surface.size() else { return };
    let (css_width, role, dash) = match surface.has_seams() {
        true => (SEAM_WIDTH, ColourRole::Accent, Some(camera.css_to_pixels(DASH_LENGTH) + 1)),
        false => (WALL_WIDTH, ColourRole::Plain, None),
    };
    let width = camera.css_to_pixels(css_width).max(1) as f64;
    let pen = Pen { colour: role.on(palette.outside), width, is_antialiased: true };
    // A gap keeps the arrows off the cells, but copies must touch the board.
    let has_gap = surface.twist().is_some() && !has_copies;
    let gap = if has_gap { camera.css_to_pixels(ARROW_HALF_WIDTH) } else { 0 };
    let edges = |gap: f64| {
        let [a, b, c, d] = camera.corners(size.rect(), gap);
        [(a, b), (d, c), (a, d), (b, c)]
    };
    let border = edges(gap as f64 + width / 2.0);
    if camera.is_hexagonal {
        for edge in border {
            paint_slanted_edge(frame, pen, edge, dash);
        }
    } else {
        // The border replaces the grid's outer line, and covers no cell.
        let inner = camera.project_with_grid(size.rect()).expand(gap - camera.grid_width());
        paint_rectangle(frame, pen, inner, dash);
    }
    if has_gap || has_copies {
        let board = edges(0.0);
        for (index, mut arrow) in edge_arrows(size, surface.twist()).into_iter().enumerate() {
            // An arrow's position is measured along the cells, and the border is longer.
            let ((from, to), (first, last)) = (border[index], board[index]);
            arrow.position =
                0.5 + (arrow.position - 0.5) * first.distance(last) / from.distance(to);
            paint_arrow(frame, pen, palette, (from, to), arrow, camera.pixel_ratio);
        }
    }
}

/// Paints a border just outside `inner`. With a `dash` length, it is dashed.
fn paint_rectangle(frame: &mut Frame, pen: Pen, inner: Rect, dash: Option<i64>) {
    let width = pen.width as i64;
    let outer = inner.expand(width);
    let sides = [
        (rect(outer.x, outer.y, outer.width, width), point(1, 0)),
        (rect(outer.x, inner.bottom(), outer.width, width), point(1, 0)),
        (rect(outer.x, outer.y, width, outer.height), point(0, 1)),
        (rect(inner.right(), outer.y, width, outer.height), point(0, 1)),
    ];
    for (side, direction) in sides {
        let Some(clipped) = side.intersection(frame.rect()) else { continue };
        let Some(dash) = dash else {
            frame.fill(clipped, pen.colour);
            continue;
        };
        let (width, height) = if direction.x == 1 { (dash, width) } else { (width, dash) };
        let along = |at: Point| (at.x - outer.x) * direction.x + (at.y - outer.y) * direction.y;
        let end = along(point(clipped.right(), clipped.bottom()));
        for index in along(clipped.corner()) / (2 * dash)..=end / (2 * dash) {
            let piece =
                rect(side.x, side.y, width, height).translate(direction * (2 * dash * index));
            frame.fill(piece.intersection(side).unwrap_or_default(), pen.colour);
        }
    }
}

fn paint_slanted_edge(frame: &mut Frame, pen: Pen, (from, to): (Pixel, Pixel), dash: Option<i64>) {
    // Each gap is twice as long as a dash. Without gaps, one dash covers the whole edge.
    let gaps = dash.map_or(0, |dash| from.distance(to) as i64 / (2 * dash + pen.width as i64));
    let at = |step: i64| from.lerp(to, step as f64 / (3 * gaps + 1) as f64);
    for index in 0..=gaps {
        pen.line(frame, at(3 * index), at(3 * index + 1));
    }
}

fn paint_arrow(
    frame: &mut Frame,
    pen: Pen,
    palette: &Palette,
    (from, to): (Pixel, Pixel),
    Arrow { position, is_reversed, heads }: Arrow,
    pixel_ratio: f64,
) {
    let centre = from.lerp(to, position);
    let direction = if is_reversed { -1.0 } else { 1.0 };
    let scale = ARROW_HALF_WIDTH * pixel_ratio / from.distance(to) * direction;
    let (dx, dy) = ((to.x - from.x) * scale, (to.y - from.y) * scale);
    let at = |along: f64, aside: f64| Pixel {
        x: centre.x + along * dx - aside * dy,
        y: centre.y + along * dy + aside * dx,
    };
    // The dashes under the arrow are erased first.
    let eraser = Pen { colour: palette.outside, width: pen.width + 2.0, ..pen };
    eraser.line(frame, at(-2.2, 0.0), at(2.2, 0.0));
    for head in 0..heads {
        let tip = 0.5 + 1.2 * (f64::from(head) - f64::from(heads - 1) / 2.0);
        for aside in [-0.85, 0.85] {
            pen.line(frame, at(tip - 1.0, aside), at(tip, 0.0));
        }
    }
}
