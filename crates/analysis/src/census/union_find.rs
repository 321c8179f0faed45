//! Union-find.

use pausable::spend;
use rules::geometry::Point;

/// Disjoint sets of numbers, each known by one of its members.
pub struct Groups(Vec<u32>);

impl Groups {
    pub fn singletons(count: usize) -> Groups {
        Groups((0..count as u32).collect())
    }

    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    /// Says whether they were apart.
    pub fn merge(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        self.0[one.max(other) as usize] = one.min(other);
        one != other
    }

    /// Sorts cells by the groups of their numbers.
    pub async fn share_out(&mut self, cells: &[(Point, u32)]) -> Vec<Vec<Point>> {
        let (mut shares, mut places) = (Vec::new(), vec![usize::MAX; self.0.len()]);
        for &(cell, member) in cells {
            let place = &mut places[self.find(member) as usize];
            if *place == usize::MAX {
                *place = shares.len();
                shares.push(Vec::new());
            }
            shares[*place].push(cell);
            spend(20).await;
        }
        shares
    }
}
