//! What becomes of a pattern, as far as goals ask.

use super::messages::Course;
use crate::{Ash, common_period};
use rules::geometry::Point;

/// Long enough to see a spaceship go.
const FLIGHT: u64 = 16;

#[derive(Clone, Copy)]
pub struct Destiny {
    /// The generation in which it has settled.
    pub after: u64,
    /// Of all that is left, if anything is.
    pub period: Option<u64>,
    /// Of all that stays in its place, if anything does.
    pub resting_period: Option<u64>,
    pub spaceships: u64,
    /// All that is left flies, and at one velocity.
    pub flies_as_one: bool,
}

impl Destiny {
    pub fn of(ash: &Ash) -> Destiny {
        let rests = |&(_, shift): &(u64, Point)| shift == Point::default();
        let period_of = |(period, _)| period;
        let as_one = |first @ (period, shift): (u64, Point)| {
            !rests(&first)
                && ash.motions().all(|(own, moved)| moved * period as i64 == shift * own as i64)
        };
        Destiny {
            after: ash.after,
            period: ash.motions().map(period_of).reduce(common_period),
            resting_period: ash.motions().filter(rests).map(period_of).reduce(common_period),
            spaceships: ash.motions().filter(|motion| !rests(motion)).count() as u64,
            flies_as_one: ash.motions().next().is_some_and(as_one),
        }
    }

    pub fn course(self) -> Course {
        let (generation, count) = (self.after, self.spaceships);
        match (self.after, self.period) {
            (0, _) if self.flies_as_one => Course::Flies,
            (0, _) if count > 0 => Course::FallsApart,
            (_, _) if count > 0 => Course::LeavesSpaceships { generation, count },
            (0, None) => Course::HasNoCells,
            (0, Some(1)) => Course::NeverChanges,
            (0, Some(period)) => Course::RepeatsInPlace { period },
            (_, None) => Course::DiesOut { generation },
            (_, Some(1)) => Course::BecomesStill { generation },
            (_, Some(period)) => Course::RepeatsLater { generation, period },
        }
    }

    /// How many generations show all this. None do, if nothing ever happens.
    pub fn worth_watching(self) -> u64 {
        let rounds = self.period.filter(|&period| period > 1).unwrap_or(0).min(FLIGHT) * 2;
        self.after + rounds.max(if self.spaceships > 0 { FLIGHT } else { 0 })
    }
}
