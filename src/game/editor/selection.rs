//! What can be done to a selection and to a floating pattern. Each may hold millions of cells.

use super::{Floating, cells_within};
use crate::game::document::LiveBoard;
use crate::game::parts::Game;
use crate::game::protocol::command::{Origin, SelectionAction};
use crate::game::protocol::error::GameError;
use crate::game::protocol::message::Message;
use analysis::task::{LimitError, MOST_TASK_CELLS};
use pausable::block_on;
use rules::Transition;
use rules::geometry::Point;
use std::rc::Rc;

/// More cells than this are placed on a copy of the board, which then takes its place.
const MAX_PLACED_AT_ONCE: usize = 4096;

pub fn act(game: &mut Game, action: SelectionAction, origin: Origin) -> Result<(), GameError> {
    let surface = game.universe().surface();
    match action {
        SelectionAction::All => {
            game.start_editing();
            game.editor.select_all(game.history.universe());
        }
        SelectionAction::None => game.editor.deselect(),
        SelectionAction::Move => {
            let middle = game.editor.selection().and_then(|area| surface.locate(area.centre()));
            game.cursor.point_at(middle, game.cursor.is_shown());
            return lift(game, origin);
        }
        SelectionAction::Delete | SelectionAction::Fill => {
            let Some(area) = game.editor.selection() else { return Ok(()) };
            let density = if action == SelectionAction::Fill { game.starts.density() } else { 0 };
            let (seed, live) = (game.starts.fresh_seed(), game.run().live().clone());
            let filled = async move {
                Floating::lift(area, live.universe()).await?.filled(density, seed).await
            };
            return place(game, filled, true, origin);
        }
        SelectionAction::Place => {
            let Some(floating) = game.editor.floating().cloned() else { return Ok(()) };
            let is_new = floating.source.is_none();
            return place(game, async move { Ok(floating) }, is_new, origin);
        }
        SelectionAction::Rotate | SelectionAction::Mirror | SelectionAction::Flip => {
            let Some(piece) = piece(game) else { return Ok(()) };
            let lattice = game.universe().rule().lattice();
            let turned =
                async move { Ok(piece.await?.transformed(action, lattice, surface).await) };
            return match game.editor.floating() {
                Some(_) => float(game, turned, origin),
                None => place(game, turned, false, origin),
            };
        }
    }
    Ok(())
}

/// What floats, or else the selection.
fn piece(game: &Game) -> Option<impl Future<Output = Result<Floating, GameError>> + use<>> {
    let (known, live) = (game.editor.piece().cloned(), game.run().live().clone());
    let area = known.as_ref().map(|piece| piece.area).or(game.editor.selection())?;
    Some(async move {
        match known {
            Some(piece) => Ok(piece),
            None => Floating::lift(area, live.universe()).await,
        }
    })
}

pub fn lift(game: &mut Game, origin: Origin) -> Result<(), GameError> {
    piece(game).map_or(Ok(()), |piece| float(game, piece, origin))
}

fn float(
    game: &mut Game,
    piece: impl Future<Output = Result<Floating, GameError>> + 'static,
    origin: Origin,
) -> Result<(), GameError> {
    game.prepare(origin, piece, |game, piece| piece.map(|piece| game.editor.float(piece)))
}

/// Lets a new pattern float, for the user to place.
pub fn offer(game: &mut Game, mut stamp: Floating, made_for: Option<Transition>) {
    let (camera, universe) = (game.viewport.camera(), game.history.universe());
    stamp.move_near(game.cursor.position(camera, universe.surface()), camera.visible(), universe);
    game.start_editing();
    game.pointers.drop_gesture();
    game.editor.float_new(stamp);
    game.outbox.announce(Some(Message::HintFloating));
    match made_for.filter(|own| own != game.universe().transition()) {
        Some(own) if *own.rule() == game.universe().rule() => {
            game.outbox.show_notice(Message::OtherTurn)
        }
        Some(own) => game.outbox.show_notice(Message::OtherRule { rule: own.rule().to_string() }),
        None => {}
    }
}

enum Placement {
    Needless,
    Quick,
    Done(Box<LiveBoard>, Floating),
}

/// One undo step. A piece that `covers` its area leaves nothing to be seen of what was there.
fn place(
    game: &mut Game,
    piece: impl Future<Output = Result<Floating, GameError>> + 'static,
    covers: bool,
    origin: Origin,
) -> Result<(), GameError> {
    let live = game.run().live().clone();
    let prepared = async move {
        let (piece, mut covered) = (piece.await?, 0);
        if covers {
            let cells = cells_within(piece.area, live.universe()).await;
            covered = cells.map_or(u128::MAX, |cells| cells.len() as u128);
        }
        Ok::<_, GameError>((rehearse(piece, live).await?, covered))
    };
    game.prepare(origin, prepared, |game, prepared| {
        let ((piece, placing), covered) = prepared?;
        keep_to_the_limits(game, &piece)?;
        if !matches!(placing, Placement::Needless) {
            game.history.record_erasure(game.run().stats().generation, covered);
        }
        land(game, piece, placing);
        Ok(())
    })
}

/// A piece lands whole or not at all.
fn keep_to_the_limits(game: &Game, piece: &Floating) -> Result<(), LimitError> {
    if !game.task.limits.is_any() {
        return Ok(());
    }
    if piece.cell_count() > 2 * MOST_TASK_CELLS {
        return Err(LimitError::TooLargeForATask { most: MOST_TASK_CELLS });
    }
    let goes_back = |cell: &Point| game.task.changed_cells().is_some_and(|all| all.contains(cell));
    // Those first, since they make room for the others.
    let (mut cells, others): (Vec<_>, _) =
        block_on(piece.inversions(game.universe())).into_iter().partition(goes_back);
    cells.extend(others);
    game.task.admit(&mut cells)
}

async fn rehearse(
    piece: Floating,
    live: Rc<LiveBoard>,
) -> Result<(Floating, Placement), GameError> {
    let placing = if !piece.changes(live.universe()).await? {
        Placement::Needless
    } else if piece.cell_count() <= MAX_PLACED_AT_ONCE {
        Placement::Quick
    } else {
        let mut copy = LiveBoard::of(&live.snapshot(0).await).await;
        let landed = piece.clone().place(&mut copy).await;
        copy.snapshot(0).await;
        Placement::Done(Box::new(copy), landed)
    };
    Ok((piece, placing))
}

fn land(game: &mut Game, mut piece: Floating, placing: Placement) {
    let (is_new, drawn) = (piece.source.is_none(), piece.cell_count() as u64);
    if !matches!(placing, Placement::Needless) {
        game.history.begin_undo_step();
        game.history.draw(drawn, |live| match placing {
            Placement::Done(copy, landed) => (*live, piece) = (*copy, landed),
            _ => piece = block_on(piece.clone().place(live)),
        });
        game.spread_news_of_a_command();
    }
    game.editor.set_placed(piece, is_new);
    game.announce_summary();
}
