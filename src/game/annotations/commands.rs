//! Commands that change the document's notes. Each of the user's is an undo step.

use super::draft::DraftKind;
use super::notes::{
    Annotation, AnnotationText, MAX_ANNOTATIONS, MAX_GENERATIONS_AHEAD, NoteField, Notes,
    limit_length,
};
use super::view as marks;
use crate::game::attributes::values::InitialView;
use crate::game::display::settings::Attribute;
use crate::game::parts::Game;
use crate::game::protocol::command::{Note, Origin};
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::Event;
use crate::game::protocol::message::Message;
use crate::game::protocol::number::Numeral;
use crate::game::protocol::outbox::NoticeAction;
use rules::geometry::{LIMIT, Point, Rect};

const TOO_MANY: GameError = GameError::TooManyMarks { most: MAX_ANNOTATIONS };

/// Makes these the notes, and `then` goes on. It waits for a large board to be stored for Undo.
fn revise(
    game: &mut Game,
    notes: Notes,
    field: Option<NoteField>,
    then: fn(&mut Game) -> Result<(), GameError>,
) -> Result<(), GameError> {
    game.prepare(Origin::User, async {}, move |game, ()| {
        if notes != *game.notes() {
            game.history.change_notes(notes, field);
            game.apply_effects();
        }
        then(game)
    })
}

pub fn take(
    game: &mut Game,
    note: Note,
    then: fn(&mut Game) -> Result<(), GameError>,
) -> Result<(), GameError> {
    let generation = |text: &str, first, last| {
        let typed = Some(text.trim()).filter(|text| !text.is_empty());
        typed.map(|text| Numeral::from(text).within(first..=last)).transpose()
    };
    let (mut notes, mut field) = (game.notes().clone(), None);
    match note {
        Note::Caption(text) => {
            field = Some(NoteField::Caption);
            notes.caption = Some(limit_length(&text)?).filter(|text| !text.is_empty())
        }
        Note::StopAt(text) => notes.stop_at = generation(&text, 0, LIMIT as u64)?,
        Note::OpensIn(text) => {
            let start = game.run().document().start().generation;
            notes.start_generation = generation(&text, start, start + MAX_GENERATIONS_AHEAD)?;
        }
        Note::KeepView => {
            let whole =
                game.viewport.camera().visible().intersection(game.universe().surface().rect());
            notes.view = game.viewport.current_view().or(whole.map(InitialView::Area));
        }
        Note::ForgetView => notes.view = None,
        Note::Edit(index, text) => {
            let mut mark = Annotation::parse(&text)?;
            if let Some(old) = notes.annotations.get_mut(index) {
                field = (old.label != mark.label).then_some(NoteField::Label(index));
                (mark.element, mark.is_relabelled) =
                    (old.element, old.is_relabelled || old.label != mark.label);
                *old = mark;
            }
        }
        Note::Remove(index) if index < notes.annotations.len() => {
            notes.annotations.remove(index);
            game.draft.set_kind(None);
            return revise(game, notes, None, |game| {
                game.outbox.offer(Message::RemovedMark, NoticeAction::Undo);
                Ok(())
            });
        }
        Note::Remove(_) => {}
    }
    revise(game, notes, field, then)
}

/// Asking for the same again calls it off.
pub fn aim(game: &mut Game, aim: DraftKind) -> Result<(), GameError> {
    if aim == DraftKind::NewAnnotation && marks::count(game) >= MAX_ANNOTATIONS {
        return Err(TOO_MANY);
    }
    game.pause();
    game.draft.set_kind(Some(aim).filter(|_| game.draft.kind() != Some(aim)));
    game.outbox.announce(game.hint());
    Ok(())
}

/// A pointer or the keyboard has gone from one cell to another.
pub fn draw(game: &mut Game, anchor: Point, end: Point, is_done: bool) -> Result<(), GameError> {
    let Some(aim) = game.draft.kind() else { return Ok(()) };
    let anchor = if matches!(aim, DraftKind::Arrow(_)) { end } else { anchor };
    let area = Rect::spanning(anchor, end).intersection(game.universe().surface().rect());
    game.draft.drag = area.map(|area| (anchor, area));
    let Some(area) = area.filter(|_| is_done) else { return Ok(()) };
    game.draft.set_kind(None);
    let mut notes = game.notes().clone();
    match aim {
        DraftKind::NewAnnotation => {
            notes.keeps_example_annotations = marks::has_those_of_the_example(game);
            notes.annotations.push(Annotation::around(area));
            revise(game, notes, None, |game| {
                game.outbox.emit(Event::NewAnnotation);
                Ok(())
            })
        }
        DraftKind::Arrow(index) => {
            notes
                .annotations
                .get_mut(index)
                .into_iter()
                .for_each(|mark| mark.callout.to = Some(end));
            revise(game, notes, None, |_| Ok(()))
        }
        DraftKind::EditableArea => {
            game.outbox.emit(Event::Outlined { area });
            Ok(())
        }
    }
}

/// What the page says holds in every undo step. Only a link that comes to a board of the user's
/// own makes a step, so that Undo brings the user's notes back.
fn revise_as_authored(game: &mut Game, change: impl Fn(&mut Notes)) {
    let mut notes = game.notes().clone();
    change(&mut notes);
    if !(game.autosave.is_on && game.run().document().is_worth_saving()) {
        game.history.change_notes_of_all_versions(change);
    } else if notes != *game.notes() {
        game.history.change_notes(notes, Some(NoteField::Attributes));
    }
}

/// Passes an attribute's new value on to the document on screen, if it is one of the notes.
pub fn take_attribute(game: &mut Game, name: Attribute) {
    let Notes { caption, stop_at, .. } = game.starts.authored.notes.clone();
    match name {
        Attribute::Caption => revise_as_authored(game, |notes| notes.caption = caption.clone()),
        Attribute::StopAt => revise_as_authored(game, |notes| notes.stop_at = stop_at),
        Attribute::View => revise_as_authored(game, |notes| notes.view = None),
        _ => {}
    }
}

/// The element's `<life-mark>` children, each with the page's number for it. A bad one is left out.
pub fn take_authored_marks(game: &mut Game, given: Vec<(u32, AnnotationText)>) {
    let (mut marks, mut fault) = (Vec::new(), (given.len() > MAX_ANNOTATIONS).then_some(TOO_MANY));
    for (element, text) in given.iter().take(MAX_ANNOTATIONS) {
        match Annotation::parse(text) {
            Ok(mark) => marks.push(Annotation { element: Some(*element), ..mark }),
            Err(cause) => fault = fault.or(Some(cause)),
        }
    }
    game.outbox.set_fault_of_marks(fault);
    game.draft.set_kind(None);
    game.starts.authored.notes.annotations = marks.clone();
    revise_as_authored(game, |notes| {
        notes.annotations.retain(|mark| mark.element.is_none());
        notes.annotations.splice(..0, marks.iter().cloned());
    });
}

/// What the author has written holds for a new board as far as it can still be true. The main page
/// is its user's own, so a link's notes go with the link's pattern.
pub fn inherited(game: &Game, origin: Origin) -> Notes {
    let authored = &game.starts.authored;
    match origin {
        Origin::User if game.autosave.is_on => Notes::default(),
        Origin::User if !authored.annotates_positions => {
            Notes { annotations: Vec::new(), ..authored.notes.clone() }
        }
        _ => authored.notes.clone(),
    }
}
