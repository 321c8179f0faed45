//! Helpers that the engines' tests share.

use crate::StepCounts;
use crate::density_map::DensityMap;
use crate::engine::Engine;
use crate::read::ReadCells;
use oracle::Cells;
use pausable::TimeBudget;
use rules::geometry::{Point, Rect, rect};

pub const GLIDER: &str = ".O. ..O OOO";
pub const ACORN: &str = ".O..... ...O... OO..OOO";

pub fn live_cells(engine: &dyn ReadCells) -> Cells {
    let listed = engine.list(Rect::EVERYWHERE, usize::MAX).unwrap();
    assert!(listed.is_sorted());
    listed.into_iter().collect()
}

/// Returns a budget that ends at its first look at the clock.
pub fn tiny_budget() -> TimeBudget<'static> {
    TimeBudget::until(&|| true)
}

/// Runs one generation without a pause.
pub fn step_once(engine: &mut dyn Engine) -> StepCounts {
    engine.advance(1, &mut TimeBudget::unlimited()).unwrap().unwrap().changes.unwrap()
}

pub fn counts_between(before: &Cells, after: &Cells) -> StepCounts {
    let survived = after.intersection(before).count() as u64;
    let (born, died) = (after.len() as u64 - survived, before.len() as u64 - survived);
    StepCounts { born, survived, died }
}

/// Returns the bytes that `sample_densities` should put in `map`, by counting cell by cell.
pub fn naive_densities(cells: &Cells, corner: Point, side: i64, map: &DensityMap) -> Vec<u8> {
    let view = rect(corner.x, corner.y, side * map.width as i64, side * map.height as i64);
    let mut counts = vec![0u128; map.width * map.height];
    for at in cells.iter().filter(|&&cell| view.contains(cell)).map(|&cell| cell - corner) {
        counts[(at.y / side) as usize * map.width + (at.x / side) as usize] += 1;
    }
    counts.iter().map(|count| (15 * count).div_ceil((side as u128).pow(2)) as u8).collect()
}
