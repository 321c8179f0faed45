//! Separates a cluster into objects, by running it alone and tracking which cells belong together.
//!
//! Every cell begins as a group of its own and hands its group on to those that it brings to life.
//! Groups merge when they touch, or when a dead cell has another fate than it would beside each of
//! them alone. So the halves of an aircraft carrier merge, and the two blocks of a bi-block do not.

use super::cycle::{Cycle, Phase};
use super::union_find::UnionFind;
use crate::identify::Verdict;
use pausable::spend;
use rules::geometry::{Point, Surface, point};
use rules::{BinaryRule, Neighbourhood};
use rustc_hash::FxHashMap;
use std::array::from_fn;

const WORK_PER_CELL: u64 = 150;
/// These limits bound the memory.
const MAX_CELLS_PER_PHASE: usize = 150_000;
const MAX_CELLS_PER_CYCLE: usize = 1 << 21;

/// The groups of a place and its eight neighbours, row by row.
type NeighbourGroups = [u32; 9];
const DEAD: u32 = u32::MAX;
const CENTRE: usize = 4;

pub struct Separator {
    rule: BinaryRule,
    /// This is always `false` unless the rule alternates.
    is_odd: bool,
    surface: Surface,
    /// The live cells, each with its group.
    cells: Vec<(Point, u32)>,
    groups: UnionFind,
    merges: usize,
}

impl Separator {
    /// The cells must be those of an even generation.
    pub fn new(cells: &[Point], rule: BinaryRule, surface: Surface) -> Separator {
        Separator {
            rule,
            is_odd: false,
            surface,
            cells: cells.iter().copied().zip(0..).collect(),
            groups: UnionFind::new(cells.len()),
            merges: 0,
        }
    }

    async fn to_phase(&self) -> Phase {
        let sides = self.surface.size().map_or(0, |size| size.width + size.height);
        spend(WORK_PER_CELL * self.cells.len() as u64 + 4 * u64::from(sides)).await;
        Phase::of(self.cells.iter().map(|&(cell, _)| cell).collect(), self.surface)
    }

    /// Runs until the cells have their shape again. Returns `None` if that exceeds `max_period`.
    pub async fn find_cycle(&mut self, max_period: u64) -> Option<Cycle> {
        let mut phases = vec![self.to_phase().await];
        let mut total_cells = 0;
        while phases.len() as u64 <= max_period
            && total_cells <= MAX_CELLS_PER_CYCLE
            && (1..=MAX_CELLS_PER_PHASE).contains(&self.cells.len())
        {
            total_cells += self.cells.len();
            self.step().await;
            let phase = self.to_phase().await;
            let shift = self.shortest_shift(phase.corner - phases[0].corner);
            if phase.cells == phases[0].cells
                && !self.is_odd
                && self.can_keep_moving(shift, phases.len() as u64)
            {
                return Some(Cycle { phases, shift });
            }
            phases.push(phase);
        }
        None
    }

    /// Between walls or twisted edges nothing moves on for ever: it comes back or breaks up.
    fn can_keep_moving(&self, shift: Point, period: u64) -> bool {
        match self.surface {
            Surface::Walled(_) | Surface::Twisted(..) => shift == Point::default(),
            surface => Verdict::of_cycle(period, shift, surface, 1).is_some(),
        }
    }

    /// Returns the same move by the shorter way round a torus.
    fn shortest_shift(&self, shift: Point) -> Point {
        let Surface::Torus(size) = self.surface else { return shift };
        let half = size.rect().centre();
        self.surface.locate(shift + half).map_or(shift, |moved| moved - half)
    }

    /// Follows [`Separator::find_cycle`], and runs on until a whole period has merged no groups.
    /// Returns the cells of each group, where they were at the start.
    pub async fn into_objects(mut self, cycle: &Cycle) -> Vec<Vec<Point>> {
        let mut periods = 1;
        let mut earlier_merges = 0;
        loop {
            let mut objects = self.groups.group_cells(&self.cells).await;
            if objects.len() == 1 || self.merges == earlier_merges {
                for cell in objects.iter_mut().flatten() {
                    *cell = self.surface.locate(*cell - cycle.shift * periods).unwrap_or(*cell);
                }
                return objects;
            }
            earlier_merges = self.merges;
            for _ in 0..cycle.period() {
                self.step().await;
            }
            periods += 1;
        }
    }

    async fn step(&mut self) {
        let mut indices: FxHashMap<Point, u32> = FxHashMap::default();
        indices.reserve(3 * self.cells.len());
        let mut neighbourhoods: Vec<(Point, NeighbourGroups)> =
            Vec::with_capacity(3 * self.cells.len());
        let (surface, lattice) = (self.surface, self.rule.lattice());
        let offset = |side: usize| point(side as i64 % 3 - 1, side as i64 / 3 - 1);
        let is_neighbour: [bool; 9] = from_fn(|side| lattice.cells().has(offset(side)));
        for &(cell, group) in &self.cells {
            for side in 0..9 {
                let Some(place) = surface.locate(cell - offset(side)) else { continue };
                let index = *indices.entry(place).or_insert(neighbourhoods.len() as u32) as usize;
                if index == neighbourhoods.len() {
                    neighbourhoods.push((place, [DEAD; 9]));
                }
                let around = &mut neighbourhoods[index].1;
                if place + offset(side) == cell {
                    around[side] = if is_neighbour[side] { group } else { DEAD };
                    continue;
                }
                // Across a twisted seam, the cell is seen on another side, or on several.
                for side in (0..9).filter(|&side| is_neighbour[side]) {
                    if surface.locate(place + offset(side)) == Some(cell) {
                        around[side] = group;
                    }
                }
            }
            spend(WORK_PER_CELL).await;
        }
        // Touching cells merge first, so that a dead cell sees each island as one group.
        for (_, around) in neighbourhoods.iter().filter(|(_, around)| around[CENTRE] != DEAD) {
            self.merge(around);
            spend(WORK_PER_CELL / 3).await;
        }
        self.cells.clear();
        for (place, around) in neighbourhoods {
            if let Some(group) = self.next_group(around) {
                self.cells.push((place, group));
            }
            spend(WORK_PER_CELL / 2).await;
        }
        self.is_odd ^= self.rule.alternates();
    }

    /// Merges all groups of a neighbourhood, and returns one of them unless there is none.
    fn merge(&mut self, around: &NeighbourGroups) -> Option<u32> {
        let mut groups = around.iter().copied().filter(|&group| group != DEAD);
        let first = groups.next()?;
        for other in groups {
            self.merges += usize::from(self.groups.merge(first, other));
        }
        Some(first)
    }

    /// Returns a place's group in the next generation, or `None` if it is dead then.
    fn next_group(&mut self, mut around: NeighbourGroups) -> Option<u32> {
        let (mut alive, mut first, mut is_mixed) = (0, DEAD, false);
        for group in &mut around {
            alive = alive << 1 | u16::from(*group != DEAD);
            if *group != DEAD {
                *group = self.groups.find(*group);
                first = if first == DEAD { *group } else { first };
                is_mixed |= *group != first;
            }
        }
        let lives = self.rule.shows_alive_next(Neighbourhood::from_bits(alive), self.is_odd);
        if !is_mixed {
            return lives.then_some(first);
        }
        let lives_beside = |own: u32| {
            let is_own = |x, y| around[(3 * y + x + 4) as usize] == own;
            self.rule.shows_alive_next(Neighbourhood::from_fn(is_own), self.is_odd)
        };
        let is_first_of_group =
            |&side: &usize| around[side] != DEAD && !around[..side].contains(&around[side]);
        let groups = (0..9).filter(is_first_of_group).map(|side| around[side]);
        // A parent is a group beside which, on its own, the cell would live.
        let mut parents = groups.filter(|&own| lives_beside(own));
        match (lives, parents.next(), parents.next()) {
            (false, None, _) => None,
            (true, parent @ Some(_), None) => parent,
            (true, ..) => self.merge(&around),
            (false, ..) => {
                self.merge(&around);
                None
            }
        }
    }
}
