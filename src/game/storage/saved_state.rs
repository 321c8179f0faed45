//! A game as bytes that the page holds outside WebAssembly memory: while its element is out of the
//! document, and to bring back its work after a crash. The bytes never leave the page, so they need
//! no version.

use crate::game::Game;
use crate::game::attributes::{Attribute, Fit, set_attribute};
use crate::game::board::AddedRules;
use crate::game::display::{CameraState, Colours, Theme};
use crate::game::document::Document;
use crate::game::history::{History, Run, RunState};
use crate::game::jobs::finish_edit;
use crate::game::mode::Mode;
use crate::game::playback::Speed;
use crate::game::task::Progress;
use analysis::task::Prediction;
use pausable::block_on;
use postcard::ser_flavors;
use rules::geometry::Size;
use serde::{Deserialize, Serialize};

/// The attributes are set again anyway, so this has only what a user may have changed since.
#[derive(Serialize, Deserialize)]
struct SavedState {
    document: Document,
    mode: Mode,
    theme: Theme,
    colours: Colours,
    speed: Speed,
    size: Size,
    fit: Fit,
    progress: Progress,
    added_rules: AddedRules,
    /// Without this, the game begins where Reset leads.
    screen: Option<Screen>,
}

#[derive(Serialize, Deserialize)]
struct Screen {
    run: RunState,
    is_playing: bool,
    camera: CameraState,
    prediction: Prediction,
}

/// `with_screen` adds the present generation and the camera, which takes a snapshot of the board.
pub fn save_state(game: &Game, with_screen: bool) -> Vec<u8> {
    let state = SavedState {
        document: game.run().document().clone(),
        mode: game.settings.mode,
        theme: game.settings.theme,
        colours: game.settings.colours.clone(),
        speed: game.settings.speed,
        size: game.defaults.size,
        fit: game.author.fit,
        progress: game.task.progress().clone(),
        added_rules: game.added_rules.clone(),
        screen: with_screen.then(|| Screen {
            run: game.run().state(),
            is_playing: game.playback.is_playing(),
            camera: game.viewport.state().clone(),
            prediction: game.prediction.clone(),
        }),
    };
    // The length is measured first, since a buffer that doubles would leave much memory behind.
    let length = postcard::serialize_with_flavor(&state, ser_flavors::Size::default());
    let mut bytes = vec![0; length.expect("a saved state can be measured")];
    postcard::to_slice(&state, &mut bytes).expect("a saved state fits its own length");
    bytes
}

pub fn restore_state(game: &mut Game, bytes: &[u8]) {
    let SavedState {
        document,
        mode,
        theme,
        colours,
        speed,
        size,
        fit,
        progress,
        added_rules,
        screen,
    } = postcard::from_bytes(bytes).expect("the bytes come from save_state");
    game.added_rules = added_rules;
    // The attribute may name one of those files, which it could not find before.
    if let Some(text) =
        game.author.rule_text.clone().filter(|_| !game.rule_files().all().is_empty())
    {
        set_attribute(game, Attribute::Rule, Some(&text));
    }
    // An edit that the attributes have begun must not land on the restored board.
    while finish_edit(game) {}
    game.settings.mode = mode;
    game.settings.theme = theme;
    game.settings.colours = colours;
    game.settings.speed = speed;
    game.defaults.size = size;
    game.author.fit = fit;
    game.task.restore(progress, document.start());
    // The page has had the events of these attributes before.
    game.report();
    match screen {
        Some(Screen { run, is_playing, camera, prediction }) => {
            game.history = History::of(block_on(Run::resume(document, run, None)));
            game.playback.set_playing(is_playing);
            game.viewport.restore(camera);
            game.prediction = prediction;
        }
        None => {
            game.history = History::of(block_on(Run::at_reset_generation(document)));
            game.outbox.mark_stats_changed();
            game.fit();
        }
    }
}
