//! Rule files with a `@TABLE`.

use super::{Family, NaiveRule, Surroundings};
use crate::Random;
use rand::RngExt;
use rand::seq::SliceRandom;
use rules::State;
use std::cell::RefCell;
use std::collections::HashMap;

/// A symmetry's name, its number of rotations, and whether it reflects.
type Symmetry = (&'static str, usize, bool);

struct Lattice {
    name: &'static str,
    /// The centre, and then its neighbours in the order of a transition.
    cells: &'static [(i64, i64)],
    /// These come besides `none` and `permute`.
    symmetries: &'static [Symmetry],
}

#[rustfmt::skip]
const LATTICES: [Lattice; 4] = [
    Lattice {
        name: "vonNeumann",
        cells: &[(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)],
        symmetries: &[("rotate4", 4, false), ("rotate4reflect", 4, true), ("reflect_horizontal", 1, true)],
    },
    Lattice {
        name: "Moore",
        cells: &[(0, 0), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        symmetries: &[
            ("rotate4", 4, false), ("rotate8", 8, false), ("rotate4reflect", 4, true),
            ("rotate8reflect", 8, true), ("reflect_horizontal", 1, true),
        ],
    },
    Lattice {
        name: "hexagonal",
        cells: &[(0, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
        symmetries: &[("rotate2", 2, false), ("rotate3", 3, false), ("rotate6", 6, false), ("rotate6reflect", 6, true)],
    },
    Lattice { name: "oneDimensional", cells: &[(0, 0), (-1, 0), (1, 0)], symmetries: &[("reflect", 2, false)] },
];

/// A state's number or a variable's name, and the states that it stands for.
#[derive(Clone, PartialEq)]
struct Entry {
    name: String,
    states: Vec<State>,
}

/// The states that each cell may have, and the centre's next state.
type Case = (Vec<Vec<State>>, State);

/// Writes out a transition for each state of the variables that stand in it more than once.
fn expand(entries: &[Entry]) -> Vec<Case> {
    let is_bound = |entry: &&Entry| {
        entry.states.len() > 1 && entries.iter().filter(|other| other == entry).count() > 1
    };
    // In Golly, the variable that comes last in the alphabet changes slowest.
    let Some(bound) = entries.iter().filter(is_bound).max_by_key(|entry| &entry.name) else {
        let (output, inputs) = entries.split_last().unwrap();
        return vec![(inputs.iter().map(|it| it.states.clone()).collect(), output.states[0])];
    };
    let with_state = |&state: &State| {
        let replace = |it: &Entry| if it == bound { constant(state) } else { it.clone() };
        expand(&Vec::from_iter(entries.iter().map(replace)))
    };
    bound.states.iter().flat_map(with_state).collect()
}

fn constant(state: State) -> Entry {
    Entry { name: state.to_string(), states: vec![state] }
}

fn fits_in_any_order(allowed: &[Vec<State>], cells: &[State]) -> bool {
    let Some((first, others)) = allowed.split_first() else { return true };
    first
        .iter()
        .filter_map(|state| cells.iter().position(|cell| cell == state))
        .any(|index| fits_in_any_order(others, &[&cells[..index], &cells[index + 1..]].concat()))
}

fn fits(allowed: &[Vec<State>], cells: &[State], (name, rotations, reflects): Symmetry) -> bool {
    let count = cells.len();
    if name == "permute" {
        // The narrowest entries come first, so that the search fails early.
        let mut allowed = allowed.to_vec();
        allowed.sort_by_key(Vec::len);
        return fits_in_any_order(&allowed, cells);
    }
    (0..count).step_by(count / rotations).any(|turn| {
        (0..count).all(|at| allowed[at].contains(&cells[(turn + at) % count]))
            || reflects
                && (0..count).all(|at| allowed[at].contains(&cells[(turn + count - at) % count]))
    })
}

fn random_variable(random: &mut Random, name: String, states: usize, count: usize) -> Entry {
    let mut all = Vec::from_iter(0..states as State);
    all.shuffle(random);
    Entry { name, states: all[..count].into() }
}

/// Returns the inputs and the output. Each cell has a variable of its own, and all share two more.
fn random_transition(random: &mut Random, states: usize, variables: &[Entry]) -> Vec<Entry> {
    let (shared, own) = variables.split_at(2);
    let any_state = |random: &mut Random| constant(random.random_range(0..states) as State);
    let mut entries = Vec::from_iter(own.iter().map(|own| match random.random_range(0..8) {
        0 | 1 => any_state(random),
        2 | 3 => shared[random.random_range(0..2)].clone(),
        _ => own.clone(),
    }));
    let input = entries[random.random_range(0..own.len())].clone();
    entries.push(if random.random() { input } else { any_state(random) });
    entries
}

pub(super) fn random_table(random: &mut Random) -> NaiveRule {
    let states = [2, 3, 3, 4, 5, 12][random.random_range(0..6)];
    let lattice = &LATTICES[[0, 1, 1, 2, 3][random.random_range(0..5)]];
    let symmetries = [&[("none", 1, false), ("permute", 1, false)], lattice.symmetries].concat();
    let symmetry = symmetries[random.random_range(0..symmetries.len())];
    let mut text = format!("@RULE RandomTable\n@TABLE\nn_states:{states}\n");
    text += &format!("neighborhood:{}\nsymmetries:{}\n", lattice.name, symmetry.0);

    let mut variables = Vec::new();
    for (index, letter) in ('a'..).take(2 + lattice.cells.len()).enumerate() {
        let count = if index < 2 || random.random_bool(0.2) { 2 } else { states };
        let variable = random_variable(random, letter.into(), states, count);
        let members = Vec::from_iter(variable.states.iter().map(State::to_string));
        text += &format!("var {letter}={{{}}}\n", members.join(","));
        variables.push(variable);
    }
    // The first transition keeps empty space empty.
    let mut transitions = vec![vec![constant(0); lattice.cells.len() + 1]];
    transitions.extend((0..12).map(|_| random_transition(random, states, &variables)));
    for entries in &transitions {
        text += &Vec::from_iter(entries.iter().map(|entry| entry.name.as_str())).join(",");
        text += "\n";
    }

    let cases = Vec::from_iter(transitions.iter().flat_map(|entries| expand(entries)));
    let search = move |cells: &Vec<State>| {
        let is_match = |(allowed, _): &&Case| {
            allowed[0].contains(&cells[0]) && fits(&allowed[1..], &cells[1..], symmetry)
        };
        cases.iter().find(is_match).map_or(cells[0], |case| case.1)
    };
    let answers = RefCell::new(HashMap::new());
    let next_state = Box::new(move |at: Surroundings, _| {
        let cells = Vec::from_iter(lattice.cells.iter().map(|&(x, y)| at(x, y)));
        *answers.borrow_mut().entry(cells).or_insert_with_key(&search)
    });
    NaiveRule { family: Family::Table, text, states, range: 1, next_state }
}
