//! What is shared is what was seen. Preview, link, iframe, tag and download are all made of this.

use crate::game::annotations::view::{AnnotationView, labelled};
use crate::game::attributes::values::{Colours, Counters, InitialView, counters_text};
use crate::game::display::settings::{Attribute, Mode};
use crate::game::document::{LiveBoard, Snapshot};
use crate::game::history::Stats;
use crate::game::jobs::{Activity, Product, Task};
use crate::game::parts::Game;
use crate::game::playback::speed::Speed;
use crate::game::protocol::command::{Description, Origin};
use crate::game::protocol::message::Message;
use crate::game::storage::link;
use crate::game::storage::texts;
use analysis::task::Goal;
use pausable::Pausable;
use serde::Serialize;
use std::rc::Rc;
use strum::VariantArray;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShareData {
    /// All but the packed board, the language, and what the dialog asks.
    pub attributes: Vec<(Attribute, String)>,
    annotations: Vec<AnnotationView>,
    /// `controls` for Basic: a way back to the shared board, and nothing that replaces it.
    basic: &'static str,
    /// What the dialog says of the generation and the edits.
    hints: Vec<Message>,
}

/// Where a link opens, if not at the board on screen. One that opened at its stop would never pause.
fn chosen_opening(game: &Game) -> Option<u64> {
    let (now, start) = (game.run().stats().generation, game.run().document().reset_generation());
    let has_stopped = game.notes().stop_at == Some(now) && start < now;
    game.notes().start_generation.or(has_stopped.then_some(start))
}

/// The start and each later edit, if there is one. A task is only its start. Nothing if they are
/// too large.
fn timeline(game: &Game) -> Option<Vec<Snapshot>> {
    let (document, mut boards) = (game.run().document(), Vec::new());
    let later = document.edits_after(document.start().generation);
    if !later.is_empty() && !game.task.is_active() {
        boards.push(document.start().clone());
        boards.extend(later.iter().map(|edit| edit.board.clone()));
    }
    (!texts::are_too_large(boards.iter())).then_some(boards)
}

fn hints(game: &Game) -> Vec<Message> {
    let (now, start) = (game.run().stats().generation, game.run().document().start().generation);
    let generation = chosen_opening(game).unwrap_or(now);
    let opens =
        (generation != start || now != start).then_some(Message::SharedOpensIn { generation });
    let edits = match timeline(game) {
        Some(boards) => (!boards.is_empty()).then_some(Message::SharedWithEdits),
        None => Some(Message::SharedWithoutEdits),
    };
    opens.into_iter().chain(edits).collect()
}

pub fn write_link(game: &mut Game, shown: Description, origin: Origin) {
    let (document, live) = (game.run().document(), game.run().live().clone());
    // The link's `generation` leads on from there.
    let base = chosen_opening(game).map(|opening| document.latest_up_to(opening).clone());
    let generation = base.as_ref().map_or(game.run().stats().generation, |base| base.generation);
    let mut others = timeline(game).unwrap_or_default();
    others.retain(|board| board.generation != generation);
    let name = shown.name.unwrap_or_else(|| document.info().title());
    let comments = shown.about.unwrap_or_else(|| document.info().comments.clone());
    let work = async move {
        let mut live = live;
        if let Some(base) = base {
            live = Rc::new(LiveBoard::of(&base).await);
        }
        let text = link::write(live, generation, others, name, comments).await?;
        Ok(Product { bytes: text.into_bytes(), message: None })
    };
    game.jobs.add_ahead(Task::Produce(Activity::Writing, Pausable::new(work)), origin);
}

pub fn shared(game: &Game) -> ShareData {
    let attributes =
        Attribute::VARIANTS.iter().filter_map(|&name| Some((name, value(name, game)?)));
    // Playing would end an exercise, and a step would give a prediction away.
    let basic = match game.settings.mode {
        Mode::Predict => "reset counters",
        Mode::Explain => "step reset counters",
        Mode::Watch | Mode::Edit => "play step reset speed counters",
    };
    ShareData {
        attributes: attributes.collect(),
        annotations: labelled(game, None),
        basic,
        hints: hints(game),
    }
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
        Attribute::Task => game.task.text.clone(),
        Attribute::Goal => game.task.goal.as_ref().map(Goal::to_string),
        Attribute::MaxEdits => game.task.limits.max_edits.map(|most| most.to_string()),
        Attribute::Editable => {
            game.task.limits.editable.map(|area| InitialView::Area(area).to_string())
        }
        Attribute::Show => Some(settings.shown().map(<&str>::from).collect::<Vec<_>>().join(" "))
            .filter(|list| !list.is_empty()),
        Attribute::View => {
            notes.view.or(game.viewport.current_view()).map(|sight| sight.to_string())
        }
        Attribute::Caption => notes.caption.clone(),
        Attribute::StopAt => notes.stop_at.map(|generation| generation.to_string()),
        // Without it, the packed board is that of the generation on screen.
        Attribute::Generation => chosen_opening(game)
            .map(|opening| opening.saturating_sub(document.latest_up_to(opening).generation))
            .filter(|&ahead| ahead > 0)
            .map(|ahead| ahead.to_string()),
        Attribute::Counters => {
            let base =
                chosen_opening(game).map(|opening| document.latest_up_to(opening).generation);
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
