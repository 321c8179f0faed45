//! What the board is called, as far as that is still true.

use crate::game::parts::Game;
use patterns::prose;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Caption {
    /// A library entry's id.
    entry: Option<String>,
    seed: Option<String>,
    title: String,
    comments: String,
    /// It was edited up to this generation, so an entry's sentence or a seed no longer describes it.
    is_changed: bool,
    /// A teacher's words, which are shown in place of all that.
    own: Option<String>,
}

pub fn caption(game: &Game) -> Caption {
    let document = game.run().document();
    let edits = &document.edits()[..document.count_up_to(game.run().stats().generation)];
    let remains = edits.iter().all(|edit| edit.population > 0);
    let about = document.info();
    Caption {
        entry: about.entry.clone().filter(|_| remains),
        seed: about.seed.filter(|_| remains).map(|seed| seed.to_string()),
        title: about.title(),
        comments: if remains { prose(&about.comments) } else { String::new() },
        is_changed: !edits.is_empty(),
        own: game.notes().caption.clone(),
    }
}
