//! Finds the rule files in a text: on their own, or after a pattern, where LifeViewer has them too.

use super::WORK_PER_BYTE;
use super::text::comments::has_line_markup;
use super::text::lines::{Lines, is_line_end};
use crate::ReadError;
use pausable::{BoxFuture, spend};
use rules::{RuleError, RuleFile, RuleFileError};
use std::borrow::Cow;
use std::rc::Rc;

const MAX_RULES: usize = 100;
const KEYWORD: &str = "@RULE";

/// These may indent a line. An e-mail reply quotes it with `>`.
const INDENTATION: [char; 6] = [' ', '\t', '>', '\u{a0}', '\u{feff}', '\u{200b}'];

/// Returns where each `@RULE` stands that begins a line. The first may also follow a pattern's end
/// or a tag.
fn rule_starts(text: &str) -> Result<Vec<usize>, ReadError> {
    let (mut starts, mut line_start, mut searched) = (Vec::new(), 0, 0);
    for (at, _) in text.match_indices('@') {
        let Some(rest) = text[at..].strip_prefix(KEYWORD) else { continue };
        if let Some((end, letter)) = text[searched..at].rmatch_indices(is_line_end).next() {
            line_start = searched + end + letter.len();
        }
        // Only the first in each line is looked at, so that a long line is searched once.
        let is_first_in_line = searched <= line_start;
        searched = at + KEYWORD.len();
        if !is_first_in_line || rest.starts_with(|next: char| !next.is_whitespace()) {
            continue;
        }
        let line = text[line_start..].split(is_line_end).next().unwrap_or_default();
        let before = text[line_start..at].trim_start_matches(INDENTATION).trim_end();
        let is_comment = before.starts_with(['#', '!']);
        let follows_tag = before.trim_end_matches("&nbsp;").ends_with('>')
            && (!is_comment || has_line_markup(line));
        let follows_end = before.ends_with(['!', ']', '`']) && !is_comment;
        if before.is_empty() || starts.is_empty() && (follows_end || follows_tag) {
            starts.push(at);
        }
        if starts.len() > MAX_RULES {
            return Err(ReadError::TooManyRules { max: MAX_RULES });
        }
    }
    Ok(starts)
}

/// Undoes an e-mail's quoting or a web page's markup, if the heading shows either. Any other rule
/// stays as its author wrote it.
async fn without_markup<'a>(before: &str, source: &'a str) -> Cow<'a, str> {
    let heading = source.split(is_line_end).next().unwrap_or_default();
    let has_tag = heading.contains("<br") || heading.contains("</");
    if !has_tag && !before.trim_end_matches([' ', '\t']).ends_with('>') {
        return source.into();
    }
    let (mut lines, mut text) = (Lines::new(source), String::new());
    while let Some(line) = lines.next() {
        text.extend([line.text, if line.is_last_chunk { "\n" } else { "" }]);
        spend(WORK_PER_BYTE * (1 + line.length as u64)).await;
    }
    text.into()
}

fn count_line_ends(text: &str) -> u32 {
    text.matches(if text.contains('\n') { '\n' } else { '\r' }).count() as u32
}

/// The text before the first rule, and the rules.
type Sections<'a> = (&'a str, Vec<Rc<RuleFile>>);

/// Rules that have nothing but colours or icons are an error only if the text holds nothing else.
pub fn split(text: &str) -> BoxFuture<'_, Result<Sections<'_>, ReadError>> {
    Box::pin(async move {
        let mut starts = rule_starts(text)?;
        starts.push(text.len());
        let (before, mut files) = (&text[..starts[0]], Vec::new());
        let (mut line, mut counted) = (1, 0);
        for range in starts.windows(2) {
            line += count_line_ends(&text[counted..range[0]]);
            counted = range[0];
            let source = without_markup(&text[..range[0]], &text[range[0]..range[1]]).await;
            match RuleFile::parse(&source, line) {
                Err(RuleError::BadRuleFile { cause: RuleFileError::NoTable, .. })
                    if starts.len() > 2 || !before.trim().is_empty() => {}
                file => files.push(Rc::new(file?)),
            }
            spend(WORK_PER_BYTE * source.len() as u64).await;
        }
        Ok((before, files))
    })
}
