//! The verdict on what a pattern becomes, and the signature by which generations are told apart.

use engine::StepCounts;
use rules::geometry::{Point, Surface};
use rules::{Rule, Transition};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PatternKind {
    Empty,
    Still,
    Oscillator,
    Spaceship,
    Unknown,
}

/// The cycle that a pattern ends in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub kind: PatternKind,
    /// The shortest period. It is 1 if nothing changes, and 0 if the kind is unknown.
    pub period: u64,
    /// How far the pattern moves in one period.
    pub shift: Point,
    /// The first generation of the cycle, counted from the one that was examined.
    pub settled_after: u64,
}

impl Verdict {
    pub(super) const UNKNOWN: Verdict = Verdict::in_place(PatternKind::Unknown, 0);

    pub(super) const fn in_place(kind: PatternKind, period: u64) -> Verdict {
        Verdict { kind, period, shift: Point { x: 0, y: 0 }, settled_after: 0 }
    }

    /// Returns the verdict if the counts of one step prove that the pattern is empty or still.
    /// Nothing is still under a rule whose background blinks, and with more than two states a cell
    /// can change without being born or dying.
    pub(crate) fn at_rest(counts: StepCounts, transition: &Transition) -> Option<Verdict> {
        match counts {
            StepCounts { born: 0, survived: 0, .. } => {
                Some(Verdict::in_place(PatternKind::Empty, 1))
            }
            StepCounts { born: 0, died: 0, .. }
                if !transition.has_phases() && transition.rule().is_alive_or_dead() =>
            {
                Some(Verdict::in_place(PatternKind::Still, 1))
            }
            _ => None,
        }
    }

    /// Calls a cycle in which no cell changes a still life. Under a rule that writes rows, such a cycle
    /// takes two generations.
    pub(crate) fn as_seen(self, rule: &Rule) -> Verdict {
        let is_still =
            self.kind == PatternKind::Oscillator && (self.period == 1 || rule.writes_rows());
        if is_still { Verdict { kind: PatternKind::Still, period: 1, ..self } } else { self }
    }

    /// Classifies a pattern that first repeats after `period`, moved by `shift`. Returns `None` if
    /// the shift is no real motion: on a torus, equal oscillators can trade phases, and so seem to
    /// jump half-way round or to move faster than the rule allows.
    pub(crate) fn of_cycle(
        period: u64,
        shift: Point,
        surface: Surface,
        range: i64,
    ) -> Option<Verdict> {
        if shift == Point::default() {
            return Some(Verdict::in_place(PatternKind::Oscillator, period));
        }
        let half_way = surface.locate(shift + shift) == Some(Point::default());
        let too_fast = shift.x.abs().max(shift.y.abs()) as u64 > period * range as u64;
        if half_way || too_fast {
            return None;
        }
        Some(Verdict { kind: PatternKind::Spaceship, period, shift, settled_after: 0 })
    }
}

/// The low bits of a step's counts. They are a cheap way to tell most generations apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Signature {
    pub population: u32,
    /// The births and the deaths, mixed into one number.
    pub flips: u32,
}

impl Signature {
    pub fn of(StepCounts { born, survived, died }: StepCounts) -> Signature {
        let flips = born.wrapping_add(died << 16) as u32;
        Signature { population: born.wrapping_add(survived) as u32, flips }
    }
}
