//! What leaves the widget: pattern files, the clipboard, pictures, tables and shared links.

mod files;
mod pictures;
mod share;
mod tables;
#[cfg(test)]
mod tests;

pub use files::{copy, drawing};
pub use pictures::PictureExport;
pub use share::{ShareData, link_generation, share_data};
pub use tables::{Row, trial_rows};

use super::Game;
use super::document::DocumentInfo;
use super::history::Run;
use super::jobs::Commit;
use super::protocol::{GameError, Message, Notice, NumberInput, Origin, keyword, keywords};
use serde::{Deserialize, Serialize};

keywords!(ExportFormat { Rle, Cells, Life106, Mc, Grid, Csv, Png, Gif });
keywords!(
    /// What a picture of the plane shows.
    Framing { Auto, View, Whole }
);

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ExportCommand {
    Framing(Framing),
    /// Makes a GIF of so many generations.
    Gif(Option<NumberInput>),
    Write(TextExport, Description),
    /// Writes the text that a link packs.
    WriteLink(Description),
}

/// What to write as a pattern text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TextExport {
    File(ExportFormat),
    /// The selection as RLE, or the whole board if nothing is selected.
    Selection,
}

/// Replaces the document's title and comments, where those depend on the language.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Description {
    pub name: Option<String>,
    pub about: Option<String>,
}

impl Description {
    fn into_name_and_comments(self, info: &DocumentInfo) -> (String, String) {
        (
            self.name.unwrap_or_else(|| info.title()),
            self.about.unwrap_or_else(|| info.comments.clone()),
        )
    }
}

pub fn handle(game: &mut Game, command: ExportCommand, origin: Origin) -> Result<(), GameError> {
    let run = game.history.run();
    match command {
        ExportCommand::Framing(framing) => game.settings.framing = framing,
        ExportCommand::Gif(frames) => {
            game.queue.push_front(pictures::gif_job(game, frames, origin)?)
        }
        ExportCommand::Write(what, description) => {
            if what == TextExport::Selection {
                game.editor.record_copy();
            }
            let job = files::write_job(run, game.editor.selection(), what, description, origin);
            game.queue.push_front(job);
        }
        ExportCommand::WriteLink(description) => {
            game.queue.push_front(share::link_job(run, &game.task, description, origin))
        }
    }
    Ok(())
}

/// Hands a finished file to the page, and shows what the user should know about it.
pub fn deliver_file(bytes: Vec<u8>, message: Option<Message>, origin: Origin) -> Commit {
    Commit::new(move |game| game.outbox.resolve_with_file(origin, bytes))
        .with_notice(message.map(Notice::new))
}

/// How the page gets a file of some format.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Export {
    /// The page writes the CSV, whose header and separator depend on the user.
    Table {
        rows: Vec<Row>,
        generations: u64,
    },
    /// Each row has a generation, the population, and the count of each state from 1 on.
    StateTable {
        rows: Vec<Vec<u64>>,
        generations: u64,
        states: usize,
    },
    /// The page sends a `write` command.
    Text {
        format: ExportFormat,
    },
    Png,
    Gif,
}

pub fn plan(run: &Run, format: &str) -> Result<Export, GameError> {
    Ok(match keyword(format)? {
        ExportFormat::Csv => tables::population_table(run),
        ExportFormat::Png => Export::Png,
        ExportFormat::Gif => Export::Gif,
        format => Export::Text { format },
    })
}
