//! Records where each tile lies, and which tiles are its neighbours.

use super::generation::set_capacity;
use super::tile::{Links, SIDE, area};
use rules::geometry::{Point, Rect, point};
use rustc_hash::FxHashMap;

/// Tile 0 stands in for every tile that does not exist. It is empty and never awake.
pub const NO_TILE: usize = 0;

pub struct TileIndex {
    /// A corner of the grid that the tiles lie on.
    pub origin: Point,
    pub corners: Vec<Point>,
    pub links: Vec<Links>,
    by_corner: FxHashMap<Point, u32>,
}

impl TileIndex {
    /// The hash map's entries count twice, since it may be half empty.
    pub const BYTES_PER_TILE: usize = size_of::<(Point, Links)>() + 2 * size_of::<(Point, u32)>();

    pub fn new(origin: Point) -> TileIndex {
        TileIndex {
            origin,
            corners: vec![origin],
            links: vec![Links::default()],
            by_corner: FxHashMap::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.links.capacity() * size_of::<(Point, Links)>()
            + self.by_corner.capacity() * 8 / 7 * (size_of::<(Point, u32)>() + 1)
    }

    /// Returns the corner of the tile that a cell belongs to.
    pub fn corner_of(&self, cell: Point) -> Point {
        let offset = cell - self.origin;
        cell - point(offset.x & (SIDE - 1), offset.y & (SIDE - 1))
    }

    /// Returns the number of the tile at `corner`, or [`NO_TILE`].
    pub fn find(&self, corner: Point) -> usize {
        self.by_corner.get(&corner).map_or(NO_TILE, |&tile| tile as usize)
    }

    pub fn corners_around(corner: Point) -> [Point; 8] {
        Point::default().neighbours().map(|direction| corner + direction * SIDE)
    }

    /// Appends a tile, and links it with its neighbours.
    pub fn add(&mut self, corner: Point) {
        self.links.push(TileIndex::corners_around(corner).map(|beside| self.find(beside) as u32));
        self.corners.push(corner);
        self.register(self.links.len() - 1);
    }

    /// Removes a tile. The last tile takes over its number.
    pub fn remove(&mut self, tile: usize) {
        self.set_links_to(tile, NO_TILE);
        self.by_corner.remove(&self.corners.swap_remove(tile));
        self.links.swap_remove(tile);
        if tile < self.links.len() {
            self.register(tile);
        }
    }

    fn register(&mut self, tile: usize) {
        self.by_corner.insert(self.corners[tile], tile as u32);
        self.set_links_to(tile, tile);
    }

    /// Makes the neighbours' links towards `tile` hold the number `to`.
    fn set_links_to(&mut self, tile: usize, to: usize) {
        for (side, neighbour) in self.links[tile].into_iter().enumerate() {
            if neighbour as usize != NO_TILE {
                self.links[neighbour as usize][7 - side] = to as u32;
            }
        }
    }

    pub fn set_capacity(&mut self, tiles: usize) {
        set_capacity(&mut self.corners, tiles);
        set_capacity(&mut self.links, tiles);
        self.by_corner.shrink_to(tiles);
    }

    /// Visits the tiles that overlap `view`. It looks them up if that is quicker than scanning all.
    pub fn visit(&self, view: Rect, visitor: &mut dyn FnMut(usize, Point)) {
        let max_lookups = (view.width / SIDE + 2).saturating_mul(view.height / SIDE + 2);
        if max_lookups < self.links.len() as i64 / 4 {
            let first = self.corner_of(view.corner());
            for y in (first.y..view.bottom()).step_by(SIDE as usize) {
                for x in (first.x..view.right()).step_by(SIDE as usize) {
                    if let Some(&tile) = self.by_corner.get(&point(x, y)) {
                        visitor(tile as usize, point(x, y));
                    }
                }
            }
            return;
        }
        for (tile, &corner) in self.corners.iter().enumerate().skip(1) {
            if area(corner).intersection(view).is_some() {
                visitor(tile, corner);
            }
        }
    }
}
