//! Cells three or more apart share no neighbour. So the cells of some generations fall into clusters
//! that have not met meanwhile, and if each of them repeats alone, they never will where they are.

use super::cycle::{Cycle, Phase};
use super::flatten::{self, within_reach};
use super::period::common_period;
use super::separator::Colony;
use super::species::Species;
use super::union_find::Groups;
use pausable::spend;
use rules::Rule;
use rules::geometry::{Point, Rect, Surface};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

const WORK_PER_LOOK: u64 = 15;
/// A soup search would otherwise gather new arrangements without end.
const MOST_KNOWN: usize = 20_000;
const LARGEST_KNOWN: usize = 200;

/// One still life, oscillator or spaceship.
pub struct Object {
    pub cycle: Cycle,
    pub species: Rc<Species>,
}

pub struct Cluster {
    pub objects: Vec<Rc<Object>>,
    pub period: u64,
    pub shift: Point,
    /// Around all phases of the first period.
    pub bounds: Rect,
}

/// The clusters that have been taken apart before, by their cells.
#[derive(Clone, Default)]
pub struct ClusterCache(Rc<RefCell<FxHashMap<Vec<Point>, Rc<Cluster>>>>);

/// The cells that have lived in any of some generations, each with a number.
#[derive(Default)]
pub struct Footprint {
    numbers: FxHashMap<Point, u32>,
    cells: Vec<(Point, u32)>,
    /// So many lived in the first generation, and come first.
    first: Option<usize>,
}

impl Footprint {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub async fn add(&mut self, generation: Vec<Point>) {
        if self.first.is_none() {
            self.first = Some(generation.len());
            self.numbers.reserve(generation.len() / 2 * 3);
        }
        for cell in generation {
            let next = self.cells.len() as u32;
            if *self.numbers.entry(cell).or_insert(next) == next {
                self.cells.push((cell, next));
            }
            spend(2 * WORK_PER_LOOK).await;
        }
    }

    /// The clusters of the first generation, each with how far it lies from where its cells say.
    /// `None` if one of them does not repeat within the `generations` that were added.
    pub async fn clusters(
        self,
        rule: Rule,
        surface: Surface,
        generations: u64,
        known: &ClusterCache,
    ) -> Option<Vec<(Rc<Cluster>, Point)>> {
        let mut groups = Groups::singletons(self.cells.len());
        // Of two cells only the earlier need look for the other, unless a seam mirrors their order.
        let offsets =
            Vec::from_iter(within_reach().skip(if surface.twist().is_some() { 0 } else { 13 }));
        for &(cell, number) in &self.cells {
            for beside in offsets.iter().filter_map(|&offset| surface.locate(cell + offset)) {
                if let Some(&other) = self.numbers.get(&beside) {
                    groups.merge(number, other);
                }
            }
            spend(offsets.len() as u64 * WORK_PER_LOOK).await;
        }
        let (first, mut clusters) = (&self.cells[..self.first?], Vec::new());
        // Each cluster began in the first generation, so both lists have the same order.
        let (starts, wholes) = (groups.share_out(first).await, groups.share_out(&self.cells).await);
        let can_unfold = flatten::is_possible(&rule, surface);
        for (cells, whole) in starts.into_iter().zip(wholes) {
            let is_clear_of_edges = surface.rect().covers(Rect::around(&whole)?.grown(1));
            let flat = match (is_clear_of_edges, can_unfold) {
                (true, _) => Some(cells.clone()),
                (false, true) => flatten::unfolded(&cells, &whole, surface).await,
                (false, false) => None,
            };
            let (cluster, at) = match flat {
                Some(cells) => known.cluster(cells, rule, generations).await?,
                None => (Cluster::of(&cells, rule, surface, generations).await?, Point::default()),
            };
            clusters.push((cluster.period <= generations).then_some((cluster, at))?);
        }
        Some(clusters)
    }
}

impl ClusterCache {
    async fn cluster(
        &self,
        cells: Vec<Point>,
        rule: Rule,
        longest: u64,
    ) -> Option<(Rc<Cluster>, Point)> {
        spend(300 + 4 * WORK_PER_LOOK * cells.len() as u64).await;
        let Phase { corner, cells } = Phase::of(cells, Surface::Plane);
        if let Some(cluster) = self.0.borrow().get(&cells) {
            return Some((cluster.clone(), corner));
        }
        let cluster = Cluster::of(&cells, rule, Surface::Plane, longest).await?;
        let known = &mut self.0.borrow_mut();
        if known.len() < MOST_KNOWN && cells.len() <= LARGEST_KNOWN {
            known.insert(cells, cluster.clone());
        }
        Some((cluster, corner))
    }
}

impl Cluster {
    async fn of(
        cells: &[Point],
        rule: Rule,
        surface: Surface,
        longest: u64,
    ) -> Option<Rc<Cluster>> {
        let mut colony = Colony::new(cells, rule, surface);
        let whole = colony.cycle(longest).await?;
        let (period, shift) = (whole.period(), whole.shift);
        let bounds = whole.phases.iter().map(Phase::bounds).reduce(Rect::union)?;
        let (parts, mut cycles) = (colony.objects(&whole).await, Vec::new());
        if parts.len() == 1 {
            cycles.push(whole);
        } else {
            for part in parts {
                cycles.push(Colony::new(&part, rule, surface).cycle(period).await?);
            }
        }
        let mut objects = Vec::new();
        for cycle in cycles {
            objects.push(Rc::new(Object {
                species: Rc::new(Species::of(&cycle, &rule, surface).await),
                cycle,
            }));
        }
        Some(Rc::new(Cluster { objects, period, shift, bounds }))
    }

    pub fn moves(&self) -> bool {
        self.shift != Point::default()
    }

    /// Whether they stay as far apart as they were seen to be, in so many generations.
    pub fn keeps_pace_with(&self, other: &Cluster, generations: u64) -> bool {
        self.shift * other.period as i64 == other.shift * self.period as i64
            && (!self.moves() || common_period(self.period, other.period) <= generations)
    }
}
