//! What a user can do. A button, a key, an attribute and a method all become a `Command`.

mod attributes;
mod command;
mod export;
mod history;
mod input;
mod jobs;
mod lab;
mod pace;
mod page;
mod parcel;
mod pictures;
mod playback;
mod predict;
mod selection;
mod settings;
mod starts;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod values;
mod view;

pub use command::{Origin, Ticket};
pub use input::{Contact, Modifiers};
pub use page::Page;
pub use pictures::thumbnail;
pub use starts::Purpose;
pub use values::Keyword;

use crate::analysis::{Settling, Verdict};
use crate::engine::random::Amount;
use crate::geometry::{Point, Rect, Size, Surface};
use crate::pattern::Tree;
use crate::render::{Camera, Palette};
use crate::rule::Rule;
use crate::text::{Language, Message};
use attributes::Authored;

use history::{About, Moment, Run, UndoSteps};
use settings::{Controls, Group, Mode, Switch, Theme, Tool};
use std::rc::Rc;
use values::Speed;

/// What the page must hear of.
#[derive(Debug, PartialEq)]
pub enum Event {
    Play,
    Pause,
    Edit,
    /// The start pattern is another.
    Start,
    Error(Message),
    Answer {
        missed: Vec<Point>,
        extra: Vec<Point>,
    },
    Done(Ticket, Result<Outcome, Message>),
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Nothing,
    Verdict(Verdict),
    File(Vec<u8>),
}

struct Notice {
    message: Message,
    is_error: bool,
    /// A change that waits for the user's consent.
    question: Option<Surface>,
}

pub struct Game {
    run: Run,
    undo: UndoSteps,
    /// The last pattern that was opened, before any edit.
    opened: Option<(Moment, Rc<About>)>,
    /// False until the first pattern is asked for; attributes are only noted until then.
    begun: bool,
    authored: Authored,
    entropy: fn() -> u64,

    language: Language,
    mode: Mode,
    speed: Speed,
    theme: Theme,
    controls: Controls,
    readonly: bool,
    switches: [bool; Switch::ALL.len()],
    amount: Amount,
    /// The last bounded size, which the plane uses for random starts and for the way back.
    size: Size,

    playing: bool,
    pace: pace::Pace,
    jobs: jobs::Jobs,
    settling: Settling,
    settled: Option<Verdict>,
    lab: lab::Lab,
    /// Finished files that the page has yet to fetch, the next one last.
    files: Vec<Vec<u8>>,
    /// Keeps the page from clearing the same cache over and over.
    bytes_after_shedding: usize,

    camera: Camera,
    /// The surface that the camera, the selection and the cursor belong to.
    viewed: Surface,
    /// The user has not moved the camera since it was fitted, so a resize fits it again.
    fitted: bool,
    palette: Palette,
    is_printing: bool,
    input: input::Input,
    tool: Tool,
    selection: Option<Rect>,
    floating: Option<selection::Floating>,
    prediction: predict::Prediction,

    section: Option<Group>,
    search: String,
    notice: Option<Notice>,
    announcement: Option<Message>,
    events: Vec<Event>,
    needs_paint: bool,
    stats_changed: bool,
}

impl Game {
    pub fn new(entropy: fn() -> u64) -> Game {
        let start = Moment::start(Tree::default(), Rule::LIFE, Surface::Torus(Size::DEFAULT), 0);
        Game {
            run: Run::new(start, Rc::default()),
            undo: UndoSteps::default(),
            opened: None,
            begun: false,
            authored: Authored::default(),
            entropy,
            language: Language::English,
            mode: Mode::Watch,
            speed: Speed::NORMAL,
            theme: Theme::Classic,
            controls: Controls::BASIC,
            readonly: false,
            switches: Default::default(),
            amount: starts::DEFAULT_AMOUNT,
            size: Size::DEFAULT,
            playing: false,
            pace: Default::default(),
            jobs: Default::default(),
            settling: Settling::default(),
            settled: None,
            lab: Default::default(),
            files: Vec::new(),
            bytes_after_shedding: 0,
            camera: Camera::new(641, 401, 1.0),
            viewed: Surface::Torus(Size::DEFAULT),
            fitted: true,
            palette: Palette::PAPER,
            is_printing: false,
            input: Default::default(),
            tool: Tool::Invert,
            selection: None,
            floating: None,
            prediction: Default::default(),
            section: None,
            search: String::new(),
            notice: None,
            announcement: None,
            events: Vec::new(),
            needs_paint: true,
            stats_changed: false,
        }
    }

    pub fn say(&self, message: &Message) -> String {
        message.say(self.language)
    }

    fn surface(&self) -> Surface {
        self.run.universe.surface()
    }

    fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    fn offers(&self, group: Group) -> bool {
        self.offered().has(group)
    }

    fn offered(&self) -> Controls {
        if self.readonly { self.controls.readonly() } else { self.controls }
    }

    fn emit(&mut self, event: Event) {
        if self.events.last() != Some(&event) {
            self.events.push(event);
        }
    }

    /// Shows what went wrong and tells the page.
    pub fn complain(&mut self, message: Message) {
        self.emit(Event::Error(message.clone()));
        self.notice = Some(Notice { message, is_error: true, question: None });
    }

    fn inform(&mut self, message: Message) {
        self.notice = Some(Notice { message, is_error: false, question: None });
    }

    /// Whatever was found out about the cells no longer holds.
    fn cells_changed(&mut self) {
        (self.needs_paint, self.stats_changed) = (true, true);
        self.prediction.start_round();
        // Rewinding, too, may lead onto another board.
        if self.surface() != self.viewed {
            self.viewed = self.surface();
            self.size = self.viewed.size().unwrap_or(self.size);
            (self.selection, self.floating) = (None, None);
            self.input.forget_cells();
            self.fit();
        }
    }

    /// The cells changed, and not by the rule.
    fn course_changed(&mut self) {
        self.cells_changed();
        (self.settling, self.settled, self.lab.verdict) = (Settling::default(), None, None);
        self.pace.exponent = 0;
        self.jobs.forget_identification();
    }

    /// Inverts cells that lie on the surface, as part of the undo step that is open.
    fn invert(&mut self, cells: Vec<Point>) {
        self.end_seeks();
        self.run.invert(cells);
        self.edited();
    }

    fn edited(&mut self) {
        self.authored.lacks_room = false;
        self.course_changed();
        self.emit(Event::Edit);
        self.emit(Event::Start);
    }

    fn remember(&mut self) {
        if self.begun {
            self.undo.remember(&mut self.run);
        }
    }

    /// Goes on with another run, and ends whatever was being done to the old one.
    fn switch_to(&mut self, run: Run) {
        self.run = run;
        self.end_foreground_jobs();
        (self.selection, self.floating) = (None, None);
        self.input.drop_gesture();
        self.course_changed();
        self.emit(Event::Start);
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode != Mode::Watch {
            self.stop_playing();
        }
        if mode != self.mode {
            self.mode = mode;
            (self.selection, self.floating) = (None, None);
            self.prediction.start_round();
            self.input.drop_gesture();
            self.announcement = self.hint().map(Message::from);
        }
    }
}
