//! What My boards knows of a document beside its cells.

use crate::game::annotations::notes::AnnotationText;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardMetadata {
    pub key: String,
    pub title: String,
    pub entry: Option<String>,
    /// Its digits, as it may pass what a JavaScript number holds.
    pub seed: Option<String>,
    /// For each edit, how many cells were changed by hand.
    pub drawn: Vec<u64>,
    /// The other notes, by the names and values of their attributes.
    #[serde(default)]
    pub notes: Vec<(String, String)>,
    #[serde(default)]
    pub marks: Vec<AnnotationText>,
}
