//! Cells outside an engine, shared between the document, checkpoints and undo steps.

use super::memory::MemoryReservation;
use patterns::Tree;
use rules::State;
use rules::geometry::{Cell, Point, Rect};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;
use std::iter::successors;
use std::rc::Rc;

/// A tree and the cells set since, so that a stroke on a huge board costs no new copy of it.
#[derive(Clone)]
pub struct StoredCells {
    base: Rc<(Tree, MemoryReservation)>,
    strokes: Option<Rc<Stroke>>,
}

struct Stroke {
    earlier: Option<Rc<Stroke>>,
    cells: Vec<Cell>,
    /// The bytes of this stroke and all earlier ones.
    total_bytes: usize,
    _reservation: MemoryReservation,
}

impl Drop for Stroke {
    /// This is a loop, since the default recursion would overflow the stack on a long chain.
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut stroke) = next.and_then(Rc::into_inner) {
            next = stroke.earlier.take();
        }
    }
}

impl StoredCells {
    pub fn new(tree: Tree) -> StoredCells {
        let reservation = MemoryReservation::new(tree.bytes());
        StoredCells { base: Rc::new((tree, reservation)), strokes: None }
    }

    pub fn base(&self) -> &Tree {
        &self.base.0
    }

    /// Returns the cells that were set since the base, in their order.
    pub fn changes(&self) -> impl Iterator<Item = Cell> {
        let newest_first = successors(self.strokes.as_deref(), |stroke| stroke.earlier.as_deref());
        Vec::from_iter(newest_first)
            .into_iter()
            .rev()
            .flat_map(|stroke| stroke.cells.iter().copied())
    }

    /// Returns the cells that are not in state 0, or `None` if there are more than `max`, before or
    /// after the strokes.
    pub fn list(&self, max: usize) -> Option<BTreeMap<Point, State>> {
        let all = self.base().list_cells(Rect::EVERYWHERE, max)?.into_iter().chain(self.changes());
        let mut cells = BTreeMap::new();
        cells.extend(all.map(|cell| (cell.at, cell.state)));
        cells.retain(|_, state| *state > 0);
        (cells.len() <= max).then_some(cells)
    }

    /// Returns `None` if a fresh tree would be cheaper than the list of strokes.
    pub fn edited_if_cheaper(self, cells: &[Cell]) -> Option<StoredCells> {
        let is_cheaper =
            self.stroke_bytes() + size_of_val(cells) <= self.base().bytes() + (1 << 16);
        is_cheaper.then(|| self.edited(cells.to_vec()))
    }

    fn edited(self, cells: Vec<Cell>) -> StoredCells {
        let bytes = size_of::<Stroke>() + cells.capacity() * size_of::<Cell>();
        let total_bytes = self.stroke_bytes() + bytes;
        let stroke = Stroke {
            earlier: self.strokes,
            cells,
            total_bytes,
            _reservation: MemoryReservation::new(bytes),
        };
        StoredCells { base: self.base, strokes: Some(Rc::new(stroke)) }
    }

    fn stroke_bytes(&self) -> usize {
        self.strokes.as_ref().map_or(0, |stroke| stroke.total_bytes)
    }
}

impl Serialize for StoredCells {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.base(), self.changes().collect::<Vec<_>>()).serialize(out)
    }
}

impl<'a> Deserialize<'a> for StoredCells {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<StoredCells, D::Error> {
        let (base, cells) = Deserialize::deserialize(input)?;
        Ok(StoredCells::new(base).edited(cells))
    }
}
