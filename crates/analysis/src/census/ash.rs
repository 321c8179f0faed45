//! What is left of a pattern, in any generation.

use super::cluster::{Cluster, Object};
use super::species::Species;
use engine::Universe;
use pausable::spend;
use rules::geometry::{Point, Rect, Surface};
use std::rc::Rc;

/// Generations are counted from the start of the census.
pub struct Ash {
    /// From this one on, nothing happens but repetition and spaceships that fly on.
    pub after: u64,
    /// Commonest first.
    pub kinds: Vec<Kind>,
    /// The generation of each object's first phase.
    seen_in: u64,
    /// For each period, the population of the objects that have it, phase by phase.
    populations: Vec<Vec<u64>>,
}

pub struct Kind {
    pub species: Rc<Species>,
    copies: Vec<(Rc<Object>, Point)>,
}

impl Kind {
    pub fn count(&self) -> usize {
        self.copies.len()
    }
}

impl Ash {
    pub(super) async fn new(clusters: &[(Rc<Cluster>, Point)], seen_in: u64) -> Ash {
        let mut ash = Ash { after: seen_in, kinds: Vec::new(), seen_in, populations: Vec::new() };
        for (cluster, at) in clusters {
            for object in &cluster.objects {
                ash.add(object, *at);
                spend(100 + 2 * object.cycle.period()).await;
            }
        }
        ash.kinds.sort_unstable_by(|one, other| {
            (other.count(), one.species.key()).cmp(&(one.count(), other.species.key()))
        });
        ash
    }

    fn add(&mut self, object: &Rc<Object>, at: Point) {
        let (species, phases) = (&object.species, &object.cycle.phases);
        let kind = self.kinds.binary_search_by_key(&species.key(), |kind| kind.species.key());
        let kind = kind.unwrap_or_else(|place| {
            self.kinds.insert(place, Kind { species: species.clone(), copies: Vec::new() });
            place
        });
        self.kinds[kind].copies.push((object.clone(), at));
        let period = self.populations.iter().position(|counts| counts.len() == phases.len());
        let period = period.unwrap_or_else(|| {
            self.populations.push(vec![0; phases.len()]);
            self.populations.len() - 1
        });
        for (count, phase) in self.populations[period].iter_mut().zip(phases) {
            *count += phase.cells.len() as u64;
        }
    }

    fn since(&self, generation: u64) -> i64 {
        generation as i64 - self.seen_in as i64
    }

    /// Also before [`Ash::after`], as if the objects had always been there.
    pub(super) fn population_in(&self, generation: u64) -> u64 {
        let of = |counts: &Vec<u64>| {
            counts[self.since(generation).rem_euclid(counts.len() as i64) as usize]
        };
        self.populations.iter().map(of).sum()
    }

    /// Whether a universe has the cells that the objects have in a generation, and no others.
    pub(super) async fn is_shown_by(&self, universe: &Universe, generation: u64) -> bool {
        let surface = universe.surface();
        for (object, at) in self.kinds.iter().flat_map(|kind| &kind.copies) {
            let (phase, moved) = object.cycle.at(self.since(generation));
            for &cell in &phase.cells {
                if !surface
                    .locate(cell + phase.corner + moved + *at)
                    .is_some_and(|cell| universe.get(cell))
                {
                    return false;
                }
                spend(40).await;
            }
        }
        universe.population() == self.population_in(generation).into()
    }

    /// Each object's period, and how far it moves in that time.
    pub fn motions(&self) -> impl Iterator<Item = (u64, Point)> {
        let objects = self.kinds.iter().flat_map(|kind| &kind.copies);
        objects.map(|(object, _)| (object.cycle.period(), object.cycle.shift))
    }

    /// Around each copy of a kind. On a torus they may lie past the edges.
    pub fn areas(&self, kind: &Kind, generation: u64, surface: Surface) -> Vec<Rect> {
        let mut areas = Vec::new();
        for (object, at) in &kind.copies {
            let (phase, moved) = object.cycle.at(self.since(generation));
            let bounds = phase.bounds().moved(moved + *at);
            if surface.twist().is_none() {
                areas.push(bounds);
                continue;
            }
            let place = |&cell: &Point| surface.locate(cell + phase.corner + moved + *at);
            let cells = Vec::from_iter(phase.cells.iter().filter_map(place));
            let is_whole =
                |area: &Rect| area.width.max(area.height) <= bounds.width.max(bounds.height);
            // A seam may have torn it apart.
            match Rect::around(&cells).filter(is_whole) {
                Some(area) => areas.push(area),
                None => areas.extend(cells.iter().map(|&cell| Rect::spanning(cell, cell))),
            }
        }
        areas
    }
}
