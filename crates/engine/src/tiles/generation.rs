//! One generation of all tiles, and what the step from it has to do.

use super::tile::{Reach, Tile};

/// One word says which tiles of a group are awake.
pub const GROUP: usize = 64;

/// The live cells, and how many of them lived a generation earlier. One addition sums both.
#[derive(Clone, Copy, Default)]
pub struct Counts(u64);

impl Counts {
    #[inline(always)]
    pub fn new(population: u64, survivors: u64) -> Counts {
        Counts(population | survivors << 32)
    }

    #[inline(always)]
    pub fn population(self) -> u32 {
        self.0 as u32
    }

    pub fn survivors(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// A total with one of its parts exchanged.
    #[inline(always)]
    pub fn replaced(self, old: Counts, new: Counts) -> Counts {
        Counts(self.0 + new.0 - old.0)
    }
}

#[derive(Default)]
pub struct Generation {
    pub tiles: Vec<Tile>,
    pub counts: Vec<Counts>,
    pub total: Counts,
    /// 1 for each tile to compute. Filled up to whole groups.
    pub awake: Vec<u8>,
    /// Tiles whose changes reach neighbours that have yet to be made or woken.
    pub reaching: Vec<(u32, Reach)>,
}

impl Generation {
    pub const BYTES_PER_TILE: usize = size_of::<Tile>() + size_of::<Counts>() + 2;

    pub fn bytes(&self) -> usize {
        self.tiles.capacity() * Generation::BYTES_PER_TILE
            + self.reaching.capacity() * size_of::<(u32, Reach)>()
    }

    pub fn add_tile(&mut self) {
        self.tiles.push(Tile::default());
        self.counts.push(Counts::default());
        self.awake.resize(self.tiles.len().next_multiple_of(GROUP), 0);
    }

    pub fn is_idle(&self, tile: usize) -> bool {
        self.counts[tile].population() == 0 && self.awake[tile] == 0
    }

    /// The last tile takes the place of an idle one.
    pub fn remove_tile(&mut self, tile: usize) {
        self.tiles.swap_remove(tile);
        self.counts.swap_remove(tile);
        let last = self.tiles.len();
        self.awake[tile] = std::mem::take(&mut self.awake[last]);
        self.awake.truncate(last.next_multiple_of(GROUP));
    }

    pub fn set_capacity(&mut self, tiles: usize) {
        set_capacity(&mut self.tiles, tiles);
        set_capacity(&mut self.counts, tiles);
        set_capacity(&mut self.awake, tiles.next_multiple_of(GROUP));
        self.reaching.shrink_to(tiles / 8);
    }

    /// For cells that were not made by the rule.
    pub fn recount(&mut self, tile: usize) {
        let new = Counts::new(self.tiles[tile].population().into(), 0);
        self.total = self.total.replaced(std::mem::replace(&mut self.counts[tile], new), new);
    }
}

pub fn set_capacity<T>(list: &mut Vec<T>, capacity: usize) {
    list.reserve_exact(capacity - list.len());
    list.shrink_to(capacity);
}

/// A bit for each flag.
#[inline(always)]
pub fn awake_in(flags: &[u8; GROUP]) -> u64 {
    let words: [u64; 8] = bytemuck::must_cast(*flags);
    macro_rules! gather {
        ($($at:literal)*) => { 0 $(| words[$at].wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * $at))* };
    }
    gather!(0 1 2 3 4 5 6 7)
}
