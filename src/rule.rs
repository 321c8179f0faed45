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
    const MANY_STATES: &str = "wireworld brian starwars langton codd jvn nobili hutton devore \
        evoloop turmite lifehistory lifesuper";
    let only = |allowed: &[u8]| spelling.iter().all(|byte| allowed.contains(byte));
    let slashes = spelling.iter().filter(|&&byte| byte == b'/').count();
    match spelling {
        [b'm', b'a', b'p', ..] => &say::RULE_NON_TOTALISTIC,
        [b'w', b'0'..=b'9', ..] => &say::RULE_ONE_DIMENSION,
        [b'r', b'0'..=b'9', ..] => &say::RULE_LARGER,
        _ if MANY_STATES.split(' ').any(|name| spelling.starts_with(name.as_bytes())) => {
            &say::RULE_MANY_STATES
        }
        _ if !spelling.iter().any(u8::is_ascii_digit) => &say::RULE_UNKNOWN,
        [front @ .., b'h'] if counts(front).is_some() => &say::RULE_HEXAGONAL,
        [front @ .., b'v'] if counts(front).is_some() => &say::RULE_VON_NEUMANN,
        _ if only(b"0123456789bsgc/") && (slashes == 2 || spelling[0] == b'g') => {
            &say::RULE_GENERATIONS
        }
        [b'b' | b's', b'0'..=b'8', ..] if only(b"012345678bs/_-cekainyqjrtwz") => {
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
