//! What is shared is what was seen. Preview, link, iframe, tag and download are all made of this.

use super::history::Stats;
use super::looks::{Colours, Counters, Sight, counters_text};
use super::marks::{Labelled, labelled};
use super::parts::Game;
use super::settings::{Attribute, Mode};
use super::speed::Speed;
use crate::lesson::Goal;
use serde::Serialize;
use strum::VariantArray;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shared {
    /// All but the packed board, the language, and what the dialog asks.
    pub attributes: Vec<(Attribute, String)>,
    marks: Vec<Labelled>,
    /// `controls` for Basic: a way back to the shared board, and nothing that replaces it.
    basic: &'static str,
}

pub fn shared(game: &Game) -> Shared {
    let attributes =
        Attribute::VARIANTS.iter().filter_map(|&name| Some((name, value(name, game)?)));
    // Playing would end an exercise, and a step would give a prediction away.
    let basic = match game.settings.mode {
        Mode::Predict => "reset counters",
        Mode::Explain => "step reset counters",
        Mode::Watch | Mode::Edit => "play step reset speed counters",
    };
    Shared { attributes: attributes.collect(), marks: labelled(game, None), basic }
}

/// The value with which a shared board looks as this one does, if it needs one.
fn value(name: Attribute, game: &Game) -> Option<String> {
    let (settings, word) = (&game.settings, |word: &'static str| word.to_string());
    let (notes, document) = (game.notes(), game.run().document());
    match name {
        Attribute::Theme => Some(word(settings.theme.into())),
        Attribute::Colours => {
            (settings.colours != Colours::default()).then(|| settings.colours.to_string())
        }
        Attribute::Speed => (settings.speed != Speed::NORMAL).then(|| settings.speed.to_string()),
        Attribute::Mode => matches!(settings.mode, Mode::Explain | Mode::Predict)
            .then(|| word(settings.mode.into())),
        Attribute::Task => game.exercise.text.clone(),
        Attribute::Goal => game.exercise.goal.as_ref().map(Goal::to_string),
        Attribute::MaxEdits => game.exercise.limits.max_edits.map(|most| most.to_string()),
        Attribute::Editable => {
            game.exercise.limits.editable.map(|area| Sight::Area(area).to_string())
        }
        Attribute::Show => Some(settings.shown().map(<&str>::from).collect::<Vec<_>>().join(" "))
            .filter(|list| !list.is_empty()),
        Attribute::View => notes.sight.or(game.viewport.sight()).map(|sight| sight.to_string()),
        Attribute::Caption => notes.caption.clone(),
        Attribute::StopAt => notes.stop_at.map(|generation| generation.to_string()),
        // Without it, the packed board is that of the generation on screen.
        Attribute::Generation => notes.opens_in.map(|opening| {
            opening.saturating_sub(document.latest_up_to(opening).generation).to_string()
        }),
        Attribute::Counters => {
            let base = notes.opens_in.map(|opening| document.latest_up_to(opening).generation);
            let Stats { sums, last, .. } = base.map_or(game.run().stats(), |base| {
                game.run().timeline().latest_up_to(base.max(game.run().timeline().first())).stats
            });
            (sums != Stats::starting_at(0, None).sums)
                .then(|| counters_text(Counters { sums, last }))
        }
        // The packed board holds these.
        Attribute::Pattern
        | Attribute::Src
        | Attribute::Size
        | Attribute::Edges
        | Attribute::Rule
        | Attribute::Density
        | Attribute::Count
        | Attribute::Seed => None,
        Attribute::Controls | Attribute::Readonly | Attribute::Autoplay | Attribute::Lang => None,
    }
}
