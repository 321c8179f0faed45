//! Where the tiles lie, and which are each other's neighbours.

use super::generation::set_capacity;
use super::tile::{Links, SIDE, area};
use rules::geometry::{Point, Rect, point};
use rustc_hash::FxHashMap;

/// Stands in for every tile that does not exist. It is empty and never awake.
pub const NOWHERE: usize = 0;

pub struct Atlas {
    /// A corner of the grid that the tiles lie on.
    pub origin: Point,
    pub corners: Vec<Point>,
    pub links: Vec<Links>,
    index: FxHashMap<Point, u32>,
}

impl Atlas {
    /// The index may be half empty.
    pub const BYTES_PER_TILE: usize = size_of::<(Point, Links)>() + 2 * size_of::<(Point, u32)>();

    pub fn new(origin: Point) -> Atlas {
        Atlas {
            origin,
            corners: vec![origin],
            links: vec![Links::default()],
            index: FxHashMap::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.links.capacity() * size_of::<(Point, Links)>()
            + self.index.capacity() * 8 / 7 * (size_of::<(Point, u32)>() + 1)
    }

    /// The corner of the tile that a cell belongs to.
    pub fn corner_of(&self, cell: Point) -> Point {
        let offset = cell - self.origin;
        cell - point(offset.x & (SIDE - 1), offset.y & (SIDE - 1))
    }

    pub fn find(&self, corner: Point) -> usize {
        self.index.get(&corner).map_or(NOWHERE, |&tile| tile as usize)
    }

    pub fn corners_around(corner: Point) -> [Point; 8] {
        Point::default().neighbours().map(|way| corner + way * SIDE)
    }

    /// The new tile is the last.
    pub fn add(&mut self, corner: Point) {
        self.links.push(Atlas::corners_around(corner).map(|beside| self.find(beside) as u32));
        self.corners.push(corner);
        self.announce(self.links.len() - 1);
    }

    /// The last tile takes its place.
    pub fn remove(&mut self, tile: usize) {
        self.link_back(tile, NOWHERE);
        self.index.remove(&self.corners.swap_remove(tile));
        self.links.swap_remove(tile);
        if tile < self.links.len() {
            self.announce(tile);
        }
    }

    fn announce(&mut self, tile: usize) {
        self.index.insert(self.corners[tile], tile as u32);
        self.link_back(tile, tile);
    }

    fn link_back(&mut self, tile: usize, to: usize) {
        for (side, neighbour) in self.links[tile].into_iter().enumerate() {
            if neighbour as usize != NOWHERE {
                self.links[neighbour as usize][7 - side] = to as u32;
            }
        }
    }

    pub fn set_capacity(&mut self, tiles: usize) {
        set_capacity(&mut self.corners, tiles);
        set_capacity(&mut self.links, tiles);
        self.index.shrink_to(tiles);
    }

    /// Visits the tiles that touch an area, by whichever is less: looking them up or reading all.
    pub fn visit(&self, within: Rect, visitor: &mut dyn FnMut(usize, Point)) {
        let most = (within.width / SIDE + 2).saturating_mul(within.height / SIDE + 2);
        if most < self.links.len() as i64 / 4 {
            let first = self.corner_of(within.corner());
            for y in (first.y..within.bottom()).step_by(SIDE as usize) {
                for x in (first.x..within.right()).step_by(SIDE as usize) {
                    if let Some(&tile) = self.index.get(&point(x, y)) {
                        visitor(tile as usize, point(x, y));
                    }
                }
            }
            return;
        }
        for (tile, &corner) in self.corners.iter().enumerate().skip(1) {
            if area(corner).intersection(within).is_some() {
                visitor(tile, corner);
            }
        }
    }
}
