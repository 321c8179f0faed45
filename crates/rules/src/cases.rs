//! A rule case by case, as the editor and Explain show it: by count, and within a count by arrangement.

use crate::Rule;
use crate::geometry::Point;
use crate::neighbourhood::{Lattice, Neighbourhood};
use crate::rulestring::{hensel, wolfram};
use crate::table::Table;
use crate::totalistic::Totalistic;

impl Rule {
    /// The counts with which a cell may live, and those with which it lives however its neighbours lie.
    pub fn counts(&self) -> [Totalistic; 2] {
        let dying = Totalistic::within(&Table(self.table.0.map(|word| !word)), self.lattice);
        let may = Totalistic::within(&self.table, self.lattice);
        [
            may,
            Totalistic {
                birth: may.birth & !dying.birth,
                survival: may.survival & !dying.survival,
            },
        ]
    }

    /// The arrangements of a count that this rule's spelling has names for, each with its picture.
    pub fn arrangements(&self, alive: bool, count: u32) -> Vec<Neighbourhood> {
        match (self.lattice, self.map) {
            (Lattice::Moore, None) => hensel::letters(alive, count).map(|named| named.1).collect(),
            (Lattice::RowAbove, _) if !alive && count > 0 => {
                wolfram::pictures().filter(|above| above.count() == count).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Where the spelling has no name for it, arrows point at the live neighbours.
    pub fn name_of(&self, around: Neighbourhood) -> String {
        let rows = match (self.lattice, self.map) {
            (Lattice::Moore, None) => return hensel::name(around),
            (Lattice::RowAbove, _) => return wolfram::name(around),
            (Lattice::Hexagonal, _) => [['↖', '↗', ' '], ['←', ' ', '→'], [' ', '↙', '↘']],
            _ => [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']],
        };
        let arrow = |Point { x, y }| rows[(y + 1) as usize][(x + 1) as usize];
        self.lattice.sees(around).neighbours().map(arrow).collect()
    }

    /// Whether the spelling has room for the other outcome. That of Wolfram's rules has only births.
    pub fn can_switch(&self, alive: bool, count: u32) -> bool {
        count <= self.lattice.neighbours()
            && (self.lattice != Lattice::RowAbove || !alive && count > 0)
    }

    /// With a count, or the arrangement of that name, switched on. If all of it is on, then off.
    pub fn switched(self, alive: bool, count: u32, name: Option<&str>) -> Option<Rule> {
        self.can_switch(alive, count).then_some(())?;
        let mut chosen = Vec::new();
        if let Some(name) = name {
            let mut pictures = self.arrangements(alive, count).into_iter();
            let picture = pictures.find(|&picture| self.name_of(picture) == name)?;
            chosen.push(picture);
            chosen.extend(hensel::images(picture).filter(|_| self.lattice == Lattice::Moore));
        }
        let is_meant = |around: Neighbourhood| {
            let seen = self.lattice.sees(around);
            (seen.is_alive(), seen.count()) == (alive, count)
                && (name.is_none() || chosen.contains(&seen))
        };
        let lives = Neighbourhood::all().any(|around| is_meant(around) && !self.lives(around));
        let table = Table::of(&|around| if is_meant(around) { lives } else { self.lives(around) });
        Some(Rule { table, ..self })
    }

    /// The same counts with other neighbours, as far as those go.
    pub fn on(self, lattice: Lattice) -> Rule {
        let [mut counts, _] = self.counts();
        if lattice == Lattice::RowAbove {
            counts = Totalistic { birth: counts.birth & !1, survival: u16::MAX };
        }
        if lattice == self.lattice { self } else { Rule::counting(counts, lattice) }
    }
}
