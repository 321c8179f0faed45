//! The bar under the board in explain and predict mode, and verdicts in words.

use super::json::Json;
use crate::analysis::{Kind, Verdict, explain};
use crate::game::Game;
use crate::game::settings::{Mode, Switch};
use crate::geometry::Point;
use crate::render::SMALLEST_CELL_WITH_DIGITS;
use crate::text::{Message, lessons};

/// A list longer than this would not be read; pointing explains the rest.
const MOST_LISTED_MISTAKES: usize = 40;

pub fn describe(verdict: Verdict) -> Message {
    let Verdict { period, shift: Point { x, y }, .. } = verdict;
    match verdict.kind {
        Kind::Empty => lessons::DIED_OUT.message(),
        Kind::Still => lessons::STILL_LIFE.message(),
        Kind::Oscillator => lessons::OSCILLATOR.message().number(period),
        Kind::Unknown => lessons::UNKNOWN.message(),
        Kind::Spaceship => {
            let direction = lessons::DIRECTIONS[((y.signum() + 1) * 3 + x.signum() + 1) as usize];
            let distance = x.unsigned_abs().max(y.unsigned_abs());
            let divides_both = |&divisor: &u64| distance % divisor == 0 && period % divisor == 0;
            let common = (1..=distance.min(period)).rev().find(divides_both).unwrap_or(1);
            let cells =
                if distance == common { String::new() } else { (distance / common).to_string() };
            let least = x.unsigned_abs().min(y.unsigned_abs());
            let speed = if least != 0 && least != distance {
                format!("({distance},{least})c/{period}")
            } else if period == common {
                cells + "c"
            } else {
                format!("{cells}c/{}", period / common)
            };
            lessons::SPACESHIP
                .message()
                .number(period)
                .number(distance)
                .nested(direction)
                .text(&speed)
        }
    }
}

impl Game {
    /// Whether pointing at a cell explains it.
    pub(in crate::game) fn explains_cells(&self) -> bool {
        self.mode == Mode::Explain
            || (self.mode == Mode::Predict && self.prediction.answer.is_some())
    }

    /// The rule as two rows of nine counts, with the case that applies to the pointed cell.
    pub(super) fn write_rule_cases(&self, json: &mut Json) {
        let crate::rule::Rule::Totalistic(rule) = self.run.universe.rule();
        let pointed = self.input.cell.map(|cell| explain(&self.run.universe, cell));
        for (key, alive) in [("deadCases", false), ("liveCases", true)] {
            json.list(key, &mut |json| {
                for neighbours in 0..=8 {
                    json.item(&mut |json| {
                        json.number("neighbours", neighbours.into());
                        json.number("case", (neighbours + 9 * u32::from(alive)).into());
                        json.flag("lives", rule.lives_with(alive, neighbours));
                        let applies = pointed.is_some_and(|cell| {
                            (cell.alive, cell.neighbours) == (alive, neighbours)
                        });
                        json.flag("applies", applies);
                    });
                }
            });
        }
    }

    pub(super) fn write_lesson(&self, json: &mut Json) {
        if let Some(cell) = self.input.cell.filter(|_| self.explains_cells()) {
            json.message("sentence", explain(&self.run.universe, cell).sentence());
        }
        if self.mode == Mode::Explain {
            self.write_rule_cases(json);
            let is_shown = self.is_on(Switch::Counts) || self.is_on(Switch::Changes);
            if is_shown && self.camera.grow < SMALLEST_CELL_WITH_DIGITS && self.input.cell.is_none()
            {
                json.phrase("sentence", &lessons::ZOOM_IN_FOR_OVERLAYS);
            }
        }
        if self.mode != Mode::Predict {
            return;
        }
        let prediction = &self.prediction;
        json.message(
            "score",
            lessons::SCORE.message().number(prediction.rounds_won).number(prediction.rounds),
        );
        let Some(answer) = &prediction.answer else {
            return json.message(
                "marked",
                lessons::MARKED.message().number(prediction.marks.iter().count() as u64),
            );
        };
        json.message("answer", answer.sentence());
        json.flag("wrong", !answer.is_correct());
        json.list("mistakes", &mut |json| {
            for (phrase, cells) in
                [(&lessons::MISSED, &answer.missed), (&lessons::WRONGLY_MARKED, &answer.extra)]
            {
                for &cell in cells.iter().take(MOST_LISTED_MISTAKES) {
                    let place =
                        phrase.message().text(&cell.x.to_string()).text(&cell.y.to_string());
                    let mistake = place.nested(explain(&self.run.universe, cell).sentence());
                    json.item(&mut |json| json.message("mistake", mistake.clone()));
                }
            }
        });
    }
}
