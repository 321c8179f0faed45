//! How fast the game plays.

use crate::game::protocol::{GameError, NumberInput};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The slider's stops before max, in generations per hundred seconds.
const STOPS: [u64; 16] = [
    50, 100, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 4500, 6000, 10_000, 20_000, 50_000,
    100_000,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// Generations in a hundred seconds.
    Paced(u64),
    Max,
}

impl Speed {
    pub const SLOW: Speed = Speed::Paced(200);
    pub const NORMAL: Speed = Speed::Paced(1000);
    pub const FAST: Speed = Speed::Paced(3000);
    const NAMED: [(&str, Speed); 4] = [
        ("slow", Speed::SLOW),
        ("normal", Speed::NORMAL),
        ("fast", Speed::FAST),
        ("max", Speed::Max),
    ];

    /// Reads a name, or a number of generations per second.
    pub fn parse(text: &str) -> Result<Speed, GameError> {
        let named = Speed::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        if let Some(&(_, speed)) = named {
            return Ok(speed);
        }
        let rate = NumberInput::from(text);
        // A rate may have a fraction, so a single point never groups thousands here.
        let whole = rate.as_whole().filter(|_| text.matches('.').count() != 1);
        let hundredths = whole.map(|rate| rate.saturating_mul(100)).or_else(|| rate.in_parts(100));
        let speed = hundredths.filter(|rate| (1..=100_000_000).contains(rate)).map(Speed::Paced);
        speed.ok_or_else(|| GameError::BadSpeed { text: rate.quote() })
    }

    /// A speed that is slow enough to follow, but shows so many generations within eight seconds.
    pub fn to_watch(generations: u64) -> Speed {
        Speed::Paced((generations * 100 / 8).max(300))
    }

    pub fn name(self) -> Option<&'static str> {
        Speed::NAMED.iter().find(|(_, speed)| *speed == self).map(|(name, _)| *name)
    }

    pub fn at_stop(stop: usize) -> Speed {
        STOPS.get(stop).map_or(Speed::Max, |&rate| Speed::Paced(rate))
    }

    pub fn stop(self) -> usize {
        let below = STOPS.iter().filter(|&&rate| Speed::Paced(rate) < self).count();
        if self == Speed::Max { below } else { below.min(STOPS.len() - 1) }
    }

    /// The time that a generation is shown for, in hundredths of a second.
    pub fn centiseconds(self) -> u16 {
        if let Speed::Paced(rate) = self { ((10_000 + rate / 2) / rate) as u16 } else { 0 }
    }
}

/// Writes the value of the `speed` attribute.
impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Speed::Paced(rate) = self else { return out.write_str("max") };
        let text = format!("{}.{:02}", rate / 100, rate % 100);
        out.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_speed_is_a_name_or_a_rate_with_either_decimal_mark() {
        for (text, hundredths) in
            [(" FAST ", 3000), ("0,5", 50), ("1.500", 150), ("1,500", 150_000), ("0.29", 29)]
        {
            assert_eq!(Speed::parse(text), Ok(Speed::Paced(hundredths)), "{text}");
        }
        assert!(["0", "-2", "quick"].iter().all(|text| Speed::parse(text).is_err()));
    }

    #[test]
    fn a_written_speed_reads_back() {
        for speed in (1..3000).chain(STOPS).map(Speed::Paced).chain([Speed::Max]) {
            assert_eq!(Speed::parse(&speed.to_string()), Ok(speed));
        }
    }
}
