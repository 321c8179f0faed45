//! `Game` holds the parts, and does what concerns several of them.

use crate::game::analysis::Findings;
use crate::game::annotations::draft::{AnnotationDraft, DraftKind};
use crate::game::annotations::notes::Notes;
use crate::game::attributes::values::{InitialView, Overlay};
use crate::game::board::new_board::BoardDefaults;
use crate::game::display::settings::{Controls, Mode, Settings, Tool};
use crate::game::display::viewport::Viewport;
use crate::game::editor::Editor;
use crate::game::history::{History, Run};
use crate::game::input::{BoardAction, Cursor, InputContext, Pointers};
use crate::game::jobs::edit::{Commit, Preparation};
use crate::game::jobs::{Job, Jobs, Which};
use crate::game::permissions::Permissions;
use crate::game::playback::Playback;
use crate::game::protocol::command::{Command, Origin, PointerCommand};
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::{Event, Outcome, Report};
use crate::game::protocol::message::Message;
use crate::game::protocol::outbox::Outbox;
use crate::game::storage::autosave::Autosave;
use crate::game::task::PupilTask;
use analysis::task::Prediction;
use engine::Universe;
use pausable::Pausable;
use rules::Rule;
use rules::geometry::Surface;

pub struct Game {
    pub history: History,
    pub settings: Settings,
    pub starts: BoardDefaults,
    pub editor: Editor,
    pub draft: AnnotationDraft,
    pub viewport: Viewport,
    pub cursor: Cursor,
    pub pointers: Pointers,
    pub playback: Playback,
    pub jobs: Jobs,
    pub preparation: Preparation<Game>,
    pub autosave: Autosave,
    pub findings: Findings,
    pub prediction: Prediction,
    pub task: PupilTask,
    pub outbox: Outbox,
    /// A rule, and what the latest choice of neighbours has made of it.
    pub converted: Option<(Rule, Rule)>,
}

impl Game {
    pub fn new(entropy: fn() -> u64) -> Game {
        Game {
            history: History::default(),
            settings: Settings::default(),
            starts: BoardDefaults::new(entropy),
            editor: Editor::default(),
            draft: AnnotationDraft::default(),
            viewport: Viewport::default(),
            cursor: Cursor::default(),
            pointers: Pointers::default(),
            playback: Playback::default(),
            jobs: Jobs::default(),
            preparation: Preparation::new(),
            autosave: Autosave::new(entropy),
            findings: Findings::default(),
            prediction: Prediction::default(),
            task: PupilTask::default(),
            outbox: Outbox::default(),
            converted: None,
        }
    }

    pub fn run(&self) -> &Run {
        self.history.run()
    }

    pub fn universe(&self) -> &Universe {
        self.history.universe()
    }

    pub fn notes(&self) -> &Notes {
        self.run().document().notes()
    }

    /// Copies need seams, and a doughnut a plain torus. The coming changes would give a prediction away.
    pub fn draws(&self, overlay: Overlay) -> bool {
        self.settings.shows(overlay)
            && match overlay {
                Overlay::Copies => self.universe().surface().has_seams(),
                Overlay::Doughnut => matches!(self.universe().surface(), Surface::Torus(_)),
                Overlay::Changes => self.settings.mode != Mode::Predict,
                _ => true,
            }
    }

    /// Playing, or on its way through many steps.
    pub fn is_running(&self) -> bool {
        self.playback.is_playing() || self.jobs.any(Job::is_steps)
    }

    /// The board of a task shows a later generation than the one that the pupil can edit.
    pub fn is_past_start(&self) -> bool {
        self.task.is_active() && self.generations_since_start() > 0
    }

    pub fn generations_since_start(&self) -> u64 {
        self.run().stats().generation.saturating_sub(self.run().document().start().generation)
    }

    fn gate(&self) -> Permissions<'_> {
        Permissions {
            settings: &self.settings,
            exercise: &self.task,
            is_running: self.is_running(),
            is_aiming: self.draft.kind().is_some(),
        }
    }

    pub fn offered_controls(&self) -> Controls {
        self.gate().offered()
    }

    pub fn allows(&self, command: &Command, origin: Origin) -> bool {
        self.gate().allows(command, origin)
    }

    pub fn input_context(&self) -> InputContext<'_> {
        InputContext {
            mode: self.settings.mode,
            surface: self.universe().surface(),
            camera: self.viewport.camera(),
            editor: &self.editor,
            cursor: &self.cursor,
            is_uneditable_now: self.is_running() || self.is_past_start(),
            may_draw: self.allows(&PointerCommand::StartEditing.into(), Origin::User),
            is_drafting: self.draft.kind().is_some(),
            anchor: self.draft.drag.map(|(anchor, _)| anchor),
            has_notice: self.outbox.notice().is_some(),
            is_camera_moved: self.viewport.is_camera_moved(),
        }
    }

    /// Whether pointing at a cell explains it.
    pub fn explains_cells(&self) -> bool {
        let mode = self.settings.mode;
        mode == Mode::Explain || (mode == Mode::Predict && self.prediction.answer().is_some())
    }

    /// Whether a pattern floats and needs buttons to place it. A selection that is being dragged
    /// does not, and their bar would move the board under the pointer.
    pub fn waits_for_placing(&self) -> bool {
        self.editor.floating().is_some() && !self.pointers.is_dragging_selection()
    }

    pub fn hint(&self) -> Option<Message> {
        let now = self.input_context();
        Some(match (now.board_action(), self.editor.tool()) {
            (BoardAction::Draft, _) if matches!(self.draft.kind(), Some(DraftKind::Arrow(_))) => {
                Message::HintArrow
            }
            (BoardAction::Draft, _) => Message::HintOutline,
            _ if self.explains_cells() => Message::HintExplain,
            (BoardAction::Mark, _) => Message::HintPredict,
            (BoardAction::Look, _) if !now.may_draw => return None,
            (BoardAction::Look, _) => Message::HintPan,
            _ if self.waits_for_placing() => Message::HintFloating,
            _ if now.drag_pans() => Message::HintPan,
            _ if self.is_past_start() => Message::HintRunOff,
            _ if now.is_uneditable_now => Message::HintRunning,
            (BoardAction::Carry | BoardAction::Select, _) => Message::HintSelect,
            (_, Tool::Draw) => Message::HintDraw,
            (_, Tool::Erase) => Message::HintErase,
            _ if now.mode == Mode::Watch => Message::HintPaused,
            _ if self.pointers.may_scroll() && !now.captures_touch() => Message::HintSideways,
            _ => Message::HintInvert,
        })
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty() || self.preparation.is_pending() || self.has_boards_to_keep()
    }

    /// A stroke is kept once it is over.
    pub fn has_boards_to_keep(&self) -> bool {
        self.autosave.is_busy() && !self.pointers.has_gesture()
    }

    /// Does the long part of a change, at once if it is small, and then commits it. The cells are
    /// stored on the way, so that its undo step costs nothing.
    pub fn prepare<T: 'static>(
        &mut self,
        origin: Origin,
        work: impl Future<Output = T> + 'static,
        commit: impl FnOnce(&mut Game, T) -> Result<(), GameError> + 'static,
    ) -> Result<(), GameError> {
        let (live, work) = (self.run().live().clone(), Box::pin(work));
        let work = Pausable::new(async move {
            let prepared = work.await;
            live.snapshot(0).await;
            Box::new(move |game: &mut Game| commit(game, prepared)) as Commit<Game>
        });
        self.preparation.begin(work, origin).map_or(Ok(()), |commit| commit(self))
    }

    /// What has come of the calls since the last report.
    pub fn report(&mut self) -> Report {
        Report {
            events: self.outbox.take_events(),
            has_new_stats: !self.jobs.any(Job::is_seek) && self.outbox.take_new_stats(),
            is_playing: self.playback.is_playing(),
            is_busy: self.is_busy(),
            is_loading: self.jobs.any(Job::is_load) || self.preparation.is_pending(),
            has_pending_script_edit: self.preparation.origin() == Some(Origin::Script),
        }
    }

    pub fn take_file(&mut self) -> Vec<u8> {
        self.outbox.take_file()
    }

    pub fn open(&mut self, run: Run) {
        // Nobody has asked for a page's first board, so a screen reader is not interrupted for it.
        let is_first = self.history.is_blank() && !self.history.can_undo();
        self.history.open(run);
        // Whatever was said or asked was about the cells that now go.
        self.outbox.take_notice();
        if !is_first {
            self.announce_summary();
        }
    }

    pub fn fit(&mut self) {
        self.viewport.fit(self.history.universe(), self.starts.size());
    }

    pub fn make_room_for_copies(&mut self) {
        self.viewport.has_copies = self.settings.shows(Overlay::Copies);
        if !self.viewport.is_camera_moved() && self.universe().surface().is_bounded() {
            self.fit();
        }
    }

    pub fn refit(&mut self) {
        self.viewport.refit(self.history.universe(), self.starts.size());
    }

    /// What the `view` attribute says of the author's pattern, or else all of it.
    pub fn show_initial_view(&mut self) {
        self.fit();
        if let Some(sight) = self.authored_sight() {
            self.viewport.show_view(sight);
        }
    }

    /// When the attribute changes, whichever pattern is on the board.
    pub fn look_as_authored(&mut self) {
        self.viewport.stop_following();
        self.fit();
        self.starts.authored.view.into_iter().for_each(|sight| self.viewport.show_view(sight));
    }

    /// After Reset. A view of the user's own stays, unless it would be empty.
    pub fn look_at_the_start(&mut self) {
        self.refit();
        if self.authored_sight().is_some() || !self.viewport.shows_any_of(self.history.universe()) {
            self.show_initial_view();
        }
    }

    fn authored_sight(&self) -> Option<InitialView> {
        let is_authored = self.run().document().info().is_authored;
        let sight = self.notes().view.or(self.starts.authored.view.filter(|_| is_authored));
        sight.or_else(|| self.sight_of_the_task())
    }

    /// The plane would show the cells alone, and not where the pupil may draw.
    fn sight_of_the_task(&self) -> Option<InitialView> {
        let area = self.task.limits.editable.filter(|_| !self.universe().surface().is_bounded())?;
        let area = self.universe().bounds().map_or(area, |cells| cells.union(area));
        Some(InitialView::Area(area.grown(1 + area.width.max(area.height) / 8)))
    }

    /// Starts or ends the trail as its switch says, and keeps its window where the user looks.
    pub fn update_trail(&mut self) {
        let camera = self.viewport.camera();
        let centre = self.settings.shows(Overlay::Trail).then(|| camera.cell_at(camera.centre()));
        self.history.update_trail(centre, camera.can_pan());
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.editor.is_implicit = false;
        self.draft.set_kind(None);
        if mode != Mode::Watch {
            self.stop_playing();
        }
        if std::mem::replace(&mut self.settings.mode, mode) != mode {
            if self.viewport.is_zoomed_for_lesson() && matches!(mode, Mode::Watch | Mode::Edit) {
                self.fit();
            }
            self.editor.deselect();
            self.pointers.drop_gesture();
            self.prediction.start_round();
            self.outbox.announce(self.hint());
        }
    }

    pub fn start_editing(&mut self) {
        self.pause();
        self.set_mode(Mode::Edit);
        // The plane must not jump under the user's hand when a bar appears and resizes the canvas.
        self.viewport.keep_zoom_on_resize();
    }

    pub fn play(&mut self) {
        self.set_mode(Mode::Watch);
        if self.playback.set_playing(true) {
            self.pointers.drop_gesture();
            self.outbox.emit(Event::Play);
        }
    }

    pub fn stop_playing(&mut self) {
        self.task.watches_until = None;
        if self.playback.set_playing(false) {
            self.outbox.emit(Event::Pause);
            self.announce_summary();
        }
    }

    pub fn pause(&mut self) {
        self.stop_playing();
        self.end_jobs(Job::is_steps);
    }

    /// Steps that end early keep what they did. Other jobs have nothing to show, and say so.
    pub fn end_jobs(&mut self, which: Which) {
        while let Some(job) = self.jobs.take_first(which) {
            if job.moves_the_run() {
                self.viewport.repaint();
                self.announce_summary();
                self.outbox.resolve(job.origin, Outcome::Nothing);
            } else {
                self.outbox.resolve(job.origin, Err(GameError::Cancelled).into());
            }
        }
    }

    pub fn announce_summary(&mut self) {
        let stats = self.run().stats();
        let (generation, population) = (stats.generation, stats.population);
        self.outbox.announce(Some(match stats.last.filter(|last| last.born + last.died > 0) {
            Some(last) => Message::SummaryWithChanges {
                generation,
                population,
                born: last.born,
                died: last.died,
            },
            None => Message::Summary { generation, population },
        }));
    }
}
