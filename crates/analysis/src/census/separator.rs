//! Runs a few cells alone, and follows which of them belong together.
//!
//! Every cell begins as a group of its own and hands its group on to those that it brings to life.
//! Groups merge when they touch, or when a dead cell fares otherwise than it would beside each of
//! them alone. So the halves of an aircraft carrier merge, and the two blocks of a bi-block do not.

use super::cycle::{Cycle, Phase};
use super::union_find::Groups;
use crate::identify::Verdict;
use pausable::spend;
use rules::geometry::{Point, Surface, point};
use rules::{Neighbourhood, Rule, Transition};
use rustc_hash::FxHashMap;

const WORK_PER_CELL: u64 = 150;
/// For memory's sake: in one phase, and in all phases of a cycle together.
const MOST_CELLS: usize = 150_000;
const MOST_KEPT: usize = 1 << 21;

/// The groups of the nine cells around a place, row by row.
type Around = [u32; 9];
const DEAD: u32 = u32::MAX;
const MIDDLE: usize = 4;

pub struct Colony {
    transition: Transition,
    surface: Surface,
    cells: Vec<(Point, u32)>,
    groups: Groups,
    merges: usize,
}

impl Colony {
    /// It starts in an even generation.
    pub fn new(cells: &[Point], rule: Rule, surface: Surface) -> Colony {
        let groups = Groups::singletons(cells.len());
        Colony {
            transition: rule.into(),
            surface,
            cells: cells.iter().copied().zip(0..).collect(),
            groups,
            merges: 0,
        }
    }

    async fn phase(&self) -> Phase {
        let ring = self.surface.size().map_or(0, |size| size.width + size.height);
        spend(WORK_PER_CELL * self.cells.len() as u64 + 4 * u64::from(ring)).await;
        Phase::of(self.cells.iter().map(|&(cell, _)| cell).collect(), self.surface)
    }

    /// Runs until the cells have their shape again, if that takes at most so many generations.
    pub async fn cycle(&mut self, longest: u64) -> Option<Cycle> {
        let (mut phases, mut kept) = (vec![self.phase().await], 0);
        while phases.len() as u64 <= longest
            && kept <= MOST_KEPT
            && (1..=MOST_CELLS).contains(&self.cells.len())
        {
            kept += self.cells.len();
            self.step().await;
            let phase = self.phase().await;
            let shift = self.shortest(phase.corner - phases[0].corner);
            if phase.cells == phases[0].cells
                && !self.transition.is_odd()
                && self.can_move_by(shift, phases.len() as u64)
            {
                return Some(Cycle { phases, shift });
            }
            phases.push(phase);
        }
        None
    }

    /// For ever: between walls or twisted edges, what has moved will come back or break.
    fn can_move_by(&self, shift: Point, period: u64) -> bool {
        match self.surface {
            Surface::Walled(_) | Surface::Twisted(..) => shift == Point::default(),
            surface => Verdict::of_cycle(period, shift, surface).is_some(),
        }
    }

    /// The same move on a torus, by the shorter way round.
    fn shortest(&self, shift: Point) -> Point {
        let Surface::Torus(size) = self.surface else { return shift };
        let half = size.rect().centre();
        self.surface.locate(shift + half).map_or(shift, |moved| moved - half)
    }

    /// After a cycle, runs on until a whole one has merged nothing. Gives the groups where they began.
    pub async fn objects(mut self, cycle: &Cycle) -> Vec<Vec<Point>> {
        let (mut rounds, mut merges) = (1, 0);
        loop {
            let mut objects = self.groups.share_out(&self.cells).await;
            if objects.len() == 1 || std::mem::replace(&mut merges, self.merges) == self.merges {
                for cell in objects.iter_mut().flatten() {
                    *cell = self.surface.locate(*cell - cycle.shift * rounds).unwrap_or(*cell);
                }
                return objects;
            }
            for _ in 0..cycle.period() {
                self.step().await;
            }
            rounds += 1;
        }
    }

    async fn step(&mut self) {
        let mut places: FxHashMap<Point, u32> = FxHashMap::default();
        places.reserve(3 * self.cells.len());
        let mut arounds: Vec<(Point, Around)> = Vec::with_capacity(3 * self.cells.len());
        let (surface, lattice) = (self.surface, self.transition.rule().lattice());
        let offset = |side: usize| point(side as i64 % 3 - 1, side as i64 / 3 - 1);
        for &(cell, group) in &self.cells {
            for side in 0..9 {
                let Some(place) = surface.locate(cell - offset(side)) else { continue };
                let index = *places.entry(place).or_insert(arounds.len() as u32) as usize;
                if index == arounds.len() {
                    arounds.push((place, [DEAD; 9]));
                }
                // Across a twisted seam, the cell is seen on another side, or on several.
                let sides = if place + offset(side) == cell { side..side + 1 } else { 0..9 };
                for side in sides.filter(|&side| lattice.cells().has(offset(side))) {
                    if surface.locate(place + offset(side)) == Some(cell) {
                        arounds[index].1[side] = group;
                    }
                }
            }
            spend(WORK_PER_CELL).await;
        }
        // First, so that the dead cells are judged by whole islands.
        for (_, around) in arounds.iter().filter(|(_, around)| around[MIDDLE] != DEAD) {
            self.merge(around);
            spend(WORK_PER_CELL / 3).await;
        }
        self.cells.clear();
        for (place, around) in arounds {
            if let Some(group) = self.heir(around) {
                self.cells.push((place, group));
            }
            spend(WORK_PER_CELL / 2).await;
        }
        self.transition = self.transition.after(1);
    }

    /// Gives one of the groups.
    fn merge(&mut self, around: &Around) -> Option<u32> {
        let mut groups = around.iter().copied().filter(|&group| group != DEAD);
        let first = groups.next()?;
        groups.for_each(|other| self.merges += usize::from(self.groups.merge(first, other)));
        Some(first)
    }

    /// The group of a cell in the next generation, if it lives then.
    fn heir(&mut self, around: Around) -> Option<u32> {
        let around = around.map(|group| if group == DEAD { DEAD } else { self.groups.find(group) });
        let lives_among = |is_there: &dyn Fn(u32) -> bool| {
            self.transition
                .lives(Neighbourhood::of(|x, y| is_there(around[(3 * y + x + 4) as usize])))
        };
        let lives = lives_among(&|group| group != DEAD);
        let is_new =
            |&side: &usize| around[side] != DEAD && !around[..side].contains(&around[side]);
        let groups = (0..9).filter(is_new).map(|side| around[side]);
        let mut parents = groups.filter(|&own| lives_among(&|group| group == own));
        match (lives, parents.next(), parents.next()) {
            (false, None, _) => None,
            (true, parent @ Some(_), None) => parent,
            _ => self.merge(&around).filter(|_| lives),
        }
    }
}
