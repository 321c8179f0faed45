//! Says what is wrong with a program, if its results show enough for that.

use super::boards::FIRST_SOUP;
use super::review::BoardReview;
use crate::life::Life;
use crate::mistakes::Mistake;
use crate::mistakes::generation::{Sample, explain};
use serde::Serialize;

/// On fewer cells of soup, different mistakes often give the same result. Boards 5 and 6 have more.
const MIN_SOUP_CELLS: usize = 120;
const MAX_GENERATIONS: usize = 100;

/// The message with the same id explains it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "id")]
pub enum Finding {
    /// The program computes nothing, or the pupil has pasted its input.
    #[serde(rename = "grids-unchanged")]
    Unchanged,
    #[serde(rename = "grids-later-generation")]
    LaterGeneration { generation: usize },
    /// The program is right for the other choice of edges.
    #[serde(rename = "grids-other-edges")]
    OtherEdges,
    #[serde(rename = "grids-needs-soups")]
    NeedsSoups,
    #[serde(rename = "grids-unknown-mistake")]
    Unknown,
    #[serde(untagged)]
    Mistake(Mistake),
}

pub fn find(reference: &Life, boards: &[BoardReview]) -> Vec<Finding> {
    if boards.iter().all(|board| board.differences == 0) {
        return Vec::new();
    }
    if boards.iter().all(|board| board.actual == board.before) {
        return vec![Finding::Unchanged];
    }
    let soups = boards.iter().filter(|board| board.number > FIRST_SOUP);
    if soups.map(|board| board.before.cells.len()).sum::<usize>() < MIN_SOUP_CELLS {
        return vec![Finding::NeedsSoups];
    }
    let to_sample = |board: &BoardReview| (board.before.clone(), board.actual.clone());
    let samples: Vec<Sample> = boards.iter().map(to_sample).collect();
    let mut mistakes = explain(reference, &samples);
    if mistakes.is_empty() && fails_only_if_not_square(boards) {
        mistakes.push(Mistake::OnlySquareBoards);
    }
    match &mistakes[..] {
        [] => vec![later_generation(reference, &samples).unwrap_or(Finding::Unknown)],
        [mistake @ (Mistake::WrapsAround | Mistake::DoesNotWrap)] => {
            vec![Finding::Mistake(mistake.clone()), Finding::OtherEdges]
        }
        _ => mistakes.into_iter().map(Finding::Mistake).collect(),
    }
}

fn fails_only_if_not_square(boards: &[BoardReview]) -> bool {
    let is_square = |board: &BoardReview| board.before.width == board.before.height;
    let soups_with =
        |wanted| boards.iter().any(|board| board.number > FIRST_SOUP && is_square(board) == wanted);
    // A rare mistake may spare one soup by chance, so each soup must fit.
    let fits = |board: &BoardReview| match is_square(board) {
        true => board.differences == 0,
        false => board.differences > 0 || board.number <= FIRST_SOUP,
    };
    soups_with(true) && soups_with(false) && boards.iter().all(fits)
}

/// A program with the other edges is recognised too. Those are named once this is mended.
fn later_generation(reference: &Life, samples: &[Sample]) -> Option<Finding> {
    [reference.wraps, !reference.wraps].into_iter().find_map(|wraps| {
        let life = Life::correct(wraps);
        let mut boards = Vec::from_iter(samples.iter().map(|(start, _)| start.clone()));
        let generation = (1..=MAX_GENERATIONS).find(|_| {
            boards.iter_mut().for_each(|board| *board = life.step(board));
            boards.iter().eq(samples.iter().map(|(_, actual)| actual))
        })?;
        Some(Finding::LaterGeneration { generation })
    })
}
