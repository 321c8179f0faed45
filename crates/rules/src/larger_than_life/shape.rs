//! The neighbourhoods of Larger than Life, by the sign that follows the `N`.

use crate::geometry::Point;
use serde::{Deserialize, Serialize};

/// The signs of the neighbourhoods that need no digits.
pub const SIGNS: &str = "MNC2BD+X*#GHA3";
pub const HEXAGONAL_SIGNS: &str = "HA3";

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// One of the [`SIGNS`].
    Named(char),
    /// A weight for each cell, row by row.
    Weights(Vec<i8>),
}

impl Shape {
    /// Reads the digits after `N@`, which have one bit for each cell but the centre.
    pub fn custom(digits: &[u8], range: i64) -> Option<Shape> {
        let cells = (2 * range + 1).pow(2) as usize;
        let bits = digits.iter().flat_map(|digit| [3, 2, 1, 0].map(|bit| (digit >> bit & 1) as i8));
        (4 * digits.len() == cells - 1).then(|| {
            let mut weights = Vec::from_iter(bits);
            weights.insert(cells / 2, 1);
            Shape::Weights(weights)
        })
    }

    /// Reads the digits after `NW`, one or two for each cell. A weight's highest bit is its sign.
    pub fn weighted(digits: &[u8], range: i64) -> Option<Shape> {
        let cells = (2 * range + 1).pow(2) as usize;
        let per_cell = [1, 2].into_iter().find(|per_cell| per_cell * cells == digits.len())?;
        let weight = |digits: &[u8]| {
            let size =
                digits[1..].iter().fold(digits[0] & 7, |size, digit| size << 4 | digit) as i8;
            if digits[0] < 8 { size } else { -size }
        };
        Some(Shape::Weights(digits.chunks(per_cell).map(weight).collect()))
    }

    /// The offset must lie within the range.
    pub fn weight(&self, Point { x, y }: Point, range: i64) -> i64 {
        let (across, down, is_centre) = (x.abs(), y.abs(), x == 0 && y == 0);
        let is_inside = match *self {
            Shape::Weights(ref weights) => {
                return weights[((y + range) * (2 * range + 1) + x + range) as usize].into();
            }
            Shape::Named('G') => {
                return (range + 1 - across) * (range + 1 - down) + i64::from(is_centre);
            }
            Shape::Named('N') => across + down <= range,
            Shape::Named('C') => x * x + y * y <= range * range + range,
            Shape::Named('2') => x * x + y * y <= range * range,
            Shape::Named('B') => (across + down) % 2 == 1,
            Shape::Named('D') => (across + down) % 2 == 0,
            Shape::Named('+') => x == 0 || y == 0,
            Shape::Named('X') => across == down,
            Shape::Named('*') => x == 0 || y == 0 || across == down,
            Shape::Named('#') => across == 1 || down == 1,
            Shape::Named('H') => (x - y).abs() <= range,
            Shape::Named('A') => x == 0 || y == 0 || x == y,
            Shape::Named('3') => x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0,
            Shape::Named(_) => true,
        };
        (is_inside || is_centre).into()
    }
}
