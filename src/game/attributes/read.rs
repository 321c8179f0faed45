//! What each attribute means.

use super::fit::Fit;
use super::{Attribute, AttributeCommand, AuthorOptions, values};
use crate::game::annotations::limit_length;
use crate::game::board::{BoardCommand, BoardDefaults, Edges, RandomOptions, parse_rule};
use crate::game::display::{DisplayCommand, Settings, Theme};
use crate::game::editor::{EditorCommand, SelectionAction};
use crate::game::mode::Mode;
use crate::game::permissions::Controls;
use crate::game::playback::{PlaybackCommand, Speed};
use crate::game::protocol::{Command, GameError, NumberInput, keyword};
use crate::game::task::PupilTask;
use analysis::task::Goal;
use rules::geometry::{LIMIT, Size};
use rules::{Quote, Rule, RuleFiles};

/// What an attribute may set directly. For anything more it returns commands.
pub struct Target<'a> {
    pub settings: &'a mut Settings,
    pub author: &'a mut AuthorOptions,
    pub defaults: &'a mut BoardDefaults,
    pub task: &'a mut PupilTask,
    pub rule_files: RuleFiles,
    /// The board shows a random start, which follows `density`, `count` and `seed`.
    pub is_random: bool,
    /// This is false if an error would make playing show something else than the author meant.
    pub may_autoplay: bool,
}

/// Reads an attribute's new value, which is `None` if it was removed.
pub fn read(
    name: Attribute,
    raw_value: Option<&str>,
    target: Target,
) -> Result<Vec<Command>, GameError> {
    let Target { settings, author, defaults, task, rule_files, is_random, may_autoplay } = target;
    // Vue writes `autoplay="false"` for a false value.
    let is_on = raw_value.is_some_and(|value| !value.trim().eq_ignore_ascii_case("false"));
    // A bare `controls`, as on <video>, or an empty value from a form means the default.
    let value = raw_value.filter(|value| !value.trim().is_empty());
    let number = value.map(NumberInput::from);
    let mut commands = Vec::new();
    match name {
        Attribute::Size if value.is_some_and(|value| value.trim().eq_ignore_ascii_case("fit")) => {
            author.size = None;
            if author.fit == Fit::Off {
                author.fit = Fit::Waiting;
            }
        }
        Attribute::Size => {
            let size = value.map(values::parse_size).transpose()?;
            // Removing `size="fit"` leaves the board that it has chosen.
            if std::mem::take(&mut author.fit) == Fit::Off || size.is_some() {
                author.size = size;
                commands = resize_commands(size.unwrap_or(Size::DEFAULT), author, defaults);
            }
        }
        Attribute::Edges => {
            author.edges = value.map(keyword).transpose()?;
            commands.push(Command::Board(BoardCommand::Edges(author.edges.unwrap_or(Edges::Wrap))));
        }
        Attribute::Rule => {
            let parsed = value.map(|text| parse_rule(text, &rule_files)).transpose();
            author.rule_text = value.map(String::from);
            let (rule, surface) =
                parsed.map_err(|cause| GameError::BadRule { cause: cause.into() })?.unzip();
            (author.rule, author.rule_surface) = (rule, surface.flatten());
            if let Some(surface) = author.rule_surface {
                (author.size, author.edges) = (surface.size(), Some(Edges::of(surface)));
            }
            let text = value.map_or(Rule::LIFE.to_string(), String::from);
            commands.push(Command::Board(BoardCommand::Rule(text)));
        }
        Attribute::Density => {
            author.density = number.map(|density| density.density()).transpose()?;
            commands.extend(randomize_again(author, defaults, is_random));
        }
        Attribute::Count => {
            let max = defaults.size.cells();
            author.pending_count =
                number.as_ref().and_then(NumberInput::as_whole).filter(|&count| count > max);
            author.count = number.map(|count| count.within(0..=max)).transpose()?;
            commands.extend(randomize_again(author, defaults, is_random));
        }
        Attribute::Seed => {
            author.seed = number.map(|seed| seed.seed()).transpose()?;
            commands.extend(randomize_again(author, defaults, is_random));
        }
        Attribute::Generation => {
            author.generations_ahead = number.map_or(Ok(0), |count| count.generations())?
        }
        Attribute::Counters => author.counters = value.map(values::parse_counters).transpose()?,
        Attribute::View => author.view = value.map(values::parse_view).transpose()?,
        // An empty caption is not the default: it hides the pattern's own.
        Attribute::Caption => {
            author.notes.caption = raw_value.map(str::trim).map(limit_length).transpose()?
        }
        Attribute::StopAt => {
            author.notes.stop_at = number.map(|generation| generation.generations()).transpose()?
        }

        Attribute::Theme => settings.theme = value.map_or(Ok(Theme::Classic), keyword)?,
        Attribute::Colours => {
            settings.colours = value.map(values::parse_colours).transpose()?.unwrap_or_default()
        }
        Attribute::Show => settings.show_only(values::parse_overlays(value.unwrap_or_default())?),
        Attribute::Speed => settings.speed = value.map_or(Ok(Speed::NORMAL), Speed::parse)?,
        Attribute::Controls => {
            settings.controls = value.map_or(Ok(Controls::BASIC), Controls::parse)?
        }
        Attribute::Readonly => {
            settings.readonly = is_on;
            commands.push(Command::Editor(EditorCommand::Selection(SelectionAction::None)));
        }
        Attribute::Mode => commands.push(mode_command(value.map_or(Ok(Mode::Watch), keyword)?)),
        Attribute::Autoplay => commands.push(Command::Playback(match is_on && may_autoplay {
            true => PlaybackCommand::Play,
            false => PlaybackCommand::Pause,
        })),

        Attribute::Task => task.text = value.map(str::trim).map(limit_length).transpose()?,
        Attribute::Goal => {
            let was_only_predicting = task.is_only_predicting();
            let goal = value.map(Goal::parse).transpose();
            // A bad goal must not leave the earlier one in force.
            task.set_goal(goal.clone().unwrap_or_default());
            goal?;
            if task.is_only_predicting() {
                commands.push(mode_command(Mode::Predict));
            } else if was_only_predicting {
                commands.push(mode_command(Mode::Watch));
            }
        }
        Attribute::MaxEdits => {
            task.limits.max_edits = number.map(|max| max.within(0..=LIMIT as u64)).transpose()?
        }
        Attribute::Editable => {
            let error = |text| GameError::BadEditable { text: Quote::new(text) };
            let area = value.map(|text| values::parse_area(text).ok_or_else(|| error(text)));
            task.limits.editable = area.transpose()?
        }

        // The page has the languages, and sends patterns as loads.
        Attribute::Lang | Attribute::Pattern | Attribute::Src => {}
    }
    Ok(commands)
}

fn mode_command(mode: Mode) -> Command {
    Command::Display(DisplayCommand::Mode(mode))
}

/// On the plane, the size is only that of random starts.
pub fn resize_commands(
    size: Size,
    author: &mut AuthorOptions,
    defaults: &mut BoardDefaults,
) -> Vec<Command> {
    let mut commands = Vec::new();
    if author.edges == Some(Edges::Infinite) {
        defaults.size = size;
    } else {
        let [width, height] = [size.width, size.height].map(|side| u64::from(side).into());
        commands.push(Command::Board(BoardCommand::Size(width, height)));
    }
    if let Some(count) = author.pending_count.take_if(|count| *count <= size.cells()) {
        let count = AttributeCommand::Attribute(Attribute::Count, Some(count.to_string()));
        commands.push(Command::Attribute(count));
    }
    commands
}

fn randomize_again(
    author: &AuthorOptions,
    defaults: &mut BoardDefaults,
    is_random: bool,
) -> Option<Command> {
    defaults.set_amount(author.amount());
    let options = RandomOptions { seed: author.seed.map(NumberInput::from), ..Default::default() };
    is_random.then_some(Command::Board(BoardCommand::Randomize(options)))
}
