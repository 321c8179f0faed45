//! A board as somebody has left it in one generation.

use super::snapshot::Snapshot;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Edit {
    pub board: Snapshot,
    /// How many cells are not in state 0.
    pub population: u128,
    /// How many cells the user has changed by hand. It is 0 for a new rule or surface.
    pub drawn: u64,
    /// The user has made this edit. Otherwise it came with a link.
    pub is_own: bool,
}
