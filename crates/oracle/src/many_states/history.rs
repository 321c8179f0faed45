//! History and Super rules. The states of History are the first seven of Super.

use super::{Family, NaiveRule, Surroundings, parse_base};
use rules::{Neighbourhood, State};

/// Takes a two-state rule whose background does not blink.
pub fn naive_history_rule(base: &str, is_super: bool) -> NaiveRule {
    let table = parse_base(base);
    let offsets = Vec::from_iter(table.lattice().cells().neighbours());
    // Under B0, the cells that are shown as alive are the dead ones.
    let is_inverted = table.is_alive_next(Neighbourhood::from_fn(|_, _| false));
    let next_state = Box::new(move |at: Surroundings, _| {
        let alive = Neighbourhood::from_fn(|x, y| (at(x, y) % 2 == 1) != is_inverted);
        let neighbours = Vec::from_iter(offsets.iter().map(|offset| at(offset.x, offset.y)));
        next(at(0, 0), table.is_alive_next(alive) != is_inverted, &neighbours)
    });
    let (family, states) = if is_super { (Family::Super, 26) } else { (Family::History, 7) };
    NaiveRule { family, text: format!("{base}{family:?}"), states, range: 1, next_state }
}

fn next(state: State, would_live: bool, neighbours: &[State]) -> State {
    let touches = |state| neighbours.contains(&state);
    let parents = Vec::from_iter(neighbours.iter().copied().filter(|state| state % 2 == 1));
    match state {
        6 => 6,
        7 | 8 | 13.. if touches(6) => 0,
        _ if state % 2 == 1 && would_live && !touches(6) => state,
        1 => 2,
        3 | 5 => 4,
        7 => 8,
        9 => 10,
        11 => 12,
        _ if state % 2 == 1 => 0,
        4 if would_live => 3,
        8 if would_live => 7,
        _ if would_live => child_of(&parents),
        14 => 0,
        16 if touches(14) || !parents.is_empty() => 14,
        18 if touches(22) => 22,
        20 if touches(18) => 18,
        22 if touches(20) => 20,
        24 if touches(14) || touches(18) || !parents.is_empty() => 18,
        _ => state,
    }
}

fn child_of(parents: &[State]) -> State {
    // A marked parent does not count as disagreeing: 7 with a trail, and 3 without one.
    let agree_on = |state, marked| {
        parents.contains(&state) && parents.iter().all(|&it| it == state || it == marked)
    };
    let with_trail = [9, 11].into_iter().find(|&state| agree_on(state, 7));
    let without_trail = (13..=25).find(|&state| agree_on(state, 3));
    let leave_no_trail = !parents.is_empty() && parents.iter().all(|&it| it == 7 || it >= 13);
    with_trail.or(without_trail).unwrap_or(if leave_no_trail { 13 } else { 1 })
}
