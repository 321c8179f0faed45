//! Takes each command through the gate and to the parts that it concerns.

use super::attributes::{self, Target};
use super::command::{Command, Origin, PredictAction, SelectionAction, Zoom};
use super::document::carried_over;
use super::event::Event;
use super::history::Change;
use super::input::{self, Input};
use super::jobs::{Job, Task};
use super::lab::Study;
use super::number::{self, Numeral};
use super::parts::Game;
use super::refusal::Refusal;
use super::remark::Remark;
use super::settings::{Attribute, Edges, Mode, Theme};
use super::speed::Speed;
use super::{hands, loading, permissions, starts};
use crate::analysis::Identification;
use crate::geometry::Surface;
use crate::quote::Quote;
use crate::render::Animation;
use crate::rule::Rule;

const MOST_GIF_FRAMES: u64 = 1000;

/// Says whether the gate let the command through. A refusal is also shown in the widget.
pub fn give(game: &mut Game, command: Command, origin: Origin) -> Result<bool, Refusal> {
    pass(game, command, origin).inspect_err(|refusal| game.outbox.complain(refusal))
}

/// Says whether the input meant anything here.
pub fn take_input(game: &mut Game, input: Input) -> bool {
    let is_key = matches!(input, Input::Key { .. });
    let mut pointers = std::mem::take(&mut game.pointers);
    let commands = input::interpret(input, &mut pointers, &game.situation());
    game.pointers = pointers;
    // Other changes end a gesture, but its own commands must not.
    let gesture = (!is_key).then(|| std::mem::take(&mut game.pointers));
    let mut was_ours = false;
    for command in commands {
        was_ours |= give(game, command, Origin::User).unwrap_or(true);
    }
    if let Some(pointers) = gesture {
        game.pointers = pointers;
    }
    was_ours
}

fn pass(game: &mut Game, command: Command, origin: Origin) -> Result<bool, Refusal> {
    if !game.allows(&command, origin) {
        return Ok(false);
    }
    let result = route(game, command, origin);
    // What was under way was meant for other cells.
    match game.spread_news() {
        Change::Revised => game.end_jobs(Job::is_seek),
        Change::Replaced | Change::Opened => game.end_jobs(Job::holds_the_run),
        _ => {}
    }
    result.map(|()| true)
}

fn route(game: &mut Game, command: Command, origin: Origin) -> Result<(), Refusal> {
    let (by_user, by_hand) = (origin == Origin::User, matches!(command, Command::Hand(_)));
    let answered = if by_user && !by_hand { game.outbox.take_notice() } else { None };
    if by_user
        && matches!(
            command,
            Command::Reset | Command::Clear | Command::Open(_) | Command::Undo | Command::Redo
        )
    {
        game.stop_playing();
    }
    if !hands::is_unseen(game, &command) {
        game.viewport.repaint();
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
        Command::Cancel => game.end_jobs(|_| true),
        Command::Speed(text) => game.settings.speed = Speed::parse(&text)?,
        Command::SpeedStop(stop) => game.settings.speed = Speed::at_stop(stop),

        Command::Reset => {
            game.open(game.run().document().reset(generation, rule, surface));
            game.refit();
        }
        Command::Clear => {
            game.open(starts::empty(rule, surface));
            if by_user {
                game.set_mode(Mode::Edit);
            }
        }
        Command::Randomize(wish) => {
            let document = game.starts.random(&wish, rule, surface, by_user)?;
            game.open(document);
        }
        Command::Classroom => {
            game.settings.theme = Theme::School;
            let document = game.starts.classroom()?;
            game.open(document);
        }
        Command::Open(id) => game.open(starts::as_in_the_library(starts::entry(&id)?)?),
        Command::Load(load, text) => loading::start(game, load, text, origin),
        Command::Undo | Command::Redo => {
            if game.history.travel(matches!(command, Command::Redo)) {
                game.announce_summary();
            }
        }
        Command::SetCell(at, alive) => {
            let cell = at.cell_on(surface)?;
            if game.universe().get(cell) != alive {
                game.history.remember();
                game.history.invert(vec![cell]);
            }
        }
        Command::Size(width, height) => {
            let size = number::size(&width, &height)?;
            change_surface(game, Edges::of(surface).bounded().around(size), by_user, by_user);
        }
        Command::Edges(edges) => {
            change_surface(game, edges.around(game.starts.size()), by_user, by_user)
        }
        Command::Confirm => {
            if let Some(surface) = answered.and_then(|notice| notice.question) {
                change_surface(game, surface, true, false);
            }
        }
        Command::Rule(text) => change_rule(game, Rule::parse(&text)?, by_user),
        Command::RuleCase { alive, neighbours } => {
            let Rule::Totalistic(counts) = rule;
            let neighbours = Numeral::Whole(neighbours.into()).within(u64::from(!alive)..=8)?;
            change_rule(game, Rule::Totalistic(counts.toggled(alive, neighbours as u32)), by_user);
        }
        Command::Stamp(id) => loading::stamp(game, &starts::entry(&id)?.pattern())?,
        Command::Selection(action) => act_on_selection(game, action)?,

        Command::Mode(mode) => game.set_mode(mode),
        Command::Tool(tool) => {
            game.start_editing();
            game.editor.choose(tool);
        }
        Command::Theme(theme) => game.settings.theme = theme,
        Command::Switch(switch) => game.settings.flip(switch, permissions::offered(&game.settings)),
        Command::Section(group) => game.settings.toggle_section(group),
        Command::Dismiss => game.outbox.clear_faults(),
        Command::Zoom(way) => {
            let cursor =
                game.cursor.is_shown().then(|| game.cursor.place(game.viewport.camera(), surface));
            game.viewport.zoom_a_step(way == Zoom::In, cursor, game.history.universe());
        }
        Command::Fit => game.fit(),
        Command::Follow => game.viewport.toggle_following(),

        Command::Predict(PredictAction::Check) => {
            let answer = game.prediction.check(game.history.universe())?;
            game.outbox.announce(Some(answer.into()));
            game.outbox.emit(answer.into());
        }
        Command::Predict(PredictAction::Retry) => game.prediction.retry(),
        Command::Predict(PredictAction::Next) => step(game, 1, origin),
        Command::Identify => {
            if by_user {
                game.end_jobs(Job::is_the_users_identification);
                game.lab.ask_in(generation);
            }
            game.jobs.add(Task::Identify(Box::new(Identification::new(game.universe()))), origin);
        }
        Command::Experiment { densities, runs, seed } => {
            let seed =
                seed.map_or_else(|| Ok(game.starts.fresh_seed() % 1_000_000), |seed| seed.seed())?;
            game.lab.begin(Study::new(
                &densities,
                &runs,
                seed,
                game.universe(),
                game.starts.size(),
            )?);
            game.end_jobs(Job::is_experiment);
            game.jobs.add(Task::Experiment, origin);
        }
        Command::Gif(frames) => {
            let frames = frames.map(|frames| frames.within(1..=MOST_GIF_FRAMES)).transpose()?;
            let (palette, delay) = (*game.viewport.palette(), game.settings.speed.centiseconds());
            let animation = Animation::new(game.universe(), palette, delay, frames);
            game.jobs.add(Task::Animate(Box::new(animation)), origin);
        }

        Command::Attribute(name, value) => set_attribute(game, name, value.as_deref()),
        Command::UnknownLanguage { tag, known } => {
            let cause = Refusal::BadWord { text: Quote::of(tag), allowed: known.join(", ") };
            game.outbox.note_fault(Attribute::Lang, cause);
        }
        Command::Hand(hand) => hands::route(game, hand)?,
    }
    Ok(())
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

fn go_to(game: &mut Game, generation: u64, origin: Origin) -> Result<(), Refusal> {
    let (first, end) = (game.run().timeline().first(), game.run().timeline().end());
    if generation < first {
        return Err(Refusal::BeforeTheTimeline { first });
    }
    game.pause();
    game.end_jobs(Job::is_seek);
    game.jobs.add(Task::Seek(generation), origin);
    if generation > end {
        step(game, generation - end, origin);
    }
    Ok(())
}

/// A user is asked before cells are cut off. An attribute takes effect at once and says so.
fn change_surface(game: &mut Game, surface: Surface, by_user: bool, asks: bool) {
    if surface == game.universe().surface() {
        return;
    }
    let universe = carried_over(game.universe(), surface);
    let count = game.universe().population() - universe.population();
    if count > 0 && asks {
        return game.outbox.ask(Remark::WouldCutOff { count }, surface);
    }
    game.history.move_to(universe);
    if by_user {
        // What the user has changed is no longer the author's to fix for later files.
        (game.starts.authored.size, game.starts.authored.edges) = (None, None);
    } else if count > 0 {
        game.outbox.inform(Remark::HasCutOff { count });
    }
}

fn change_rule(game: &mut Game, rule: Rule, by_user: bool) {
    if rule != game.universe().rule() {
        game.starts.authored.rule.take_if(|_| by_user);
        game.pointers.drop_gesture();
        game.history.set_rule(rule);
    }
}

fn act_on_selection(game: &mut Game, action: SelectionAction) -> Result<(), Refusal> {
    let population = game.run().stats().population;
    let Game { editor, history, starts, cursor, .. } = game;
    match action {
        SelectionAction::All => {
            game.start_editing();
            game.editor.select_all(game.history.universe());
        }
        SelectionAction::None => editor.deselect(),
        SelectionAction::Move => {
            editor.lift(history.universe())?;
            let middle = editor
                .selection()
                .and_then(|area| history.universe().surface().locate(area.centre()));
            cursor.point_at(middle, cursor.is_shown());
        }
        SelectionAction::Delete => editor.fill(0, 0, history)?,
        SelectionAction::Fill => editor.fill(starts.density(), starts.fresh_seed(), history)?,
        SelectionAction::Place => editor.place(history)?,
        SelectionAction::Rotate | SelectionAction::Mirror | SelectionAction::Flip => {
            editor.transform(action, history)?
        }
    }
    if game.run().stats().population != population || action == SelectionAction::Place {
        game.announce_summary();
    }
    Ok(())
}

fn set_attribute(game: &mut Game, name: Attribute, value: Option<&str>) {
    game.outbox.clear_fault(name);
    let decisive = [Attribute::Rule, Attribute::Pattern, Attribute::Src];
    let target = Target {
        is_random: game.run().document().about().seed.is_some(),
        is_sound: !decisive.into_iter().any(|name| game.outbox.has_fault(name)),
        settings: &mut game.settings,
        starts: &mut game.starts,
    };
    let result = attributes::take(name, value, target).and_then(|commands| {
        commands.into_iter().try_for_each(|command| pass(game, command, Origin::Script).map(drop))
    });
    if let Err(cause) = result {
        game.outbox.note_fault(name, cause);
    }
    if matches!(name, Attribute::Size | Attribute::Edges) && game.starts.authored.lacks_room {
        game.outbox.emit(Event::Room);
    }
}
