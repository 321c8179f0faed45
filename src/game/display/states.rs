//! The legend of a rule's states, from which users also choose their pen.

use crate::game::Game;
use render::to_css;
use rules::{State, StateName};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatesView {
    /// One for each state, from 0 on.
    names: Vec<StateName>,
    /// As `#rrggbb`.
    colours: Vec<String>,
    pen: State,
}

impl Game {
    /// Gives the chart the states of the generation on screen, unless counting them would take long.
    pub fn count_states(&mut self) {
        self.history.count_states_if_cheap();
    }
}

/// Returns `None` under a rule with two states.
pub fn states_view(game: &Game) -> Option<StatesView> {
    let rule = game.universe().rule();
    (rule.states() > 2).then(|| StatesView {
        names: (0..rule.states()).map(|state| rule.state_name(state as State)).collect(),
        colours: game.palette().states[..rule.states()].iter().copied().map(to_css).collect(),
        pen: game.editor.pen(rule),
    })
}
