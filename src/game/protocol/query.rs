//! Questions from the page. Each has an answer of the same name.

use super::command::Description;
use super::error::GameError;
use super::message::Message;
use super::number::Pair;
use crate::game::annotations::view::{AnnotationView, LabelLayout, labelled, lay_out};
use crate::game::display::settings::{Edges, Mode};
use crate::game::display::view::{
    Caption, Legend, Readout, SoupObject, caption, catches, caveats, legend, readout,
};
use crate::game::export::files::{self as export, Export, Row};
use crate::game::export::share::{ShareData, shared};
use crate::game::parts::Game;
use crate::game::task::commands as exercising;
use analysis::task::{Flaw, Goal, GoalDescription, Grade, Guess, Submission};
use analysis::{Fate, Reason, explain};
use engine::StepCounts;
use patterns::library::{ENTRIES, Entry};
use rules::geometry::{Point, Rect, Size};
use serde::{Deserialize, Serialize};

const MAX_LISTED_CELLS: usize = 10_000_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Query {
    State(()),
    IsAlive(Pair),
    CellRect(Pair),
    Explain(Pair),
    Library(()),
    /// At a share of the chart's width.
    Readout(f64),
    Export(String),
    Copy(Description),
    Share(()),
    Annotations(()),
    /// With the size of each label that shows, in canvas pixels.
    Layout(Vec<Pair>),
    Trials(()),
    SoupObjects(()),
    /// Puts a goal into words, or refuses it.
    Goal(String),
    Work(()),
    /// What keeps the task from working.
    Flaw(()),
    /// The board as it was last drawn, for a sheet of tasks.
    Drawing(()),
    Legend(()),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    State(Box<State>),
    IsAlive(bool),
    /// In canvas pixels.
    CellRect(Rect),
    Explain {
        alive: bool,
        neighbours: u32,
        fate: Fate,
        reason: Reason,
        caveats: Vec<Message>,
    },
    Library(&'static [Entry]),
    Readout(Option<Readout>),
    Export(Export),
    Copy(Option<String>),
    Share(ShareData),
    Annotations(Vec<AnnotationView>),
    Layout(LabelLayout),
    Trials(Vec<Row>),
    SoupObjects(Vec<SoupObject>),
    /// In its one spelling, too.
    Goal(String, GoalDescription),
    /// Nothing if the cells are too many.
    Work(Option<Work>),
    Flaw(Option<Flaw>),
    Drawing(String),
    Legend(Legend),
}

/// What a page keeps of a task.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Work {
    submission: Submission,
    attempts: u32,
    missed: Vec<u64>,
    is_solved: bool,
    /// If the task is only to predict.
    round: Option<Guess>,
}

/// What the members `stats`, `board` and `mode` are made of.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    generation: u64,
    population: u128,
    sums: Option<StepCounts>,
    last: Option<StepCounts>,
    rule: String,
    edges: Edges,
    size: Option<Size>,
    mode: Mode,
    caption: Caption,
    /// Of the document among My boards.
    key: Option<String>,
}

/// A refused file is also shown in the widget.
pub fn answer(game: &mut Game, query: Query) -> Result<Reply, GameError> {
    let is_for_users = matches!(query, Query::Export(..) | Query::Copy(_));
    reply(game, query).inspect_err(|error| {
        if is_for_users {
            game.outbox.show_error(error);
        }
    })
}

fn reply(game: &mut Game, query: Query) -> Result<Reply, GameError> {
    let universe = game.universe();
    Ok(match query {
        Query::State(()) => {
            let stats = game.run().stats();
            Reply::State(Box::new(State {
                generation: stats.generation,
                population: stats.population,
                sums: stats.sums,
                last: stats.last,
                rule: universe.rule().to_string(),
                edges: Edges::of(universe.surface()),
                size: universe.surface().size(),
                mode: game.settings.mode,
                caption: caption(game),
                key: game
                    .run()
                    .document()
                    .info()
                    .saved
                    .borrow()
                    .as_ref()
                    .map(|kept| kept.key.clone()),
            }))
        }
        Query::IsAlive(at) => Reply::IsAlive(at.cell().is_ok_and(|cell| universe.get(cell))),
        Query::CellRect(at) => {
            Reply::CellRect(game.viewport.camera().project(Rect::spanning(at.cell()?, at.cell()?)))
        }
        Query::Explain(at) => {
            let cell = explain(universe, at.cell_on(universe.surface())?);
            Reply::Explain {
                alive: cell.alive,
                neighbours: cell.neighbours,
                fate: cell.fate,
                reason: cell.reason(),
                caveats: caveats(universe, at.cell().ok()),
            }
        }
        Query::Library(()) => Reply::Library(ENTRIES),
        Query::Readout(share) => Reply::Readout(readout(game.run(), share)),
        Query::Export(format) => Reply::Export(export::export(game, &format)?),
        Query::Copy(description) => Reply::Copy(export::copy(game, description)?),
        Query::Share(()) => Reply::Share(shared(game)),
        Query::Annotations(()) => Reply::Annotations(labelled(game, None)),
        Query::Layout(sizes) => Reply::Layout(lay_out(game, &sizes)),
        Query::Goal(text) => {
            let goal = Goal::parse(&text)?;
            Reply::Goal(goal.to_string(), GoalDescription::of(&goal))
        }
        Query::Work(()) => Reply::Work(game.task.submission().map(|submission| Work {
            submission,
            attempts: game.task.progress.attempts,
            missed: game.task.progress.missed.clone(),
            is_solved: game.task.result().is_some_and(Grade::is_solved),
            round: game.task.is_only_predicting().then(|| exercising::round(game)),
        })),
        Query::Flaw(()) => Reply::Flaw(exercising::flaw(game)),
        Query::Drawing(()) => Reply::Drawing(export::drawing(game)?),
        Query::Legend(()) => Reply::Legend(legend(universe)),
        Query::Trials(()) => Reply::Trials(export::trials(game)),
        Query::SoupObjects(()) => Reply::SoupObjects(
            game.findings.search.iter().flat_map(|search| catches(search, usize::MAX)).collect(),
        ),
    })
}

/// By row, then column. Too many for JSON, so they have a call of their own.
pub fn list_cells(game: &Game) -> Result<Vec<Point>, GameError> {
    (game.universe().population() <= MAX_LISTED_CELLS as u128)
        .then(|| game.universe().list(Rect::EVERYWHERE, MAX_LISTED_CELLS))
        .flatten()
        .ok_or(GameError::TooManyToList { most: MAX_LISTED_CELLS })
}
