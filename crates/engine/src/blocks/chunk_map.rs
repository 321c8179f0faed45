//! Owns the chunks, finds them by position, and keeps their links to each other valid.

use kernel::chunk::{Chunk, EVEN, HEIGHT, Masks, ODD, WIDTH};
use rules::geometry::{Point, Rect, point, rect};
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub struct ChunkMap {
    /// A corner of the grid that the chunks lie on.
    pub origin: Point,
    /// Chunks are counted references so that their addresses are fixed.
    list: Vec<Rc<Chunk>>,
    by_corner: FxHashMap<Point, Rc<Chunk>>,
    /// This stands in for every chunk that does not exist. It is never awake.
    empty: Rc<Chunk>,
}

#[inline(always)]
pub fn corner_of(chunk: &Chunk) -> Point {
    to_point(chunk.corner)
}

#[inline(always)]
pub fn to_point([x, y]: [i64; 2]) -> Point {
    point(x, y)
}

#[inline(always)]
pub fn area(corner: Point) -> Rect {
    rect(corner.x, corner.y, WIDTH, HEIGHT)
}

/// Lists each of a chunk's six links as a parity and a side.
fn links() -> impl Iterator<Item = (usize, usize)> {
    [EVEN, ODD].into_iter().flat_map(|parity| (0..3).map(move |side| (parity, side)))
}

impl ChunkMap {
    /// The list and the hash map may be half empty.
    #[inline(always)]
    pub fn bytes_per_chunk(&self) -> usize {
        (1 + self.layers()) * size_of::<Chunk>() + 2 * size_of::<(Point, [usize; 2])>()
    }

    #[inline(always)]
    pub fn layers(&self) -> usize {
        self.empty.layers.len()
    }

    pub fn new(origin: Point, layers: usize) -> ChunkMap {
        // SAFETY: the chunk has its address, and gets its links next. It keeps itself as neighbour.
        let empty = unsafe {
            let empty = Rc::new(Chunk::new([0; 2], [None, None], layers));
            links().for_each(|(parity, side)| empty.link(parity, side, &empty, false));
            empty
        };
        ChunkMap { origin, list: Vec::new(), by_corner: FxHashMap::default(), empty }
    }

    #[inline(always)]
    pub fn all(&self) -> &[Rc<Chunk>] {
        &self.list
    }

    /// Returns the corner of the chunk that a position belongs to.
    #[inline(always)]
    pub fn corner_at(&self, position: Point) -> Point {
        let offset = position - self.origin;
        position - point(offset.x & (WIDTH - 1), offset.y & (HEIGHT - 1))
    }

    pub fn find(&self, corner: Point) -> Option<&Rc<Chunk>> {
        self.by_corner.get(&corner)
    }

    /// Adds an empty chunk where there is none.
    pub fn add(&mut self, corner: Point, masks: [Option<Box<Masks>>; 2]) -> Rc<Chunk> {
        // SAFETY: the chunk has its address, and gets its links next.
        let chunk = Rc::new(unsafe { Chunk::new([corner.x, corner.y], masks, self.layers()) });
        self.update_links(&chunk, true);
        self.list.push(chunk.clone());
        self.by_corner.insert(corner, chunk.clone());
        chunk
    }

    /// Frees the chunks that are empty and asleep.
    pub fn remove_idle(&mut self) {
        for index in (0..self.list.len()).rev() {
            if self.list[index].is_idle() {
                let chunk = self.list.swap_remove(index);
                self.by_corner.remove(&corner_of(&chunk));
                self.update_links(&chunk, false);
            }
        }
        self.list.shrink_to(2 * self.list.len());
        self.by_corner.shrink_to(2 * self.list.len());
    }

    /// Links a chunk to its neighbours, and those to the chunk if it `exists`.
    fn update_links(&self, chunk: &Chunk, exists: bool) {
        for (parity, side) in links() {
            let neighbour = self.find(to_point(chunk.neighbour_corner(parity, side)));
            // SAFETY: a chunk is freed only after this function has cut the links to it.
            unsafe {
                chunk.link(parity, side, neighbour.unwrap_or(&self.empty), neighbour.is_some());
                if let Some(neighbour) = neighbour {
                    let target = if exists { chunk } else { &self.empty };
                    neighbour.link(1 - parity, side, target, exists);
                }
            }
        }
    }

    /// Visits the chunks that overlap `view`. It looks them up if that is quicker than scanning all.
    pub fn visit<'a>(&'a self, view: Rect, visitor: &mut dyn FnMut(&'a Chunk)) {
        let max_lookups = (view.width / WIDTH + 2).saturating_mul(view.height / HEIGHT + 2);
        if max_lookups < self.list.len() as i64 / 4 {
            let first = self.corner_at(view.corner());
            for y in (first.y..view.bottom()).step_by(HEIGHT as usize) {
                for x in (first.x..view.right()).step_by(WIDTH as usize) {
                    if let Some(chunk) = self.find(point(x, y)) {
                        visitor(chunk);
                    }
                }
            }
            return;
        }
        for chunk in &self.list {
            if area(corner_of(chunk)).intersection(view).is_some() {
                visitor(chunk);
            }
        }
    }
}
