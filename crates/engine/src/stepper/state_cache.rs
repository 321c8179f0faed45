//! Steps cells of one byte under any rule of range 1. It asks the rule about each neighbourhood once,
//! and keeps the answer in a hash table.

use pausable::TimeBudget;
use rules::geometry::point;
use rules::{Around, Rule, State, Transition, index_around};

const MIN_SLOTS: usize = 1 << 10;
/// The table starts afresh when it has grown to this, which takes 16 MiB.
const MAX_SLOTS: usize = 1 << 20;
const WORK_PER_MISS: u64 = 200;

/// A rectangle of cells to step, and the cells around it that their rule needs.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    /// They begin with the top-left cell of that margin, and have spare bytes at their end.
    pub cells: &'a [State],
    /// The distance between two rows, here and in the result.
    pub stride: usize,
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Copy)]
struct Slot {
    /// Three bytes of the row above, three of the row below, and the cells to the west and east.
    neighbours: u64,
    /// This is [`FREE`] in a free slot.
    centre: u32,
    next: State,
}

const FREE: u32 = u32::MAX;

pub struct StateCache {
    transition: Transition,
    /// The bytes of [`Slot::neighbours`] that the rule looks at.
    mask: u64,
    slots: Vec<Slot>,
    len: usize,
    /// The last call has paused, and the next must find what that one has added.
    has_paused: bool,
}

/// The offset of each byte of [`Slot::neighbours`].
const OFFSETS: [(i64, i64); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 1), (0, 1), (-1, 0), (1, 1), (1, 0)];

#[inline(always)]
fn first_slot(neighbours: u64, centre: u32, slots: usize) -> usize {
    let mixed = (neighbours ^ neighbours >> 29).wrapping_add(u64::from(centre) << 4);
    (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (slots - 1)
}

impl StateCache {
    pub fn new(transition: &Transition) -> StateCache {
        let byte = |(x, y)| if transition.rule().is_neighbour(point(x, y)) { u8::MAX } else { 0 };
        let (transition, mask) = (transition.clone(), u64::from_le_bytes(OFFSETS.map(byte)));
        let mut cache = StateCache { transition, mask, slots: vec![], len: 0, has_paused: false };
        cache.replace_slots(MIN_SLOTS);
        cache
    }

    pub fn rule(&self) -> &Rule {
        self.transition.rule()
    }

    /// Writes the next states. Returns `None` if the budget ran out first, and must then be called
    /// again for the same cells.
    #[inline(never)]
    pub fn step(&mut self, rows: Rows, next: &mut [State], budget: &mut TimeBudget) -> Option<()> {
        if !std::mem::take(&mut self.has_paused) && self.slots.len() >= MAX_SLOTS {
            self.replace_slots(MIN_SLOTS);
        }
        let Rows { cells, stride, width, height } = rows;
        assert!(cells.len() >= (height + 1) * stride + width + 3);
        // SAFETY: the assertion covers the four bytes from each position that the loops use.
        let word =
            |at: usize| u64::from(unsafe { cells.as_ptr().add(at).cast::<u32>().read_unaligned() });
        for y in 0..height {
            let (next, mut x) = (&mut next[y * stride..][..width], 0);
            while x < next.len() {
                let at = y * stride + x;
                let (above, own, below) = (word(at), word(at + stride), word(at + 2 * stride));
                let neighbours = (above & 0xff_ffff
                    | (below & 0xffff) << 24
                    | (own & 0xff_00ff) << 40
                    | (below & 0xff_0000) << 32)
                    & self.mask;
                let centre = (own >> 8) as u8 as u32;
                let slot = &self.slots[first_slot(neighbours, centre, self.slots.len())];
                next[x] = match slot.neighbours == neighbours && slot.centre == centre {
                    true => slot.next,
                    false => self.search(neighbours, centre, budget)?,
                };
                x += 1;
            }
        }
        Some(())
    }

    /// Returns the index of a neighbourhood's slot, or else of the free slot where it belongs.
    fn find(&self, neighbours: u64, centre: u32) -> usize {
        let mut at = first_slot(neighbours, centre, self.slots.len());
        loop {
            let slot = &self.slots[at];
            if slot.centre == FREE || slot.neighbours == neighbours && slot.centre == centre {
                return at;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[inline(never)]
    fn search(&mut self, neighbours: u64, centre: u32, budget: &mut TimeBudget) -> Option<State> {
        let at = self.find(neighbours, centre);
        if self.slots[at].centre != FREE {
            return Some(self.slots[at].next);
        }
        let (mut around, mut work): (Around, _) = ([centre as State; 9], WORK_PER_MISS);
        for ((x, y), state) in OFFSETS.into_iter().zip(neighbours.to_le_bytes()) {
            around[index_around(point(x, y))] = state;
        }
        let next = self.transition.next_state_around(&around, &mut work);
        self.slots[at] = Slot { neighbours, centre, next };
        self.len += 1;
        // In a sparse table, nearly every search ends at its first slot.
        if self.len > self.slots.len() / 8 {
            for slot in
                self.replace_slots(2 * self.slots.len()).into_iter().filter(|it| it.centre != FREE)
            {
                let at = self.find(slot.neighbours, slot.centre);
                (self.slots[at], self.len) = (slot, self.len + 1);
            }
        }
        self.has_paused = !budget.spend(work);
        (!self.has_paused).then_some(next)
    }

    /// Empties the table, and returns the old one.
    fn replace_slots(&mut self, count: usize) -> Vec<Slot> {
        self.len = 0;
        std::mem::replace(
            &mut self.slots,
            vec![Slot { neighbours: 0, centre: FREE, next: 0 }; count],
        )
    }
}
