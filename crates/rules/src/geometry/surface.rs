//! The surfaces that cells live on, and which cell lies past an edge. They join edges as Golly
//! does.

use super::{Point, Rect, Size, gcd, point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surface {
    /// Opposite edges are joined.
    Torus(Size),
    /// Everything past the edges stays dead.
    Walled(Size),
    Plane,
    /// The edges are joined in another way. [`Surface::from_twist`] makes one.
    Twisted(Size, Twist),
}

/// A pair of opposite edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Seam {
    TopAndBottom,
    LeftAndRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Twist {
    /// A torus on which what leaves at the bottom or the right comes back shifted by this many
    /// cells.
    Shift(Seam, i32),
    /// A Klein bottle: this seam mirrors what crosses it, and shifts it by 0 or 1.
    Klein(Seam, i32),
    /// A cross-surface: both seams mirror what crosses them.
    Cross,
    /// A square whose top is joined to its left, and its bottom to its right.
    Sphere,
}

impl Seam {
    pub fn length(self, size: Size) -> i32 {
        (if self == Seam::TopAndBottom { size.width } else { size.height }) as i32
    }

    /// Swaps x and y if that makes x run along the seam. A second call swaps them back.
    fn along(self, Point { x, y }: Point) -> Point {
        if self == Seam::TopAndBottom { point(x, y) } else { point(y, x) }
    }
}

impl Surface {
    /// Returns a twisted surface in Golly's canonical form. A sphere takes the longer side.
    pub fn from_twist(size: Size, twist: Twist) -> Surface {
        let side = size.width.max(size.height);
        match twist {
            Twist::Shift(seam, by) => match by % seam.length(size) {
                0 => Surface::Torus(size),
                by => Surface::Twisted(size, Twist::Shift(seam, by)),
            },
            // Other shifts only move the mirror's axis.
            Twist::Klein(seam, by) => {
                let is_shifted = by % seam.length(size) != 0 && seam.length(size) % 2 == 0;
                Surface::Twisted(size, Twist::Klein(seam, is_shifted.into()))
            }
            Twist::Cross => Surface::Twisted(size, twist),
            Twist::Sphere => Surface::Twisted(Size { width: side, height: side }, twist),
        }
    }

    /// Returns a surface of another size with the same joins. The plane becomes a torus.
    pub fn with_size(self, size: Size) -> Surface {
        match self {
            Surface::Torus(_) | Surface::Plane => Surface::Torus(size),
            Surface::Walled(_) => Surface::Walled(size),
            Surface::Twisted(_, twist) => Surface::from_twist(size, twist),
        }
    }

    pub fn size(self) -> Option<Size> {
        match self {
            Surface::Torus(size) | Surface::Walled(size) | Surface::Twisted(size, _) => Some(size),
            Surface::Plane => None,
        }
    }

    pub fn twist(self) -> Option<Twist> {
        if let Surface::Twisted(_, twist) = self { Some(twist) } else { None }
    }

    pub fn is_bounded(self) -> bool {
        self.size().is_some()
    }

    /// Returns whether any edges are joined.
    pub fn has_seams(self) -> bool {
        matches!(self, Surface::Torus(_) | Surface::Twisted(..))
    }

    pub fn rect(self) -> Rect {
        self.size().map_or(Rect::EVERYWHERE, Size::rect)
    }

    /// Returns the cell that a position stands for, as if copies of a board with seams tiled the
    /// plane. Returns `None` for a position outside a surface without seams.
    pub fn locate(self, position: Point) -> Option<Point> {
        let area = self.rect();
        if area.contains(position) {
            return Some(position);
        }
        let (width, height) = (area.width, area.height);
        let laps = point(position.x.div_euclid(width), position.y.div_euclid(height));
        let cell @ Point { x, y } = position - point(laps.x * width, laps.y * height);
        let (far_x, far_y) = (width - 1 - x, height - 1 - y);
        // Moves the cell along a seam. `moved` gets its position there, and the laps across it.
        let slide = |seam: Seam, moved: &dyn Fn(i64, i64) -> i64| {
            let (cell, length) = (seam.along(cell), seam.along(point(width, height)).x);
            seam.along(point(moved(cell.x, seam.along(laps).y).rem_euclid(length), cell.y))
        };
        let twist = match self {
            Surface::Walled(_) | Surface::Plane => return None,
            Surface::Torus(_) => return Some(cell),
            Surface::Twisted(_, twist) => twist,
        };
        Some(match (twist, laps.x & 1, laps.y & 1) {
            (Twist::Shift(seam, by), ..) => slide(seam, &|at, laps| at + laps * i64::from(by)),
            (Twist::Klein(seam, by), ..) => {
                slide(seam, &|at, laps| if laps & 1 == 1 { -1 - i64::from(by) - at } else { at })
            }
            (_, 0, 0) => cell,
            (Twist::Cross, 0, _) => point(far_x, y),
            (Twist::Cross, _, 0) => point(x, far_y),
            (Twist::Sphere, 0, _) => point(far_y, x),
            (Twist::Sphere, _, 0) => point(y, far_x),
            _ => point(far_x, far_y),
        })
    }

    /// Returns after how many cells, across and down, the copies of a board with seams repeat.
    pub fn period(self) -> Point {
        let Rect { width, height, .. } = self.rect();
        let sides = point(width, height);
        let times = |seam: Seam, laps: i64| {
            seam.along(point(seam.along(sides).x, seam.along(sides).y * laps))
        };
        match self.twist() {
            None => sides,
            Some(Twist::Shift(seam, by)) => {
                let length = seam.along(sides).x as u64;
                times(seam, (length / gcd(length, by.unsigned_abs().into())) as i64)
            }
            Some(Twist::Klein(seam, _)) => times(seam, 2),
            Some(Twist::Cross | Twist::Sphere) => sides * 2,
        }
    }
}
