//! The line under the board that says what a click does.

use super::context::BoardAction;
use crate::game::Game;
use crate::game::annotations::DraftKind;
use crate::game::editor::Tool;
use crate::game::mode::Mode;
use crate::game::protocol::Message;

impl Game {
    /// Whether a pattern floats and needs buttons to place it. A selection that is being dragged
    /// does not, and their bar would move the board under the pointer.
    pub(in crate::game) fn is_placing(&self) -> bool {
        self.editor.floating().is_some() && !self.pointers.is_dragging_selection()
    }

    pub(in crate::game) fn hint(&self) -> Option<Message> {
        let context = self.input_context();
        let draws_arrow = matches!(self.draft.kind(), Some(DraftKind::Arrow(_)));
        let rule = self.universe().rule();
        let must_go_sideways =
            context.mode != Mode::Watch && self.pointers.may_scroll() && !context.captures_touch();
        Some(match (context.board_action(), self.editor.tool()) {
            (BoardAction::Draft, _) if draws_arrow => Message::HintArrow,
            (BoardAction::Draft, _) => Message::HintOutline,
            _ if self.explains_cells() => Message::HintExplain,
            (BoardAction::Predict, _) => Message::HintPredict,
            (BoardAction::Look, _) if !context.may_edit => return None,
            (BoardAction::Look, _) => Message::HintPan,
            _ if self.is_placing() => Message::HintFloating,
            _ if context.drag_pans() => Message::HintPan,
            _ if self.task.is_past_start(self.run()) => Message::HintReturnToStart,
            _ if self.is_running() => Message::HintRunning,
            (BoardAction::MoveFloating | BoardAction::Select, _) => Message::HintSelect,
            (_, Tool::Erase) => Message::HintErase,
            _ if rule.states() > 2 && !must_go_sideways => {
                Message::HintPen { state: rule.state_name(self.editor.pen(rule)) }
            }
            (_, Tool::Draw) => Message::HintDraw,
            _ if context.mode == Mode::Watch => Message::HintPaused,
            _ if must_go_sideways => Message::HintSideways,
            _ => Message::HintInvert,
        })
    }
}
