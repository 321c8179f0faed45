//! The [`Tree`] in which files, checkpoints and undo steps all store their cells.

use crate::leaf::{bits_to_states, states_to_bits};
use crate::{EMPTY, LEAF_LEVEL, Leaf, NodeId, Quadtree, Square, StateLeaf, leaf_population};
use bytemuck::Pod;
use pausable::spend;
use rules::geometry::{Cell, Point, Rect, point};
use rules::{BinaryRule, Rule, State, WALL};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

const WORK_PER_LEAF: u64 = 60;
pub const WORK_PER_STATE_LEAF: u64 = 500;
const WORK_PER_POINT: u64 = 4;

/// A quadtree whose root may lie anywhere, so that moving it costs nothing. Equal squares may
/// share a node but need not. Entry 0 of both lists is the empty square, and children come before
/// their parents.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tree {
    #[serde(serialize_with = "leaves_to_bytes", deserialize_with = "leaves_from_bytes")]
    pub leaves: Vec<Leaf>,
    /// The states of each leaf's cells. The list may be empty if all states are 0 or 1.
    #[serde(serialize_with = "leaves_to_bytes", deserialize_with = "leaves_from_bytes")]
    pub states: Vec<StateLeaf>,
    pub nodes: Vec<Node>,
    pub root: Square,
}

/// An inner node of a [`Tree`]. Its children are leaves if its level is `LEAF_LEVEL + 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Node {
    pub level: u32,
    pub children: [NodeId; 4],
}

/// Adds the leaf with this corner to the tree, and returns its id.
type AddLeaf<'a> = dyn FnMut(&mut Tree, Point) -> NodeId + 'a;

/// Writes all leaves as one slice of bytes. Row by row, the largest board would block the page.
fn leaves_to_bytes<L: Pod, S: Serializer>(leaves: &[L], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_bytes(bytemuck::cast_slice(leaves))
}

fn leaves_from_bytes<'a, L: Pod, D: Deserializer<'a>>(input: D) -> Result<Vec<L>, D::Error> {
    <&[u8]>::deserialize(input).map(bytemuck::pod_collect_to_vec)
}

impl Default for Tree {
    fn default() -> Tree {
        let root = Square { id: EMPTY, level: LEAF_LEVEL, corner: Point::default() };
        Tree {
            leaves: vec![Leaf::default()],
            states: Vec::new(),
            nodes: vec![Node::default()],
            root,
        }
    }
}

impl Quadtree for Tree {
    fn root(&self) -> Square {
        self.root
    }

    fn children(&self, id: NodeId) -> [NodeId; 4] {
        self.nodes[id as usize].children
    }

    #[inline(always)]
    fn leaf(&self, id: NodeId) -> Leaf {
        self.leaves[id as usize]
    }

    fn states(&self, id: NodeId) -> StateLeaf {
        self.states.get(id as usize).copied().unwrap_or_else(|| bits_to_states(&self.leaf(id)))
    }

    fn state_in_leaf(&self, id: NodeId, x: usize, y: usize) -> State {
        match self.states.get(id as usize) {
            Some(states) => states[y][x],
            None => (self.leaf(id)[y] >> x & 1) as State,
        }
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
        if self.has_states() {
            self.states.push(bits_to_states(&leaf));
        }
        self.leaves.push(leaf);
        self.leaves.len() as NodeId - 1
    }

    /// Like [`Tree::add_leaf`], for cells in any state.
    pub fn add_states(&mut self, states: &StateLeaf) -> NodeId {
        let id = self.add_leaf(states_to_bits(states, State::MAX));
        if states_to_bits(states, !1) != Leaf::default() {
            *self.states_mut(id) = *states;
        }
        id
    }

    /// Returns whether any cell may be in a state above 1.
    #[inline(always)]
    pub fn has_states(&self) -> bool {
        !self.states.is_empty()
    }

    /// Whoever changes which of these states are 0 must change the leaf too.
    pub(crate) fn states_mut(&mut self, id: NodeId) -> &mut StateLeaf {
        if !self.has_states() {
            self.states = self.leaves.iter().map(bits_to_states).collect();
        }
        &mut self.states[id as usize]
    }

    /// Returns the tree with each state changed. State 0 stays.
    pub async fn map_states(&self, change: &dyn Fn(State) -> State) -> Tree {
        let changed: [State; 256] =
            std::array::from_fn(|it| if it > 0 { change(it as State) } else { 0 });
        let (mut tree, mut leaves, mut nodes) = (Tree::default(), Vec::new(), Vec::new());
        for id in 0..self.leaves.len() as NodeId {
            let states = self.states(id).map(|row| row.map(|state| changed[usize::from(state)]));
            leaves.push(tree.add_states(&states));
            spend(WORK_PER_STATE_LEAF).await;
        }
        for Node { level, children } in &self.nodes {
            let ids = if *level <= LEAF_LEVEL + 1 { &leaves } else { &nodes };
            nodes.push(tree.add_node(*level, children.map(|child| ids[child as usize])));
            spend(WORK_PER_LEAF).await;
        }
        let ids = if self.root.level == LEAF_LEVEL { leaves } else { nodes };
        Tree { root: Square { id: ids[self.root.id as usize], ..self.root }, ..tree }
    }

    /// Returns the live cells and their binary rule, if those alone decide what lives later.
    /// Otherwise it returns the tree as it is.
    pub async fn without_markings(self, rule: &Rule) -> Result<(Tree, BinaryRule), Tree> {
        match rule.without_markings() {
            Some(binary) if !self.has_states() => Ok((self, binary)),
            Some(binary) if self.as_quadtree().state_counts()[usize::from(WALL)] == 0 => {
                Ok((Box::pin(self.map_states(&|state| state & 1)).await, binary))
            }
            _ => Err(self),
        }
    }

    /// Returns the cells in `area` that are not in state 0, or `None` if there are more than `max`.
    pub fn list_cells(&self, area: Rect, max: usize) -> Option<Vec<Cell>> {
        let state = |at| if self.has_states() { self.as_quadtree().state(at) } else { 1 };
        let positions = self.as_quadtree().list(area, max)?;
        Some(positions.into_iter().map(|at| Cell { at, state: state(at) }).collect())
    }

    pub fn shrink_to_fit(&mut self) {
        self.leaves.shrink_to_fit();
        self.states.shrink_to_fit();
        self.nodes.shrink_to_fit();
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
        Tree::build(area, WORK_PER_LEAF, &mut |tree, corner| tree.add_leaf(leaf_at(corner))).await
    }

    /// Like [`Tree::from_leaves`], for cells in any state.
    pub async fn from_state_leaves(area: Rect, states_at: &dyn Fn(Point) -> StateLeaf) -> Tree {
        let add_leaf = &mut |tree: &mut Tree, corner| tree.add_states(&states_at(corner));
        Tree::build(area, WORK_PER_STATE_LEAF, add_leaf).await
    }

    async fn build(area: Rect, work_per_leaf: u64, add_leaf: &mut AddLeaf<'_>) -> Tree {
        let mut tree = Tree::empty_around(area);
        tree.root.id = match tree.root.level {
            LEAF_LEVEL if area.contains(area.corner()) => add_leaf(&mut tree, area.corner()),
            LEAF_LEVEL => EMPTY,
            _ => tree.add_leaves(tree.root, area, work_per_leaf, add_leaf).await,
        };
        tree.shrink_to_fit();
        tree
    }

    async fn add_leaves(
        &mut self,
        parent: Square,
        area: Rect,
        work_per_leaf: u64,
        add_leaf: &mut AddLeaf<'_>,
    ) -> NodeId {
        let mut children = [EMPTY; 4];
        for (quadrant, child) in children.iter_mut().enumerate() {
            let square = parent.quadrant(quadrant, EMPTY);
            *child = match square.level {
                _ if !area.contains(square.corner) => EMPTY,
                LEAF_LEVEL => add_leaf(self, square.corner),
                _ => Box::pin(self.add_leaves(square, area, work_per_leaf, add_leaf)).await,
            };
        }
        spend(4 * work_per_leaf).await;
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

    /// Like [`Tree::from_points`], for cells with states. Each position must stand once.
    pub async fn from_cells(cells: &[Cell]) -> Tree {
        let occupied = cells.iter().filter(|cell| cell.state > 0);
        let mut tree = Tree::from_points(&mut Vec::from_iter(occupied.map(|cell| cell.at))).await;
        for &Cell { at, state } in cells.iter().filter(|cell| cell.state > 1) {
            let Point { x, y } = at - tree.root.corner;
            let id = tree.as_quadtree().leaf_around(point(x, y));
            tree.states_mut(id)[y as usize & 15][x as usize & 15] = state;
            spend(WORK_PER_LEAF).await;
        }
        tree
    }

    /// Like [`Tree::from_cells`], given the state at each position.
    pub async fn from_states(states: &BTreeMap<Point, State>) -> Tree {
        Tree::from_cells(&Vec::from_iter(states.iter().map(|(&at, &state)| Cell { at, state })))
            .await
    }

    pub fn translate(mut self, by: Point) -> Tree {
        self.root.corner = self.root.corner + by;
        self
    }

    /// Returns the number of cells that are not in state 0.
    pub fn population(&self) -> u128 {
        let mut counts: Vec<u128> = Vec::with_capacity(self.nodes.len());
        let count = |counts: &[u128], id: NodeId, level: u32| match level {
            _ if id == EMPTY => 0,
            LEAF_LEVEL => leaf_population(&self.leaf(id)).into(),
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
        self.leaves.capacity() * size_of::<Leaf>()
            + self.states.capacity() * size_of::<StateLeaf>()
            + self.nodes.capacity() * size_of::<Node>()
    }
}
