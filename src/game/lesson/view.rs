//! The bar under the board in explain and predict mode.

use super::legend::{caveats, rule_in_words};
use super::rule_table::{Arrangement, Cases};
use crate::game::attributes::values::Overlay;
use crate::game::display::settings::Mode;
use crate::game::parts::Game;
use crate::game::protocol::message::Message;
use analysis::explain;
use analysis::task::Score;
use render::SMALLEST_CELL_WITH_DIGITS;
use rules::geometry::Point;
use serde::Serialize;

/// A list longer than this would not be read; pointing explains the rest.
const MAX_LISTED_MISTAKES: usize = 40;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "mode", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Lesson {
    Explain {
        sentence: Option<Message>,
        cases: Cases,
        /// Of the cell that is pointed at, if it decides.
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

/// Explain has its table, so only Predict needs the rule in words.
pub fn rule_notes(game: &Game) -> Vec<Message> {
    let (universe, mode) = (game.universe(), game.settings.mode);
    if !matches!(mode, Mode::Explain | Mode::Predict) {
        return Vec::new();
    }
    let mut sentences = caveats(universe, None);
    if mode == Mode::Predict {
        sentences.extend(rule_in_words(&universe.transition().substitute(), &mut Vec::new()));
    }
    sentences
}

pub fn lesson(game: &Game) -> Option<Lesson> {
    let reason = |cell| explain(game.universe(), cell).reason();
    let sentence =
        game.cursor.cell().filter(|_| game.explains_cells()).map(reason).map(Message::Reason);
    match game.settings.mode {
        Mode::Watch | Mode::Edit => None,
        Mode::Explain => {
            let is_lost = (game.draws(Overlay::Counts) || game.draws(Overlay::Changes))
                && game.viewport.camera().grow < SMALLEST_CELL_WITH_DIGITS;
            let sentence = sentence.or(is_lost.then_some(Message::ZoomInForOverlays));
            let rule = game.universe().transition().substitute();
            let pointed = game.cursor.cell().map(|cell| explain(game.universe(), cell));
            let arrangement = pointed
                .filter(|cell| cell.arrangement().is_some())
                .map(|cell| Arrangement::of(cell.around, &rule));
            Some(Lesson::Explain {
                sentence,
                cases: Cases::to_explain(&rule, pointed),
                arrangement,
            })
        }
        Mode::Predict => {
            let (answer, count) = (game.prediction.answer(), game.prediction.marks().len());
            let mut mistakes = Vec::new();
            if let Some(answer) = answer {
                for &cell @ Point { x, y } in answer.missed.iter().take(MAX_LISTED_MISTAKES) {
                    mistakes.push(Message::MissedAt { x, y, reason: reason(cell) });
                }
                for &cell @ Point { x, y } in answer.extra.iter().take(MAX_LISTED_MISTAKES) {
                    mistakes.push(Message::WronglyMarkedAt { x, y, reason: reason(cell) });
                }
            }
            let (state, score) =
                (answer.map_or(Message::Marked { count }, Message::from), game.prediction.score());
            Some(Lesson::Predict { state, is_checked: answer.is_some(), sentence, mistakes, score })
        }
    }
}
