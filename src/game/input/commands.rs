//! What pointers and keys do on the board itself.

use crate::game::annotations::finish_draft;
use crate::game::editor::{self, SelectionAction};
use crate::game::history::{self, UndoAction};
use crate::game::jobs::Commit;
use crate::game::mode::Mode;
use crate::game::protocol::{CellState, GameError, Message, Notice, Origin};
use crate::game::{Game, lesson};
use analysis::explain;
use render::{Camera, Pixel};
use rules::geometry::Point;

#[derive(Clone, Debug)]
pub enum PointerCommand {
    Press,
    /// The pointer is over this cell, or outside the board.
    PointAt(Option<Point>),
    ShowCursor(bool),
    MoveCursor {
        to: Point,
        selects: bool,
    },
    /// Tells a screen reader what is under the cursor.
    Describe,

    Pan(Point),
    ZoomAbout(f64, Pixel),
    RestoreCamera(Camera),

    StartEditing,
    /// Uses the tool on some cells of a stroke.
    Paint {
        cells: Vec<Point>,
        begins: bool,
    },
    /// Takes back the stroke, because a second finger shows that it was the start of a pinch.
    DiscardStroke,
    AskToZoomIn,
    /// Ticks or unticks these cells in the prediction.
    Predict(Vec<Point>),
    /// Draws a new annotation's outline, or an arrow to `end`.
    Outline {
        anchor: Point,
        end: Point,
        is_done: bool,
    },
    CancelDraft,

    Select {
        anchor: Point,
        end: Point,
    },
    /// Moves the free corner of a selection that is made with the keyboard.
    ExtendSelection {
        from: Point,
        by: Point,
    },
    Deselect,
    Lift,
    FloatTo(Point),
    /// The mouse is over this cell, or has left the board, while a pattern floats.
    Hover {
        cell: Option<Point>,
        /// It has stayed a while where it was before.
        has_rested: bool,
    },
    Place,
    PutBack,
}

pub fn handle(game: &mut Game, command: PointerCommand) -> Result<(), GameError> {
    use PointerCommand::*;
    let surface = game.universe().surface();
    let cursor = game.cursor.position(game.viewport.camera(), surface);
    match command {
        Press => game.outbox.dismiss_if(|notice| !notice.is_question()),
        PointAt(cell) => game.cursor.point_at(cell, false),
        ShowCursor(true) => game.cursor.point_at(Some(cursor), true),
        ShowCursor(false) => game.cursor.point_at(game.cursor.cell(), false),
        MoveCursor { to, selects } => {
            if !selects {
                game.editor.end_keyboard_selection();
            }
            game.cursor.point_at(Some(to), true);
            game.viewport.reveal(to);
        }
        Describe => game.outbox.announce(Some(describe(game, cursor))),

        Pan(by) => game.viewport.pan(by),
        ZoomAbout(factor, at) => game.viewport.zoom(factor, at, game.history.universe()),
        RestoreCamera(camera) => game.viewport.restore_camera(camera),

        StartEditing => {
            let is_implicit = game.settings.mode != Mode::Edit || game.editor.is_implicit;
            game.start_editing();
            game.editor.is_implicit = is_implicit;
            // Even an empty edit stores the cells, for the undo step that is likely to follow.
            game.start_edit(Commit::default().into(), Origin::User)?;
        }
        Paint { cells, begins } => {
            let mut cells = game.editor.changes_to(cells, game.history.universe());
            let within_limits = game.permissions().edit_limits().retain_allowed(&mut cells);
            game.outbox.dismiss_if(Notice::is_limit_error);
            game.editor.paint(&cells, begins, &mut game.history);
            within_limits?;
        }
        DiscardStroke => {
            if game.editor.forget_stroke() {
                history::undo_or_redo(game, UndoAction::Discard, Origin::User)?;
            }
        }
        AskToZoomIn => game.outbox.show(Notice::new(Message::ZoomInToDraw)),
        Predict(cells) => lesson::toggle_predicted(&mut game.prediction, cells, &mut game.outbox),
        Outline { anchor, end, is_done } => {
            game.draft.drag(anchor, end, surface.rect());
            let document = game.history.run().document();
            if is_done && let Some(commit) = finish_draft(&mut game.draft, document) {
                game.start_edit(commit.into(), Origin::User)?;
            }
        }
        CancelDraft => game.draft.set_kind(None),

        Select { anchor, end } => game.editor.select(anchor, end, surface),
        ExtendSelection { from, by } => {
            game.start_editing();
            game.editor.extend_selection(from, by, surface);
        }
        Deselect => game.editor.deselect(),
        Lift => {
            if let Some(edit) = editor::lift(&game.editor, game.run()) {
                game.start_edit(edit, Origin::User)?;
            }
        }
        FloatTo(corner) => game.editor.float_to(corner, surface),
        Hover { cell, has_rested } => game.editor.hover(cell, has_rested, surface),
        Place => editor::handle_selection(game, SelectionAction::Place, Origin::User)?,
        PutBack => game.editor.put_back(),
    }
    Ok(())
}

fn describe(game: &Game, cell @ Point { x, y }: Point) -> Message {
    let explanation = explain(game.universe(), cell);
    let state = match (game.universe().rule(), explanation.alive) {
        (rule, _) if rule.states() > 2 => CellState::Named(rule.state_name(explanation.state)),
        (_, true) => CellState::IsAlive,
        (_, false) => CellState::IsDead,
    };
    if game.explains_cells() {
        Message::CellExplained { x, y, state, reason: explanation.reason() }
    } else if game.prediction.cells().contains(&cell) {
        Message::CellPredicted { x, y, state }
    } else {
        Message::Cell { x, y, state }
    }
}
