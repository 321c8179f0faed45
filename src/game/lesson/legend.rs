//! What a pupil must know to work a step out, where the board is not Conway's own.

use super::rule_table::Arrangement;
use crate::game::protocol::Message;
use analysis::task::can_predict;
use engine::Universe;
use rules::BinaryRule;
use rules::geometry::{Point, Twist};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Legend {
    sentences: Vec<Message>,
    /// The arrangements that the sentences name.
    arrangements: Vec<Arrangement>,
}

/// The legend for a printed sheet, which must be true for every generation.
pub fn legend(universe: &Universe) -> Legend {
    let (rule, mut arrangements) = (universe.rule(), Vec::new());
    let sentence = rule
        .base()
        .filter(|_| can_predict(rule))
        .and_then(|base| rule_in_words(base, &mut arrangements));
    Legend {
        sentences: sentence.into_iter().chain(caveats(universe, None)).collect(),
        arrangements,
    }
}

/// Returns `None` for Life. A count that decides only in part is replaced by the names of its
/// arrangements, which are added to `named`.
pub fn rule_in_words(rule: &BinaryRule, named: &mut Vec<Arrangement>) -> Option<Message> {
    let (neighbours, [sometimes, always]) =
        (rule.lattice().neighbour_count(), rule.possible_and_certain_counts());
    let [birth, survival] = [false, true].map(|alive| {
        let mut cases = Vec::new();
        for count in (0..=neighbours).filter(|&count| sometimes.is_alive_next(alive, count)) {
            let mut pictures = rule.arrangements(alive, count);
            pictures.retain(|&picture| {
                rule.is_alive_next(picture) && !always.is_alive_next(alive, count)
            });
            cases.extend(pictures.iter().map(|&picture| rule.arrangement_name(picture)));
            cases.extend(pictures.is_empty().then(|| count.to_string()));
            named.extend(pictures.into_iter().map(|picture| Arrangement::of(picture, rule)));
        }
        if cases.is_empty() { "–".into() } else { cases.join(", ") }
    });
    // A MAP has no names for its arrangements.
    let is_complete = sometimes == always || !named.is_empty();
    (is_complete && *rule != BinaryRule::LIFE).then_some(Message::RuleInWords {
        neighbours,
        birth,
        survival,
    })
}

/// Why a cell, or any cell, may behave otherwise than the picture and the rule suggest.
pub fn caveats(universe: &Universe, cell: Option<Point>) -> Vec<Message> {
    let (transition, surface) = (universe.transition(), universe.surface());
    let substitute =
        transition.substitute().filter(|_| transition.rule().has_b0()).map(|it| it.to_string());
    let meets_itself =
        |cell: Point| cell.neighbours().into_iter().any(|at| surface.locate(at) == Some(cell));
    let has_corners = matches!(surface.twist(), Some(Twist::Cross | Twist::Sphere));
    let corners =
        (has_corners && cell.is_none_or(meets_itself)).then_some(Message::CornerIsOwnNeighbour);
    substitute.map(|rule| Message::B0SubstituteRule { rule }).into_iter().chain(corners).collect()
}
