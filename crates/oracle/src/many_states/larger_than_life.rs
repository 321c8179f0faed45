//! Larger than Life, in MCell's spelling and in HROT's.

use super::generations::live_or_decay;
use super::{Family, NaiveRule, Surroundings, positions};
use crate::Random;
use rand::RngExt;
use rules::geometry::{Point, point, rect};
use std::ops::RangeInclusive;

/// What may follow the `N`. Weights have the most variants, so they stand three times.
pub const SHAPE_SIGNS: &[u8] = b"MNC2BD+X*#HA3G@WWW";

/// The weight of each offset from a cell.
type Weights = Vec<(Point, i64)>;

fn named_weight(sign: char, Point { x, y }: Point, range: i64) -> i64 {
    let (distance, radius) = ((x as f64).hypot(y as f64), range as f64);
    let (is_on_cross, is_on_saltire) = (x * y == 0, x * x == y * y);
    let is_inside = match sign {
        'M' => true,
        'N' => x.abs() + y.abs() <= range,
        'C' => distance < radius + 0.5,
        '2' => distance < radius + 1e-6,
        'B' => (x ^ y) & 1 == 1,
        'D' => (x ^ y) & 1 == 0,
        '+' => is_on_cross,
        'X' => is_on_saltire,
        '*' => is_on_cross || is_on_saltire,
        '#' => x * x == 1 || y * y == 1,
        'H' => x * y >= 0 || x.abs() + y.abs() <= range,
        'A' => is_on_cross || x == y,
        '3' => {
            [(0, -1), (-1, 0), (1, 1)].contains(&(x.signum(), y.signum())) && {
                is_on_cross || is_on_saltire
            }
        }
        _ => return (range + 1 - x.abs()) * (range + 1 - y.abs()),
    };
    is_inside.into()
}

/// Returns the weights, and the digits that follow the sign. Only `W` and `G` weigh the centre.
fn random_weights(random: &mut Random, sign: char, range: i64) -> (Weights, String) {
    let offsets = positions(rect(0, 0, 1, 1).expand(range));
    let offsets = offsets.filter(|&at| at != point(0, 0) || "WG".contains(sign));
    let (max, has_negatives) = ([7, 127][random.random_range(0..2)], random.random());
    let weights = Vec::from_iter(offsets.map(|at| match sign {
        '@' => (at, random.random_bool(0.7).into()),
        'W' => (at, random.random_range(if has_negatives { -max / 2 } else { 0 }..=max)),
        _ => (at, named_weight(sign, at, range)),
    }));
    let digit = |four: &[(Point, i64)]| four.iter().fold(0, |bits, (_, bit)| 2 * bits + bit);
    let signed = |weight: i64| weight.abs() + if weight < 0 { max + 1 } else { 0 };
    let width = if max == 7 { 1 } else { 2 };
    let digits = match sign {
        '@' => weights.chunks(4).map(|four| format!("{:x}", digit(four))).collect(),
        'W' => weights.iter().map(|&(_, it)| format!("{:0width$x}", signed(it))).collect(),
        _ => String::new(),
    };
    (weights, digits)
}

/// Returns sorted ranges from `min` to `max`, which begin among the counts that a soup has.
fn random_counts(
    random: &mut Random,
    ranges: usize,
    min: i64,
    max: i64,
) -> Vec<RangeInclusive<i64>> {
    let mut start = min;
    let mut counts = Vec::new();
    while counts.len() < ranges && start <= max {
        start = max.min(start + random.random_range(0..=max / 4));
        let end = max.min(start + random.random_range(0..=max / 3));
        counts.push(start..=end);
        start = end + 2;
    }
    counts
}

/// Returns a rule whose neighbourhood has one of the [`SHAPE_SIGNS`]. Some have many states, and some
/// of the others B0. All in MCell's spelling but those with B0 suit Golly 3.3, if the sign does.
pub fn random_larger_than_life(random: &mut Random, sign: char, range: i64) -> NaiveRule {
    let states = [2, 2, 2, 3, 5, 20, 255][random.random_range(0..7)];
    let (weights, mut digits) = random_weights(random, sign, range);
    let mut state_weights = Vec::from_iter((0..states).map(|state| i64::from(state == 1)));
    if sign == 'W' && (3..=20).contains(&states) && random.random() {
        state_weights[1..].fill_with(|| random.random_range(1..16));
        digits += ",";
        digits.extend(state_weights.iter().map(|weight| format!("{weight:x}")));
    }
    let (is_mcell, has_b0) = (random.random(), states == 2 && random.random_bool(0.3));
    let counts_middle = is_mcell && sign != 'W' && random.random();
    let max = weights.iter().map(|(_, weight)| weight.max(&0)).sum::<i64>();
    let lists = if is_mcell { 1 } else { random.random_range(1..4) };
    let mut survival = random_counts(random, lists, 0, max);
    let mut birth = random_counts(random, lists, 1, max.max(1) * state_weights[1].min(3));
    if has_b0 {
        birth[0] = 0..=*birth[0].end();
        if random.random() {
            let last = survival.pop().unwrap();
            survival.push(*last.start()..=max + i64::from(counts_middle));
        }
    }
    let write = |counts: &[RangeInclusive<i64>]| {
        let dash = if is_mcell { ".." } else { "-" };
        let texts = counts.iter().map(|it| format!("{}{dash}{}", it.start(), it.end()));
        Vec::from_iter(texts).join(",")
    };
    let middle = if is_mcell { format!("M{},", u8::from(counts_middle)) } else { String::new() };
    let (s, b) = (write(&survival), write(&birth));
    let text = format!("R{range},C{states},{middle}S{s},B{b},N{sign}{digits}");

    let next = move |at: Surroundings| {
        let value = |&(Point { x, y }, weight): &_| weight * state_weights[usize::from(at(x, y))];
        let is_alive = at(0, 0) == 1;
        let count = weights.iter().map(value).sum::<i64>() + i64::from(counts_middle && is_alive);
        let counts = if is_alive { &survival } else { &birth };
        live_or_decay(at(0, 0), counts.iter().any(|it| it.contains(&count)), states)
    };
    // Under B0 the board shows the cells that differ from the background.
    let next_state = Box::new(move |at: Surroundings, is_odd: bool| match has_b0 {
        true => {
            let background = u8::from(is_odd || next(&|_, _| 1) == 1);
            next(&|x, y| at(x, y) ^ background) ^ next(&|_, _| background)
        }
        false => next(at),
    });
    NaiveRule { family: Family::LargerThanLife, text, states, range, next_state }
}
