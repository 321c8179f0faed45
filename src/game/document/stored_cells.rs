//! Cells at rest, shared between the document, checkpoints and undo steps.

use super::memory::MemoryReservation;
use patterns::Tree;
use rules::geometry::{Point, Rect};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeSet;
use std::rc::Rc;

/// A tree and the cells inverted since, so that a stroke on a huge board costs no new copy of it.
#[derive(Clone)]
pub struct StoredCells {
    base: Rc<(Tree, MemoryReservation)>,
    edits: Option<Rc<Stroke>>,
}

struct Stroke {
    earlier: Option<Rc<Stroke>>,
    inverted: Vec<Point>,
    /// Of this edit and the earlier ones.
    total_bytes: usize,
    _reservation: MemoryReservation,
}

impl Drop for Stroke {
    /// A loop, since the default recursion would overflow the stack on a long chain.
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut edit) = next.and_then(Rc::into_inner) {
            next = edit.earlier.take();
        }
    }
}

impl StoredCells {
    pub fn new(tree: Tree) -> StoredCells {
        let charge = MemoryReservation::new(tree.bytes());
        StoredCells { base: Rc::new((tree, charge)), edits: None }
    }

    pub fn base(&self) -> &Tree {
        &self.base.0
    }

    pub fn inverted(&self) -> impl Iterator<Item = Point> {
        std::iter::successors(self.edits.as_deref(), |edit| edit.earlier.as_deref())
            .flat_map(|edit| edit.inverted.iter().copied())
    }

    /// Nothing if they are, or were before the edits, more than `most`.
    pub fn list(&self, most: usize) -> Option<BTreeSet<Point>> {
        let mut cells = BTreeSet::from_iter(self.base().view().list(Rect::EVERYWHERE, most)?);
        for cell in self.inverted() {
            if !cells.insert(cell) {
                cells.remove(&cell);
            }
        }
        (cells.len() <= most).then_some(cells)
    }

    /// Nothing if a fresh tree would be cheaper than the list of edits.
    pub fn edited_if_cheaper(self, inverted: &[Point]) -> Option<StoredCells> {
        let is_cheaper =
            self.edit_bytes() + size_of_val(inverted) <= self.base().bytes() + (1 << 16);
        is_cheaper.then(|| self.edited(inverted.to_vec()))
    }

    fn edited(self, inverted: Vec<Point>) -> StoredCells {
        let bytes = size_of::<Stroke>() + inverted.capacity() * size_of::<Point>();
        let total_bytes = self.edit_bytes() + bytes;
        let edit = Stroke {
            earlier: self.edits,
            inverted,
            total_bytes,
            _reservation: MemoryReservation::new(bytes),
        };
        StoredCells { base: self.base, edits: Some(Rc::new(edit)) }
    }

    fn edit_bytes(&self) -> usize {
        self.edits.as_ref().map_or(0, |edit| edit.total_bytes)
    }
}

impl Serialize for StoredCells {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.base(), self.inverted().collect::<Vec<_>>()).serialize(out)
    }
}

impl<'a> Deserialize<'a> for StoredCells {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<StoredCells, D::Error> {
        let (base, inverted) = Deserialize::deserialize(input)?;
        Ok(StoredCells::new(base).edited(inverted))
    }
}
