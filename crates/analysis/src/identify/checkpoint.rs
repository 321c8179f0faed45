//! One generation put aside, and the exact test whether a later one repeats it, perhaps elsewhere.

use engine::Universe;
use patterns::{EMPTY, LEAF_LEVEL, Quadtree, Square, Tree};
use pausable::TimeBudget;
use rules::geometry::{Point, Rect, Surface, point};

/// A symmetric pattern on a torus fits at many shifts. Only the shortest are of interest.
const MOST_SHIFTS_PER_AXIS: usize = 5;

pub struct Checkpoint {
    pub cells: Tree,
    population: u128,
    /// Under B0, the same cells in an odd and in an even generation are not the same state.
    is_odd: bool,
    outline: Outline,
    /// The shifts still to try, the shortest last.
    shifts: Vec<Point>,
    /// The squares still to compare under that shift.
    squares: Vec<Square>,
    /// The leaf that differed last time. It will most likely differ again.
    witness: Option<Square>,
}

/// What tells the shifts that are worth trying.
enum Outline {
    /// Walls and twisted edges do not treat all places alike, so only a return counts.
    Fixed,
    Bounds(Rect),
    /// Hashes of a torus's row and column profiles.
    Profiles {
        rows: u64,
        columns: u64,
    },
}

pub enum Comparison {
    /// The slice is over.
    Unfinished,
    Different,
    Equal {
        shift: Point,
    },
}

impl Checkpoint {
    pub fn new(universe: &Universe, budget: &mut TimeBudget) -> Checkpoint {
        budget.spend(2 * universe.snapshot_work());
        let outline = match universe.surface() {
            Surface::Torus(_) => Outline::Profiles {
                rows: hash(&universe.row_profile()),
                columns: hash(&universe.column_profile()),
            },
            Surface::Walled(_) | Surface::Twisted(..) => Outline::Fixed,
            Surface::Plane => Outline::Bounds(universe.bounds().unwrap_or_default()),
        };
        let (cells, population) = (universe.snapshot(), universe.population());
        let (shifts, squares, is_odd) = (Vec::new(), Vec::new(), universe.transition().is_odd());
        Checkpoint { cells, population, is_odd, outline, shifts, squares, witness: None }
    }

    /// Prepares to compare under one shift.
    pub fn expect(&mut self, shift: Point) {
        self.squares.clear();
        self.shifts.clear();
        self.shifts.push(shift);
    }

    /// Prepares to compare in place, and under every shift that the outline allows.
    pub fn expect_anywhere(&mut self, universe: &Universe, budget: &mut TimeBudget) {
        self.expect(Point::default());
        budget.spend(universe.snapshot_work() / 8);
        match self.outline {
            Outline::Profiles { rows, columns } => {
                self.shifts = shifts_on_torus(universe, rows, columns);
            }
            Outline::Bounds(then) => {
                let now = universe.bounds().unwrap_or_default();
                self.shifts[0] = now.corner() - then.corner();
                if now != then.moved(self.shifts[0]) {
                    self.shifts.clear();
                }
            }
            Outline::Fixed => {}
        }
    }

    /// Goes on with the prepared comparison. The populations must be equal, so it is enough to find
    /// each of the checkpoint's cells in the universe.
    pub fn compare(&mut self, universe: &Universe, budget: &mut TimeBudget) -> Comparison {
        while let Some(&shift) = self.shifts.last()
            && universe.population() == self.population
            && universe.transition().is_odd() == self.is_odd
        {
            if self.squares.is_empty() {
                self.squares.push(self.cells.root);
                self.squares.extend(self.witness);
            }
            while let Some(square) = self.squares.pop() {
                if square.level > LEAF_LEVEL {
                    for (quarter, id) in self.cells.children(square.id).into_iter().enumerate() {
                        if id != EMPTY {
                            self.squares.push(square.quarter(quarter, id));
                        }
                    }
                    continue;
                }
                let now = universe.leaf_at(square.corner + shift, budget);
                if self.cells.leaf(square.id).iter().zip(now).any(|(then, now)| then & !now != 0) {
                    self.witness = Some(square);
                    self.squares.clear();
                    self.shifts.pop();
                } else if budget.is_over() && !self.squares.is_empty() {
                    return Comparison::Unfinished;
                }
            }
            if self.shifts.last() == Some(&shift) {
                return Comparison::Equal { shift };
            }
        }
        Comparison::Different
    }
}

/// The shifts that fit both profiles, the shortest last.
fn shifts_on_torus(universe: &Universe, rows: u64, columns: u64) -> Vec<Point> {
    let mut shifts = Vec::new();
    let downs = rotations(&universe.row_profile(), rows);
    if !downs.is_empty() {
        for x in rotations(&universe.column_profile(), columns) {
            shifts.extend(downs.iter().map(|&y| point(x, y)));
        }
    }
    shifts.sort_by_key(|shift| shift.x.abs() + shift.y.abs());
    shifts.reverse();
    shifts
}

const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

fn hash(profile: &[u16]) -> u64 {
    profile.iter().fold(0, |hash: u64, &count| hash.wrapping_mul(BASE).wrapping_add(count.into()))
}

/// The shortest distances by which the profile with that hash may have turned into this one.
fn rotations(profile: &[u16], wanted: u64) -> Vec<i64> {
    // Moving the first count to the end changes the hash in constant time.
    let moved = 1u64.wrapping_sub(BASE.wrapping_pow(profile.len() as u32));
    let (mut rotated, mut found) = (hash(profile), Vec::new());
    for (distance, &count) in profile.iter().enumerate() {
        if rotated == wanted {
            let back = if 2 * distance > profile.len() { profile.len() } else { 0 };
            found.push(distance as i64 - back as i64);
        }
        rotated = rotated.wrapping_mul(BASE).wrapping_add(moved.wrapping_mul(count.into()));
    }
    // The list runs 0, 1, 2, ..., -2, -1, so the shortest are at its ends.
    let ends = MOST_SHIFTS_PER_AXIS / 2;
    if found.len() > MOST_SHIFTS_PER_AXIS {
        found.drain(ends + 1..found.len() - ends);
    }
    found
}
