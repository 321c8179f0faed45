//! Quotes a user's own text inside an error.

use serde::Serialize;

const MAX_CHARS: usize = 80;

/// A piece of a user's text, which is shortened if it is long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Quote(String);

impl Quote {
    pub fn new(text: impl ToString) -> Quote {
        let text = text.to_string();
        match text.char_indices().nth(MAX_CHARS) {
            Some((end, _)) => Quote(format!("{}…", &text[..end])),
            None => Quote(text),
        }
    }
}
