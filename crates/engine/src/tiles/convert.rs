//! Between a quadtree and tiles. Both keep the grid that the pattern came with, since HashLife
//! finds repetition only where it lines up with that grid.

use super::tile::{LEVEL, Tile, area};
use super::{Tiles, WORK_PER_NEW_TILE};
use patterns::{EMPTY, Id, LEAF_LEVEL, Quadtree, Square, Tree};
use pausable::{progress, spend};
use rules::Transition;
use rules::geometry::{Point, Rect, point};

const WORK_PER_NODE: u64 = 100;
const WORK_PER_STORED_TILE: u64 = 300;
const WORK_PER_LOOK: u64 = 3;

impl Tiles {
    /// `None` if that takes more than so many tiles, or some at the end of the plane.
    pub async fn new(tree: &Tree, transition: Transition, most_tiles: usize) -> Option<Tiles> {
        let mut tiles = Tiles::empty(transition, tree.root.corner);
        let mut squares = vec![tree.root];
        while let Some(square) = squares.pop() {
            match square.level {
                _ if square.id == EMPTY => continue,
                LEAF_LEVEL => tiles.add(square.corner, [square.id, EMPTY, EMPTY, EMPTY], tree),
                LEVEL => tiles.add(square.corner, tree.children(square.id), tree),
                _ => {
                    let quarters = tree.children(square.id).into_iter().enumerate().rev();
                    squares.extend(quarters.map(|(quarter, id)| square.quarter(quarter, id)));
                    spend(WORK_PER_NODE).await;
                    continue;
                }
            }
            if tiles.len() > most_tiles || tiles.is_at_the_end {
                return None;
            }
            progress(tiles.len() as u64, tree.nodes.len() as u64);
            spend(2 * WORK_PER_NEW_TILE).await;
        }
        Some(tiles)
    }

    /// How many tiles [`Tiles::new`] can make for so much work.
    pub fn most_for(work: u64) -> usize {
        (work / (2 * WORK_PER_NEW_TILE)).try_into().unwrap_or(usize::MAX)
    }

    fn add(&mut self, corner: Point, leaves: [Id; 4], tree: &Tree) {
        let tile = self.make(corner);
        self.now.tiles[tile] = Tile::of(leaves.map(|id| tree.leaf(id)));
        self.now.recount(tile);
        self.wake_as_drawn(tile);
    }

    pub async fn snapshot(&self) -> Tree {
        let mut tree = Tree::default();
        let mut occupied = Vec::from_iter((1..self.len()).filter(|&tile| self.is_occupied(tile)));
        let areas = occupied.iter().map(|&tile| area(self.atlas.corners[tile]));
        let Some(bounds) = areas.reduce(Rect::union) else { return tree };
        tree.root = self.square_around(bounds);
        tree.root.id = self.store(&mut occupied, tree.root, &mut tree).await;
        tree.leaves.shrink_to_fit();
        tree.nodes.shrink_to_fit();
        tree
    }

    /// The smallest whose quarters lie on the pattern's grid.
    fn square_around(&self, bounds: Rect) -> Square {
        let offset = bounds.corner() - self.atlas.origin;
        let square_of = |level: u32| {
            let within = (1 << (level - 1)) - 1;
            Square {
                id: EMPTY,
                level,
                corner: bounds.corner() - point(offset.x & within, offset.y & within),
            }
        };
        (LEVEL + 1..)
            .map(square_of)
            .find(|square| square.rect().covers(bounds))
            .expect("the plane ends")
    }

    /// Reorders the tiles, which are those within the square.
    async fn store(&self, mut tiles: &mut [usize], square: Square, tree: &mut Tree) -> Id {
        let mut children = [EMPTY; 4];
        for (quarter, child) in children.iter_mut().enumerate() {
            let part = square.quarter(quarter, EMPTY);
            let (within, mut inside) = (part.rect(), 0);
            for index in 0..tiles.len() {
                if within.contains(self.atlas.corners[tiles[index]]) {
                    tiles.swap(inside, index);
                    inside += 1;
                }
            }
            spend(WORK_PER_LOOK * tiles.len() as u64 + WORK_PER_NODE).await;
            let own;
            (own, tiles) = tiles.split_at_mut(inside);
            *child = match *own {
                [] => EMPTY,
                [tile] if part.level == LEVEL => self.store_tile(tile, tree).await,
                _ => Box::pin(self.store(own, part, tree)).await,
            };
        }
        tree.add_node(square.level, children)
    }

    async fn store_tile(&self, tile: usize, tree: &mut Tree) -> Id {
        spend(WORK_PER_STORED_TILE).await;
        let leaves = self.now.tiles[tile].leaves().map(|leaf| tree.add_leaf(leaf));
        tree.add_node(LEVEL, leaves)
    }

    /// Roughly what [`Tiles::snapshot`] costs, in the units of a [`TimeBudget`](pausable::Slice).
    pub fn snapshot_work(&self) -> u64 {
        1000 + self.len() as u64 * (WORK_PER_STORED_TILE + 2 * WORK_PER_NODE)
    }
}
