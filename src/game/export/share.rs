//! Share: what the preview, the link, the iframe, the tag and the download are all made of.

use super::{Description, deliver_file};
use crate::game::Game;
use crate::game::attributes::{Attribute, shared_attributes};
use crate::game::document::{LiveBoard, Snapshot};
use crate::game::history::Run;
use crate::game::jobs::{Job, JobKind};
use crate::game::mode::Mode;
use crate::game::protocol::{Message, Origin};
use crate::game::storage::{link, texts};
use crate::game::task::PupilTask;
use serde::Serialize;
use std::rc::Rc;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShareData {
    /// All attributes but the packed board, the language, and those that the dialog asks for.
    pub attributes: Vec<(Attribute, String)>,
    /// The dialog's Basic `controls`: a way back to the shared board, and nothing that replaces it.
    basic_controls: &'static str,
    /// What the dialog says about the generation and the edits.
    hints: Vec<Message>,
}

pub fn share_data(game: &Game) -> ShareData {
    ShareData {
        attributes: shared_attributes(game),
        // Playing would end a lesson, and a step would give a prediction away.
        basic_controls: match game.settings.mode {
            Mode::Predict => "reset counters",
            Mode::Explain => "step reset counters",
            Mode::Watch | Mode::Edit => "play step reset speed counters",
        },
        hints: hints(game.run(), &game.task),
    }
}

/// The generation in which a link opens, if not in the one on screen.
pub fn link_generation(run: &Run) -> Option<u64> {
    let (now, start) = (run.stats().generation, run.document().reset_generation());
    let notes = run.document().notes();
    // A link that opened at its stop would never pause there.
    let has_stopped = notes.stop_at == Some(now) && start < now;
    notes.start_generation.or(has_stopped.then_some(start))
}

/// The start and each later edit, or no boards if there is no later edit or if this is a task.
/// Returns `None` if they are too large for a link.
fn edited_boards(run: &Run, task: &PupilTask) -> Option<Vec<Snapshot>> {
    let (document, mut boards) = (run.document(), Vec::new());
    let later = document.edits_after(document.start().generation);
    if !later.is_empty() && !task.is_active() {
        boards.push(document.start().clone());
        boards.extend(later.iter().map(|edit| edit.board.clone()));
    }
    (!texts::are_too_large(boards.iter())).then_some(boards)
}

fn hints(run: &Run, task: &PupilTask) -> Vec<Message> {
    let (now, start) = (run.stats().generation, run.document().start().generation);
    let generation = link_generation(run).unwrap_or(now);
    let opens_in =
        (generation != start || now != start).then_some(Message::SharedOpensIn { generation });
    let edits = match edited_boards(run, task) {
        Some(boards) => (!boards.is_empty()).then_some(Message::SharedWithEdits),
        None => Some(Message::SharedWithoutEdits),
    };
    opens_in.into_iter().chain(edits).collect()
}

pub fn link_job(run: &Run, task: &PupilTask, description: Description, origin: Origin) -> Job {
    let (document, mut live) = (run.document(), run.live().clone());
    // The link packs the last edit before it opens, and its `generation` attribute leads on from there.
    let base = link_generation(run).map(|opens_in| document.latest_up_to(opens_in).clone());
    let generation = base.as_ref().map_or(run.stats().generation, |base| base.generation);
    let mut others = edited_boards(run, task).unwrap_or_default();
    others.retain(|board| board.generation != generation);
    let (name, comments) = description.into_name_and_comments(document.info());
    Job::new(JobKind::Write, origin, async move {
        if let Some(base) = base {
            live = Rc::new(LiveBoard::of(&base).await);
        }
        let text = link::write(live, generation, others, name, comments).await?;
        Ok(deliver_file(text.into_bytes(), None, origin))
    })
}
