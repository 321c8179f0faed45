//! Finds mistakes in a function that decides a cell's next state.

use super::Mistake;
use crate::board::Board;
use crate::life::Rule;
use crate::program::{Aborted, Program};

/// Returns the rule that the program follows. Any result but 1 or `true` counts as dead.
pub fn measure(program: &mut Program) -> Result<Rule, Aborted> {
    const CENTRE: usize = 4;
    let mut rule = Rule::conway();
    for is_alive in [false, true] {
        for count in 0..=8 {
            let mut cells: Vec<bool> = (0..8).map(|neighbour| neighbour < count).collect();
            cells.insert(CENTRE, is_alive);
            let values = program.values(&Board { width: 3, height: 3, cells })?;
            rule.set(is_alive, count, values[CENTRE] == Some(1));
        }
    }
    Ok(rule)
}

fn ignores_neighbours(rule: &Rule) -> bool {
    *rule == Rule::new(|is_alive, _| rule.next_state(is_alive, 0))
}

/// Returns the reason why a rule does not count as the pupil's own invention, if there is one.
pub fn diagnose_own(rule: &Rule) -> Option<Mistake> {
    if ignores_neighbours(rule) {
        return Some(Mistake::IgnoresNeighbours);
    }
    (*rule == Rule::conway()).then_some(Mistake::StillConway)
}

/// Returns the ways in which a rule differs from Conway's.
pub fn diagnose(rule: &Rule) -> Vec<Mistake> {
    let Rule { birth, survival } = rule;
    match (ignores_neighbours(rule), birth == survival) {
        (true, true) => return vec![Mistake::ConstantResult],
        (true, false) => return vec![Mistake::IgnoresNeighbours],
        _ => {}
    }
    if *rule == Rule::new(|is_alive, count| !Rule::conway().next_state(is_alive, count)) {
        return vec![Mistake::InvertedRule];
    }
    Mistake::select([
        (birth == survival, Mistake::IgnoresAlive),
        (survival[..2].contains(&true), Mistake::LonelyCellLives),
        (survival[2..4].contains(&false), Mistake::SurvivorDies),
        (survival[4..].contains(&true), Mistake::CrowdedCellLives),
        (!birth[3], Mistake::NoBirth),
        (birth[..3].contains(&true) || birth[4..].contains(&true), Mistake::WrongBirth),
    ])
}
