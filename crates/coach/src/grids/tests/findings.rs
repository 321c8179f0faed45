//! Right and wrong programs, with clean output.

use super::*;
use crate::Mistake::*;
use crate::Side::*;

fn run(program: impl Fn(&Rows) -> Rows, wraps: bool) -> Review {
    review(&String::from_iter(starts().iter().map(|start| plain(&program(start)))), wraps)
}

/// Applies Conway's rule to the cells that `counts(x, y, dx, dy)` finds around each cell.
fn counting(rows: &Rows, counts: impl Fn(i64, i64, i64, i64) -> bool) -> Rows {
    build(rows, |x, y| {
        let offsets = (0..9).map(|index| (index % 3 - 1, index / 3 - 1));
        let count = offsets.filter(|&(dx, dy)| counts(x + dx, y + dy, dx, dy)).count();
        count == 3 || count == 2 && at(rows, x, y)
    })
}

fn in_place(rows: &Rows) -> Rows {
    let mut rows = rows.clone();
    for y in 0..rows.len() {
        for x in 0..rows[0].len() {
            rows[y][x] = right(&rows)[y][x];
        }
    }
    rows
}

#[track_caller]
fn assert_named(wraps: bool, mistakes: &[Mistake], program: impl Fn(&Rows) -> Rows) {
    let findings = Vec::from_iter(mistakes.iter().cloned().map(Finding::Mistake));
    assert_eq!(run(program, wraps).findings, findings);
}

#[test]
fn a_right_program_passes_with_its_own_edges_only() {
    for (wraps, mistake) in [(false, DoesNotWrap), (true, WrapsAround)] {
        let program = |rows: &Rows| by_oracle(rows, "B3/S23", wraps);
        let Review { boards, missing, problems, findings } = run(program, wraps);
        assert_eq!(Vec::from_iter(boards.iter().map(|board| board.differences)), [0; 7]);
        assert!(missing.is_empty() && problems.is_empty() && findings.is_empty());
        assert_eq!(run(program, !wraps).findings, [Finding::Mistake(mistake), Finding::OtherEdges]);
    }
}

#[test]
fn mistakes_in_counting_are_named() {
    assert_named(false, &[UpdatesInPlace], in_place);
    assert_named(true, &[UpdatesInPlace, DoesNotWrap], in_place);
    assert_named(false, &[CountsItself], |rows| counting(rows, |x, y, _, _| at(rows, x, y)));
    assert_named(false, &[NoDiagonals], |rows| {
        counting(rows, |x, y, dx, dy| dx.abs() + dy.abs() == 1 && at(rows, x, y))
    });
    assert_named(false, &[SwapsCoordinates], |rows| {
        counting(rows, |x, y, dx, dy| (dx, dy) != (0, 0) && at(rows, y, x))
    });
    assert_named(false, &[OffByOne { sides: vec![Left, Top] }], |rows| {
        counting(rows, |x, y, dx, dy| (dx, dy) != (0, 0) && x > 0 && y > 0 && at(rows, x, y))
    });
    assert_named(false, &[OnlySquareBoards], |rows| {
        let side = rows.len().min(rows[0].len()) as i64;
        counting(rows, |x, y, dx, dy| (dx, dy) != (0, 0) && x.max(y) < side && at(rows, x, y))
    });
    assert_named(false, &[SkipsEdges { sides: Side::ALL.into() }], |rows| {
        let (next, width, height) = (right(rows), rows[0].len() as i64, rows.len() as i64);
        build(rows, |x, y| x % (width - 1) > 0 && y % (height - 1) > 0 && at(&next, x, y))
    });
    assert_named(false, &[ConstantResult], |rows| build(rows, |_, _| false));
}

#[test]
fn every_rule_that_differs_in_one_case_is_named() {
    for (count, wraps) in (1..=8).flat_map(|count| [(count, false), (count, true)]) {
        let toggled = |digits: &str| match digits.contains(&count.to_string()) {
            true => digits.replace(&count.to_string(), ""),
            false => format!("{digits}{count}"),
        };
        let of_birth = match count {
            2 => vec![IgnoresAlive, WrongBirth],
            3 => vec![NoBirth],
            _ => vec![WrongBirth],
        };
        assert_named(wraps, &of_birth, |rows| {
            by_oracle(rows, &format!("B{}/S23", toggled("3")), wraps)
        });
        let of_survival = match count {
            1 => vec![LonelyCellLives],
            2 => vec![IgnoresAlive, SurvivorDies],
            3 => vec![SurvivorDies],
            _ => vec![CrowdedCellLives],
        };
        assert_named(wraps, &of_survival, |rows| {
            by_oracle(rows, &format!("B3/S{}", toggled("23")), wraps)
        });
    }
}

#[test]
fn too_many_and_too_few_generations_are_named() {
    assert_eq!(run(Rows::clone, false).findings, [Finding::Unchanged]);
    for generation in [2, 3, 10] {
        let program = |rows: &Rows| (0..generation).fold(rows.clone(), |rows, _| right(&rows));
        assert_eq!(run(program, false).findings, [Finding::LaterGeneration { generation }]);
    }
}

#[test]
fn small_boards_show_their_cells_but_name_no_mistake() {
    let starts = starts();
    let blinker = review(&plain(&build(&starts[0], |x, y| (x, y) == (2, 2))), false);
    assert_eq!((blinker.boards[0].differences, blinker.missing), (2, vec![2, 3, 4, 5, 6, 7]));
    assert_eq!(blinker.findings, [Finding::NeedsSoups]);
    for soup in &starts[4..6] {
        let findings = review(&plain(&in_place(soup)), false).findings;
        assert_eq!(findings, [Finding::Mistake(UpdatesInPlace)]);
    }
}

#[test]
fn an_unknown_mistake_gets_no_name() {
    let program = |rows: &Rows| {
        let mut next = right(rows);
        next[2][3] ^= true;
        next
    };
    assert_eq!(run(program, false).findings, [Finding::Unknown]);
}
