//! A union-find structure, which tracks the cells that belong together.

use pausable::spend;
use rules::geometry::Point;

/// Disjoint sets of numbers, each known by one of its members.
pub struct UnionFind(Vec<u32>);

impl UnionFind {
    /// Puts each number below `count` into a set of its own.
    pub fn new(count: usize) -> UnionFind {
        UnionFind((0..count as u32).collect())
    }

    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    /// Joins two sets, and returns whether they were separate.
    pub fn merge(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        self.0[one.max(other) as usize] = one.min(other);
        one != other
    }

    /// Splits numbered cells into a list for each set, in the order of their first cells.
    pub async fn group_cells(&mut self, cells: &[(Point, u32)]) -> Vec<Vec<Point>> {
        let mut lists = Vec::new();
        let mut list_of_set = vec![usize::MAX; self.0.len()];
        for &(cell, member) in cells {
            let index = &mut list_of_set[self.find(member) as usize];
            if *index == usize::MAX {
                *index = lists.len();
                lists.push(Vec::new());
            }
            lists[*index].push(cell);
            spend(20).await;
        }
        lists
    }
}
