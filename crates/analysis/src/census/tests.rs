//! Checks the census against published results and a naive search.

use super::*;
use crate::test_support::*;
use oracle::*;
use patterns::{library, parse_blocking};
use pausable::block_on;
use rand::RngExt;
use rules::Rule;
use rules::geometry::{Point, Seam, Size, Twist, point, rect};

const WORK: u64 = 100_000_000;

fn try_census(
    cells: &Cells,
    rule: impl Into<Transition>,
    surface: Surface,
    limit: u64,
) -> Result<Ash, CensusError> {
    let start = async { tree_of(cells) };
    let transition = rule.into();
    let rule = (*transition.rule().as_binary().unwrap(), transition.is_odd());
    block_on(census_within(limit, start, rule, surface, &mut EarlierCensuses::default()))
}

fn under_rule(rule: &str, cells: &Cells, surface: Surface) -> Ash {
    try_census(cells, Rule::parse(rule).unwrap(), surface, WORK).unwrap()
}

fn under_life(cells: &Cells, surface: Surface) -> Ash {
    try_census(cells, Rule::LIFE, surface, WORK).unwrap()
}

fn parse_cells(text: &str) -> Cells {
    cells_of(&parse_blocking(text).unwrap().cells)
}

fn library_cells(id: &str) -> Cells {
    cells_of(&library::find(id).unwrap().pattern().cells)
}

fn glider_and_block_at(x: i64, y: i64) -> Cells {
    &picture(GLIDER) | &moved(&picture(BLOCK), point(x, y))
}

/// Lists the objects by name, or else by code.
fn summary(ash: &Ash) -> String {
    let entries = ash.groups.iter().map(|kind| match kind.species.name {
        Some(name) => format!("{} {name:?}", kind.count()),
        None => format!("{} {}", kind.count(), kind.species.code),
    });
    Vec::from_iter(entries).join(", ")
}

#[test]
fn methuselahs_leave_what_is_published() {
    let acorn = "41 Blinker, 34 Block, 30 Beehive, 13 Glider, 8 Boat, 5 Loaf, 3 Ship, 2 Barge, 2 Pond, 1 Mango";
    for (start, after, objects) in [
        ("b2o$2o$bo!", 1103, "8 Block, 6 Glider, 4 Beehive, 4 Blinker, 1 Boat, 1 Loaf, 1 Ship"),
        ("bo$3bo$2o2b3o!", 5206, acorn),
        ("o$2o$b2o$2o!", 148, "3 Block, 2 Glider, 1 Ship"),
        ("3o$obo$obo!", 173, "6 Block, 5 Blinker, 2 Pond"),
        ("6bo$2o$bo3b3o!", 130, ""),
    ] {
        let ash = under_life(&parse_cells(start), Surface::Plane);
        assert_eq!((ash.settled_after, summary(&ash).as_str()), (after, objects));
    }
    assert_eq!(under_life(&Cells::new(), Surface::Plane).settled_after, 0);
}

#[test]
fn each_published_code_is_one_object_with_that_code_in_every_phase_and_across_a_seam() {
    let named = "xs4_33 xp2_7 xs6_696 xq4_153 xs7_2596 xs5_253 xs6_356 xs4_252 xs8_6996 xs7_25ac xp2_7e
        xs12_g8o653z11 xp2_318c xs6_25a4 xs14_g88m952z121 xs8_69ic xs7_178c xq4_6frc xs8_25ak8 xs6_39c
        xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 xq4_27dee6 xq4_27deee6 xp15_4r4z4r4";
    let mut names = std::collections::BTreeSet::new();
    for code in named.split_whitespace().chain(["xs12_330f96"]) {
        let mut cells = parse_cells(code);
        for _ in 0..15 {
            let board = torus(41, 37);
            let wrapped = cells
                .iter()
                .filter_map(|&cell| board.locate(point(cell.y - 2, -cell.x + 1)))
                .collect();
            for ash in [under_life(&cells, Surface::Plane), under_life(&wrapped, board)] {
                let [kind] = &ash.groups[..] else { panic!("{code}: {}", summary(&ash)) };
                assert_eq!(
                    (ash.settled_after, kind.count(), kind.species.code.as_str()),
                    (0, 1, code)
                );
                names.extend(kind.species.name);
            }
            cells = naive_step(&cells, Rule::LIFE, Surface::Plane);
        }
    }
    assert_eq!(names.len(), 24);
}

#[test]
fn objects_that_last_alone_are_counted_alone() {
    let beside_pulsar = &parse_cells("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401")
        | &moved(&picture(BLOCK), point(15, 15));
    for (cells, objects) in [
        (parse_cells("xs8_rr"), "2 Block"),
        (picture("OOO .O."), "4 Blinker"),
        (picture("OOOOOOO"), "4 Beehive"),
        (beside_pulsar, "1 Block, 1 Pulsar"),
        (&picture(GLIDER) | &moved(&picture(GLIDER), point(5, 0)), "2 Glider"),
    ] {
        assert_eq!(summary(&under_life(&cells, Surface::Plane)), objects);
    }
}

#[test]
fn the_librarys_oscillators_and_spaceships_are_one_object_each() {
    for (id, prefix) in [
        ("galaxy", "xp8_"),
        ("tumbler", "xp14_"),
        ("queen-bee-shuttle", "xp30_"),
        ("loafer", "xq7_"),
        ("copperhead", "xq10_"),
        ("weekender", "xq7_"),
    ] {
        let ash = under_life(&library_cells(id), Surface::Plane);
        assert_eq!((ash.settled_after, ash.groups.len()), (0, 1), "{id}");
        assert!(summary(&ash).starts_with(&format!("1 {prefix}")), "{id}: {}", summary(&ash));
    }
}

#[test]
fn oscillators_of_many_periods_have_settled_though_together_they_hardly_repeat() {
    // Under this rule, bars of these lengths have periods 14, 62, 126 and 30. Together that is
    // 19,530, and the limit is reached before a third round.
    let bar = |length: i64| {
        (0..length).flat_map(move |x| [point(x, 50 * length), point(x, 50 * length + 1)])
    };
    let cells = [12, 20, 24, 28].into_iter().flat_map(bar).collect();
    let ash = try_census(&cells, Rule::parse("2x2").unwrap(), Surface::Plane, WORK / 2).unwrap();
    let periods = ash.groups.iter().map(|kind| kind.species.code.split('_').next().unwrap());
    assert_eq!(
        (ash.settled_after, Vec::from_iter(periods)),
        (0, vec!["xp126", "xp14", "xp30", "xp62"])
    );
}

#[test]
fn a_glider_on_its_way_to_a_block_has_not_settled() {
    for lane in -9..9 {
        let near = under_life(&glider_and_block_at(20 + lane, 20), Surface::Plane);
        let far = under_life(&glider_and_block_at(3020 + lane, 3020), Surface::Plane);
        assert_eq!(summary(&far), summary(&near));
        assert_eq!(
            far.settled_after,
            if near.settled_after == 0 { 0 } else { near.settled_after + 4 * 3000 }
        );
        assert!(lane.abs() > 3 || near.settled_after > 0);
    }
    let hopeless =
        try_census(&glider_and_block_at(1 << 30, 1 << 30), Rule::LIFE, Surface::Plane, WORK);
    assert!(matches!(hopeless, Err(CensusError::Unsettled { generations: 100_000.. })));
    let behind = under_life(&glider_and_block_at(-9, -9), Surface::Plane);
    assert_eq!((behind.settled_after, summary(&behind).as_str()), (0, "1 Block, 1 Glider"));
}

#[test]
fn spaceships_on_crossing_ways_have_not_settled() {
    let mirrored = |distance: i64| {
        picture(GLIDER).iter().map(|cell| point(distance - cell.x, cell.y)).collect()
    };
    let [near, far] = [20, 2020]
        .map(|distance| under_life(&(&picture(GLIDER) | &mirrored(distance)), Surface::Plane));
    assert!(
        near.settled_after > 0
            && far.settled_after == near.settled_after + 4000
            && summary(&far) == summary(&near)
    );
}

#[test]
fn a_glider_ends_at_a_wall_and_on_a_torus_meets_what_lies_behind_it() {
    let walled = under_life(&picture(GLIDER), Surface::Walled(Size { width: 300, height: 300 }));
    assert!(summary(&walled) == "1 Block" && walled.settled_after > 4 * 295);
    assert!(under_life(&glider_and_block_at(290, 290), torus(300, 300)).settled_after > 4 * 280);
    let missed = under_life(&glider_and_block_at(150, 0), torus(300, 300));
    assert_eq!((missed.settled_after, summary(&missed).as_str()), (0, "1 Block, 1 Glider"));
    // Each lap shifts its lane by one.
    assert!(under_life(&glider_and_block_at(150, 0), torus(300, 301)).settled_after > 100_000);
}

/// On a bounded board the whole pattern repeats in the end, which a naive search can tell.
#[test]
fn small_boards_settle_when_a_naive_search_says_so() {
    let mut compared = 0;
    for_each_seed(300, |random| {
        let (mut cells, rule, surface) = any_small_game(random);
        let Some(truth) =
            naive_verdict(&cells, rule.clone(), surface, 300).filter(|truth| truth.period < 40)
        else {
            return;
        };
        let ash = try_census(&cells, rule.clone(), surface, 10 * WORK).unwrap();
        assert_eq!(ash.settled_after, truth.settled_after);
        (0..ash.settled_after).for_each(|_| cells = naive_step(&cells, rule.clone(), surface));
        assert_eq!(ash.population_in(ash.settled_after), cells.len() as u64);
        compared += 1;
    });
    assert!(compared > 150);
}

#[test]
fn the_objects_of_a_soup_are_all_its_cells_for_ever() {
    for_each_seed(12, |random| {
        let rule = Rule::parse(["Life", "HighLife", "2x2"][random.random_range(0..3)]).unwrap();
        let mut cells = soup(random, rect(0, 0, 10, 10), 0.5);
        let ash = try_census(&cells, rule.clone(), Surface::Plane, WORK).unwrap();
        for generation in 0..ash.settled_after + 50 {
            let areas = Vec::from_iter(
                ash.groups.iter().flat_map(|kind| ash.areas(kind, generation, Surface::Plane)),
            );
            let is_covered = |cell: &Point| areas.iter().any(|area| area.contains(*cell));
            assert!(
                generation < ash.settled_after
                    || cells.iter().all(is_covered)
                        && ash.population_in(generation) == cells.len() as u64
            );
            cells = naive_step(&cells, rule.clone(), Surface::Plane);
        }
    });
}

#[test]
fn names_hold_only_for_objects_that_behave_as_under_life() {
    let under = |rule, rows| summary(&under_rule(rule, &picture(rows), Surface::Plane));
    assert_eq!(under("HighLife", GLIDER), "1 Glider");
    assert_eq!(under("B/S012345678", GLIDER), "1 xs5_153");
    assert_eq!(under("B/S012", "OOO"), "1 xs3_7");
    assert_eq!(under("Seeds", "O. .O"), "1 xp2_12");
}

#[test]
fn growing_patterns_are_unsettled_after_as_many_generations_as_the_limit_allows() {
    let gun = library_cells("gosper-gun");
    for (cells, rule, min) in [(gun, "Life", 4000), (picture("OO.O .O.. O..O"), "Seeds", 500)] {
        let [short, long] = [WORK, 3 * WORK].map(|work_limit| {
            match try_census(&cells, Rule::parse(rule).unwrap(), Surface::Plane, work_limit) {
                Err(CensusError::Unsettled { generations }) => generations,
                _ => panic!("{rule}"),
            }
        });
        assert!(min < short && short < long, "{short} {long}");
    }
}

#[test]
fn chaos_on_a_board_is_not_claimed_to_have_no_period_at_all() {
    for_each_seed(1, |random| {
        let cells = soup(random, rect(0, 0, 40, 40), 0.2);
        let outcome = try_census(&cells, Rule::parse("Seeds").unwrap(), torus(40, 40), WORK);
        let error = outcome.err();
        assert!(
            matches!(error, Some(CensusError::NoPeriod { generations: 10_000.. })),
            "{error:?}"
        );
    });
}

#[test]
fn a_spaceship_that_always_trails_a_dying_spark_is_one_object() {
    // muzik's knightship moves by 4 and 12 cells in 42 generations.
    let ship = parse_cells(
        "16bo$15b2o$15bo3bo$14bo2bob2o$13b2o5bo$13bo2bo2bo$7bo5b2o4bo$7bobo5b2o$7bobo6bo4$2o$obo$b2o$\
         17b2o5b2ob3o$16bo3bo2b2ob2obo$16b2o5b2obob2o$17b2o3bobo$17bo2bo$18bob2o4$6b3o$6bo19bo$\
         7bo19bobo$29b2o$22b2o2bo4bo$22b2ob2ob2obo$22bo2bo2b3o$22b2o2b2o$23b5o!",
    );
    for surface in [Surface::Plane, torus(400, 400)] {
        let ash = under_rule("B37/S2-i34q", &ship, surface);
        let motions = ash.motions().map(|(period, by)| (period, by.x.abs().max(by.y.abs())));
        assert_eq!((Vec::from_iter(motions), ash.settled_after), (vec![(42, 12)], 0));
    }
}

#[test]
fn a_fast_ship_behind_a_slow_one_has_not_settled_but_beside_it_has() {
    let [fast, slow] = ["lwss", "loafer"].map(library_cells);
    let heading =
        |ship: &Cells| naive_verdict(ship, Rule::LIFE, Surface::Plane, 9).unwrap().shift.x.signum();
    let [fast, slow] = [fast, slow].map(|ship| -> Cells {
        let direction = heading(&ship);
        ship.iter().map(|cell| point(cell.x * direction, cell.y)).collect()
    });
    let with_fast_ship_at =
        |x, y| under_life(&(&slow | &moved(&fast, point(x, y))), Surface::Plane);
    assert!(with_fast_ship_at(-500, 2).settled_after > 1000);
    assert_eq!(
        (with_fast_ship_at(-500, 30).settled_after, with_fast_ship_at(500, 2).settled_after),
        (0, 0)
    );
}

#[test]
fn an_object_too_large_to_encode_has_a_code_all_the_same() {
    let stripe = (0..300).map(|x| point(x, 5)).collect();
    let ash = under_rule("B/S2", &stripe, torus(300, 20));
    assert_eq!(summary(&ash), "1 ov_s300");
}

#[test]
fn what_bounces_between_walls_is_an_oscillator() {
    for (height, rule, cells) in [(15, "B2/S", "... ... ... .O. .O. .O."), (5, "B1/S1", "... O.O")]
    {
        let (cells, rule) = (picture(cells), Rule::parse(rule).unwrap());
        let surface = Surface::Walled(Size { width: 3, height });
        let truth = naive_verdict(&cells, rule.clone(), surface, 300).unwrap();
        let ash = try_census(&cells, rule.clone(), surface, WORK).unwrap();
        assert!(
            ash.settled_after == truth.settled_after
                && summary(&ash).starts_with(&format!("1 xp{}_", truth.period))
        );
    }
}

#[test]
fn codes_and_names_do_not_depend_on_where_a_tight_torus_is_cut() {
    for (board, rule, cells, expected) in [
        (torus(18, 12), "Life", parse_cells("2bo4bo$2ob4ob2o$2bo4bo!"), "1 Pentadecathlon"),
        (torus(5, 3), "Maze", picture("..O O.. ..O.O"), "1 ov_s8"),
    ] {
        for shift in (0..18).map(|x| point(x, 2 * x)) {
            let cells = cells.iter().filter_map(|&cell| board.locate(cell + shift)).collect();
            assert_eq!(summary(&under_rule(rule, &cells, board)), expected);
        }
    }
}

#[test]
fn under_every_family_and_on_every_surface_the_objects_are_all_the_cells_from_then_on() {
    let mut settled = 0;
    for_each_seed(200, |random| {
        let (cells, rule, surface) = any_small_world(random);
        let Some(truth) = naive_verdict(&cells, rule.clone(), surface, 60) else { return };
        let Ok(ash) = try_census(&cells, rule.clone(), surface, WORK) else { return };
        settled += 1;
        assert!(ash.settled_after <= truth.settled_after, "{} {truth:?}", ash.settled_after);
        for (generation, cells) in (0..)
            .zip(naive_generations(cells, rule.clone(), surface))
            .take(ash.settled_after as usize + 70)
        {
            let universe =
                engine::Universe::build_blocking(&tree_of(&cells), rule.clone(), surface);
            let matches = block_on(ash.matches(&universe, generation));
            assert!(matches || generation < ash.settled_after, "{generation}");
            assert!(!matches || generation + 1 != ash.settled_after, "{generation}");
        }
    });
    assert!(settled > 100, "{settled}");
}

#[test]
fn objects_keep_their_names_across_twisted_seams() {
    let size = Size { width: 30, height: 30 };
    for twist in [
        Twist::Shift(Seam::TopAndBottom, 7),
        Twist::Klein(Seam::TopAndBottom, 1),
        Twist::Klein(Seam::LeftAndRight, 0),
        Twist::Cross,
        Twist::Sphere,
    ] {
        let surface = Surface::from_twist(size, twist);
        for (rows, objects) in [(".OO. O..O .O.O ..O.", "1 Loaf"), (GLIDER, "1 Glider")] {
            for corner in [point(12, -1), point(29, 9)] {
                let cells =
                    picture(rows).into_iter().flat_map(|cell| surface.locate(cell + corner));
                let cells: Cells = cells.collect();
                let ash = under_life(&cells, surface);
                assert_eq!((ash.settled_after, summary(&ash).as_str()), (0, objects), "{twist:?}");
                let areas = ash.areas(&ash.groups[0], 0, surface);
                assert!(cells.iter().all(|&cell| areas.iter().any(|area| area.contains(cell))));
            }
        }
    }
}

#[test]
fn a_code_reads_back_as_the_same_object_under_its_rule() {
    for id in ["hex-clock", "b0-ship", "map-ship", "friends-ship"] {
        let pattern = library::find(id).unwrap().pattern();
        let (rule, cells) = (pattern.rule.unwrap(), cells_of(&pattern.cells));
        let code = |cells: &Cells| {
            summary(&try_census(cells, rule.clone(), Surface::Plane, WORK).unwrap())
        };
        let found = code(&cells);
        assert_eq!(code(&parse_cells(found.strip_prefix("1 ").unwrap())), found, "{id}");
        for symmetry in rule.as_binary().unwrap().symmetries() {
            assert_eq!(
                code(&cells.iter().map(|&cell| symmetry.apply(cell)).collect()),
                found,
                "{id}"
            );
        }
    }
}
