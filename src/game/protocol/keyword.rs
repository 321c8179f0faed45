//! Enums whose variants have public names: their own, in lower case and with hyphens.

use super::error::GameError;
use rules::Quote;
use strum::{VariantArray, VariantNames};

macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[derive(strum::IntoStaticStr, strum::VariantArray, strum::VariantNames)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name { $($variant),* }
    };
}
pub(crate) use keywords;

/// Reads a variant's name, ignoring case and surrounding spaces.
pub fn keyword<T: VariantArray + VariantNames + Copy>(text: &str) -> Result<T, GameError> {
    position(<T as VariantNames>::VARIANTS, text.trim())
        .map(|index| <T as VariantArray>::VARIANTS[index])
}

fn position(names: &[&str], text: &str) -> Result<usize, GameError> {
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text));
    found.ok_or_else(|| GameError::BadKeyword { text: Quote::new(text), allowed: names.join(", ") })
}
