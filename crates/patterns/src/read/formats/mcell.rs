//! Reads the files of Mirek's Cellebration. Every line begins with a tag:
//!
//! ```text
//! #GAME Generations     the family of the rule
//! #RULE /2/3
//! #BOARD 60x40          with `#WRAP 1` a torus, and otherwise dead edges
//! #L .AB$2A             cells as in RLE, but with `a` to `j` before the states from 25 on
//! ```

use super::{FormatParser, Output};
use crate::read::metadata::Metadata;
use crate::read::text::lines::Line;
use crate::read::text::scanner::{MAX_NUMBER, Scanner, append_digit};
use crate::{ReadError, file_origin};
use rules::geometry::{Point, Rect, point, rect};
use rules::{MAX_RULESTRING_LEN, Quote, RuleFile, State};
use std::fmt::Write;

const GAMES: [&str; 4] = ["life", "generations", "larger than life", "rules table"];

#[derive(Default)]
pub struct McellParser {
    game: String,
    /// The rule, and the line on which it begins. A long one takes several lines.
    rule: Option<(String, u32)>,
    /// Golly's own files name the rule in a line of their own.
    golly_rule: Option<(String, u32)>,
    board: Option<String>,
    wraps: bool,
    has_cells: bool,
    cursor: Point,
    count: Option<i64>,
    /// What a letter from `a` to `j` adds to the next state.
    prefix: usize,
    bounds: Option<Rect>,
}

/// Turns MCell's "Rules table" into a rule file. The table begins with the neighbourhood, whether the
/// centre counts, and whether all odd states count. Then each state has ten next states, by count.
fn rules_table(text: &str) -> Option<RuleFile> {
    let numbers = text.split_terminator(',').map(|number| number.trim().parse::<State>().ok());
    let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
    let (&[lattice, counts_centre, counts_odd], table) = numbers.split_first_chunk()?;
    let states = table.len().div_ceil(10).max(usize::from(*table.iter().max()?) + 1).max(2);
    let (name, neighbours) = if lattice == 2 { ("vonNeumann", 4) } else { ("Moore", 8) };
    let counts = |state: usize| state == 1 || counts_odd == 1 && state % 2 == 1;
    let mut source = format!("@RULE MCellTable\n@TABLE\nn_states:{states}\n");
    _ = writeln!(source, "neighborhood:{name}\nsymmetries:permute");
    for (name, is_counted) in [("off", false), ("on", true)] {
        let members = (0..states).filter(|&state| counts(state) == is_counted);
        let members = Vec::from_iter(members.map(|state| state.to_string())).join(",");
        (0..neighbours).for_each(|place| _ = writeln!(source, "var {name}{place}={{{members}}}"));
    }
    for (state, count) in (0..states).flat_map(|state| (0..=neighbours).map(move |n| (state, n))) {
        let next = table.get(10 * state + count + usize::from(counts_centre == 1 && counts(state)));
        let entry = |place| format!("{}{place},", if place < count { "on" } else { "off" });
        let entries = String::from_iter((0..neighbours).map(entry));
        _ = writeln!(source, "{state},{entries}{}", next.unwrap_or(&0));
    }
    RuleFile::parse(&source, 1).ok()
}

impl McellParser {
    /// Hands the rule and the board to the metadata, once the cells begin.
    fn end_header(&mut self, metadata: &mut Metadata, line: u32) -> Result<(), ReadError> {
        let is_game = |name: &&str| self.game.is_empty() || self.game.eq_ignore_ascii_case(name);
        let (mut rule, number) = match (self.golly_rule.take(), self.rule.take()) {
            (Some(rule), _) => rule,
            _ if !GAMES.iter().any(is_game) => {
                return Err(ReadError::UnsupportedGame { text: Quote::new(&self.game) });
            }
            (None, Some((table, number))) if self.game.eq_ignore_ascii_case("rules table") => {
                let file = rules_table(&table).ok_or_else(|| ReadError::bad_header(&table))?;
                let name = file.name.clone();
                metadata.options.rule_files.add(file.into());
                (name, number)
            }
            (None, rule) => rule.unwrap_or(("Life".into(), line)),
        };
        if let Some(board) = &self.board {
            rule += &format!(":{}{board}", if self.wraps { 'T' } else { 'P' });
        }
        metadata.set_pending_rule(&rule, number);
        Ok(())
    }

    fn add_run(&mut self, state: usize, output: &mut Output) -> Result<(), ReadError> {
        let length = self.count.take().unwrap_or(1).max(1);
        if state > 0 {
            // MCell shows a state that the rule lacks as state 1, and its own files rely on that.
            let state = if state < output.metadata.states() { state } else { 1 };
            output.cells.add_run_of(state as State, self.cursor, length)?;
            let run = rect(self.cursor.x, self.cursor.y, length, 1);
            self.bounds = Some(self.bounds.unwrap_or(run).union(run));
        }
        self.cursor.x = (self.cursor.x + length).min(MAX_NUMBER);
        Ok(())
    }
}

impl FormatParser for McellParser {
    /// Descriptions are comments like those of any other format.
    fn accepts(&self, text: &str) -> bool {
        text.starts_with('#') && !matches!(text.split(' ').next(), Some("#D" | "#N" | "#C"))
    }

    fn parse_header<'a>(
        &mut self,
        line: Line<'a>,
        metadata: &mut Metadata,
    ) -> Result<&'a str, ReadError> {
        let mut scanner = Scanner(line.text);
        if !line.is_first_chunk || scanner.is_empty() {
            return Ok(line.text);
        }
        if scanner.take("#L ") || scanner.equals("#L") {
            if !std::mem::replace(&mut self.has_cells, true) {
                self.end_header(metadata, line.number)?;
            }
            return Ok(scanner.0.trim_start_matches("#L"));
        }
        if scanner.take("#game") {
            self.game = scanner.rest().into();
        } else if scanner.take("#golly") {
            self.golly_rule = Some((scanner.rest().into(), line.number));
        } else if scanner.take("#rule") {
            let (rule, _) = self.rule.get_or_insert((String::new(), line.number));
            rule.extend((rule.len() <= MAX_RULESTRING_LEN).then_some(scanner.rest()));
        } else if scanner.take("#board") {
            self.board = Some(scanner.rest().into());
        } else if scanner.take("#wrap") {
            self.wraps = scanner.equals("1");
        } else if !scanner.take("#") {
            return Err(self.unexpected(scanner.rest()));
        }
        Ok("")
    }

    fn parse_cells(&mut self, line: Line, output: &mut Output) -> Result<(), ReadError> {
        for character in line.text.chars() {
            match (character, std::mem::take(&mut self.prefix)) {
                ('A'..='X', prefix) => self.add_run(prefix + character as usize - 64, output)?,
                (' ' | '\t', prefix) => self.prefix = prefix,
                ('a'..='j', 0) => self.prefix = 24 * (character as usize - 96),
                ('0'..='9', 0) => {
                    self.count = Some(append_digit(self.count.unwrap_or(0), character as u8));
                }
                ('.', 0) => self.add_run(0, output)?,
                ('$', 0) => {
                    let rows = self.count.take().unwrap_or(1);
                    self.cursor = point(0, (self.cursor.y + rows).min(MAX_NUMBER));
                }
                _ => return Err(self.unexpected(&character.to_string())),
            }
        }
        Ok(())
    }

    fn finish(&mut self, output: &mut Output) -> Result<(), ReadError> {
        if !self.has_cells || self.count.is_some() || self.prefix > 0 {
            return Err(ReadError::Truncated);
        }
        let surface = output.metadata.pattern.surface;
        if let Some((size, bounds)) = surface.and_then(|it| it.size()).zip(self.bounds) {
            // MCell centres the cells on the board, and rounds towards the bottom right.
            let shift = |side: u32, length: i64, end: i64| {
                ((i64::from(side) + 1 - length) / 2).min(i64::from(side) - end)
            };
            let x = shift(size.width, bounds.width, bounds.right());
            let y = shift(size.height, bounds.height, bounds.bottom());
            output.metadata.position = Some(point(x, y) - file_origin(surface));
        }
        Ok(())
    }

    fn unexpected(&self, text: &str) -> ReadError {
        ReadError::unexpected(text, "MCell")
    }
}
