//! What the tests share: a naive oracle over a set of cells, pictures, and seeded randomness.

#[cfg(not(target_arch = "wasm32"))]
pub mod declarations;
mod english;

pub use english::english;

use crate::engine::Changes;
use crate::geometry::{Point, Rect, Surface, point};
use crate::pattern::Tree;
use crate::pausable::at_once;
use crate::rule::{Rule, Totalistic};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::collections::{BTreeMap, BTreeSet};

pub type Cells = BTreeSet<Point>;
pub type Random = Xoshiro256PlusPlus;

/// The next generation, straight from the definition. It shares no logic with the engines.
pub fn oracle(cells: &Cells, rule: Rule, surface: Surface) -> Cells {
    let mut counts: BTreeMap<Point, u32> = cells.iter().map(|&cell| (cell, 0)).collect();
    for cell in cells {
        for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
            let (mut x, mut y) = (cell.x + dx, cell.y + dy);
            if let Surface::Torus(size) = surface {
                (x, y) = (x.rem_euclid(size.width.into()), y.rem_euclid(size.height.into()));
            }
            if (dx, dy) != (0, 0) && surface.rect().contains(point(x, y)) {
                *counts.entry(point(x, y)).or_default() += 1;
            }
        }
    }
    let Rule::Totalistic(rule) = rule;
    let mask = |cell: &Point| if cells.contains(cell) { rule.survival } else { rule.birth };
    counts.into_iter().filter(|(cell, n)| mask(cell) & 1 << n != 0).map(|(cell, _)| cell).collect()
}

pub fn changes_between(before: &Cells, after: &Cells) -> Changes {
    Changes {
        born: after.difference(before).count() as u64,
        survived: after.intersection(before).count() as u64,
        died: before.difference(after).count() as u64,
    }
}

/// Rows apart by white space, `O` for a live cell, the top-left at 0,0.
pub fn picture(rows: &str) -> Cells {
    let row = |(y, row): (usize, &str)| -> Vec<Point> {
        row.match_indices('O').map(|(x, _)| point(x as i64, y as i64)).collect()
    };
    rows.split_whitespace().enumerate().flat_map(row).collect()
}

pub fn moved(cells: &Cells, by: Point) -> Cells {
    cells.iter().map(|&cell| cell + by).collect()
}

pub fn tree_of(cells: &Cells) -> Tree {
    at_once(Tree::from_points(&mut Vec::from_iter(cells.iter().copied())))
}

pub fn cells_of(tree: &Tree) -> Cells {
    tree.view().list(Rect::EVERYWHERE, usize::MAX).unwrap().into_iter().collect()
}

pub fn soup(random: &mut Random, area: Rect, density: f64) -> Cells {
    (area.y..area.bottom())
        .flat_map(|y| (area.x..area.right()).map(move |x| point(x, y)))
        .filter(|_| random.random_bool(density))
        .collect()
}

/// Life half of the time, since it has its own path through the kernel.
pub fn any_rule(random: &mut Random) -> Rule {
    if random.random_bool(0.5) {
        return Rule::LIFE;
    }
    Rule::Totalistic(Totalistic {
        birth: random.random_range(0..256) << 1,
        survival: random.random_range(0..512),
    })
}

/// Checks a property for seeds 0 to `count`. A failure's output ends with its seed.
pub fn for_each_seed(count: u64, mut property: impl FnMut(&mut Random)) {
    for seed in 0..count {
        println!("seed {seed}");
        property(&mut Random::seed_from_u64(seed));
    }
}
