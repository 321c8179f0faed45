//! Collects live cells in any order and makes a tree of them, at a cost set by the file's length.
//!
//! Short runs are painted into a draft tree that shares nothing. Long runs are only noted as
//! rectangles. [`Assembly`] then walks both and builds the real tree, in which a square that
//! repeats its neighbour is never walked, and equal squares mostly share a node.

use crate::error::ReadError;
use crate::{EMPTY, Id, LEAF_LEVEL, Leaf, MAX_CELLS, Node, Quadtree, Square, Tree};
use pausable::TimeBudget;
use rules::geometry::{Point, Rect, point, rect};

/// The draft's root reaches this far to each side of 0,0: past any cell that can be moved into
/// the plane.
const REACH: i64 = 1 << (TOP_LEVEL - 1);
const TOP_LEVEL: u32 = 55;
const LONG_RUN: i64 = 128;
/// Leaves and nodes in one tree: at most 200 MB.
pub const MOST_SQUARES: usize = 6_000_000;

pub struct Canvas {
    draft: Tree,
    long_runs: Vec<Rect>,
    /// The draft's ids, by level, on the way to the cell painted last.
    path: [Id; TOP_LEVEL as usize + 1],
    last: Option<Point>,
    pub population: u64,
    work: u64,
}

impl Default for Canvas {
    fn default() -> Canvas {
        let mut draft = Tree::default();
        draft.nodes.push(Node { level: TOP_LEVEL, children: [EMPTY; 4] });
        draft.root = Square { id: 1, level: TOP_LEVEL, corner: point(-REACH, -REACH) };
        Canvas { draft, long_runs: Vec::new(), path: [1; _], last: None, population: 0, work: 0 }
    }
}

pub fn check_size(tree: &Tree) -> Result<(), ReadError> {
    if tree.leaves.len() + tree.nodes.len() > MOST_SQUARES {
        return Err(ReadError::TooIntricate);
    }
    Ok(())
}

/// The bits of `length` cells from column `x` of a leaf.
fn span(x: i64, length: i64) -> u16 {
    (((1u32 << length) - 1) << x) as u16
}

impl Canvas {
    /// Brings `length` cells to life, from `start` rightwards.
    pub fn paint(&mut self, start: Point, length: i64) -> Result<(), ReadError> {
        self.population += length as u64;
        if self.population > MAX_CELLS {
            return Err(ReadError::TooManyCells);
        }
        let (mut x, y, end) = (start.x, start.y, start.x + length);
        if x.min(y) < -REACH || end.max(y) >= REACH {
            return Err(ReadError::TooFar);
        }
        if length >= LONG_RUN {
            match self.long_runs.last_mut() {
                Some(run) if (run.x, run.width, run.bottom()) == (x, length, y) => run.height += 1,
                _ => self.long_runs.push(rect(x, y, length, 1)),
            }
            return Ok(());
        }
        while x < end {
            let within = (end - x).min(16 - (x & 15));
            self.leaf_at(point(x + REACH, y + REACH))[y as usize & 15] |= span(x & 15, within);
            x += within;
        }
        check_size(&self.draft)
    }

    /// Descends only from where the way to this cell leaves the way to the last.
    fn leaf_at(&mut self, cell: Point) -> &mut Leaf {
        let last = self.last.replace(cell);
        let differing = last.map_or(REACH, |last| (last.x ^ cell.x) | (last.y ^ cell.y));
        let Tree { leaves, nodes, .. } = &mut self.draft;
        for level in (LEAF_LEVEL..i64::BITS - differing.leading_zeros()).rev() {
            let parent = self.path[level as usize + 1] as usize;
            let quarter = ((cell.y >> level & 1) * 2 + (cell.x >> level & 1)) as usize;
            if nodes[parent].children[quarter] == EMPTY {
                nodes[parent].children[quarter] = if level == LEAF_LEVEL {
                    leaves.push(Leaf::default());
                    leaves.len() as Id - 1
                } else {
                    nodes.push(Node { level, children: [EMPTY; 4] });
                    nodes.len() as Id - 1
                };
            }
            self.path[level as usize] = nodes[parent].children[quarter];
            self.work += 20;
        }
        &mut leaves[self.path[LEAF_LEVEL as usize] as usize]
    }

    /// The work done since the last call, for the slice.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    pub fn assemble(self) -> Assembly {
        let Canvas { draft, long_runs, .. } = self;
        let squares = draft.leaves.len() + draft.nodes.len() + 16 * long_runs.len();
        let recent = vec![[EMPTY; 2]; (2 * squares).next_power_of_two().min(1 << 19)];
        let stack = vec![Frame::new(draft.root, long_runs)];
        Assembly { tree: Tree { root: draft.root, ..Tree::default() }, draft, recent, stack }
    }
}

#[derive(Default)]
pub struct Assembly {
    draft: Tree,
    tree: Tree,
    /// By hash, the leaf and the node made last. Forgetting older ones only costs some sharing.
    recent: Vec<[Id; 2]>,
    stack: Vec<Frame>,
}

/// A square of the draft whose quarters are being built.
struct Frame {
    square: Square,
    /// The long runs, cut to the square.
    runs: Vec<Rect>,
    children: [Id; 4],
    done: usize,
}

impl Frame {
    fn new(square: Square, runs: Vec<Rect>) -> Frame {
        Frame { square, runs, children: [EMPTY; 4], done: 0 }
    }

    /// The parts of the runs in one quarter. If that is all of them, they move there.
    fn runs_in(&mut self, quarter: Rect) -> Vec<Rect> {
        if self.runs.iter().all(|&run| quarter.covers(run)) {
            return std::mem::take(&mut self.runs);
        }
        self.runs.iter().filter_map(|run| run.intersection(quarter)).collect()
    }

    /// An earlier quarter that the next one is sure to equal.
    fn twin(&self, drafts: [Id; 4]) -> Option<usize> {
        let (quarter, side) = (self.done, 1 << self.square.level);
        [1, 2].into_iter().find_map(|step| {
            let crosses = |run: &Rect| side == if step == 1 { run.width } else { run.height };
            let undrafted =
                quarter & step != 0 && drafts[quarter] | drafts[quarter - step] == EMPTY;
            (undrafted && !self.runs.is_empty() && self.runs.iter().all(crosses))
                .then(|| quarter - step)
        })
    }
}

fn hash(words: &mut dyn Iterator<Item = u32>) -> usize {
    let mix = |hash: u64, word: u32| (hash ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (words.fold(0, mix) >> 40) as usize
}

impl Assembly {
    /// For cells that came as a tree.
    pub fn finished(tree: Tree) -> Assembly {
        Assembly { tree, ..Assembly::default() }
    }

    pub fn advance(&mut self, budget: &mut TimeBudget) -> Result<Option<Tree>, ReadError> {
        while let Some(frame) = self.stack.last() {
            let work = 60 + 10 * frame.runs.len() as u64;
            self.step();
            check_size(&self.tree)?;
            if !budget.spend(work) {
                return Ok(None);
            }
        }
        let mut tree = std::mem::take(&mut self.tree);
        while narrow_root(&mut tree) {}
        tree.leaves.shrink_to_fit();
        tree.nodes.shrink_to_fit();
        Ok(Some(tree))
    }

    /// Builds one quarter, or starts on it, or completes a square.
    fn step(&mut self) {
        let Some(frame) = self.stack.last_mut() else { return };
        let id = if frame.done == 4 {
            let node = Node { level: frame.square.level, children: frame.children };
            self.stack.pop();
            self.share_node(node)
        } else if let Some(twin) = frame.twin(self.draft.children(frame.square.id)) {
            frame.children[twin]
        } else {
            let draft = self.draft.children(frame.square.id)[frame.done];
            let square = frame.square.quarter(frame.done, draft);
            let runs = frame.runs_in(square.rect());
            if draft == EMPTY && runs.is_empty() {
                EMPTY
            } else if square.level == LEAF_LEVEL {
                self.share_leaf(square, &runs)
            } else {
                return self.stack.push(Frame::new(square, runs));
            }
        };
        match self.stack.last_mut() {
            Some(parent) => {
                parent.children[parent.done] = id;
                parent.done += 1;
            }
            None => self.tree.root.id = id,
        }
    }

    fn share_leaf(&mut self, square: Square, runs: &[Rect]) -> Id {
        let mut leaf = *self.draft.leaf(square.id);
        for run in runs {
            for y in run.y..run.bottom() {
                leaf[y as usize & 15] |= span(run.x & 15, run.width);
            }
        }
        let slot = hash(&mut leaf.iter().map(|&row| row.into())) % self.recent.len();
        let id = &mut self.recent[slot][0];
        if *self.tree.leaf(*id) != leaf {
            *id = self.tree.add_leaf(leaf);
        }
        *id
    }

    fn share_node(&mut self, node: Node) -> Id {
        let slot = (hash(&mut node.children.into_iter()) + node.level as usize) % self.recent.len();
        let id = &mut self.recent[slot][1];
        if self.tree.nodes[*id as usize] != node {
            *id = self.tree.add_node(node.level, node.children);
        }
        *id
    }
}

/// Halves the root if two by two of its sixteen grandchildren hold all the cells.
fn narrow_root(tree: &mut Tree) -> bool {
    let Square { id, level, corner } = tree.root;
    if id == EMPTY || level < LEAF_LEVEL + 2 {
        return false;
    }
    let at =
        |x: usize, y: usize| tree.children(tree.children(id)[y & 2 | x >> 1])[y % 2 * 2 + x % 2];
    let holds_all = |&(left, top): &(usize, usize)| {
        let inside = |x: usize, y: usize| x.wrapping_sub(left) < 2 && y.wrapping_sub(top) < 2;
        (0..16).all(|index| inside(index % 4, index / 4) || at(index % 4, index / 4) == EMPTY)
    };
    let Some((x, y)) = (0..9).map(|index| (index % 3, index / 3)).find(holds_all) else {
        return false;
    };
    let id = tree.add_node(level - 1, [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)]);
    let offset = point((x as i64) << (level - 2), (y as i64) << (level - 2));
    tree.root = Square { id, level: level - 1, corner: corner + offset };
    true
}
