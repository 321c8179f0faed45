//! Garbage collection: what is still needed is copied to a new store, and the old one is dropped.
//!
//! The cost follows the pattern, not the garbage. The old store keeps its cells meanwhile, so it can
//! be drawn and edited between slices. A copied node holds its new id in place of its result.

use super::Stop;
use super::future::Milestone;
use super::store::Store;
use crate::pattern::{EMPTY, Id, LEAF_LEVEL, Square};
use crate::slice::Slice;

const WORK_PER_NODE: u64 = 250;
/// No result has this tag.
const COPIED: u32 = 1 << 23;

pub struct Collection {
    pub store: Store,
    /// Tells this collection's copies from those of an earlier one that ran out of memory.
    number: u32,
    limit: usize,
    must_pause: bool,
}

impl Collection {
    pub fn new(number: u32) -> Collection {
        Collection { store: Store::default(), number, limit: 0, must_pause: false }
    }

    /// Goes on copying into at most `limit` bytes. Gives the root's new id when all is copied.
    pub fn resume(
        &mut self,
        old: &mut Store,
        root: Square,
        milestones: &[Milestone],
        limit: usize,
        slice: &mut Slice,
    ) -> Result<Id, Stop> {
        (self.limit, self.must_pause) = (limit, false);
        self.store.make_room(limit, slice)?;
        for milestone in milestones {
            let node = self.copy(old, milestone.node, milestone.level, slice)?;
            let result = self.copy(old, milestone.result, milestone.level - 1, slice)?;
            let born = self.store.pack(milestone.born);
            self.store.nodes.get_mut(node).remember(milestone.tag, result, born);
        }
        self.copy(old, root.id, root.level, slice)
    }

    fn copy(&mut self, old: &mut Store, id: Id, level: u32, slice: &mut Slice) -> Result<Id, Stop> {
        if id == EMPTY {
            return Ok(EMPTY);
        }
        if level == LEAF_LEVEL {
            return Ok(self.store.leaf(old.leaves.get(id)));
        }
        let mut node = *old.nodes.get(id);
        if node.tag() == COPIED && node.born == self.number {
            return Ok(node.result);
        }
        if self.must_pause {
            return Err(Stop::SliceOver);
        }
        self.store.ensure_room(self.limit, slice)?;
        for child in &mut node.children {
            *child = self.copy(old, *child, level - 1, slice)?;
        }
        let copy = self.store.node(node.children);
        old.nodes.get_mut(id).remember(COPIED, copy, self.number);
        self.must_pause = !slice.spend(WORK_PER_NODE);
        Ok(copy)
    }
}
