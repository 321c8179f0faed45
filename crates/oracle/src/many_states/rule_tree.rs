//! Rule files with a `@TREE`.

use super::{Family, NaiveRule, Surroundings};
use crate::Random;
use rand::RngExt;
use rules::State;

/// The cells that the levels ask for, from the root down: NW, NE, SW, SE, N, W, E, S and the centre.
const ORDER: [(i64, i64); 9] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0)];
const NODES_PER_LEVEL: usize = 4;

pub(super) fn random_tree(random: &mut Random) -> NaiveRule {
    let states = [2, 3, 4, 6, 70][random.random_range(0..5)];
    let neighbours = if random.random() { 4 } else { 8 };
    let mut nodes: Vec<Vec<usize>> = Vec::new();
    let mut text = format!("@RULE RandomTree\n@TREE\nnum_states={states}\n");
    let count = neighbours * NODES_PER_LEVEL + 1;
    text += &format!("num_neighbors={neighbours}\nnum_nodes={count}\n");
    for index in 0..count {
        let level = index / NODES_PER_LEVEL;
        let choices = match level {
            0 => 0..states,
            _ => (level - 1) * NODES_PER_LEVEL..level * NODES_PER_LEVEL,
        };
        let mut children =
            Vec::from_iter((0..states).map(|_| random.random_range(choices.clone())));
        // The first nodes of the levels keep empty space empty.
        if index % NODES_PER_LEVEL == 0 {
            children[0] = choices.start;
        }
        let numbers = String::from_iter(children.iter().map(|child| format!(" {child}")));
        text += &format!("{}{numbers}\n", level + 1);
        nodes.push(children);
    }
    let next_state = Box::new(move |at: Surroundings, _| {
        let descend = |node: usize, &(x, y): &_| nodes[node][usize::from(at(x, y))];
        ORDER[8 - neighbours..].iter().fold(count - 1, descend) as State
    });
    NaiveRule { family: Family::Tree, text, states, range: 1, next_state }
}
