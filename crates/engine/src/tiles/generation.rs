//! Stores one generation of all tiles, and which of them the next step must compute.

use super::tile::{ChangedColumns, Tile};

/// Tiles are stepped in groups, so that one word can say which of them are awake.
pub const GROUP_SIZE: usize = 64;

/// A population, and how many of its cells were alive a generation earlier. They share a word, so
/// that one addition sums both.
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

    /// Returns this total with its part `old` replaced by `new`.
    #[inline(always)]
    pub fn replace_part(self, old: Counts, new: Counts) -> Counts {
        Counts(self.0 + new.0 - old.0)
    }
}

#[derive(Default)]
pub struct Generation {
    pub tiles: Vec<Tile>,
    pub counts: Vec<Counts>,
    pub total: Counts,
    /// Holds 1 for each tile to compute. It is padded to whole groups.
    pub awake: Vec<u8>,
    /// The tiles whose changes affect neighbours that have yet to be created or woken.
    pub pending_wakes: Vec<(u32, ChangedColumns)>,
}

impl Generation {
    pub const BYTES_PER_TILE: usize = size_of::<Tile>() + size_of::<Counts>() + 2;

    pub fn bytes(&self) -> usize {
        self.tiles.capacity() * Generation::BYTES_PER_TILE
            + self.pending_wakes.capacity() * size_of::<(u32, ChangedColumns)>()
    }

    pub fn add_tile(&mut self) {
        self.tiles.push(Tile::default());
        self.counts.push(Counts::default());
        self.awake.resize(self.tiles.len().next_multiple_of(GROUP_SIZE), 0);
    }

    pub fn is_idle(&self, tile: usize) -> bool {
        self.counts[tile].population() == 0 && self.awake[tile] == 0
    }

    /// Removes an idle tile. The last tile takes over its number.
    pub fn remove_tile(&mut self, tile: usize) {
        self.tiles.swap_remove(tile);
        self.counts.swap_remove(tile);
        let last = self.tiles.len();
        self.awake[tile] = std::mem::take(&mut self.awake[last]);
        self.awake.truncate(last.next_multiple_of(GROUP_SIZE));
    }

    pub fn set_capacity(&mut self, tiles: usize) {
        set_capacity(&mut self.tiles, tiles);
        set_capacity(&mut self.counts, tiles);
        set_capacity(&mut self.awake, tiles.next_multiple_of(GROUP_SIZE));
        self.pending_wakes.shrink_to(tiles / 8);
    }

    /// Updates the counts of a tile that was edited or imported.
    pub fn recount(&mut self, tile: usize) {
        let new = Counts::new(self.tiles[tile].population().into(), 0);
        self.total = self.total.replace_part(std::mem::replace(&mut self.counts[tile], new), new);
    }
}

pub fn set_capacity<T>(list: &mut Vec<T>, capacity: usize) {
    list.reserve_exact(capacity - list.len());
    list.shrink_to(capacity);
}

/// Packs flags of 0 or 1 into one bit each. A multiplication gathers eight at a time.
#[inline(always)]
pub fn flags_to_bits(flags: &[u8; GROUP_SIZE]) -> u64 {
    let words: [u64; 8] = bytemuck::must_cast(*flags);
    macro_rules! gather {
        ($($at:literal)*) => { 0 $(| words[$at].wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * $at))* };
    }
    gather!(0 1 2 3 4 5 6 7)
}
