//! A two-state rule, its spellings, and one cell's fate under it. Each family has a file that reads
//! its spellings into a [`Table`], and writes the canonical one.

use crate::geometry::Symmetry;
use crate::quote::Quote;
use crate::rulestring::error::{Slip, Unsupported};
use crate::rulestring::{hensel, hexagonal, map, names, unsupported, von_neumann, wolfram};
use crate::{Lattice, Neighbourhood, RuleError, Table, Totalistic};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Far more than any rule needs, even with its counts repeated.
const LONGEST_SPELLING: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    pub(crate) table: Table,
    pub(crate) lattice: Lattice,
    /// If it is spelt as a MAP. Otherwise the lattice tells the family.
    pub(crate) map: Option<map::Spare>,
}

impl Rule {
    /// Conway's: a dead cell with 3 live neighbours is born, and a live one with 2 or 3 survives.
    pub const LIFE: Rule = Rule::of(b"3", b"23");

    pub const NAMED: &[(&str, Rule)] = &[
        ("Life", Rule::LIFE),
        ("HighLife", Rule::of(b"36", b"23")),
        ("Seeds", Rule::of(b"2", b"")),
        ("Day & Night", Rule::of(b"3678", b"34678")),
        ("Maze", Rule::of(b"3", b"12345")),
        ("Mazectric", Rule::of(b"3", b"1234")),
        ("Life without Death", Rule::of(b"3", b"012345678")),
        ("Replicator", Rule::of(b"1357", b"1357")),
        ("2x2", Rule::of(b"36", b"125")),
        ("34 Life", Rule::of(b"34", b"34")),
        ("Diamoeba", Rule::of(b"35678", b"5678")),
        ("Morley", Rule::of(b"368", b"245")),
        ("Anneal", Rule::of(b"4678", b"35678")),
        ("Coral", Rule::of(b"3", b"45678")),
    ];

    const fn of(birth: &[u8], survival: &[u8]) -> Rule {
        Rule::counting(Totalistic::of(birth, survival), Lattice::Moore)
    }

    pub const fn counting(counts: Totalistic, lattice: Lattice) -> Rule {
        Rule { table: counts.table(lattice), lattice, map: None }
    }

    /// Reads a name or any family's spelling, with any spaces and apostrophes. Case matters only within a MAP.
    pub fn parse(text: &str) -> Result<Rule, RuleError> {
        let unsupported =
            |cause| RuleError::UnsupportedRule { text: Quote::of(text.trim()), cause };
        let misspelt = |cause| RuleError::MisspeltRule { text: Quote::of(text.trim()), cause };
        let spelling = text.replace(|next: char| next.is_whitespace() || "'’".contains(next), "");
        if spelling.len() > LONGEST_SPELLING {
            return Err(unsupported(Unsupported::UnknownRule));
        }
        let plain = unsupported::without_states(&spelling).map_err(unsupported)?;
        if hexagonal::has_letters(plain.as_ref().unwrap_or(&spelling)) {
            return Err(unsupported(Unsupported::HexagonalLetters));
        }
        let found = names::find(&spelling).map(Ok).or_else(|| spelt(&plain.unwrap_or(spelling)));
        found.ok_or_else(|| unsupported(unsupported::family(text.trim())))?.map_err(misspelt)
    }

    /// Whether the cell in the middle is alive in the next generation.
    #[inline(always)]
    pub fn lives(&self, around: Neighbourhood) -> bool {
        self.table.has(around)
    }

    pub const fn table(&self) -> &Table {
        &self.table
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub fn is_hexagonal(&self) -> bool {
        self.lattice == Lattice::Hexagonal
    }

    /// The ways in which any pattern can be turned or mirrored, and still do the same.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let mut ways = Symmetry::group(self.lattice.turn_and_mirror());
        if self.map.is_some() || self.lattice == Lattice::RowAbove {
            ways.retain(|&way| {
                let mut seen = Neighbourhood::all().map(|around| self.lattice.sees(around));
                seen.all(|around| self.lives(around) == self.lives(around.turned(way)))
            });
        }
        ways
    }
}

/// Nothing if it does not begin as any family does.
pub fn spelt(text: &str) -> Option<Result<Rule, Slip>> {
    if map::begins(text) {
        let rule = |(lattice, table, spare)| Rule { table, lattice, map: Some(spare) };
        return Some(map::read(text).map(rule));
    }
    let (table, lattice) = (wolfram::read(text).zip(Some(Lattice::RowAbove)))
        .or_else(|| hexagonal::read(text).zip(Some(Lattice::Hexagonal)))
        .or_else(|| von_neumann::read(text).zip(Some(Lattice::VonNeumann)))
        .or_else(|| hensel::read(text).zip(Some(Lattice::Moore)))?;
    Some(table.map(|table| Rule { table, lattice, map: None }))
}

/// Golly's canonical spelling, such as `B3/S23`.
impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match (self.map, self.lattice) {
            (Some(spare), lattice) => map::write(lattice, &self.table, spare),
            (None, Lattice::Moore) => hensel::write(&self.table),
            (None, Lattice::Hexagonal) => hexagonal::write(&self.table),
            (None, Lattice::VonNeumann) => von_neumann::write(&self.table),
            (None, Lattice::RowAbove) => wolfram::write(&self.table),
        })
    }
}
