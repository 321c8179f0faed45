//! The pupils here are closures. `tests/coach.test.mjs` has them in JavaScript.

use super::board::{Board, Side};
use super::check::{Verdict, check};
use super::comparison::{Boards, Comparison, compare};
use super::mistakes::Mistake;
use super::program::{Answer, Halt, Program, Question, Reply, Task};
use oracle::declarations::{assert_current, declare};
use std::collections::BTreeSet;
use ts_rs::TypeVisitor;

fn picture(rows: &str) -> Board {
    let rows: Vec<&str> = rows.split(' ').collect();
    Board::new(rows[0].len(), rows.len(), |(x, y)| rows[y].as_bytes()[x] == b'O')
}

/// A pupil's view of a board: outside it nothing is alive.
struct Grid<'a> {
    board: &'a Board,
    width: i64,
    height: i64,
}

impl Grid<'_> {
    fn at(&self, x: i64, y: i64) -> i64 {
        let is_inside = x >= 0 && y >= 0 && x < self.width && y < self.height;
        i64::from(is_inside && self.board.cells[(y * self.width + x) as usize])
    }

    fn wrapped(&self, x: i64, y: i64) -> i64 {
        self.at((x + self.width) % self.width, (y + self.height) % self.height)
    }
}

fn around(x: i64, y: i64, at: impl Fn(i64, i64) -> i64) -> i64 {
    let column = |x| at(x, y - 1) + at(x, y) + at(x, y + 1);
    column(x - 1) + at(x, y - 1) + at(x, y + 1) + column(x + 1)
}

fn conway(alive: i64, count: i64) -> i64 {
    i64::from(matches!((alive, count), (1, 2 | 3) | (0, 3)))
}

trait Pupil: Fn(&Grid, i64, i64) -> i64 {}
impl<T: Fn(&Grid, i64, i64) -> i64> Pupil for T {}

fn reply(pupil: &impl Pupil, board: &Board) -> Result<Reply, Halt> {
    let grid = Grid { board, width: board.width as i64, height: board.height as i64 };
    let answers = board.places().map(|(x, y)| Answer::Number(pupil(&grid, x as i64, y as i64)));
    Ok(Reply { answers: answers.collect(), changed_the_board: false })
}

fn verdict(task: Task, pupil: impl Pupil) -> Verdict {
    check(&mut Program { task, run: &mut |question| reply(&pupil, &question.board) }).unwrap()
}

fn dead_count(grid: &Grid, x: i64, y: i64) -> i64 {
    around(x, y, |x, y| grid.at(x, y))
}

fn torus_count(grid: &Grid, x: i64, y: i64) -> i64 {
    around(x, y, |x, y| grid.wrapped(x, y))
}

fn torus_fate(grid: &Grid, x: i64, y: i64) -> i64 {
    conway(grid.at(x, y), torus_count(grid, x, y))
}

#[test]
fn right_programs_pass() {
    let passed = Verdict { example: None, mistakes: vec![], rule: None };
    assert_eq!(verdict(Task::CountNeighbours, dead_count), passed);
    assert_eq!(
        verdict(Task::NextState, |grid: &Grid, x, y| conway(grid.at(x, y), dead_count(grid, x, y))),
        passed
    );
    assert_eq!(verdict(Task::CountOnTorus, torus_count), passed);
    assert_eq!(verdict(Task::NextGeneration, torus_fate), passed);
}

#[test]
fn all_neighbourhoods_and_boards_of_each_shape_are_tried() {
    for task in [Task::CountNeighbours, Task::CountOnTorus] {
        let (mut neighbourhoods, mut shapes) = (BTreeSet::new(), BTreeSet::new());
        let run = &mut |Question { board, neighbours }: &Question| {
            assert!(neighbours.is_empty(), "the question holds its answers");
            shapes.insert(board.width.cmp(&board.height));
            if (board.width, board.height) == (3, 3) {
                neighbourhoods.insert(board.cells.clone());
            }
            reply(&if task == Task::CountOnTorus { torus_count } else { dead_count }, board)
        };
        check(&mut Program { task, run }).unwrap();
        assert_eq!((neighbourhoods.len(), shapes.len()), (512, 3));
    }
}

#[track_caller]
fn assert_fault(verdict: Verdict, rows: &str, values: (i64, usize), mistakes: &[Mistake]) {
    let example = verdict.example.unwrap();
    let index = example.question.board.index(example.cell);
    assert_eq!(example.question.board, picture(rows));
    assert_eq!(
        (&example.theirs[index], example.right[index]),
        (&Answer::Number(values.0), values.1)
    );
    assert_eq!(verdict.mistakes, mistakes);
}

#[test]
fn a_wrong_count_gets_its_smallest_board_and_its_name() {
    let dead = |pupil: fn(&Grid, i64, i64) -> i64| verdict(Task::CountNeighbours, pupil);
    assert_fault(
        dead(|grid, x, y| dead_count(grid, x, y) + grid.at(x, y)),
        "O",
        (1, 0),
        &[Mistake::CountsItself],
    );
    let straight =
        dead(|grid, x, y| around(x, y, |a, b| grid.at(a, b) * i64::from(a == x || b == y)));
    assert_fault(straight, "O. ..", (0, 1), &[Mistake::NoDiagonals]);
    let short = dead(|grid, x, y| around(x, y, |x, y| grid.at(x, y) * i64::from(x > 0)));
    assert_fault(short, "O.", (0, 1), &[Mistake::OffByOne { sides: vec![Side::Left] }]);
    assert_fault(
        dead(|grid, x, y| dead_count(grid, y, x)),
        ".O",
        (1, 0),
        &[Mistake::SwapsCoordinates],
    );
    assert_fault(dead(torus_count), "O", (8, 0), &[Mistake::WrapsAround]);

    let torus = |pupil: fn(&Grid, i64, i64) -> i64| verdict(Task::CountOnTorus, pupil);
    let remainder =
        torus(|grid, x, y| around(x, y, |x, y| grid.at(x % grid.width, y % grid.height)));
    let sides = vec![Side::Left, Side::Top];
    assert_fault(remainder, "..O ... ...", (0, 1), &[Mistake::NegativeRemainder { sides }]);
    assert_fault(torus(dead_count), "O.. ... ...", (0, 1), &[Mistake::DoesNotWrap]);
    let square = torus(|grid, x, y| around(x, y, |x, y| grid.wrapped(x, y.rem_euclid(grid.width))));
    assert_eq!(square.mistakes, [Mistake::OnlySquareBoards]);
}

#[test]
fn one_mistake_hides_no_other() {
    let pupil = |grid: &Grid, x, y| {
        grid.at(x, y) + around(x, y, |x, y| grid.at(x, y) * i64::from(y < grid.height - 1))
    };
    let found = verdict(Task::CountNeighbours, pupil).mistakes;
    assert_eq!(found, [Mistake::CountsItself, Mistake::OffByOne { sides: vec![Side::Bottom] }]);
}

#[test]
fn a_fault_that_only_soups_reach_is_cut_down() {
    let pupil = |grid: &Grid, x, y| if x < 8 { dead_count(grid, x, y) } else { 0 };
    assert_eq!(
        verdict(Task::CountNeighbours, pupil).example.unwrap().question.board,
        picture(".......O.")
    );
}

#[test]
fn each_wrong_fate_is_found_with_no_cell_to_spare() {
    for (alive, count) in
        [0, 1].into_iter().flat_map(|alive| (0..9).map(move |count| (alive, count)))
    {
        let found = verdict(Task::NextState, |grid: &Grid, x, y| {
            let case = (grid.at(x, y), dead_count(grid, x, y));
            conway(case.0, case.1) ^ i64::from(case == (alive, count))
        });
        let mistake = match (alive, count) {
            (1, 0 | 1) => Mistake::LonelyCellLives,
            (1, 2 | 3) => Mistake::SurvivorDies,
            (1, _) => Mistake::CrowdedCellLives,
            (_, 3) => Mistake::NoBirth,
            _ => Mistake::WrongBirth,
        };
        assert_eq!(found.mistakes.last(), Some(&mistake));
        assert_eq!(found.example.unwrap().question.board.population() as i64, alive + count);
    }
}

#[test]
fn updating_in_place_is_recognised() {
    let in_place = |grid: &Grid, x: i64, y: i64| {
        let mut board = grid.board.clone();
        for index in 0..=y * grid.width + x {
            let fate = torus_fate(
                &Grid { board: &board, ..*grid },
                index % grid.width,
                index / grid.width,
            );
            board.cells[index as usize] = fate == 1;
        }
        Grid { board: &board, ..*grid }.at(x, y)
    };
    assert_eq!(verdict(Task::NextGeneration, in_place).mistakes, [Mistake::UpdatesInPlace]);
}

#[test]
fn an_own_rule_is_spelt_unless_it_is_conways() {
    let high_life = |grid: &Grid, x, y| {
        torus_fate(grid, x, y) | i64::from((grid.at(x, y), torus_count(grid, x, y)) == (0, 6))
    };
    assert_eq!(verdict(Task::MyRule, high_life).rule.as_deref(), Some("B36/S23"));
    assert_eq!(verdict(Task::MyRule, torus_fate).mistakes, [Mistake::StillConway]);
    assert_eq!(
        verdict(Task::MyRule, |grid: &Grid, x, y| grid.at(x, y)).mistakes,
        [Mistake::IgnoresNeighbours]
    );
}

#[test]
fn the_pupils_count_drives_one_board_and_ours_the_other() {
    let pupil = |grid: &Grid, x, y| dead_count(grid, x, y) + grid.at(x, y);
    let run = &mut |question: &Question| reply(&pupil, &question.board);
    let boards = Boards { theirs: picture("... OOO ..."), ours: picture("... OOO ...") };
    let found = compare(&mut Program { task: Task::CountNeighbours, run }, &boards).unwrap();
    assert_eq!(found.cells.iter().map(|pair| pair.differs).collect::<Vec<_>>(), boards.ours.cells);
    assert_eq!(
        found.next,
        Some(Boards { theirs: picture(".O. OOO .O."), ours: picture(".O. .O. .O.") })
    );
}

#[test]
fn the_generated_files_are_current() {
    let types = declare(|all| {
        all.visit::<Task>();
        all.visit::<Reply>();
        all.visit::<Verdict>();
        all.visit::<Comparison>();
    });
    assert_current(&[("coach.d.ts", types)]);
}
