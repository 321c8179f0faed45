//! A pattern's way onto the board: from its text to a new document, a stamp or a refusal.

use super::command::{Command, Load, Origin, Purpose, SelectionAction};
use super::editor::Editor;
use super::jobs::{Job, Task};
use super::outbox::Notice;
use super::parts::Game;
use super::refusal::Refusal;
use super::remark::Remark;
use super::settings::{Attribute, Mode};
use crate::pattern::{Pattern, Reader};

/// Opens `random`, `empty` or a library id at once, and anything else by a job.
pub fn start(
    game: &mut Game,
    Load { purpose, is_link, failure }: Load,
    text: String,
    origin: Origin,
) {
    let result =
        match failure.map(|failure| Err(failure.into())).or_else(|| game.starts.named(&text)) {
            Some(document) => document.map(|document| game.open(document)),
            None => {
                // A load replaces the run, so it does not wait for steps that may never end.
                game.end_jobs(Job::is_steps);
                return game.jobs.add(
                    Task::Load { reader: Box::new(Reader::new(text)), purpose, is_link },
                    origin,
                );
            }
        };
    conclude(game, result, purpose, origin);
}

pub fn finish(game: &mut Game, read: Result<Pattern, Refusal>, purpose: Purpose, origin: Origin) {
    let result = read.and_then(|pattern| {
        let has_tools = game.allows(&Command::Selection(SelectionAction::All), Origin::User);
        let is_editing = purpose == Purpose::Paste && game.settings.mode == Mode::Edit && has_tools;
        let same_rule = pattern.rule.is_none_or(|rule| rule == game.universe().rule());
        // What cannot be a part of this board is opened as a whole.
        if !(is_editing && same_rule && stamp(game, &pattern).is_ok()) {
            game.open(game.starts.open(pattern)?);
        }
        Ok(())
    });
    conclude(game, result, purpose, origin);
}

/// Lets a pattern float, for the user to place.
pub fn stamp(game: &mut Game, pattern: &Pattern) -> Result<(), Refusal> {
    let surface = game.universe().surface();
    let centre = game.cursor.place(game.viewport.camera(), surface);
    let Some(floating) = Editor::stamp_of(&pattern.cells, centre, surface)? else { return Ok(()) };
    game.start_editing();
    game.pointers.drop_gesture();
    game.editor.float(floating);
    game.viewport.repaint();
    game.outbox.announce(Some(Remark::HintFloating));
    if let Some(rule) = pattern.rule.filter(|&rule| rule != game.universe().rule()) {
        game.outbox.inform(Remark::OtherRule { rule: rule.to_string() });
    }
    Ok(())
}

fn conclude(game: &mut Game, result: Result<(), Refusal>, purpose: Purpose, origin: Origin) {
    game.history.begin();
    if matches!(purpose, Purpose::Pattern | Purpose::Src | Purpose::Text) {
        game.starts.authored.lacks_room = matches!(result, Err(Refusal::DoesNotFit { .. }));
    }
    match (&result, purpose) {
        // Whoever opens a link did not write its `pattern` attribute.
        (Err(cause @ (Refusal::DamagedLink | Refusal::NewerLink)), Purpose::Pattern) => {
            game.outbox.complain(cause)
        }
        (Err(cause), Purpose::Pattern) => game.outbox.note_fault(Attribute::Pattern, cause.clone()),
        (Err(cause), Purpose::Text) => {
            let cause = Box::new(cause.clone());
            game.outbox.keep_fault(Attribute::Pattern, Refusal::BadOwnText { cause })
        }
        (Err(cause), Purpose::Src) => game.outbox.note_fault(Attribute::Src, cause.clone()),
        (Err(cause), _) => game.outbox.complain(cause),
        (Ok(()), _) => {
            game.outbox.clear_fault(Attribute::Pattern);
            game.outbox.clear_fault(Attribute::Src);
            game.outbox.dismiss_if(Notice::is_error);
            if origin == Origin::User {
                game.stop_playing();
            }
        }
    }
    game.outbox.settle(origin, result.into());
}
