//! Cells outside an engine, shared between the document, checkpoints and undo steps.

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
    strokes: Option<Rc<Stroke>>,
}

struct Stroke {
    earlier: Option<Rc<Stroke>>,
    inverted: Vec<Point>,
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

    pub fn inverted(&self) -> impl Iterator<Item = Point> {
        std::iter::successors(self.strokes.as_deref(), |stroke| stroke.earlier.as_deref())
            .flat_map(|stroke| stroke.inverted.iter().copied())
    }

    /// Returns `None` if there are more than `max` cells, before or after the strokes.
    pub fn list(&self, max: usize) -> Option<BTreeSet<Point>> {
        let mut cells = BTreeSet::from_iter(self.base().as_quadtree().list(Rect::EVERYWHERE, max)?);
        for cell in self.inverted() {
            if !cells.insert(cell) {
                cells.remove(&cell);
            }
        }
        (cells.len() <= max).then_some(cells)
    }

    /// Returns `None` if a fresh tree would be cheaper than the list of strokes.
    pub fn edited_if_cheaper(self, inverted: &[Point]) -> Option<StoredCells> {
        let is_cheaper =
            self.stroke_bytes() + size_of_val(inverted) <= self.base().bytes() + (1 << 16);
        is_cheaper.then(|| self.edited(inverted.to_vec()))
    }

    fn edited(self, inverted: Vec<Point>) -> StoredCells {
        let bytes = size_of::<Stroke>() + inverted.capacity() * size_of::<Point>();
        let total_bytes = self.stroke_bytes() + bytes;
        let stroke = Stroke {
            earlier: self.strokes,
            inverted,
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
        (self.base(), self.inverted().collect::<Vec<_>>()).serialize(out)
    }
}

impl<'a> Deserialize<'a> for StoredCells {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<StoredCells, D::Error> {
        let (base, inverted) = Deserialize::deserialize(input)?;
        Ok(StoredCells::new(base).edited(inverted))
    }
}
