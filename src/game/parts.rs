//! `Game` holds the parts, and does what concerns several of them.

use crate::game::analysis::Lab;
use crate::game::annotations::draft::{DraftKind, Easel};
use crate::game::annotations::notes::Notes;
use crate::game::attributes::values::{Overlay, Sight};
use crate::game::board::new_board::Starts;
use crate::game::display::settings::{Controls, Mode, Settings, Tool};
use crate::game::display::viewport::Viewport;
use crate::game::editor::Editor;
use crate::game::history::{History, Run};
use crate::game::input::{Cursor, Duty, Pointers, Situation};
use crate::game::jobs::edit::{Commit, Preparation};
use crate::game::jobs::{Job, Jobs, Which};
use crate::game::permissions::Gate;
use crate::game::playback::Playback;
use crate::game::protocol::command::{Command, Hand, Origin};
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::{Event, Outcome, Report};
use crate::game::protocol::message::Message;
use crate::game::protocol::outbox::Outbox;
use crate::game::storage::autosave::Keeper;
use crate::game::task::Exercise;
use analysis::task::Prediction;
use engine::Universe;
use pausable::Pausable;
use rules::Rule;
use rules::geometry::Surface;

pub struct Game {
    pub history: History,
    pub settings: Settings,
    pub starts: Starts,
    pub editor: Editor,
    pub easel: Easel,
    pub viewport: Viewport,
    pub cursor: Cursor,
    pub pointers: Pointers,
    pub playback: Playback,
    pub jobs: Jobs,
    pub preparation: Preparation<Game>,
    pub keeper: Keeper,
    pub lab: Lab,
    pub prediction: Prediction,
    pub exercise: Exercise,
    pub outbox: Outbox,
    /// A rule, and what the latest choice of neighbours has made of it.
    pub converted: Option<(Rule, Rule)>,
}

impl Game {
    pub fn new(entropy: fn() -> u64) -> Game {
        Game {
            history: History::default(),
            settings: Settings::default(),
            starts: Starts::new(entropy),
            editor: Editor::default(),
            easel: Easel::default(),
            viewport: Viewport::default(),
            cursor: Cursor::default(),
            pointers: Pointers::default(),
            playback: Playback::default(),
            jobs: Jobs::default(),
            preparation: Preparation::new(),
            keeper: Keeper::new(entropy),
            lab: Lab::default(),
            prediction: Prediction::default(),
            exercise: Exercise::default(),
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
        self.exercise.is_active() && self.generations_since_the_start() > 0
    }

    pub fn generations_since_the_start(&self) -> u64 {
        self.run().stats().generation.saturating_sub(self.run().document().start().generation)
    }

    fn gate(&self) -> Gate<'_> {
        Gate {
            settings: &self.settings,
            exercise: &self.exercise,
            is_running: self.is_running(),
            is_aiming: self.easel.aim().is_some(),
        }
    }

    pub fn offered(&self) -> Controls {
        self.gate().offered()
    }

    pub fn allows(&self, command: &Command, origin: Origin) -> bool {
        self.gate().allows(command, origin)
    }

    pub fn situation(&self) -> Situation<'_> {
        Situation {
            mode: self.settings.mode,
            surface: self.universe().surface(),
            camera: self.viewport.camera(),
            editor: &self.editor,
            cursor: &self.cursor,
            is_moving_on: self.is_running() || self.is_past_start(),
            may_draw: self.allows(&Hand::StartEditing.into(), Origin::User),
            is_aiming: self.easel.aim().is_some(),
            anchor: self.easel.draft.map(|(anchor, _)| anchor),
            has_notice: self.outbox.notice().is_some(),
            has_left_the_fit: self.viewport.has_left_the_fit(),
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
        self.editor.floating().is_some() && !self.pointers.is_dragging_a_selection()
    }

    pub fn hint(&self) -> Option<Message> {
        let now = self.situation();
        Some(match (now.duty(), self.editor.tool()) {
            (Duty::Draft, _) if matches!(self.easel.aim(), Some(DraftKind::Arrow(_))) => {
                Message::HintArrow
            }
            (Duty::Draft, _) => Message::HintOutline,
            _ if self.explains_cells() => Message::HintExplain,
            (Duty::Mark, _) => Message::HintPredict,
            (Duty::Look, _) if !now.may_draw => return None,
            (Duty::Look, _) => Message::HintPan,
            _ if self.waits_for_placing() => Message::HintFloating,
            _ if now.is_surveying() => Message::HintPan,
            _ if self.is_past_start() => Message::HintRunOff,
            _ if now.is_moving_on => Message::HintRunning,
            (Duty::Carry | Duty::Select, _) => Message::HintSelect,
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
        self.keeper.is_busy() && !self.pointers.has_gesture()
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
        if !self.viewport.has_left_the_fit() && self.universe().surface().is_bounded() {
            self.fit();
        }
    }

    pub fn refit(&mut self) {
        self.viewport.refit(self.history.universe(), self.starts.size());
    }

    /// What the `view` attribute says of the author's pattern, or else all of it.
    pub fn fit_the_start(&mut self) {
        self.fit();
        if let Some(sight) = self.authored_sight() {
            self.viewport.show(sight);
        }
    }

    /// When the attribute changes, whichever pattern is on the board.
    pub fn look_as_authored(&mut self) {
        self.viewport.stop_following();
        self.fit();
        self.starts.authored.sight.into_iter().for_each(|sight| self.viewport.show(sight));
    }

    /// After Reset. A view of the user's own stays, unless it would be empty.
    pub fn look_at_the_start(&mut self) {
        self.refit();
        if self.authored_sight().is_some() || !self.viewport.shows_any_of(self.history.universe()) {
            self.fit_the_start();
        }
    }

    fn authored_sight(&self) -> Option<Sight> {
        let is_authored = self.run().document().about().is_authored;
        let sight = self.notes().sight.or(self.starts.authored.sight.filter(|_| is_authored));
        sight.or_else(|| self.sight_of_the_task())
    }

    /// The plane would show the cells alone, and not where the pupil may draw.
    fn sight_of_the_task(&self) -> Option<Sight> {
        let area =
            self.exercise.limits.editable.filter(|_| !self.universe().surface().is_bounded())?;
        let area = self.universe().bounds().map_or(area, |cells| cells.union(area));
        Some(Sight::Area(area.grown(1 + area.width.max(area.height) / 8)))
    }

    /// Starts or ends the trail as its switch says, and keeps its window where the user looks.
    pub fn keep_trail(&mut self) {
        let camera = self.viewport.camera();
        let centre = self.settings.shows(Overlay::Trail).then(|| camera.cell_at(camera.centre()));
        self.history.keep_trail(centre, camera.can_pan());
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.editor.is_casual = false;
        self.easel.set_aim(None);
        if mode != Mode::Watch {
            self.stop_playing();
        }
        if std::mem::replace(&mut self.settings.mode, mode) != mode {
            if self.viewport.is_closed_in() && matches!(mode, Mode::Watch | Mode::Edit) {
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
        self.viewport.hold_still();
    }

    pub fn play(&mut self) {
        self.set_mode(Mode::Watch);
        if self.playback.set_playing(true) {
            self.pointers.drop_gesture();
            self.outbox.emit(Event::Play);
        }
    }

    pub fn stop_playing(&mut self) {
        self.exercise.watches_until = None;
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
                self.outbox.settle(job.origin, Outcome::Nothing);
            } else {
                self.outbox.settle(job.origin, Err(GameError::Cancelled).into());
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
