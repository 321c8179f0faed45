//! Reads a pattern file of any format.
//!
//! People paste patterns from forums, e-mail, spreadsheets and source code, so the format is
//! detected from the content, and the text is read twice:
//!
//! ```text
//! bytes -> encoding -> text::lines -> detect      first pass: which format, from which line?
//!                                  -> parser      second pass: a line goes to one of
//!                                     |- metadata                  name, comments, rule, position
//!                                     '- formats -> tree_builder   cells
//! ```
//!
//! Rule files at the end of the text are cut off first, by `rule_sections`.
//!
//! Text that could mean two different patterns is an error, never a guess.

mod archive;
mod detect;
mod encoding;
mod formats;
mod line_kinds;
pub(crate) mod metadata;
mod parser;
mod rule_sections;
mod surface;
mod symbols;
pub(crate) mod text;
mod tree_builder;

pub use archive::{ArchivedFile, read_archive};
pub use encoding::decode;
pub(crate) use formats::macrocell::{END_LINE, END_PROMISE};

use crate::{FILE_TOO_LARGE, MAX_FILE_BYTES, Pattern, ReadError};
use detect::{FormatDetector, signatures};
use parser::Parser;
use pausable::{BoxFuture, progress, spend};
use rules::{Quote, Rule, RuleFile, RuleFiles};
use std::rc::Rc;
use text::lines::{Lines, is_line_end};

/// The cost of a byte in either pass, in the units of [`spend`].
const WORK_PER_BYTE: u64 = 30;

/// What a reader knows beside the text.
#[derive(Clone, Default)]
pub struct ReadOptions {
    /// The files that the text may name as its rule.
    pub rule_files: RuleFiles,
    /// The rule that gives the states their meaning if the text names none.
    pub default_rule: Option<Rule>,
}

/// What a file or an archive holds. It has a pattern, or rule files, or both.
#[derive(Default)]
pub struct Contents {
    pub pattern: Option<Pattern>,
    pub rule_files: Vec<Rc<RuleFile>>,
    /// The path of the pattern, if an archive has several.
    pub chosen: Option<Quote>,
}

/// Reads a pattern from text in any format. It pauses and reports its progress as it goes.
pub async fn parse(text: String) -> Result<Pattern, ReadError> {
    parse_bytes(text.into()).await
}

/// Like [`parse`], but takes a file's raw bytes: UTF-8, or UTF-16 with a byte order mark.
pub async fn parse_bytes(bytes: Vec<u8>) -> Result<Pattern, ReadError> {
    read_bytes(&bytes, &ReadOptions::default()).await?.pattern.ok_or(ReadError::IsRuleFile)
}

/// Like [`parse`], but does not pause, so it suits only short text.
pub fn parse_blocking(text: &str) -> Result<Pattern, ReadError> {
    pausable::block_on(parse(text.into()))
}

/// Like [`parse_bytes`], but also takes a file that holds only rules.
pub fn read_bytes<'a>(
    bytes: &'a [u8],
    options: &'a ReadOptions,
) -> BoxFuture<'a, Result<Contents, ReadError>> {
    Box::pin(async move {
        let text = encoding::decode(bytes)?;
        if text.len() > MAX_FILE_BYTES {
            return Err(FILE_TOO_LARGE);
        }
        signatures::check(text.as_bytes())?;
        let (text, rule_files) = match text.contains('@') {
            true => rule_sections::split(&text).await?,
            false => (&*text, Vec::new()),
        };
        let mut options = options.clone();
        rule_files.iter().for_each(|file| options.rule_files.add(file.clone()));
        let pattern = match parse_pattern(text, options).await {
            Err(ReadError::EmptyFile | ReadError::OnlyComments | ReadError::NoPattern)
                if !rule_files.is_empty() =>
            {
                None
            }
            // Above a rule, a line such as `#####` is decoration and not a row of cells.
            Ok(Pattern { rule: None, .. }) if !rule_files.is_empty() && is_banner(text) => None,
            pattern => Some(pattern?),
        };
        Ok(Contents { pattern, rule_files, chosen: None })
    })
}

fn is_banner(text: &str) -> bool {
    text.split(is_line_end).map(str::trim).all(|line| line.is_empty() || line.starts_with('#'))
}

async fn parse_pattern(text: &str, options: ReadOptions) -> Result<Pattern, ReadError> {
    progress(0, 1);
    let mut parser = detect_format(text).await?.with_options(options);
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next() {
        parser.parse_line(line)?;
        // The last tenth is left for building the tree.
        progress(9 * (line.position + line.length) as u64, 10 * text.len() as u64);
        spend(WORK_PER_BYTE * (1 + line.length as u64) + parser.take_work()).await;
    }
    parser.finish().await
}

async fn detect_format(text: &str) -> Result<Parser, ReadError> {
    let mut detector = FormatDetector::default();
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next() {
        detector.add_line(line)?;
        spend(WORK_PER_BYTE * (1 + line.length as u64)).await;
        if detector.has_seen_enough(line.position) {
            break;
        }
    }
    detector.into_parser()
}
