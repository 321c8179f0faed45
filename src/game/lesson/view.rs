//! The bar under the board in Explain and Predict.

use super::legend::{caveats, rule_in_words};
use super::rule_table::{Arrangement, RuleTable};
use crate::game::Game;
use crate::game::display::Overlay;
use crate::game::mode::Mode;
use crate::game::protocol::Message;
use analysis::explain;
use analysis::task::{PredictionResult, Score};
use engine::Universe;
use render::MIN_CELL_SIZE_FOR_DIGITS;
use rules::geometry::Point;
use serde::Serialize;

/// A longer list would not be read. Pointing at a cell explains the rest.
const MAX_LISTED_MISTAKES: usize = 40;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "mode", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum LessonView {
    Explain {
        sentence: Option<Message>,
        /// Only a rule that counts the 3x3 cells has such a table.
        cases: Option<RuleTable>,
        /// How the neighbours of the cell under the pointer lie, if that decides its fate.
        arrangement: Option<Arrangement>,
    },
    Predict {
        state: Message,
        is_checked: bool,
        sentence: Option<Message>,
        mistakes: Vec<Message>,
        score: Score,
    },
}

/// What a lesson says about a rule or a surface that is not Conway's.
pub fn rule_notes(universe: &Universe, mode: Mode) -> Vec<Message> {
    if !mode.is_lesson() {
        return Vec::new();
    }
    let mut sentences = caveats(universe, None);
    // Explain has its table, so only Predict needs the rule in words.
    if mode == Mode::Predict {
        let rule = universe.transition().substitute();
        sentences.extend(rule.and_then(|rule| rule_in_words(&rule, &mut Vec::new())));
    }
    sentences
}

pub fn lesson_view(game: &Game) -> Option<LessonView> {
    let universe = game.universe();
    let cell = game.cursor.cell().filter(|_| game.explains_cells());
    let pointed = cell.map(|cell| explain(universe, cell));
    let sentence = pointed.map(|cell| Message::Reason(cell.reason()));
    match game.settings.mode {
        Mode::Watch | Mode::Edit => None,
        Mode::Explain => {
            let are_symbols_too_small = (game.draws(Overlay::Counts)
                || game.draws(Overlay::Changes))
                && game.viewport.camera().pixels_per_cell < MIN_CELL_SIZE_FOR_DIGITS;
            let rule = universe.transition().substitute();
            Some(LessonView::Explain {
                sentence: sentence.or(are_symbols_too_small.then_some(Message::ZoomInForOverlays)),
                cases: rule.map(|rule| RuleTable::for_explain(&rule, pointed)),
                arrangement: pointed
                    .filter(|cell| cell.arrangement().is_some() && cell.depends_on_neighbours())
                    .zip(rule)
                    .map(|(cell, rule)| Arrangement::of(cell.neighbourhood, &rule)),
            })
        }
        Mode::Predict => {
            let (answer, count) = (game.prediction.result(), game.prediction.cells().len());
            Some(LessonView::Predict {
                state: answer.map_or(Message::PredictedCount { count }, answer_message),
                is_checked: answer.is_some(),
                sentence,
                mistakes: answer.map_or(Vec::new(), |answer| mistakes(answer, universe)),
                score: game.prediction.score(),
            })
        }
    }
}

pub fn answer_message(answer: &PredictionResult) -> Message {
    let [found, missed, extra] = [&answer.found, &answer.missed, &answer.extra].map(Vec::len);
    match answer.is_correct() {
        true => Message::AllCorrect { found },
        false => Message::NotYetCorrect { found, missed, extra },
    }
}

fn mistakes(answer: &PredictionResult, universe: &Universe) -> Vec<Message> {
    let mut mistakes = Vec::new();
    for &cell @ Point { x, y } in answer.missed.iter().take(MAX_LISTED_MISTAKES) {
        mistakes.push(Message::MissedAt { x, y, reason: explain(universe, cell).reason() });
    }
    for &cell @ Point { x, y } in answer.extra.iter().take(MAX_LISTED_MISTAKES) {
        mistakes.push(Message::WronglyPredictedAt {
            x,
            y,
            reason: explain(universe, cell).reason(),
        });
    }
    mistakes
}
