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
//! Text that could mean two different patterns is an error, never a guess.

mod detect;
mod encoding;
mod formats;
mod line_kinds;
pub(crate) mod metadata;
mod parser;
mod surface;
mod symbols;
pub(crate) mod text;
mod tree_builder;

pub use encoding::decode;
pub(crate) use formats::macrocell::{END_LINE, END_PROMISE};

use crate::{FILE_TOO_LARGE, MAX_FILE_BYTES, Pattern, ReadError};
use detect::{FormatDetector, signatures};
use parser::Parser;
use pausable::{BoxFuture, progress, spend};
use text::lines::Lines;

/// The cost of a byte in either pass, in the units of [`spend`].
const WORK_PER_BYTE: u64 = 30;

/// Reads a pattern from text in any format. It pauses and reports its progress as it goes.
pub async fn parse(text: String) -> Result<Pattern, ReadError> {
    parse_str(&text).await
}

/// Like [`parse`], but takes a file's raw bytes: UTF-8, or UTF-16 with a byte order mark.
pub async fn parse_bytes(bytes: Vec<u8>) -> Result<Pattern, ReadError> {
    parse_str(&encoding::decode(&bytes)?).await
}

/// Like [`parse`], but does not pause, so it suits only short text.
pub fn parse_blocking(text: &str) -> Result<Pattern, ReadError> {
    pausable::block_on(parse_str(text))
}

fn parse_str(text: &str) -> BoxFuture<'_, Result<Pattern, ReadError>> {
    Box::pin(async move {
        if text.len() > MAX_FILE_BYTES {
            return Err(FILE_TOO_LARGE);
        }
        signatures::check(text.as_bytes())?;
        progress(0, 1);
        let mut parser = detect_format(text).await?;
        let mut lines = Lines::new(text);
        while let Some(line) = lines.next() {
            parser.parse_line(line)?;
            // The last tenth is left for building the tree.
            progress(9 * (line.position + line.length) as u64, 10 * text.len() as u64);
            spend(WORK_PER_BYTE * (1 + line.length as u64) + parser.take_work()).await;
        }
        parser.finish().await
    })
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
