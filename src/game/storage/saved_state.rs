//! A game as bytes that the page holds outside WebAssembly memory: while its element is out of the
//! document, and to bring back its work after a crash. Parcels never leave the page, so they need
//! no version.

use crate::game::attributes::values::Colours;
use crate::game::board::fit::Fit;
use crate::game::dispatch::prepare_further;
use crate::game::display::settings::{Mode, Theme};
use crate::game::display::viewport::CameraState;
use crate::game::document::Document;
use crate::game::history::{History, Run, RunState};
use crate::game::parts::Game;
use crate::game::playback::speed::Speed;
use crate::game::task::Progress;
use analysis::task::Prediction;
use pausable::TimeBudget;
use pausable::block_on;
use postcard::ser_flavors;
use rules::geometry::Size;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct SavedState {
    document: Document,
    /// What a user may have chosen since the attributes did.
    choices: (Mode, Theme, Colours, Speed, Size, Fit),
    progress: Progress,
    /// Without it, the game begins at the document's opening.
    visit: Option<Visit>,
}

#[derive(Serialize, Deserialize)]
struct Visit {
    now: RunState,
    is_playing: bool,
    gaze: CameraState,
    prediction: Prediction,
}

/// The document and the choices, and with `whole` all else that is on screen.
pub fn pack(game: &Game, whole: bool) -> Vec<u8> {
    let visit = whole.then(|| Visit {
        now: game.run().state(),
        is_playing: game.playback.is_playing(),
        gaze: game.viewport.state().clone(),
        prediction: game.prediction.clone(),
    });
    let settings = &game.settings;
    let choices = (
        settings.mode,
        settings.theme,
        settings.colours.clone(),
        settings.speed,
        game.starts.size(),
        game.starts.authored.fit,
    );
    let (document, progress) = (game.run().document().clone(), game.task.progress.clone());
    let parcel = SavedState { document, choices, progress, visit };
    // Measured first: a buffer that doubles would leave a large board's worth of memory behind.
    let length = postcard::serialize_with_flavor(&parcel, ser_flavors::Size::default());
    let mut bytes = vec![0; length.expect("a parcel can be measured")];
    postcard::to_slice(&parcel, &mut bytes).expect("a parcel fits its own length");
    bytes
}

pub fn unpack(game: &mut Game, bytes: &[u8]) {
    let SavedState { document, choices, progress, visit } =
        postcard::from_bytes(bytes).expect("a parcel of our own");
    // What the attributes have begun is out of date.
    while game.preparation.is_pending() {
        prepare_further(game, &mut TimeBudget::unlimited());
    }
    let size;
    let settings = &mut game.settings;
    (
        settings.mode,
        settings.theme,
        settings.colours,
        settings.speed,
        size,
        game.starts.authored.fit,
    ) = choices;
    game.starts.set_size(size);
    if game.task.is_active() && progress.has_begun() {
        game.task.restore(progress);
    } else if game.task.is_active() {
        game.task.start_with(Some(document.start().clone()));
    }
    game.task.update_changed_cells(document.start());
    // The page has heard of all this before.
    game.report();
    match visit {
        Some(Visit { now, is_playing, gaze, prediction }) => {
            game.history = History::of(block_on(Run::resume(document, now, None)));
            game.playback.set_playing(is_playing);
            game.viewport.restore(gaze);
            game.prediction = prediction;
        }
        None => {
            game.history = History::of(block_on(Run::at_reset_generation(document)));
            game.outbox.note_new_stats();
            game.fit();
        }
    }
}
