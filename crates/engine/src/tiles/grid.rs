//! Which tiles an area touches, and where it goes on past the surface's edges.

use super::Tile;
use rules::geometry::{Point, Rect, Surface, point, rect};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub struct Grid {
    pub surface: Surface,
    /// The rule's range.
    pub range: i64,
    /// The side of a tile. It is a power of two, and large beside the range.
    pub side: usize,
    /// A corner of a tile.
    pub origin: Point,
}

impl Grid {
    /// On the plane the tiles line up with the pattern, as HashLife's squares do.
    pub fn new(surface: Surface, range: i64, pattern_corner: Point) -> Grid {
        let origin = if surface.is_bounded() { point(0, 0) } else { pattern_corner };
        Grid {
            surface,
            range,
            side: (16 * range as usize).next_power_of_two().clamp(64, 1024),
            origin,
        }
    }

    pub fn cells(&self) -> usize {
        self.side * self.side
    }

    pub fn new_tile(&self) -> Tile {
        [(); 2].map(|()| vec![0; self.cells()].into())
    }

    /// Returns the corner of the tile that holds a cell.
    #[inline(always)]
    pub fn corner_at(&self, cell: Point) -> Point {
        let (offset, mask) = (cell - self.origin, self.side as i64 - 1);
        cell - point(offset.x & mask, offset.y & mask)
    }

    #[inline(always)]
    pub fn tile_at(&self, corner: Point) -> Rect {
        rect(corner.x, corner.y, self.side as i64, self.side as i64)
    }

    /// Returns where a buffer stores a position within its tile.
    #[inline(always)]
    pub fn index(&self, within: Point) -> usize {
        within.y as usize * self.side + within.x as usize
    }

    /// Visits the part of an area in each tile, with that tile's corner.
    pub fn for_each_part(&self, area: Rect, visitor: &mut dyn FnMut(Point, Rect)) {
        let first = self.corner_at(area.corner());
        for y in (first.y..area.bottom()).step_by(self.side) {
            for x in (first.x..area.right()).step_by(self.side) {
                if let Some(part) = self.tile_at(point(x, y)).intersection(area) {
                    visitor(point(x, y), part);
                }
            }
        }
    }

    /// Visits the pieces of the surface that an area stands for, each with its offset in that area.
    pub fn for_each_piece(&self, area: Rect, visitor: &mut dyn FnMut(Rect, Point)) {
        let board = self.surface.rect();
        let mut visit_copy = |shift: Point| {
            if let Some(piece) = area.translate(shift * -1).intersection(board) {
                visitor(piece, piece.corner() + shift - area.corner());
            }
        };
        if let Surface::Torus(_) = self.surface {
            let first = area.corner() - self.surface.locate(area.corner()).unwrap_or_default();
            for y in (first.y..area.bottom()).step_by(board.height as usize) {
                (first.x..area.right())
                    .step_by(board.width as usize)
                    .for_each(|x| visit_copy(point(x, y)));
            }
            return;
        }
        visit_copy(point(0, 0));
        // Past a twisted edge the cells lie in another order, so each is a piece of its own.
        for y in (area.y..area.bottom()).filter(|_| self.surface.has_seams()) {
            let inside =
                if (0..board.height).contains(&y) { 0..board.width } else { area.x..area.x };
            let outside = (area.x..inside.start.min(area.right()))
                .chain(inside.end.max(area.x)..area.right());
            for position in outside.map(|x| point(x, y)) {
                let cell = self.surface.locate(position).unwrap_or_default();
                visitor(rect(cell.x, cell.y, 1, 1), position - area.corner());
            }
        }
    }
}

/// For each tile, by its corner, a rectangle around the cells that may change.
#[derive(Default)]
pub struct AwakeAreas(pub FxHashMap<Point, Rect>);

impl AwakeAreas {
    /// Adds the cells within range of an area.
    pub fn add_around(&mut self, area: Rect, grid: Grid) {
        grid.for_each_piece(area.expand(grid.range), &mut |piece, _| {
            grid.for_each_part(piece, &mut |corner, part| self.add(corner, part));
        });
    }

    pub fn add(&mut self, corner: Point, part: Rect) {
        self.0.entry(corner).and_modify(|area| *area = area.union(part)).or_insert(part);
    }
}
