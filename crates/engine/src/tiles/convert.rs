//! Converts between a [`Tree`] and tiles. Both keep the grid that the pattern came with, since
//! HashLife finds repetition only where it lines up with that grid.

use super::tile::{LEVEL, Tile, area};
use super::{Tiles, WORK_PER_NEW_TILE};
use patterns::{EMPTY, LEAF_LEVEL, NodeId, Quadtree, Square, Tree};
use pausable::{progress, spend};
use rules::Transition;
use rules::geometry::{Point, Rect, point};

const WORK_PER_NODE: u64 = 100;
const WORK_PER_EXPORTED_TILE: u64 = 300;
const WORK_PER_COMPARISON: u64 = 3;

impl Tiles {
    /// Returns `None` if the cells need more than `max_tiles`, or some past the end of the plane.
    pub async fn new(tree: &Tree, transition: Transition, max_tiles: usize) -> Option<Tiles> {
        let mut tiles = Tiles::empty(transition, tree.root.corner);
        let mut squares = vec![tree.root];
        while let Some(square) = squares.pop() {
            match square.level {
                _ if square.id == EMPTY => continue,
                LEAF_LEVEL => {
                    tiles.import_tile(square.corner, [square.id, EMPTY, EMPTY, EMPTY], tree)
                }
                LEVEL => tiles.import_tile(square.corner, tree.children(square.id), tree),
                _ => {
                    let quarters = tree.children(square.id).into_iter().enumerate().rev();
                    squares.extend(quarters.map(|(quarter, id)| square.quadrant(quarter, id)));
                    spend(WORK_PER_NODE).await;
                    continue;
                }
            }
            if tiles.len() > max_tiles || tiles.is_at_plane_edge {
                return None;
            }
            progress(tiles.len() as u64, tree.nodes.len() as u64);
            spend(2 * WORK_PER_NEW_TILE).await;
        }
        Some(tiles)
    }

    /// Returns how many tiles [`Tiles::new`] can create with this much work.
    pub fn max_for_work(work: u64) -> usize {
        (work / (2 * WORK_PER_NEW_TILE)).try_into().unwrap_or(usize::MAX)
    }

    fn import_tile(&mut self, corner: Point, leaves: [NodeId; 4], tree: &Tree) {
        let tile = self.find_or_add(corner);
        self.current.tiles[tile] = Tile::from_leaves(leaves.map(|id| tree.leaf(id)));
        self.current.recount(tile);
        self.wake_as_new(tile);
    }

    pub async fn to_tree(&self) -> Tree {
        let mut tree = Tree::default();
        let mut occupied = Vec::from_iter((1..self.len()).filter(|&tile| self.is_occupied(tile)));
        let areas = occupied.iter().map(|&tile| area(self.index.corners[tile]));
        let Some(bounds) = areas.reduce(Rect::union) else { return tree };
        tree.root = self.square_around(bounds);
        tree.root.id = self.export_square(&mut occupied, tree.root, &mut tree).await;
        tree.leaves.shrink_to_fit();
        tree.nodes.shrink_to_fit();
        tree
    }

    /// Returns the smallest square around `bounds` whose quarters lie on the pattern's grid.
    fn square_around(&self, bounds: Rect) -> Square {
        let offset = bounds.corner() - self.index.origin;
        let square_of = |level: u32| {
            let mask = (1 << (level - 1)) - 1;
            let corner = bounds.corner() - point(offset.x & mask, offset.y & mask);
            Square { id: EMPTY, level, corner }
        };
        (LEVEL + 1..)
            .map(square_of)
            .find(|square| square.rect().covers(bounds))
            .expect("the plane is finite")
    }

    /// Adds `square` to the tree, and returns its id. It reorders `tiles`, which lists the tiles
    /// inside. Unlike [`Tree::from_points`] it never pauses within a quarter, which is faster.
    async fn export_square(
        &self,
        mut tiles: &mut [usize],
        square: Square,
        tree: &mut Tree,
    ) -> NodeId {
        let mut children = [EMPTY; 4];
        for (quarter, child) in children.iter_mut().enumerate() {
            let part = square.quadrant(quarter, EMPTY);
            let (within, mut inside) = (part.rect(), 0);
            for index in 0..tiles.len() {
                if within.contains(self.index.corners[tiles[index]]) {
                    tiles.swap(inside, index);
                    inside += 1;
                }
            }
            spend(WORK_PER_COMPARISON * tiles.len() as u64 + WORK_PER_NODE).await;
            let own;
            (own, tiles) = tiles.split_at_mut(inside);
            *child = match *own {
                [] => EMPTY,
                [tile] if part.level == LEVEL => self.export_tile(tile, tree).await,
                _ => Box::pin(self.export_square(own, part, tree)).await,
            };
        }
        tree.add_node(square.level, children)
    }

    async fn export_tile(&self, tile: usize, tree: &mut Tree) -> NodeId {
        spend(WORK_PER_EXPORTED_TILE).await;
        let leaves = self.current.tiles[tile].leaves().map(|leaf| tree.add_leaf(leaf));
        tree.add_node(LEVEL, leaves)
    }

    /// Estimates what [`Tiles::to_tree`] costs.
    pub fn to_tree_work(&self) -> u64 {
        1000 + self.len() as u64 * (WORK_PER_EXPORTED_TILE + 2 * WORK_PER_NODE)
    }
}
