//! Finds the first transition of a rule file's `@TABLE` that fits a cell and its neighbours.
//!
//! Nothing is expanded: one line with a few variables can stand for more cases than memory holds.
//! A search is slow in return, so the engines remember each answer.

use crate::geometry::Point;
use crate::rule::{Around, State, index_around};

/// Looking up all 512 cases of two states would take a noticeable time past this many transitions.
const LONG_TABLE: usize = 2000;

const WORK_PER_ATTEMPT: u64 = 60;

/// A set of states. A number in a transition is a variable with one state.
#[derive(Clone)]
pub(super) struct Variable {
    /// In the order of the file, which decides between several ways to fit a transition.
    pub states: Vec<State>,
    members: [u64; 4],
}

impl Variable {
    pub const EMPTY: Variable = Variable { states: Vec::new(), members: [0; 4] };

    pub fn add(&mut self, other: &Variable) {
        if (0..4).any(|word| other.members[word] & !self.members[word] != 0) {
            other.states.iter().for_each(|&state| self.add_state(state));
        }
    }

    pub fn add_state(&mut self, state: State) {
        if !self.has(state) {
            self.members[usize::from(state / 64)] |= 1 << (state % 64);
            self.states.push(state);
        }
    }

    fn has(&self, state: State) -> bool {
        self.members[usize::from(state / 64)] >> (state % 64) & 1 == 1
    }

    /// Returns one bit for each state, modulo 64.
    pub fn fingerprint(&self) -> u64 {
        self.members.iter().fold(0, |all, word| all | word)
    }
}

/// The places at which one variable stands in a transition. They all have the same state.
pub(super) struct Term {
    pub variable: usize,
    /// Bit 0 is the centre, and the neighbours follow in the table's order.
    pub places: u16,
}

pub(super) struct Transition {
    /// The first `bound` terms stand more than once. Their order decides which fit is taken.
    pub terms: Vec<Term>,
    pub bound: usize,
    pub output: usize,
    pub text: String,
    /// The [`Variable::fingerprint`] of the centre and of all neighbours, which rule out most cells.
    pub fingerprints: [u64; 2],
}

pub(super) enum Symmetries {
    /// For each way to turn or mirror a transition, the place that each of its places moves to.
    Listed(Vec<[usize; 9]>),
    /// The neighbours may stand in any order.
    Permute,
}

pub(super) struct TransitionTable {
    pub states: usize,
    /// They run clockwise, in the order of a transition's entries.
    pub neighbours: &'static [Point],
    pub symmetries: Symmetries,
    pub variables: Vec<Variable>,
    pub transitions: Vec<Transition>,
}

/// The state that each term of a transition has taken.
type Values = [State; 9];

/// Returns the positions of a word's set bits.
fn bits(word: u16) -> impl Iterator<Item = usize> {
    (0..9).filter(move |bit| word >> bit & 1 == 1)
}

impl TransitionTable {
    pub fn is_long(&self) -> bool {
        self.transitions.len() > LONG_TABLE
    }

    /// Returns the first transition that fits, and its output. Adds the cost of the search to `work`.
    pub fn find(&self, around: &Around, work: &mut u64) -> Option<(&Transition, State)> {
        let (mut cells, mut present) = ([around[4]; 9], 0);
        for (cell, &offset) in cells[1..].iter_mut().zip(self.neighbours) {
            *cell = around[index_around(offset)];
            present |= 1 << (*cell % 64);
        }
        *work += 2 * self.transitions.len() as u64;
        self.transitions.iter().find_map(|transition| {
            let [centres, neighbours] = transition.fingerprints;
            if centres >> (cells[0] % 64) & 1 == 0 || present & !neighbours != 0 {
                return None;
            }
            let values = match &self.symmetries {
                Symmetries::Listed(all) => {
                    self.fit_in_any_orientation(transition, &cells, all, work)
                }
                Symmetries::Permute => {
                    let free = (2 << self.neighbours.len()) - 2;
                    self.fit_in_any_order(transition, &cells, free, 0, work)
                }
            }?;
            let term = transition.terms.iter().position(|term| term.variable == transition.output);
            let constant = self.variables[transition.output].states[0];
            Some((
                transition,
                term.filter(|&at| at < transition.bound).map_or(constant, |at| values[at]),
            ))
        })
    }

    fn fit_in_any_orientation(
        &self,
        transition: &Transition,
        cells: &[State; 9],
        orientations: &[[usize; 9]],
        work: &mut u64,
    ) -> Option<Values> {
        *work += WORK_PER_ATTEMPT * orientations.len() as u64;
        let fit = |moved: &[usize; 9]| {
            let mut values = Values::default();
            for (term, value) in transition.terms.iter().zip(&mut values) {
                *value = cells[moved[term.places.trailing_zeros() as usize]];
                let agrees = |place: usize| cells[moved[place]] == *value;
                if !self.variables[term.variable].has(*value) || !bits(term.places).all(agrees) {
                    return None;
                }
            }
            Some(values)
        };
        // Golly tries each value of the bound variables in every orientation before the next value.
        let rank = |values: &Values| -> [_; 9] {
            std::array::from_fn(|at| {
                let term = transition.terms[..transition.bound].get(at)?;
                self.variables[term.variable].states.iter().position(|&it| it == values[at])
            })
        };
        orientations.iter().filter_map(fit).min_by_key(rank)
    }

    /// Gives values to the terms from `index` on. `free` has a bit for each neighbour that is left.
    fn fit_in_any_order(
        &self,
        transition: &Transition,
        cells: &[State; 9],
        free: u16,
        index: usize,
        work: &mut u64,
    ) -> Option<Values> {
        *work += 4 * WORK_PER_ATTEMPT;
        if index == transition.bound {
            let fits = self.can_pair_up(&transition.terms[index..], cells, free);
            return fits.then(Values::default);
        }
        let Term { variable, places } = transition.terms[index];
        let needed = (places >> 1).count_ones();
        let states = self.variables[variable].states.iter();
        states.filter(|state| cells.contains(state)).find_map(|&state| {
            let equal = bits(free).filter(|&place| cells[place] == state).take(needed as usize);
            let taken = equal.fold(0u16, |taken, place| taken | 1 << place);
            if taken.count_ones() < needed || places & 1 == 1 && cells[0] != state {
                return None;
            }
            let mut values =
                self.fit_in_any_order(transition, cells, free ^ taken, index + 1, work)?;
            values[index] = state;
            Some(values)
        })
    }

    /// Returns whether each term, which stands only once, can have a cell of its own.
    fn can_pair_up(&self, terms: &[Term], cells: &[State; 9], free: u16) -> bool {
        let mut choices = [0; 9];
        for (term, choices) in terms.iter().zip(&mut choices) {
            let places = bits(if term.places == 1 { 1 } else { free });
            let fitting = places.filter(|&place| self.variables[term.variable].has(cells[place]));
            *choices = fitting.fold(0, |all, place| all | 1 << place);
        }
        let mut owners = [None; 9];
        (0..terms.len()).all(|term| assign(term, &choices, &mut owners, &mut 0))
    }
}

/// Finds a place for a term, and moves other terms aside if need be. This is Kuhn's algorithm.
fn assign(
    term: usize,
    choices: &[u16; 9],
    owners: &mut [Option<usize>; 9],
    seen: &mut u16,
) -> bool {
    bits(choices[term]).any(|place| {
        let is_new = std::mem::replace(seen, *seen | 1 << place) >> place & 1 == 0;
        let is_free =
            is_new && owners[place].is_none_or(|other| assign(other, choices, owners, seen));
        if is_free {
            owners[place] = Some(term);
        }
        is_free
    })
}
