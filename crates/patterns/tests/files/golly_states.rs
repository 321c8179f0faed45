//! We agree with Golly on files with many states, on MCell's files and on rule files.

use super::*;
use std::path::{Path, PathBuf};

/// Lists the files with an extension in a folder and all below it.
fn find_files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(find_files(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files
}

fn read_rule(path: &Path) -> Rule {
    let contents = block_on(read_bytes(&bgolly::read_unpacked(path), &ReadOptions::default()));
    Rule::File(contents.unwrap_or_else(|error| panic!("{path:?}: {error}")).rule_files.remove(0))
}

/// Has Golly read the text and run it, and returns what Golly then writes.
fn run_in_golly(text: &str, rule: &Rule, rules: &Path, generations: &str) -> Pattern {
    let mut options = ReadOptions::default();
    let algorithm = match rule {
        Rule::Generations(_) => "Generations",
        Rule::File(file) => {
            options.rule_files.add(file.clone());
            "RuleLoader"
        }
        _ => "RuleLoader",
    };
    let folder = format!("{}/", rules.display());
    let written = bgolly::convert(algorithm, text, &["-s", &folder, "-m", generations]);
    block_on(read_bytes(written.as_bytes(), &options)).expect(&written).pattern.unwrap()
}

fn find_rules(test: &str) -> Option<PathBuf> {
    Some(bgolly::find_collection(test)?.with_file_name("Rules"))
}

#[test]
fn golly_reads_the_states_that_we_write() {
    let Some(folder) = find_rules("Golly reading our states") else { return };
    let names =
        ["/2/3", "345/2/256", "2m34/2o/30H", "//3", "LifeHistory", "WireWorld", "Langtons-Ant"];
    let mut rules = Vec::from(names.map(|name| Rule::parse(name).unwrap()));
    rules.push(read_rule(&folder.join("Codd.rule")));
    for_each_seed(40, |random| {
        let pattern = any_pattern_with_states(random, &rules, 1 << 28);
        for format in [Format::Rle, Format::Macrocell] {
            let text = serialize_blocking(&pattern, format).unwrap();
            let again = run_in_golly(&text, pattern.rule.as_ref().unwrap(), &folder, "0");
            assert_eq!(states_of(&again), states_of(&pattern), "{text}");
            assert_eq!(again.surface.or(Some(Surface::Plane)), pattern.surface, "{text}");
            assert_eq!((again.rule, again.generation), (pattern.rule.clone(), pattern.generation));
        }
    });
}

#[test]
fn mcell_files_are_read_as_golly_reads_them() {
    let Some(collection) = bgolly::find_collection("Golly's MCell files") else { return };
    let files = find_files(&collection, "mcl");
    assert!(files.len() >= 30);
    for path in files {
        let bytes = bgolly::read_unpacked(&path);
        let pattern = open(&bytes).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let (text, rule) = (String::from_utf8_lossy(&bytes), pattern.rule.as_ref().unwrap());
        let contents = |it: &Pattern| (it.rule.clone(), it.surface, states_of(it));
        if let Rule::LargerThanLife(_) = rule {
            // This algorithm writes only RLE, and that without a position.
            let expected = open(bgolly::convert("Larger than Life", &text, &["-m", "0"])).unwrap();
            let states = |it| Vec::from_iter(states_of(it).iter().map(|cell| cell.state));
            let contents = |it| (shape(it), states(it), it.rule.clone(), it.surface);
            assert!(contents(&pattern) == contents(&expected), "{path:?}");
        } else {
            let expected = run_in_golly(&text, rule, &collection.with_file_name("Rules"), "0");
            assert!(contents(&pattern) == contents(&expected), "{path:?}");
        }
    }
}

#[test]
fn each_of_gollys_rule_files_takes_a_soup_one_step_as_in_golly() {
    let Some(folder) = find_rules("Golly's rule files") else { return };
    let files = find_files(&folder, "rule");
    assert!(files.len() >= 50);
    for path in files {
        let rule = read_rule(&path);
        for_each_seed(1, |random| {
            let area = rect(0, 0, 40, 40);
            // Low states come more often, because most transitions are about them.
            let cells = soup(random, area, 0.5).into_iter().map(|at| {
                let highest = random.random_range(1..rule.states());
                Cell { at, state: random.random_range(1..=highest) as State }
            });
            let cells = block_on(Tree::from_cells(&Vec::from_iter(cells)));
            let pattern = Pattern::from_transition(&rule.transition_at(0), cells);
            let text = block_on(serialize_without_rule_file(&pattern, Format::Rle)).unwrap();
            let expected = run_in_golly(&text, &rule, &folder, "1");
            for at in soup(random, area.expand(1), 1.0) {
                let state_at = |offset| pattern.cells.as_quadtree().state(at + offset);
                let next = rule.transition_at(0).next_state(&state_at);
                assert_eq!(next, expected.cells.as_quadtree().state(at), "{path:?} {at:?}");
            }
        });
    }
}

#[test]
fn built_in_tables_agree_with_gollys_files_in_every_case() {
    let Some(folder) = find_rules("Golly's Wireworld and ant") else { return };
    let all = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    for (name, places) in [("WireWorld", &all[..]), ("Langtons-Ant", &[1, 3, 4, 5, 7])] {
        let (ours, gollys) =
            (Rule::parse(name).unwrap(), read_rule(&folder.join(format!("{name}.rule"))));
        let states = gollys.states();
        assert_eq!((ours.to_string(), ours.states()), (gollys.to_string(), states));
        let transitions = [ours, gollys].map(Transition::from);
        for case in 0..states.pow(places.len() as u32) {
            let mut around = Around::default();
            for (digit, &place) in (0..).zip(places) {
                around[place] = (case / states.pow(digit) % states) as State;
            }
            let [ours, gollys] =
                transitions.each_ref().map(|it| it.next_state_around(&around, &mut 0));
            assert_eq!(ours, gollys, "{name} {around:?}");
        }
    }
}
