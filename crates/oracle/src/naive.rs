//! The next generation, straight from the definitions. It shares only the rule's table with the
//! engines, and `rule/tests.rs` checks that.

use super::Cells;
use rules::geometry::{Point, Seam, Size, Surface, Twist, point};
use rules::{Neighbourhood, Transition};
use std::collections::BTreeMap;

/// The cell that a neighbour stands for, as Golly's help describes each surface.
pub fn joined(Point { x, y }: Point, surface: Surface) -> Option<Point> {
    if surface.rect().contains(point(x, y)) {
        return Some(point(x, y));
    }
    let Size { width, height } = surface.size()?;
    let (w, h) = (i64::from(width), i64::from(height));
    let (above, below, left, right) = (y < 0, y >= h, x < 0, x >= w);
    let (top_or_bottom, side) = (above || below, left || right);
    let (x, y) = match surface {
        Surface::Torus(_) => (x, y),
        Surface::Twisted(_, twist) => match twist {
            Twist::Shift(Seam::TopAndBottom, s) => {
                (x + i64::from(s) * (i64::from(below) - i64::from(above)), y)
            }
            Twist::Shift(Seam::LeftAndRight, s) => {
                (x, y + i64::from(s) * (i64::from(right) - i64::from(left)))
            }
            Twist::Klein(Seam::TopAndBottom, s) if top_or_bottom => (w - 1 - i64::from(s) - x, y),
            Twist::Klein(Seam::LeftAndRight, s) if side => (x, h - 1 - i64::from(s) - y),
            Twist::Klein(..) => (x, y),
            _ if top_or_bottom && side => (x.clamp(0, w - 1), y.clamp(0, h - 1)),
            Twist::Cross if top_or_bottom => (w - 1 - x, y),
            Twist::Cross => (x, h - 1 - y),
            Twist::Sphere if top_or_bottom => (if above { 0 } else { w - 1 }, x),
            Twist::Sphere => (y, if left { 0 } else { h - 1 }),
        },
        _ => return None,
    };
    Some(point(x.rem_euclid(w), y.rem_euclid(h)))
}

/// Under B0 it follows the true cells, and then shows those that differ from the background.
pub fn oracle(cells: &Cells, transition: impl Into<Transition>, surface: Surface) -> Cells {
    let (transition, offsets) = (transition.into(), (0..9).map(|at| point(at % 3 - 1, at / 3 - 1)));
    let rule = transition.rule();
    let has_b0 = rule.lives(Neighbourhood::of(|_, _| false));
    let background = has_b0 && (transition.is_odd() || rule.lives(Neighbourhood::of(|_, _| true)));
    let next_background = rule.lives(Neighbourhood::of(|_, _| background));

    let mut seen: BTreeMap<Point, [bool; 9]> = BTreeMap::new();
    for &cell in cells {
        for (side, offset) in offsets.clone().enumerate() {
            let Some(place) = joined(cell - offset, surface) else { continue };
            let around = seen.entry(place).or_default();
            around[side] = true;
            // Across a twist, sides are not what they seem from here.
            if surface.twist().is_some() {
                let is_there = |offset| cells.contains(&joined(place + offset, surface).unwrap());
                *around = Vec::from_iter(offsets.clone().map(is_there)).try_into().unwrap();
            }
        }
    }
    let differs = |around: &[bool; 9]| {
        let truth = Neighbourhood::of(|x, y| around[(3 * y + x + 4) as usize] != background);
        rule.lives(truth) != next_background
    };
    seen.into_iter().filter(|(_, around)| differs(around)).map(|(cell, _)| cell).collect()
}

/// Generation after generation, beginning with the cells themselves.
pub fn history(
    cells: Cells,
    transition: impl Into<Transition>,
    surface: Surface,
) -> impl Iterator<Item = Cells> {
    let step = move |(cells, transition): &(Cells, Transition)| {
        Some((oracle(cells, *transition, surface), transition.after(1)))
    };
    std::iter::successors(Some((cells, transition.into())), step).map(|(cells, _)| cells)
}
