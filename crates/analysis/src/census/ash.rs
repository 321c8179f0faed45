//! The result of a census: the objects that are left, and where they are in any generation.

use super::cluster::{Object, PlacedCluster};
use super::species::Species;
use engine::Universe;
use pausable::spend;
use rules::geometry::{Point, Rect, Surface};
use std::rc::Rc;

/// The objects of a settled pattern. Generations are counted from the start of the census.
pub struct Ash {
    /// From this generation on, nothing happens but repetition and spaceships that fly on.
    pub settled_after: u64,
    /// The objects by species, commonest first.
    pub groups: Vec<SpeciesGroup>,
    /// In this generation, each object is in the first phase of its cycle.
    first_phase_generation: u64,
    /// For each period, the population of the objects that have it, phase by phase.
    populations: Vec<Vec<u64>>,
}

/// All objects of one species.
pub struct SpeciesGroup {
    pub species: Rc<Species>,
    /// Each object, with the offset to add to its cells.
    copies: Vec<(Rc<Object>, Point)>,
}

impl SpeciesGroup {
    pub fn count(&self) -> usize {
        self.copies.len()
    }
}

impl Ash {
    pub(super) async fn new(clusters: &[PlacedCluster], now: u64) -> Ash {
        let mut ash = Ash {
            settled_after: now,
            groups: Vec::new(),
            first_phase_generation: now,
            populations: Vec::new(),
        };
        for (cluster, offset) in clusters {
            for object in &cluster.objects {
                ash.add(object, *offset);
                spend(100 + 2 * object.cycle.period()).await;
            }
        }
        ash.groups.sort_unstable_by(|one, other| {
            (other.count(), one.species.key()).cmp(&(one.count(), other.species.key()))
        });
        ash
    }

    fn add(&mut self, object: &Rc<Object>, offset: Point) {
        let (species, phases) = (&object.species, &object.cycle.phases);
        let kind = self.groups.binary_search_by_key(&species.key(), |kind| kind.species.key());
        let kind = kind.unwrap_or_else(|index| {
            self.groups
                .insert(index, SpeciesGroup { species: species.clone(), copies: Vec::new() });
            index
        });
        self.groups[kind].copies.push((object.clone(), offset));
        let index = self.populations.iter().position(|counts| counts.len() == phases.len());
        let index = index.unwrap_or_else(|| {
            self.populations.push(vec![0; phases.len()]);
            self.populations.len() - 1
        });
        for (count, phase) in self.populations[index].iter_mut().zip(phases) {
            *count += phase.cells.len() as u64;
        }
    }

    fn since_first_phase(&self, generation: u64) -> i64 {
        generation as i64 - self.first_phase_generation as i64
    }

    /// Returns the objects' population, as if they had always been there.
    pub(super) fn population_in(&self, generation: u64) -> u64 {
        let age = self.since_first_phase(generation);
        let in_phase = |counts: &Vec<u64>| counts[age.rem_euclid(counts.len() as i64) as usize];
        self.populations.iter().map(in_phase).sum()
    }

    /// Returns whether a universe has the cells that the objects have in a generation, and no others.
    pub(super) async fn matches(&self, universe: &Universe, generation: u64) -> bool {
        let surface = universe.surface();
        for (object, offset) in self.groups.iter().flat_map(|kind| &kind.copies) {
            let (phase, moved) = object.cycle.at(self.since_first_phase(generation));
            for &cell in &phase.cells {
                let cell = surface.locate(cell + phase.corner + moved + *offset);
                if !cell.is_some_and(|cell| universe.get(cell)) {
                    return false;
                }
                spend(40).await;
            }
        }
        universe.population() == self.population_in(generation).into()
    }

    /// Returns each object's period, and how far it moves in that time.
    pub(crate) fn motions(&self) -> impl Iterator<Item = (u64, Point)> {
        let objects = self.groups.iter().flat_map(|kind| &kind.copies);
        objects.map(|(object, _)| (object.cycle.period(), object.cycle.shift))
    }

    /// Returns a rectangle around each object of a kind. On a torus it may reach past the edges.
    pub fn areas(&self, kind: &SpeciesGroup, generation: u64, surface: Surface) -> Vec<Rect> {
        let mut areas = Vec::new();
        for (object, offset) in &kind.copies {
            let (phase, moved) = object.cycle.at(self.since_first_phase(generation));
            let bounds = phase.bounds().translate(moved + *offset);
            if surface.twist().is_none() {
                areas.push(bounds);
                continue;
            }
            let place = |&cell: &Point| surface.locate(cell + phase.corner + moved + *offset);
            let cells = Vec::from_iter(phase.cells.iter().filter_map(place));
            let is_whole =
                |area: &Rect| area.width.max(area.height) <= bounds.width.max(bounds.height);
            // An object that lies across a twisted seam gets a rectangle for each cell.
            match Rect::from_cells(&cells).filter(is_whole) {
                Some(area) => areas.push(area),
                None => areas.extend(cells.iter().map(|&cell| Rect::from_corners(cell, cell))),
            }
        }
        areas
    }
}
