//! The choices that authors and users make about how a board is shown, by their public names.

use crate::game::attributes::values::{Colours, Overlay, words};
use crate::game::playback::speed::Speed;
use crate::game::protocol::error::GameError;
use crate::game::protocol::keyword::{keyword, keywords};
use rules::Quote;
use rules::geometry::{Seam, Size, Surface, Twist};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

keywords!(
    /// In the order in which they are applied and shared: `size` before `count`, which depends on it.
    Attribute {
        Lang, Edges, Size, Rule, Density, Count, Seed, Theme, Colours, Speed, Controls, Readonly,
        Mode, Task, Goal, MaxEdits, Editable, Show, View, Counters, Caption, StopAt, Generation, Pattern, Src, Autoplay,
    }
);
keywords!(Mode { Watch, Edit, Explain, Predict });
keywords!(Theme { Classic, School, Dark, Contrast, Auto });
keywords!(Edges { Wrap, Dead, Infinite, Klein, Cross, Sphere });
keywords!(
    /// What a picture of the plane shows.
    Framing { Auto, View, Whole }
);
keywords!(Tool { Invert, Draw, Erase, Select, Pan });
keywords!(
    /// The control groups. Those from `Modes` on are sections of the side panel.
    Group {
        Play, Step, Example, Random, Clear, Speed, Counters,
        Reset, Timeline, Zoom, Fullscreen, Share,
        Modes, Marks, Tools, Library, Board, Rule, Colours, Chart, Experiment, Files, Help,
    }
);

/// What a user turns on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Switch {
    Panel,
    #[serde(untagged)]
    Overlay(Overlay),
}

/// The view holds these as they are.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    pub mode: Mode,
    pub theme: Theme,
    pub colours: Colours,
    pub speed: Speed,
    pub framing: Framing,
    pub panel: bool,
    #[serde(skip)]
    show: Vec<Overlay>,
    /// The signs that were switched on in Explain rest outside it.
    #[serde(skip)]
    show_in_explain: Vec<Overlay>,
    #[serde(skip)]
    pub section: Option<Group>,
    /// Only `permissions` reads these two.
    #[serde(skip)]
    pub controls: Controls,
    #[serde(skip)]
    pub readonly: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            mode: Mode::Watch,
            theme: Theme::Classic,
            colours: Colours::default(),
            speed: Speed::NORMAL,
            show: Vec::new(),
            show_in_explain: Vec::new(),
            framing: Framing::Auto,
            panel: false,
            section: None,
            controls: Controls::BASIC,
            readonly: false,
        }
    }
}

impl Settings {
    pub fn shows(&self, overlay: Overlay) -> bool {
        self.show.contains(&overlay)
            || (self.mode == Mode::Explain && self.show_in_explain.contains(&overlay))
    }

    pub fn shown(&self) -> impl Iterator<Item = Overlay> {
        Overlay::VARIANTS.iter().copied().filter(|&overlay| self.shows(overlay))
    }

    pub fn show_only(&mut self, overlays: Vec<Overlay>) {
        (self.show, self.show_in_explain) = (overlays, Vec::new());
    }

    /// A theme that the user chooses comes with its own colours.
    pub fn choose_theme(&mut self, theme: Theme) {
        (self.theme, self.colours) = (theme, Colours::default());
    }

    /// A panel opens as a list of its sections, unless it has only one.
    pub fn toggle(&mut self, switch: Switch, offered: Controls) {
        match switch {
            Switch::Panel => {
                self.panel ^= true;
                let only = offered.sections().next().filter(|_| offered.sections().count() == 1);
                self.section = self.section.or(only);
            }
            Switch::Overlay(overlay) if self.shows(overlay) => {
                self.show.retain(|&other| other != overlay);
                self.show_in_explain.retain(|&other| other != overlay);
            }
            Switch::Overlay(sign @ (Overlay::Counts | Overlay::Changes))
                if self.mode == Mode::Explain =>
            {
                self.show_in_explain.push(sign)
            }
            Switch::Overlay(overlay) => self.show.push(overlay),
        }
    }

    pub fn toggle_section(&mut self, group: Group) {
        let was_shown = self.panel && self.section == Some(group);
        (self.panel, self.section) = (true, (!was_shown).then_some(group));
    }
}

impl Edges {
    pub fn of(surface: Surface) -> Edges {
        match surface {
            Surface::Torus(_) | Surface::Twisted(_, Twist::Shift(..)) => Edges::Wrap,
            Surface::Walled(_) => Edges::Dead,
            Surface::Plane => Edges::Infinite,
            Surface::Twisted(_, Twist::Klein(..)) => Edges::Klein,
            Surface::Twisted(_, Twist::Cross) => Edges::Cross,
            Surface::Twisted(_, Twist::Sphere) => Edges::Sphere,
        }
    }

    /// If `like` has such edges too, its shift and its mirrored seam stay.
    pub fn around(self, size: Size, like: Surface) -> Surface {
        match self {
            Edges::Infinite => Surface::Plane,
            _ if self == Edges::of(like) => like.resized(size),
            Edges::Wrap => Surface::Torus(size),
            Edges::Dead => Surface::Walled(size),
            Edges::Klein => Surface::twisted(size, Twist::Klein(Seam::LeftAndRight, 0)),
            Edges::Cross => Surface::twisted(size, Twist::Cross),
            Edges::Sphere => Surface::twisted(size, Twist::Sphere),
        }
    }
}

/// A set of control groups, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls(u32);

impl Controls {
    pub const BASIC: Controls = Controls((1 << Group::Reset as u32) - 1);
    const FULL: Controls = Controls((1 << Group::VARIANTS.len()) - 1);

    /// Groups apart by spaces or commas; `basic` and `full` stand for theirs.
    pub fn parse(text: &str) -> Result<Controls, GameError> {
        let mut groups = 0;
        for word in words(text) {
            groups |= match (word.to_ascii_lowercase().as_str(), keyword::<Group>(word)) {
                ("none", _) => 0,
                ("basic", _) => Controls::BASIC.0,
                ("full", _) => Controls::FULL.0,
                (_, Ok(group)) => 1 << group as u32,
                (_, Err(_)) => {
                    let allowed = <Group as strum::VariantNames>::VARIANTS.join(", ");
                    return Err(GameError::BadControls { text: Quote::of(word), allowed });
                }
            };
        }
        Ok(Controls(groups))
    }

    pub fn has(self, group: Group) -> bool {
        self.0 >> group as u32 & 1 == 1
    }

    pub fn without(self, groups: &[Group]) -> Controls {
        Controls(groups.iter().fold(self.0, |kept, &group| kept & !(1 << group as u32)))
    }

    pub fn with(self, group: Group) -> Controls {
        Controls(self.0 | 1 << group as u32)
    }

    pub fn groups(self) -> impl Iterator<Item = Group> {
        Group::VARIANTS.iter().copied().filter(move |&group| self.has(group))
    }

    pub fn sections(self) -> impl Iterator<Item = Group> {
        self.groups().filter(|&group| group as u32 >= Group::Modes as u32)
    }
}
