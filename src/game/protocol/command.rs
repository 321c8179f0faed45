//! Everything that can be asked of a game. Keys, pointers, controls, attributes and methods all
//! become a [`Command`].

use crate::game::analysis::AnalysisCommand;
use crate::game::annotations::AnnotationCommand;
use crate::game::attributes::AttributeCommand;
use crate::game::board::{BoardCommand, Load};
use crate::game::display::DisplayCommand;
use crate::game::editor::EditorCommand;
use crate::game::export::ExportCommand;
use crate::game::history::HistoryCommand;
use crate::game::input::PointerCommand;
use crate::game::jobs::JobCommand;
use crate::game::lesson::LessonCommand;
use crate::game::playback::PlaybackCommand;
use crate::game::storage::StorageCommand;
use crate::game::task::TaskCommand;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The page's number for a promise that it waits on.
pub type Ticket = u32;

/// Who gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// The widget's own controls, keys and pointers.
    User,
    /// A method or an attribute.
    Script,
    /// A method that returns a promise.
    Promise(Ticket),
}

/// Each feature has its own commands. The JSON leaves the feature out, as in `"play"` or
/// `{"step": 1}`, so no two commands may have the same name.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(untagged))]
pub enum Command {
    Editor(EditorCommand),
    Playback(PlaybackCommand),
    Attribute(AttributeCommand),
    Board(BoardCommand),
    Display(DisplayCommand),
    History(HistoryCommand),
    Job(JobCommand),
    Analysis(AnalysisCommand),
    Annotation(AnnotationCommand),
    Export(ExportCommand),
    Lesson(LessonCommand),
    Storage(StorageCommand),
    Task(TaskCommand),
    #[cfg_attr(test, ts(skip))]
    Pointer(PointerCommand),
}

impl Command {
    /// Tries each feature in turn, beginning with those whose commands scripts send in loops.
    /// `#[serde(untagged)]` does the same, but adds 35 KB to the module.
    pub fn from_json(json: &Value) -> Option<Command> {
        fn parse<T: DeserializeOwned>(json: &Value, wrap: fn(T) -> Command) -> Option<Command> {
            T::deserialize(json).ok().map(wrap)
        }
        parse(json, Command::Editor)
            .or_else(|| parse(json, Command::Playback))
            .or_else(|| parse(json, Command::Attribute))
            .or_else(|| parse(json, Command::Board))
            .or_else(|| parse(json, Command::Display))
            .or_else(|| parse(json, Command::History))
            .or_else(|| parse(json, Command::Job))
            .or_else(|| parse(json, Command::Analysis))
            .or_else(|| parse(json, Command::Annotation))
            .or_else(|| parse(json, Command::Export))
            .or_else(|| parse(json, Command::Lesson))
            .or_else(|| parse(json, Command::Storage))
            .or_else(|| parse(json, Command::Task))
    }

    /// A pattern file is too large to travel as JSON, so the bridge passes it beside the rest.
    pub fn load(load: Load, bytes: Vec<u8>) -> Command {
        Command::Board(BoardCommand::Load(load, bytes))
    }
}
