//! Everything that can be asked of a game. Keys, pointers, controls, attributes and methods all
//! become one of these.

use super::error::GameError;
use super::keyword::keywords;
use super::number::{Numeral, Pair};
use crate::game::annotations::draft::DraftKind;
use crate::game::annotations::notes::AnnotationText;
use crate::game::attributes::values::Part;
use crate::game::display::settings::{Attribute, Edges, Framing, Group, Mode, Switch, Theme, Tool};
use crate::game::storage::metadata::BoardMetadata;
use analysis::task::{Effort, Submission};
use patterns::FILE_TOO_LARGE;
use render::{Camera, Pixel};
use rules::Lattice;
use rules::Quote;
use rules::geometry::Seam;
use rules::geometry::{Point, Rect};
use serde::Deserialize;

/// Names a promise that the page waits on.
pub type Ticket = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Through the widget's own controls, keys and pointers.
    User,
    /// A method or an attribute.
    Script,
    /// A method that returns a promise.
    Promise(Ticket),
}

keywords!(SelectionAction { All, None, Delete, Fill, Move, Place, Rotate, Mirror, Flip });
keywords!(PredictAction { Check, Retry, Next });
keywords!(
    /// A review is a check that counts as no attempt.
    TaskAction { Check, Review, Watch, Return, Restart }
);
keywords!(Zoom { In, Out });
keywords!(Clicker { Forward, Backward });
keywords!(ExportFormat { Rle, Cells, Life106, Mc, Csv, Png, Gif });

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Play,
    Pause,
    PlayOrPause,
    Step(Numeral),
    Back(Numeral),
    GoTo(Numeral),
    /// A key of a presenter's remote control.
    Clicker(Clicker),
    Cancel,
    /// Completes a change that a script has asked for, since the script is about to read the board.
    FinishEdit,
    Speed(String),
    SpeedStop(usize),

    Reset,
    Clear,
    Randomize(RandomOptions),
    Classroom,
    /// A library entry, by its id.
    Open(String),
    Undo,
    Redo,
    SetCell(Pair, bool),
    Size(Numeral, Numeral),
    Edges(Edges),
    /// The seam that a torus shifts or a Klein bottle mirrors, and its shift.
    Twist(Seam, Numeral),
    Rule(String),
    /// Ticks or unticks one count or one of its arrangements, for live cells or for dead ones.
    RuleCase {
        alive: bool,
        neighbours: u8,
        #[serde(default)]
        #[cfg_attr(test, ts(optional))]
        arrangement: Option<String>,
    },
    Lattice(Lattice),
    Confirm,
    Stamp(String),
    Selection(SelectionAction),

    Mode(Mode),
    Tool(Tool),
    /// Puts the tool down, so that a finger scrolls again.
    StopEditing,
    Theme(Theme),
    Colour(Part, String),
    Switch(Switch),
    Section(Group),
    Dismiss,
    Zoom(Zoom),
    Fit,
    Follow,
    /// Turns the doughnut by shares of a half turn, to the right and downwards.
    Turn(Pair),

    Note(Note),
    Draft(DraftKind),
    ShowEditableArea(Option<Rect>),

    Predict(PredictAction),
    Task(TaskAction),
    /// Marks an answer to the task, and leaves the board alone.
    Assess(Submission, Effort),
    /// With the number of attempts so far, and the generations that were predicted wrongly.
    Resume(Submission, u32, Vec<u64>),
    /// The marks of a prediction that was under way.
    ResumeGuess(Vec<Point>),
    Identify,
    Census,
    /// One of the census's kinds, by its place in the list.
    Highlight(usize),
    Experiment {
        densities: String,
        runs: Numeral,
        seed: Option<Numeral>,
    },
    SoupSearch {
        soups: Numeral,
        seed: Option<Numeral>,
    },
    /// One of the search's soups, by its seed.
    OpenSoup(u64),
    Framing(Framing),
    Gif(Option<Numeral>),
    Write(Writing, Description),
    /// The text that a link packs.
    WriteLink(Description),

    /// From now on, what the user makes goes to My boards.
    EnableAutosave,
    Retitle {
        key: String,
        title: String,
    },

    /// Another link follows, whose attributes and marks are meant for its own pattern alone.
    PrepareForLink,
    /// `None` means that it was removed.
    Attribute(Attribute, Option<String>),
    /// The `<life-mark>` children, each with the page's number for it.
    Annotations(Vec<(u32, AnnotationText)>),
    /// A `lang` that is none of these. Only the page knows which languages there are.
    UnknownLanguage {
        tag: String,
        known: Vec<String>,
    },
    /// With the text to read, which is too large to travel as JSON.
    #[serde(skip)]
    Load(Load, String),
    #[serde(skip)]
    PointerCommand(PointerCommand),
}

impl Command {
    /// Whether it can pass a change that is being prepared, since it concerns only the looks.
    pub fn may_overtake(&self) -> bool {
        use Command::*;
        match self {
            PointerCommand(hand) => matches!(
                hand,
                self::PointerCommand::PointAt(_)
                    | self::PointerCommand::Pan(_)
                    | self::PointerCommand::ZoomAbout(..)
            ),
            Cancel | FinishEdit | Speed(_) | SpeedStop(_) | Theme(_) | Colour(..) | Switch(_)
            | Section(_) | Zoom(_) | Turn(_) => true,
            _ => false,
        }
    }

    /// Whether it goes on from the board as it is seen, so that a floating pattern must land first.
    pub fn takes_the_board_as_seen(&self, origin: Origin) -> bool {
        use Command::*;
        match self {
            Mode(mode) => *mode != self::Mode::Edit,
            // A piece that breaks the limits would make `check()` reject.
            Task(TaskAction::Check | TaskAction::Watch) => origin == Origin::User,
            Play | PlayOrPause | Step(_) | Back(_) | GoTo(_) | Clicker(_) | Draft(_) | Tool(_)
            | StopEditing => true,
            _ => false,
        }
    }
}

/// A change of the document's notes, as it was typed. An empty text takes that note away.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    Caption(String),
    StopAt(String),
    OpensIn(String),
    KeepView,
    ForgetView,
    Edit(usize, AnnotationText),
    Remove(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Writing {
    File(ExportFormat),
    /// Or the whole board, if nothing is selected.
    Selection,
}

/// Stands in for the document's title and comments, where they depend on the language.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Description {
    pub name: Option<String>,
    pub about: Option<String>,
}

/// What is left out stays as it was last time; a seed is fresh.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct RandomOptions {
    pub density: Option<Numeral>,
    pub count: Option<Numeral>,
    pub seed: Option<Numeral>,
}

/// What pointers and keys do on the board itself.
#[derive(Clone, Debug)]
pub enum PointerCommand {
    /// A pointer has come down.
    Touch,
    /// The cell under the pointer, if it is over the board.
    PointAt(Option<Point>),
    ShowCursor(bool),
    MoveCursor {
        to: Point,
        selects: bool,
    },
    /// Says what is under the cursor.
    Describe,

    Pan(Point),
    ZoomAbout(f64, Pixel),
    RestoreCamera(Camera),

    StartEditing,
    /// Uses the tool on some cells. All of one stroke is one undo step.
    Paint {
        cells: Vec<Point>,
        begins: bool,
    },
    DiscardStroke,
    AskToZoomIn,
    Mark(Vec<Point>),
    /// Draws a new mark's outline, or an arrow to the end.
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
    /// Moves the free corner of the selection that the keyboard makes.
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
    /// Leaves the lifted cells where they came from.
    PutBack,
}

impl From<PointerCommand> for Command {
    fn from(hand: PointerCommand) -> Command {
        Command::PointerCommand(hand)
    }
}

keywords!(
    /// Why a pattern is being read: for an attribute, as the element's own text, for `load()` or a
    /// file, from the clipboard, or only for its picture in My boards.
    LoadPurpose { Pattern, Src, Text, Load, Paste, Thumbnail }
);

impl LoadPurpose {
    pub fn is_authored(self) -> bool {
        matches!(self, LoadPurpose::Pattern | LoadPurpose::Src | LoadPurpose::Text)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Load {
    pub purpose: LoadPurpose,
    /// The text is that of a link, with a board for each edit.
    pub is_link: bool,
    pub failure: Option<SourceFailure>,
    /// The text is a whole document, from My boards.
    pub card: Option<BoardMetadata>,
}

/// Why the page could not get a pattern's text.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SourceFailure {
    TooLarge,
    Gzip,
    Link,
    NewerLink,
    Fetch(String),
    Type,
    Unreadable,
    Rewritten,
}

impl From<SourceFailure> for GameError {
    fn from(failure: SourceFailure) -> GameError {
        match failure {
            SourceFailure::TooLarge => FILE_TOO_LARGE.into(),
            SourceFailure::Gzip => GameError::DamagedGzip,
            SourceFailure::Link => GameError::DamagedLink,
            SourceFailure::NewerLink => GameError::NewerLink,
            SourceFailure::Fetch(url) => GameError::NotFetched { url: Quote::of(url) },
            SourceFailure::Type => GameError::NotASource,
            SourceFailure::Unreadable => GameError::NotRead,
            SourceFailure::Rewritten => GameError::HoldsMarkup,
        }
    }
}
