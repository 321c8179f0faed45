//! The rules with a picture, at the top of the Rule panel.

use super::new_board::{NewBoard, library_entry};
use super::surface;
use crate::game::Game;
use crate::game::jobs::PendingEdit;
use crate::game::permissions::Group;
use crate::game::protocol::GameError;
use patterns::library::{self, Entry};
use rules::Rule;
use serde::Serialize;

/// The library entries that stand for their rules.
const PICTURED_ENTRIES: [&str; 6] =
    ["gosper-gun", "brain-soup", "wire-clock", "langtons-ant", "bosco-bug", "rule-30"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PicturedRule {
    entry: &'static str,
    is_current: bool,
}

thread_local! {
    /// The panel is described in every frame, and parsing a table takes too long for that.
    static RULES: [Option<Rule>; 6] = PICTURED_ENTRIES.map(|id| library::find(id).map(rule_of));
}

fn rule_of(entry: &Entry) -> Rule {
    entry.pattern().rule.unwrap_or(Rule::LIFE)
}

pub fn pictured_rules(current: &Rule) -> Vec<PicturedRule> {
    RULES.with(|rules| {
        let pictured = PICTURED_ENTRIES.into_iter().zip(rules).map(|(entry, rule)| PicturedRule {
            entry,
            is_current: rule.as_ref() == Some(current),
        });
        pictured.collect()
    })
}

/// Opens a library entry, since cells that were meant for another rule seldom do anything worth seeing.
/// If the author offers no library, the board keeps its cells and only takes the entry's rule.
pub fn choose(game: &Game, entry: &str, by_user: bool) -> Result<PendingEdit, GameError> {
    let entry = library_entry(entry)?;
    if game.permissions().controls().has(Group::Library) {
        return Ok(NewBoard::from_library(entry)?.open());
    }
    Ok(surface::change(game.run(), game.universe().surface(), rule_of(entry), by_user))
}
