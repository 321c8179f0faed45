//! Reads the cells on tiles.

use super::Tiles;
use super::tile::{SIDE, Tile, area};
use crate::read::ReadCells;
use patterns::Leaf;
use rules::geometry::{Point, Rect, point, push_cells, rect};

impl Tiles {
    #[inline(always)]
    pub(super) fn is_occupied(&self, tile: usize) -> bool {
        self.current.counts[tile].population() > 0
    }

    /// Calls `visitor` with the corner, cells and population of each occupied tile in `view`.
    pub(super) fn visit<'a>(&'a self, view: Rect, visitor: &mut dyn FnMut(Point, &'a Tile, u32)) {
        self.index.visit(view, &mut |tile, corner| {
            if self.is_occupied(tile) {
                visitor(corner, &self.current.tiles[tile], self.current.counts[tile].population());
            }
        });
    }
}

impl ReadCells for Tiles {
    fn get(&self, cell: Point) -> bool {
        let corner = self.index.corner_of(cell);
        let Point { x, y } = cell - corner;
        self.current.tiles[self.index.find(corner)].row(y as usize) >> x & 1 == 1
    }

    fn leaf_at(&self, from: Point) -> Leaf {
        let mut leaf = Leaf::default();
        self.visit(rect(from.x, from.y, 16, 16), &mut |corner, tile, _| {
            let offset = from - corner;
            for (y, row) in (offset.y..).zip(&mut leaf).filter(|(y, _)| (0..SIDE).contains(y)) {
                *row |= (u64::from(tile.row(y as usize)) << 16 >> (16 + offset.x)) as u16;
            }
        });
        leaf
    }

    fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        self.visit(Rect::EVERYWHERE, &mut |corner, tile, _| {
            if !bounds.is_some_and(|bounds| bounds.covers(area(corner)))
                && let Some(own) = tile.bounds()
            {
                let own = own.translate(corner);
                bounds = Some(bounds.unwrap_or(own).union(own));
            }
        });
        bounds
    }

    fn list(&self, view: Rect, max: usize) -> Option<Vec<Point>> {
        let (mut tiles, mut cells) = (Vec::new(), Vec::new());
        self.visit(view, &mut |corner, tile, _| tiles.push((corner, tile)));
        tiles.sort_unstable_by_key(|&(corner, _)| corner);
        let before = |column: i64| ((1u64 << column.clamp(0, SIDE)) - 1) as u32;
        for band in tiles.chunk_by(|(one, _), (other, _)| one.y == other.y) {
            let top = band[0].0.y;
            for y in top.max(view.y)..view.bottom().min(top + SIDE) {
                for &(Point { x, .. }, tile) in band {
                    let inside = before(view.right() - x) & !before(view.x - x);
                    let bits = tile.row((y - top) as usize) & inside;
                    push_cells(&mut cells, point(x, y), bits.into());
                }
                if cells.len() > max {
                    return None;
                }
            }
        }
        Some(cells)
    }
}
