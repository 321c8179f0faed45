//! Rotations and reflections of a grid around the cell 0,0.

use super::{Point, point};

/// A linear map, given by where it sends a step to the right and a step down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(Point, Point);

impl Symmetry {
    /// A quarter turn clockwise, and the reflection that swaps left and right.
    pub const OF_SQUARES: [Symmetry; 2] =
        [Symmetry(point(0, 1), point(-1, 0)), Symmetry(point(-1, 0), point(0, 1))];
    /// A sixth of a turn, and that reflection, where each row lies half a cell left of the one
    /// above.
    pub const OF_HEXAGONS: [Symmetry; 2] =
        [Symmetry(point(1, 1), point(-1, 0)), Symmetry(point(-1, 0), point(1, 1))];
    const IDENTITY: Symmetry = Symmetry(point(1, 0), point(0, 1));

    /// Returns where the symmetry sends a cell.
    pub fn apply(self, cell: Point) -> Point {
        self.0 * cell.x + self.1 * cell.y
    }

    fn then(self, other: Symmetry) -> Symmetry {
        Symmetry(other.apply(self.0), other.apply(self.1))
    }

    /// Returns every combination of a rotation and a reflection.
    pub fn group([rotation, reflection]: [Symmetry; 2]) -> Vec<Symmetry> {
        let (mut all, mut rotated) = (Vec::new(), Symmetry::IDENTITY);
        while all.is_empty() || rotated != Symmetry::IDENTITY {
            all.extend([rotated, rotated.then(reflection)]);
            rotated = rotated.then(rotation);
        }
        all
    }
}
