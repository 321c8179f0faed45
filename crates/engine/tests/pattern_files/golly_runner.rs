//! Runs a pattern file here and in bgolly, and expects the same cells in the same states.

use super::fingerprint::Fingerprint;
use super::{bgolly, create_universe};
use patterns::{Pattern, ReadError, ReadOptions, read_bytes};
use pausable::{TimeBudget, block_on};
use rules::{Rule, RuleFile};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

/// A folder that is removed when it is dropped.
pub struct TemporaryFolder(pub PathBuf);

impl TemporaryFolder {
    pub fn new() -> TemporaryFolder {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("game-of-life-folder-{}-{number}", std::process::id());
        let path = std::env::temp_dir().join(name);
        std::fs::create_dir_all(&path).unwrap();
        TemporaryFolder(path)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> PathBuf {
        let path = self.0.join(name);
        std::fs::write(&path, bytes).unwrap();
        path
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.0);
    }
}

/// Reads a pattern, and if it asks for a rule file, brings that from the folder `rules`.
pub fn read_with_rules(bytes: &[u8], rules: &Path) -> Result<Pattern, ReadError> {
    let read = |options: &ReadOptions| {
        block_on(read_bytes(bytes, options))?.pattern.ok_or(ReadError::IsRuleFile)
    };
    let mut options = ReadOptions::default();
    read(&options).or_else(|error| {
        let path = error.missing_rule().map(|name| rules.join(format!("{name}.rule")));
        let source = path.and_then(|path| std::fs::read(path).ok()).ok_or(error)?;
        let file = RuleFile::parse(&String::from_utf8_lossy(&source), 1);
        options.rule_files.add(file.map_err(ReadError::Rule)?.into());
        read(&options)
    })
}

fn algorithm_for(rule: &Rule, is_macrocell: bool) -> &'static str {
    match rule {
        Rule::Binary(_) if is_macrocell => "HashLife",
        Rule::Binary(_) => "QuickLife",
        Rule::Generations(_) => "Generations",
        Rule::LargerThanLife(_) => "Larger than Life",
        // Golly 3.3 has LifeHistory as a rule file.
        Rule::History(_) | Rule::File(_) => "RuleLoader",
    }
}

/// Compares the pattern that was read from `file` after each of some numbers of generations. They
/// rise, and count from the pattern's own. The folder `rules` has the rule file that it may need.
pub fn assert_runs_as_in_golly(pattern: &Pattern, file: &Path, rules: &Path, stops: &[u64]) {
    let is_macrocell = bgolly::read_unpacked(file).starts_with(b"[M2]");
    let (mut universe, mut now) = (create_universe(pattern), 0);
    let (algorithm, folder) =
        (algorithm_for(universe.rule(), is_macrocell), TemporaryFolder::new());
    let output = folder.0.join(if is_macrocell { "later.mc" } else { "later.rle" });
    for &stop in stops {
        while now < stop {
            let result = universe.advance(stop - now, &mut TimeBudget::unlimited()).unwrap();
            now += result.map_or(0, |result| result.generations);
        }
        let (end, search) = (pattern.generation + stop, format!("{}/", rules.display()));
        let options = ["-a", algorithm, "-s", &search, "-o", output.to_str().unwrap()];
        let log = bgolly::run(&[&options[..], &["-m", &end.to_string()]].concat(), file);
        let context = format!("{} in generation {end}", file.display());
        let written = std::fs::read(&output).unwrap_or_else(|_| panic!("{context}: {log}"));
        std::fs::remove_file(&output).unwrap();

        let (found, expected) = (universe.to_tree_blocking(), read_with_rules(&written, rules));
        let expected = expected.expect(&context);
        assert_eq!(Fingerprint::of(&found), Fingerprint::of(&expected.cells), "{context}");
        assert_eq!(expected.surface, pattern.surface, "{context}");
        // Unlike the cells, this number has not been through the reader under test.
        let population = format!("\n{end}: {}\n", found.population());
        assert!(log.replace(',', "").contains(&population), "{context}: {log}");
    }
}
