//! The document and its run as files and tables.

use crate::game::annotations::view as marks;
use crate::game::display::settings::Framing;
use crate::game::editor::{cells_within, pieces};
use crate::game::jobs::{Activity, Product, Task};
use crate::game::parts::Game;
use crate::game::protocol::command::{Description, ExportFormat, Origin, Writing};
use crate::game::protocol::error::GameError;
use crate::game::protocol::keyword::keyword;
use crate::game::protocol::message::Message;
use crate::game::protocol::number::Numeral;
use analysis::task::{LimitError, MOST_TASK_CELLS};
use patterns::{Format, Pattern, Tree};
use pausable::{Pausable, block_on};
use render::{Animated, AnimationOptions, Crop, Picture, animate};
use rules::geometry::{Point, Rect};
use serde::Serialize;
use std::collections::BTreeMap;

const MAX_GIF_FRAMES: u64 = 1000;
/// A copy of more cells than this is a job, and so too late for the browser's `copy` event.
const MAX_COPIED_AT_ONCE: usize = 50_000;
/// More cells than this are not searched for a part to show in a picture.
const MAX_CELLS_SEARCHED: usize = 100_000;
/// The side of the squares whose live cells are counted in that search.
const SQUARE_SIDE: i64 = 64;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Export {
    /// The page writes the CSV, whose header and separator depend on the user.
    Table {
        rows: Vec<Row>,
        generations: u64,
    },
    /// These have commands or calls of their own.
    Text {
        format: ExportFormat,
    },
    Png,
    Gif,
}

pub type Row = [Option<u64>; 5];

pub fn export(game: &Game, format: &str) -> Result<Export, GameError> {
    Ok(match keyword(format)? {
        ExportFormat::Csv => series(game),
        ExportFormat::Png => Export::Png,
        ExportFormat::Gif => Export::Gif,
        format => Export::Text { format },
    })
}

pub fn write(game: &mut Game, what: Writing, shown: Description, origin: Origin) {
    game.editor.has_copied |= what == Writing::Selection && game.editor.selection().is_some();
    game.jobs.add_ahead(
        Task::Produce(Activity::Writing, Pausable::new(text(game, what, shown))),
        origin,
    );
}

pub fn picture(game: &Game) -> Picture {
    Picture::new(game.universe(), marks::signs(game, 1), crop(game))
}

fn crop(game: &Game) -> Crop {
    let (universe, view) = (game.universe(), game.viewport.camera().framed());
    match game.settings.framing {
        _ if universe.surface().is_bounded() => Crop::Whole,
        Framing::Whole => Crop::Whole,
        Framing::View => Crop::To(view),
        Framing::Auto => {
            let seen = universe.list(view, MAX_CELLS_SEARCHED);
            let is_blank = seen.is_some_and(|cells| Crop::looks_blank(view, cells.len() as u128));
            if !is_blank {
                return Crop::IfBlank(view);
            }
            let cells = universe.list(Rect::EVERYWHERE, MAX_CELLS_SEARCHED);
            cells.and_then(fullest_part).map_or(Crop::Whole, Crop::IfBlank)
        }
    }
}

/// The bounds of the cells in and around the square that holds the most.
fn fullest_part(mut cells: Vec<Point>) -> Option<Rect> {
    let square = |cell: &Point| (cell.x.div_euclid(SQUARE_SIDE), cell.y.div_euclid(SQUARE_SIDE));
    let mut counts = BTreeMap::<_, usize>::new();
    cells.iter().for_each(|cell| *counts.entry(square(cell)).or_default() += 1);
    let ((x, y), _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    cells.retain(|cell| square(cell).0.abs_diff(x) <= 1 && square(cell).1.abs_diff(y) <= 1);
    Rect::around(&cells)
}

pub fn film(game: &mut Game, wanted: Option<Numeral>, origin: Origin) -> Result<(), GameError> {
    let wanted = wanted.map(|frames| frames.within(1..=MAX_GIF_FRAMES)).transpose()?;
    let staging = AnimationOptions {
        palette: *game.viewport.palette(),
        centiseconds: game.settings.speed.centiseconds(),
        signs: marks::signs(game, u64::MAX),
        crop: crop(game),
    };
    let (live, transition, surface) =
        (game.run().live().clone(), *game.universe().transition(), game.universe().surface());
    let work = async move {
        let start = live.universe().store().await;
        drop(live);
        let Animated { bytes, frames, rounded_to_period, is_slowed } =
            animate(&start, transition, surface, staging, wanted).await?;
        let rounded = rounded_to_period.map(|period| Message::GifRounded { frames, period });
        Ok(Product { bytes, message: is_slowed.then_some(Message::GifSlowed).or(rounded) })
    };
    game.jobs.add_ahead(Task::Produce(Activity::Animating, Pausable::new(work)), origin);
    Ok(())
}

/// The selection as RLE, or the whole board if nothing is selected. Nothing if that would take long.
pub fn copy(game: &mut Game, shown: Description) -> Result<Option<String>, GameError> {
    let universe = game.universe();
    let is_small = match game.editor.selection() {
        Some(area) => pieces(area, universe.surface())
            .all(|(piece, _)| universe.list(piece, MAX_COPIED_AT_ONCE).is_some()),
        None => universe.population() <= MAX_COPIED_AT_ONCE as u128,
    };
    game.editor.has_copied |= game.editor.selection().is_some();
    let product = is_small.then(|| block_on(text(game, Writing::Selection, shown))).transpose()?;
    Ok(product.and_then(|product| String::from_utf8(product.bytes).ok()))
}

fn text(
    game: &Game,
    what: Writing,
    shown: Description,
) -> impl Future<Output = Result<Product, GameError>> + use<> {
    let (live, about) = (game.run().live().clone(), game.run().document().info().clone());
    let selection = game.editor.selection().filter(|_| what == Writing::Selection);
    let generation = game.run().stats().generation;
    async move {
        let pattern = match selection {
            Some(area) => {
                let cells =
                    Tree::from_points(&mut cells_within(area, live.universe()).await?).await;
                Pattern::under(*live.universe().transition(), cells)
            }
            None => {
                let comments = shown.about.unwrap_or_else(|| about.comments.clone());
                let name = shown.name.unwrap_or_else(|| about.title());
                Pattern { name, comments, ..live.pattern(generation).await }
            }
        };
        let format = match what {
            Writing::File(ExportFormat::Cells) => Format::Plaintext,
            Writing::File(ExportFormat::Life106) => Format::Life106,
            Writing::File(ExportFormat::Mc) => Format::Macrocell,
            _ => Format::Rle,
        };
        drop(live);
        let bytes = patterns::serialize(&pattern, format).await?.into_bytes();
        Ok(Product { bytes, message: warning_for_golly(&pattern, format) })
    }
}

fn warning_for_golly(pattern: &Pattern, format: Format) -> Option<Message> {
    // Golly reads macrocell with HashLife, which refuses a rule whose background alternates.
    if format == Format::Macrocell && pattern.rule.is_some_and(|rule| rule.alternates()) {
        return Some(Message::GollyNeedsRle);
    }
    patterns::is_beyond_golly(pattern, format).then_some(Message::BeyondGolly)
}

/// The latest edit, or else the start, as RLE with nothing but the cells, the rule and the surface.
pub fn drawing(game: &Game) -> Result<String, GameError> {
    let board = game.run().document().latest_up_to(u64::MAX);
    let cells = board.cells.list(MOST_TASK_CELLS);
    let cells = cells.ok_or(LimitError::TooLargeForATask { most: MOST_TASK_CELLS })?;
    let cells = block_on(Tree::from_points(&mut Vec::from_iter(cells)));
    let pattern =
        Pattern { surface: Some(board.surface), ..Pattern::under(board.transition(), cells) };
    Ok(block_on(patterns::serialize(&pattern, Format::Rle))?)
}

/// What the chart shows, also after a rewind. A long run has fewer rows than generations.
fn series(game: &Game) -> Export {
    let timeline = game.run().timeline();
    let first = timeline.rows().next().map_or(0, |row| row.generation);
    let rows = timeline.rows().map(|row| {
        let counts = row.changes.map(|changes| [changes.born, changes.survived, changes.died]);
        let [born, survived, died] = counts.map_or([None; 3], |counts| counts.map(Some));
        [Some(row.generation), Some(row.population), born, survived, died]
    });
    Export::Table { rows: rows.collect(), generations: timeline.end() - first + 1 }
}

pub fn trials(game: &Game) -> Vec<Row> {
    let Some(study) = game.findings.study() else { return Vec::new() };
    let trials = study.densities.iter().flat_map(|&density| study.trials_at(density));
    let rows = trials.map(|trial| {
        let (start, end) = (Some(trial.start_population), Some(trial.final_population));
        [Some(trial.density.into()), Some(trial.seed), start, end, trial.settled_after]
    });
    rows.collect()
}
