//! The gate: who may give which command.

#[cfg(test)]
mod tests;

use crate::game::attributes::values::Overlay;
use crate::game::display::settings::{Controls, Group, Mode, Settings, Switch};
use crate::game::protocol::command::{
    Command, Origin, PointerCommand, SelectionAction, TaskAction,
};
use crate::game::task::PupilTask;

/// All that its answers depend on. Which cells a task leaves to the pupil is for `Exercise::admit`.
pub struct Permissions<'a> {
    pub settings: &'a Settings,
    pub exercise: &'a PupilTask,
    pub is_running: bool,
    pub is_aiming: bool,
}

impl Permissions<'_> {
    /// The control groups that users get.
    pub fn offered(&self) -> Controls {
        use Group::*;
        let Permissions { settings, exercise, .. } = self;
        let mut offered = settings.controls;
        if settings.readonly || exercise.is_active() {
            offered = offered.without(&[Example, Random, Clear, Library, Board, Rule, Marks]);
        }
        if !self.edits() {
            offered = offered.without(&[Tools]);
        }
        match exercise.wanted_predictions() {
            // These would give the answer away.
            Some(_) if exercise.is_only_predicting() => {
                offered.without(&[Play, Step, Speed, Reset, Timeline, Modes])
            }
            Some(_) => offered.with(Modes),
            None => offered,
        }
    }

    fn edits(&self) -> bool {
        !self.settings.readonly && !self.exercise.is_only_predicting()
    }

    /// A script may do anything. A user may do what an offered control does, by any means, and change
    /// the board unless it is read-only.
    pub fn allows(&self, command: &Command, origin: Origin) -> bool {
        use Group::*;
        if origin != Origin::User {
            return true;
        }
        let Permissions { settings, exercise, is_running, is_aiming } = *self;
        let (offered, edits) = (self.offered(), self.edits());
        let with = |groups: &[Group]| groups.iter().any(|&group| offered.has(group));
        match command {
            // Whoever can stop the game by a click on the board must be able to go on.
            Command::Play | Command::Pause | Command::PlayOrPause => {
                with(&[Play]) || is_running || settings.mode == Mode::Edit
            }
            Command::Step(_) => with(&[Step]),
            Command::Back(_) => with(&[Timeline]),
            Command::Clicker(_) => with(&[Play, Step, Timeline]),
            Command::Note(_) => with(&[Marks]),
            Command::Draft(_) => with(&[Marks]) || is_aiming,
            Command::GoTo(_) => with(&[Timeline, Modes]),
            Command::Speed(_) | Command::SpeedStop(_) => with(&[Speed, Modes]),
            Command::Reset => with(&[Reset]),
            Command::Clear => with(&[Clear]),
            Command::Randomize(_) => with(&[Random, Board]),
            Command::Open(_) => with(&[Example, Library]),
            Command::Stamp(_) => with(&[Library]),
            Command::Classroom | Command::Size(..) | Command::Edges(_) | Command::Twist(..) => {
                with(&[Board])
            }
            Command::Confirm => with(&[Board, Rule]),
            Command::Rule(_) | Command::RuleCase { .. } | Command::Lattice(_) => with(&[Rule]),
            Command::Tool(_) | Command::Selection(SelectionAction::All) => with(&[Tools]),
            Command::Mode(mode) => with(&[Modes]) && (edits || *mode != Mode::Edit),
            Command::Theme(_) | Command::Colour(..) => with(&[Colours]),
            Command::Section(group) => with(&[*group]),
            Command::Switch(Switch::Panel) => offered.sections().next().is_some(),
            Command::Switch(Switch::Overlay(overlay)) => {
                let is_a_sign = matches!(overlay, Overlay::Counts | Overlay::Changes);
                with(&[Modes]) || (is_a_sign && settings.mode == Mode::Explain)
            }
            Command::Identify | Command::Census => with(&[Modes]),
            Command::Highlight(_) => with(&[Modes, Experiment]),
            Command::Framing(_) => with(&[Files]),
            Command::Follow => with(&[Zoom]),
            Command::Experiment { .. } | Command::SoupSearch { .. } => with(&[Experiment]),
            Command::OpenSoup(_) => with(&[Experiment]) && edits && !exercise.is_active(),
            // The download is a promise of the page's, so only scripts ask for a file.
            Command::Gif(_)
            | Command::Write(..)
            | Command::WriteLink(_)
            | Command::FinishEdit
            | Command::EnableAutosave
            | Command::Retitle { .. }
            | Command::SetCell(..)
            | Command::ShowEditableArea(_)
            | Command::Assess(..)
            | Command::Resume(..)
            | Command::ResumeGuess(_)
            | Command::Task(TaskAction::Review)
            | Command::PrepareForLink
            | Command::Attribute(..)
            | Command::Annotations(_)
            | Command::UnknownLanguage { .. } => false,
            Command::Predict(_) => settings.mode == Mode::Predict,
            Command::Task(TaskAction::Check | TaskAction::Watch) => exercise.goal.is_some(),
            Command::Task(TaskAction::Return) => exercise.is_active(),
            Command::Task(TaskAction::Restart) => exercise.is_active() && !settings.readonly,
            Command::Cancel
            | Command::Dismiss
            | Command::Zoom(_)
            | Command::Fit
            | Command::Turn(_)
            | Command::Selection(SelectionAction::None) => true,
            Command::Undo
            | Command::Redo
            | Command::StopEditing
            | Command::Selection(_)
            | Command::Load(..) => edits,
            Command::PointerCommand(hand) => match hand {
                PointerCommand::Touch
                | PointerCommand::PointAt(_)
                | PointerCommand::ShowCursor(_)
                | PointerCommand::MoveCursor { .. }
                | PointerCommand::Describe
                | PointerCommand::Pan(_)
                | PointerCommand::ZoomAbout(..)
                | PointerCommand::RestoreCamera(_) => true,
                PointerCommand::Mark(_) => settings.mode == Mode::Predict,
                PointerCommand::Outline { .. } | PointerCommand::CancelDraft => is_aiming,
                PointerCommand::ExtendSelection { .. } => with(&[Tools]),
                PointerCommand::StartEditing
                | PointerCommand::Paint { .. }
                | PointerCommand::DiscardStroke
                | PointerCommand::AskToZoomIn
                | PointerCommand::Select { .. }
                | PointerCommand::Deselect
                | PointerCommand::Lift
                | PointerCommand::FloatTo(_)
                | PointerCommand::Hover { .. }
                | PointerCommand::Place
                | PointerCommand::PutBack => edits,
            },
        }
    }
}
