//! What the board is called, as far as that is still true.

use crate::game::history::Run;
use patterns::strip_viewer_scripts;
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
    /// The board was edited by this generation, so an entry's sentence or a seed no longer describes it.
    is_changed: bool,
    /// A teacher's own caption, which is shown in place of all the rest.
    custom: Option<String>,
}

pub fn caption(run: &Run) -> Caption {
    let (document, info) = (run.document(), run.document().info());
    let edits = &document.edits()[..document.count_up_to(run.stats().generation)];
    let was_never_emptied = edits.iter().all(|edit| edit.population > 0);
    Caption {
        entry: info.entry.clone().filter(|_| was_never_emptied),
        seed: info.seed.filter(|_| was_never_emptied).map(|seed| seed.to_string()),
        title: info.title(),
        comments: if was_never_emptied {
            strip_viewer_scripts(&info.comments)
        } else {
            String::new()
        },
        is_changed: !edits.is_empty(),
        custom: document.notes().caption.clone(),
    }
}
