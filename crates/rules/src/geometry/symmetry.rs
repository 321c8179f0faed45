//! The ways to turn and mirror a grid of cells about one of them.

use super::{Point, point};

/// Where a step to the right leads, and where a step down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(Point, Point);

impl Symmetry {
    /// A quarter of a turn clockwise, and left for right.
    pub const OF_SQUARES: [Symmetry; 2] =
        [Symmetry(point(0, 1), point(-1, 0)), Symmetry(point(-1, 0), point(0, 1))];
    /// A sixth of a turn clockwise, and left for right. Each row lies half a cell left of the one above.
    pub const OF_HEXAGONS: [Symmetry; 2] =
        [Symmetry(point(1, 1), point(-1, 0)), Symmetry(point(-1, 0), point(1, 1))];
    const NONE: Symmetry = Symmetry(point(1, 0), point(0, 1));

    pub fn of(self, cell: Point) -> Point {
        self.0 * cell.x + self.1 * cell.y
    }

    fn then(self, other: Symmetry) -> Symmetry {
        Symmetry(other.of(self.0), other.of(self.1))
    }

    /// All that a turn and a mirror make together.
    pub fn group([turn, mirror]: [Symmetry; 2]) -> Vec<Symmetry> {
        let (mut all, mut turned) = (Vec::new(), Symmetry::NONE);
        while all.is_empty() || turned != Symmetry::NONE {
            all.extend([turned, turned.then(mirror)]);
            turned = turned.then(turn);
        }
        all
    }
}
