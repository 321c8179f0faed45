//! The choices that authors and users make, by their public names.

use super::values::{Keyword, keywords};
use crate::geometry::{Size, Surface};
use crate::text::Message;

keywords!(Mode { Watch = "watch", Edit = "edit", Explain = "explain", Predict = "predict" });
keywords!(Theme { Classic = "classic", School = "school", Dark = "dark", Contrast = "contrast" });
keywords!(Edges { Wrap = "wrap", Dead = "dead", Infinite = "infinite" });
keywords!(Tool { Invert = "invert", Draw = "draw", Erase = "erase", Select = "select", Pan = "pan" });
keywords!(
    /// Things that are simply on or off.
    Switch { Counts = "counts", Changes = "changes", Trail = "trail", Follow = "follow", Panel = "panel" }
);
keywords!(
    /// The control groups. Those from `Modes` on are sections of the side panel.
    Group {
        Play = "play", Step = "step", Example = "example", Random = "random", Clear = "clear",
        Speed = "speed", Counters = "counters", Reset = "reset", Timeline = "timeline",
        Zoom = "zoom", Fullscreen = "fullscreen", Share = "share",
        Modes = "modes", Tools = "tools", Library = "library", Board = "board", Rule = "rule",
        Colours = "colours", Chart = "chart", Experiment = "experiment", Files = "files", Help = "help",
    }
);

impl Edges {
    pub fn of(surface: Surface) -> Edges {
        match surface {
            Surface::Torus(_) => Edges::Wrap,
            Surface::Walled(_) => Edges::Dead,
            Surface::Plane => Edges::Infinite,
        }
    }

    pub fn around(self, size: Size) -> Surface {
        match self {
            Edges::Wrap => Surface::Torus(size),
            Edges::Dead => Surface::Walled(size),
            Edges::Infinite => Surface::Plane,
        }
    }
}

/// A set of control groups, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls(u32);

impl Controls {
    pub const BASIC: Controls = Controls((1 << Group::Reset as u32) - 1);
    const FULL: Controls = Controls((1 << Group::ALL.len()) - 1);

    /// Groups apart by spaces or commas; `basic` and `full` stand for theirs.
    pub fn parse(text: &str) -> Result<Controls, Message> {
        let mut groups = 0;
        for word in text.split(|letter: char| letter == ',' || letter.is_whitespace()) {
            groups |= match word.to_ascii_lowercase().as_str() {
                "" | "none" => 0,
                "basic" => Controls::BASIC.0,
                "full" => Controls::FULL.0,
                _ => {
                    1 << Group::parse(word).map_err(|_| {
                        crate::text::notices::BAD_CONTROLS.message().text(word).words(Group::NAMES)
                    })? as u32
                }
            };
        }
        Ok(Controls(groups))
    }

    pub fn has(self, group: Group) -> bool {
        self.0 >> group as u32 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_panel(self) -> bool {
        self.0 >> Group::Modes as u32 != 0
    }

    /// Without the groups that change the board.
    pub fn readonly(self) -> Controls {
        use Group::*;
        let editing = [Example, Random, Clear, Tools, Library, Board, Rule];
        Controls(editing.iter().fold(self.0, |groups, &group| groups & !(1 << group as u32)))
    }
}
