//! Soups run as they do in Golly, under every kind of rule.

use super::golly_runner::{TemporaryFolder, assert_runs_as_in_golly};
use super::{bgolly, create_universe, run_steps};
use oracle::{FAMILY_COUNT, bounded_surfaces, random_rule_text};
use oracle::{
    Family, NaiveRule, Random, naive_history_rule, random_larger_than_life, tree_of_states,
};
use oracle::{cells_of, for_each_seed, moved, soup, tree_of};
use patterns::{Format, Pattern, Tree, parse_blocking, serialize_blocking};
use rand::RngExt;
use rules::Rule;
use rules::geometry::{Size, Surface, point};

fn cells_after(pattern: &Pattern, generations: u64) -> Tree {
    let mut universe = create_universe(pattern);
    run_steps(&mut universe, generations);
    universe.to_tree_blocking()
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

/// Compares a soup under a rule, on the plane and on some of the boards that its family allows.
fn check_soups(random: &mut Random, rule: &NaiveRule) {
    let folder = TemporaryFolder::new();
    if let Rule::File(file) = rule.parse() {
        folder.write(&format!("{}.rule", file.name), rule.text.as_bytes());
    }
    let size = Size { width: 2 * random.random_range(8..14), height: random.random_range(16..22) };
    let boards = rule.family.bounded_surfaces(random, size);
    for surface in [Surface::Plane, boards[random.random_range(0..boards.len())]] {
        let cells = rule.soup(random, surface.size().unwrap_or(size).rect(), 0.4);
        let pattern = Pattern {
            cells: tree_of_states(&cells),
            rule: Some(rule.parse()),
            surface: surface.is_bounded().then_some(surface),
            ..Pattern::default()
        };
        let text = serialize_blocking(&pattern, Format::Rle).unwrap();
        println!("{text}");
        let file = folder.write("soup.rle", text.as_bytes());
        let rules = match rule.family {
            Family::History => bgolly::find_collection("Rules").unwrap().with_file_name("Rules"),
            _ => folder.0.clone(),
        };
        assert_runs_as_in_golly(&pattern, &file, &rules, &[1, random.random_range(4..12)]);
    }
}

#[test]
fn generations_and_rule_files_run_as_in_golly() {
    if bgolly::find_collection("Golly's Generations and rule files").is_none() {
        return;
    }
    for_each_seed(30, |random| {
        for family in [Family::Generations, Family::Table, Family::Table, Family::Tree] {
            let rule = family.random_rule(random);
            check_soups(random, &rule);
        }
    });
}

#[test]
fn life_history_runs_as_in_golly() {
    if bgolly::find_collection("Golly's LifeHistory").is_some() {
        for_each_seed(10, |random| check_soups(random, &naive_history_rule("B3/S23", false)));
    }
}

#[test]
fn larger_than_life_runs_as_in_golly() {
    if bgolly::find_collection("Golly's Larger than Life").is_none() {
        return;
    }
    for_each_seed(10, |random| {
        // Golly 3.3 knows only these neighbourhoods and MCell's spelling, and does not emulate B0.
        for sign in ['M', 'N', 'C'] {
            let range = random.random_range(1..8);
            let mut rules = std::iter::repeat_with(|| random_larger_than_life(random, sign, range));
            let rule = rules.find(|rule| rule.text.contains("..") && !rule.text.contains("B0."));
            check_soups(random, &rule.unwrap());
        }
    });
}
