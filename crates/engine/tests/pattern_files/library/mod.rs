//! Runs every library entry. The numbers to expect are taken from the entry's English description.

mod many_states;

use super::{create_universe, run_steps};
use oracle::{Cells, cells_of, english, moved, naive_generations, naive_step, picture};
use patterns::library::*;
use rules::Rule;
use rules::geometry::{Point, Size, Surface, point};
use std::collections::BTreeMap;

fn description(entry: &Entry) -> String {
    english(&BTreeMap::from([("id", format!("about-{}", entry.id))]))
}

fn find_numbers(sentence: &str) -> Vec<usize> {
    sentence.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

fn stated_numbers<const N: usize>(entry: &Entry) -> [usize; N] {
    find_numbers(&description(entry)).try_into().expect(entry.id)
}

fn entries_in(category: Category) -> impl Iterator<Item = &'static Entry> {
    ENTRIES
        .iter()
        .filter(move |entry| entry.category == category)
        .inspect(|entry| println!("{}", entry.id))
}

/// Returns generations 0 to `last`, computed by the oracle on the entry's own surface.
fn run(entry: &Entry, last: usize) -> Vec<Cells> {
    let pattern = entry.pattern();
    naive_generations(cells_of(&pattern.cells), pattern.rule.unwrap(), pattern.surface.unwrap())
        .take(last + 1)
        .collect()
}

/// Returns the numbers in the entry's description, and its generations 0 to 160.
fn run_by_id(id: &str) -> (Vec<usize>, Vec<Cells>) {
    let entry = find(id).unwrap();
    (find_numbers(&description(entry)), run(entry, 160))
}

/// Returns how far the cells have moved, if that is all that has changed.
fn displacement(before: &Cells, after: &Cells) -> Option<Point> {
    let by = *after.first()? - *before.first()?;
    (moved(before, by) == *after).then_some(by)
}

/// Returns the first generation that shows the start again, and how far it has moved.
fn recurrence(history: &[Cells]) -> (usize, Point) {
    (1..history.len())
        .find_map(|generation| Some((generation, displacement(&history[0], &history[generation])?)))
        .unwrap()
}

fn count_copies(shape: &Cells, among: &Cells) -> usize {
    let corner = *shape.first().unwrap();
    among.iter().filter(|&&cell| moved(shape, cell - corner).is_subset(among)).count()
}

#[test]
fn entries_are_complete_unique_and_grouped() {
    let mut categories: Vec<_> = ENTRIES.iter().map(|entry| entry.category).collect();
    categories.dedup();
    assert_eq!(categories.len(), 20);
    for entry in ENTRIES {
        assert!(std::ptr::eq(find(&entry.id.to_uppercase()).unwrap(), entry), "{}", entry.id);
        assert!(entry.pattern().cells.population() > 0, "{}", entry.id);
        assert_ne!(english(&BTreeMap::from([("id", format!("entry-{}", entry.id))])), "");
    }
    assert!(find("no-such-pattern").is_none());
}

#[test]
fn still_lifes_stay() {
    for entry in entries_in(Category::StillLifes) {
        let history = run(entry, 1);
        assert_eq!([history[0].len()], stated_numbers(entry));
        assert_eq!(history[0], history[1]);
    }
}

#[test]
fn eater_destroys_glider() {
    let eater = cells_of(&find("eater").unwrap().pattern().cells);
    let glider = moved(&picture(".O. ..O OOO"), *eater.first().unwrap() - point(6, 6));
    let end =
        (0..40).fold(&eater | &glider, |cells, _| naive_step(&cells, Rule::LIFE, Surface::Plane));
    assert_eq!(end, eater);
}

#[test]
fn oscillators_have_their_period() {
    for entry in entries_in(Category::Oscillators) {
        let history = run(entry, 40);
        assert_eq!(
            [history[1..].iter().position(|cells| *cells == history[0]).unwrap() + 1],
            stated_numbers(entry)
        );
    }
}

#[test]
fn spaceships_have_their_speed() {
    for entry in entries_in(Category::Spaceships) {
        let (period, by) = recurrence(&run(entry, 12));
        assert_eq!([by.x.abs().max(by.y.abs()) as usize, period], stated_numbers(entry));
        assert_eq!(by.x != 0 && by.y != 0, description(entry).contains("diagonally"));
    }
}

#[test]
fn guns_fire_one_glider_each_period() {
    for entry in entries_in(Category::Guns) {
        let [period] = stated_numbers(entry);
        let history = run(entry, 3 * period);
        for periods in 1..=3 {
            assert!(history[0].is_subset(&history[periods * period]));
        }
        let gliders = &history[2 * period] - &history[0];
        assert_eq!(history[3 * period].len(), history[2 * period].len() + 5);
        let later =
            (0..4).fold(gliders.clone(), |cells, _| naive_step(&cells, Rule::LIFE, Surface::Plane));
        assert!(
            displacement(&gliders, &later).is_some_and(|by| by.x.abs() == 1 && by.y.abs() == 1)
        );
    }
}

#[test]
fn puffers_move_and_leave_trail() {
    for (id, direction) in [("puffer-train", 1), ("blinker-puffer", -1)] {
        let (stated, history) = run_by_id(id);
        let front = |generation: usize| {
            history[generation].iter().map(|cell| cell.x * direction).max().unwrap()
        };
        let head = |generation: usize| -> Cells {
            history[generation]
                .iter()
                .copied()
                .filter(|cell| cell.x * direction > front(generation) - 6)
                .collect()
        };
        let (distance, period) = (stated[0] as i64, stated[1]);
        assert_eq!(
            displacement(&head(120), &head(120 + period)),
            Some(point(distance * direction, 0))
        );
        assert!(history[160].len() > 2 * history[0].len());
    }
    let (_, history) = run_by_id("blinker-puffer");
    assert_eq!(history[128].len(), history[120].len() + 3);
}

/// Returns the population of each generation up to `last`. These runs are too long for the oracle.
fn populations(entry: &Entry, last: usize) -> Vec<usize> {
    let mut universe = create_universe(&entry.pattern());
    let population = |_| {
        let before = universe.population() as usize;
        run_steps(&mut universe, 1);
        before
    };
    (0..=last).map(population).collect()
}

#[test]
fn switch_engine_lays_blocks() {
    let entry = find("switch-engine").unwrap();
    let [blocks, period] = stated_numbers(entry);
    let populations = populations(entry, 3000);
    assert!(
        (2000..2700)
            .all(|generation| populations[generation + period]
                == populations[generation] + 4 * blocks)
    );
}

#[test]
fn long_lived_patterns_settle_as_described() {
    for entry in entries_in(Category::LongLived) {
        let stated = find_numbers(&description(entry));
        let (start, lifespan, end) = (stated[0], stated[1], stated.get(2).copied().unwrap_or(0));
        let populations = populations(entry, lifespan + 100);
        assert_eq!((populations[0], populations[lifespan]), (start, end));
        // On the plane gliders fly on for ever, so there only the population comes to rest.
        let unsettled = if entry.pattern().surface == Some(Surface::Plane) {
            populations.windows(3).rposition(|three| three[0] != three[2])
        } else {
            run(entry, lifespan + 9).windows(3).rposition(|three| three[0] != three[2])
        };
        assert_eq!(unsettled, Some(lifespan - 1));
    }
}

#[test]
fn collision_example_has_known_values() {
    let entry = find("collision").unwrap();
    assert_eq!(entry.pattern().surface, Some(Surface::Torus(Size::DEFAULT)));
    let history = run(entry, 157);
    assert_eq!(history[0].first(), Some(&point(19, 5)));
    assert_eq!([0, 51, 52, 157].map(|generation| history[generation].len()), [26, 37, 44, 146]);

    // Until they meet, the three parts run as if each were alone.
    let mut parts = [0..10, 10..30, 30..50]
        .map(|rows| history[0].iter().copied().filter(|cell| rows.contains(&cell.y)).collect());
    let meeting = history[1..].iter().position(|cells| {
        parts = parts
            .each_ref()
            .map(|part| naive_step(part, Rule::LIFE, Surface::Torus(Size::DEFAULT)));
        *cells != parts.iter().flatten().copied().collect()
    });
    assert_eq!([meeting.unwrap() + 1], stated_numbers(entry));
}

#[test]
fn gliders_collide_as_described() {
    let (stated, history) = run_by_id("annihilation");
    assert_eq!(history.iter().position(Cells::is_empty), Some(stated[0]));

    let (stated, history) = run_by_id("honey-farm");
    assert_eq!(history.windows(2).position(|two| two[0] == two[1]), Some(stated[0]));
    let beehives = [".OO. O..O .OO.", ".O. O.O O.O .O."]
        .map(|rows| count_copies(&picture(rows), &history[99]));
    assert_eq!((beehives[0] + beehives[1], history[99].len()), (stated[1], 6 * stated[1]));

    let (_, history) = run_by_id("kickback");
    let left = |generation: usize| history[generation].iter().copied().take(5).collect();
    assert_eq!(displacement(&left(0), &left(4)), Some(point(1, 1)));
    assert_eq!(
        (history[48].len(), displacement(&history[48], &history[52])),
        (5, Some(point(-1, -1)))
    );
}

#[test]
fn other_rules_do_as_described() {
    for id in ["replicator", "copies", "four-copies"] {
        let entry = find(id).unwrap();
        let [generation, count] = stated_numbers(entry);
        let history = run(entry, generation);
        assert_eq!(count_copies(&history[0], &history[generation]), count);
        assert_eq!(history[generation].len(), count * history[0].len());
    }

    let (stated, history) = run_by_id("seeds-ship");
    assert_eq!(recurrence(&history), (1, point(0, -(stated[0] as i64))));
    assert!(history[0].is_disjoint(&history[1]));

    let (stated, history) = run_by_id("maze");
    assert_eq!(history.windows(2).position(|two| two[0] == two[1]), Some(stated[0]));
    assert!(history[160].len() as u64 > Size::DEFAULT.cells() / 2);
}

#[test]
fn spaceships_of_other_families_have_their_speed() {
    for id in ["friends-ship", "t-ship", "map-ship", "anti-glider", "b0-ship", "hex-ship"] {
        let (stated, history) = run_by_id(id);
        let (period, by) = recurrence(&history);
        let (cells, distance) = (history[0].len(), by.x.abs().max(by.y.abs()) as usize);
        assert_eq!([cells, distance, period][..], [&stated[..], &[1]].concat()[..3], "{id}");
        assert_eq!(by.x != 0 && by.y != 0, description(find(id).unwrap()).contains("diagonally"));
        assert!(id != "map-ship" || by.x > 0);
    }
}

#[test]
fn other_families_and_surfaces_have_their_period() {
    let oscillators = "friends-oscillator hex-clock hex-dance four-oscillator b0-oscillator";
    for id in oscillators.split(' ').chain(["klein-glider", "sphere-glider"]) {
        let history = run(find(id).unwrap(), 200);
        let period = (1..=200).find(|&generation| history[generation] == history[0]).expect(id);
        assert_eq!([history[0].len(), period], stated_numbers(find(id).unwrap()), "{id}");
    }
}

#[test]
fn crystals_and_triangles_grow_as_described() {
    for id in ["snowflake", "ulam", "rule-30", "rule-90", "rule-110"] {
        let entry = find(id).unwrap();
        let [generation, cells] = stated_numbers(entry);
        let history = run(entry, generation);
        assert_eq!(history[generation].len(), cells, "{id}");
        let start = history[0].first().unwrap();
        assert_eq!(history[generation].iter().all(|cell| cell.x <= start.x), id == "rule-110");
    }
}

#[test]
fn hexagonal_ship_is_born_from_pairs_side_by_side() {
    let ring = [(-1, -1), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 0)].map(|(x, y)| point(x, y));
    let rule = find("hex-ship").unwrap().pattern().rule.unwrap();
    for bits in 0..64 {
        let around = (0..6).filter(|at| bits >> at & 1 == 1).map(|at| ring[at]).collect();
        let is_born = naive_step(&around, rule.clone(), Surface::Plane).contains(&point(0, 0));
        assert_eq!(is_born, (0..6).any(|at| bits == 1 << at | 1 << ((at + 1) % 6)), "{bits:06b}");
    }
}

#[test]
fn rule_45_writes_its_rows_on_stripes() {
    let entry = find("rule-45").unwrap();
    let [generation, count] = stated_numbers(entry);
    let pattern = entry.pattern();
    let width = pattern.surface.unwrap().rect().width;
    let mut expected = cells_of(&pattern.cells);
    for y in 0..generation as i64 {
        for x in 0..width {
            let above = (x - 1..=x + 1).map(|x| expected.contains(&point(x.rem_euclid(width), y)));
            if 45 >> above.fold(0, |case, is_alive| 2 * case + u8::from(is_alive)) & 1 == 1 {
                expected.insert(point(x, y + 1));
            }
        }
    }
    assert_eq!(expected.len(), count);
    assert!((0..20).all(|y| expected.contains(&point(0, y)) == (y % 2 == 1)));

    let mut universe = create_universe(&pattern);
    run_steps(&mut universe, generation as u64);
    assert_eq!(cells_of(&universe.to_tree_blocking()), expected);
}

#[test]
fn traffic_jam_dissolves_and_toom_square_vanishes() {
    let (stated, history) = run_by_id("traffic");
    let is_free = |cars: &Cells| cars.is_disjoint(&moved(cars, point(1, 0)));
    assert_eq!(history.iter().position(is_free), Some(stated[0]));
    assert!(history.iter().all(|cars| cars.len() == stated[1]));

    let (stated, history) = run_by_id("toom");
    assert_eq!(history.iter().position(Cells::is_empty), Some(stated[0]));
}
