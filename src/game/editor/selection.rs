//! Lifts, fills, turns and places a selection or a floating pattern. Either may hold millions of cells.

use super::area::cells_within;
use super::floating::Floating;
use super::{Editor, SelectionAction};
use crate::game::document::LiveBoard;
use crate::game::history::Run;
use crate::game::jobs::{Commit, PendingEdit};
use crate::game::permissions::EditLimits;
use crate::game::protocol::GameError;
use pausable::block_on;
use rules::State;
use rules::geometry::Rect;

/// More cells than this are placed on a copy of the board, which then replaces it.
const MAX_PLACED_IN_COMMIT: usize = 4096;

pub fn lift(editor: &Editor, run: &Run) -> Option<PendingEdit> {
    let piece = current_piece(editor, run)?;
    Some(PendingEdit::new(async { Ok(float(piece.await?)) }))
}

/// Replaces the area's cells by random ones in one state, at a density in parts per million.
pub fn fill(
    area: Rect,
    state: State,
    density: u32,
    seed: u64,
    run: &Run,
    limits: EditLimits,
) -> PendingEdit {
    let (live, generation) = (run.live().clone(), run.stats().generation);
    PendingEdit::new(async move {
        let piece =
            Floating::lift(area, live.universe()).await?.filled(state, density, seed).await?;
        place(piece, true, &live, generation, limits).await
    })
}

pub fn place_floating(editor: &Editor, run: &Run, limits: EditLimits) -> Option<PendingEdit> {
    let piece = editor.floating()?.clone();
    let is_new = piece.source.is_none();
    let (live, generation) = (run.live().clone(), run.stats().generation);
    Some(PendingEdit::new(async move { place(piece, is_new, &live, generation, limits).await }))
}

/// A floating pattern goes on floating. A selection is placed again at once.
pub fn transform(
    action: SelectionAction,
    editor: &Editor,
    run: &Run,
    limits: EditLimits,
) -> Option<PendingEdit> {
    let (piece, is_floating) = (current_piece(editor, run)?, editor.floating().is_some());
    let (live, generation) = (run.live().clone(), run.stats().generation);
    Some(PendingEdit::new(async move {
        let (lattice, surface) = (live.universe().rule().lattice(), live.universe().surface());
        let piece = piece.await?.transformed(action, lattice, surface).await;
        if is_floating {
            Ok(float(piece))
        } else {
            place(piece, false, &live, generation, limits).await
        }
    }))
}

/// The pattern that floats or has just been placed, or else the selected cells.
fn current_piece(
    editor: &Editor,
    run: &Run,
) -> Option<impl Future<Output = Result<Floating, GameError>> + use<>> {
    let known = editor.floating.clone().or_else(|| editor.placed.clone());
    let area = known.as_ref().map(|piece| piece.area).or(editor.selection)?;
    let live = run.live().clone();
    Some(async move {
        match known {
            Some(piece) => Ok(piece),
            None => Floating::lift(area, live.universe()).await,
        }
    })
}

fn float(piece: Floating) -> Commit {
    Commit::new(|game| game.editor.float(piece))
}

/// Places the piece as one undo step. If it `hides_area`, the autosave keeps a drawing that lay there.
async fn place(
    piece: Floating,
    hides_area: bool,
    live: &LiveBoard,
    generation: u64,
    limits: EditLimits,
) -> Result<Commit, GameError> {
    let (universe, is_new) = (live.universe(), piece.source.is_none());
    let is_edit = piece.changes_board(universe).await?;
    limits.check_piece(&piece, universe).await?;
    if !is_edit {
        return Ok(select_placed(Commit::default(), piece, is_new));
    }
    let hidden = match hides_area {
        true => cells_within(piece.area, universe).await.map_or(u128::MAX, |all| all.len() as u128),
        false => 0,
    };
    let drawn = piece.cell_count();
    let (placed, copy) = if drawn <= MAX_PLACED_IN_COMMIT {
        (piece.as_placed_on(universe).await, None)
    } else {
        let mut copy = LiveBoard::of(&live.snapshot(0).await).await;
        let placed = piece.place(&mut copy).await;
        copy.store().await;
        (placed, Some(copy))
    };
    let commit = Commit::change(move |history| {
        history.record_erasure(generation, hidden);
        history.begin_undo_step();
        history.draw(drawn as u64, |live| match copy {
            Some(copy) => *live = copy,
            None => _ = block_on(piece.place(live)),
        });
    });
    Ok(select_placed(commit, placed, is_new))
}

fn select_placed(commit: Commit, piece: Floating, is_new: bool) -> Commit {
    commit.then(move |game| {
        game.editor.set_placed(piece, is_new);
        game.announce_summary();
    })
}
