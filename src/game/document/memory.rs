//! Counts the bytes of history on the page. Checkpoints and undo steps share their cells, so each
//! allocation has its own reservation, and nothing is counted twice.

use std::cell::Cell;

thread_local! {
    static RESERVED: Cell<usize> = const { Cell::new(0) };
}

pub fn reserved_bytes() -> usize {
    RESERVED.get()
}

#[derive(Debug, Default)]
pub struct MemoryReservation(usize);

impl MemoryReservation {
    pub fn new(bytes: usize) -> MemoryReservation {
        RESERVED.set(RESERVED.get() + bytes);
        MemoryReservation(bytes)
    }
}

impl Clone for MemoryReservation {
    fn clone(&self) -> MemoryReservation {
        MemoryReservation::new(self.0)
    }
}

impl Drop for MemoryReservation {
    fn drop(&mut self) {
        RESERVED.set(RESERVED.get() - self.0);
    }
}
