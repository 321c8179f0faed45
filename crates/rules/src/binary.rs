//! [`BinaryRule`], any two-state rule on a 3x3 neighbourhood.

use crate::geometry::Symmetry;
use crate::rulestring::map::PaddingBits;
use crate::{Lattice, Neighbourhood, Table, Totalistic};
use serde::{Deserialize, Serialize};

/// A rule's table, and enough about its family to write it the way Golly does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BinaryRule {
    pub(crate) table: Table,
    pub(crate) lattice: Lattice,
    /// This is `Some` if the rule is written as a MAP. Otherwise the lattice tells the family.
    pub(crate) map: Option<PaddingBits>,
}

impl BinaryRule {
    /// The rules that the Rule panel offers, by the counts for birth and for survival. The engine
    /// compiles a kernel for each, and expects Life to be first.
    pub const NAMED: &[(&str, BinaryRule)] = &[
        ("Life", BinaryRule::LIFE),
        ("HighLife", BinaryRule::from_digits(b"36", b"23")),
        ("Seeds", BinaryRule::from_digits(b"2", b"")),
        ("Day & Night", BinaryRule::from_digits(b"3678", b"34678")),
        ("Maze", BinaryRule::from_digits(b"3", b"12345")),
        ("Mazectric", BinaryRule::from_digits(b"3", b"1234")),
        ("Life without Death", BinaryRule::from_digits(b"3", b"012345678")),
        ("Replicator", BinaryRule::from_digits(b"1357", b"1357")),
        ("2x2", BinaryRule::from_digits(b"36", b"125")),
        ("34 Life", BinaryRule::from_digits(b"34", b"34")),
        ("Diamoeba", BinaryRule::from_digits(b"35678", b"5678")),
        ("Morley", BinaryRule::from_digits(b"368", b"245")),
        ("Anneal", BinaryRule::from_digits(b"4678", b"35678")),
        ("Coral", BinaryRule::from_digits(b"3", b"45678")),
    ];

    const fn from_digits(birth: &[u8], survival: &[u8]) -> BinaryRule {
        BinaryRule::from_counts(Totalistic::from_digits(birth, survival), Lattice::Moore)
    }

    /// Returns the rule that only counts the live neighbours on a lattice.
    pub const fn from_counts(counts: Totalistic, lattice: Lattice) -> BinaryRule {
        BinaryRule { table: counts.to_table(lattice), lattice, map: None }
    }

    /// Returns the rule, written as a MAP, under which a cell lives in just these neighbourhoods.
    pub fn from_fn(lattice: Lattice, lives: &dyn Fn(Neighbourhood) -> bool) -> BinaryRule {
        BinaryRule { table: Table::from_fn(lives), lattice, map: Some(0) }
    }

    /// Returns whether the cell in the middle is alive in the next generation.
    #[inline(always)]
    pub fn is_alive_next(&self, around: Neighbourhood) -> bool {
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

    /// Returns the rotations and reflections under which every pattern behaves the same.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let mut symmetries = Symmetry::group(self.lattice.rotation_and_reflection());
        if self.map.is_some() || self.lattice == Lattice::RowAbove {
            symmetries.retain(|&symmetry| {
                let mut seen = Neighbourhood::all().map(|around| self.lattice.mask(around));
                seen.all(|around| {
                    self.is_alive_next(around) == self.is_alive_next(around.transform(symmetry))
                })
            });
        }
        symmetries
    }
}
