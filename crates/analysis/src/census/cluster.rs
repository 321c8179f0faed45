//! Splits a pattern into clusters of cells that do not affect each other.
//!
//! Cells three or more apart share no neighbour. So all cells that live during a window of
//! generations fall into clusters that were independent in that time. If each cluster also repeats
//! on its own within the window, those that stay in place are independent for ever.

use super::cycle::{Cycle, Phase};
use super::flatten::{can_flatten, flatten};
use super::footprint::{Footprint, Group};
use super::period::common_period;
use super::separator::Separator;
use super::species::Species;
use pausable::spend;
use rules::BinaryRule;
use rules::geometry::{Point, Rect, Surface};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const WORK_PER_CELL: u64 = 60;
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
        rule: BinaryRule,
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
        rule: BinaryRule,
        max_period: u64,
    ) -> Option<PlacedCluster> {
        spend(300 + WORK_PER_CELL * cells.len() as u64).await;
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

/// Returns the clusters of a footprint's first generation, or `None` if one of them does not repeat
/// within the `window`.
pub async fn find_clusters(
    footprint: Footprint,
    rule: BinaryRule,
    surface: Surface,
    window: u64,
    cache: &mut ClusterCache,
) -> Option<Vec<PlacedCluster>> {
    let can_flatten = can_flatten(&rule, surface);
    let mut clusters = Vec::new();
    for Group { first_generation: cells, all } in footprint.into_groups(surface).await {
        let is_clear_of_edges = surface.rect().covers(Rect::from_cells(&all)?.expand(1));
        let (cluster, offset) = if is_clear_of_edges {
            cache.get_or_create(cells, rule, window).await?
        } else if can_flatten && let Some(flat) = flatten(&cells, &all, surface).await {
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
