//! The three spellings of Larger than Life. These are all the same rule:
//!
//! ```text
//! R5,C0,M1,S34..58,B34..45,NM     MCell's: range, states, whether the middle counts, shape
//! R5,C0,S33-57,B34-45             HROT's: lists of counts, and the middle never counts
//! 5,34,45,34,58                   Kellie Evans's: range, birth, survival
//! ```

use super::shape::{HEXAGONAL_SIGNS, SIGNS, Shape};
use super::{Counts, LargerThanLife, merge};
use crate::Rule;
use crate::geometry::offsets_within;
use crate::rule::MAX_STATES;
use crate::rulestring::error::{Misspelling, Problem, UnsupportedKind};
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::Split;

const MAX_RANGE: i64 = 500;
const MAX_GAUSSIAN_RANGE: i64 = 50;

const MISSPELT: Misspelling = Misspelling::LargerThanLifeForm;

type Fields<'a> = Peekable<Split<'a, char>>;

pub fn parse(text: &str) -> Option<Result<Rule, Problem>> {
    let mut text = text.to_ascii_uppercase();
    let fields = Vec::from_iter(text.split(','));
    if let [range, b_min, b_max, s_min, s_max] = fields[..]
        && number(range).is_some()
    {
        text = format!("R{range},C0,M1,S{s_min}..{s_max},B{b_min}..{b_max},NM");
    }
    number(text.strip_prefix('R')?.split_once(',')?.0)?;
    Some(
        parse_fields(&mut text.split(',').peekable()).map(|rule| Rule::LargerThanLife(rule.into())),
    )
}

fn number(text: &str) -> Option<i64> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX).into())
}

/// Takes the next field if it begins with `letter`, and returns its rest.
fn take<'a>(fields: &mut Fields<'a>, letter: char) -> Option<&'a str> {
    fields.next_if(|field| field.starts_with(letter)).map(|field| &field[1..])
}

fn take_counts(fields: &mut Fields, letter: char) -> Option<Counts> {
    let mut texts = vec![take(fields, letter)?];
    while let Some(field) = fields.next_if(|field| !field.starts_with(char::is_alphabetic)) {
        texts.push(field);
    }
    let range = |text: &str| {
        let (min, max) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
        Some(number(min)?..=number(max)?).filter(|range| !range.is_empty())
    };
    texts.into_iter().filter(|text| !text.is_empty()).map(range).collect::<Option<_>>().map(merge)
}

fn parse_fields(fields: &mut Fields) -> Result<LargerThanLife, Problem> {
    let range = take(fields, 'R').and_then(number).ok_or(MISSPELT)?;
    let states = take(fields, 'C').and_then(number).ok_or(MISSPELT)?.max(2) as usize;
    let mut middle = take(fields, 'M');
    let mut survival = take_counts(fields, 'S').ok_or(MISSPELT)?;
    let birth = take_counts(fields, 'B').ok_or(MISSPELT)?;
    let neighbourhood = Vec::from_iter(fields).join(",");
    let neighbourhood = if neighbourhood.is_empty() { "NM" } else { &neighbourhood };
    let max = if neighbourhood == "NG" { MAX_GAUSSIAN_RANGE } else { MAX_RANGE };
    if !(1..=max).contains(&range) {
        return Err(Misspelling::RangeLimit { max }.into());
    }
    if states > MAX_STATES {
        return Err(Misspelling::StateCount { max: MAX_STATES }.into());
    }
    if !matches!(middle, None | Some("0" | "1")) {
        return Err(MISSPELT.into());
    }
    // Golly reads MCell's spelling only with one range in each list.
    if (survival.len(), birth.len()) != (1, 1)
        && middle.take() == Some("1")
        && !neighbourhood.starts_with("NW")
    {
        survival = survival.iter().map(|it| (it.start() - 1).max(0)..=it.end() - 1).collect();
        survival.retain(|counts| !counts.is_empty());
    }
    let (shape, state_weights, is_hexagonal) = parse_neighbourhood(neighbourhood, range, states)?;
    let mut weight_sums = [0; 2];
    for weight in offsets_within(range).map(|offset| shape.weight(offset, range)) {
        weight_sums[usize::from(weight > 0)] += weight;
    }
    let mut rule = LargerThanLife {
        range,
        states,
        is_hexagonal,
        shape,
        state_weights,
        birth,
        survival,
        // Weights say for themselves how much the middle counts.
        counts_itself: middle == Some("1") || neighbourhood.starts_with("NW"),
        weight_sums,
        text: String::new(),
    };
    rule.text = format(&rule, middle, neighbourhood);
    check(&rule)?;
    Ok(rule)
}

/// Reads text such as `NM` or `NW121202121,012H`. Returns the shape, the weight of each state, and
/// whether the cells are hexagons.
fn parse_neighbourhood(
    text: &str,
    range: i64,
    states: usize,
) -> Result<(Shape, Vec<u8>, bool), Problem> {
    if text.ends_with('L') {
        return Err(UnsupportedKind::TriangularGrid.into());
    }
    let (sign, rest) =
        text.strip_prefix('N').and_then(|it| it.split_at_checked(1)).ok_or(MISSPELT)?;
    let is_hexagonal = HEXAGONAL_SIGNS.contains(sign) || rest.ends_with('H');
    let digits = |text: &str| -> Option<Vec<u8>> {
        text.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect()
    };
    let mut lists = rest.strip_suffix('H').unwrap_or(rest).splitn(2, ',').map(digits);
    let shape = match (sign, lists.next().flatten()) {
        ("@", Some(digits)) => Shape::custom(&digits, range),
        ("W", Some(digits)) => Shape::weighted(&digits, range),
        _ if rest.is_empty() && SIGNS.contains(sign) => sign.chars().next().map(Shape::Named),
        _ => None,
    };
    let state_weights = match lists.next() {
        Some(weights) => weights.filter(|weights| sign == "W" && weights.len() == states),
        None => Some((0..states).map(|state| u8::from(state == 1)).collect()),
    };
    let (shape, state_weights) = shape.zip(state_weights).ok_or(Misspelling::NeighbourhoodForm)?;
    Ok((shape, state_weights, is_hexagonal))
}

fn check(rule: &LargerThanLife) -> Result<(), Problem> {
    let max = rule.written_count(true, *rule.possible_sums().end());
    if let Some(count) = rule.birth.iter().chain(&rule.survival).map(|it| *it.end()).max()
        && count > max
    {
        return Err(Misspelling::TooManyNeighbours { count: count as u32, max: max as u32 }.into());
    }
    if rule.states > 2 && rule.has_b0() {
        return Err(UnsupportedKind::FillsEmptySpace.into());
    }
    Ok(())
}

/// As in Golly, a rule with an `M` keeps MCell's spelling.
fn format(rule: &LargerThanLife, middle: Option<&str>, neighbourhood: &str) -> String {
    let list = |counts: &Counts| {
        let text = |range: &RangeInclusive<i64>| match (range.start(), range.end()) {
            (min, max) if middle.is_some() => format!("{min}..{max}"),
            (min, max) if min == max => min.to_string(),
            (min, max) => format!("{min}-{max}"),
        };
        Vec::from_iter(counts.iter().map(text)).join(",")
    };
    let states = if rule.states > 2 { rule.states } else { 0 };
    let mut text = format!("R{},C{states},", rule.range);
    text.extend(middle.map(|middle| format!("M{middle},")));
    text += &format!("S{},B{}", list(&rule.survival), list(&rule.birth));
    text.extend((middle.is_some() || neighbourhood != "NM").then(|| format!(",{neighbourhood}")));
    text
}
