//! What the widget shows, without a word of any language. The pieces in `web/ui/` read it.

pub use super::charts::{Readout, readout};
pub use crate::game::analysis::view::{SoupObject, catches};
pub use crate::game::board::caption::{Caption, caption};
pub use crate::game::lesson::legend::{Legend, caveats, legend};

use super::panel::Section;
use super::settings::{Group, Mode, Settings, Tool};
use crate::game::annotations::draft::DraftKind;
use crate::game::annotations::view::{AnnotationView, labelled};
use crate::game::attributes::values::Overlay;
use crate::game::board::view::SurfaceView;
use crate::game::input::BoardAction;
use crate::game::jobs::Activity;
use crate::game::lesson::view::Lesson;
use crate::game::parts::Game;
use crate::game::protocol::message::{Finding, Message};
use crate::game::protocol::outbox::Notice;
use crate::game::task::view::TaskView;
use analysis::Kind;
use engine::StepCounts;
use rules::Rule;
use rules::geometry::{Point, Size};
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
    /// Otherwise a finger may scroll the page.
    captures_touch: bool,
    /// The stage's width, in percent of its height.
    aspect: u32,
    shown: Vec<Overlay>,
    annotations: Vec<AnnotationView>,
    facts: BoardFacts,
    slider: Slider,
    counters: Counters,
    timeline: Timeline,
    caption: Caption,
    status: Status,
    lesson: Option<Lesson>,
    task: Option<TaskView>,
    section: Option<Section>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardFacts {
    rule: String,
    is_life: bool,
    is_hexagonal: bool,
    /// What a lesson says of them.
    rule_notes: Vec<Message>,
    surface: SurfaceView,
}

/// That of the speed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Slider {
    stop: usize,
    #[cfg_attr(test, ts(type = r#""slow" | "normal" | "fast" | "max" | null"#))]
    name: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Counters {
    generation: u64,
    /// Its digits, as it may pass what a JavaScript number holds.
    population: String,
    sums: Option<StepCounts>,
    last: Option<StepCounts>,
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
#[serde(rename_all = "camelCase")]
struct Status {
    hint: Option<Message>,
    /// There is more to see, and a plain drag does something else.
    tells_how_to_pan: bool,
    /// There is an edit mode to leave, or a tool to put down.
    is_editing: bool,
    /// The picture leaves generations out, since it would flash.
    is_flash_filtered: bool,
    cell: Option<Point>,
    /// The keyboard's cursor is in use.
    has_cursor: bool,
    is_placing: bool,
    can_undo: bool,
    /// Cells have been changed by hand.
    is_drawn_on: bool,
    draft: Option<DraftKind>,
    announcement: Option<Message>,
    /// With its percent.
    progress: Option<(Activity, u32)>,
    notices: Vec<Message>,
    is_error: bool,
    is_question: bool,
    offers_undo: bool,
}

pub fn view(game: &Game) -> View {
    let stats = game.playback.held_stats().unwrap_or(game.run().stats());
    let (timeline, offered) = (game.run().timeline(), game.offered_controls());
    let (rule, surface) = (game.universe().rule(), game.universe().surface());
    let size = surface.size().unwrap_or(Size::DEFAULT);
    let aspect = match rule.is_hexagonal() && surface.is_bounded() {
        true => 115 * size.width / size.height + 58,
        false => 100 * size.width / size.height,
    };
    let open = game.settings.section.filter(|&group| game.settings.panel && offered.has(group));
    View {
        settings: game.settings.clone(),
        groups: offered.groups().collect(),
        sections: offered.sections().collect(),
        may_edit: game.input_context().may_draw,
        is_running: game.is_running(),
        follows: game.viewport.follows(),
        tool: game.editor.tool(),
        captures_touch: game.input_context().captures_touch(),
        aspect: aspect.clamp(100, 300),
        shown: game.settings.shown().collect(),
        annotations: labelled(game, Some(stats.generation)),
        facts: BoardFacts {
            rule: rule.to_string(),
            is_life: rule == Rule::LIFE,
            is_hexagonal: rule.is_hexagonal(),
            rule_notes: crate::game::lesson::view::rule_notes(game),
            surface: SurfaceView::of(surface),
        },
        slider: Slider { stop: game.settings.speed.stop(), name: game.settings.speed.name() },
        counters: Counters {
            generation: stats.generation,
            population: stats.population.to_string(),
            sums: stats.sums,
            last: stats.last,
        },
        timeline: Timeline {
            first: timeline.first(),
            now: game.jobs.destination().unwrap_or(stats.generation),
            end: game.run().end(),
        },
        caption: caption(game),
        status: status(game),
        lesson: crate::game::lesson::view::lesson(game),
        task: crate::game::task::view::assignment(game),
        section: open.and_then(|group| super::panel::section(game, group)),
    }
}

fn status(game: &Game) -> Status {
    let (notice, now) =
        (game.outbox.notice().filter(|notice| !notice.is_limit_error()), game.input_context());
    let (generation, watches) =
        (game.run().stats().generation, now.mode == Mode::Watch && !now.is_drafting);
    let has_stopped = !game.is_running() && game.notes().stop_at == Some(generation);
    let stopped = has_stopped.then_some(Message::HintStopped { generation });
    let changes = stopped.or_else(|| settled_remark(game));
    let preparing = game.preparation.percent().map(|percent| (Activity::Preparing, percent));
    let faults = game.outbox.attribute_errors().cloned().map(Message::Error);
    Status {
        hint: changes.filter(|_| watches).or_else(|| game.hint()),
        tells_how_to_pan: now.camera.can_pan()
            && now.board_action() != BoardAction::Look
            && !now.drag_pans(),
        // Beside a task, Done would seem to hand it in.
        is_editing: (now.mode == Mode::Edit && !game.task.is_active()) || now.has_active_tool(),
        is_flash_filtered: game.viewport.flash_filter.is_on(),
        cell: game.cursor.cell(),
        has_cursor: game.cursor.is_shown(),
        is_placing: game.waits_for_placing(),
        is_drawn_on: game.run().document().drawn_cells() > 0,
        can_undo: game.history.can_undo(),
        draft: game.draft.kind(),
        announcement: game.outbox.announcement().cloned(),
        progress: preparing.or_else(|| game.jobs.progress(&game.history, &game.findings)),
        notices: faults.chain(notice.map(|notice| notice.message.clone())).collect(),
        is_error: notice.is_none_or(|notice| notice.is_error()),
        is_question: notice.is_some_and(Notice::is_question),
        offers_undo: notice.is_some_and(Notice::offers_undo) && now.may_draw,
    }
}

fn settled_remark(game: &Game) -> Option<Message> {
    let (verdict, generation) = game.playback.settled()?;
    let finding = Finding::of(verdict, game.universe().rule())?;
    Some(match verdict.kind {
        Kind::Spaceship => Message::Travelling { finding, generation },
        _ => Message::Settled { finding, generation },
    })
}
