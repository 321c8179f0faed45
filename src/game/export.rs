//! The document and its run as files, links and tables.

use super::attributes;
use super::keyword::{keyword, keywords};
use super::parts::Game;
use super::refusal::Refusal;
use super::settings::Attribute;
use crate::pattern::{self, Format, Pattern};
use serde::Serialize;
use strum::VariantArray;

/// Above this a link to the plane is written as macrocell, which shares repeated parts.
const MOST_CELLS_IN_AN_RLE_LINK: u128 = 100_000;
/// More would not fit in a browser's storage, and would take long to find that out.
const MOST_CELLS_IN_A_DRAWING: u128 = 1_000_000;

keywords!(ExportFormat { Rle, Cells, Life106, Mc, Csv, Png, Gif });

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Export {
    Text {
        text: String,
    },
    /// The page writes the CSV, whose header and separator depend on the language.
    Table {
        rows: Vec<Row>,
        generations: u64,
    },
    /// These have calls of their own.
    Png,
    Gif,
}

pub type Row = [Option<u64>; 5];

/// `title` stands in for the document's, where only the page knows that.
fn titled(pattern: Pattern, title: Option<String>) -> Pattern {
    Pattern { name: title.unwrap_or(pattern.name), ..pattern }
}

fn on_screen(game: &Game, title: Option<String>) -> Pattern {
    titled(game.run().document().pattern(game.universe(), game.run().stats().generation), title)
}

pub fn export(game: &Game, format: &str, title: Option<String>) -> Result<Export, Refusal> {
    let format = match keyword(format)? {
        ExportFormat::Rle => Format::Rle,
        ExportFormat::Cells => Format::Plaintext,
        ExportFormat::Life106 => Format::Life106,
        ExportFormat::Mc => Format::Macrocell,
        ExportFormat::Csv => return Ok(series(game)),
        ExportFormat::Png => return Ok(Export::Png),
        ExportFormat::Gif => return Ok(Export::Gif),
    };
    Ok(Export::Text { text: pattern::write(&on_screen(game, title), format)? })
}

/// The selection as RLE, or the whole board if nothing is selected.
pub fn copy(game: &Game, title: Option<String>) -> Result<String, Refusal> {
    let selected = game.editor.selected_pattern(game.universe())?;
    Ok(pattern::write(&selected.unwrap_or_else(|| on_screen(game, title)), Format::Rle)?)
}

/// What preview, link, iframe, tag and download are all made of.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shared {
    /// For `pattern`, once the page has packed it.
    pub text: String,
    pub attributes: Vec<(Attribute, String)>,
}

pub fn share(game: &Game, title: Option<String>) -> Result<Shared, Refusal> {
    let universe = game.universe();
    let is_large =
        !universe.surface().is_bounded() && universe.population() > MOST_CELLS_IN_AN_RLE_LINK;
    let text = pattern::write(
        &on_screen(game, title),
        if is_large { Format::Macrocell } else { Format::Rle },
    )?;
    let value = |&name| Some((name, attributes::shared(name, &game.settings)?));
    Ok(Shared { text, attributes: Attribute::VARIANTS.iter().filter_map(value).collect() })
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    /// RLE, unless it is too large to keep.
    pub text: Option<String>,
    /// False for a file that has only been given another rule or board.
    pub is_drawn: bool,
}

/// What the main page keeps: the user's last drawing, never what the rule has made of it since.
pub fn drawing(game: &Game, title: Option<String>) -> Option<Drawing> {
    let document = game.run().document();
    let is_a_file = document.about().entry.is_none() && document.about().seed.is_none();
    let board = document.drawing().or(document.revised_start().filter(|_| is_a_file))?;
    let is_drawn = document.drawing().is_some();
    if board.cells.base().population() > MOST_CELLS_IN_A_DRAWING {
        return Some(Drawing { text: None, is_drawn });
    }
    // An emptied board is no drawing, and must not replace one.
    let universe = Some(board.universe()).filter(|universe| universe.population() > 0)?;
    let pattern = titled(document.pattern(&universe, board.generation), title);
    Some(Drawing { text: pattern::write(&pattern, Format::Rle).ok(), is_drawn })
}

/// Up to the generation on the board. A long run has fewer rows than generations.
fn series(game: &Game) -> Export {
    let now = game.run().stats().row();
    let past = game.run().timeline().rows().take_while(|row| row.generation < now.generation);
    let first = past.clone().next().unwrap_or(&now).generation;
    let rows = past.chain([&now]).map(|row| {
        let counts = row.changes.map(|changes| [changes.born, changes.survived, changes.died]);
        let [born, survived, died] = counts.map_or([None; 3], |counts| counts.map(Some));
        [Some(row.generation), Some(row.population), born, survived, died]
    });
    Export::Table { rows: rows.collect(), generations: now.generation - first + 1 }
}

pub fn trials(game: &Game) -> Vec<Row> {
    let Some(study) = game.lab.study() else { return Vec::new() };
    let trials = study.densities.iter().flat_map(|&density| study.trials_at(density));
    let rows = trials.map(|trial| {
        let (start, end) = (Some(trial.start_population), Some(trial.final_population));
        [Some(trial.density.into()), Some(trial.seed), start, end, trial.settled_after]
    });
    rows.collect()
}
