//! Reads and writes the attribute values that are lists, such as areas, colours and counters.

use crate::game::display::{Colours, InitialView, Overlay};
use crate::game::document::Counters;
use crate::game::protocol::{self, GameError, keyword};
use engine::StepCounts;
use rules::Quote;
use rules::geometry::{LIMIT, Rect, Size, rect};

/// Stands in a list for a value that is unknown, or left to the theme.
const NO_VALUE: &str = "-";

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// Reads exactly `N` words, each of which may be [`NO_VALUE`].
fn parse_list<T, const N: usize>(
    text: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Option<[Option<T>; N]> {
    let parse = |word| if word == NO_VALUE { Some(None) } else { parse(word).map(Some) };
    words(text).map(parse).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Reads `WIDTHxHEIGHT`.
pub fn parse_size(text: &str) -> Result<Size, GameError> {
    let sides = text.split_once(['x', 'X', '×', '*', '\n']);
    let size = sides.and_then(|(x, y)| protocol::parse_size(&x.into(), &y.into()).ok());
    size.ok_or_else(|| GameError::BadSize { text: Quote::new(text.trim()) })
}

/// Reads whole numbers that a cell's x or y can be.
pub fn parse_coordinates(text: &str) -> Option<Vec<i64>> {
    let number = |word: &str| word.parse().ok().filter(|number| (-LIMIT..=LIMIT).contains(number));
    words(text).map(number).collect()
}

/// Reads `X Y WIDTH HEIGHT`.
pub fn parse_area(text: &str) -> Option<Rect> {
    match parse_coordinates(text)?[..] {
        [x, y, width @ (1..), height @ (1..)] => Some(rect(x, y, width, height)),
        _ => None,
    }
}

pub fn format_area(Rect { x, y, width, height }: Rect) -> String {
    format!("{x} {y} {width} {height}")
}

pub fn parse_overlays(text: &str) -> Result<Vec<Overlay>, GameError> {
    words(text).map(keyword).collect()
}

/// Reads six hexadecimal digits, with or without `#`, and returns them as `#rrggbb`.
pub fn parse_colour(word: &str) -> Option<String> {
    let digits = word.strip_prefix('#').unwrap_or(word);
    let is_colour = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_colour.then(|| format!("#{}", digits.to_ascii_lowercase()))
}

pub fn parse_colours(text: &str) -> Result<Colours, GameError> {
    let colours = parse_list(text, parse_colour);
    colours.map(Colours).ok_or_else(|| GameError::BadColours { text: Quote::new(text) })
}

pub fn format_colours(colours: &Colours) -> String {
    colours.0.each_ref().map(|colour| colour.as_deref().unwrap_or(NO_VALUE)).join(" ")
}

pub fn parse_view(text: &str) -> Result<InitialView, GameError> {
    match parse_area(text) {
        Some(area) => Ok(InitialView::Area(area)),
        None if text.trim().eq_ignore_ascii_case("follow") => Ok(InitialView::Follow),
        None => Err(GameError::BadView { text: Quote::new(text) }),
    }
}

pub fn format_view(view: InitialView) -> String {
    match view {
        InitialView::Area(area) => format_area(area),
        InitialView::Follow => "follow".into(),
    }
}

/// Reads born, survived and died in all, and then the same for the last step.
pub fn parse_counters(text: &str) -> Result<Counters, GameError> {
    let numbers: [Option<u64>; 6] = parse_list(text, |word| word.parse().ok())
        .ok_or_else(|| GameError::BadCounters { text: Quote::new(text) })?;
    let counts = |at: usize| {
        Some(StepCounts { born: numbers[at]?, survived: numbers[at + 1]?, died: numbers[at + 2]? })
    };
    Ok(Counters { sums: counts(0), last: counts(3) })
}

pub fn format_counters(Counters { sums, last }: Counters) -> String {
    let format = |counts| match counts {
        Some(StepCounts { born, survived, died }) => format!("{born} {survived} {died}"),
        None => [NO_VALUE; 3].join(" "),
    };
    format(sums) + " " + &format(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_ignores_case_and_spaces() {
        assert_eq!(parse_size(" 12 X 8 "), Ok(Size { width: 12, height: 8 }));
        for text in ["2x50", "8193x3", "80", "80x", "-3x3"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }
}
