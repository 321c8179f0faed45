//! The patterns of Golly's collection run as they do in Golly, given its rule files.

use super::golly_runner::{TemporaryFolder, assert_runs_as_in_golly, read_with_rules};
use super::{bgolly, zip};
use oracle::english;
use patterns::{ReadOptions, read_archive};
use pausable::block_on;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

fn list_files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| list_files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Returns whether the file could be opened. If not, it must be refused for a known reason.
fn check_pattern(file: &Path, rules: &Path) -> bool {
    match read_with_rules(&bgolly::read_unpacked(file), rules) {
        Ok(pattern) => {
            assert_runs_as_in_golly(&pattern, file, rules, &[0, 100]);
            true
        }
        Err(error) => {
            let (message, reasons) = (english(&error), ["von Neumann’s", "tube", "script"]);
            assert!(reasons.iter().any(|it| message.contains(it)), "{}: {message}", file.display());
            false
        }
    }
}

/// Checks each pattern in an archive, and returns how many could be opened.
fn check_archive(archive: &Path, rules: &Path) -> usize {
    let (files, folder) = (zip::unpack(&std::fs::read(archive).unwrap()), TemporaryFolder::new());
    let (mut rules, mut patterns) = (rules, Vec::new());
    for (path, bytes) in files.iter().filter(|(path, _)| !path.starts_with("__MACOSX")) {
        let name = path.rsplit('/').next().unwrap();
        if name.ends_with(".rule") {
            folder.write(name, bytes);
            rules = &folder.0;
        } else if name.ends_with(".rle") || name.ends_with(".mc") {
            patterns.push(folder.write(name, bytes));
        }
    }
    let opened = patterns.iter().filter(|file| check_pattern(file, rules)).count();
    let files = Vec::from_iter(files.iter().map(|(path, bytes)| (path.as_str(), &bytes[..])));
    let contents = block_on(read_archive(&files, &ReadOptions::default()));
    assert_eq!(contents.is_ok_and(|it| it.pattern.is_some()), opened > 0, "{}", archive.display());
    opened
}

#[test]
fn every_pattern_runs_as_in_golly_or_is_refused_by_name() {
    let Some(folder) = bgolly::find_collection("Golly's collection") else { return };
    let (files, rules) = (Mutex::new(list_files(&folder)), folder.with_file_name("Rules"));
    let check = |file: PathBuf| match file.extension().is_some_and(|it| it == "zip") {
        true => check_archive(&file, &rules),
        false => check_pattern(&file, &rules).into(),
    };
    let work = || std::iter::from_fn(|| files.lock().unwrap().pop()).map(check).sum::<usize>();
    let opened = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        threads.into_iter().map(|thread| thread.join().unwrap()).sum::<usize>()
    });
    // Golly 3.3 has 322 such files, and 17 more patterns in archives. Later releases have more.
    let is_3_3 = bgolly::run(&[], Path::new("")).contains("bgolly 3.3");
    assert!(opened == 339 || opened > 339 && !is_3_3, "{opened}");
}
