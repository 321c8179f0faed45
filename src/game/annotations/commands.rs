//! The commands that change the document's notes. Each of a user's changes is an undo step.

use super::draft::{AnnotationDraft, DraftKind};
use super::notes::{
    Annotation, AnnotationText, MAX_ANNOTATIONS, MAX_GENERATIONS_AHEAD, NoteField, Notes,
    limit_length,
};
use super::view::{all_annotations, shows_example_annotations};
use crate::game::Game;
use crate::game::display::{InitialView, Viewport};
use crate::game::document::Document;
use crate::game::history::History;
use crate::game::jobs::Commit;
use crate::game::protocol::{Event, GameError, Message, Notice, NumberInput, Origin};
use rules::geometry::LIMIT;
use serde::Deserialize;
use std::ops::RangeInclusive;

const TOO_MANY: GameError = GameError::TooManyAnnotations { max: MAX_ANNOTATIONS };

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum AnnotationCommand {
    Note(NoteEdit),
    /// Starts drawing on the board. The same command again calls it off.
    Draft(DraftKind),
    /// These are the element's `<life-mark>` children now, each with the page's number for it.
    Annotations(Vec<(u32, AnnotationText)>),
}

/// A change of the document's notes, as it was typed. An empty text removes that note.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum NoteEdit {
    Caption(String),
    StopAt(String),
    OpensIn(String),
    KeepView,
    ForgetView,
    Edit(usize, AnnotationText),
    Remove(usize),
}

pub fn handle(game: &mut Game, command: AnnotationCommand) -> Result<(), GameError> {
    match command {
        AnnotationCommand::Note(note) => {
            let commit = change_note(note, game.run().document(), &game.viewport)?;
            game.start_edit(commit.into(), Origin::User)?;
        }
        AnnotationCommand::Draft(kind) => {
            if kind == DraftKind::NewAnnotation && all_annotations(game).len() >= MAX_ANNOTATIONS {
                return Err(TOO_MANY);
            }
            game.pause();
            game.draft.set_kind((game.draft.kind() != Some(kind)).then_some(kind));
            game.outbox.announce(game.hint());
        }
        AnnotationCommand::Annotations(elements) => {
            let (annotations, error) = parse_elements(&elements);
            game.outbox.set_annotation_error(error);
            game.draft.set_kind(None);
            change_authored_notes(&mut game.history, game.autosave.is_on(), &|notes| {
                notes.annotations.retain(|annotation| annotation.element.is_none());
                notes.annotations.splice(..0, annotations.iter().cloned());
            });
            game.author.notes.annotations = annotations;
        }
    }
    Ok(())
}

fn set_notes(notes: Notes, field: Option<NoteField>) -> Commit {
    Commit::change(move |history| history.change_notes(notes, field))
}

fn change_note(
    note: NoteEdit,
    document: &Document,
    viewport: &Viewport,
) -> Result<Commit, GameError> {
    let (mut notes, mut field) = (Notes::clone(document.notes()), None);
    match note {
        NoteEdit::Caption(text) => {
            field = Some(NoteField::Caption);
            notes.caption = Some(limit_length(&text)?).filter(|text| !text.is_empty());
        }
        NoteEdit::StopAt(text) => notes.stop_at = parse_generation(&text, 0..=LIMIT as u64)?,
        NoteEdit::OpensIn(text) => {
            let first = document.start().generation;
            let start = parse_generation(&text, first..=first + MAX_GENERATIONS_AHEAD)?;
            notes.start_generation = start;
            return Ok(set_notes(notes, None).try_then(move |game| {
                start.map_or(Ok(()), |start| game.go_to(start, Origin::User))
            }));
        }
        NoteEdit::KeepView => {
            let visible = viewport.camera().visible_area().intersection(viewport.surface().rect());
            notes.view = viewport.current_view().or(visible.map(InitialView::Area));
        }
        NoteEdit::ForgetView => notes.view = None,
        NoteEdit::Edit(index, text) => {
            let new = Annotation::parse(&text)?;
            if let Some(old) = notes.annotations.get_mut(index) {
                field = (old.label != new.label).then_some(NoteField::Label(index));
                let is_relabelled = old.is_relabelled || old.label != new.label;
                *old = Annotation { element: old.element, is_relabelled, ..new };
            }
        }
        NoteEdit::Remove(index) if index < notes.annotations.len() => {
            notes.annotations.remove(index);
            return Ok(set_notes(notes, None).then(|game| {
                game.draft.set_kind(None);
                game.outbox.show(Notice::with_undo(Message::AnnotationRemoved));
            }));
        }
        NoteEdit::Remove(_) => {}
    }
    Ok(set_notes(notes, field))
}

fn parse_generation(text: &str, allowed: RangeInclusive<u64>) -> Result<Option<u64>, GameError> {
    match text.trim() {
        "" => Ok(None),
        text => NumberInput::from(text).within(allowed).map(Some),
    }
}

/// Ends the draft when its drag is over. Returns `None` if it has covered no cell of the board.
pub fn finish_draft(draft: &mut AnnotationDraft, document: &Document) -> Option<Commit> {
    let (kind, area) = (draft.kind()?, draft.area()?);
    draft.set_kind(None);
    let mut notes = Notes::clone(document.notes());
    Some(match kind {
        DraftKind::NewAnnotation => {
            notes.keeps_example_annotations = shows_example_annotations(document);
            notes.annotations.push(Annotation::around(area));
            set_notes(notes, None).then(|game| game.outbox.emit(Event::NewAnnotation))
        }
        DraftKind::Arrow(index) => {
            if let Some(annotation) = notes.annotations.get_mut(index) {
                annotation.callout.to = Some(area.corner());
            }
            set_notes(notes, None)
        }
        DraftKind::EditableArea => {
            Commit::new(move |game| game.outbox.emit(Event::Outlined { area }))
        }
    })
}

/// Leaves out a bad `<life-mark>`, and returns the first error beside the good ones.
fn parse_elements(elements: &[(u32, AnnotationText)]) -> (Vec<Annotation>, Option<GameError>) {
    let mut annotations = Vec::new();
    let mut error = (elements.len() > MAX_ANNOTATIONS).then_some(TOO_MANY);
    for (element, text) in elements.iter().take(MAX_ANNOTATIONS) {
        match Annotation::parse(text) {
            Ok(annotation) => {
                annotations.push(Annotation { element: Some(*element), ..annotation })
            }
            Err(cause) => error = error.or(Some(cause)),
        }
    }
    (annotations, error)
}

/// What the page says holds in every undo step. Only a link that meets a board of the user's own
/// makes a new step, so that Undo brings the user's notes back.
pub fn change_authored_notes(
    history: &mut History,
    is_autosaving: bool,
    change: &dyn Fn(&mut Notes),
) {
    if is_autosaving && history.run().document().is_worth_saving() {
        let mut notes = Notes::clone(history.run().document().notes());
        change(&mut notes);
        history.change_notes(notes, Some(NoteField::Attributes));
    } else {
        history.change_notes_of_all_versions(change);
    }
}
