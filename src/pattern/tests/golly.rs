//! Checks against Golly: its pattern collection, and `bgolly` as an independent reader and engine.
//! Where Golly is not installed, these tests say so and pass, but not in CI.

use super::cases::unpacked;
use super::*;
use crate::engine::Universe;
use crate::slice::Slice;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The folder of Golly's patterns, if they and `bgolly` are installed.
fn collection(test: &str) -> Option<PathBuf> {
    let listed = Command::new("dpkg").args(["-L", "golly"]).output().map(|output| output.stdout);
    let listed = String::from_utf8(listed.unwrap_or_default()).unwrap();
    let folder = (listed.lines().filter(|path| path.ends_with("/Patterns")))
        .chain(["/usr/share/golly/Patterns", "/usr/local/share/golly/Patterns"])
        .map(PathBuf::from)
        .find(|folder| folder.is_dir() && Command::new("bgolly").output().is_ok());
    if folder.is_none() {
        assert!(std::env::var_os("CI").is_none(), "{test} needs Golly");
        // The test harness would swallow `eprintln!`.
        writeln!(std::io::stderr(), "SKIPPED {test}: golly is not installed").unwrap();
    }
    folder
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

fn bgolly(options: &[&str], file: &Path) -> String {
    let output = Command::new("bgolly").args(options).arg(file).output().unwrap();
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into()
}

/// The populations that bgolly prints at the start and 100 generations later.
fn populations_in_golly(file: &Path, pattern: &Pattern, is_tree: bool) -> [u128; 2] {
    let end = (pattern.generation + 100).to_string();
    // On a bounded board bgolly takes single steps whatever it is told.
    let algorithm = if is_tree { "HashLife" } else { "QuickLife" };
    let output = bgolly(&["-a", algorithm, "-i", "100", "-m", &end], file);
    let population = |generation: u64| {
        let prefix = format!("{generation}: ");
        let text = output.replace(',', "");
        let line = text.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok());
        line.unwrap_or_else(|| panic!("{}: {output}", file.display()))
    };
    [pattern.generation, pattern.generation + 100].map(population)
}

fn populations(pattern: &Pattern) -> [u128; 2] {
    let surface = pattern.surface.unwrap_or(Surface::Plane);
    let mut universe = Universe::new(&pattern.cells, pattern.rule.unwrap_or(Rule::LIFE), surface);
    for _ in 0..100 {
        while universe.step(&mut Slice::endless()).unwrap().is_none() {}
    }
    [pattern.cells.population(), universe.population()]
}

#[test]
fn the_collection_opens_as_in_golly_or_is_refused_with_a_reason() {
    let Some(folder) = collection("Golly's collection") else { return };
    let mut opened = 0;
    for file in files_in(&folder) {
        let (name, bytes) = (file.to_string_lossy(), unpacked(&file));
        let mentions = |word: &str| String::from_utf8_lossy(&bytes).contains(word);
        match open(&bytes) {
            // bgolly counts the dead cells that LifeHistory colours.
            Ok(pattern) if mentions("rule = LifeHistory") => {
                assert_eq!(pattern.rule, Some(Rule::LIFE))
            }
            Ok(pattern) => {
                let expected = populations_in_golly(&file, &pattern, bytes.starts_with(b"[M2]"));
                assert_eq!(populations(&pattern), expected, "{name}");
                opened += 1;
            }
            Err(refusal) => {
                let reasons: &[&str] = match file.extension().unwrap().to_str().unwrap() {
                    "mcl" => &["MCell"],
                    "zip" => &["archive"],
                    "lua" | "py" => &["script"],
                    _ => &["The rule “", "The grid “"],
                };
                assert!(reasons.iter().any(|reason| refusal.contains(reason)), "{name}: {refusal}");
            }
        }
    }
    // Golly 3.3 has 183 patterns with a supported rule and board. Later releases have more.
    let is_3_3 = bgolly(&[], Path::new("")).contains("bgolly 3.3");
    assert!(opened == 183 || opened > 183 && !is_3_3, "{opened}");
}

#[test]
fn golly_reads_what_we_write() {
    if collection("Golly reading our files").is_none() {
        return;
    }
    let folder = std::env::temp_dir().join(format!("game-of-life-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let (ours, theirs) = (folder.join("ours"), folder.join("theirs.mc"));
    for_each_seed(40, |random| {
        let pattern = any_pattern(random, 1 << 28);
        for format in FORMATS {
            let text = write(&pattern, format).unwrap();
            std::fs::write(&ours, &text).unwrap();
            let _ = std::fs::remove_file(&theirs);
            let output =
                bgolly(&["-a", "HashLife", "-m", "0", "-o", theirs.to_str().unwrap()], &ours);
            let again = open(std::fs::read(&theirs).expect(&output)).unwrap();
            assert_eq!(shape(&again), shape(&pattern), "{text}");
            if format != Format::Plaintext {
                assert_eq!(cells_of(&again.cells), cells_of(&pattern.cells), "{text}");
                assert_eq!(again.rule, pattern.rule, "{text}");
                assert_eq!(again.surface.or(Some(Surface::Plane)), pattern.surface, "{text}");
            }
            if matches!(format, Format::Rle | Format::Macrocell) {
                assert_eq!(again.generation, pattern.generation, "{text}");
            }
        }
    });
    std::fs::remove_dir_all(folder).unwrap();
}
