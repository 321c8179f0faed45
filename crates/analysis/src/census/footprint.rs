//! Collects the cells that have lived during a window of generations, and groups those that came
//! near each other. All lists of cells here are in reading order.

use super::flatten::offsets_within_reach;
use super::union_find::UnionFind;
use pausable::spend;
use rules::geometry::{Point, Surface, point};
use std::cmp::Ordering;

const WORK_PER_MERGED_CELL: u64 = 8;
const WORK_PER_GROUPED_CELL: u64 = 50;
const WORK_PER_SEARCH: u64 = 30;

pub struct Footprint {
    first_generation: Vec<Point>,
    /// Each list is less than half as long as the one before. A single list would be merged with
    /// every generation, however long a spaceship has made it.
    lists: Vec<Vec<Point>>,
}

/// Cells that were within reach of each other, and of no others.
pub struct Group {
    pub first_generation: Vec<Point>,
    /// The cells of all generations, in no order and some of them twice.
    pub all: Vec<Point>,
}

impl Footprint {
    pub fn new(first_generation: Vec<Point>) -> Footprint {
        Footprint { lists: vec![first_generation.clone()], first_generation }
    }

    /// Returns more than half of the number of cells.
    pub fn min_len(&self) -> usize {
        self.lists[0].len()
    }

    pub async fn add(&mut self, mut cells: Vec<Point>) {
        while let Some(last) = self.lists.pop_if(|last| last.len() <= 2 * cells.len()) {
            cells = union(&last, &cells).await;
        }
        self.lists.push(cells);
    }

    pub async fn take_cells(&mut self) -> Vec<Point> {
        let mut cells = self.lists.pop().unwrap_or_default();
        while let Some(last) = self.lists.pop() {
            cells = union(&last, &cells).await;
        }
        cells
    }

    /// Leaves out the groups that have no cell in the first generation.
    pub async fn into_groups(mut self, surface: Surface) -> Vec<Group> {
        let cells = self.take_cells().await;
        let mut groups = group_nearby_cells(&cells, surface).await;
        let mut first = self.first_generation.iter().peekable();
        let all = cells.iter().copied().zip(0..);
        let mut numbered =
            Vec::from_iter(all.clone().filter(|(cell, _)| first.next_if_eq(&cell).is_some()));
        let starts = groups.group_cells(&numbered).await;
        // With the first generation in front, both lists of groups have the same order.
        numbered.extend(all);
        let pairs = starts.into_iter().zip(groups.group_cells(&numbered).await);
        pairs.map(|(first_generation, all)| Group { first_generation, all }).collect()
    }
}

async fn union(mut one: &[Point], mut other: &[Point]) -> Vec<Point> {
    let mut cells = Vec::with_capacity(one.len().max(other.len()) / 4 * 5);
    while let ([own, ..], [theirs, ..]) = (one, other) {
        let order = own.cmp(theirs);
        cells.push(if order == Ordering::Less { *own } else { *theirs });
        (one, other) = (&one[order.is_le().into()..], &other[order.is_ge().into()..]);
        if cells.len() % 1024 == 0 {
            spend(1024 * WORK_PER_MERGED_CELL).await;
        }
    }
    spend(cells.len() as u64 % 1024 * WORK_PER_MERGED_CELL).await;
    cells.extend_from_slice(if one.is_empty() { other } else { one });
    cells
}

/// Joins the indices of cells that may share a neighbour.
async fn group_nearby_cells(cells: &[Point], surface: Surface) -> UnionFind {
    let mut groups = UnionFind::new(cells.len());
    let away_from_seams = surface.has_seams().then(|| surface.rect().expand(-2));
    // For the cell's own row and the two above it, this is the first cell that is not too far left.
    let mut firsts = [0; 3];
    for (index, &cell) in cells.iter().enumerate() {
        for (up, first) in (0..).zip(&mut firsts) {
            let (left, right) = (cell - point(2, up), cell - point(-2, up));
            while cells[*first] < left {
                *first += 1;
            }
            for other in (*first..index).take_while(|&other| cells[other] <= right) {
                groups.merge(index as u32, other as u32);
            }
        }
        if away_from_seams.is_some_and(|inner| !inner.contains(cell)) {
            for nearby in offsets_within_reach().filter_map(|by| surface.locate(cell + by)) {
                if let Ok(other) = cells.binary_search(&nearby) {
                    groups.merge(index as u32, other as u32);
                }
            }
            spend(25 * WORK_PER_SEARCH).await;
        }
        spend(WORK_PER_GROUPED_CELL).await;
    }
    groups
}
