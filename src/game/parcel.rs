//! A game as bytes that the page holds outside WebAssembly memory: while its element is out of the
//! document, and to bring back its work after a crash. Parcels never leave the page, so they need
//! no version.

use super::document::Document;
use super::history::{History, Moment, Run};
use super::parts::Game;
use super::settings::{Mode, Theme};
use super::speed::Speed;
use super::viewport::Gaze;
use crate::geometry::Size;
use crate::lesson::{Prediction, Score};
use postcard::ser_flavors;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Parcel {
    document: Document,
    /// What a user may have chosen since the attributes did.
    choices: (Mode, Theme, Speed, Size),
    /// Without it, the game begins at the document's start.
    visit: Option<Visit>,
}

#[derive(Serialize, Deserialize)]
struct Visit {
    now: Moment,
    is_playing: bool,
    gaze: Gaze,
    score: Score,
}

/// The document and the choices, and with `whole` all else that is on screen.
pub fn pack(game: &mut Game, whole: bool) -> Vec<u8> {
    let visit = whole.then(|| Visit {
        now: game.history.moment(),
        is_playing: game.playback.is_playing(),
        gaze: game.viewport.gaze().clone(),
        score: game.prediction.score(),
    });
    let choices =
        (game.settings.mode, game.settings.theme, game.settings.speed, game.starts.size());
    let parcel = Parcel { document: game.run().document().clone(), choices, visit };
    // Measured first: a buffer that doubles would leave a large board's worth of memory behind.
    let length = postcard::serialize_with_flavor(&parcel, ser_flavors::Size::default());
    let mut bytes = vec![0; length.expect("a parcel can be measured")];
    postcard::to_slice(&parcel, &mut bytes).expect("a parcel fits its own length");
    bytes
}

pub fn unpack(game: &mut Game, bytes: &[u8]) {
    let Parcel { document, choices, visit } =
        postcard::from_bytes(bytes).expect("a parcel of our own");
    let size;
    (game.settings.mode, game.settings.theme, game.settings.speed, size) = choices;
    game.starts.set_size(size);
    // The page has heard of all this before.
    game.report();
    match visit {
        Some(Visit { now, is_playing, gaze, score }) => {
            game.history = History::of(Run::resume(document, now, None));
            game.playback.set_playing(is_playing);
            game.viewport.restore(gaze);
            game.prediction = Prediction::with_score(score);
        }
        None => {
            game.history = History::of(Run::new(document));
            game.outbox.note_new_stats();
            game.fit();
        }
    }
}
