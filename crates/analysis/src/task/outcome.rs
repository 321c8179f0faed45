//! Sums up a pattern's census in the few numbers that goals ask about.

use super::messages::Behaviour;
use crate::census::{Ash, common_period};
use crate::identify::{PatternKind, Verdict};
use rules::geometry::Point;

/// This many generations are enough to see a spaceship move.
const FLIGHT_GENERATIONS: u64 = 16;

#[derive(Clone, Copy)]
pub struct Outcome {
    /// The generation in which the pattern has settled.
    pub lifespan: u64,
    /// The common period of all objects, or `None` if there are none.
    pub period: Option<u64>,
    /// The same without the spaceships.
    pub stationary_period: Option<u64>,
    pub spaceships: u64,
    /// All objects are spaceships of the same velocity.
    pub moves_as_one: bool,
}

impl Outcome {
    pub fn of(ash: &Ash) -> Outcome {
        let is_stationary = |&(_, shift): &(u64, Point)| shift == Point::default();
        let period_of = |(period, _)| period;
        let all_move_like = |(period, shift): (u64, Point)| {
            shift != Point::default()
                && ash.motions().all(|(own, moved)| moved * period as i64 == shift * own as i64)
        };
        let stationary = ash.motions().filter(is_stationary);
        Outcome {
            lifespan: ash.settled_after,
            period: ash.motions().map(period_of).reduce(common_period),
            stationary_period: stationary.map(period_of).reduce(common_period),
            spaceships: ash.motions().filter(|motion| !is_stationary(motion)).count() as u64,
            moves_as_one: ash.motions().next().is_some_and(all_move_like),
        }
    }

    /// Sums up the cycle of a pattern as a whole. Returns `None` if that is unknown.
    pub fn of_whole(Verdict { kind, period, settled_after, .. }: Verdict) -> Option<Outcome> {
        let (period, flies) =
            ((kind != PatternKind::Empty).then_some(period), kind == PatternKind::Spaceship);
        (kind != PatternKind::Unknown).then_some(Outcome {
            lifespan: settled_after,
            period,
            stationary_period: period.filter(|_| !flies),
            spaceships: flies.into(),
            moves_as_one: flies,
        })
    }

    /// Returns the message that says what the pattern does.
    pub fn describe(self) -> Behaviour {
        let (generation, count) = (self.lifespan, self.spaceships);
        match (self.lifespan, self.period) {
            (0, _) if self.moves_as_one => Behaviour::Flies,
            (0, _) if count > 0 => Behaviour::PartsMoveApart,
            (_, _) if count > 0 => Behaviour::LeavesSpaceships { generation, count },
            (0, None) => Behaviour::HasNoCells,
            (0, Some(1)) => Behaviour::NeverChanges,
            (0, Some(period)) => Behaviour::RepeatsInPlace { period },
            (_, None) => Behaviour::DiesOut { generation },
            (_, Some(1)) => Behaviour::BecomesStill { generation },
            (_, Some(period)) => Behaviour::RepeatsLater { generation, period },
        }
    }

    /// Returns how many generations it takes to show the outcome. It is 0 if nothing ever changes.
    pub fn generations_to_show(self) -> u64 {
        let cycles = match self.period {
            None | Some(1) => 0,
            Some(period) => 2 * period.min(FLIGHT_GENERATIONS),
        };
        let flight = if self.spaceships > 0 { FLIGHT_GENERATIONS } else { 0 };
        self.lifespan + cycles.max(flight)
    }
}
