//! A rule file's `@TREE`. Each node has one child for each state, and each level asks for one cell.

use super::error::{LineError, RuleFileError};
use super::{Line, Section};
use crate::Quote;
use crate::geometry::{Point, point};
use crate::rule::{Around, MAX_STATES, State, index_around};

/// The order in which a tree asks for the neighbours. A tree for four has only the last of them.
#[rustfmt::skip]
const NEIGHBOURS: [Point; 8] = [
    point(-1, -1), point(1, -1), point(-1, 1), point(1, 1),
    point(0, -1), point(-1, 0), point(1, 0), point(0, 1),
];

const SETTINGS: [&str; 3] = ["num_states", "num_neighbors", "num_nodes"];

pub(super) struct DecisionTree {
    pub states: usize,
    pub neighbours: &'static [Point],
    /// The children of all nodes in a row. They are nodes' numbers, or at the lowest level states.
    children: Vec<u32>,
    depths: Vec<usize>,
}

impl DecisionTree {
    pub fn parse(section: &Section) -> Result<DecisionTree, LineError> {
        let count = section.lines.iter().take_while(|line| line.text.contains('=')).count();
        let (settings, nodes) = section.lines.split_at(count);
        let [states, neighbours, node_count] = SETTINGS.map(|name| {
            let missing = nodes.first().unwrap_or(&section.heading);
            find_setting(settings, name)
                .unwrap_or(Err(missing.error(RuleFileError::MissingSetting { name })))
        });
        let states = match states? {
            (states @ 2..=MAX_STATES, _) => states,
            (_, line) => return Err(line.error(RuleFileError::StateCount { max: MAX_STATES })),
        };
        let neighbours = match neighbours? {
            (count @ (4 | 8), _) => &NEIGHBOURS[8 - count..],
            (_, line) => {
                let (text, known) = (Quote::new(line.text), "4, 8".into());
                return Err(line.error(RuleFileError::UnsupportedSetting { text, known }));
            }
        };
        let (node_count, _) = node_count?;
        let mut tree = DecisionTree { states, neighbours, children: vec![], depths: vec![] };
        for &line in nodes {
            let result = match tree.depths.len() < node_count {
                true => tree.add_node(line),
                false => Err(RuleFileError::BadTreeNode),
            };
            result.map_err(|cause| line.error(cause))?;
        }
        if nodes.len() < node_count || tree.depths.last() != Some(&(neighbours.len() + 1)) {
            return Err(nodes
                .last()
                .unwrap_or(&section.heading)
                .error(RuleFileError::TreeCutShort));
        }
        Ok(tree)
    }

    fn add_node(&mut self, line: Line) -> Result<(), RuleFileError> {
        let numbers = line.text.split_whitespace().map(|word| word.parse::<usize>());
        let numbers: Vec<_> = numbers.collect::<Result<_, _>>().map_err(|_| line.unreadable())?;
        let (found, expected) = (numbers.len(), self.states + 1);
        if found != expected {
            return Err(RuleFileError::WrongEntryCount { found, expected });
        }
        let depth = numbers[0];
        for &child in &numbers[1..] {
            match depth {
                1 if child >= self.states => {
                    let (text, max) = (Quote::new(child), self.states - 1);
                    return Err(RuleFileError::NotAState { text, max });
                }
                1 => {}
                _ if self.depths.get(child).is_some_and(|below| below + 1 == depth) => {}
                _ => return Err(RuleFileError::BadTreeNode),
            }
            self.children.push(child as u32);
        }
        self.depths.push(depth);
        Ok(())
    }

    pub fn next_state(&self, around: &Around) -> State {
        let child = |node: usize, &offset: &Point| {
            self.children[node * self.states + usize::from(around[index_around(offset)])] as usize
        };
        self.neighbours.iter().chain(&[point(0, 0)]).fold(self.depths.len() - 1, child) as State
    }
}

fn find_setting<'a>(
    lines: &[Line<'a>],
    name: &str,
) -> Option<Result<(usize, Line<'a>), LineError>> {
    lines.iter().find_map(|&line| {
        let value = line.text.strip_prefix(name)?.trim_start().strip_prefix('=')?.trim();
        Some(value.parse().map(|value| (value, line)).map_err(|_| line.error(line.unreadable())))
    })
}
