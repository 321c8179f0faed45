//! Changes the board's size, edges or rule. A typed rule that names a surface changes them at once.
//! A user is asked before that cuts cells off.

use super::edges::Edges;
use crate::game::attributes::AuthorOptions;
use crate::game::document::{LiveBoard, Snapshot, Transferred, transfer};
use crate::game::history::Run;
use crate::game::jobs::{Commit, PendingEdit};
use crate::game::protocol::{Message, Notice, NoticeAction};
use rules::Rule;
use rules::geometry::{Point, Seam, Size, Surface, Twist};

pub fn resize(run: &Run, size: Size, by_user: bool) -> PendingEdit {
    let before = run.universe().surface();
    let edit = change_to_size(run, before.with_size(size), size, by_user);
    if by_user && !before.is_bounded() { with_minor_notice(edit, Message::NowWraps) } else { edit }
}

pub fn set_edges(
    run: &Run,
    edges: Edges,
    mut size: Size,
    author: &AuthorOptions,
    by_user: bool,
) -> PendingEdit {
    let before = run.universe().surface();
    // A sphere is square, so it may have taken only the longer of the author's sides.
    if Edges::of(before) == Edges::Sphere && !by_user {
        size = author.size.unwrap_or(size);
    }
    change_to_size(run, edges.to_surface(size, before), size, by_user)
}

pub fn set_twist(run: &Run, seam: Seam, shift: i32, size: Size, by_user: bool) -> PendingEdit {
    let twist = match Edges::of(run.universe().surface()) {
        Edges::Klein => Twist::Klein(seam, shift),
        _ => Twist::Shift(seam, shift),
    };
    change_to_size(run, Surface::from_twist(size, twist), size, by_user)
}

/// Tells the user if the surface cannot have the wanted size, because it must be square.
fn change_to_size(run: &Run, surface: Surface, wanted: Size, by_user: bool) -> PendingEdit {
    let edit = change(run, surface, run.universe().rule().clone(), by_user);
    match surface.size() {
        Some(size) if by_user && size != wanted => {
            with_minor_notice(edit, Message::NowSquare { side: size.width })
        }
        _ => edit,
    }
}

fn with_minor_notice(edit: PendingEdit, message: Message) -> PendingEdit {
    edit.then(|game| game.outbox.show_if_free(Notice::new(message)))
}

/// Changes the surface and the rule in one undo step, or neither.
pub fn change(run: &Run, surface: Surface, rule: Rule, by_user: bool) -> PendingEdit {
    prepare(run, surface, rule, by_user, by_user)
}

/// Makes the change that the user has agreed to.
pub fn confirm(run: &Run, surface: Surface, rule: Rule) -> PendingEdit {
    prepare(run, surface, rule, true, false)
}

fn prepare(run: &Run, surface: Surface, rule: Rule, by_user: bool, asks: bool) -> PendingEdit {
    let before = run.universe().surface();
    if surface == before {
        return change_rule(run, rule, by_user);
    }
    let (old, document, now) = (run.live().clone(), run.document(), run.stats().generation);
    let start = document.latest_up_to(document.reset_generation()).clone();
    let has_annotations = !document.notes().annotations.is_empty();
    // Earlier generations keep their coordinates, and annotations must be right for all of them.
    let moves_annotations = by_user && now == document.reset_generation();

    PendingEdit::new(async move {
        let Transferred { universe, has_moved, shift, is_torn } =
            transfer(old.universe(), surface).await;
        let cut_off = old.universe().occupied_count() - universe.occupied_count();
        if asks && let Some(message) = question(cut_off, &start, now, surface).await {
            let action = Some(NoticeAction::Confirm(surface, rule));
            return Ok(Commit::default().with_notice(Some(Notice { message, action })));
        }
        let new = LiveBoard::new(universe).with_rule(&rule, now).await;
        new.store().await;

        let shift = shift.filter(|_| moves_annotations);
        let commit = Commit::change(move |history| {
            history.record_erasure(now, cut_off);
            history.replace_board(new, by_user);
            if let Some(shift) = shift {
                history.move_annotations(|cell| wrap_onto(surface, cell + shift, before));
            }
        });
        Ok(commit.then(move |game| {
            if cut_off > 0 && !by_user {
                game.outbox.show(Notice::with_undo(Message::CellsCutOff { count: cut_off }));
            } else if has_moved && shift.is_none() && has_annotations {
                game.outbox.show(Notice::new(Message::AnnotationsNotMoved));
            } else if by_user && is_torn && cut_off == 0 {
                game.outbox.show_if_free(Notice::with_undo(Message::SplitAtEdge));
            }
        }))
    })
}

fn change_rule(run: &Run, rule: Rule, by_user: bool) -> PendingEdit {
    if *run.universe().rule() == rule || run.universe().can_change_to(&rule) {
        return Commit::change(move |history| history.set_rule(rule, by_user)).into();
    }
    let (old, now) = (run.live().clone(), run.stats().generation);
    PendingEdit::new(async move {
        let (new, changed) = old.converted(&rule, now).await;
        new.store().await;
        let notice = (by_user && changed > 0).then_some(Message::StatesReplaced { count: changed });
        let commit = Commit::change(move |history| {
            history.record_erasure(now, changed);
            history.replace_board(new, by_user);
        });
        Ok(commit.with_notice(notice.map(Notice::with_undo)))
    })
}

/// What to ask if the surface cuts off cells of this generation, or cells that Reset would bring back.
async fn question(cut_off: u128, start: &Snapshot, now: u64, surface: Surface) -> Option<Message> {
    if cut_off > 0 {
        return Some(Message::WouldCutOff { count: cut_off });
    }
    if start.generation >= now || surface.rect().covers(start.surface.rect()) {
        return None;
    }
    let start = LiveBoard::of(start).await;
    let kept = transfer(start.universe(), surface).await.universe.occupied_count();
    let count = start.universe().occupied_count() - kept;
    (count > 0).then_some(Message::WouldCutOffStart { count })
}

/// A position that a shift has moved off the new board may come back around the old torus.
fn wrap_onto(surface: Surface, position: Point, before: Surface) -> Point {
    let board = surface.rect();
    if board.contains(position) || !matches!(before, Surface::Torus(_)) {
        return position;
    }
    before.locate(position).filter(|&wrapped| board.contains(wrapped)).unwrap_or(position)
}
