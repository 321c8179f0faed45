//! Looks at a rule case by case, as the rule editor and Explain do. A case is a cell's state with a
//! count of neighbours, or with one arrangement of that count.

use crate::geometry::Point;
use crate::rulestring::{letters, wolfram};
use crate::{BinaryRule, Lattice, Neighbourhood, Table, Totalistic};

impl BinaryRule {
    /// Returns the counts with which a cell lives in some arrangements, and those for all of them.
    pub fn possible_and_certain_counts(&self) -> [Totalistic; 2] {
        let inverse = Table(self.table.0.map(|word| !word));
        let may_die = Totalistic::from_table(&inverse, self.lattice);
        let may_live = Totalistic::from_table(&self.table, self.lattice);
        let birth = may_live.birth & !may_die.birth;
        let survival = may_live.survival & !may_die.survival;
        [may_live, Totalistic { birth, survival }]
    }

    /// Returns an example of each arrangement of a count that this rule's notation has a name for.
    pub fn arrangements(&self, alive: bool, count: u32) -> Vec<Neighbourhood> {
        match (self.lattice, self.map) {
            (Lattice::Moore | Lattice::Hexagonal, None) => {
                letters::letters(alive, count, self.lattice).map(|named| named.1).collect()
            }
            (Lattice::RowAbove, _) if !alive => {
                wolfram::arrangements().filter(|above| above.count() == count).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Returns an arrangement's name in this rule's notation, or else arrows to its live cells.
    pub fn arrangement_name(&self, around: Neighbourhood) -> String {
        let rows = match (self.lattice, self.map) {
            (Lattice::Moore | Lattice::Hexagonal, None) => {
                return letters::name(around, self.lattice);
            }
            (Lattice::RowAbove, _) => return wolfram::name(around),
            (Lattice::Hexagonal, _) => [['↖', '↗', ' '], ['←', ' ', '→'], [' ', '↙', '↘']],
            _ => [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']],
        };
        let arrow = |Point { x, y }| rows[(y + 1) as usize][(x + 1) as usize];
        self.lattice.mask(around).neighbours().map(arrow).collect()
    }

    /// Returns whether this rule's notation can change a case. Wolfram's can change only births.
    pub fn can_switch(&self, alive: bool, count: u32) -> bool {
        count <= self.lattice.neighbour_count() && (self.lattice != Lattice::RowAbove || !alive)
    }

    /// Returns the rule with a count, or its arrangement `name`, switched on, or off if all of it
    /// was on. Returns `None` if there is no such case.
    pub fn switch_case(self, alive: bool, count: u32, name: Option<&str>) -> Option<BinaryRule> {
        if !self.can_switch(alive, count) {
            return None;
        }
        let mut chosen = Vec::new();
        if let Some(name) = name {
            let mut arrangements = self.arrangements(alive, count).into_iter();
            let arrangement =
                arrangements.find(|&arrangement| self.arrangement_name(arrangement) == name)?;
            chosen.push(arrangement);
            if self.lattice != Lattice::RowAbove {
                chosen.extend(letters::orientations(arrangement, self.lattice));
            }
        }
        let is_in_case = |around: Neighbourhood| {
            let seen = self.lattice.mask(around);
            (seen.is_alive(), seen.count()) == (alive, count)
                && (name.is_none() || chosen.contains(&seen))
        };
        let lives =
            Neighbourhood::all().any(|around| is_in_case(around) && !self.is_alive_next(around));
        let table = Table::from_fn(&|around| {
            if is_in_case(around) { lives } else { self.is_alive_next(around) }
        });
        Some(BinaryRule { table, ..self })
    }

    /// Returns the rule with the same counts on another lattice, as far as that has neighbours.
    pub fn with_lattice(self, lattice: Lattice) -> BinaryRule {
        let [mut counts, _] = self.possible_and_certain_counts();
        if lattice == Lattice::RowAbove {
            counts = Totalistic { birth: counts.birth & !1, survival: u16::MAX };
        }
        if lattice == self.lattice { self } else { BinaryRule::from_counts(counts, lattice) }
    }
}
