//! The gate: who may give which command.

use super::command::{Command, Hand, Origin, SelectionAction};
use super::looks::Overlay;
use super::settings::{Controls, Group, Mode, Settings, Switch};

/// The control groups that users get.
pub fn offered(settings: &Settings) -> Controls {
    use Group::*;
    let editing = [Example, Random, Clear, Tools, Library, Board, Rule, Marks];
    settings.controls.without(if settings.readonly { &editing } else { &[] })
}

/// A script may do anything. A user may do what an offered control does, by any means, and change
/// the board unless it is read-only.
pub fn allows(command: &Command, origin: Origin, settings: &Settings, is_running: bool) -> bool {
    use Group::*;
    if origin != Origin::User {
        return true;
    }
    let (offered, edits) = (offered(settings), !settings.readonly);
    let with = |groups: &[Group]| groups.iter().any(|&group| offered.has(group));
    match command {
        // Whoever can stop the game by a click on the board must be able to go on.
        Command::Play | Command::Pause | Command::PlayOrPause => {
            with(&[Play]) || is_running || settings.mode == Mode::Edit
        }
        Command::Step(_) => with(&[Step]),
        Command::Back(_) => with(&[Timeline]),
        Command::Clicker(_) => with(&[Play, Step, Timeline]),
        Command::Note(_) | Command::Aim(_) => with(&[Marks]),
        Command::GoTo(_) => with(&[Timeline, Modes]),
        Command::Speed(_) | Command::SpeedStop(_) => with(&[Speed, Modes]),
        Command::Reset => with(&[Reset]),
        Command::Clear => with(&[Clear]),
        Command::Randomize(_) => with(&[Random, Board]),
        Command::Open(_) => with(&[Example, Library]),
        Command::Stamp(_) => with(&[Library]),
        Command::Classroom | Command::Size(..) | Command::Edges(_) | Command::Confirm => {
            with(&[Board])
        }
        Command::Rule(_) | Command::RuleCase { .. } => with(&[Rule]),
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
        Command::Follow => with(&[Zoom]),
        Command::Experiment { .. } | Command::SoupSearch { .. } => with(&[Experiment]),
        Command::OpenSoup(_) => with(&[Experiment]) && edits,
        // The download is a promise of the page's, so only scripts ask for a file.
        Command::Gif(_)
        | Command::Write(..)
        | Command::Hurry
        | Command::KeepBoards
        | Command::Retitle { .. }
        | Command::SetCell(..)
        | Command::Attribute(..)
        | Command::Marks(_)
        | Command::UnknownLanguage { .. } => false,
        Command::Predict(_) => settings.mode == Mode::Predict,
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
        Command::Hand(hand) => match hand {
            Hand::Touch
            | Hand::PointAt(_)
            | Hand::ShowCursor(_)
            | Hand::MoveCursor { .. }
            | Hand::Describe
            | Hand::Pan(_)
            | Hand::ZoomAbout(..)
            | Hand::RestoreCamera(_) => true,
            Hand::Mark(_) => settings.mode == Mode::Predict,
            Hand::Outline { .. } | Hand::StopAiming => with(&[Marks]),
            Hand::Stretch { .. } => with(&[Tools]),
            Hand::StartEditing
            | Hand::Paint { .. }
            | Hand::TakeBackStroke
            | Hand::AskToZoomIn
            | Hand::Select { .. }
            | Hand::Deselect
            | Hand::Lift
            | Hand::FloatTo(_)
            | Hand::Hover { .. }
            | Hand::Place
            | Hand::PutBack => edits,
        },
    }
}
