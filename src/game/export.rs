//! The board and its numbers as text files.

use super::{Game, values};
use crate::geometry::{Point, Rect};
use crate::pattern::{self, Format, Pattern};
use crate::text::{Language, Message, Phrase, notices, status};

const MOST_LISTED_CELLS: usize = 10_000_000;
/// Above this a link to the plane is written as macrocell, which shares repeated parts.
const MOST_CELLS_IN_AN_RLE_LINK: u128 = 100_000;

/// Whole numbers under a header, as a spreadsheet in that language expects them.
struct Csv {
    text: String,
    separator: char,
}

impl Csv {
    fn new(header: &Phrase, language: Language) -> Csv {
        // German Excel splits at semicolons, and needs the byte order mark to read umlauts.
        let (mark, separator) =
            if language == Language::German { ("\u{feff}", ';') } else { ("", ',') };
        Csv { text: [mark, header.say(language), "\r\n"].concat(), separator }
    }

    fn row(&mut self, values: [Option<u64>; 5]) {
        for value in values {
            self.text.push_str(&value.map(|value| value.to_string()).unwrap_or_default());
            self.text.push(self.separator);
        }
        self.text.pop();
        self.text.push_str("\r\n");
    }
}

impl Game {
    pub fn export(&self, format: &str) -> Result<String, Message> {
        const FORMATS: [Format; 4] =
            [Format::Rle, Format::Plaintext, Format::Life106, Format::Macrocell];
        let index = values::position_among("rle, cells, life106, mc, csv, png, gif", format)?;
        let Some(&format) = FORMATS.get(index) else { return Ok(self.series_csv()) };
        let about = &self.run.about;
        let name = about.entry.map_or(about.name.as_str(), |entry| entry.name.say(self.language));
        pattern::write(
            &Pattern { name: name.into(), comments: about.comments.clone(), ..self.pattern() },
            format,
        )
    }

    /// What a share link holds, before the page compresses it.
    pub fn link_text(&self) -> Result<String, Message> {
        let is_large =
            !self.surface().is_bounded() && self.run.stats.population > MOST_CELLS_IN_AN_RLE_LINK;
        pattern::write(&self.pattern(), if is_large { Format::Macrocell } else { Format::Rle })
    }

    fn pattern(&self) -> Pattern {
        let (universe, generation) = (&self.run.universe, self.run.stats.generation);
        let (rule, surface) = (Some(universe.rule()), Some(universe.surface()));
        Pattern { cells: universe.snapshot(), rule, surface, generation, ..Pattern::default() }
    }

    pub fn cells(&self) -> Result<Vec<Point>, Message> {
        (self.run.stats.population <= MOST_LISTED_CELLS as u128)
            .then(|| self.run.universe.list(Rect::EVERYWHERE, MOST_LISTED_CELLS))
            .flatten()
            .ok_or_else(|| notices::TOO_MANY_TO_LIST.message().number(MOST_LISTED_CELLS as u64))
    }

    /// Up to the generation on the board.
    fn series_csv(&self) -> String {
        let mut csv = Csv::new(&status::SERIES_HEADER, self.language);
        let now = self.run.stats;
        let mut rows = 0;
        let past = self.run.timeline.rows().take_while(|row| row.generation < now.generation);
        for row in past.chain([&now.row()]) {
            let [born, survived, died] = match row.changes {
                Some(changes) => [changes.born, changes.survived, changes.died].map(Some),
                None => [None; 3],
            };
            csv.row([Some(row.generation), Some(row.population), born, survived, died]);
            rows += 1;
        }
        let first = self.run.timeline.rows().next().map_or(0, |row| row.generation);
        if rows <= now.generation - first {
            csv.text += &self.say(
                &status::THINNED
                    .message()
                    .text(&rows.to_string())
                    .text(&(now.generation - first + 1).to_string()),
            );
            csv.text += "\r\n";
        }
        csv.text
    }

    pub fn experiment_csv(&self) -> String {
        let mut csv = Csv::new(&status::EXPERIMENT_HEADER, self.language);
        if let Some(study) = &self.lab.study {
            for &density in &study.densities {
                for trial in study.trials().iter().filter(|trial| trial.density == density) {
                    let (start, end) = (Some(trial.start_population), Some(trial.final_population));
                    csv.row([
                        Some(density.into()),
                        Some(trial.seed),
                        start,
                        end,
                        trial.settled_after,
                    ]);
                }
            }
        }
        csv.text
    }
}
