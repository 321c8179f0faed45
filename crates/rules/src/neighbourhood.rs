//! The 3x3 cells that a rule looks at, and which of them count as neighbours.

use crate::geometry::{Point, Symmetry, point};
use crate::rule::{Around, State};
use serde::{Deserialize, Serialize};

/// A cell and the eight around it, one bit each. Read row by row, the first is the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Neighbourhood(pub(crate) u16);

pub(crate) const CENTRE: u16 = 1 << 4;

fn bit(Point { x, y }: Point) -> u16 {
    1 << (4 - 3 * y - x)
}

impl Neighbourhood {
    pub const EMPTY: Neighbourhood = Neighbourhood(0);
    pub const FULL: Neighbourhood = Neighbourhood(511);

    pub fn all() -> impl Iterator<Item = Neighbourhood> {
        (0..512).map(Neighbourhood)
    }

    pub const fn from_bits(bits: u16) -> Neighbourhood {
        Neighbourhood(bits & Neighbourhood::FULL.0)
    }

    /// Builds a neighbourhood by asking about each cell's x and y, from -1 to 1.
    pub fn from_fn(is_alive: impl Fn(i64, i64) -> bool) -> Neighbourhood {
        let cells = (0..9).map(|index| is_alive(index % 3 - 1, index / 3 - 1));
        Neighbourhood(cells.fold(0, |bits, alive| bits << 1 | u16::from(alive)))
    }

    /// Builds a neighbourhood from the cells whose states count as alive.
    pub fn from_states(around: &Around, is_alive: impl Fn(State) -> bool) -> Neighbourhood {
        Neighbourhood(around.iter().fold(0, |bits, &state| bits << 1 | u16::from(is_alive(state))))
    }

    /// Returns whether the cell at this offset from the centre is alive.
    pub fn has(self, offset: Point) -> bool {
        self.0 & bit(offset) != 0
    }

    /// Returns a row's cells from left to right. The top row is 0.
    pub fn row(self, y: usize) -> [bool; 3] {
        [-1, 0, 1].map(|x| self.has(point(x, y as i64 - 1)))
    }

    pub fn is_alive(self) -> bool {
        self.0 & CENTRE != 0
    }

    pub fn with_centre(self, alive: bool) -> Neighbourhood {
        Neighbourhood(self.0 & !CENTRE | if alive { CENTRE } else { 0 })
    }

    /// Returns the offsets of the live cells around the centre, row by row.
    pub fn neighbours(self) -> impl Iterator<Item = Point> {
        point(0, 0).neighbours().into_iter().filter(move |&offset| self.has(offset))
    }

    /// Counts the live cells around the centre.
    pub const fn count(self) -> u32 {
        (self.0 & !CENTRE).count_ones()
    }

    pub fn invert(self) -> Neighbourhood {
        Neighbourhood(self.0 ^ Neighbourhood::FULL.0)
    }

    /// Rotates or reflects the live cells, which must be neighbours on the symmetry's grid.
    pub fn transform(self, symmetry: Symmetry) -> Neighbourhood {
        let cells = self.neighbours().map(|offset| bit(symmetry.apply(offset)));
        Neighbourhood(cells.fold(self.0 & CENTRE, |all, cell| all | cell))
    }
}

/// Which of the eight cells around a cell count as its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Lattice {
    Moore,
    Hexagonal,
    VonNeumann,
    RowAbove,
}

impl Lattice {
    /// Returns the neighbourhood in which the centre and all its neighbours are alive.
    pub const fn cells(self) -> Neighbourhood {
        Neighbourhood(match self {
            Lattice::Moore => 0b111_111_111,
            Lattice::Hexagonal => 0b110_111_011,
            Lattice::VonNeumann => 0b010_111_010,
            Lattice::RowAbove => 0b111_010_000,
        })
    }

    pub const fn neighbour_count(self) -> u32 {
        self.cells().count()
    }

    /// Clears the cells that are not neighbours on this lattice.
    pub const fn mask(self, around: Neighbourhood) -> Neighbourhood {
        Neighbourhood(around.0 & self.cells().0)
    }

    /// Returns the smallest rotation of this lattice's grid, and a reflection.
    pub fn rotation_and_reflection(self) -> [Symmetry; 2] {
        if self == Lattice::Hexagonal { Symmetry::OF_HEXAGONS } else { Symmetry::OF_SQUARES }
    }
}
