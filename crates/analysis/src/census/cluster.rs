//! Splits a pattern into clusters of cells that do not affect each other.
//!
//! Cells three or more apart share no neighbour. So all cells that live during a window of
//! generations fall into clusters that were independent in that time. If each cluster also repeats
//! on its own within the window, those that stay in place are independent for ever.

use super::cycle::{Cycle, Phase};
use super::flatten::{can_flatten, flatten, offsets_within_reach};
use super::period::common_period;
use super::separator::Separator;
use super::species::Species;
use super::union_find::UnionFind;
use pausable::spend;
use rules::Rule;
use rules::geometry::{Point, Rect, Surface};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const WORK_PER_LOOKUP: u64 = 15;
/// A soup search would otherwise gather new arrangements without end.
const MAX_CACHED_CLUSTERS: usize = 20_000;
const MAX_CELLS_IN_CACHED_CLUSTER: usize = 200;

/// One still life, oscillator or spaceship.
pub struct Object {
    pub cycle: Cycle,
    pub species: Rc<Species>,
}

/// Objects that are within reach of each other, and repeat together.
pub struct Cluster {
    pub objects: Vec<Rc<Object>>,
    pub period: u64,
    pub shift: Point,
    /// The rectangle around all phases of the first period.
    pub bounds: Rect,
}

/// A cluster, with the offset to add to its cells. Equal clusters in different places are shared.
pub type PlacedCluster = (Rc<Cluster>, Point);

impl Cluster {
    /// Returns `None` if the cells do not repeat on their own within `max_period` generations.
    async fn new(
        cells: &[Point],
        rule: Rule,
        surface: Surface,
        max_period: u64,
    ) -> Option<Rc<Cluster>> {
        let mut separator = Separator::new(cells, rule, surface);
        let whole = separator.find_cycle(max_period).await?;
        let (period, shift) = (whole.period(), whole.shift);
        let bounds = whole.phases.iter().map(Phase::bounds).reduce(Rect::union)?;
        let parts = separator.into_objects(&whole).await;
        let mut cycles = Vec::new();
        if parts.len() == 1 {
            cycles.push(whole);
        } else {
            for part in parts {
                cycles.push(Separator::new(&part, rule, surface).find_cycle(period).await?);
            }
        }
        let mut objects = Vec::new();
        for cycle in cycles {
            let species = Rc::new(Species::of(&cycle, &rule, surface).await);
            objects.push(Rc::new(Object { cycle, species }));
        }
        Some(Rc::new(Cluster { objects, period, shift, bounds }))
    }

    pub fn moves(&self) -> bool {
        self.shift != Point::default()
    }

    /// Returns whether the two stay for ever as far apart as they were seen to be during `window`.
    pub fn keeps_distance_from(&self, other: &Cluster, window: u64) -> bool {
        self.shift * other.period as i64 == other.shift * self.period as i64
            && (!self.moves() || common_period(self.period, other.period) <= window)
    }
}

/// The clusters on the plane that have been examined before, by their cells.
#[derive(Default)]
pub struct ClusterCache(FxHashMap<Vec<Point>, Rc<Cluster>>);

impl ClusterCache {
    async fn get_or_create(
        &mut self,
        cells: Vec<Point>,
        rule: Rule,
        max_period: u64,
    ) -> Option<PlacedCluster> {
        spend(300 + 4 * WORK_PER_LOOKUP * cells.len() as u64).await;
        let Phase { corner, cells } = Phase::of(cells, Surface::Plane);
        if let Some(cluster) = self.0.get(&cells) {
            return Some((cluster.clone(), corner));
        }
        let cluster = Cluster::new(&cells, rule, Surface::Plane, max_period).await?;
        if self.0.len() < MAX_CACHED_CLUSTERS && cells.len() <= MAX_CELLS_IN_CACHED_CLUSTER {
            self.0.insert(cells, cluster.clone());
        }
        Some((cluster, corner))
    }
}

/// All cells that have lived in any generation of a window, each with a serial number.
#[derive(Default)]
pub struct Footprint {
    numbers: FxHashMap<Point, u32>,
    cells: Vec<(Point, u32)>,
    /// The population of the window's first generation, whose cells come first.
    first_population: Option<usize>,
}

impl Footprint {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn into_cells(self) -> Vec<Point> {
        self.cells.into_iter().map(|(cell, _)| cell).collect()
    }

    pub async fn add(&mut self, generation: Vec<Point>) {
        if self.first_population.is_none() {
            self.first_population = Some(generation.len());
            self.numbers.reserve(generation.len() / 2 * 3);
        }
        for cell in generation {
            let next = self.cells.len() as u32;
            if *self.numbers.entry(cell).or_insert(next) == next {
                self.cells.push((cell, next));
            }
            spend(2 * WORK_PER_LOOKUP).await;
        }
    }

    /// Returns the clusters of the first generation, or `None` if one of them does not repeat within
    /// the `window`.
    pub async fn into_clusters(
        self,
        rule: Rule,
        surface: Surface,
        window: u64,
        cache: &mut ClusterCache,
    ) -> Option<Vec<PlacedCluster>> {
        let mut groups = self.group_nearby_cells(surface).await;
        // Both lists are in the order of the first generation. What had died before it comes last.
        let starts = groups.group_cells(&self.cells[..self.first_population?]).await;
        let footprints = groups.group_cells(&self.cells).await;
        let can_flatten = can_flatten(&rule, surface);
        let mut clusters = Vec::new();
        for (cells, footprint) in starts.into_iter().zip(footprints) {
            let is_clear_of_edges = surface.rect().covers(Rect::from_cells(&footprint)?.expand(1));
            let (cluster, offset) = if is_clear_of_edges {
                cache.get_or_create(cells, rule, window).await?
            } else if can_flatten && let Some(flat) = flatten(&cells, &footprint, surface).await {
                cache.get_or_create(flat, rule, window).await?
            } else {
                (Cluster::new(&cells, rule, surface, window).await?, Point::default())
            };
            // A cached cluster may have been found with a longer window.
            if cluster.period > window {
                return None;
            }
            clusters.push((cluster, offset));
        }
        Some(clusters)
    }

    async fn group_nearby_cells(&self, surface: Surface) -> UnionFind {
        // Of two cells only one need look for the other, unless a seam mirrors their order.
        let is_needed = |offset: &Point| surface.twist().is_some() || *offset > Point::default();
        let offsets = Vec::from_iter(offsets_within_reach().filter(is_needed));
        let mut groups = UnionFind::new(self.cells.len());
        for &(cell, number) in &self.cells {
            for nearby in offsets.iter().filter_map(|&offset| surface.locate(cell + offset)) {
                if let Some(&other) = self.numbers.get(&nearby) {
                    groups.merge(number, other);
                }
            }
            spend(offsets.len() as u64 * WORK_PER_LOOKUP).await;
        }
        groups
    }
}
