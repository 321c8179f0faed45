//! Everything that can be asked of a game. Keys, pointers, controls, attributes and methods all
//! become one of these.

use super::keyword::keywords;
use super::number::{Numeral, Pair};
use super::refusal::Refusal;
use super::settings::{Attribute, Edges, Group, Mode, Switch, Theme, Tool};
use crate::geometry::Point;
use crate::pattern::FILE_TOO_LARGE;
use crate::quote::Quote;
use crate::render::{Camera, Pixel};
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
keywords!(Zoom { In, Out });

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
    Cancel,
    Speed(String),
    SpeedStop(usize),

    Reset,
    Clear,
    Randomize(Scatter),
    Classroom,
    /// A library entry, by its id.
    Open(String),
    Undo,
    Redo,
    SetCell(Pair, bool),
    Size(Numeral, Numeral),
    Edges(Edges),
    Rule(String),
    /// Ticks or unticks one count, for live cells or for dead ones.
    RuleCase {
        alive: bool,
        neighbours: u8,
    },
    Confirm,
    Stamp(String),
    Selection(SelectionAction),

    Mode(Mode),
    Tool(Tool),
    Theme(Theme),
    Switch(Switch),
    Section(Group),
    Dismiss,
    Zoom(Zoom),
    Fit,
    Follow,

    Predict(PredictAction),
    Identify,
    Experiment {
        densities: String,
        runs: Numeral,
        seed: Option<Numeral>,
    },
    Gif(Option<Numeral>),

    /// `None` means that it was removed.
    Attribute(Attribute, Option<String>),
    /// A `lang` that is none of these. Only the page knows which languages there are.
    UnknownLanguage {
        tag: String,
        known: Vec<String>,
    },
    /// With the text to read, which is too large to travel as JSON.
    #[serde(skip)]
    Load(Load, String),
    #[serde(skip)]
    Hand(Hand),
}

/// What is left out stays as it was last time; a seed is fresh.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Scatter {
    pub density: Option<Numeral>,
    pub count: Option<Numeral>,
    pub seed: Option<Numeral>,
}

/// What pointers and keys do on the board itself.
#[derive(Clone, Debug)]
pub enum Hand {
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
    TakeBackStroke,
    AskToZoomIn,
    Mark(Vec<Point>),

    Select {
        anchor: Point,
        end: Point,
    },
    /// Moves the free corner of the selection that the keyboard makes.
    Stretch {
        from: Point,
        by: Point,
    },
    Deselect,
    Lift,
    FloatTo(Point),
    Place,
    /// Leaves the lifted cells where they came from.
    PutBack,
}

impl From<Hand> for Command {
    fn from(hand: Hand) -> Command {
        Command::Hand(hand)
    }
}

keywords!(
    /// Why a pattern is being read: for an attribute, as the element's own text, for `load()` or a
    /// file, or from the clipboard.
    Purpose { Pattern, Src, Text, Load, Paste }
);

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Load {
    pub purpose: Purpose,
    pub is_link: bool,
    pub failure: Option<SourceFailure>,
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
}

impl From<SourceFailure> for Refusal {
    fn from(failure: SourceFailure) -> Refusal {
        match failure {
            SourceFailure::TooLarge => FILE_TOO_LARGE.into(),
            SourceFailure::Gzip => Refusal::DamagedGzip,
            SourceFailure::Link => Refusal::DamagedLink,
            SourceFailure::NewerLink => Refusal::NewerLink,
            SourceFailure::Fetch(url) => Refusal::NotFetched { url: Quote::of(url) },
            SourceFailure::Type => Refusal::NotASource,
            SourceFailure::Unreadable => Refusal::NotRead,
        }
    }
}
