//! What a task asks for: conditions such as `is=still cells<=7`. It reads what it writes.

use rules::Quote;
use serde::Serialize;
use std::fmt;
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr, VariantNames};
use thiserror::Error;

const MOST_CONDITIONS: usize = 20;
const MOST_PREDICTIONS: u64 = 100;
const LARGEST_NUMBER: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Still,
    Oscillator,
    Spaceship,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Empty,
    Still,
    Oscillator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Quantity {
    Cells,
    Period,
    Lasts,
    Spaceships,
    Predictions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Bound {
    #[strum(serialize = "=")]
    Exactly,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">=")]
    AtLeast,
}

impl Bound {
    pub fn around(self, number: u64) -> RangeInclusive<u64> {
        match self {
            Bound::Exactly => number..=number,
            Bound::AtMost => 0..=number,
            Bound::AtLeast => number..=u64::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Is(Shape),
    Ends(Ending),
    Number(Quantity, Bound, u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum GoalError {
    #[error("no such condition: {text:?}")]
    UnknownCondition { text: Quote, allowed: String },
    #[error("{text:?} is none of {allowed}")]
    BadConditionWord { text: Quote, allowed: String },
    #[error("{text:?} lacks a number from {least} to {most}")]
    BadConditionNumber { text: Quote, name: &'static str, least: u64, most: u64 },
    #[error("{one:?} contradicts {other:?}")]
    Contradiction { one: Quote, other: Quote },
    #[error("more than {most} conditions")]
    TooManyConditions { most: usize },
}

impl Condition {
    /// `word` is in lower case.
    fn parse(word: &str) -> Result<Condition, GoalError> {
        let (name, rest) =
            word.split_at(word.find(|letter: char| !letter.is_alphabetic()).unwrap_or(word.len()));
        let (sign, value) = rest.split_at(rest.len() - rest.trim_start_matches(is_sign).len());
        let text = Quote::of(word);
        let bad_word = |names: &[&str]| GoalError::BadConditionWord {
            text: text.clone(),
            allowed: Vec::from_iter(names.iter().map(|each| format!("{name}={each}"))).join(", "),
        };
        let named = if sign == "=" { value } else { "" };
        match (name, name.parse::<Quantity>()) {
            ("is", _) => named.parse().map(Condition::Is).map_err(|_| bad_word(Shape::VARIANTS)),
            ("ends", _) => {
                named.parse().map(Condition::Ends).map_err(|_| bad_word(Ending::VARIANTS))
            }
            (_, Ok(quantity)) => {
                let (least, most) = match quantity {
                    Quantity::Predictions => (1, MOST_PREDICTIONS),
                    Quantity::Period => (1, LARGEST_NUMBER),
                    _ => (0, LARGEST_NUMBER),
                };
                let number = value.parse().ok().filter(|number| (least..=most).contains(number));
                let (bound, number) =
                    sign.parse().ok().zip(number).ok_or(GoalError::BadConditionNumber {
                        text,
                        name: quantity.into(),
                        least,
                        most,
                    })?;
                Ok(Condition::Number(quantity, bound, number))
            }
            _ => {
                let allowed = format!("is, ends, {}", Quantity::VARIANTS.join(", "));
                Err(GoalError::UnknownCondition { text, allowed })
            }
        }
    }

    /// The values of a quantity that it leaves open.
    fn leaves(self, quantity: Quantity) -> RangeInclusive<u64> {
        match (self, quantity) {
            (Condition::Number(own, bound, number), _) if own == quantity => bound.around(number),
            (Condition::Is(_), Quantity::Lasts) => 0..=0,
            (Condition::Is(_), Quantity::Cells) => 1..=u64::MAX,
            (Condition::Is(Shape::Spaceship), Quantity::Spaceships) => 1..=u64::MAX,
            (Condition::Is(_), Quantity::Spaceships) => 0..=0,
            (Condition::Is(Shape::Still), Quantity::Period) => 1..=1,
            (
                Condition::Is(Shape::Oscillator) | Condition::Ends(Ending::Oscillator),
                Quantity::Period,
            ) => 2..=u64::MAX,
            _ => 0..=u64::MAX,
        }
    }

    fn contradicts(self, other: Condition) -> bool {
        use Condition::*;
        match (self, other) {
            (Is(_), Is(_)) | (Ends(_), Ends(_)) => self != other,
            (Is(shape), Ends(ending)) | (Ends(ending), Is(shape)) => {
                shape != Shape::Spaceship && <&str>::from(shape) != <&str>::from(ending)
            }
            (Number(quantity, bound, number), other) | (other, Number(quantity, bound, number)) => {
                let (asked, open) = (bound.around(number), other.leaves(quantity));
                asked.start() > open.end() || open.start() > asked.end()
            }
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Condition::Is(shape) => write!(out, "is={}", <&str>::from(shape)),
            Condition::Ends(ending) => write!(out, "ends={}", <&str>::from(ending)),
            Condition::Number(quantity, bound, number) => {
                write!(out, "{}{}{number}", <&str>::from(quantity), <&str>::from(bound))
            }
        }
    }
}

fn is_sign(letter: char) -> bool {
    matches!(letter, '=' | '<' | '>')
}

/// In lower case, and whole even if they were typed with spaces around their signs.
fn words(text: &str) -> Vec<String> {
    let text = text.to_ascii_lowercase().replace('≤', "<=").replace('≥', ">=");
    let mut words: Vec<String> = Vec::new();
    for part in text.split_whitespace().map(|part| part.trim_matches([',', ';'])) {
        match words.last_mut() {
            Some(word) if part.starts_with(is_sign) => word.push_str(part),
            Some(word) if word.ends_with(is_sign) && !part.contains(is_sign) => word.push_str(part),
            _ if part.is_empty() => {}
            _ => words.push(part.into()),
        }
    }
    words
}

/// All of its conditions must hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal(Vec<Condition>);

impl Goal {
    pub fn parse(text: &str) -> Result<Goal, GoalError> {
        let mut words = words(text);
        if words.len() > MOST_CONDITIONS {
            return Err(GoalError::TooManyConditions { most: MOST_CONDITIONS });
        }
        // Without a condition, anything would pass.
        words.extend(words.is_empty().then(|| text.trim().into()));
        let mut conditions: Vec<Condition> = Vec::new();
        for word in words {
            let condition = Condition::parse(&word)?;
            if let Some(earlier) = conditions.iter().find(|each| each.contradicts(condition)) {
                let (one, other) = (Quote::of(earlier), Quote::of(condition));
                return Err(GoalError::Contradiction { one, other });
            }
            conditions.extend((!conditions.contains(&condition)).then_some(condition));
        }
        Ok(Goal(conditions))
    }

    pub(super) fn conditions(&self) -> &[Condition] {
        &self.0
    }

    pub(super) fn names(&self, quantity: Quantity) -> bool {
        self.0.iter().any(|each| matches!(each, Condition::Number(own, ..) if *own == quantity))
    }

    /// How many right predictions in a row it asks for.
    pub fn predictions(&self) -> Option<u64> {
        self.0.iter().filter_map(predictions_of).max()
    }

    /// Then the pattern is the teacher's alone.
    pub fn is_only_predicting(&self) -> bool {
        self.0.iter().all(|condition| predictions_of(condition).is_some())
    }
}

fn predictions_of(condition: &Condition) -> Option<u64> {
    if let Condition::Number(Quantity::Predictions, _, count) = *condition {
        Some(count)
    } else {
        None
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Vec::from_iter(self.0.iter().map(Condition::to_string)).join(" "))
    }
}
