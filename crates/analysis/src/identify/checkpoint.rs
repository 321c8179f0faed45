//! A saved generation, and the exact test of whether a later one repeats it, perhaps shifted.

use engine::Universe;
use patterns::{EMPTY, LEAF_LEVEL, Quadtree, Square, Tree};
use pausable::{TimeBudget, run_budgeted, spend, without_progress};
use rules::geometry::{Point, Rect, Surface, point};
use rules::{Rule, State, WALL};

/// A symmetric pattern on a torus fits at many shifts. Only the shortest are of interest.
const MAX_SHIFTS_PER_AXIS: usize = 5;
const HASH_BASE: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct Checkpoint {
    pub cells: Tree,
    population: u128,
    /// Under B0, the same cells in an odd and in an even generation are not the same state.
    is_odd: bool,
    outline: Outline,
    /// The squares that a comparison has yet to visit. It is a field to save allocations.
    stack: Vec<Square>,
    /// The leaf that differed last time. It is compared first, since it will most likely differ again.
    last_mismatch: Option<Square>,
}

/// A summary of where the cells lie, from which the possible shifts follow.
enum Outline {
    /// Walls and twisted edges do not treat all places alike, so only a return in place counts.
    Fixed,
    /// The rectangle around the cells on the plane.
    Bounds(Rect),
    /// Hashes of a torus's profiles: the populations of its rows, and those of its columns.
    Profiles { rows: u64, columns: u64 },
}

impl Checkpoint {
    pub async fn new(universe: &Universe) -> Checkpoint {
        let outline = match universe.surface() {
            Surface::Torus(_) => Outline::Profiles {
                rows: hash(&universe.row_populations()),
                columns: hash(&universe.column_populations()),
            },
            Surface::Walled(_) | Surface::Twisted(..) => Outline::Fixed,
            Surface::Plane => Outline::Bounds(universe.bounds().unwrap_or_default()),
        };
        spend(2 * universe.to_tree_work()).await;
        Checkpoint {
            cells: without_progress(universe.to_tree()).await,
            population: universe.population(),
            is_odd: universe.transition().is_odd(),
            outline,
            stack: Vec::new(),
            last_mismatch: None,
        }
    }

    /// Returns the shifts by which the saved cells may have moved, shortest first.
    pub async fn candidate_shifts(&self, universe: &Universe) -> Vec<Point> {
        spend(universe.to_tree_work() / 8).await;
        match self.outline {
            Outline::Fixed => vec![Point::default()],
            Outline::Bounds(saved) => {
                let now = universe.bounds().unwrap_or_default();
                let shift = now.corner() - saved.corner();
                if now == saved.translate(shift) { vec![shift] } else { Vec::new() }
            }
            Outline::Profiles { rows, columns } => shifts_on_torus(universe, rows, columns),
        }
    }

    /// Returns the first of the `shifts` that turns the saved cells into those of the universe.
    pub async fn find_match(&mut self, universe: &Universe, shifts: &[Point]) -> Option<Point> {
        if universe.population() != self.population || universe.transition().is_odd() != self.is_odd
        {
            return None;
        }
        // The populations are equal, so it is enough to find each saved cell in the universe.
        'shifts: for &shift in shifts {
            self.stack.clear();
            self.stack.push(self.cells.root);
            self.stack.extend(self.last_mismatch);
            while let Some(square) = self.next_leaf() {
                if run_budgeted(|budget| Some(self.differs(square, shift, universe, budget))).await
                {
                    self.last_mismatch = Some(square);
                    continue 'shifts;
                }
            }
            return Some(shift);
        }
        None
    }

    /// Returns whether the leaf that differed last time rules out a return in place. This shortcut
    /// saves the frame loop the cost of starting a future in every generation.
    pub fn still_differs(&self, universe: &Universe, budget: &mut TimeBudget) -> bool {
        self.last_mismatch
            .is_some_and(|leaf| self.differs(leaf, Point::default(), universe, budget))
    }

    fn differs(
        &self,
        leaf: Square,
        by: Point,
        universe: &Universe,
        budget: &mut TimeBudget,
    ) -> bool {
        if universe.rule().states() > 2 {
            let (saved, now) =
                (self.cells.states(leaf.id), universe.states_at(leaf.corner + by, budget));
            // Under History, only the live cells and the walls have a bearing on the future.
            let has_markings = matches!(universe.rule(), Rule::History(_));
            let essence = |&it: &State| if has_markings && it != WALL { it & 1 } else { it };
            let [saved, now] = [&saved, &now].map(|leaf| leaf.as_flattened().iter().map(essence));
            return saved.zip(now).any(|(saved, now)| saved != 0 && saved != now);
        }
        let now = universe.leaf_at(leaf.corner + by, budget);
        self.cells.leaf(leaf.id).iter().zip(now).any(|(saved, now)| saved & !now != 0)
    }

    fn next_leaf(&mut self) -> Option<Square> {
        loop {
            let square = self.stack.pop()?;
            if square.level <= LEAF_LEVEL {
                return Some(square);
            }
            for (quarter, id) in self.cells.children(square.id).into_iter().enumerate() {
                if id != EMPTY {
                    self.stack.push(square.quadrant(quarter, id));
                }
            }
        }
    }
}

/// Returns the shifts that fit the hashes of both profiles, shortest first.
fn shifts_on_torus(universe: &Universe, rows: u64, columns: u64) -> Vec<Point> {
    let mut shifts = Vec::new();
    let vertical = rotations(&universe.row_populations(), rows);
    if !vertical.is_empty() {
        for x in rotations(&universe.column_populations(), columns) {
            shifts.extend(vertical.iter().map(|&y| point(x, y)));
        }
    }
    shifts.sort_by_key(|shift| shift.x.abs() + shift.y.abs());
    shifts
}

/// A polynomial hash, so that [`rotations`] can roll it.
fn hash(profile: &[u16]) -> u64 {
    profile.iter().fold(0, |hash, &count| hash.wrapping_mul(HASH_BASE).wrapping_add(count.into()))
}

/// Returns the shortest distances by which a profile with `saved_hash` may have turned into this one.
fn rotations(profile: &[u16], saved_hash: u64) -> Vec<i64> {
    // Moving the first count to the end changes the hash in constant time.
    let weight_change = 1u64.wrapping_sub(HASH_BASE.wrapping_pow(profile.len() as u32));
    let mut rolled = hash(profile);
    let mut found = Vec::new();
    for (distance, &count) in profile.iter().enumerate() {
        if rolled == saved_hash {
            let wrap = if 2 * distance > profile.len() { profile.len() } else { 0 };
            found.push(distance as i64 - wrap as i64);
        }
        let change = weight_change.wrapping_mul(count.into());
        rolled = rolled.wrapping_mul(HASH_BASE).wrapping_add(change);
    }
    // The list runs 0, 1, 2, ..., -2, -1, so the shortest are at its ends.
    let per_end = MAX_SHIFTS_PER_AXIS / 2;
    if found.len() > MAX_SHIFTS_PER_AXIS {
        found.drain(per_end + 1..found.len() - per_end);
    }
    found
}
