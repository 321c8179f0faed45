//! Reads the cells in tiles.

use super::Tiles;
use crate::read::ReadCells;
use patterns::leaf::states_to_bits;
use patterns::{Axis, EMPTY, LEAF_LEVEL, NodeId, Square, StateLeaf, Tree, WORK_PER_STATE_LEAF};
use pausable::spend;
use rules::State;
use rules::geometry::{Point, Rect, point, rect};

impl Tiles {
    /// Returns the 16x16 cells at a position within a tile, which is a multiple of 16.
    fn leaf_in(&self, tile: &[State], within: Point) -> StateLeaf {
        let (rows, stride) = (tile[self.grid.index(within)..].as_chunks().0, self.grid.side / 16);
        std::array::from_fn(|y| rows[y * stride])
    }

    fn visit_tile(&self, corner: Point, part: Rect, visitor: &mut dyn FnMut(Point, &StateLeaf)) {
        let Some(tile) = self.tiles.get(&corner) else { return };
        let part = part.translate(corner * -1);
        for y in (part.y & !15..part.bottom()).step_by(16) {
            for x in (part.x & !15..part.right()).step_by(16) {
                let states = self.leaf_in(&tile[self.parity], point(x, y));
                if states != StateLeaf::default() {
                    visitor(corner + point(x, y), &states);
                }
            }
        }
    }

    pub(super) async fn export(&self) -> Tree {
        let mut tree = Tree::default();
        let corners = Vec::from_iter(self.tiles.keys().copied());
        let Some(area) = Rect::from_cells(&corners) else { return tree };
        let side = area.width.max(area.height) as u64 + self.grid.side as u64 - 1;
        tree.root =
            Square { id: EMPTY, level: side.next_power_of_two().ilog2(), corner: area.corner() };
        tree.root.id = self.export_square(tree.root, corners, &mut tree).await;
        tree.shrink_to_fit();
        tree
    }

    /// Adds a square to the tree, given the corners of the tiles that it touches.
    async fn export_square(&self, square: Square, corners: Vec<Point>, tree: &mut Tree) -> NodeId {
        let mut children = [EMPTY; 4];
        for (index, child) in children.iter_mut().enumerate() {
            let quadrant = square.quadrant(index, EMPTY);
            let touches =
                |&corner: &Point| self.grid.tile_at(corner).intersection(quadrant.rect()).is_some();
            *child = match (quadrant.level, &corners[..]) {
                (LEAF_LEVEL, [corner]) => {
                    let tile = &self.tiles[corner][self.parity];
                    tree.add_states(&self.leaf_in(tile, quadrant.corner - *corner))
                }
                _ => match Vec::from_iter(corners.iter().copied().filter(touches)) {
                    inside if inside.is_empty() => EMPTY,
                    inside => Box::pin(self.export_square(quadrant, inside, tree)).await,
                },
            };
        }
        spend(3 * WORK_PER_STATE_LEAF + 20 * corners.len() as u64).await;
        tree.add_node(square.level, children)
    }
}

impl ReadCells for Tiles {
    fn state(&self, cell: Point) -> State {
        let corner = self.grid.corner_at(cell);
        self.tiles.get(&corner).map_or(0, |tile| tile[self.parity][self.grid.index(cell - corner)])
    }

    fn visit_leaves(&self, area: Rect, visitor: &mut dyn FnMut(Point, &StateLeaf)) {
        // A small area is quicker to look up than to search for.
        if area.fits_in(self.grid.tile_at(point(0, 0))) {
            return self
                .grid
                .for_each_part(area, &mut |corner, part| self.visit_tile(corner, part, visitor));
        }
        for &corner in self.tiles.keys() {
            if let Some(part) = self.grid.tile_at(corner).intersection(area) {
                self.visit_tile(corner, part, visitor);
            }
        }
    }

    fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        for &corner in self.tiles.keys() {
            let tile = self.grid.tile_at(corner);
            if bounds.is_some_and(|bounds| bounds.covers(tile)) {
                continue;
            }
            self.visit_tile(corner, tile, &mut |at, states| {
                let leaf = states_to_bits(states, State::MAX);
                let [(x, width), (y, height)] = [Axis::X, Axis::Y].map(|axis| {
                    let lines = axis.occupied(&leaf);
                    let first = lines.trailing_zeros();
                    (i64::from(first), i64::from(lines.ilog2() + 1 - first))
                });
                let own = rect(x, y, width, height).translate(at);
                bounds = Some(bounds.unwrap_or(own).union(own));
            });
        }
        bounds
    }
}
