//! The groups of controls that the `controls` attribute names.

use crate::game::attributes::values::words;
use crate::game::protocol::{GameError, keyword, keywords};
use rules::Quote;
use strum::VariantArray;

keywords!(
    /// A group of controls. Those before `Reset` are `basic`, and those from `Modes` on are
    /// sections of the side panel.
    Group {
        Play, Step, Example, Random, Clear, Speed, Counters,
        Reset, Timeline, Zoom, Fullscreen, Share,
        Modes, Marks, Tools, Library, Board, Rule, Colours, Chart, Experiment, Files, Help,
    }
);

/// A set of groups, with one bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls(u32);

impl Controls {
    pub const BASIC: Controls = Controls((1 << Group::Reset as u32) - 1);
    pub const FULL: Controls = Controls((1 << Group::VARIANTS.len()) - 1);

    /// Reads group names, `none`, `basic` and `full`, separated by spaces or commas.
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
                    return Err(GameError::BadControls { text: Quote::new(word), allowed });
                }
            };
        }
        Ok(Controls(groups))
    }

    pub fn has(self, group: Group) -> bool {
        self.0 >> group as u32 & 1 == 1
    }

    pub fn with(self, group: Group) -> Controls {
        Controls(self.0 | 1 << group as u32)
    }

    pub fn without(self, groups: &[Group]) -> Controls {
        Controls(groups.iter().fold(self.0, |kept, &group| kept & !(1 << group as u32)))
    }

    pub fn groups(self) -> impl Iterator<Item = Group> {
        Group::VARIANTS.iter().copied().filter(move |&group| self.has(group))
    }

    pub fn sections(self) -> impl Iterator<Item = Group> {
        self.groups().filter(|&group| group as u32 >= Group::Modes as u32)
    }
}
