//! Generations rules.

use super::{Family, NaiveRule, Surroundings, parse_base};
use rules::{Neighbourhood, State};

/// Returns a cell's next state, given whether its neighbours would let it be born or survive.
pub(super) fn live_or_decay(state: State, would_live: bool, states: usize) -> State {
    if state <= 1 && would_live {
        1
    } else if state == 0 || usize::from(state) == states - 1 {
        0
    } else {
        state + 1
    }
}

/// Takes a two-state rule such as `B2/S345` or `B2/S34H`.
pub fn naive_generations_rule(base: &str, states: usize) -> NaiveRule {
    let table = parse_base(base);
    let next_state = Box::new(move |at: Surroundings, _| {
        let alive = Neighbourhood::from_fn(|x, y| at(x, y) == 1);
        live_or_decay(at(0, 0), table.is_alive_next(alive), states)
    });
    let text = match base.strip_suffix(['H', 'V']).filter(|_| !base.starts_with("MAP")) {
        Some(lists) => format!("{lists}/{states}{}", &base[lists.len()..]),
        None => format!("{base}/{states}"),
    };
    NaiveRule { family: Family::Generations, text, states, range: 1, next_state }
}
