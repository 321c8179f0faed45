//! Commands that change the document's notes. They are no undo steps, as a new title is none.

use super::command::{Note, Origin};
use super::easel::Aim;
use super::event::Event;
use super::keeper::Cause;
use super::looks::Sight;
use super::notes::{MOST_GENERATIONS_AHEAD, MOST_MARKS, Mark, MarkText, Notes, short_enough};
use super::number::Numeral;
use super::parts::Game;
use super::refusal::Refusal;
use crate::geometry::{LIMIT, Point, Rect};

const TOO_MANY: Refusal = Refusal::TooManyMarks { most: MOST_MARKS };

/// Keeps the work among My boards, too.
fn revise(game: &mut Game, change: impl FnOnce(&mut Notes)) {
    change(&mut game.notes_mut());
    game.outbox.emit(Event::Document);
    game.keeper.note(game.history.run().document(), Cause::Notes);
}

pub fn take(game: &mut Game, note: Note) -> Result<(), Refusal> {
    let generation = |text: &str, first, last| {
        let typed = Some(text.trim()).filter(|text| !text.is_empty());
        typed.map(|text| Numeral::from(text).within(first..=last)).transpose()
    };
    let mut notes = game.notes().clone();
    match note {
        Note::Caption(text) => {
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
                (mark.element, mark.is_relabelled) =
                    (old.element, old.is_relabelled || old.label != mark.label);
                *old = mark;
            }
        }
        Note::Remove(index) => {
            let mut indices = 0..;
            notes.marks.retain(|_| indices.next() != Some(index));
            game.easel.set_aim(None);
        }
    }
    revise(game, |old| *old = notes);
    Ok(())
}

/// Asking for the same again calls it off.
pub fn aim(game: &mut Game, aim: Aim) -> Result<(), Refusal> {
    if aim == Aim::NewMark && game.notes().marks.len() >= MOST_MARKS {
        return Err(TOO_MANY);
    }
    game.pause();
    game.easel.set_aim(Some(aim).filter(|_| game.easel.aim() != Some(aim)));
    game.outbox.announce(game.hint());
    Ok(())
}

/// A pointer or the keyboard has gone from one cell to another.
pub fn draw(game: &mut Game, anchor: Point, end: Point, is_done: bool) {
    let Some(aim) = game.easel.aim() else { return };
    let anchor = if matches!(aim, Aim::Arrow(_)) { end } else { anchor };
    let area = Rect::spanning(anchor, end).intersection(game.universe().surface().rect());
    game.easel.draft = area.map(|area| (anchor, area));
    let Some(area) = area.filter(|_| is_done) else { return };
    game.easel.set_aim(None);
    match aim {
        Aim::NewMark => {
            revise(game, |notes| notes.marks.push(Mark::around(area)));
            game.outbox.emit(Event::NewMark);
        }
        Aim::Arrow(index) => revise(game, |notes| {
            notes.marks.get_mut(index).into_iter().for_each(|mark| mark.callout.to = Some(end))
        }),
        Aim::EditableArea => game.outbox.emit(Event::Outlined { area }),
    }
}

/// The element's `<life-mark>` children, each with the page's number for it. A bad one is left out.
pub fn take_authored_marks(game: &mut Game, given: Vec<(u32, MarkText)>) {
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
    let mut notes = game.notes_mut();
    marks.extend(notes.marks.drain(..).filter(|mark| mark.element.is_none()));
    notes.marks = marks;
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
