//! The commands, their names in the page, and what each one does.

use super::lab::Plan;
use super::predict::PredictAction;
use super::selection::SelectionAction;
use super::settings::{Edges, Group, Mode, Switch, Theme, Tool};
use super::values::{self, Keyword, Speed};
use super::{Event, Game};
use crate::engine::random::Amount;
use crate::geometry::{LIMIT, Point, Size};
use crate::pattern::library::{self, Entry};
use crate::rule::Rule;
use crate::text::{Message, notices};

/// Names a promise that the page waits on.
pub type Ticket = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Through the widget's own controls.
    User,
    /// A method or an attribute.
    Script(Ticket),
}

#[derive(Clone)]
pub enum Command {
    Play,
    Pause,
    PlayOrPause,
    Step(u64),
    Back(u64),
    GoTo(u64),
    Cancel,
    Speed(Speed),

    Reset,
    Clear,
    Randomize(Option<Amount>, Option<u64>),
    Classroom,
    Open(&'static Entry),
    Undo,
    Redo,
    SetCell(Point, bool),
    Size(Size),
    Edges(Edges),
    Rule(Rule),
    /// Ticks or unticks one count: 0 to 8 for births, 9 to 17 for survival.
    RuleCase(u32),
    Confirm,
    Stamp(&'static Entry),
    Selection(SelectionAction),

    Mode(Mode),
    Tool(Tool),
    Theme(Theme),
    Switch(Switch),
    Section(Group),
    Search(String),
    Dismiss,
    Zoom {
        closer: bool,
    },
    Fit,

    Predict(PredictAction),
    Identify,
    Experiment(Plan),
    Gif(Option<u64>),
}

/// A command's value holds several fields as lines. Empty ones count as not given.
fn field(value: &str, index: usize) -> Option<&str> {
    value.split('\n').nth(index).map(str::trim).filter(|field| !field.is_empty())
}

fn entry(id: &str) -> Result<&'static Entry, Message> {
    library::find(id).ok_or_else(|| notices::UNKNOWN_COMMAND.message().text(id))
}

impl Game {
    fn parse(&self, name: &str, value: &str) -> Result<Command, Message> {
        let generations = || values::whole(value, 0..=LIMIT as u64);
        let seed = || field(value, 2).map(values::seed).transpose();
        Ok(match name {
            "play" => Command::Play,
            "pause" => Command::Pause,
            "play-or-pause" => Command::PlayOrPause,
            "step" => Command::Step(generations()?),
            "back" => Command::Back(generations()?),
            "go-to" => Command::GoTo(generations()?),
            "cancel" => Command::Cancel,
            "speed" => Command::Speed(Speed::parse(value)?),
            "speed-stop" => Command::Speed(Speed::at_stop(generations()? as usize)),
            "reset" => Command::Reset,
            "clear" => Command::Clear,
            "randomize" => {
                Command::Randomize(self.amount_from(field(value, 0), field(value, 1))?, seed()?)
            }
            "fill" => {
                let number = field(value, 1).or(Some(""));
                let (density, count) =
                    if field(value, 0) == Some("count") { (None, number) } else { (number, None) };
                Command::Randomize(self.amount_from(density, count)?, seed()?)
            }
            "classroom" => Command::Classroom,
            "open" => Command::Open(entry(value)?),
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "size" => Command::Size(values::size(value)?),
            "edges" => Command::Edges(Edges::parse(value)?),
            "rule" => Command::Rule(Rule::parse(value)?),
            "rule-case" => Command::RuleCase(values::whole(value, 1..=17)? as u32),
            "confirm" => Command::Confirm,
            "stamp" => Command::Stamp(entry(value)?),
            "selection" => Command::Selection(SelectionAction::parse(value)?),
            "mode" => Command::Mode(Mode::parse(value)?),
            "tool" => Command::Tool(Tool::parse(value)?),
            "theme" => Command::Theme(Theme::parse(value)?),
            "switch" => Command::Switch(Switch::parse(value)?),
            "section" => Command::Section(Group::parse(value)?),
            "search" => Command::Search(value.trim().to_ascii_lowercase()),
            "dismiss" => Command::Dismiss,
            "zoom" => Command::Zoom { closer: value == "in" },
            "fit" => Command::Fit,
            "predict" => Command::Predict(PredictAction::parse(value)?),
            "identify" => Command::Identify,
            "experiment" => {
                Command::Experiment(Plan::parse(field(value, 0), field(value, 1), seed()?)?)
            }
            "gif" => Command::Gif(
                field(value, 0).map(|count| values::whole(count, 1..=1000)).transpose()?,
            ),
            _ => return Err(notices::UNKNOWN_COMMAND.message().text(name)),
        })
    }

    fn amount_from(
        &self,
        density: Option<&str>,
        count: Option<&str>,
    ) -> Result<Option<Amount>, Message> {
        Ok(match (density, count) {
            (_, Some(count)) => Some(Amount::Count(values::whole(count, 0..=self.size.cells())?)),
            (Some(density), None) => Some(Amount::Density(values::density(density)?)),
            (None, None) => None,
        })
    }

    /// Runs a command by its name in the page. A refusal is also shown in the widget.
    pub fn command(&mut self, name: &str, value: &str, origin: Origin) -> Result<(), Message> {
        let result = self.parse(name, value).and_then(|command| self.apply(command, origin));
        self.reported(result)
    }

    pub fn set_cell(&mut self, cell: Point, alive: bool) -> Result<(), Message> {
        let result = self.apply(Command::SetCell(cell, alive), Origin::Script(0));
        self.reported(result)
    }

    pub fn reported<T>(&mut self, result: Result<T, Message>) -> Result<T, Message> {
        result.inspect_err(|message| self.complain(message.clone()))
    }

    pub(super) fn apply(&mut self, command: Command, origin: Origin) -> Result<(), Message> {
        let by_user = origin == Origin::User;
        let question = self.notice.as_ref().and_then(|notice| notice.question);
        if by_user {
            self.notice = None;
        }
        if by_user
            && matches!(
                command,
                Command::Reset | Command::Clear | Command::Open(_) | Command::Undo | Command::Redo
            )
        {
            self.stop_playing();
        }
        self.needs_paint = true;
        match command {
            Command::Play => self.play(),
            Command::PlayOrPause if !self.is_running() => self.play(),
            Command::Pause | Command::PlayOrPause => self.pause(),
            Command::Step(generations) => self.start_steps(generations, origin),
            Command::Back(generations) => self.start_back(generations, origin),
            Command::GoTo(generation) => self.start_go_to(generation, origin)?,
            Command::Cancel => self.cancel_jobs(),
            Command::Speed(speed) => self.speed = speed,

            Command::Reset => self.reset(),
            Command::Clear => self.clear(by_user),
            Command::Randomize(amount, seed) => self.randomize(amount, seed, by_user)?,
            Command::Classroom => self.open_classroom_board()?,
            Command::Open(entry) => self.open_entry(entry),
            Command::Undo | Command::Redo => self.travel(matches!(command, Command::Redo)),
            Command::SetCell(cell, alive) => self.put(cell, alive)?,
            Command::Size(size) => self.resize_board(size, by_user),
            Command::Edges(edges) => self.change_surface(edges.around(self.size), by_user),
            Command::Rule(rule) => self.change_rule(rule, by_user),
            Command::RuleCase(case) => {
                let (Rule::Totalistic(mut counts), bit) = (self.run.universe.rule(), 1u32 << case);
                counts.birth ^= (bit & 511) as u16;
                counts.survival ^= (bit >> 9) as u16;
                let rule = Rule::Totalistic(counts);
                self.change_rule(rule, by_user);
            }
            Command::Confirm => question.into_iter().for_each(|surface| self.move_onto(surface)),
            Command::Stamp(entry) => self.stamp(&entry.pattern())?,
            Command::Selection(action) => self.act_on_selection(action)?,

            Command::Mode(mode) => self.set_mode(mode),
            Command::Tool(tool) => {
                self.enter_edit_mode();
                (self.tool, self.floating) = (tool, None);
            }
            Command::Theme(theme) => self.theme = theme,
            Command::Switch(switch) => self.flip_switch(switch),
            Command::Section(group) => {
                let was_shown = self.is_on(Switch::Panel) && self.section == Some(group);
                self.section = (!was_shown).then_some(group);
                self.switches[Switch::Panel as usize] = true;
            }
            Command::Search(words) => self.search = words,
            Command::Dismiss => self.authored.faults.clear(),
            Command::Zoom { closer } => self.zoom_a_step(closer),
            Command::Fit => self.fit(),

            Command::Predict(action) => self.predict(action)?,
            Command::Identify => self.start_identification(origin),
            Command::Experiment(plan) => self.start_experiment(plan),
            Command::Gif(generations) => self.start_gif(generations, origin),
        }
        Ok(())
    }

    fn flip_switch(&mut self, switch: Switch) {
        self.switches[switch as usize] ^= true;
        if switch == Switch::Panel && self.section.is_none() {
            let sections = &Group::ALL[Group::Modes as usize..];
            self.section = sections.iter().copied().find(|&group| self.offers(group));
        }
    }

    fn put(&mut self, cell: Point, alive: bool) -> Result<(), Message> {
        self.check_on_board(cell)?;
        if self.run.universe.get(cell) != alive {
            self.remember();
            self.invert(vec![cell]);
        }
        Ok(())
    }

    fn travel(&mut self, forwards: bool) {
        let Some(run) = self.undo.travel(forwards, &mut self.run) else { return };
        let is_another_pattern = !std::rc::Rc::ptr_eq(&run.about, &self.run.about);
        self.switch_to(run);
        self.emit(Event::Edit);
        self.announce_summary();
        if is_another_pattern {
            self.fit();
        }
    }
}
