//! Counts the bytes of history on the page. Checkpoints and undo steps share their cells, so each
//! allocation carries its own charge and nothing is counted twice.

use std::cell::Cell;

thread_local! {
    static HELD: Cell<usize> = const { Cell::new(0) };
}

pub fn bytes_held() -> usize {
    HELD.get()
}

#[derive(Debug, Default)]
pub struct Charge(usize);

impl Charge {
    pub fn new(bytes: usize) -> Charge {
        HELD.set(HELD.get() + bytes);
        Charge(bytes)
    }
}

impl Clone for Charge {
    fn clone(&self) -> Charge {
        Charge::new(self.0)
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        HELD.set(HELD.get() - self.0);
    }
}
