//! The attributes with which a shared board looks as this one does.

use super::{Attribute, values};
use crate::game::Game;
use crate::game::display::Colours;
use crate::game::document::Counters;
use crate::game::export::link_generation;
use crate::game::playback::Speed;
use analysis::task::Goal;
use strum::VariantArray;

pub fn shared_attributes(game: &Game) -> Vec<(Attribute, String)> {
    Attribute::VARIANTS.iter().filter_map(|&name| Some((name, value(name, game)?))).collect()
}

/// Returns `None` if the shared board does not need the attribute. An empty text switches one on.
fn value(name: Attribute, game: &Game) -> Option<String> {
    let (settings, task, notes, run) = (&game.settings, &game.task, game.notes(), game.run());
    // The packed board is the last edit up to where the link opens, or else the board on screen.
    let packed_generation =
        link_generation(run).map(|opens_in| run.document().latest_up_to(opens_in).generation);
    match name {
        Attribute::Theme => Some(<&str>::from(settings.theme).into()),
        Attribute::Colours => (settings.colours != Colours::default())
            .then(|| values::format_colours(&settings.colours)),
        Attribute::Speed => (settings.speed != Speed::NORMAL).then(|| settings.speed.to_string()),
        Attribute::Mode => settings.mode.is_lesson().then(|| <&str>::from(settings.mode).into()),
        Attribute::Task => task.text.clone(),
        Attribute::Goal => task.goal.as_ref().map(Goal::to_string),
        Attribute::MaxEdits => task.limits.max_edits.map(|max| max.to_string()),
        Attribute::Editable => task.limits.editable.map(values::format_area),
        Attribute::Show => {
            let names: Vec<&str> = settings.shown().map(Into::into).collect();
            (!names.is_empty()).then(|| names.join(" "))
        }
        Attribute::View => notes.view.or(game.viewport.current_view()).map(values::format_view),
        Attribute::Caption => notes.caption.clone(),
        Attribute::StopAt => notes.stop_at.map(|generation| generation.to_string()),
        Attribute::Generation => {
            let ahead = link_generation(run)?.saturating_sub(packed_generation?);
            (ahead > 0).then(|| ahead.to_string())
        }
        Attribute::Counters => {
            let timeline = run.timeline();
            let stats = packed_generation.map_or(run.stats(), |generation| {
                timeline.latest_up_to(generation.max(timeline.first())).stats
            });
            (stats.sums != Counters::ZERO.sums).then(|| values::format_counters(stats.counters()))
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
        // The Share dialog adds these.
        Attribute::Controls | Attribute::Readonly | Attribute::Autoplay | Attribute::Lang => None,
    }
}
