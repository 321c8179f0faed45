//! The element's attributes. What the author set wins over what a pattern says.

use super::command::Command;
use super::settings::{Controls, Edges, Mode, Theme};
use super::starts::DEFAULT_AMOUNT;
use super::values::{self, Keyword, Speed, keywords};
use super::{Event, Game, Origin};
use crate::engine::random::Amount;
use crate::geometry::{Size, Surface};
use crate::rule::Rule;
use crate::text::{Language, Message, notices};

keywords!(Attribute {
    Size = "size", Edges = "edges", Rule = "rule", Density = "density", Count = "count",
    Seed = "seed", Speed = "speed", Theme = "theme", Controls = "controls", Mode = "mode",
    Autoplay = "autoplay", Readonly = "readonly", Lang = "lang", Pattern = "pattern", Src = "src",
});

#[derive(Default)]
pub struct Authored {
    pub size: Option<Size>,
    pub edges: Option<Edges>,
    pub rule: Option<Rule>,
    pub seed: Option<u64>,
    /// The author's pattern did not fit the board, and nothing has taken its place.
    pub lacks_room: bool,
    density: Option<u32>,
    count: Option<u64>,
    /// A count that waits for a larger board.
    excess_count: Option<u64>,
    /// Bad values, shown until they are corrected.
    pub faults: Vec<(Attribute, Message)>,
}

impl Authored {
    pub fn amount(&self) -> Amount {
        self.count
            .map(Amount::Count)
            .or(self.density.map(Amount::Density))
            .unwrap_or(DEFAULT_AMOUNT)
    }

    /// The surface for a pattern that names `named`, or none.
    pub fn surface_for(&self, named: Option<Surface>) -> Surface {
        let named = named.unwrap_or(Surface::Plane);
        let edges = match Edges::of(named) {
            Edges::Infinite if self.size.is_some() => Edges::Wrap,
            edges => edges,
        };
        self.edges.unwrap_or(edges).around(self.size.or(named.size()).unwrap_or(Size::DEFAULT))
    }
}

/// The language of a tag such as `de-AT`, if we speak it.
fn language(tag: &str) -> Result<Language, Message> {
    let primary = tag.split(['-', '_']).next().unwrap_or_default();
    values::position_among("en, de", primary)
        .map(|index| [Language::English, Language::German][index])
}

impl Game {
    /// Takes any attribute but `pattern` and `src`, which arrive as loads. `None` means removed.
    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) {
        let Ok(attribute) = Attribute::parse(name) else { return };
        self.clear_fault(attribute);
        if let Err(cause) = self.take_attribute(attribute, value) {
            self.note_fault(attribute, cause);
        }
        self.needs_paint = true;
        let fits = |count: &mut u64| attribute == Attribute::Size && *count <= self.size.cells();
        if let Some(count) = self.authored.excess_count.take_if(fits) {
            self.set_attribute("count", Some(&count.to_string()));
        }
    }

    pub fn lacks_room(&self) -> bool {
        self.authored.lacks_room
    }

    pub(super) fn clear_fault(&mut self, attribute: Attribute) {
        self.authored.faults.retain(|(other, _)| *other != attribute);
    }

    pub(super) fn note_fault(&mut self, attribute: Attribute, cause: Message) {
        let phrase = if attribute == Attribute::Pattern {
            &notices::BAD_PATTERN_ATTRIBUTE
        } else {
            &notices::BAD_ATTRIBUTE
        };
        let message = phrase.message().text(attribute.name()).nested(cause);
        self.clear_fault(attribute);
        self.emit(Event::Error(message.clone()));
        self.authored.faults.push((attribute, message));
    }

    fn take_attribute(&mut self, attribute: Attribute, value: Option<&str>) -> Result<(), Message> {
        let is_present = value.is_some();
        // A bare `controls`, as on <video>, or an empty value from a form means the default.
        let value = value.filter(|value| !value.trim().is_empty());
        let command = match attribute {
            Attribute::Size => {
                self.authored.size = value.map(values::size).transpose()?;
                let size = self.authored.size.unwrap_or(Size::DEFAULT);
                if self.authored.edges == Some(Edges::Infinite) {
                    self.size = size;
                    return Ok(());
                }
                Command::Size(size)
            }
            Attribute::Edges => {
                self.authored.edges = value.map(Edges::parse).transpose()?;
                Command::Edges(self.authored.edges.unwrap_or(Edges::Wrap))
            }
            Attribute::Rule => {
                let rule = value.map(Rule::parse).transpose();
                self.authored.rule =
                    rule.map_err(|cause| notices::BAD_RULE.message().nested(cause))?;
                Command::Rule(self.authored.rule.unwrap_or(Rule::LIFE))
            }
            Attribute::Density => {
                self.authored.density = value.map(values::density).transpose()?;
                return self.renew_random_start();
            }
            Attribute::Count => {
                let cells = if self.begun {
                    self.size
                } else {
                    self.authored.size.unwrap_or(Size::DEFAULT)
                }
                .cells();
                self.authored.excess_count =
                    value.and_then(|count| values::whole(count, cells + 1..=u64::MAX).ok());
                self.authored.count =
                    value.map(|count| values::whole(count, 0..=cells)).transpose()?;
                return self.renew_random_start();
            }
            Attribute::Seed => {
                self.authored.seed = value.map(values::seed).transpose()?;
                return self.renew_random_start();
            }
            Attribute::Speed => Command::Speed(value.map_or(Ok(Speed::NORMAL), Speed::parse)?),
            Attribute::Theme => Command::Theme(value.map_or(Ok(Theme::Classic), Theme::parse)?),
            Attribute::Mode => Command::Mode(value.map_or(Ok(Mode::Watch), Mode::parse)?),
            Attribute::Autoplay if is_present && !self.has_fault_in_the_game() => Command::Play,
            Attribute::Autoplay => Command::Pause,
            Attribute::Controls => {
                self.controls = value.map_or(Ok(Controls::BASIC), Controls::parse)?;
                return Ok(());
            }
            Attribute::Readonly => {
                (self.readonly, self.selection, self.floating) = (is_present, None, None);
                self.input.drop_gesture();
                return Ok(());
            }
            Attribute::Lang => {
                self.language = value.map_or(Ok(Language::English), language)?;
                return Ok(());
            }
            Attribute::Pattern | Attribute::Src => return Ok(()),
        };
        self.apply(command, Origin::Script(0))
    }

    /// Playing would show something other than what the author asked for.
    fn has_fault_in_the_game(&self) -> bool {
        let matters =
            |attribute| matches!(attribute, Attribute::Rule | Attribute::Pattern | Attribute::Src);
        self.authored.faults.iter().any(|&(attribute, _)| matters(attribute))
    }

    fn renew_random_start(&mut self) -> Result<(), Message> {
        self.amount = self.authored.amount();
        match self.run.about.seed {
            Some(_) => self.randomize(None, self.authored.seed, false),
            None => Ok(()),
        }
    }
}
