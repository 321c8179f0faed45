//! Commands that change the document's notes. Each of the user's is an undo step.

use super::draft::DraftKind;
use super::notes::{
    AnnotationText, Field, MOST_GENERATIONS_AHEAD, MOST_MARKS, Mark, Notes, short_enough,
};
use super::view as marks;
use crate::game::attributes::values::Sight;
use crate::game::display::settings::Attribute;
use crate::game::parts::Game;
use crate::game::protocol::command::{Note, Origin};
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::Event;
use crate::game::protocol::message::Message;
use crate::game::protocol::number::Numeral;
use crate::game::protocol::outbox::Offer;
use rules::geometry::{LIMIT, Point, Rect};

const TOO_MANY: GameError = GameError::TooManyMarks { most: MOST_MARKS };

/// Makes these the notes, and `then` goes on. It waits for a large board to be stored for Undo.
fn revise(
    game: &mut Game,
    notes: Notes,
    field: Option<Field>,
    then: fn(&mut Game) -> Result<(), GameError>,
) -> Result<(), GameError> {
    game.prepare(Origin::User, async {}, move |game, ()| {
        if notes != *game.notes() {
            game.history.annotate(notes, field);
            game.spread_news();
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
            field = Some(Field::Caption);
            notes.caption = Some(short_enough(&text)?).filter(|text| !text.is_empty())
        }
        Note::StopAt(text) => notes.stop_at = generation(&text, 0, LIMIT as u64)?,
        Note::OpensIn(text) => {
            let start = game.run().document().start().generation;
            notes.opens_in = generation(&text, start, start + MOST_GENERATIONS_AHEAD)?;
        }
        Note::KeepView => {
            let whole =
                game.viewport.camera().visible().intersection(game.universe().surface().rect());
            notes.sight = game.viewport.sight().or(whole.map(Sight::Area));
        }
        Note::ForgetView => notes.sight = None,
        Note::Edit(index, text) => {
            let mut mark = Mark::parse(&text)?;
            if let Some(old) = notes.marks.get_mut(index) {
                field = (old.label != mark.label).then_some(Field::Label(index));
                (mark.element, mark.is_relabelled) =
                    (old.element, old.is_relabelled || old.label != mark.label);
                *old = mark;
            }
        }
        Note::Remove(index) if index < notes.marks.len() => {
            notes.marks.remove(index);
            game.easel.set_aim(None);
            return revise(game, notes, None, |game| {
                game.outbox.offer(Message::RemovedMark, Offer::Undo);
                Ok(())
            });
        }
        Note::Remove(_) => {}
    }
    revise(game, notes, field, then)
}

/// Asking for the same again calls it off.
pub fn aim(game: &mut Game, aim: DraftKind) -> Result<(), GameError> {
    if aim == DraftKind::NewAnnotation && marks::count(game) >= MOST_MARKS {
        return Err(TOO_MANY);
    }
    game.pause();
    game.easel.set_aim(Some(aim).filter(|_| game.easel.aim() != Some(aim)));
    game.outbox.announce(game.hint());
    Ok(())
}

/// A pointer or the keyboard has gone from one cell to another.
pub fn draw(game: &mut Game, anchor: Point, end: Point, is_done: bool) -> Result<(), GameError> {
    let Some(aim) = game.easel.aim() else { return Ok(()) };
    let anchor = if matches!(aim, DraftKind::Arrow(_)) { end } else { anchor };
    let area = Rect::spanning(anchor, end).intersection(game.universe().surface().rect());
    game.easel.draft = area.map(|area| (anchor, area));
    let Some(area) = area.filter(|_| is_done) else { return Ok(()) };
    game.easel.set_aim(None);
    let mut notes = game.notes().clone();
    match aim {
        DraftKind::NewAnnotation => {
            notes.keeps_example_marks = marks::has_those_of_the_example(game);
            notes.marks.push(Mark::around(area));
            revise(game, notes, None, |game| {
                game.outbox.emit(Event::NewAnnotation);
                Ok(())
            })
        }
        DraftKind::Arrow(index) => {
            notes.marks.get_mut(index).into_iter().for_each(|mark| mark.callout.to = Some(end));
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
    if !(game.keeper.is_on && game.run().document().is_worth_keeping()) {
        game.history.annotate_every_version(change);
    } else if notes != *game.notes() {
        game.history.annotate(notes, Some(Field::Attributes));
    }
}

/// Passes an attribute's new value on to the document on screen, if it is one of the notes.
pub fn take_attribute(game: &mut Game, name: Attribute) {
    let Notes { caption, stop_at, .. } = game.starts.authored.notes.clone();
    match name {
        Attribute::Caption => revise_as_authored(game, |notes| notes.caption = caption.clone()),
        Attribute::StopAt => revise_as_authored(game, |notes| notes.stop_at = stop_at),
        Attribute::View => revise_as_authored(game, |notes| notes.sight = None),
        _ => {}
    }
}

/// The element's `<life-mark>` children, each with the page's number for it. A bad one is left out.
pub fn take_authored_marks(game: &mut Game, given: Vec<(u32, AnnotationText)>) {
    let (mut marks, mut fault) = (Vec::new(), (given.len() > MOST_MARKS).then_some(TOO_MANY));
    for (element, text) in given.iter().take(MOST_MARKS) {
        match Mark::parse(text) {
            Ok(mark) => marks.push(Mark { element: Some(*element), ..mark }),
            Err(cause) => fault = fault.or(Some(cause)),
        }
    }
    game.outbox.set_fault_of_marks(fault);
    game.easel.set_aim(None);
    game.starts.authored.notes.marks = marks.clone();
    revise_as_authored(game, |notes| {
        notes.marks.retain(|mark| mark.element.is_none());
        notes.marks.splice(..0, marks.iter().cloned());
    });
}

/// What the author has written holds for a new board as far as it can still be true. The main page
/// is its user's own, so a link's notes go with the link's pattern.
pub fn inherited(game: &Game, origin: Origin) -> Notes {
    let authored = &game.starts.authored;
    match origin {
        Origin::User if game.keeper.is_on => Notes::default(),
        Origin::User if !authored.marks_places => {
            Notes { marks: Vec::new(), ..authored.notes.clone() }
        }
        _ => authored.notes.clone(),
    }
}
