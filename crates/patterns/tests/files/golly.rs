//! Checks against Golly: its pattern collection, and `bgolly` as an independent reader and engine.
//! Where Golly is not installed, these tests say so and pass, but not in CI.

use super::samples::unpacked;
use super::*;
use engine::Universe;
use oracle::{FAMILIES, every_board, spelling_of_family};
use pausable::TimeBudget;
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
        #[expect(clippy::explicit_write)]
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

fn run(pattern: &Pattern, generations: u64) -> Universe {
    let transition = pattern.transition().unwrap_or(Rule::LIFE.into());
    let mut universe =
        Universe::new(&pattern.cells, transition, pattern.surface.unwrap_or(Surface::Plane));
    for _ in 0..generations {
        while universe.step(&mut TimeBudget::unlimited()).unwrap().is_none() {}
    }
    universe
}

#[test]
fn the_collection_opens_as_in_golly_or_is_refused_with_a_reason() {
    let Some(folder) = collection("Golly's collection") else { return };
    let mut opened = 0;
    for file in files_in(&folder) {
        let (name, bytes) = (file.to_string_lossy(), unpacked(&file));
        let mentions = |word: &str| String::from_utf8_lossy(&bytes).contains(word);
        match open(&bytes) {
            // bgolly counts the dead cells that LifeHistory colours, so its result is read instead.
            Ok(pattern) if mentions("rule = LifeHistory") => {
                let text = String::from_utf8_lossy(&bytes);
                let tables = format!("{}/../Rules/", folder.display());
                let later =
                    open(through("RuleLoader", &text, &["-s", &tables, "-m", "100"], "history"))
                        .unwrap();
                assert_eq!(
                    cells_of(&run(&pattern, 100).snapshot()),
                    cells_of(&later.cells),
                    "{name}"
                );
                opened += 1;
            }
            Ok(pattern) => {
                let expected = populations_in_golly(&file, &pattern, bytes.starts_with(b"[M2]"));
                assert_eq!(
                    [0, 100].map(|later| run(&pattern, later).population()),
                    expected,
                    "{name}"
                );
                opened += 1;
            }
            Err(error) => {
                let reasons: &[&str] = match file.extension().unwrap().to_str().unwrap() {
                    "mcl" => &["MCell"],
                    "zip" => &["archive"],
                    "lua" | "py" => &["script"],
                    _ => &["rule table", "Generations", "Larger than Life", "tube"],
                };
                assert!(reasons.iter().any(|reason| error.contains(reason)), "{name}: {error}");
            }
        }
    }
    // Golly 3.3 has 205 patterns with a supported rule and board. Later releases have more.
    let is_3_3 = bgolly(&[], Path::new("")).contains("bgolly 3.3");
    assert!(opened == 205 || opened > 205 && !is_3_3, "{opened}");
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
        let mut pattern = any_pattern(random, 1 << 28);
        // Golly's HashLife, which writes macrocell, refuses these.
        pattern.rule = pattern.rule.filter(|rule| !rule.alternates()).or(Some(Rule::LIFE));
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

fn through_golly(text: &str, options: &[&str], name: &str) -> String {
    through("HashLife", text, options, name)
}

/// What bgolly writes after reading the text: macrocell, or with QuickLife RLE.
fn through(algorithm: &str, text: &str, options: &[&str], name: &str) -> String {
    let ours = std::env::temp_dir().join(format!("game-of-life-{name}-{}", std::process::id()));
    let theirs = ours.with_extension(if algorithm == "QuickLife" { "rle" } else { "mc" });
    std::fs::write(&ours, text).unwrap();
    let output =
        bgolly(&[&["-a", algorithm, "-o", theirs.to_str().unwrap()], options].concat(), &ours);
    let text = std::fs::read_to_string(&theirs).expect(&output);
    [ours, theirs].into_iter().try_for_each(std::fs::remove_file).unwrap();
    text
}

#[test]
fn every_family_runs_and_is_spelt_as_in_golly_on_every_surface() {
    if collection("Golly's rules and surfaces").is_none() {
        return;
    }
    for_each_seed(2, |random| {
        let size =
            Size { width: 2 * random.random_range(3..12), height: random.random_range(5..22) };
        for surface in every_board(random, size).into_iter().chain([Surface::Plane]) {
            for family in 0..FAMILIES {
                let spelling = spelling_of_family(random, family);
                let rule = Rule::parse(&spelling).unwrap();
                // Golly's QuickLife reads a hexagonal MAP upside down, and its Generations has no B0.
                let is_hexagonal_map = rule.is_hexagonal() && spelling.starts_with("MAP");
                if is_hexagonal_map && rule.has_b0() {
                    continue;
                }
                let pattern = Pattern {
                    cells: tree_of(&soup(random, surface.size().unwrap_or(size).rect(), 0.3)),
                    rule: Some(rule),
                    surface: Some(surface),
                    generation: random.random_range(0..2),
                    ..Pattern::default()
                };
                let (canonical, end) = (rule.to_string(), random.random_range(8..12));
                let (algorithm, states) =
                    if is_hexagonal_map { ("Generations", "/2") } else { ("QuickLife", "") };
                let ours =
                    write(&pattern, Format::Rle).unwrap().replace(&canonical, &(spelling + states));
                let theirs = through(algorithm, &ours, &["-m", &end.to_string()], "families");
                assert!(theirs.contains(&canonical), "{ours}{theirs}");
                let later = Pattern {
                    cells: run(&pattern, end - pattern.generation).snapshot(),
                    ..pattern
                };
                let theirs = open(theirs).unwrap();
                assert_eq!(
                    (theirs.rule, theirs.surface.or(Some(Surface::Plane))),
                    (later.rule, later.surface)
                );
                assert_eq!(shape(&later), shape(&theirs), "{ours}");
            }
        }
    });
}

#[test]
fn a_timeline_opens_in_its_last_generation_unless_it_is_cut() {
    if collection("Golly's timelines").is_none() {
        return;
    }
    // The blinker comes back to an earlier frame, and the pair of cells dies.
    for cells in ["b2o$2o$bo!", "3o!", "2o!"] {
        for (step, end) in [("1", "2"), ("1", "3"), ("4", "40")] {
            let text = format!("x = 3, y = 3\n{cells}\n");
            let plain = open(through_golly(&text, &["-i", step, "-m", end], "frames")).unwrap();
            let timeline = through_golly(&text, &["-t", "-i", step, "-m", end], "frames");
            let facts = |it: Pattern| (cells_of(&it.cells), it.generation, it.comments);
            assert_eq!(open(&timeline).map(facts), Ok(facts(plain)), "{timeline}");
            let cut = &timeline[..timeline.rfind("#FRAME ").unwrap()];
            assert!(open(cut).unwrap_err().contains("cut short"), "{cut}");
        }
    }
}

#[test]
fn we_know_which_files_golly_misplaces() {
    if collection("Golly's coordinates").is_none() {
        return;
    }
    let last = i64::from(i32::MAX);
    for [one, other] in [
        [point(last, last), point(-last, -last)],
        [point(last + 1, 0), point(last, 0)],
        [point(0, last + 2), point(0, last)],
        [point(0, -last - 1), point(0, 0)],
        [point(-last - 2, 0), point(0, 0)],
    ] {
        let pattern = Pattern { cells: tree_of(&Cells::from([one, other])), ..Pattern::default() };
        for format in [Format::Rle, Format::Life106, Format::Macrocell] {
            let again = through_golly(&write(&pattern, format).unwrap(), &["-m", "0"], "far");
            let is_misplaced = cells_of(&open(again).unwrap().cells) != cells_of(&pattern.cells);
            assert_eq!(is_beyond_golly(&pattern, format), is_misplaced, "{format:?} {one:?}");
        }
    }
}
