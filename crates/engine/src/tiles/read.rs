//! Ways to read the cells on tiles.

use super::Tiles;
use super::tile::{SIDE, Tile, area};
use patterns::Leaf;
use rules::geometry::{Point, Rect, point, rect};

impl Tiles {
    #[inline(always)]
    pub(super) fn is_occupied(&self, tile: usize) -> bool {
        self.now.counts[tile].population() > 0
    }

    /// Visits the tiles with live cells that touch an area: their corners, cells and populations.
    pub(super) fn visit<'a>(&'a self, within: Rect, visitor: &mut dyn FnMut(Point, &'a Tile, u32)) {
        self.atlas.visit(within, &mut |tile, corner| {
            if self.is_occupied(tile) {
                visitor(corner, &self.now.tiles[tile], self.now.counts[tile].population());
            }
        });
    }

    pub fn get(&self, cell: Point) -> bool {
        let corner = self.atlas.corner_of(cell);
        self.now.tiles[self.atlas.find(corner)].row((cell.y - corner.y) as usize)
            >> (cell.x - corner.x)
            & 1
            == 1
    }

    /// The 16x16 cells from any corner on.
    pub fn leaf_at(&self, from: Point) -> Leaf {
        let mut leaf = Leaf::default();
        self.visit(rect(from.x, from.y, 16, 16), &mut |corner, tile, _| {
            let offset = from - corner;
            for (y, row) in (offset.y..).zip(&mut leaf).filter(|(y, _)| (0..SIDE).contains(y)) {
                *row |= (u64::from(tile.row(y as usize)) << 16 >> (16 + offset.x)) as u16;
            }
        });
        leaf
    }

    pub fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        self.visit(Rect::EVERYWHERE, &mut |corner, tile, _| {
            if !bounds.is_some_and(|bounds| bounds.covers(area(corner)))
                && let Some(own) = tile.bounds()
            {
                let own = own.moved(corner);
                bounds = Some(bounds.unwrap_or(own).union(own));
            }
        });
        bounds
    }

    pub fn list(&self, within: Rect, most: usize) -> Option<Vec<Point>> {
        let (mut tiles, mut cells) = (Vec::new(), Vec::new());
        self.visit(within, &mut |corner, tile, _| tiles.push((corner, tile)));
        tiles.sort_unstable_by_key(|&(corner, _)| corner);
        let before = |column: i64| ((1u64 << column.clamp(0, SIDE)) - 1) as u32;
        for band in tiles.chunk_by(|(one, _), (other, _)| one.y == other.y) {
            let top = band[0].0.y;
            for y in top.max(within.y)..within.bottom().min(top + SIDE) {
                for &(Point { x, .. }, tile) in band {
                    let mut bits = tile.row((y - top) as usize)
                        & before(within.right() - x)
                        & !before(within.x - x);
                    while bits != 0 {
                        cells.push(point(x + i64::from(bits.trailing_zeros()), y));
                        bits &= bits - 1;
                    }
                }
                if cells.len() > most {
                    return None;
                }
            }
        }
        Some(cells)
    }
}
