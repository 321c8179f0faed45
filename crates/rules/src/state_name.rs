//! What the states of a rule are called.

use crate::rule::State;
use crate::{BuiltIn, Rule, WALL};
use serde::Serialize;

/// Each variant names a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum StateName {
    StateDead,
    StateAlive,
    StateDying,
    StateWasAlive,
    StateMarkedAlive,
    StateMarkedDead,
    StateAliveFromStart,
    StateWall,
    StateEmpty,
    StateFilled,
    StateElectronHead,
    StateElectronTail,
    StateWire,
    StateAntOnEmpty {
        arrow: char,
    },
    StateAntOnFilled {
        arrow: char,
    },
    StateNumber {
        state: State,
    },
    /// A name that several states share, with the number of this one.
    StateNumbered {
        name: Box<StateName>,
        state: State,
    },
    StateFromFile {
        name: String,
    },
}

impl Rule {
    pub fn state_name(&self, state: State) -> StateName {
        use StateName::*;
        let numbered = |name| StateNumbered { name: Box::new(name), state };
        let arrow = ['↓', '←', '↑', '→'][usize::from(state % 4)];
        match (self, state) {
            (Rule::File(file), _) => match (file.built_in, state) {
                (None, _) => file.state_names[usize::from(state)]
                    .clone()
                    .map_or(StateNumber { state }, |name| StateFromFile { name }),
                (_, 0) => StateEmpty,
                (Some(BuiltIn::Wireworld), 1) => StateElectronHead,
                (Some(BuiltIn::Wireworld), 2) => StateElectronTail,
                (Some(BuiltIn::Wireworld), _) => StateWire,
                (Some(BuiltIn::LangtonsAnt), 1) => StateFilled,
                (Some(BuiltIn::LangtonsAnt), 2..=5) => StateAntOnEmpty { arrow },
                (Some(BuiltIn::LangtonsAnt), _) => StateAntOnFilled { arrow },
            },
            (_, 0) => StateDead,
            (_, 1) => StateAlive,
            (Rule::History(_), 2) => StateWasAlive,
            (Rule::History(_), 3) => StateMarkedAlive,
            (Rule::History(_), 4) => StateMarkedDead,
            (Rule::History(_), 5) => StateAliveFromStart,
            (Rule::History(_), WALL) => StateWall,
            (Rule::History(_), _) => numbered(if state % 2 == 1 { StateAlive } else { StateDead }),
            _ if self.states() == 3 => StateDying,
            _ => numbered(StateDying),
        }
    }
}
