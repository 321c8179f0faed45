//! Converts between a [`Tree`] and blocks. On the plane both keep the grid that the pattern came
//! with, since HashLife finds repetition only where it lines up with that grid.

use super::{Blocks, WORK_PER_NEW_CHUNK, block_index, corner_of};
use crate::engine::Engine;
use crate::read::ReadCells;
use kernel::Bits128;
use kernel::chunk::{BLOCK_HEIGHT, BLOCK_WIDTH, Chunk, EVEN, HEIGHT};
use kernel::shuffle::{move_left, move_right};
use patterns::{EMPTY, LEAF_LEVEL, Leaf, NodeId, Quadtree, Square, Tree, WORK_PER_STATE_LEAF};
use pausable::{progress, spend};
use rules::Transition;
use rules::geometry::{Point, Rect, point, rect};

/// Half a chunk is a square of this level.
const HALF_LEVEL: u32 = HEIGHT.ilog2();
const LEAVES_PER_HALF: usize = 1 << (2 * (HALF_LEVEL - LEAF_LEVEL));

const WORK_PER_NODE: u64 = 100;
const WORK_PER_LEAF: u64 = 40;
const WORK_PER_EXPORTED_HALF: u64 = 400;
const WORK_PER_COMPARISON: u64 = 3;

/// The corner of a chunk's left or right half, and that chunk.
type Half<'a> = (Point, &'a Chunk);

impl Blocks {
    /// Returns `None` if the cells need more than `max_chunks` or `max_bytes`, or lie at the end of
    /// the plane.
    pub async fn new(
        tree: &Tree,
        transition: &Transition,
        max_chunks: usize,
        max_bytes: usize,
    ) -> Option<Blocks> {
        // A small pattern has no grid to keep, and needs the fewest chunks in the middle of one.
        let margin = if tree.root.level < HALF_LEVEL { point(48, 16) } else { point(0, 0) };
        let mut blocks = Blocks::empty(transition, tree.root.corner - margin);
        blocks.set_memory_cap(max_bytes);
        blocks
            .import(tree, tree.root.rect(), max_chunks.min(blocks.max_chunks))
            .await
            .then_some(blocks)
    }

    /// Returns how many chunks [`Blocks::new`] can create with this much work.
    pub fn max_for_work(work: u64) -> usize {
        (work / (3 * WORK_PER_NEW_CHUNK)).try_into().unwrap_or(usize::MAX)
    }

    /// Fills new blocks with a tree's leaves that touch `area`, and returns whether they all fit.
    pub async fn import(&mut self, tree: &Tree, area: Rect, max_chunks: usize) -> bool {
        let (mut squares, mut leaves) = (vec![tree.root], 0);
        while let Some(square) = squares.pop() {
            if square.id == EMPTY || square.rect().intersection(area).is_none() {
                continue;
            }
            if square.level > HALF_LEVEL {
                let quarters = tree.children(square.id).into_iter().enumerate().rev();
                squares.extend(quarters.map(|(quarter, id)| square.quadrant(quarter, id)));
                spend(WORK_PER_NODE).await;
                continue;
            }
            let (before, chunks) = (leaves, self.chunk_count());
            tree.as_quadtree().visit_below(square, &area, LEAF_LEVEL, &mut |square| {
                self.paint(square.corner, &tree.leaf(square.id), None, area);
                for layer in 0..self.code.layers {
                    let bits = self.code.layer_of(&tree.states(square.id), layer);
                    self.paint(square.corner, &bits, Some(layer), area);
                }
                leaves += 1;
            });
            if self.chunk_count() > max_chunks || self.is_at_plane_edge {
                return false;
            }
            progress(leaves, tree.leaves.len() as u64);
            let new_chunks = (self.chunk_count() - chunks) as u64;
            let work_per_leaf = WORK_PER_LEAF * (1 + 3 * self.code.layers as u64);
            spend(work_per_leaf * (leaves - before) + WORK_PER_NEW_CHUNK * new_chunks).await;
        }
        for index in 0..self.chunk_count() {
            let chunk = self.chunks.all()[index].clone();
            self.world.recount(&chunk, EVEN, 0..64);
            self.wake_as_new(&chunk, EVEN);
            spend(WORK_PER_NEW_CHUNK).await;
        }
        !self.is_at_plane_edge
    }

    /// Adds a leaf's bits to the even buffers of the chunks or of a layer, without counting or waking.
    fn paint(&mut self, corner: Point, leaf: &Leaf, layer: Option<usize>, area: Rect) {
        let offset = corner - self.chunks.origin;
        let (right, down) = (offset.x & (BLOCK_WIDTH - 1), offset.y & (BLOCK_HEIGHT - 1));
        let mut rows = [[0; 8]; 3];
        rows.as_flattened_mut()[down as usize..][..16].copy_from_slice(leaf);
        for (y, rows) in (corner.y - down..).step_by(BLOCK_HEIGHT as usize).zip(rows) {
            let (cells, x) = (Bits128::from_rows(rows), corner.x - right);
            self.paint_block(point(x, y), move_right(cells, right as u32), layer, area);
            if right != 0 {
                self.paint_block(
                    point(x + 16, y),
                    move_left(cells, 16 - right as u32),
                    layer,
                    area,
                );
            }
        }
    }

    fn paint_block(&mut self, corner: Point, cells: Bits128, layer: Option<usize>, area: Rect) {
        let own = rect(corner.x, corner.y, BLOCK_WIDTH, BLOCK_HEIGHT);
        if cells.any() && own.intersection(area).is_some() {
            let chunk = self.find_or_add(self.chunks.corner_at(corner));
            let (buffer, index) = (&chunk.buffers[EVEN], block_index(corner - corner_of(&chunk)));
            let target = layer.map_or(buffer, |layer| &chunk.layers[layer].buffers[EVEN]);
            target.blocks[index].update(|old| old | cells & buffer.mask(index));
        }
    }

    pub(super) async fn export(&self) -> Tree {
        let (mut tree, mut halves) = (Tree::default(), Vec::new());
        self.visit(Rect::EVERYWHERE, &mut |corner, chunk| {
            halves.extend([(corner, chunk), (corner + point(HEIGHT, 0), chunk)]);
        });
        let Some(bounds) = self.bounds() else { return tree };
        // Growing the lists would leave holes in the heap that are as large as the tree.
        tree.leaves.reserve_exact(LEAVES_PER_HALF * halves.len());
        tree.nodes.reserve_exact(LEAVES_PER_HALF / 2 * halves.len());
        tree.root = self.square_around(bounds);
        tree.root.id = self.export_square(&mut halves, tree.root, &mut tree).await;
        tree.shrink_to_fit();
        tree
    }

    /// Returns the smallest square around `bounds` whose quarters lie on the pattern's grid.
    fn square_around(&self, bounds: Rect) -> Square {
        let offset = bounds.corner() - self.chunks.origin;
        let square_of = |level: u32| {
            let mask = (1 << (level - 1)) - 1;
            let corner = bounds.corner() - point(offset.x & mask, offset.y & mask);
            Square { id: EMPTY, level, corner }
        };
        (HALF_LEVEL + 1..)
            .map(square_of)
            .find(|square| square.rect().covers(bounds))
            .expect("the plane is finite")
    }

    /// Adds `square` to the tree, and returns its id. It reorders `halves`, which include those
    /// inside. Unlike [`Tree::from_points`] it never pauses within a quarter, which is faster.
    async fn export_square(
        &self,
        mut halves: &mut [Half<'_>],
        square: Square,
        tree: &mut Tree,
    ) -> NodeId {
        let mut children = [EMPTY; 4];
        for (quarter, child) in children.iter_mut().enumerate() {
            let part = square.quadrant(quarter, EMPTY);
            let (within, mut inside) = (part.rect(), 0);
            for index in 0..halves.len() {
                if within.contains(halves[index].0) {
                    halves.swap(inside, index);
                    inside += 1;
                }
            }
            spend(WORK_PER_COMPARISON * halves.len() as u64 + WORK_PER_NODE).await;
            let own;
            (own, halves) = halves.split_at_mut(inside);
            *child = match *own {
                [] => EMPTY,
                [(_, chunk)] if part.level == HALF_LEVEL => {
                    spend(self.work_per_exported_half()).await;
                    self.export_within(chunk, part, tree)
                }
                _ => Box::pin(self.export_square(own, part, tree)).await,
            };
        }
        tree.add_node(square.level, children)
    }

    /// Adds a square that lies within one chunk.
    fn export_within(&self, chunk: &Chunk, square: Square, tree: &mut Tree) -> NodeId {
        if square.level == LEAF_LEVEL {
            let within = square.corner - corner_of(chunk);
            return match self.code.layers {
                0 => tree.add_leaf(self.leaf_of(chunk, within)),
                _ => self.states_of(chunk, within).map_or(EMPTY, |states| tree.add_states(&states)),
            };
        }
        let mut children = [EMPTY; 4];
        for (quarter, child) in children.iter_mut().enumerate() {
            *child = self.export_within(chunk, square.quadrant(quarter, EMPTY), tree);
        }
        tree.add_node(square.level, children)
    }

    fn work_per_exported_half(&self) -> u64 {
        let states =
            if self.code.layers > 0 { LEAVES_PER_HALF as u64 * WORK_PER_STATE_LEAF } else { 0 };
        WORK_PER_EXPORTED_HALF + states
    }

    pub(super) fn export_work(&self) -> u64 {
        1000 + self.chunk_count() as u64 * 2 * (self.work_per_exported_half() + 2 * WORK_PER_NODE)
    }
}
