//! Golly's `.rule` files: <https://golly.sourceforge.io/Help/formats.html#rule>.
//!
//! A file begins with `@RULE` and its name. A `@TABLE` or a `@TREE` then gives each cell's next
//! state, and `@COLORS` and `@NAMES` may describe the states.

mod built_in;
mod colours;
mod error;
mod set;
mod table;
mod table_parser;
mod tree;

pub use built_in::BuiltIn;
pub use error::RuleFileError;
pub use set::RuleFiles;

use crate::geometry::Point;
use crate::rule::{Around, State};
use crate::{BinaryRule, Lattice, Neighbourhood, Quote, RuleError};
use error::LineError;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use table::TransitionTable;
use tree::DecisionTree;

pub const MAX_RULE_FILE_BYTES: usize = 8 << 20;
const MAX_NAME_BYTES: usize = 250;
const MAX_STATE_NAME_CHARS: usize = 60;

pub struct RuleFile {
    pub name: String,
    pub states: usize,
    /// The file without its icons, as it travels with a board.
    source: String,
    lookup: Lookup,
    /// For each state, its colour as 0xRRGGBB and its name, where the file gives them.
    pub colours: Vec<Option<u32>>,
    pub state_names: Vec<Option<String>>,
    /// A file with two states runs as fast as any rule with two.
    pub(crate) binary: Option<BinaryRule>,
    pub built_in: Option<BuiltIn>,
}

enum Lookup {
    Table(TransitionTable),
    Tree(DecisionTree),
}

/// A line without its comment and outer spaces, and its number in the file.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    number: u32,
}

/// A heading such as `@TABLE`, and the lines below it that are not empty.
struct Section<'a> {
    heading: Line<'a>,
    lines: Vec<Line<'a>>,
}

impl Section<'_> {
    fn is(&self, keyword: &str) -> bool {
        self.heading.text.split_whitespace().next() == Some(keyword)
    }
}

/// Returns whether a text can be the name of a rule file.
pub(crate) fn is_name(text: &str) -> bool {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "-_.+~'".contains(letter);
    text.len() <= MAX_NAME_BYTES
        && text.contains(char::is_alphabetic)
        && text.chars().all(is_allowed)
}

/// Gives every line a plain line feed, and removes what is invisible, so that the text is safe to
/// store beside a pattern.
fn clean(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let visible = |letter: char| match letter {
        '\t' => Some(letter),
        '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' => Some('\n'),
        _ if letter.is_whitespace() => Some(' '),
        '\u{feff}' | '\u{200b}' => None,
        _ => Some(letter).filter(|letter| !letter.is_control()),
    };
    text.chars().filter_map(visible).collect()
}

/// Returns the first rule's sections, and its text without the icons.
fn split(text: &str, first_line: u32) -> (Vec<Section<'_>>, String) {
    let (mut sections, mut source) = (Vec::<Section>::new(), String::new());
    let mut is_skipping = true;
    for (number, mut whole) in (first_line..).zip(text.lines()) {
        // A forum's code block may have been copied with its end, and with the prose after that.
        let ends = ["```", "[/code]"].map(|end| whole.split('#').next()?.find(end));
        let end = ends.into_iter().flatten().min().filter(|_| sections.len() > 1);
        whole = &whole[..end.unwrap_or(whole.len())];
        let line = Line { text: whole.split('#').next().unwrap_or_default().trim(), number };
        if matches!(line.text.as_bytes(), [b'@', b'A'..=b'Z', ..]) {
            let section = Section { heading: line, lines: Vec::new() };
            if section.is("@RULE") && !sections.is_empty() {
                break;
            }
            is_skipping = section.is("@ICONS");
            sections.push(section);
        } else if let Some(section) = sections.last_mut().filter(|_| !is_skipping) {
            section.lines.extend((!line.text.is_empty()).then_some(line));
        }
        if !is_skipping {
            source.extend([whole.trim_end(), "\n"]);
        }
        is_skipping |= end.is_some();
    }
    source.truncate(source.trim_end().len());
    (sections, source)
}

impl RuleFile {
    /// Reads one rule. Errors count the text's lines from `first_line`.
    pub fn parse(text: &str, first_line: u32) -> Result<RuleFile, RuleError> {
        if text.len() > MAX_RULE_FILE_BYTES {
            return Err(RuleError::RuleFileTooLarge { mebibytes: MAX_RULE_FILE_BYTES >> 20 });
        }
        let text = clean(text);
        let (sections, source) = split(&text, first_line);
        let first = sections.first().filter(|first| first.is("@RULE"));
        let heading = first.ok_or(RuleError::NotARuleFile)?.heading;
        let name = heading.text.split_whitespace().nth(1).unwrap_or_default();
        let read = || match is_name(name) {
            true => RuleFile::from_sections(name, &sections, source),
            false => Err(heading.error(RuleFileError::BadRuleName)),
        };
        read().map_err(|LineError { line, cause }| RuleError::BadRuleFile {
            name: Quote::new(name),
            line,
            cause,
        })
    }

    fn from_sections(
        name: &str,
        sections: &[Section],
        source: String,
    ) -> Result<RuleFile, LineError> {
        let section = sections.iter().find(|section| section.is("@TABLE") || section.is("@TREE"));
        let section = section.ok_or(sections[0].heading.error(RuleFileError::NoTable))?;
        let (states, lookup) = if section.is("@TABLE") {
            let table = table_parser::parse(section)?;
            (table.states, Lookup::Table(table))
        } else {
            let tree = DecisionTree::parse(section)?;
            (tree.states, Lookup::Tree(tree))
        };
        let lines_of = |keyword| {
            sections.iter().find(|it| it.is(keyword)).map_or(&[][..], |section| &section.lines)
        };
        let mut file = RuleFile {
            name: name.into(),
            states,
            source,
            lookup,
            colours: colours::parse(lines_of("@COLORS"), states),
            state_names: parse_names(lines_of("@NAMES"), states),
            binary: None,
            built_in: None,
        };
        if file.next_state(&[0; 9], &mut 0) != 0 {
            return Err(section.heading.error(RuleFileError::FillsEmptySpace));
        }
        file.binary = file.to_binary();
        Ok(file)
    }

    fn to_binary(&self) -> Option<BinaryRule> {
        let is_quick = !matches!(&self.lookup, Lookup::Table(table) if table.is_long());
        let lives = |cells: Neighbourhood| {
            self.next_state(&crate::states_around(&|at| cells.has(at).into()), &mut 0) == 1
        };
        (self.states == 2 && is_quick).then(|| BinaryRule::from_fn(self.lattice(), &lives))
    }

    /// Returns the file's text, without its icons.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn lattice(&self) -> Lattice {
        match self.neighbours().len() {
            4 => Lattice::VonNeumann,
            6 => Lattice::Hexagonal,
            _ => Lattice::Moore,
        }
    }

    pub(crate) fn neighbours(&self) -> &'static [Point] {
        match &self.lookup {
            Lookup::Table(table) => table.neighbours,
            Lookup::Tree(tree) => tree.neighbours,
        }
    }

    /// Adds to `work` what the search has cost, roughly in nanoseconds.
    pub(crate) fn next_state(&self, around: &Around, work: &mut u64) -> State {
        match &self.lookup {
            Lookup::Table(table) => table.find(around, work).map_or(around[4], |found| found.1),
            Lookup::Tree(tree) => tree.next_state(around),
        }
    }

    /// Returns whether the file has a table, whose transitions can be quoted, and not a tree.
    pub fn has_table(&self) -> bool {
        matches!(self.lookup, Lookup::Table(_))
    }

    /// Returns the text of the table's first transition that fits, if there is one.
    pub fn matching_transition(&self, around: &Around) -> Option<&str> {
        let Lookup::Table(table) = &self.lookup else { return None };
        table.find(around, &mut 0).map(|(transition, _)| transition.text.as_str())
    }
}

/// Reads lines such as `1 electron head`. As in Golly, other lines are ignored.
fn parse_names(lines: &[Line], states: usize) -> Vec<Option<String>> {
    let mut names = vec![None; states];
    for (state, name) in lines.iter().filter_map(|line| line.text.split_once([' ', '\t'])) {
        if let Some(slot) = state.parse().ok().and_then(|state: usize| names.get_mut(state)) {
            *slot = Some(name.trim().chars().take(MAX_STATE_NAME_CHARS).collect());
        }
    }
    names
}

impl PartialEq for RuleFile {
    fn eq(&self, other: &RuleFile) -> bool {
        self.source == other.source
    }
}

impl Eq for RuleFile {}

impl fmt::Debug for RuleFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.source)
    }
}

impl Serialize for RuleFile {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (&self.source, self.built_in).serialize(out)
    }
}

impl<'a> Deserialize<'a> for RuleFile {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<RuleFile, D::Error> {
        let (source, built_in): (String, _) = Deserialize::deserialize(input)?;
        let file = RuleFile::parse(&source, 1).map_err(|_| serde::de::Error::custom("rule"))?;
        Ok(RuleFile { built_in, ..file })
    }
}
