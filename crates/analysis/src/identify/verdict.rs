//! The answers, and what the counters of a single step contribute to them.

use engine::StepCounts;
use rules::Transition;
use rules::geometry::{Point, Surface};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Empty,
    Still,
    Oscillator,
    Spaceship,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub kind: Kind,
    /// The smallest; 1 if nothing changes, 0 if unknown.
    pub period: u64,
    /// How far the pattern moves in one period.
    pub shift: Point,
    /// The first generation of the cycle, counted from now.
    pub after: u64,
}

impl Verdict {
    pub(super) const UNKNOWN: Verdict = Verdict::in_place(Kind::Unknown, 0);

    pub(super) const fn in_place(kind: Kind, period: u64) -> Verdict {
        Verdict { kind, period, shift: Point { x: 0, y: 0 }, after: 0 }
    }

    /// What the counters of a step prove by themselves. Nothing stands still on a background that blinks.
    pub(crate) fn at_rest(changes: StepCounts, transition: &Transition) -> Option<Verdict> {
        match changes {
            StepCounts { born: 0, survived: 0, .. } => Some(Verdict::in_place(Kind::Empty, 1)),
            StepCounts { born: 0, died: 0, .. } if !transition.rule().alternates() => {
                Some(Verdict::in_place(Kind::Still, 1))
            }
            _ => None,
        }
    }

    /// What a pattern is that first comes back in this way. `None` if the shift is no motion: on a
    /// torus, equal oscillators can trade phases, and so seem to jump half-way round or to outrun
    /// the one cell a generation at which anything spreads.
    pub(crate) fn of_cycle(period: u64, shift: Point, surface: Surface) -> Option<Verdict> {
        if shift == Point::default() {
            return Some(Verdict::in_place(Kind::Oscillator, period));
        }
        let half_way = surface.locate(shift + shift) == Some(Point::default());
        let too_fast = shift.x.abs().max(shift.y.abs()) as u64 > period;
        (!half_way && !too_fast).then_some(Verdict {
            kind: Kind::Spaceship,
            period,
            shift,
            after: 0,
        })
    }
}

/// The low bits of a step's counters: a cheap way to tell most generations apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Signature {
    pub population: u32,
    pub flips: u32,
}

impl Signature {
    pub fn of(StepCounts { born, survived, died }: StepCounts) -> Signature {
        let flips = born.wrapping_add(died << 16) as u32;
        Signature { population: born.wrapping_add(survived) as u32, flips }
    }
}
