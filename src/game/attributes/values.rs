//! The values of the attributes that hold lists: each reads what it writes.

use crate::game::protocol::error::GameError;
use crate::game::protocol::keyword::{keyword, keywords};
use engine::StepCounts;
use rules::Quote;
use rules::geometry::{LIMIT, Rect, rect};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Stands in a list for a value that is unknown, or left to the theme.
const NO_VALUE: &str = "-";

keywords!(Overlay { Counts, Changes, Trail, Axes, Copies, Doughnut });
keywords!(Part { Alive, Dead, Grid });

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// Exactly so many words.
fn list<T, const N: usize>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<[T; N]> {
    words(text).map(read).collect::<Option<Vec<T>>>()?.try_into().ok()
}

/// Whole numbers that a cell's x or y can be.
pub fn coordinates(text: &str) -> Option<Vec<i64>> {
    let number = |word: &str| word.parse().ok().filter(|number| (-LIMIT..=LIMIT).contains(number));
    words(text).map(number).collect()
}

/// `X Y WIDTH HEIGHT`.
pub fn area(text: &str) -> Option<Rect> {
    let &[x, y, width @ (1..), height @ (1..)] = &coordinates(text)?[..] else { return None };
    Some(rect(x, y, width, height))
}

fn or_none<T>(read: impl Fn(&str) -> Option<T>) -> impl Fn(&str) -> Option<Option<T>> {
    move |word| if word == NO_VALUE { Some(None) } else { read(word).map(Some) }
}

pub fn overlays(text: &str) -> Result<Vec<Overlay>, GameError> {
    words(text).map(keyword).collect()
}

/// Colours in place of the theme's, as `#rrggbb`, in the order of [`Part`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Colours(pub [Option<String>; 3]);

impl Colours {
    pub fn parse(text: &str) -> Result<Colours, GameError> {
        let colours = list(text, or_none(Colours::one));
        colours.map(Colours).ok_or_else(|| GameError::BadColours { text: Quote::of(text) })
    }

    pub fn one(word: &str) -> Option<String> {
        let digits = word.strip_prefix('#').unwrap_or(word);
        let is_colour = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        is_colour.then(|| format!("#{}", digits.to_ascii_lowercase()))
    }
}

impl fmt::Display for Colours {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(
            &self.0.each_ref().map(|colour| colour.as_deref().unwrap_or(NO_VALUE)).join(" "),
        )
    }
}

/// What the `view` attribute asks to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InitialView {
    Area(Rect),
    Follow,
}

impl InitialView {
    pub fn parse(text: &str) -> Result<InitialView, GameError> {
        match area(text) {
            Some(area) => Ok(InitialView::Area(area)),
            _ if text.trim().eq_ignore_ascii_case("follow") => Ok(InitialView::Follow),
            _ => Err(GameError::BadView { text: Quote::of(text) }),
        }
    }
}

impl fmt::Display for InitialView {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            InitialView::Area(Rect { x, y, width, height }) => {
                write!(out, "{x} {y} {width} {height}")
            }
            InitialView::Follow => out.write_str("follow"),
        }
    }
}

/// Unknown after a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    pub sums: Option<StepCounts>,
    pub last: Option<StepCounts>,
}

pub fn counters(text: &str) -> Result<Counters, GameError> {
    let numbers: [Option<u64>; 6] = list(text, or_none(|word| word.parse().ok()))
        .ok_or_else(|| GameError::BadCounters { text: Quote::of(text) })?;
    let changes = |at: usize| {
        Some(StepCounts { born: numbers[at]?, survived: numbers[at + 1]?, died: numbers[at + 2]? })
    };
    Ok(Counters { sums: changes(0), last: changes(3) })
}

pub fn counters_text(Counters { sums, last }: Counters) -> String {
    let three = |changes| match changes {
        Some(StepCounts { born, survived, died }) => format!("{born} {survived} {died}"),
        None => [NO_VALUE; 3].join(" "),
    };
    three(sums) + " " + &three(last)
}
