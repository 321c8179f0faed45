//! Questions from the page. Each has an answer of the same name.

use super::export::{self, Drawing, Export, Row, Shared};
use super::number::Pair;
use super::parts::Game;
use super::refusal::Refusal;
use super::settings::{Edges, Mode};
use super::view::{Readout, readout};
use crate::analysis::{Fate, Reason, explain};
use crate::engine::Changes;
use crate::geometry::{Point, Rect, Size};
use crate::pattern::library::{ENTRIES, Entry};
use serde::{Deserialize, Serialize};

const MOST_LISTED_CELLS: usize = 10_000_000;

/// A library entry's name, in the page's language.
type Title = Option<String>;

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
    Export(String, Title),
    Copy(Title),
    Share(Title),
    Drawing(Title),
    Trials(()),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    State(State),
    IsAlive(bool),
    /// In canvas pixels.
    CellRect(Rect),
    Explain {
        alive: bool,
        neighbours: u32,
        fate: Fate,
        reason: Reason,
    },
    Library(&'static [Entry]),
    Readout(Option<Readout>),
    Export(Export),
    Copy(String),
    Share(Shared),
    Drawing(Option<Drawing>),
    Trials(Vec<Row>),
}

/// What the members `stats`, `board` and `mode` are made of.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    generation: u64,
    population: u128,
    sums: Option<Changes>,
    last: Option<Changes>,
    rule: String,
    edges: Edges,
    size: Option<Size>,
    mode: Mode,
    entry: Option<String>,
}

/// A refused file or link is also shown in the widget.
pub fn answer(game: &mut Game, query: Query) -> Result<Reply, Refusal> {
    let is_for_users = matches!(query, Query::Export(..) | Query::Copy(_) | Query::Share(_));
    reply(game, query).inspect_err(|refusal| {
        if is_for_users {
            game.outbox.complain(refusal);
        }
    })
}

fn reply(game: &Game, query: Query) -> Result<Reply, Refusal> {
    let universe = game.universe();
    Ok(match query {
        Query::State(()) => {
            let stats = game.run().stats();
            Reply::State(State {
                generation: stats.generation,
                population: stats.population,
                sums: stats.sums,
                last: stats.last,
                rule: universe.rule().to_string(),
                edges: Edges::of(universe.surface()),
                size: universe.surface().size(),
                mode: game.settings.mode,
                entry: game.run().document().about().entry.clone(),
            })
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
            }
        }
        Query::Library(()) => Reply::Library(ENTRIES),
        Query::Readout(share) => Reply::Readout(readout(game.run(), share)),
        Query::Export(format, title) => Reply::Export(export::export(game, &format, title)?),
        Query::Copy(title) => Reply::Copy(export::copy(game, title)?),
        Query::Share(title) => Reply::Share(export::share(game, title)?),
        Query::Drawing(title) => Reply::Drawing(export::drawing(game, title)),
        Query::Trials(()) => Reply::Trials(export::trials(game)),
    })
}

/// By row, then column. Too many for JSON, so they have a call of their own.
pub fn list_cells(game: &Game) -> Result<Vec<Point>, Refusal> {
    (game.universe().population() <= MOST_LISTED_CELLS as u128)
        .then(|| game.universe().list(Rect::EVERYWHERE, MOST_LISTED_CELLS))
        .flatten()
        .ok_or(Refusal::TooManyToList { most: MOST_LISTED_CELLS })
}
