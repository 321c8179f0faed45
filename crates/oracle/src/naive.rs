//! Computes generations straight from the definitions. It shares only the rule's table with the
//! engines, and the tests of the `rules` crate check that table.

use crate::Cells;
use rules::geometry::{Point, Seam, Size, Surface, Twist, point};
use rules::{Neighbourhood, Transition};
use std::collections::BTreeMap;

/// Returns the cell that a position on or just beside the surface stands for, as Golly's help
/// describes each surface. Returns `None` beyond a wall.
pub fn naive_locate(Point { x, y }: Point, surface: Surface) -> Option<Point> {
    if surface.rect().contains(point(x, y)) {
        return Some(point(x, y));
    }
    let Size { width, height } = surface.size()?;
    let (w, h) = (i64::from(width), i64::from(height));
    let (above, below, left, right) = (y < 0, y >= h, x < 0, x >= w);
    let (off_y, off_x) = (above || below, left || right);
    let (x, y) = match surface {
        Surface::Torus(_) => (x, y),
        Surface::Twisted(_, twist) => match twist {
            Twist::Shift(Seam::TopAndBottom, s) => {
                (x + i64::from(s) * (i64::from(below) - i64::from(above)), y)
            }
            Twist::Shift(Seam::LeftAndRight, s) => {
                (x, y + i64::from(s) * (i64::from(right) - i64::from(left)))
            }
            Twist::Klein(Seam::TopAndBottom, s) if off_y => (w - 1 - i64::from(s) - x, y),
            Twist::Klein(Seam::LeftAndRight, s) if off_x => (x, h - 1 - i64::from(s) - y),
            Twist::Klein(..) => (x, y),
            _ if off_y && off_x => (x.clamp(0, w - 1), y.clamp(0, h - 1)),
            Twist::Cross if off_y => (w - 1 - x, y),
            Twist::Cross => (x, h - 1 - y),
            Twist::Sphere if off_y => (if above { 0 } else { w - 1 }, x),
            Twist::Sphere => (y, if left { 0 } else { h - 1 }),
        },
        _ => return None,
    };
    Some(point(x.rem_euclid(w), y.rem_euclid(h)))
}

/// Returns the next generation. Under B0, where the background may be alive, both the argument and
/// the result hold the cells that differ from the background.
pub fn naive_step(cells: &Cells, transition: impl Into<Transition>, surface: Surface) -> Cells {
    step(cells, &transition.into(), surface)
}

/// This is not generic, so that it is compiled here once and not in each crate's tests.
fn step(cells: &Cells, transition: &Transition, surface: Surface) -> Cells {
    let rule = transition.rule().as_binary().expect("the rule has two states");
    let has_b0 = rule.is_alive_next(Neighbourhood::from_fn(|_, _| false));
    let background =
        has_b0 && (transition.is_odd() || rule.is_alive_next(Neighbourhood::from_fn(|_, _| true)));
    let next_background = rule.is_alive_next(Neighbourhood::from_fn(|_, _| background));

    let offsets: [Point; 9] = std::array::from_fn(|at| point(at as i64 % 3 - 1, at as i64 / 3 - 1));
    let mut neighbourhoods: BTreeMap<Point, [bool; 9]> = BTreeMap::new();
    for &cell in cells {
        for (index, &offset) in offsets.iter().enumerate() {
            if let Some(centre) = naive_locate(cell - offset, surface) {
                neighbourhoods.entry(centre).or_default()[index] = true;
            }
        }
    }
    // A twist mirrors or turns the offsets, so each neighbourhood is read again from its centre.
    if surface.twist().is_some() {
        for (&centre, square) in &mut neighbourhoods {
            *square =
                offsets.map(|by| cells.contains(&naive_locate(centre + by, surface).unwrap()));
        }
    }
    let differs_from_background = |(_, square): &(Point, [bool; 9])| {
        let alive = Neighbourhood::from_fn(|x, y| square[(3 * y + x + 4) as usize] != background);
        rule.is_alive_next(alive) != next_background
    };
    neighbourhoods.into_iter().filter(differs_from_background).map(|(cell, _)| cell).collect()
}

/// Returns generation after generation, beginning with `cells` themselves.
pub fn naive_generations(
    cells: Cells,
    transition: impl Into<Transition>,
    surface: Surface,
) -> impl Iterator<Item = Cells> {
    let next = move |(cells, transition): &(Cells, Transition)| {
        Some((step(cells, transition, surface), transition.after(1)))
    };
    std::iter::successors(Some((cells, transition.into())), next).map(|(cells, _)| cells)
}
