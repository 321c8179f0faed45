//! Reads a rule file's `@TABLE`:
//!
//! ```text
//! n_states:4                  the settings come first
//! neighborhood:vonNeumann
//! symmetries:rotate4
//! var a={2,3}                 a variable has the same state wherever it stands in one transition
//! 0,a,0,1,0,a                 the centre, its neighbours clockwise from north, and its next state
//! ```

use super::error::{LineError, RuleFileError};
use super::table::{Symmetries, Term, Transition, TransitionTable, Variable};
use super::{Line, Section};
use crate::Quote;
use crate::geometry::{Point, point};
use crate::rule::{MAX_STATES, State};
use std::collections::BTreeMap;

const MAX_TRANSITIONS: usize = 100_000;
const MAX_VARIABLES: usize = 10_000;
const TOO_LONG: RuleFileError =
    RuleFileError::TableTooLong { transitions: MAX_TRANSITIONS, variables: MAX_VARIABLES };

const N: Point = point(0, -1);
const NE: Point = point(1, -1);
const E: Point = point(1, 0);
const SE: Point = point(1, 1);
const S: Point = point(0, 1);
const SW: Point = point(-1, 1);
const W: Point = point(-1, 0);
const NW: Point = point(-1, -1);

/// Each neighbourhood's name, its cells, and the symmetries that it has besides none and permute.
#[rustfmt::skip]
const NEIGHBOURHOODS: [(&str, &[Point], &str); 4] = [
    ("vonNeumann", &[N, E, S, W], "rotate4, rotate4reflect, reflect_horizontal"),
    ("Moore", &[N, NE, E, SE, S, SW, W, NW], "rotate4, rotate8, rotate4reflect, rotate8reflect, reflect_horizontal"),
    ("hexagonal", &[N, E, SE, S, W, NW], "rotate2, rotate3, rotate6, rotate6reflect"),
    ("oneDimensional", &[W, E], "reflect"),
];

#[derive(Default)]
struct Parser<'a> {
    states: Option<usize>,
    neighbourhood: Option<(&'static [Point], &'static str)>,
    symmetries: Option<Symmetries>,
    /// The first of them are the states themselves.
    variables: Vec<Variable>,
    names: BTreeMap<&'a str, usize>,
    transitions: Vec<Transition>,
}

pub(super) fn parse(section: &Section) -> Result<TransitionTable, LineError> {
    let mut parser = Parser::default();
    for &line in &section.lines {
        parser.parse_line(line).map_err(|cause| line.error(cause))?;
    }
    let last = section.lines.last().unwrap_or(&section.heading);
    let (states, neighbours) = parser.settings().map_err(|cause| last.error(cause))?;
    let Parser { symmetries, variables, transitions, .. } = parser;
    let symmetries = symmetries.expect("the settings are complete");
    Ok(TransitionTable { states, neighbours, symmetries, variables, transitions })
}

/// Lists the turns and reflections of `count` neighbours that a name such as `rotate4reflect` means.
fn symmetries_named(name: &str, count: usize) -> Symmetries {
    let turns = match name {
        "permute" => return Symmetries::Permute,
        // Swapping two neighbours is half a turn.
        "reflect" => 2,
        _ => name.chars().find_map(|digit| digit.to_digit(10)).unwrap_or(1) as usize,
    };
    let directions = if name.contains("reflect") { &[1, count - 1][..] } else { &[1] };
    let orientation = |turn: usize, direction: usize| {
        std::array::from_fn(|place| match place {
            0 => 0,
            _ => 1 + ((place - 1) * direction + turn * count / turns) % count,
        })
    };
    let all = directions.iter().flat_map(|&it| (0..turns).map(move |turn| orientation(turn, it)));
    Symmetries::Listed(all.collect())
}

impl<'a> Parser<'a> {
    fn parse_line(&mut self, line: Line<'a>) -> Result<(), RuleFileError> {
        if let Some((name, value)) = line.text.split_once(':') {
            return self.parse_setting(&name.trim().to_ascii_lowercase(), value.trim(), line);
        }
        let (states, neighbours) = self.settings()?;
        let mut words = Vec::from_iter(
            line.text.split([' ', '\t', ',', '=', '{', '}']).filter(|it| !it.is_empty()),
        );
        match words[..] {
            ["var", name, _, ..] => return self.add_variable(name, &words[2..], states),
            ["var", ..] => return Err(line.unreadable()),
            _ => {}
        }
        // With few states the commas may be left out.
        if states <= 10 && !line.text.contains(',') && words.first().is_some_and(|it| it.len() > 3)
        {
            words = words[0].split_inclusive(|_| true).collect();
        }
        let (found, expected) = (words.len(), neighbours.len() + 2);
        // Golly ignores whatever follows the output.
        let words =
            words.get(..expected).ok_or(RuleFileError::WrongEntryCount { found, expected })?;
        self.add_transition(words, line, states)
    }

    fn parse_setting(&mut self, name: &str, value: &str, line: Line) -> Result<(), RuleFileError> {
        let unsupported =
            |known| RuleFileError::UnsupportedSetting { text: Quote::new(value), known };
        let is_at_start = self.transitions.is_empty() && self.names.is_empty();
        match name {
            "n_states" if is_at_start => {
                let states = value.parse().ok().filter(|count| (2..=MAX_STATES).contains(count));
                self.states = Some(states.ok_or(RuleFileError::StateCount { max: MAX_STATES })?);
                self.variables = vec![Variable::EMPTY; self.states.unwrap_or(0)];
                for (state, variable) in self.variables.iter_mut().enumerate() {
                    variable.add_state(state as State);
                }
            }
            "neighborhood" | "neighbourhood" if is_at_start => {
                let found = NEIGHBOURHOODS.iter().find(|known| known.0.eq_ignore_ascii_case(value));
                let known = || NEIGHBOURHOODS.map(|known| known.0).join(", ");
                let &(_, cells, symmetries) = found.ok_or_else(|| unsupported(known()))?;
                (self.neighbourhood, self.symmetries) = (Some((cells, symmetries)), None);
            }
            "symmetries" => {
                let missing = RuleFileError::MissingSetting { name: "neighborhood" };
                let (cells, own) = self.neighbourhood.ok_or(missing)?;
                let known = format!("none, {own}, permute");
                if !known.split(", ").any(|known| known == value) {
                    return Err(unsupported(known));
                }
                self.symmetries = Some(symmetries_named(value, cells.len()));
            }
            _ => return Err(line.unreadable()),
        }
        Ok(())
    }

    /// Returns the number of states and the neighbours, once all three settings have been read.
    fn settings(&self) -> Result<(usize, &'static [Point]), RuleFileError> {
        let missing = |name| RuleFileError::MissingSetting { name };
        let states = self.states.ok_or(missing("n_states"))?;
        let (neighbours, _) = self.neighbourhood.ok_or(missing("neighborhood"))?;
        self.symmetries.as_ref().ok_or(missing("symmetries"))?;
        Ok((states, neighbours))
    }

    /// Returns the index in `variables` of a variable's name or a state's number.
    fn look_up(&self, word: &str, states: usize) -> Result<usize, RuleFileError> {
        let state = || word.parse().ok().filter(|&state| state < states);
        let error = || RuleFileError::NotAState { text: Quote::new(word), max: states - 1 };
        self.names.get(word).copied().or_else(state).ok_or_else(error)
    }

    fn add_variable(
        &mut self,
        name: &'a str,
        members: &[&str],
        states: usize,
    ) -> Result<(), RuleFileError> {
        if self.variables.len() == states + MAX_VARIABLES {
            return Err(TOO_LONG);
        }
        let mut variable = Variable::EMPTY;
        for member in members {
            variable.add(&self.variables[self.look_up(member, states)?]);
        }
        self.names.insert(name, self.variables.len());
        self.variables.push(variable);
        Ok(())
    }

    fn add_transition(
        &mut self,
        words: &[&str],
        line: Line,
        states: usize,
    ) -> Result<(), RuleFileError> {
        if self.transitions.len() == MAX_TRANSITIONS {
            return Err(TOO_LONG);
        }
        let (output_word, inputs) = words.split_last().expect("a transition has entries");
        let (mut terms, mut fingerprints) = (Vec::<(&str, Term)>::new(), [0; 2]);
        for (place, &word) in inputs.iter().enumerate() {
            let variable = self.look_up(word, states)?;
            fingerprints[place.min(1)] |= self.variables[variable].fingerprint();
            match terms.iter_mut().find(|(_, term)| term.variable == variable) {
                Some((_, term)) => term.places |= 1 << place,
                None => terms.push((word, Term { variable, places: 1 << place })),
            }
        }
        let output = self.look_up(output_word, states)?;
        if self.variables[output].states.len() > 1 && !inputs.contains(output_word) {
            return Err(RuleFileError::UnboundOutput { text: Quote::new(output_word) });
        }
        // Golly counts through the bound variables, and the last in the alphabet changes slowest.
        let is_bound = |term: &Term| term.places.count_ones() > 1 || term.variable == output;
        terms.sort_unstable_by_key(|(name, term)| std::cmp::Reverse((is_bound(term), *name)));
        let terms = Vec::from_iter(terms.into_iter().map(|(_, term)| term));
        let bound = terms.iter().filter(|term| is_bound(term)).count();
        let text = line.text.into();
        self.transitions.push(Transition { terms, bound, output, text, fingerprints });
        Ok(())
    }
}
