//! The editor's commands that come from buttons, shortcuts and methods.

use super::floating::Floating;
use super::{Tool, selection};
use crate::game::Game;
use crate::game::board::library_entry;
use crate::game::jobs::Commit;
use crate::game::mode::Mode;
use crate::game::protocol::{GameError, Message, Notice, NumberInput, Origin, Pair, keywords};
use pausable::block_on;
use rules::geometry::Cell;
use rules::{Rule, State, Transition};
use serde::Deserialize;

keywords!(SelectionAction { All, None, Delete, Fill, Move, Place, Rotate, Mirror, Flip });

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum EditorCommand {
    SetCell(Pair, bool),
    SetState(Pair, NumberInput),
    Tool(Tool),
    /// Chooses the state that drawing gives a cell.
    Pen(NumberInput),
    /// Puts the tool down, so that a finger scrolls the page again.
    StopEditing,
    /// Lets the library entry with this id float over the board.
    Stamp(String),
    Selection(SelectionAction),
}

pub fn handle(game: &mut Game, command: EditorCommand, origin: Origin) -> Result<(), GameError> {
    let surface = game.universe().surface();
    match command {
        EditorCommand::SetCell(at, alive) => {
            let at = at.cell_on(surface)?;
            if game.universe().get(at) != alive {
                set_cell(game, Cell { at, state: alive.into() }, origin)?;
            }
        }
        EditorCommand::SetState(at, state) => {
            let (at, state) = (at.cell_on(surface)?, parse_state(&state, game.universe().rule())?);
            set_cell(game, Cell { at, state }, origin)?;
        }
        EditorCommand::Pen(state) => {
            let pen = parse_state(&state, game.universe().rule())?;
            game.start_editing();
            game.editor.choose_pen(pen, game.history.universe().rule());
        }
        EditorCommand::Tool(tool) => {
            game.start_editing();
            game.editor.choose_tool(Some(tool));
        }
        EditorCommand::StopEditing => {
            game.editor.choose_tool(None);
            game.set_mode(Mode::Watch);
        }
        EditorCommand::Stamp(id) => {
            let pattern = library_entry(&id)?.pattern();
            if let Some(stamp) =
                block_on(Floating::stamp(&pattern, game.universe().rule(), surface))?
            {
                float_stamp(game, stamp, pattern.transition());
            }
        }
        EditorCommand::Selection(action) => handle_selection(game, action, origin)?,
    }
    Ok(())
}

fn parse_state(state: &NumberInput, rule: &Rule) -> Result<State, GameError> {
    Ok(state.within(0..=rule.states() as u64 - 1)? as State)
}

fn set_cell(game: &mut Game, cell: Cell, origin: Origin) -> Result<(), GameError> {
    if game.universe().state(cell.at) == cell.state {
        return Ok(());
    }
    let commit = Commit::change(move |history| {
        history.begin_undo_step();
        history.set(&[cell]);
    });
    game.start_edit(commit.into(), origin)
}

pub fn handle_selection(
    game: &mut Game,
    action: SelectionAction,
    origin: Origin,
) -> Result<(), GameError> {
    let (editor, run, limits) =
        (&game.editor, game.history.run(), game.permissions().edit_limits());
    let edit = match action {
        SelectionAction::All => {
            game.start_editing();
            game.editor.select_all(game.history.universe());
            None
        }
        SelectionAction::None => {
            game.editor.deselect();
            None
        }
        SelectionAction::Move => {
            let surface = run.universe().surface();
            let centre = editor.selection().and_then(|area| surface.locate(area.centre()));
            game.cursor.point_at(centre, game.cursor.is_shown());
            selection::lift(editor, run)
        }
        SelectionAction::Delete | SelectionAction::Fill => editor.selection().map(|area| {
            let density = if action == SelectionAction::Fill { game.defaults.density() } else { 0 };
            selection::fill(
                area,
                editor.pen(run.universe().rule()),
                density,
                game.defaults.fresh_seed(),
                run,
                limits,
            )
        }),
        SelectionAction::Place => selection::place_floating(editor, run, limits),
        SelectionAction::Rotate | SelectionAction::Mirror | SelectionAction::Flip => {
            selection::transform(action, editor, run, limits)
        }
    };
    edit.map_or(Ok(()), |edit| game.start_edit(edit, origin))
}

/// Lets a new pattern float for the user to place, and says if it was made for another rule.
pub fn float_stamp(game: &mut Game, mut stamp: Floating, made_for: Option<Transition>) {
    let (camera, universe) = (game.viewport.camera(), game.history.universe());
    stamp.move_near(
        game.cursor.position(camera, universe.surface()),
        camera.visible_area(),
        universe,
    );
    let warning = made_for.filter(|own| own != universe.transition()).map(|own| {
        match own.rule() == universe.rule() {
            true => Message::WrongGenerationParity,
            false => Message::OtherRule { rule: own.rule().to_string() },
        }
    });
    game.start_editing();
    game.pointers.drop_gesture();
    game.editor.float_new(stamp);
    game.outbox.announce(Some(Message::HintFloating));
    if let Some(message) = warning {
        game.outbox.show(Notice::new(message));
    }
}
