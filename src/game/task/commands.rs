//! What a pupil can do with a task: check it, watch why it fails, return to it, and start again.

use crate::game::attributes::values::InitialView;
use crate::game::display::settings::Mode;
use crate::game::history::Run;
use crate::game::jobs::{Checked, Job, Task};
use crate::game::parts::Game;
use crate::game::protocol::command::{
    Command, Origin, PointerCommand, SelectionAction, TaskAction,
};
use crate::game::protocol::error::GameError;
use crate::game::protocol::event::{Event, Outcome};
use crate::game::protocol::message::Message;
use crate::game::protocol::outbox::NoticeAction;
use analysis::task::{Effort, Flaw, Grade, Guess, Submission, find_flaw, grade};
use pausable::{Pausable, block_on};

pub fn act(game: &mut Game, action: TaskAction, origin: Origin) -> Result<(), GameError> {
    match action {
        TaskAction::Check if origin == Origin::User => {
            game.end_jobs(Job::is_the_users_check);
            check(game, true, origin)?;
            return_to_the_start(game, origin, |_| {})
        }
        TaskAction::Check => check(game, true, origin),
        TaskAction::Review => check(game, false, origin),
        TaskAction::Return => return_to_the_start(game, origin, |_| {}),
        TaskAction::Watch => {
            let generations = game.task.result().map_or(0, |result| result.worth_watching);
            return_to_the_start(game, origin, move |game| {
                game.play();
                if !game.universe().surface().is_bounded() {
                    game.viewport.show_view(InitialView::Follow);
                }
                game.task.watches_until = Some(game.run().stats().generation + generations);
            })
        }
        TaskAction::Restart => {
            let had_changes = game.task.changed_cells().is_none_or(|changed| !changed.is_empty());
            reopen(game, origin, move |game| {
                if had_changes {
                    game.outbox.offer(Message::StartedAgain, NoticeAction::Undo);
                }
            })
        }
    }
}

/// Of the start pattern, whichever generation is on screen.
fn check(game: &mut Game, counts: bool, origin: Origin) -> Result<(), GameError> {
    let checked = Checked { version: Some(game.task.version()), counts };
    begin_marking(game, game.task.submission(), Effort::Full, checked, origin)
}

/// Of someone's answer, which never comes onto the board.
pub fn assess(
    game: &mut Game,
    submission: Submission,
    effort: Effort,
    origin: Origin,
) -> Result<(), GameError> {
    begin_marking(game, Some(submission), effort, Checked { version: None, counts: false }, origin)
}

fn begin_marking(
    game: &mut Game,
    submission: Option<Submission>,
    effort: Effort,
    checked: Checked,
    origin: Origin,
) -> Result<(), GameError> {
    let goal = game.task.goal.clone().ok_or(GameError::NoGoal)?;
    let both = game.task.setup(goal, game.run().document().start()).zip(submission);
    let work = Pausable::new(async move {
        let Some((setup, submission)) = both else { return Grade::too_large() };
        grade(setup, submission, effort).await
    });
    game.jobs.add(Task::Check(work, checked), origin);
    Ok(())
}

/// What the author of the task should know before pupils get it.
pub fn flaw(game: &Game) -> Option<Flaw> {
    let setup = game.task.setup(game.task.goal.clone()?, game.task.original()?)?;
    block_on(find_flaw(&setup))
}

pub fn conclude(game: &mut Game, grade: Grade, checked: Checked, origin: Origin) {
    game.task.progress.attempts += u32::from(checked.counts);
    let attempts = game.task.progress.attempts;
    if let Some(version) = checked.version {
        game.task.set_result(grade.clone(), version);
    }
    if checked.counts {
        game.outbox.emit(Event::Result { grade: grade.clone(), attempts });
    }
    game.outbox.resolve(origin, Outcome::Graded { grade, attempts });
}

/// Checks the marks of Predict. There is no other Check on screen, so it may check the goal too.
pub fn check_prediction(game: &mut Game, origin: Origin) -> Result<(), GameError> {
    let generation = game.run().stats().generation;
    let after = game.generations_since_start();
    let guess = Guess { after, marks: game.prediction.marks().clone() };
    let (answer, is_first) = game.prediction.check(game.history.universe(), generation)?;
    game.outbox.announce(Some(answer.into()));
    game.outbox.emit(answer.into());
    if is_first && game.task.record_guess(guess, answer.is_correct()) {
        check(game, true, origin)?;
    }
    Ok(())
}

/// The prediction to go on with: the marks so far, or the next generation once they are checked.
pub fn round(game: &Game) -> Guess {
    let (after, marks) = (game.generations_since_start(), game.prediction.marks().clone());
    match game.prediction.answer() {
        None => Guess { after, marks },
        Some(_) => Guess { after: after + 1, marks: Default::default() },
    }
}

/// Puts a stored answer on the board.
pub fn resume(
    game: &mut Game,
    Submission { mut changed, guesses, wrong_guesses }: Submission,
    attempts: u32,
    missed: Vec<u64>,
    origin: Origin,
) -> Result<(), GameError> {
    reopen(game, origin, move |game| {
        let board = game.universe().surface().rect();
        changed.retain(|&cell| board.contains(cell) && !game.task.is_only_predicting());
        if !changed.is_empty() {
            game.history.invert(&Vec::from_iter(changed));
        }
        game.history.clear_undo_steps();
        game.spread_news_of_a_command();

        game.task.resume_predictions(guesses, missed);
        game.task.progress.attempts = attempts;
        game.task.progress.wrong_guesses = wrong_guesses;
    })
}

/// The teacher's pattern again, as an undo step.
fn reopen(
    game: &mut Game,
    origin: Origin,
    then: impl FnOnce(&mut Game) + 'static,
) -> Result<(), GameError> {
    let given = game.task.original().ok_or(GameError::NoGoal)?.clone();
    game.pause();
    let document = game.run().document().reopened_with(given);
    game.prepare(origin, Run::new(document), |game, run| {
        game.open(run);
        game.prediction = Default::default();
        if game.task.is_only_predicting() {
            game.set_mode(Mode::Predict);
        }
        game.spread_news_of_a_command();
        game.viewport.stop_following();
        game.show_initial_view();
        game.outbox.emit(Event::Edit);
        then(game);
        Ok(())
    })
}

/// No undo step, since nothing is lost.
pub fn return_to_the_start(
    game: &mut Game,
    origin: Origin,
    then: impl FnOnce(&mut Game) + 'static,
) -> Result<(), GameError> {
    game.pause();
    if !game.is_past_start() {
        then(game);
        return Ok(());
    }
    game.end_jobs(Job::moves_the_run);
    let document = game.run().document().clone();
    game.prepare(origin, Run::new(document), |game, run| {
        game.history.restart(run);
        game.apply_effects();
        if game.viewport.follows() || !game.viewport.shows_any_of(game.history.universe()) {
            game.viewport.stop_following();
            game.show_initial_view();
        }
        game.announce_summary();
        then(game);
        Ok(())
    })
}

/// Whoever wants to edit a task's board is first taken back to its start. Says whether the command
/// is done with that, since it was aimed at cells that have gone.
pub fn turn_back_for(game: &mut Game, command: &Command) -> Result<bool, GameError> {
    let is_aimed = match command {
        Command::Selection(SelectionAction::None) => return Ok(false),
        Command::PointerCommand(
            PointerCommand::Paint { .. } | PointerCommand::Lift | PointerCommand::Place,
        )
        | Command::Selection(_) => true,
        Command::PointerCommand(PointerCommand::StartEditing)
        | Command::Tool(_)
        | Command::Mode(Mode::Edit)
        | Command::Load(..) => false,
        _ => return Ok(false),
    };
    if !game.is_past_start() {
        return Ok(false);
    }
    return_to_the_start(game, Origin::User, |_| {})?;
    Ok(is_aimed || game.preparation.is_pending())
}
