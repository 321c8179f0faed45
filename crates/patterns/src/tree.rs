//! The [`Tree`] in which files, checkpoints and undo steps all store their cells.

use crate::{EMPTY, LEAF_LEVEL, Leaf, NodeId, Quadtree, Square, leaf_population};
use pausable::spend;
use rules::geometry::{Point, Rect};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const WORK_PER_LEAF: u64 = 60;
const WORK_PER_POINT: u64 = 4;

/// A quadtree whose root may lie anywhere, so that moving it costs nothing. Equal squares may
/// share a node but need not. Entry 0 of both lists is the empty square, and children come before
/// their parents.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tree {
    #[serde(serialize_with = "leaves_to_bytes", deserialize_with = "leaves_from_bytes")]
    pub leaves: Vec<Leaf>,
    pub nodes: Vec<Node>,
    pub root: Square,
}

/// An inner node of a [`Tree`]. Its children are leaves if its level is `LEAF_LEVEL + 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Node {
    pub level: u32,
    pub children: [NodeId; 4],
}

/// Writes all leaves as one slice of bytes. Row by row, the largest board would block the page.
fn leaves_to_bytes<S: Serializer>(leaves: &[Leaf], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_bytes(bytemuck::cast_slice(leaves))
}

fn leaves_from_bytes<'a, D: Deserializer<'a>>(input: D) -> Result<Vec<Leaf>, D::Error> {
    <&[u8]>::deserialize(input).map(bytemuck::pod_collect_to_vec)
}

impl Default for Tree {
    fn default() -> Tree {
        let root = Square { id: EMPTY, level: LEAF_LEVEL, corner: Point::default() };
        Tree { leaves: vec![Leaf::default()], nodes: vec![Node::default()], root }
    }
}

impl Quadtree for Tree {
    fn root(&self) -> Square {
        self.root
    }

    fn children(&self, id: NodeId) -> [NodeId; 4] {
        self.nodes[id as usize].children
    }

    fn leaf(&self, id: NodeId) -> &Leaf {
        &self.leaves[id as usize]
    }
}

impl Tree {
    /// Gives access to the queries that all quadtrees share, such as `bounds`.
    pub fn as_quadtree(&self) -> &dyn Quadtree {
        self
    }

    /// Returns the id of the new leaf, or [`EMPTY`] if it has no live cells.
    pub fn add_leaf(&mut self, leaf: Leaf) -> NodeId {
        if leaf == Leaf::default() {
            return EMPTY;
        }
        self.leaves.push(leaf);
        self.leaves.len() as NodeId - 1
    }

    /// Returns the id of the new node, or [`EMPTY`] if all its children are empty.
    pub fn add_node(&mut self, level: u32, children: [NodeId; 4]) -> NodeId {
        if children == [EMPTY; 4] {
            return EMPTY;
        }
        self.nodes.push(Node { level, children });
        self.nodes.len() as NodeId - 1
    }

    /// Creates an empty tree whose root starts at the area's corner and covers it.
    fn empty_around(area: Rect) -> Tree {
        let side = area.width.max(area.height).max(1 << LEAF_LEVEL) as u64;
        let level = side.next_power_of_two().ilog2();
        Tree { root: Square { id: EMPTY, level, corner: area.corner() }, ..Tree::default() }
    }

    /// Builds a tree by calling `leaf_at` with the corner of each leaf that touches `area`.
    pub async fn from_leaves(area: Rect, leaf_at: &mut dyn FnMut(Point) -> Leaf) -> Tree {
        let mut tree = Tree::empty_around(area);
        tree.root.id = match tree.root.level {
            LEAF_LEVEL if area.contains(area.corner()) => tree.add_leaf(leaf_at(area.corner())),
            LEAF_LEVEL => EMPTY,
            _ => tree.add_leaves(tree.root, area, leaf_at).await,
        };
        tree.leaves.shrink_to_fit();
        tree.nodes.shrink_to_fit();
        tree
    }

    async fn add_leaves(
        &mut self,
        parent: Square,
        area: Rect,
        leaf_at: &mut dyn FnMut(Point) -> Leaf,
    ) -> NodeId {
        let mut children = [EMPTY; 4];
        for (quadrant, child) in children.iter_mut().enumerate() {
            let square = parent.quadrant(quadrant, EMPTY);
            *child = match square.level {
                _ if !area.contains(square.corner) => EMPTY,
                LEAF_LEVEL => self.add_leaf(leaf_at(square.corner)),
                _ => Box::pin(self.add_leaves(square, area, leaf_at)).await,
            };
        }
        spend(4 * WORK_PER_LEAF).await;
        self.add_node(parent.level, children)
    }

    /// Builds a tree from cells in any order, duplicates included. It reorders the slice.
    pub async fn from_points(cells: &mut [Point]) -> Tree {
        let mut tree = Tree::empty_around(Rect::from_cells(cells).unwrap_or_default());
        tree.root.id = tree.add_points(tree.root, cells).await;
        tree
    }

    async fn add_points(&mut self, parent: Square, mut cells: &mut [Point]) -> NodeId {
        if cells.is_empty() {
            return EMPTY;
        }
        if parent.level == LEAF_LEVEL {
            let mut leaf = Leaf::default();
            for &cell in &*cells {
                leaf[(cell.y - parent.corner.y) as usize] |= 1 << (cell.x - parent.corner.x);
            }
            return self.add_leaf(leaf);
        }
        let mut children = [EMPTY; 4];
        for (quadrant, child) in children.iter_mut().enumerate() {
            let square = parent.quadrant(quadrant, EMPTY);
            // The cells of this quadrant are moved to the front.
            let mut inside = 0;
            for index in 0..cells.len() {
                if square.rect().contains(cells[index]) {
                    cells.swap(inside, index);
                    inside += 1;
                }
                spend(WORK_PER_POINT).await;
            }
            let (own, others) = cells.split_at_mut(inside);
            *child = Box::pin(self.add_points(square, own)).await;
            cells = others;
        }
        self.add_node(parent.level, children)
    }

    pub fn translate(mut self, by: Point) -> Tree {
        self.root.corner = self.root.corner + by;
        self
    }

    pub fn population(&self) -> u128 {
        let mut counts: Vec<u128> = Vec::with_capacity(self.nodes.len());
        let count = |counts: &[u128], id: NodeId, level: u32| match level {
            _ if id == EMPTY => 0,
            LEAF_LEVEL => leaf_population(self.leaf(id)).into(),
            _ => counts[id as usize],
        };
        for node in &self.nodes {
            let below = node.level.saturating_sub(1);
            counts.push(node.children.iter().map(|&id| count(&counts, id, below)).sum());
        }
        count(&counts, self.root.id, self.root.level)
    }

    /// Returns the memory that the tree takes.
    pub fn bytes(&self) -> usize {
        self.leaves.capacity() * size_of::<Leaf>() + self.nodes.capacity() * size_of::<Node>()
    }
}
