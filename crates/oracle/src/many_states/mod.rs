//! Computes generations under rules with many states or a wide neighbourhood.
//!
//! Each generator here invents a rule, and returns both its text and a function that follows the
//! definition in Golly's help. So the code under test has to parse the text as well as run it. Only
//! the table of a two-state base is shared with that code, as it is in [`crate::naive_step`].

mod generations;
mod history;
mod larger_than_life;
mod rule_table;
mod rule_tree;

pub use generations::naive_generations_rule;
pub use history::naive_history_rule;
pub use larger_than_life::{SHAPE_SIGNS, random_larger_than_life};

use crate::{Random, bounded_surfaces, naive_locate, random_rule_text, soup};
use patterns::Tree;
use pausable::block_on;
use rand::RngExt;
use rules::geometry::{Cell, Point, Rect, Size, Surface, point};
use rules::{BinaryRule, Rule, RuleFile, State};
use std::collections::BTreeMap;

/// The cells of a pattern that are not in state 0.
pub type States = BTreeMap<Point, State>;

/// Gives the state at an offset from a cell.
type Surroundings<'a> = &'a dyn Fn(i64, i64) -> State;

/// Gives a cell's next state. It is also told whether the generation is odd.
type NextState = Box<dyn Fn(Surroundings, bool) -> State>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Generations,
    History,
    Super,
    LargerThanLife,
    Table,
    Tree,
}

impl Family {
    pub const ALL: [Family; 6] = [
        Family::Generations,
        Family::History,
        Family::Super,
        Family::LargerThanLife,
        Family::Table,
        Family::Tree,
    ];

    /// Returns a random rule of the family. A failed test's output shows its text.
    pub fn random_rule(self, random: &mut Random) -> NaiveRule {
        let rule = match self {
            Family::Generations => {
                let base = random_base(random, &|base| !base.has_b0());
                let max_states = [4, 7, 20, 256][random.random_range(0..4)];
                naive_generations_rule(&base, random.random_range(3..=max_states))
            }
            Family::History | Family::Super => {
                let base = random_base(random, &|base| !base.alternates());
                naive_history_rule(&base, self == Family::Super)
            }
            Family::LargerThanLife => {
                let sign = SHAPE_SIGNS[random.random_range(0..SHAPE_SIGNS.len())];
                let range = random.random_range(1..=4);
                random_larger_than_life(random, sign.into(), range)
            }
            Family::Table => rule_table::random_table(random),
            Family::Tree => rule_tree::random_tree(random),
        };
        println!("{}", rule.text);
        rule
    }

    /// Returns the bounded surfaces on which Golly runs the family.
    pub fn bounded_surfaces(self, random: &mut Random, size: Size) -> Vec<Surface> {
        let mut surfaces = bounded_surfaces(random, size);
        surfaces.retain(|surface| self != Family::LargerThanLife || surface.twist().is_none());
        surfaces
    }
}

/// Writes a two-state rule of any family but Wolfram's.
fn random_base(random: &mut Random, is_allowed: &dyn Fn(&BinaryRule) -> bool) -> String {
    let family = [0, 0, 1, 2, 3, 5, 6, 7][random.random_range(0..8)];
    let mut texts = std::iter::repeat_with(|| random_rule_text(random, family));
    texts.find(|text| is_allowed(&parse_base(text))).unwrap()
}

fn parse_base(text: &str) -> BinaryRule {
    *Rule::parse(text).unwrap().as_binary().unwrap()
}

pub struct NaiveRule {
    pub family: Family,
    /// A rulestring, or a whole rule file.
    pub text: String,
    pub states: usize,
    pub range: i64,
    next_state: NextState,
}

impl NaiveRule {
    /// Returns what the code under test makes of the text.
    pub fn parse(&self) -> Rule {
        match self.family {
            Family::Table | Family::Tree => {
                Rule::File(RuleFile::parse(&self.text, 1).unwrap().into())
            }
            _ => Rule::parse(&self.text).unwrap(),
        }
    }

    pub fn is_live(&self, state: State) -> bool {
        match self.family {
            Family::History | Family::Super => state % 2 == 1,
            _ => state > 0,
        }
    }

    /// Returns any state but 0. Half of them are 1.
    pub fn random_state(&self, random: &mut Random) -> State {
        if random.random() { 1 } else { random.random_range(1..self.states) as State }
    }

    /// Gives each cell of `area` a random state with the probability `density`.
    pub fn soup(&self, random: &mut Random, area: Rect, density: f64) -> States {
        let cells = soup(random, area, density);
        cells.into_iter().map(|cell| (cell, self.random_state(random))).collect()
    }

    /// Takes the cells of a generation, and returns those of the next.
    pub fn step(&self, cells: &States, generation: u64, surface: Surface) -> States {
        let Some(bounds) = Rect::from_cells(&Vec::from_iter(cells.keys().copied())) else {
            return States::new();
        };
        let area = surface.size().map_or(bounds.expand(self.range), Size::rect);
        let seen = area.expand(self.range);
        let state = |at| naive_locate(at, surface).and_then(|at| cells.get(&at).copied());
        let states = Vec::from_iter(positions(seen).map(|at| state(at).unwrap_or(0)));
        let next = |at: Point| {
            let index = (at.y - seen.y) * seen.width + at.x - seen.x;
            let around = |x, y| states[(index + y * seen.width + x) as usize];
            (at, (self.next_state)(&around, generation % 2 == 1))
        };
        positions(area).map(next).filter(|&(_, state)| state > 0).collect()
    }
}

/// Returns the positions of an area in reading order.
pub fn positions(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| point(x, y)))
}

/// Like [`crate::picture`], with the letters of RLE: `A` is state 1, `B` is 2, and so on.
pub fn state_picture(rows: &str) -> States {
    let mut cells = States::new();
    for (y, row) in (0..).zip(rows.split_whitespace()) {
        let letters = (0..).zip(row.bytes()).filter(|&(_, letter)| letter != b'.');
        cells.extend(letters.map(|(x, letter)| (point(x, y), letter - b'A' + 1)));
    }
    cells
}

pub fn moved_states(cells: &States, by: Point) -> States {
    cells.iter().map(|(&at, &state)| (at + by, state)).collect()
}

pub fn tree_of_states(cells: &States) -> Tree {
    let cells = Vec::from_iter(cells.iter().map(|(&at, &state)| Cell { at, state }));
    block_on(Tree::from_cells(&cells))
}

pub fn states_of(tree: &Tree) -> States {
    let cells = tree.list_cells(Rect::EVERYWHERE, usize::MAX).unwrap();
    cells.into_iter().map(|cell| (cell.at, cell.state)).collect()
}
