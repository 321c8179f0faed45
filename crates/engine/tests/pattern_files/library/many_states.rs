//! Runs the entries whose rules have many states or a wide neighbourhood.

use super::{create_universe, description, displacement, run_steps, stated_numbers};
use oracle::{Cells, moved, picture};
use patterns::library::find;
use rules::State;
use rules::geometry::{Point, Rect, point};
use std::collections::{BTreeMap, BTreeSet};

/// The state of each occupied cell.
type Board = BTreeMap<Point, State>;

/// Returns generations 0 to `last`, computed by the engine on the entry's own surface.
fn run(id: &str, last: usize) -> Vec<Board> {
    let mut universe = create_universe(&find(id).unwrap().pattern());
    let board = |_| {
        let cells = universe.list_cells(Rect::EVERYWHERE, usize::MAX).unwrap();
        run_steps(&mut universe, 1);
        cells.into_iter().map(|cell| (cell.at, cell.state)).collect()
    };
    (0..=last).map(board).collect()
}

fn stated<const N: usize>(id: &str) -> [usize; N] {
    stated_numbers(find(id).unwrap())
}

fn occupied(board: &Board) -> Cells {
    board.keys().copied().collect()
}

fn in_states(board: &Board, states: &[State]) -> Cells {
    board.iter().filter(|(_, state)| states.contains(state)).map(|(&cell, _)| cell).collect()
}

/// Returns the first generation that shows the start again, and how far it has moved.
fn recurrence(history: &[Board]) -> (usize, Point) {
    let shift = |board: &Board| {
        displacement(&occupied(&history[0]), &occupied(board))
            .filter(|_| board.values().eq(history[0].values()))
    };
    (1..history.len()).find_map(|at| Some((at, shift(&history[at])?))).unwrap()
}

/// Returns the next generation of a torus. `is_alive_next` takes whether a cell is alive, and the
/// number of live cells in the square of side `side` that has it in the middle.
fn step_by_counts(
    cells: &Cells,
    torus: Rect,
    side: usize,
    is_alive_next: fn(bool, usize) -> bool,
) -> Cells {
    let offsets = || -(side as i64 / 2)..=side as i64 / 2;
    let mut counts = BTreeMap::new();
    for cell in cells {
        for (x, y) in offsets().flat_map(|x| offsets().map(move |y| (cell.x + x, cell.y + y))) {
            let wrapped = point(x.rem_euclid(torus.width), y.rem_euclid(torus.height));
            *counts.entry(wrapped).or_default() += 1;
        }
    }
    counts.retain(|cell, count| is_alive_next(cells.contains(cell), *count));
    counts.into_keys().collect()
}

fn area(id: &str) -> Rect {
    find(id).unwrap().pattern().surface.unwrap().rect()
}

const FIRING: State = 1;
const RESTING: State = 2;

#[test]
fn brain_soup_grows_from_cells_that_fire_once() {
    let [start, generation, firing] = stated("brain-soup");
    let history = run("brain-soup", generation);
    assert_eq!(history[0].len(), start);
    assert_eq!(in_states(&history[generation], &[FIRING]).len(), firing);
    for two in history.windows(2) {
        assert_eq!(in_states(&two[0], &[FIRING]), in_states(&two[1], &[RESTING]));
    }
}

#[test]
fn brain_ship_moves_with_its_firing_cells_in_front() {
    let [distance] = stated("brain-ship");
    let history = run("brain-ship", 1);
    let by = point(distance as i64, 0);
    assert_eq!(recurrence(&history), (1, by));
    assert_eq!(moved(&in_states(&history[0], &[RESTING]), by), in_states(&history[0], &[FIRING]));
}

#[test]
fn brain_oscillator_fires_each_cell_once_in_its_period() {
    let [period] = stated("brain-oscillator");
    let history = run("brain-oscillator", period);
    assert_eq!(recurrence(&history), (period, point(0, 0)));
    for cell in history.iter().flat_map(occupied) {
        assert_eq!(times_in_state(&history[..period], cell, FIRING).len(), 1);
    }
}

#[test]
fn star_wars_spark_flies_round_cross() {
    let [size, period] = stated("star-wars-orbit");
    let history = run("star-wars-orbit", period);
    assert_eq!(recurrence(&history), (period, point(0, 0)));

    let alive = || history.iter().map(|board| in_states(board, &[FIRING]));
    let cross = alive().reduce(|always, now| &always & &now).unwrap();
    let corner = displacement(&picture(".O. OOO .O."), &cross).unwrap();
    assert_eq!(cross.len(), size);
    let quadrant = |cells: Cells| {
        let from_centre = *(&cells - &cross).first().unwrap() - corner - point(1, 1);
        (from_centre.x.signum(), from_centre.y.signum())
    };
    let mut path: Vec<_> = alive().map(quadrant).filter(|&(x, y)| x != 0 && y != 0).collect();
    path.dedup();
    assert_eq!(path, [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]);
}

#[test]
fn bug_crawls_under_boscos_rule() {
    let [side, distance, period] = stated("bosco-bug");
    let history = run("bosco-bug", period);
    assert_eq!(recurrence(&history), (period, point(distance as i64, 0)));
    let bosco = |is_alive, count| (34..=if is_alive { 58 } else { 45 }).contains(&count);
    for two in history.windows(2) {
        let expected = step_by_counts(&occupied(&two[0]), area("bosco-bug"), side, bosco);
        assert_eq!(occupied(&two[1]), expected);
    }
}

#[test]
fn majority_smooths_speckles_and_settles() {
    let [side, settled] = stated("majority");
    let history: Vec<_> = run("majority", settled + 1).iter().map(occupied).collect();
    for two in history.windows(2) {
        assert_eq!(two[1], step_by_counts(&two[0], area("majority"), side, |_, count| count > 12));
    }
    assert_eq!(history.windows(2).position(|two| two[0] == two[1]), Some(settled));
    let runs = |cells: &Cells| (cells - &moved(cells, point(1, 0))).len();
    assert!((1..runs(&history[0]) / 3).contains(&runs(&history[settled])));
}

#[test]
fn glider_leaves_trail_and_dies_at_wall() {
    let (alive, trail, marked, wall) = ([1, 3, 5], [2], [4], [6]);
    let [death] = stated("glider-trail");
    let history = run("glider-trail", death);
    let gliders: Vec<_> = history.iter().map(|board| in_states(board, &alive)).collect();
    assert_eq!(displacement(&gliders[0], &gliders[4]), Some(point(1, 1)));
    assert_eq!(gliders.iter().position(Cells::is_empty), Some(death));

    let visited: Cells = gliders.iter().flatten().copied().collect();
    assert_eq!(in_states(&history[death], &marked), gliders[0]);
    assert_eq!(in_states(&history[death], &trail), &visited - &gliders[0]);
    assert_eq!(in_states(&history[death], &wall), in_states(&history[0], &wall));
    assert!(!moved(&visited, point(0, 1)).is_disjoint(&in_states(&history[0], &wall)));
}

const HEAD: State = 1;

fn times_in_state(history: &[Board], cell: Point, state: State) -> Vec<usize> {
    (0..history.len()).filter(|&at| history[at].get(&cell) == Some(&state)).collect()
}

/// Returns when electrons pass each wire that crosses a column, from the top wire down. The column
/// counts from the circuit's left end.
fn electrons<const WIRES: usize>(history: &[Board], column: i64) -> [Vec<usize>; WIRES] {
    let left = history[0].keys().map(|cell| cell.x).min().unwrap();
    let wires = history[0].keys().filter(|cell| cell.x == left + column);
    Vec::from_iter(wires.map(|&cell| times_in_state(history, cell, HEAD))).try_into().unwrap()
}

fn delayed(times: &[usize], delay: usize, end: usize) -> Vec<usize> {
    times.iter().map(|time| time + delay).filter(|&time| time < end).collect()
}

#[test]
fn wire_clock_sends_one_electron_each_period() {
    let [period] = stated("wire-clock");
    let history = run("wire-clock", 100);
    let [sent] = electrons(&history, 15);
    assert!(sent.len() > 10);
    assert_eq!(sent, Vec::from_iter((sent[0]..history.len()).step_by(period)));
}

#[test]
fn upper_diode_conducts_and_lower_one_blocks() {
    let history = run("wire-diodes", 100);
    let ([upper_in, lower_in], [upper_out, lower_out]) =
        (electrons(&history, 8), electrons(&history, 21));
    assert!(upper_in.len() > 10);
    assert_eq!(upper_in, lower_in);
    assert_eq!(upper_out, delayed(&upper_in, 21 - 8, history.len()));
    assert_eq!(lower_out, [0; 0]);

    let circuit = occupied(&history[0]);
    let corner = point(circuit.iter().map(|cell| cell.x).min().unwrap() + 11, 0);
    let top = circuit.first().unwrap().y;
    let is_wire = |x, y| circuit.contains(&(corner + point(x, top + y)));
    assert!((0..4).all(|x| (0..3).all(|y| is_wire(x, y) == is_wire(3 - x, y + 6))));
}

#[test]
fn gates_follow_their_truth_tables() {
    // Each table gives the output for no input, the lower one, the upper one, and both.
    for (id, words, table, delay) in [
        ("or-gate", "either wire, or on both", [false, true, true, true], 25),
        ("xor-gate", "either wire, but not on both", [false, true, true, false], 25),
        ("and-gate", "only when both", [false, false, false, true], 31),
    ] {
        assert!(description(find(id).unwrap()).contains(words), "{id}");
        let history = run(id, 200);
        let ([upper, lower], [output]) = (electrons(&history, 16), electrons(&history, 41));
        let case =
            |time| 2 * usize::from(upper.contains(&time)) + usize::from(lower.contains(&time));
        assert_eq!(BTreeSet::from_iter((0..100).map(case)).len(), 4, "{id}");
        let expected = Vec::from_iter((0..history.len()).filter(|&time| table[case(time)]));
        assert_eq!(output, delayed(&expected, delay, history.len()), "{id}");
    }
}

#[test]
fn ant_wanders_and_then_builds_highway() {
    let [about, period] = stated("langtons-ant");
    let mut universe = create_universe(&find("langtons-ant").unwrap().pattern());
    let mut ant = universe.list(Rect::EVERYWHERE, 1).unwrap()[0];
    let (mut heading, mut filled, mut path) = (point(0, -1), Cells::new(), Vec::new());
    for _ in 0..about + 10 * period {
        assert!(universe.state(ant) > 1, "the ant is lost after {} steps", path.len());
        path.push(ant);
        heading = if filled.remove(&ant) {
            point(heading.y, -heading.x)
        } else {
            filled.insert(ant);
            point(-heading.y, heading.x)
        };
        ant = ant + heading;
        run_steps(&mut universe, 1);
    }
    filled.insert(ant);
    assert_eq!(Cells::from_iter(universe.list(Rect::EVERYWHERE, usize::MAX).unwrap()), filled);

    // The published highway has a period of 104 steps, and advances two cells diagonally.
    let advance = path[about + period] - path[about];
    assert_eq!((period, advance.x.abs(), advance.y.abs()), (104, 2, 2));
    let wandering = path.windows(period + 1).rposition(|steps| steps[period] - steps[0] != advance);
    assert!(wandering.unwrap().abs_diff(about) < about / 100);
}
