//! What the widget shows, without a word of any language. The pieces in `web/ui/` read it.

mod charts;
mod lesson;
mod panel;

pub use charts::{Readout, readout};

use super::jobs::Activity;
use super::parts::Game;
use super::permissions::offered;
use super::remark::Remark;
use super::settings::{Group, Mode, Settings, Tool};
use crate::engine::Changes;
use crate::geometry::{Point, Size};
use lesson::Lesson;
use panel::Section;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    settings: Settings,
    /// The control groups on offer, and those of them that are sections of the panel.
    groups: Vec<Group>,
    sections: Vec<Group>,
    may_edit: bool,
    is_running: bool,
    follows: bool,
    tool: Tool,
    is_placing: bool,
    /// The stage's width, in percent of its height.
    aspect: u32,
    speed_stop: usize,
    #[cfg_attr(test, ts(type = r#""slow" | "normal" | "fast" | "max" | null"#))]
    speed_name: Option<&'static str>,
    counters: Counters,
    timeline: Timeline,
    caption: Caption,
    status: Status,
    lesson: Option<Lesson>,
    section: Option<Section>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Counters {
    generation: u64,
    /// Its digits, as it may pass what a JavaScript number holds.
    population: String,
    sums: Option<Changes>,
    last: Option<Changes>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Timeline {
    first: u64,
    /// Or where a replay leads.
    now: u64,
    end: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Caption {
    Entry { id: String },
    Random { seed: String },
    File { title: String, comments: String },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Status {
    hint: Option<Remark>,
    cell: Option<Point>,
    announcement: Option<Remark>,
    /// With its percent.
    progress: Option<(Activity, u32)>,
    notices: Vec<Remark>,
    is_error: bool,
    is_question: bool,
}

pub fn view(game: &Game) -> View {
    let (stats, timeline, offered) =
        (game.run().stats(), game.run().timeline(), offered(&game.settings));
    let size = game.universe().surface().size().unwrap_or(Size::DEFAULT);
    let open = game.settings.section.filter(|&group| game.settings.panel && offered.has(group));
    View {
        settings: game.settings.clone(),
        groups: offered.groups().collect(),
        sections: offered.sections().collect(),
        may_edit: game.situation().may_draw,
        is_running: game.is_running(),
        follows: game.viewport.follows(),
        tool: game.editor.tool(),
        is_placing: game.waits_for_placing(),
        aspect: (100 * size.width / size.height).clamp(100, 300),
        speed_stop: game.settings.speed.stop(),
        speed_name: game.settings.speed.name(),
        counters: Counters {
            generation: stats.generation,
            population: stats.population.to_string(),
            sums: stats.sums,
            last: stats.last,
        },
        timeline: Timeline {
            first: timeline.first(),
            now: game.jobs.destination().unwrap_or(stats.generation),
            end: timeline.end(),
        },
        caption: caption(game),
        status: status(game),
        lesson: lesson::lesson(game),
        section: open.and_then(|group| panel::section(game, group)),
    }
}

fn caption(game: &Game) -> Caption {
    let about = game.run().document().about();
    match (&about.entry, about.seed) {
        (Some(id), _) => Caption::Entry { id: id.clone() },
        (None, Some(seed)) => Caption::Random { seed: seed.to_string() },
        (None, None) => {
            Caption::File { title: about.title.clone(), comments: about.comments.clone() }
        }
    }
}

fn status(game: &Game) -> Status {
    let settled = game.playback.settled().filter(|_| game.settings.mode == Mode::Watch);
    let notice = game.outbox.notice();
    let faults = game.outbox.faults().cloned().map(Remark::Refusal);
    Status {
        hint: settled
            .map(|verdict| Remark::Settled { finding: verdict.into() })
            .or_else(|| game.hint()),
        cell: game.cursor.cell(),
        announcement: game.outbox.announcement().cloned(),
        progress: game.jobs.progress(&game.history, &game.lab),
        notices: faults.chain(notice.map(|notice| notice.remark.clone())).collect(),
        is_error: notice.is_none_or(|notice| notice.is_error()),
        is_question: notice.is_some_and(|notice| notice.question.is_some()),
    }
}
