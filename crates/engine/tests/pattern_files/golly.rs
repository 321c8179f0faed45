//! Patterns run as they do in Golly: those of its collection, and soups under every kind of rule.

use super::{bgolly, create_universe, run_steps};
use oracle::{FAMILY_COUNT, bounded_surfaces, random_rule_text};
use oracle::{cells_of, english, for_each_seed, moved, soup, tree_of};
use patterns::{Format, Pattern, Tree, parse_blocking, serialize_blocking};
use rand::RngExt;
use rules::Rule;
use rules::geometry::{Size, Surface, point};
use std::path::{Path, PathBuf};

fn list_files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| list_files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

fn cells_after(pattern: &Pattern, generations: u64) -> Tree {
    let mut universe = create_universe(pattern);
    run_steps(&mut universe, generations);
    universe.to_tree_blocking()
}

/// Returns the populations that bgolly prints at the generation `start` and 100 generations later.
fn golly_populations(file: &Path, start: u64, algorithm: &str) -> [u128; 2] {
    // On a bounded board bgolly takes single steps whatever it is told.
    let options = ["-a", algorithm, "-i", "100", "-m", &(start + 100).to_string()];
    let output = bgolly::run(&options, file).replace(',', "");
    [start, start + 100].map(|generation| {
        let prefix = format!("{generation}: ");
        let population = output.lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok());
        population.unwrap_or_else(|| panic!("{}: {output}", file.display()))
    })
}

/// Checks one file of the collection in `folder`, and returns whether it could be opened.
fn check_collection_file(folder: &Path, file: &Path) -> bool {
    let (name, bytes) = (file.display(), bgolly::read_unpacked(file));
    let text = String::from_utf8_lossy(&bytes);
    let result = parse_blocking(&text);
    match &result {
        // bgolly counts the dead cells that LifeHistory colours, so compare the cells themselves.
        Ok(pattern) if text.contains("rule = LifeHistory") => {
            let tables = format!("{}/../Rules/", folder.display());
            let later = bgolly::convert("RuleLoader", &text, &["-s", &tables, "-m", "100"]);
            let expected = cells_of(&parse_blocking(&later).unwrap().cells);
            assert_eq!(cells_of(&cells_after(pattern, 100)), expected, "{name}");
        }
        Ok(pattern) => {
            let mut universe = create_universe(pattern);
            let at_start = universe.population();
            run_steps(&mut universe, 100);
            let algorithm = if text.starts_with("[M2]") { "HashLife" } else { "QuickLife" };
            let expected = golly_populations(file, pattern.generation, algorithm);
            assert_eq!([at_start, universe.population()], expected, "{name}");
        }
        Err(error) => {
            let reasons: &[&str] = match file.extension().unwrap().to_str().unwrap() {
                "mcl" => &["MCell"],
                "zip" => &["archive"],
                "lua" | "py" => &["script"],
                _ => &["rule table", "Generations", "Larger than Life", "tube"],
            };
            let message = english(error);
            assert!(reasons.iter().any(|reason| message.contains(reason)), "{name}: {message}");
        }
    }
    result.is_ok()
}

#[test]
fn collection_runs_as_in_golly_or_is_rejected_with_reason() {
    let Some(folder) = bgolly::find_collection("Golly's collection") else { return };
    let opened =
        list_files(&folder).iter().filter(|file| check_collection_file(&folder, file)).count();
    // Golly 3.3 has 205 patterns with a supported rule and board. Later releases have more.
    let is_3_3 = bgolly::run(&[], Path::new("")).contains("bgolly 3.3");
    assert!(opened == 205 || opened > 205 && !is_3_3, "{opened}");
}

#[test]
fn every_family_runs_and_is_spelt_as_in_golly_on_every_surface() {
    if bgolly::find_collection("Golly's rules and surfaces").is_none() {
        return;
    }
    let shape = |cells: &Tree| {
        let corner = cells.as_quadtree().bounds().unwrap_or_default().corner();
        moved(&cells_of(cells), point(0, 0) - corner)
    };
    for_each_seed(2, |random| {
        let size =
            Size { width: 2 * random.random_range(3..12), height: random.random_range(5..22) };
        for surface in bounded_surfaces(random, size).into_iter().chain([Surface::Plane]) {
            for family in 0..FAMILY_COUNT {
                let spelling = random_rule_text(random, family);
                let rule = Rule::parse(&spelling).unwrap();
                // Golly's QuickLife reads a hexagonal MAP upside down, and its Generations has no B0.
                let is_hexagonal_map = rule.is_hexagonal() && spelling.starts_with("MAP");
                if is_hexagonal_map && rule.has_b0() {
                    continue;
                }
                let pattern = Pattern {
                    cells: tree_of(&soup(random, surface.size().unwrap_or(size).rect(), 0.3)),
                    rule: Some(rule.clone()),
                    surface: Some(surface),
                    generation: random.random_range(0..2),
                    ..Pattern::default()
                };
                let (canonical, end) = (rule.to_string(), random.random_range(8..12));
                let (algorithm, states) =
                    if is_hexagonal_map { ("Generations", "/2") } else { ("QuickLife", "") };
                let input = serialize_blocking(&pattern, Format::Rle)
                    .unwrap()
                    .replace(&canonical, &(spelling + states));
                let output = bgolly::convert(algorithm, &input, &["-m", &end.to_string()]);
                assert!(output.contains(&canonical), "{input}{output}");
                let expected = parse_blocking(&output).unwrap();
                assert_eq!(expected.rule, Some(rule));
                assert_eq!(expected.surface.unwrap_or(Surface::Plane), surface);
                let cells = cells_after(&pattern, end - pattern.generation);
                assert_eq!(shape(&cells), shape(&expected.cells), "{input}");
            }
        }
    });
}
