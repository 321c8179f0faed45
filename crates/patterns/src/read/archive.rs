//! Chooses what to open among the files of a zip archive, which the page has unpacked.

use super::{Contents, ReadOptions, read_bytes};
use crate::ReadError;
use rules::{Quote, RuleError, RuleFileError};

const PATTERN_EXTENSIONS: [&str; 8] = ["rle", "mc", "mcl", "lif", "life", "cells", "l", "txt"];

/// A file's path within the archive, and its contents.
pub type ArchivedFile<'a> = (&'a str, &'a [u8]);

/// Returns a file's extension in lower case, which may be empty, or `None` for a hidden file.
fn extension(path: &str) -> Option<String> {
    let name = path.rsplit(['/', '\\']).next()?.trim_end_matches(".gz");
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    (!name.is_empty() && !name.starts_with('.')).then(|| extension.to_ascii_lowercase())
}

fn in_file(path: &str, cause: ReadError) -> ReadError {
    match cause {
        // These name their file already.
        ReadError::Rule(RuleError::BadRuleFile { .. }) => cause,
        _ => ReadError::InArchive { name: Quote::new(path), cause: Box::new(cause) },
    }
}

/// Reads all rule files, and the first pattern by name among those nearest to the top.
pub async fn read_archive(
    files: &[ArchivedFile<'_>],
    options: &ReadOptions,
) -> Result<Contents, ReadError> {
    let (mut options, mut contents, mut candidates) =
        (options.clone(), Contents::default(), vec![]);
    for &(path, bytes) in files {
        match extension(path).as_deref() {
            Some("rule") => match read_bytes(bytes, &options).await {
                Ok(read) => contents.rule_files.extend(read.rule_files),
                Err(ReadError::Rule(RuleError::BadRuleFile {
                    cause: RuleFileError::NoTable,
                    ..
                })) => {}
                Err(cause) => return Err(in_file(path, cause)),
            },
            // Some of Golly's own patterns have no extension, but neither has a README.
            Some(extension) if extension.is_empty() || PATTERN_EXTENSIONS.contains(&extension) => {
                let is_doubtful = matches!(extension, "" | "txt");
                candidates.push((is_doubtful, path.matches(['/', '\\']).count(), path, bytes));
            }
            _ => {}
        }
    }
    contents.rule_files.iter().for_each(|file| options.rule_files.add(file.clone()));
    candidates.sort_unstable();
    for &(is_doubtful, _, path, bytes) in &candidates {
        match read_bytes(bytes, &options).await {
            Ok(Contents { pattern: Some(pattern), rule_files, .. }) => {
                let has_others = candidates.iter().any(|other| !other.0 && other.2 != path);
                contents.chosen = has_others.then(|| Quote::new(path));
                contents.rule_files.extend(rule_files);
                return Ok(Contents { pattern: Some(pattern), ..contents });
            }
            Err(cause) if !is_doubtful || cause.missing_rule().is_some() => {
                return Err(in_file(path, cause));
            }
            _ => {}
        }
    }
    if contents.rule_files.is_empty() { Err(ReadError::IsDocument) } else { Ok(contents) }
}
