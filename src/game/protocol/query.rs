//! Questions from the page. Each [`Query`] has a [`Reply`] of the same name.

use super::error::GameError;
use super::message::Message;
use super::number::Pair;
use crate::game::Game;
use crate::game::analysis::{SoupObject, soup_objects};
use crate::game::annotations::{AnnotationView, LabelLayout, annotation_views, label_layout};
use crate::game::board::{Caption, Edges, PatternHeader, caption, pattern_header};
use crate::game::display::{Readout, readout};
use crate::game::export::{self, Description, Export, Row, ShareData};
use crate::game::lesson::{Legend, caveats, legend};
use crate::game::mode::Mode;
use crate::game::task::{self, Work};
use analysis::task::{Goal, GoalDescription, TaskSetupError};
use analysis::{Fate, FateReason, explain};
use engine::{StepCounts, Universe};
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
    CellState(Pair),
    CellRect(Pair),
    Explain(Pair),
    Library(()),
    /// Asks for the counters at this share of the population chart's width.
    Readout(f64),
    /// Asks how a file format, given by its name, is exported.
    Export(String),
    Copy(Description),
    Share(()),
    Annotations(()),
    /// Asks where the labels go, given the size of each visible one in canvas pixels.
    Layout(Vec<Pair>),
    Trials(()),
    SoupObjects(()),
    /// Parses the text of a `goal` attribute.
    Goal(String),
    Work(()),
    /// Asks what keeps the task from working.
    SetupError(()),
    /// Asks for the board as it was last drawn, for a sheet of tasks.
    Drawing(()),
    Legend(()),
    /// Asks for the rule and the size that an RLE text names.
    PatternHeader(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    State(Box<State>),
    IsAlive(bool),
    CellState(rules::State),
    /// The rectangle is in canvas pixels.
    CellRect(Rect),
    Explain {
        alive: bool,
        state: rules::State,
        next: rules::State,
        neighbours: i64,
        fate: Fate,
        reason: FateReason,
        caveats: Vec<Message>,
    },
    Library(&'static [Entry]),
    Readout(Option<Readout>),
    Export(Export),
    /// The text is missing if the cells are too many to write without a job.
    Copy(Option<String>),
    Share(ShareData),
    Annotations(Vec<AnnotationView>),
    Layout(LabelLayout),
    Trials(Vec<Row>),
    SoupObjects(Vec<SoupObject>),
    /// The goal in its standard spelling, and in words.
    Goal(String, GoalDescription),
    /// The work is missing if the board has too many cells for a task.
    Work(Option<Work>),
    SetupError(Option<TaskSetupError>),
    Drawing(String),
    Legend(Legend),
    PatternHeader(PatternHeader),
}

/// What the element's members `stats`, `board` and `mode` are made of.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    generation: u64,
    population: u128,
    sums: Option<StepCounts>,
    last: Option<StepCounts>,
    rule: String,
    states: usize,
    edges: Edges,
    size: Option<Size>,
    mode: Mode,
    caption: Caption,
    /// The key of the document in My boards.
    key: Option<String>,
}

/// Export and Copy come from a user's click, so their errors are also shown in the widget.
pub fn answer(game: &mut Game, query: Query) -> Result<Reply, GameError> {
    if matches!(query, Query::Copy(_)) {
        game.editor.record_copy();
    }
    if matches!(query, Query::Export(_)) {
        game.count_states();
    }
    let shows_errors = matches!(query, Query::Export(_) | Query::Copy(_));
    reply(game, query).inspect_err(|error| {
        if shows_errors {
            game.outbox.show_error(error);
        }
    })
}

fn reply(game: &Game, query: Query) -> Result<Reply, GameError> {
    let (run, universe) = (game.run(), game.universe());
    Ok(match query {
        Query::State(()) => Reply::State(Box::new(state(game))),
        Query::IsAlive(at) => Reply::IsAlive(at.cell().is_ok_and(|cell| universe.get(cell))),
        Query::CellState(at) => Reply::CellState(at.cell().map_or(0, |cell| universe.state(cell))),
        Query::CellRect(at) => Reply::CellRect(
            game.viewport.camera().project(Rect::from_corners(at.cell()?, at.cell()?)),
        ),
        Query::Explain(at) => {
            let cell = explain(universe, at.cell_on(universe.surface())?);
            Reply::Explain {
                alive: cell.alive,
                state: cell.state,
                next: cell.next,
                neighbours: cell.neighbours(),
                fate: cell.fate,
                reason: cell.reason(),
                caveats: caveats(universe, at.cell().ok()),
            }
        }
        Query::Library(()) => Reply::Library(ENTRIES),
        Query::Readout(share) => Reply::Readout(readout(run, share)),
        Query::Export(format) => Reply::Export(export::plan(run, &format)?),
        Query::Copy(text) => Reply::Copy(export::copy(run, game.editor.selection(), text)?),
        Query::Share(()) => Reply::Share(export::share_data(game)),
        Query::Annotations(()) => Reply::Annotations(annotation_views(game, None)),
        Query::Layout(sizes) => Reply::Layout(label_layout(game, &sizes)),
        Query::Trials(()) => Reply::Trials(export::trial_rows(&game.findings)),
        Query::SoupObjects(()) => Reply::SoupObjects(soup_objects(&game.findings)),
        Query::Goal(text) => {
            let goal = Goal::parse(&text)?;
            Reply::Goal(goal.to_string(), GoalDescription::of(&goal))
        }
        Query::Work(()) => Reply::Work(task::work(&game.task, &game.prediction, run)),
        Query::SetupError(()) => Reply::SetupError(task::setup_error(&game.task)),
        Query::Drawing(()) => Reply::Drawing(export::drawing(run.document())?),
        Query::PatternHeader(rle) => Reply::PatternHeader(pattern_header(&rle)),
        Query::Legend(()) => Reply::Legend(legend(universe)),
    })
}

fn state(game: &Game) -> State {
    let (stats, universe) = (game.run().stats().shown(game.universe().rule()), game.universe());
    State {
        generation: stats.generation,
        population: stats.population,
        sums: stats.sums,
        last: stats.last,
        rule: universe.rule().to_string(),
        states: universe.rule().states(),
        edges: Edges::of(universe.surface()),
        size: universe.surface().size(),
        mode: game.settings.mode,
        caption: caption(game.run()),
        key: game.run().document().info().saved_key(),
    }
}

/// Lists cells by row, then column: the x and y of each live one, or `with_states` also the state of
/// each that is not in state 0. They are too many for JSON, so this is no [`Query`].
pub fn list_cells(game: &Game, with_states: bool) -> Result<Vec<f64>, GameError> {
    let (universe, too_many) =
        (game.universe(), GameError::TooManyToList { max: MAX_LISTED_CELLS });
    let count = if with_states { universe.occupied_count() } else { universe.population() };
    let list = if with_states { Universe::list } else { Universe::list_live };
    let cells = (count <= MAX_LISTED_CELLS as u128)
        .then(|| list(universe, Rect::EVERYWHERE, MAX_LISTED_CELLS));
    let cells = cells.flatten().ok_or(too_many)?.into_iter();
    let position = |cell: Point| [cell.x as f64, cell.y as f64];
    let with_state = |cell: Point| [cell.x as f64, cell.y as f64, universe.state(cell).into()];
    Ok(match with_states {
        true => Vec::from_iter(cells.map(with_state)).into_flattened(),
        false => Vec::from_iter(cells.map(position)).into_flattened(),
    })
}
