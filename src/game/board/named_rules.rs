//! The rules with a picture, at the top of the Rule panel.

use super::new_board::{NewBoard, library_entry};
use super::surface;
use crate::game::history::Run;
use crate::game::jobs::PendingEdit;
use crate::game::protocol::GameError;
use rules::Rule;
use serde::Serialize;

/// Each rule's name, and the library entry that is its picture.
const PICTURED_RULES: [(&str, &str); 6] = [
    ("Life", "gosper-gun"),
    ("Brian's Brain", "brain-soup"),
    ("Wireworld", "wire-clock"),
    ("Langton's ant", "langtons-ant"),
    ("Bosco's Rule", "bosco-bug"),
    ("Rule 30", "rule-30"),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PicturedRule {
    entry: &'static str,
    is_current: bool,
}

thread_local! {
    /// The panel is described in every frame, and parsing a table takes too long for that.
    static RULES: [Option<Rule>; 6] = PICTURED_RULES.map(|(name, _)| Rule::parse(name).ok());
}

pub fn pictured_rules(current: &Rule) -> Vec<PicturedRule> {
    RULES.with(|rules| {
        let pictured = PICTURED_RULES.into_iter().zip(rules).map(|((_, entry), rule)| {
            PicturedRule { entry, is_current: rule.as_ref() == Some(current) }
        });
        pictured.collect()
    })
}

/// Changes to the rule of a library entry. Under most of these rules, cells that were meant for another
/// do nothing worth seeing. So the entry opens, unless the board holds anyone's own work.
pub fn choose(run: &Run, entry: &str, by_user: bool) -> Result<PendingEdit, GameError> {
    let (entry, document) = (library_entry(entry)?, run.document());
    let is_stock = document.info().seed.is_some() || document.info().entry.is_some();
    let has_notes = !document.notes().annotations.is_empty();
    if document.has_no_cells() || is_stock && document.drawn_cells() == 0 && !has_notes {
        return Ok(NewBoard::from_library(entry)?.open());
    }
    let rule = entry.pattern().rule.unwrap_or(Rule::LIFE);
    Ok(surface::change(run, run.universe().surface(), rule, by_user))
}
