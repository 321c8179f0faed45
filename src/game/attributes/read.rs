//! What each attribute means. `share.rs` writes them.

use super::values::{self as looks, Colours, InitialView};
use crate::game::annotations::notes::limit_length;
use crate::game::board::fit::Fit;
use crate::game::board::new_board::{self as starts, BoardDefaults};
use crate::game::display::settings::{Attribute, Controls, Edges, Mode, Settings, Theme};
use crate::game::playback::speed::Speed;
use crate::game::protocol::command::{Command, RandomOptions, SelectionAction};
use crate::game::protocol::error::GameError;
use crate::game::protocol::keyword::keyword;
use crate::game::protocol::number::{self, Numeral};
use crate::game::task::PupilTask;
use analysis::task::Goal;
use rules::Quote;
use rules::Rule;
use rules::geometry::{LIMIT, Size};

/// What an attribute may set by itself. For anything more it gives commands.
pub struct Target<'a> {
    pub settings: &'a mut Settings,
    pub starts: &'a mut BoardDefaults,
    pub exercise: &'a mut PupilTask,
    /// The board shows a random start, which follows `density`, `count` and `seed`.
    pub is_random: bool,
    /// False if playing would show something other than what the author asked for.
    pub is_sound: bool,
}

/// Takes an attribute's new value, or `None` if it was removed.
pub fn take(
    name: Attribute,
    value: Option<&str>,
    target: Target,
) -> Result<Vec<Command>, GameError> {
    let Target { settings, starts, exercise, is_random, is_sound } = target;
    // Vue writes `autoplay="false"` for a false value.
    let is_on = value.is_some_and(|value| !value.trim().eq_ignore_ascii_case("false"));
    let caption = value.map(str::trim);
    // A bare `controls`, as on <video>, or an empty value from a form means the default.
    let value = value.filter(|value| !value.trim().is_empty());
    let (numeral, room) = (value.map(Numeral::from), starts.size().cells());
    let mut commands = Vec::new();
    match name {
        Attribute::Size if value.is_some_and(|value| value.trim().eq_ignore_ascii_case("fit")) => {
            starts.authored.size = None;
            if starts.authored.fit == Fit::Unwanted {
                starts.authored.fit = Fit::Wanted;
            }
        }
        Attribute::Size => {
            let size = value.map(size).transpose()?;
            // A fitted board was chosen for good.
            if std::mem::take(&mut starts.authored.fit) == Fit::Unwanted || size.is_some() {
                starts.authored.size = size;
                commands = resize(size.unwrap_or(Size::DEFAULT), starts);
            }
        }
        Attribute::Caption => {
            starts.authored.notes.caption = caption.map(limit_length).transpose()?
        }
        Attribute::StopAt => {
            starts.authored.notes.stop_at =
                numeral.map(|generation| generation.generations()).transpose()?
        }
        Attribute::Generation => {
            starts.authored.generations_ahead =
                numeral.map_or(Ok(0), |generations| generations.generations())?
        }
        Attribute::Edges => {
            starts.authored.edges = value.map(keyword).transpose()?;
            commands.push(Command::Edges(starts.authored.edges.unwrap_or(Edges::Wrap)));
        }
        Attribute::Rule => {
            let named = value.map(starts::rule_and_board).transpose();
            let (rule, surface) =
                named.map_err(|cause| GameError::BadRule { cause: cause.into() })?.unzip();
            (starts.authored.rule, starts.authored.board) = (rule, surface.flatten());
            if let Some(surface) = surface.flatten() {
                (starts.authored.size, starts.authored.edges) =
                    (surface.size(), Some(Edges::of(surface)));
            }
            commands.push(Command::Rule(value.map_or(Rule::LIFE.to_string(), String::from)));
        }
        Attribute::Density => {
            starts.authored.density = numeral.map(|density| density.density()).transpose()?;
            commands.extend(scatter_anew(starts, is_random));
        }
        Attribute::Count => {
            starts.authored.pending_count =
                numeral.as_ref().and_then(Numeral::as_whole).filter(|&count| count > room);
            starts.authored.count = numeral.map(|count| count.within(0..=room)).transpose()?;
            commands.extend(scatter_anew(starts, is_random));
        }
        Attribute::Seed => {
            starts.authored.seed = numeral.map(|seed| seed.seed()).transpose()?;
            commands.extend(scatter_anew(starts, is_random));
        }
        Attribute::Theme => settings.theme = value.map_or(Ok(Theme::Classic), keyword)?,
        Attribute::Colours => {
            settings.colours = value.map(Colours::parse).transpose()?.unwrap_or_default()
        }
        Attribute::Show => settings.show_only(looks::overlays(value.unwrap_or_default())?),
        Attribute::View => starts.authored.view = value.map(InitialView::parse).transpose()?,
        Attribute::Counters => starts.authored.counters = value.map(looks::counters).transpose()?,
        Attribute::Speed => settings.speed = value.map_or(Ok(Speed::NORMAL), Speed::parse)?,
        Attribute::Controls => {
            settings.controls = value.map_or(Ok(Controls::BASIC), Controls::parse)?
        }
        Attribute::Readonly => {
            settings.readonly = is_on;
            commands.push(Command::Selection(SelectionAction::None));
        }
        Attribute::Mode => commands.push(Command::Mode(value.map_or(Ok(Mode::Watch), keyword)?)),
        Attribute::Task => exercise.text = value.map(str::trim).map(limit_length).transpose()?,
        Attribute::Goal => {
            let (was_predicting, goal) =
                (exercise.is_only_predicting(), value.map(Goal::parse).transpose());
            // A bad goal must not leave the earlier one in force.
            exercise.set_goal(goal.clone().unwrap_or_default());
            goal?;
            if exercise.is_only_predicting() {
                commands.push(Command::Mode(Mode::Predict));
            } else if was_predicting {
                commands.push(Command::Mode(Mode::Watch));
            }
        }
        Attribute::MaxEdits => {
            exercise.limits.max_edits =
                numeral.map(|most| most.within(0..=LIMIT as u64)).transpose()?
        }
        Attribute::Editable => {
            let area =
                |text| looks::area(text).ok_or(GameError::BadEditable { text: Quote::of(text) });
            exercise.limits.editable = value.map(area).transpose()?
        }
        Attribute::Autoplay => {
            commands.push(if is_on && is_sound { Command::Play } else { Command::Pause })
        }
        // The page has the languages, and sends patterns as loads.
        Attribute::Lang | Attribute::Pattern | Attribute::Src => {}
    }
    Ok(commands)
}

fn size(text: &str) -> Result<Size, GameError> {
    let sides = text.split_once(['x', 'X', '×', '*', '\n']);
    let size = sides.and_then(|(width, height)| number::size(&width.into(), &height.into()).ok());
    size.ok_or_else(|| GameError::BadSize { text: Quote::of(text.trim()) })
}

pub fn resize(size: Size, starts: &mut BoardDefaults) -> Vec<Command> {
    let mut commands = Vec::new();
    if starts.authored.edges == Some(Edges::Infinite) {
        starts.set_size(size);
    } else {
        commands.push(Command::Size(u64::from(size.width).into(), u64::from(size.height).into()));
    }
    if let Some(count) = starts.authored.pending_count.take_if(|count| *count <= size.cells()) {
        commands.push(Command::Attribute(Attribute::Count, Some(count.to_string())));
    }
    commands
}

fn scatter_anew(starts: &mut BoardDefaults, is_random: bool) -> Option<Command> {
    starts.take_authored_amount();
    let seed = starts.authored.seed.map(Numeral::from);
    is_random.then(|| Command::Randomize(RandomOptions { seed, ..RandomOptions::default() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_ignores_case_and_spaces() {
        assert_eq!(size(" 12 X 8 "), Ok(Size { width: 12, height: 8 }));
        assert!(["2x50", "8193x3", "80", "80x", "-3x3"].iter().all(|text| size(text).is_err()));
    }
}
