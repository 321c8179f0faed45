//! Parses and prints a task's goal, which is a list of conditions such as `is=still cells<=7`.

use rules::Quote;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr, VariantNames};
use thiserror::Error;

const MAX_CONDITIONS: usize = 20;
const MAX_PREDICTIONS: u64 = 100;
const MAX_NUMBER: u64 = 1_000_000;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Still,
    Oscillator,
    Spaceship,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Empty,
    Still,
    Oscillator,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Quantity {
    Cells,
    Period,
    /// The generations until the pattern has settled.
    Lasts,
    Spaceships,
    Predictions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Deserialize)]
pub enum Comparison {
    #[strum(serialize = "=")]
    Exactly,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">=")]
    AtLeast,
}

impl Comparison {
    /// Returns the values that satisfy the comparison with `number`.
    pub fn range(self, number: u64) -> RangeInclusive<u64> {
        match self {
            Comparison::Exactly => number..=number,
            Comparison::AtMost => 0..=number,
            Comparison::AtLeast => number..=u64::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    /// The pattern is this from its first generation on.
    Is(Shape),
    /// The pattern settles into this.
    Ends(Ending),
    Number(Quantity, Comparison, u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum GoalError {
    #[error("no such condition: {text:?}")]
    UnknownCondition { text: Quote, allowed: String },
    #[error("{text:?} is none of {allowed}")]
    BadConditionWord { text: Quote, allowed: String },
    #[error("{text:?} lacks a number from {min} to {max}")]
    BadConditionNumber { text: Quote, name: &'static str, min: u64, max: u64 },
    #[error("{one:?} contradicts {other:?}")]
    Contradiction { one: Quote, other: Quote },
    #[error("more than {max} conditions")]
    TooManyConditions { max: usize },
}

impl Condition {
    /// Parses one condition, which must be in lower case and have no spaces.
    fn parse(word: &str) -> Result<Condition, GoalError> {
        let (name, rest) =
            word.split_at(word.find(|letter: char| !letter.is_alphabetic()).unwrap_or(word.len()));
        let (sign, value) = rest.split_at(rest.len() - rest.trim_start_matches(is_sign).len());
        let text = Quote::new(word);
        let bad_word = |names: &[&str]| GoalError::BadConditionWord {
            text: text.clone(),
            allowed: Vec::from_iter(names.iter().map(|each| format!("{name}={each}"))).join(", "),
        };
        let keyword = if sign == "=" { value } else { "" };
        match (name, name.parse::<Quantity>()) {
            ("is", _) => keyword.parse().map(Condition::Is).map_err(|_| bad_word(Shape::VARIANTS)),
            ("ends", _) => {
                keyword.parse().map(Condition::Ends).map_err(|_| bad_word(Ending::VARIANTS))
            }
            (_, Ok(quantity)) => {
                let (min, max) = match quantity {
                    Quantity::Predictions => (1, MAX_PREDICTIONS),
                    Quantity::Period => (1, MAX_NUMBER),
                    _ => (0, MAX_NUMBER),
                };
                let number = value.parse().ok().filter(|number| (min..=max).contains(number));
                let (Ok(comparison), Some(number)) = (sign.parse(), number) else {
                    let name = quantity.into();
                    return Err(GoalError::BadConditionNumber { text, name, min, max });
                };
                Ok(Condition::Number(quantity, comparison, number))
            }
            _ => {
                let allowed = format!("is, ends, {}", Quantity::VARIANTS.join(", "));
                Err(GoalError::UnknownCondition { text, allowed })
            }
        }
    }

    /// Returns the values that a quantity can have if this condition holds.
    fn possible_values(self, quantity: Quantity) -> RangeInclusive<u64> {
        match (self, quantity) {
            (Condition::Number(own, comparison, number), _) if own == quantity => {
                comparison.range(number)
            }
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
            (Number(quantity, comparison, number), other)
            | (other, Number(quantity, comparison, number)) => {
                let wanted = comparison.range(number);
                let possible = other.possible_values(quantity);
                wanted.start() > possible.end() || possible.start() > wanted.end()
            }
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Condition::Is(shape) => write!(out, "is={}", <&str>::from(shape)),
            Condition::Ends(ending) => write!(out, "ends={}", <&str>::from(ending)),
            Condition::Number(quantity, comparison, number) => {
                write!(out, "{}{}{number}", <&str>::from(quantity), <&str>::from(comparison))
            }
        }
    }
}

fn is_sign(letter: char) -> bool {
    matches!(letter, '=' | '<' | '>')
}

/// Splits a goal into its conditions, in lower case and without the spaces around their signs.
fn split_conditions(text: &str) -> Vec<String> {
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

/// The conditions that a solution must all meet. It prints in a form that parses to the same goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal(Vec<Condition>);

impl Goal {
    pub fn parse(text: &str) -> Result<Goal, GoalError> {
        let mut words = split_conditions(text);
        if words.len() > MAX_CONDITIONS {
            return Err(GoalError::TooManyConditions { max: MAX_CONDITIONS });
        }
        // Without a condition anything would pass, so the text is reported as an unknown one.
        if words.is_empty() {
            words.push(text.trim().into());
        }
        let mut conditions: Vec<Condition> = Vec::new();
        for word in words {
            let condition = Condition::parse(&word)?;
            if let Some(earlier) = conditions.iter().find(|each| each.contradicts(condition)) {
                let (one, other) = (Quote::new(earlier), Quote::new(condition));
                return Err(GoalError::Contradiction { one, other });
            }
            if !conditions.contains(&condition) {
                conditions.push(condition);
            }
        }
        Ok(Goal(conditions))
    }

    pub(super) fn conditions(&self) -> &[Condition] {
        &self.0
    }

    pub(super) fn mentions(&self, quantity: Quantity) -> bool {
        self.0.iter().any(|each| matches!(each, Condition::Number(own, ..) if *own == quantity))
    }

    /// Returns how many correct predictions in a row the goal asks for, if it asks for any.
    pub fn predictions(&self) -> Option<u64> {
        self.0.iter().filter_map(required_predictions).max()
    }

    /// Returns whether the goal asks only for predictions, so that the pupil may not edit the pattern.
    pub fn is_only_predicting(&self) -> bool {
        self.0.iter().all(|condition| required_predictions(condition).is_some())
    }
}

fn required_predictions(condition: &Condition) -> Option<u64> {
    let Condition::Number(Quantity::Predictions, _, count) = *condition else { return None };
    Some(count)
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Vec::from_iter(self.0.iter().map(Condition::to_string)).join(" "))
    }
}
