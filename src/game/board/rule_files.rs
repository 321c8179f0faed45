//! The rule files that a user or a script has brought, and what waits for one.

use super::load::{self, Load};
use super::surface;
use crate::game::Game;
use crate::game::attributes::{Attribute, set_attribute};
use crate::game::protocol::{Event, GameError, Message, Notice, Origin};
use patterns::ReadOptions;
use rules::{Rule, RuleFile, RuleFiles};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AddedRules {
    files: RuleFiles,
    #[serde(skip)]
    pub waiting: Option<Rc<WaitingPattern>>,
}

/// A pattern that could not be opened for lack of its rule's file.
pub struct WaitingPattern {
    pub rule_name: String,
    pub load: Load,
    pub bytes: Vec<u8>,
}

impl Game {
    /// The files that a rule's name may stand for: the added ones, and the one that the board has.
    pub(in crate::game) fn rule_files(&self) -> RuleFiles {
        let mut files = self.added_rules.files.clone();
        if let Rule::File(file) = self.universe().rule()
            && file.built_in.is_none()
            && files.find(&file.name).is_none()
        {
            files.add(file.clone());
        }
        files
    }

    pub(super) fn read_options(&self) -> ReadOptions {
        ReadOptions { rule_files: self.rule_files(), default_rule: self.author.rule.clone() }
    }
}

pub fn remember(game: &mut Game, files: &[Rc<RuleFile>]) {
    files.iter().for_each(|file| game.added_rules.files.add(file.clone()));
}

/// Adds rule files that have come without a pattern, and gives them to whatever has waited for one.
/// If nothing has and `applies`, the board changes to the first.
pub fn add(
    game: &mut Game,
    files: &[Rc<RuleFile>],
    applies: bool,
    origin: Origin,
) -> Result<(), GameError> {
    remember(game, files);
    let find = |name: &str| files.iter().find(|file| file.name.eq_ignore_ascii_case(name.trim()));
    let attribute = game.author.rule_text.clone();
    let attribute = attribute.filter(|text| find(text.split(':').next().unwrap_or(text)).is_some());
    let waiting = game.added_rules.waiting.take_if(|waiting| find(&waiting.rule_name).is_some());
    if let Some(text) = &attribute {
        // The author's pattern may have failed, or lost its states, without the rule.
        let has_failed =
            [Attribute::Pattern, Attribute::Src].map(|it| game.outbox.has_attribute_error(it));
        if has_failed.contains(&true) || game.run().document().is_untouched_author_pattern() {
            game.outbox.emit(Event::Reopen);
        }
        set_attribute(game, Attribute::Rule, Some(text));
    }
    if let Some(WaitingPattern { load, bytes, .. }) = waiting.and_then(Rc::into_inner) {
        return load::start(game, load, bytes, origin);
    }
    // A new version of the board's own rule takes over in any case.
    let own = if let Rule::File(own) = game.universe().rule() { find(&own.name) } else { None };
    let chosen = own.or(files.first().filter(|_| applies)).filter(|_| attribute.is_none());
    if let Some(file) = chosen.filter(|_| game.permissions().may_replace_board(origin)) {
        let (run, by_user) = (game.history.run(), origin == Origin::User);
        let edit =
            surface::change(run, run.universe().surface(), Rule::File(file.clone()), by_user);
        let notice = Notice::with_undo(Message::RuleFileApplied { name: file.name.clone() });
        let edit = edit.then(move |game| {
            if by_user {
                game.outbox.show_if_free(notice);
            }
            game.outbox.resolve(origin, Ok(()).into());
        });
        return game.start_edit(edit, origin);
    }
    game.outbox.resolve(origin, Ok(()).into());
    Ok(())
}
