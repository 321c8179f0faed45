//! Finds the rule files in a text: on their own, or after a pattern, where LifeViewer has them too.

use super::text::lines::is_line_end;
use crate::ReadError;
use rules::{RuleError, RuleFile, RuleFileError};
use std::rc::Rc;

const MAX_RULES: usize = 100;

/// Returns where the lines start whose first word is `@RULE`.
fn rule_starts(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices('@').map(|(at, _)| at).filter(|&at| {
        text[at..].starts_with("@RULE") && {
            let before = text[..at].trim_end_matches([' ', '\t', '\u{a0}', '\u{feff}']);
            before.is_empty() || before.ends_with(is_line_end) || before.ends_with(['!', ']'])
        }
    })
}

/// Returns the text before the first rule, and the rules. Those that have nothing but colours or
/// icons are an error only if the text holds nothing else.
pub fn split(text: &str) -> Result<(&str, Vec<Rc<RuleFile>>), ReadError> {
    let is_in_comment = |&at: &usize| {
        text[..at]
            .rsplit(is_line_end)
            .next()
            .is_some_and(|line| line.trim().starts_with(['#', '!']) && line.trim() != "!")
    };
    let starts = rule_starts(text).take(MAX_RULES + 1).filter(|at| !is_in_comment(at));
    let starts = Vec::from_iter(starts.chain([text.len()]));
    if starts.len() > MAX_RULES + 1 {
        return Err(ReadError::TooManyRules { max: MAX_RULES });
    }
    let (before, mut files) = (&text[..starts[0]], Vec::new());
    let (mut line, mut counted) = (1, 0);
    for range in starts.windows(2) {
        line += text[counted..range[0]].matches('\n').count() as u32;
        counted = range[0];
        // A forum's or a chat's code block may have been copied with its end.
        let source = &text[range[0]..range[1]];
        let source = source.trim_end().trim_end_matches('`').trim_end_matches("[/code]");
        match RuleFile::parse(source, line) {
            Err(RuleError::BadRuleFile { cause: RuleFileError::NoTable, .. })
                if starts.len() > 2 || !before.trim().is_empty() => {}
            file => files.push(Rc::new(file?)),
        }
    }
    Ok((before, files))
}
