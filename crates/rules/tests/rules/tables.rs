//! A rule file's table or tree gives the next states that its text says.

use super::*;
use std::collections::BTreeMap;

/// Each neighbourhood with its cells in the order of a transition, and its symmetries.
const NEIGHBOURHOODS: [(&str, &[usize], &str); 4] = [
    ("vonNeumann", &[1, 5, 7, 3], "rotate4 rotate4reflect reflect_horizontal"),
    (
        "Moore",
        &[1, 2, 5, 8, 7, 6, 3, 0],
        "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal",
    ),
    ("hexagonal", &[1, 5, 8, 7, 3, 0], "rotate2 rotate3 rotate6 rotate6reflect"),
    ("oneDimensional", &[3, 5], "reflect"),
];

type Variables = BTreeMap<String, Vec<State>>;

/// A transition without bound variables: the states allowed in each place, and the next state.
type Expanded = (Vec<Vec<State>>, State);

/// Replaces the bound variables by each of their states. As in Golly, the first in the alphabet
/// changes fastest.
fn expand(words: &[String], variables: &Variables) -> Vec<Expanded> {
    let is_bound = |name: &String| words.iter().filter(|&word| word == name).count() > 1;
    let Some((name, states)) = variables.iter().rfind(|(name, _)| is_bound(name)) else {
        let states =
            |word: &String| variables.get(word).cloned().unwrap_or_else(|| vec![word_state(word)]);
        let (output, inputs) = words.split_last().unwrap();
        return vec![(inputs.iter().map(states).collect(), word_state(output))];
    };
    let replace = |state: &State| {
        let words =
            words.iter().map(|word| if word == name { state.to_string() } else { word.clone() });
        expand(&Vec::from_iter(words), variables)
    };
    states.iter().flat_map(replace).collect()
}

fn word_state(word: &str) -> State {
    word.parse().unwrap()
}

/// Returns a ring of neighbours in each orientation of a symmetry other than `permute`.
fn orientations(ring: &[State], symmetry: &str) -> Vec<Vec<State>> {
    let mut mirrored = ring.to_vec();
    // A ring's mirror image keeps north in its place.
    mirrored[usize::from(symmetry != "reflect")..].reverse();
    let mut all = vec![ring.to_vec()];
    all.extend(symmetry.contains("reflect").then_some(mirrored));
    let turns = symmetry.strip_prefix("rotate").map_or(1, |rest| rest[..1].parse().unwrap());
    for index in 0..all.len() * (turns - 1) {
        let mut turned = all[index].clone();
        turned.rotate_left(ring.len() / turns);
        all.push(turned);
    }
    all
}

fn fits_in_any_order(sets: &[Vec<State>], cells: &[State]) -> bool {
    let Some((set, others)) = sets.split_first() else { return true };
    set.iter()
        .filter_map(|state| cells.iter().position(|cell| cell == state))
        .any(|at| fits_in_any_order(others, &[&cells[..at], &cells[at + 1..]].concat()))
}

fn naive_lookup(
    table: &[Expanded],
    symmetry: &str,
    centre: State,
    ring: &[State],
) -> Option<State> {
    let orientations = orientations(ring, symmetry);
    let fits = |sets: &[Vec<State>]| match symmetry {
        "permute" => fits_in_any_order(sets, ring),
        _ => {
            orientations.iter().any(|it| sets.iter().zip(it).all(|(set, cell)| set.contains(cell)))
        }
    };
    table.iter().find(|(sets, _)| sets[0].contains(&centre) && fits(&sets[1..])).map(|it| it.1)
}

/// Returns the text of a table's variables and transitions, and its expansion.
fn random_table(random: &mut Random, states: &[State], inputs: usize) -> (String, Vec<Expanded>) {
    let mut variables = Variables::new();
    let mut text = String::new();
    for name in "k b z a2 a10 C m n o p q r".split(' ') {
        let members = Vec::from_iter((0..random.random_range(1..8)).map(|_| pick(random, states)));
        let list = Vec::from_iter(members.iter().map(State::to_string)).join(",");
        text += &format!("var {name}={{{list}}}\n");
        let is_first = |&(at, state): &(usize, &State)| !members[..at].contains(state);
        variables.insert(
            name.into(),
            members.iter().enumerate().filter(is_first).map(|it| *it.1).collect(),
        );
    }
    let names = Vec::from_iter(variables.keys().cloned());
    // The first transition keeps empty space empty.
    let mut transitions = vec![vec!["0".to_string(); inputs + 1]];
    for _ in 0..12 {
        let mut words = Vec::from_iter((0..inputs).map(|_| match random.random_ratio(1, 6) {
            true => pick(random, states).to_string(),
            false => pick(random, &names),
        }));
        words.push(if random.random() {
            pick(random, &words)
        } else {
            pick(random, states).to_string()
        });
        transitions.push(words);
    }
    text.extend(transitions.iter().map(|words| words.join(",") + "\n"));
    (text, transitions.iter().flat_map(|words| expand(words, &variables)).collect())
}

fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.random_range(0..items.len())].clone()
}

#[test]
fn every_symmetry_agrees_with_a_naive_expansion() {
    for (neighbourhood, places, symmetries) in NEIGHBOURHOODS {
        for symmetry in symmetries.split(' ').chain(["none", "permute"]) {
            let mut fits = 0;
            for_each_seed(25, |random| {
                // The search's first test cannot tell states apart that differ by 64.
                let states = pick(random, &[&[0, 1][..], &[0, 1, 2], &[0, 1, 65, 255]]);
                let count = usize::from(states[states.len() - 1]) + 1;
                let (body, table) = random_table(random, states, places.len() + 1);
                let text = format!(
                    "@RULE Random\n@TABLE\nn_states:{count}\nneighborhood:{neighbourhood}\n\
                    symmetries:{symmetry}\n{body}"
                );
                let rule = rule_from_file(&text);
                for _ in 0..150 {
                    let around: Around = std::array::from_fn(|_| pick(random, states));
                    let ring = Vec::from_iter(places.iter().map(|&place| around[place]));
                    let found = naive_lookup(&table, symmetry, around[4], &ring);
                    let expected = found.unwrap_or(around[4]);
                    assert_eq!(next_state(&rule, around), expected, "{around:?}\n{text}");
                    if let Some(binary) = rule.as_binary() {
                        let cells = Neighbourhood::from_states(&around, |state| state == 1);
                        assert_eq!(
                            binary.is_alive_next(cells),
                            expected == 1,
                            "{around:?}\n{text}"
                        );
                    }
                    fits += usize::from(found.is_some());
                }
            });
            assert!(fits > 300, "{neighbourhood} {symmetry}: only {fits} cases fit a transition");
        }
    }
}

/// Expanded, the table would have more than 256^5 * 8! / 16 transitions.
#[test]
fn variables_are_never_expanded() {
    let all = Vec::from_iter((0..=255).map(|state: State| state.to_string())).join(",");
    let rule = rule_from_file(&format!(
        "@RULE Pairs\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n\
        var a={{{all}}}\nvar b={{a}}\nvar c={{a}}\nvar d={{a}}\nvar e={{a}}\ne,a,a,b,b,c,c,d,d,d"
    ));
    for (around, expected) in [
        ([9, 200, 7, 255, 33, 7, 200, 255, 9], 7),
        ([9, 200, 7, 255, 33, 7, 200, 255, 8], 33),
        ([5; 9], 5),
    ] {
        let mut work = 0;
        assert_eq!(rule.transition_at(0).next_state_around(&around, &mut work), expected);
        assert!(work < 100_000, "{work}");
    }
}

#[test]
fn a_variable_that_doubles_in_each_line_stays_small() {
    let variables = "var a={a,a}\n".repeat(5000);
    let rule = rule_from_file(&format!(
        "@RULE Double\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n\
        var a={{1,2}}\n{variables}0,a,0,a"
    ));
    assert_eq!(next_state(&rule, [0, 0, 0, 2, 0, 0, 0, 0, 0]), 2);
}

#[test]
fn commas_may_be_left_out_and_the_first_fit_is_quoted() {
    let Rule::File(file) = rule_from_file(
        "@RULE Short\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n\
        012002 # first\n0 1 2 0 0 1\n",
    ) else {
        unreachable!()
    };
    let around = [0, 0, 0, 0, 0, 1, 0, 2, 0];
    assert_eq!(file.matching_transition(&around), Some("012002"));
    assert_eq!(file.matching_transition(&[1; 9]), None);
    assert_eq!(next_state(&Rule::File(file), around), 2);
}

/// Adds the nodes that ask for the cells in `order`, and returns the number of the last.
fn add_nodes(
    nodes: &mut Vec<String>,
    order: &[usize],
    mut around: Around,
    next: &dyn Fn(Around) -> State,
) -> usize {
    let Some((&place, rest)) = order.split_first() else { return next(around).into() };
    let mut line = order.len().to_string();
    for state in 0..3 {
        around[place] = state;
        line += &format!(" {}", add_nodes(nodes, rest, around, next));
    }
    nodes.push(line);
    nodes.len() - 1
}

#[test]
fn a_tree_asks_for_the_cells_in_gollys_order() {
    // The order is NW, NE, SW, SE, N, W, E, S and the centre.
    for order in [&[0, 2, 6, 8, 1, 3, 5, 7, 4][..], &[1, 3, 5, 7, 4]] {
        for_each_seed(3, |random| {
            let answers = Vec::from_iter(
                (0..19_683).map(|at| random.random_range(0..3.min(at + 1)) as State),
            );
            let next = |around: Around| {
                answers[order.iter().fold(0, |index, &at| 3 * index + usize::from(around[at]))]
            };
            let mut nodes = Vec::new();
            add_nodes(&mut nodes, order, [0; 9], &next);
            let rule = rule_from_file(&format!(
                "@RULE Random\n@TREE\nnum_states=3\nnum_neighbors={}\nnum_nodes={}\n{}",
                order.len() - 1,
                nodes.len(),
                nodes.join("\n")
            ));
            for _ in 0..300 {
                let around = std::array::from_fn(|_| random.random_range(0..3));
                assert_eq!(next_state(&rule, around), next(around));
            }
        });
    }
}
