//! Predict mode: the pupil marks the cells that will change, and has them checked.

use super::input::CellSet;
use super::values::keywords;
use super::{Event, Game, Origin};
use crate::analysis::{Fate, explain};
use crate::geometry::{Point, Rect};
use crate::text::{Message, lessons};

const MOST_CELLS: usize = 5000;

keywords!(PredictAction { Check = "check", Retry = "retry", Next = "next" });

pub struct Answer {
    pub found: Vec<Point>,
    pub missed: Vec<Point>,
    pub extra: Vec<Point>,
}

impl Answer {
    pub fn is_correct(&self) -> bool {
        self.missed.is_empty() && self.extra.is_empty()
    }

    pub fn sentence(&self) -> Message {
        let phrase =
            if self.is_correct() { &lessons::ALL_CORRECT } else { &lessons::NOT_YET_CORRECT };
        let counts = [&self.found, &self.missed, &self.extra];
        counts.iter().fold(phrase.message(), |message, cells| message.number(cells.len() as u64))
    }
}

#[derive(Default)]
pub struct Prediction {
    pub marks: CellSet,
    pub answer: Option<Answer>,
    /// Only a round's first check counts for the score.
    was_checked: bool,
    pub rounds: u32,
    pub rounds_won: u32,
}

impl Prediction {
    pub fn start_round(&mut self) {
        (self.marks, self.answer, self.was_checked) = (CellSet::default(), None, false);
    }
}

impl Game {
    pub(super) fn predict(&mut self, action: PredictAction) -> Result<(), Message> {
        match action {
            PredictAction::Check => self.check_prediction()?,
            PredictAction::Retry => self.prediction.answer = None,
            PredictAction::Next => self.start_steps(1, Origin::User),
        }
        Ok(())
    }

    fn check_prediction(&mut self) -> Result<(), Message> {
        let changing = self.coming_changes()?;
        let prediction = &mut self.prediction;
        let select = |cells: &CellSet, others: &CellSet, shared: bool| -> Vec<Point> {
            cells.iter().filter(|&cell| others.contains(cell) == shared).collect()
        };
        let answer = Answer {
            found: select(&changing, &prediction.marks, true),
            missed: select(&changing, &prediction.marks, false),
            extra: select(&prediction.marks, &changing, false),
        };
        if !std::mem::replace(&mut prediction.was_checked, true) {
            prediction.rounds += 1;
            prediction.rounds_won += u32::from(answer.is_correct());
        }
        self.announcement = Some(answer.sentence());
        self.emit(Event::Answer { missed: answer.missed.clone(), extra: answer.extra.clone() });
        self.prediction.answer = Some(answer);
        Ok(())
    }

    fn coming_changes(&self) -> Result<CellSet, Message> {
        let universe = &self.run.universe;
        let alive = universe.list(Rect::EVERYWHERE, MOST_CELLS);
        let alive = alive
            .ok_or_else(|| lessons::TOO_MANY_TO_PREDICT.message().number(MOST_CELLS as u64))?;
        let mut changing = CellSet::default();
        for position in
            alive.into_iter().flat_map(|cell| cell.neighbours().into_iter().chain([cell]))
        {
            if let Some(cell) = self.surface().locate(position)
                && matches!(explain(universe, cell).fate, Fate::Born | Fate::Dies)
            {
                changing.insert(cell);
            }
        }
        Ok(changing)
    }
}
