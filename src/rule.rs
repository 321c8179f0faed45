//! A two-state rule, its spellings, and one cell's fate under it.

use crate::text::files as say;
use crate::text::{Message, Phrase};
use std::fmt;

/// Bit n of each mask is set if n live neighbours lead to a birth, or let a cell survive.
/// Bit 0 of `birth` is never set: empty space stays empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub birth: u16,
    pub survival: u16,
}

impl Rule {
    pub const LIFE: Rule = Rule { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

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
        const fn mask(digits: &[u8]) -> u16 {
            match digits {
                [] => 0,
                [digit, rest @ ..] => 1 << (*digit - b'0') | mask(rest),
            }
        }
        Rule { birth: mask(birth), survival: mask(survival) }
    }

    /// Reads `B3/S23`, `b3s23`, `S23/B3`, `23/3` or a name, in any case and with any spaces.
    pub fn parse(text: &str) -> Result<Rule, Message> {
        let spelling = squeeze(text);
        let reason = match named(&spelling).or_else(|| counts(&spelling)) {
            Some(rule) if (rule.birth | rule.survival) >> 9 != 0 => &say::RULE_NINE,
            Some(rule) if rule.birth & 1 != 0 => &say::RULE_B0,
            Some(rule) => return Ok(rule),
            None => family(&spelling),
        };
        Err(say::UNSUPPORTED_RULE.message().text(text.trim()).nested(reason))
    }

    pub fn lives(self, alive: bool, neighbours: u32) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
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

/// Takes one list of neighbour counts, with its letter if it has one, off the front.
fn list(rest: &mut &[u8]) -> (Option<u8>, u16) {
    let (mut letter, mut mask) = (None, 0);
    if let [first @ (b'b' | b's'), tail @ ..] = *rest {
        (letter, *rest) = (Some(*first), tail);
    }
    while let [digit @ b'0'..=b'9', tail @ ..] = *rest {
        mask |= 1 << (digit - b'0');
        *rest = tail;
    }
    (letter, mask)
}

fn counts(mut rest: &[u8]) -> Option<Rule> {
    let (first_letter, first) = list(&mut rest);
    let slash = matches!(rest, [b'/', ..]);
    if slash || matches!(rest, [b'_' | b',' | b';' | b'-' | b'\\', b'b' | b's', ..]) {
        rest = &rest[1..];
    }
    let (second_letter, second) = list(&mut rest);
    let birth_is_first = match (first_letter, second_letter) {
        _ if !rest.is_empty() => return None,
        (Some(one), Some(other)) if one == other => return None,
        (None, _) if !slash => return None,
        (_, None) if first | second == 0 => return None,
        // Without letters, survival comes first.
        letters => matches!(letters, (Some(b'b'), _) | (_, Some(b's'))),
    };
    let (birth, survival) = if birth_is_first { (first, second) } else { (second, first) };
    Some(Rule { birth, survival })
}

/// Says what kind of rule this is, given that it is not one of ours.
fn family(spelling: &[u8]) -> &'static Phrase {
    const MANY_STATES: &[u8] = b"wireworld brian starwars langton codd jvn nobili hutton devore \
        evoloop turmite lifehistory lifesuper";
    let only = |allowed: &[u8]| spelling.iter().all(|byte| allowed.contains(byte));
    let slashes = spelling.iter().filter(|&&byte| byte == b'/').count();
    match spelling {
        [b'm', b'a', b'p', ..] => &say::RULE_NON_TOTALISTIC,
        [b'w', b'0'..=b'9', ..] => &say::RULE_ONE_DIMENSION,
        [b'r', b'0'..=b'9', ..] => &say::RULE_LARGER,
        _ if MANY_STATES.split(|&byte| byte == b' ').any(|name| spelling.starts_with(name)) => {
            &say::RULE_MANY_STATES
        }
        _ if !spelling.iter().any(u8::is_ascii_digit) => &say::RULE_UNKNOWN,
        [front @ .., b'h'] if counts(front).is_some() => &say::RULE_HEXAGONAL,
        [front @ .., b'v'] if counts(front).is_some() => &say::RULE_VON_NEUMANN,
        _ if only(b"0123456789bsgc/") && (slashes == 2 || spelling[0] == b'g') => {
            &say::RULE_GENERATIONS
        }
        [b'b' | b's', b'0'..=b'8', ..]
            if only(b"012345678bs/_-cekainyqjrtwz") && !only(b"012345678bs/_-") =>
        {
            &say::RULE_NON_TOTALISTIC
        }
        _ => &say::RULE_UNKNOWN,
    }
}

/// The canonical spelling, such as `B3/S23`.
impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (letter, mask) in [("B", self.birth), ("/S", self.survival)] {
            out.write_str(letter)?;
            for count in (0..=8u32).filter(|count| mask >> count & 1 == 1) {
                write!(out, "{count}")?;
            }
        }
        Ok(())
    }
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
        for (spellings, reason) in [
            ("B03/S23 23/03", &say::RULE_B0),
            ("B3/S239 B9", &say::RULE_NINE),
            ("345/2/4 /2/3 B2/S/C3 g3b2s", &say::RULE_GENERATIONS),
            ("B2-a/S12 B3_S23-a4ei6 B3/S2c MAPARYXfhZofug", &say::RULE_NON_TOTALISTIC),
            ("B2/S34H", &say::RULE_HEXAGONAL),
            ("B3/S23V", &say::RULE_VON_NEUMANN),
            ("R5,C0,M1,S34..58,B34..45,NM", &say::RULE_LARGER),
            ("W22", &say::RULE_ONE_DIMENSION),
            ("WireWorld Langtons-Loops JvN29", &say::RULE_MANY_STATES),
            (" 23 b / B3/B3 Lifer B3/S23:T9 B3/S2.3 ß", &say::RULE_UNKNOWN),
        ] {
            for spelling in spellings.split(' ') {
                let refusal = say::UNSUPPORTED_RULE.message().text(spelling).nested(reason);
                assert_eq!(Rule::parse(spelling), Err(refusal));
            }
        }
    }
}
