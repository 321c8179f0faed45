//! Takes each command through the gate and to the parts that it concerns.

use crate::game::analysis::census as counting;
use crate::game::analysis::{ExperimentRun, MAX_SOUPS};
use crate::game::annotations::commands as annotating;
use crate::game::annotations::notes::Notes;
use crate::game::attributes::commands as authoring;
use crate::game::attributes::values::{Colours, Overlay};
use crate::game::board::commands as starting;
use crate::game::board::load as loading;
use crate::game::board::new_board as starts;
use crate::game::board::surface::{self as reshaping, change_rule, change_surface};
use crate::game::display::settings::{Attribute, Mode, Switch};
use crate::game::editor::Floating;
use crate::game::editor::selection as selecting;
use crate::game::export::files as export;
use crate::game::export::share;
use crate::game::history::UndoAction;
use crate::game::input::commands;
use crate::game::input::{self, Input};
use crate::game::jobs::{Job, Task};
use crate::game::parts::Game;
use crate::game::playback::speed::Speed;
use crate::game::protocol::command::{
    Clicker, Command, Note, Origin, PointerCommand, PredictAction, SelectionAction, Zoom,
};
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::Event;
use crate::game::protocol::number::{self, Numeral, Pair};
use crate::game::protocol::outbox::{Notice, NoticeAction};
use crate::game::task::commands as exercising;
use analysis::{Identification, SoupSearch};
use pausable::TimeBudget;
use pausable::block_on;
use rules::Quote;

/// Says whether the gate let the command through. A refusal is also shown in the widget.
pub fn dispatch(game: &mut Game, command: Command, origin: Origin) -> Result<bool, GameError> {
    pass(game, command, origin).inspect_err(|error| game.outbox.show_error(error))
}

/// Says whether the input meant anything here.
pub fn handle_input(game: &mut Game, input: Input) -> bool {
    let (is_key, is_move) =
        (matches!(input, Input::Key { .. }), matches!(input, Input::Move { .. }));
    let mut pointers = std::mem::take(&mut game.pointers);
    let commands = input::interpret(input, &mut pointers, &game.input_context());
    game.pointers = pointers;
    // Other changes end a gesture, but its own commands must not.
    let gesture = (!is_key).then(|| std::mem::take(&mut game.pointers));
    let mut was_ours = false;
    for command in commands {
        was_ours |= dispatch(game, command, Origin::User).unwrap_or(true);
    }
    if let Some(pointers) = gesture {
        game.pointers = pointers;
    }
    if is_move { game.pointers.has_gesture() } else { was_ours }
}

/// Works on the change that is being prepared, and then gives the commands that have waited for it.
pub fn prepare_further(game: &mut Game, budget: &mut TimeBudget) {
    if let Some(commit) = game.preparation.advance(budget) {
        if let Err(error) = commit(game) {
            game.outbox.show_error(&error);
        }
        game.viewport.repaint();
        game.apply_effects();
    }
    while let Some((command, origin)) = game.preparation.next_in_turn() {
        if let Err(error) = dispatch(game, command, origin) {
            game.outbox.resolve(origin, Err(error).into());
        }
    }
}

fn pass(game: &mut Game, command: Command, origin: Origin) -> Result<bool, GameError> {
    if !game.allows(&command, origin) {
        return Ok(false);
    }
    if command.takes_the_board_as_seen(origin) && game.editor.floating().is_some() {
        pass(game, Command::Selection(SelectionAction::Place), origin)?;
    }
    let was_pending = game.preparation.is_pending();
    if was_pending && !command.may_overtake() {
        game.preparation.hold(command, origin);
        return Ok(true);
    }
    let result = route(game, command, origin);
    game.spread_news_of_a_command();
    if game.preparation.is_pending() && !was_pending {
        game.end_jobs(Job::moves_the_run);
    }
    result.map(|()| true)
}

fn route(game: &mut Game, command: Command, origin: Origin) -> Result<(), GameError> {
    let (by_user, by_hand) =
        (origin == Origin::User, matches!(command, Command::PointerCommand(_)));
    let answered = if by_user && !by_hand { game.outbox.take_notice() } else { None };
    if by_user && is_to_be_looked_at(&command) {
        game.stop_playing();
    }
    if !commands::is_unseen(game, &command) {
        game.viewport.repaint();
    }
    if by_user && exercising::turn_back_for(game, &command)? {
        return Ok(());
    }
    let (rule, surface) = (game.universe().rule(), game.universe().surface());
    let generation = game.run().stats().generation;
    match command {
        Command::Play => game.play(),
        Command::PlayOrPause if !game.is_running() => game.play(),
        Command::Pause | Command::PlayOrPause => game.pause(),
        Command::Step(count) => step(game, count.generations()?, origin),
        Command::Back(count) => back(game, count.generations()?, origin),
        Command::GoTo(target) => go_to(game, target.generations()?, origin)?,
        Command::Clicker(Clicker::Forward) => step(game, 1, origin),
        Command::Clicker(Clicker::Backward) => back(game, 1, origin),
        Command::Cancel => {
            if let Some(origin) = game.preparation.cancel() {
                game.outbox.resolve(origin, Err(GameError::Cancelled).into());
                prepare_further(game, &mut TimeBudget::unlimited());
            }
            game.end_jobs(|_| true);
            game.history.end_blank();
        }
        Command::FinishEdit => prepare_further(game, &mut TimeBudget::unlimited()),
        Command::Speed(text) => game.settings.speed = Speed::parse(&text)?,
        Command::SpeedStop(stop) => game.settings.speed = Speed::at_stop(stop),

        Command::Reset if by_user && game.is_past_start() => {
            exercising::return_to_the_start(game, origin, Game::look_at_the_start)?
        }
        Command::Reset if by_user && starting::can_return_to_the_opening(game) => {
            go_to_the_opening(game)?;
            game.look_at_the_start();
        }
        // A second press leaves the cells, and what the first one has said.
        Command::Reset if by_user && starting::is_at_the_start(game) => {
            game.look_at_the_start();
            if let Some(notice) = answered.filter(Notice::offers_undo) {
                game.outbox.offer(notice.message, NoticeAction::Undo);
            }
        }
        Command::Reset => starting::reset(game, origin)?,
        Command::Clear => {
            if by_user {
                game.set_mode(Mode::Edit);
            }
            let start = starts::empty(rule, starting::own_surface(game, origin));
            starting::open(game, start.with(annotating::inherited(game, origin)), origin)?;
        }
        Command::Randomize(wish) => {
            let start =
                game.starts.random(&wish, rule, starting::own_surface(game, origin), by_user)?;
            starting::open(game, start.with(annotating::inherited(game, origin)), origin)?;
        }
        Command::Classroom => {
            starting::show_classroom_colours(game);
            let start =
                game.starts.classroom()?.with(Notes { is_classroom: true, ..Notes::default() });
            starting::open(game, start, origin)?;
        }
        Command::Open(id) => {
            starting::open(game, starts::as_in_the_library(starts::entry(&id)?)?, origin)?
        }
        Command::PrepareForLink => starting::show_placeholder(game, origin)?,
        Command::Load(load, text) => loading::start(game, load, text, origin)?,
        Command::Undo if game.editor.floating().is_some() => game.editor.put_back(),
        Command::Undo => starting::travel(game, UndoAction::Undo, origin)?,
        Command::Redo => starting::travel(game, UndoAction::Redo, origin)?,
        Command::SetCell(at, alive) => {
            let cell = at.cell_on(surface)?;
            if game.universe().get(cell) != alive {
                game.prepare(origin, async {}, move |game, ()| {
                    game.history.begin_undo_step();
                    game.history.invert(&[cell]);
                    Ok(())
                })?;
            }
        }
        Command::Size(width, height) => {
            reshaping::resize(game, number::size(&width, &height)?, origin)?
        }
        Command::Edges(edges) => reshaping::set_edges(game, edges, origin)?,
        Command::Twist(seam, shift) => reshaping::twist(game, seam, &shift, origin)?,
        Command::Confirm => {
            if let Some(NoticeAction::CutOff(surface, rule)) =
                answered.and_then(|notice| notice.offer)
            {
                change_surface(game, surface, rule, origin, false)?;
            }
        }
        Command::Rule(text) => {
            let (rule, board) = starts::rule_and_board(&text)?;
            change_surface(game, board.unwrap_or(surface), rule, origin, by_user)?;
        }
        Command::RuleCase { alive, neighbours, arrangement } => {
            let switched = rule.switched(alive, neighbours.into(), arrangement.as_deref());
            change_rule(game, switched.unwrap_or(rule), origin)?;
        }
        Command::Lattice(lattice) => reshaping::change_lattice(game, lattice, origin)?,
        Command::Stamp(id) => {
            let pattern = starts::entry(&id)?.pattern();
            if let Some(stamp) = block_on(Floating::stamp(&pattern.cells, surface))? {
                selecting::offer(game, stamp, pattern.transition());
            }
        }
        Command::Selection(action) => selecting::act(game, action, origin)?,

        Command::Mode(mode) => {
            game.set_mode(mode);
            if by_user && matches!(mode, Mode::Explain | Mode::Predict) {
                game.viewport.zoom_for_lesson(game.history.universe());
            }
        }
        Command::Tool(tool) => {
            game.start_editing();
            game.editor.choose_tool(Some(tool));
        }
        Command::StopEditing => {
            game.editor.choose_tool(None);
            game.set_mode(Mode::Watch);
        }
        Command::Theme(theme) => {
            game.settings.choose_theme(theme);
            game.outbox.emit(Event::ThemeChosen);
        }
        Command::Colour(part, colour) => {
            game.settings.colours.0[part as usize] = Colours::one(&colour);
            game.outbox.emit(Event::ThemeChosen);
        }
        Command::Switch(switch) => {
            game.settings.toggle(switch, game.offered_controls());
            game.make_room_for_copies();
            // They lie around the board, and so out of a closer view.
            if switch == Switch::Overlay(Overlay::Copies) && game.draws(Overlay::Copies) {
                game.fit();
            }
        }
        Command::Section(group) => game.settings.toggle_section(group),
        Command::Dismiss => game.outbox.clear_faults(),
        Command::Zoom(way) => {
            let cursor = game
                .cursor
                .is_shown()
                .then(|| game.cursor.position(game.viewport.camera(), surface));
            game.viewport.zoom_a_step(way == Zoom::In, cursor, game.history.universe());
        }
        Command::Fit => game.fit(),
        Command::Follow => game.viewport.toggle_following(),
        Command::Turn(Pair(across, down)) => game.viewport.doughnut.turn(
            across.unwrap_or_default().clamp(-2.0, 2.0) as f32,
            down.unwrap_or_default().clamp(-2.0, 2.0) as f32,
        ),

        Command::Note(note @ Note::OpensIn(_)) => annotating::take(game, note, go_to_the_opening)?,
        Command::Note(note) => annotating::take(game, note, |_| Ok(()))?,
        Command::Draft(aim) => annotating::aim(game, aim)?,
        Command::ShowEditableArea(area) => game.draft.editable_area = area,

        // The second half of a double tap.
        Command::Predict(PredictAction::Check) if game.prediction.answer().is_some() => {}
        Command::Predict(PredictAction::Next) if game.prediction.answer().is_none() => {}
        Command::Predict(PredictAction::Check) => exercising::check_prediction(game, origin)?,
        Command::Predict(PredictAction::Retry) => game.prediction.retry(),
        Command::Predict(PredictAction::Next) => step(game, 1, origin),
        Command::Task(action) => exercising::act(game, action, origin)?,
        Command::Assess(submission, effort) => {
            exercising::assess(game, submission, effort, origin)?
        }
        Command::Resume(submission, attempts, missed) => {
            exercising::resume(game, submission, attempts, missed, origin)?
        }
        Command::ResumeGuess(cells) => commands::route(game, PointerCommand::Mark(cells))?,
        Command::Identify => {
            if by_user {
                game.end_jobs(Job::is_the_users_identification);
                counting::forget(game);
                game.findings.ask_in(generation);
            }
            let begin = if by_user { Identification::impatient } else { Identification::new };
            game.jobs.add(Task::Identify(Box::new(begin(game.universe()))), origin);
        }
        Command::Census => {
            if by_user {
                game.end_jobs(Job::is_the_users_identification);
                game.findings.set_verdict(None);
            }
            counting::ask(game, origin);
        }
        Command::Highlight(kind) => {
            if let Some(generation) = counting::choose(game, kind) {
                go_to(game, generation, origin)?;
            }
        }
        Command::SoupSearch { soups, seed } => {
            let (soups, seed) = (soups.within(1..=MAX_SOUPS)?, given_or_fresh(seed, game)?);
            game.findings.search = Some(SoupSearch::new(rule, soups, seed));
            game.end_jobs(Job::is_soup_search);
            game.jobs.add(Task::SoupSearch, origin);
        }
        Command::OpenSoup(seed) => {
            let rule = game.findings.search.as_ref().map_or(rule, |search| search.rule);
            starting::open_soup(game, starts::soup(rule, seed), origin)?;
        }
        Command::Experiment { densities, runs, seed } => {
            let seed = given_or_fresh(seed, game)?;
            game.findings.begin(ExperimentRun::new(
                &densities,
                &runs,
                seed,
                game.universe(),
                game.starts.size(),
            )?);
            game.end_jobs(Job::is_experiment);
            game.jobs.add(Task::Experiment, origin);
        }
        Command::Framing(framing) => game.settings.framing = framing,
        Command::Gif(frames) => export::film(game, frames, origin)?,
        Command::Write(what, description) => export::write(game, what, description, origin),
        Command::WriteLink(description) => share::write_link(game, description, origin),

        Command::EnableAutosave => game.autosave.is_on = true,
        Command::Retitle { key, title } => game.autosave.retitle(&key, &title),

        Command::Attribute(name, value) => {
            authoring::set_attribute(game, name, value.as_deref(), pass_all)
        }
        Command::Annotations(marks) => annotating::take_authored_marks(game, marks),
        Command::UnknownLanguage { tag, known } => {
            let cause = GameError::BadWord { text: Quote::of(tag), allowed: known.join(", ") };
            game.outbox.set_attribute_error(Attribute::Lang, cause);
        }
        Command::PointerCommand(hand) => commands::route(game, hand)?,
    }
    Ok(())
}

/// The user wants to see what comes of these, so they pause.
fn is_to_be_looked_at(command: &Command) -> bool {
    use Command::*;
    match command {
        Randomize(wish) => wish.count.is_some() || wish.density.is_some(),
        Reset | Clear | Classroom | Open(_) | OpenSoup(_) | Undo | Redo => true,
        _ => false,
    }
}

fn given_or_fresh(seed: Option<Numeral>, game: &Game) -> Result<u64, GameError> {
    seed.map_or_else(|| Ok(game.starts.fresh_seed() % 1_000_000), |seed| seed.seed())
}

fn step(game: &mut Game, generations: u64, origin: Origin) {
    game.stop_playing();
    game.jobs.add(Task::steps(generations), origin);
}

fn back(game: &mut Game, generations: u64, origin: Origin) {
    if origin == Origin::User {
        game.pause()
    } else {
        game.stop_playing()
    }
    game.jobs.add(Task::Back(generations), origin);
}

fn go_to(game: &mut Game, generation: u64, origin: Origin) -> Result<(), GameError> {
    let (first, end) = (game.run().timeline().first(), game.run().timeline().end());
    if generation < first {
        return Err(GameError::BeforeTheTimeline { first });
    }
    game.pause();
    game.end_jobs(Job::is_seek);
    game.jobs.add(Task::Seek(generation), origin);
    if generation > end {
        step(game, generation - end, origin);
    }
    Ok(())
}

fn go_to_the_opening(game: &mut Game) -> Result<(), GameError> {
    let opening = game.notes().start_generation;
    opening.map_or(Ok(()), |generation| go_to(game, generation, Origin::User))
}

fn pass_all(game: &mut Game, commands: Vec<Command>) -> Result<(), GameError> {
    commands.into_iter().try_for_each(|command| pass(game, command, Origin::Script).map(drop))
}

/// Once the canvas has a size, which `size="fit"` may have waited for.
pub fn fit_to_the_room(game: &mut Game) {
    authoring::fit_to_the_room(game, true, pass_all);
}
