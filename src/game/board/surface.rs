//! Commands that give the board another size, other edges or another rule.

use super::fit::Fit;
use crate::game::display::settings::Edges;
use crate::game::document::{LiveBoard, Transferred, transfer};
use crate::game::parts::Game;
use crate::game::protocol::command::Origin;
use crate::game::protocol::error::GameError;
use crate::game::protocol::message::Message;
use crate::game::protocol::number::Numeral;
use crate::game::protocol::outbox::NoticeAction;
use rules::geometry::{Point, Seam, Size, Surface, Twist};
use rules::{Lattice, Rule};

pub fn resize(game: &mut Game, size: Size, origin: Origin) -> Result<(), GameError> {
    let before = game.universe().surface();
    change(game, before.resized(size), size, origin)?;
    if origin == Origin::User && !before.is_bounded() && game.outbox.notice().is_none() {
        game.outbox.show_notice(Message::NowWraps);
    }
    Ok(())
}

pub fn set_edges(game: &mut Game, edges: Edges, origin: Origin) -> Result<(), GameError> {
    let (before, mut size) = (game.universe().surface(), game.starts.size());
    // A sphere may have taken only the longer of the author's sides.
    if Edges::of(before) == Edges::Sphere && origin != Origin::User {
        size = game.starts.authored.size.unwrap_or(size);
    }
    change(game, edges.around(size, before), size, origin)
}

pub fn twist(
    game: &mut Game,
    seam: Seam,
    shift: &Numeral,
    origin: Origin,
) -> Result<(), GameError> {
    let (size, shift) = (game.starts.size(), shift.shift()?);
    let twist = match Edges::of(game.universe().surface()) {
        Edges::Klein => Twist::Klein(seam, shift),
        _ => Twist::Shift(seam, shift),
    };
    change(game, Surface::twisted(size, twist), size, origin)
}

fn change(
    game: &mut Game,
    surface: Surface,
    wanted: Size,
    origin: Origin,
) -> Result<(), GameError> {
    change_surface(game, surface, game.universe().rule(), origin, origin == Origin::User)?;
    let other = surface.size().filter(|&size| size != wanted && origin == Origin::User);
    if let Some(size) = other.filter(|_| game.outbox.notice().is_none()) {
        game.outbox.show_notice(Message::NowSquare { side: size.width });
    }
    Ok(())
}

/// With `asks`, cells are cut off only with the user's consent: those on the board, and those that
/// Reset would bring back. The rule changes in the same undo step, or not at all.
pub fn change_surface(
    game: &mut Game,
    surface: Surface,
    rule: Rule,
    origin: Origin,
    asks: bool,
) -> Result<(), GameError> {
    if surface == game.universe().surface() {
        return change_rule(game, rule, origin);
    }
    let transition = rule.in_generation(game.run().stats().generation);
    let (live, document) = (game.run().live().clone(), game.run().document());
    let start = document.latest_up_to(document.reset_generation()).clone();
    let minds_the_start = asks && start.generation < game.run().stats().generation;
    let prepared = async move {
        let Transferred { mut universe, has_moved, shift, is_torn } =
            transfer(live.universe(), surface).await;
        let count = live.universe().population() - universe.population();
        if count > 0 && asks {
            return Err(Message::WouldCutOff { count });
        }
        if minds_the_start && !surface.rect().covers(start.surface.rect()) {
            let start = LiveBoard::of(&start).await;
            let kept = transfer(start.universe(), surface).await.universe.population();
            if let count @ 1.. = start.universe().population() - kept {
                return Err(Message::WouldCutOffTheStart { count });
            }
        }
        universe.set_rule(transition);
        let live = LiveBoard::new(universe);
        live.snapshot(0).await;
        Ok(Moved { live, cut_off: count, has_moved, shift, is_torn })
    };
    game.prepare(origin, prepared, move |game, prepared| {
        match prepared {
            Ok(moved) => move_to(game, moved, origin == Origin::User),
            Err(question) => game.outbox.offer(question, NoticeAction::CutOff(surface, rule)),
        }
        Ok(())
    })
}

/// The board on its new surface, and what has happened to its cells on the way.
struct Moved {
    live: LiveBoard,
    cut_off: u128,
    has_moved: bool,
    shift: Option<Point>,
    is_torn: bool,
}

fn move_to(
    game: &mut Game,
    Moved { live, cut_off, has_moved, shift, is_torn }: Moved,
    by_user: bool,
) {
    if live.universe().rule() != game.universe().rule() {
        leave_the_rule(game, by_user);
    }
    let (before, board) = (game.universe().surface(), live.universe().surface().rect());
    // The generations before this one keep their coordinates, and marks hold for all of them.
    let is_at_the_start = game.run().stats().generation == game.run().document().reset_generation();
    let shift = shift.filter(|_| by_user && is_at_the_start);
    game.history.record_erasure(game.run().stats().generation, cut_off);
    game.history.replace_board(live, by_user);
    if let Some(shift) = shift {
        game.history.move_annotations(|place| match (place + shift, before) {
            (moved, Surface::Torus(_)) if !board.contains(moved) => {
                before.locate(moved).filter(|&around| board.contains(around)).unwrap_or(moved)
            }
            (moved, _) => moved,
        });
    }
    game.spread_news_of_a_command();
    if has_moved && shift.is_none() && !game.notes().annotations.is_empty() {
        game.outbox.show_notice(Message::MarksStay);
    }
    if by_user {
        // What the user has changed is no longer the author's to fix for later files.
        (game.starts.authored.size, game.starts.authored.edges) = (None, None);
        game.starts.authored.fit = Fit::Unwanted;
        if is_torn && cut_off == 0 && game.outbox.notice().is_none() {
            game.outbox.offer(Message::TornAtTheEdge, NoticeAction::Undo);
        }
    } else if cut_off > 0 {
        game.outbox.offer(Message::HasCutOff { count: cut_off }, NoticeAction::Undo);
    }
}

pub fn change_rule(game: &mut Game, rule: Rule, origin: Origin) -> Result<(), GameError> {
    game.prepare(origin, async {}, move |game, ()| {
        if rule != game.universe().rule() {
            leave_the_rule(game, origin == Origin::User);
            game.history.set_rule(rule, origin == Origin::User);
        }
        Ok(())
    })
}

fn leave_the_rule(game: &mut Game, by_user: bool) {
    game.starts.authored.rule.take_if(|_| by_user);
    game.pointers.drop_gesture();
}

/// Choices of neighbours in a row all go back to the rule before the first, so none narrows it for good.
pub fn change_lattice(game: &mut Game, lattice: Lattice, origin: Origin) -> Result<(), GameError> {
    let present = game.universe().rule();
    let full = game.converted.filter(|&(_, to)| to == present).map_or(present, |(from, _)| from);
    let rule = full.on(lattice);
    game.converted = Some((full, rule));
    game.prepare(origin, async {}, move |game, ()| {
        change_rule(game, rule, origin)?;
        game.spread_news_of_a_command();
        let [may, will] = full.counts();
        let loss = match rule.counts()[0] == may {
            _ if rule == present || rule == full => None,
            _ if may != will => Some(Message::DroppedArrangements),
            keeps_the_counts => (!keeps_the_counts).then_some(Message::DroppedCounts),
        };
        loss.into_iter().for_each(|message| game.outbox.offer(message, NoticeAction::Undo));
        Ok(())
    })
}
