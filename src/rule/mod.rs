//! A two-state rule, its spellings, and one cell's fate under it.

mod error;
mod neighbourhood;
mod totalistic;
mod unsupported;

pub use error::RuleError;
pub use neighbourhood::Neighbourhood;
pub use totalistic::Totalistic;

use crate::quote::Quote;
use error::Unsupported;
use serde::{Deserialize, Serialize};
use std::fmt;

/// One variant for each family, so that the compiler finds what a new family must be taught to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Totalistic(Totalistic),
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
        Rule::Totalistic(Totalistic::of(birth, survival))
    }

    /// Reads `B3/S23`, `b3s23`, `S23/B3`, `23/3` or a name, in any case and with any spaces.
    pub fn parse(text: &str) -> Result<Rule, RuleError> {
        let spelling = squeeze(text);
        if let Some(rule) = named(&spelling) {
            return Ok(rule);
        }
        let cause = match totalistic::read(&spelling) {
            Some(counts) if (counts.birth | counts.survival) >> 9 != 0 => {
                Unsupported::NineNeighbours
            }
            Some(counts) if counts.lives_with(false, 0) => Unsupported::BornFromNothing,
            Some(counts) => return Ok(Rule::Totalistic(counts)),
            None => unsupported::family(&spelling),
        };
        Err(RuleError::UnsupportedRule { text: Quote::of(text.trim()), cause })
    }

    /// Whether the cell in the middle is alive in the next generation.
    pub fn lives(self, around: Neighbourhood) -> bool {
        match self {
            Rule::Totalistic(counts) => counts.lives(around),
        }
    }
}

/// The canonical spelling, such as `B3/S23`.
impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Rule::Totalistic(counts) => counts.fmt(out),
        }
    }
}

/// Lower case, without spaces and apostrophes.
fn squeeze(text: &str) -> Vec<u8> {
    let mut spelling = String::new();
    for letter in text.chars() {
        match letter {
            '&' => spelling.push_str("and"),
            '\'' | '’' => {}
            _ if letter.is_whitespace() => {}
            _ => spelling.push(letter.to_ascii_lowercase()),
        }
    }
    spelling.into_bytes()
}

fn named(spelling: &[u8]) -> Option<Rule> {
    let mut name = spelling.to_vec();
    name.retain(|byte| !b"-_".contains(byte));
    let name: &[u8] = match &name[..] {
        b"conway" | b"conwayslife" | b"gameoflife" | b"conwaysgameoflife" => b"life",
        b"daynight" => b"dayandnight",
        b"move" => b"morley",
        name => name,
    };
    Rule::NAMED.iter().find(|(known, _)| squeeze(known) == name).map(|&(_, rule)| rule)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_rule, for_each_seed};

    #[test]
    fn every_spelling_gives_the_same_rule() {
        for_each_seed(200, |random| {
            let rule = any_rule(random);
            let canonical = rule.to_string();
            let (birth, survival) = canonical[1..].split_once("/S").unwrap();
            let backwards: String = birth.chars().rev().collect();
            for spelling in [
                canonical.clone(),
                format!("b{birth}s{survival}"),
                format!("S{survival}/B{birth}"),
                format!("{survival}/{birth}"),
                format!("B{birth}_S{survival}"),
                format!(" B {backwards}{birth} /\u{a0}s{survival}\t"),
            ] {
                assert_eq!(Rule::parse(&spelling), Ok(rule), "{spelling}");
            }
        });
    }

    #[test]
    fn names_and_short_forms_are_known() {
        for &(name, rule) in Rule::NAMED {
            assert_eq!(Rule::parse(&name.to_uppercase()), Ok(rule));
        }
        for (spelling, canonical) in [
            ("Conway’s Life", "B3/S23"),
            ("high life", "B36/S23"),
            ("day-and-night", "B3678/S34678"),
            ("Maze", "B3/S12345"),
            ("Seeds", "B2/S"),
            ("B2", "B2/S"),
            ("/2", "B2/S"),
            ("B/S", "B/S"),
        ] {
            assert_eq!(Rule::parse(spelling).unwrap().to_string(), canonical);
        }
    }

    #[test]
    fn other_families_are_refused_by_name() {
        for (spellings, cause) in [
            ("B03/S23 23/03", Unsupported::BornFromNothing),
            ("B3/S239 B9", Unsupported::NineNeighbours),
            ("345/2/4 /2/3 B2/S/C3 g3b2s", Unsupported::GenerationsRule),
            ("B2-a/S12 B3_S23-a4ei6 B3/S2c MAPARYXfhZofug", Unsupported::NonTotalistic),
            ("B2/S34H", Unsupported::Hexagonal),
            ("B3/S23V", Unsupported::VonNeumann),
            ("R5,C0,M1,S34..58,B34..45,NM", Unsupported::LargerThanLife),
            ("W22", Unsupported::OneDimensional),
            ("WireWorld Langtons-Loops JvN29", Unsupported::MultiState),
            (" 23 b / B3/B3 Lifer B3/S23:T9 B3/S2.3 ß", Unsupported::UnknownRule),
        ] {
            for spelling in spellings.split(' ') {
                let refusal = RuleError::UnsupportedRule { text: Quote::of(spelling), cause };
                assert_eq!(Rule::parse(spelling), Err(refusal));
            }
        }
    }
}
