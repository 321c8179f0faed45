//! Another size, other edges or another rule lose nothing that can be kept.

use crate::game::document::transfer;
use crate::game::testing::*;

/// Tries every place of the new board. On a torus it may lie across the seams.
fn most_that_fit(cells: &Cells, from: Surface, to: Size) -> usize {
    let (area, size) = (from.size().map_or(rect(-30, -30, 60, 60), Size::rect), to.rect());
    let held = |corner: Point| {
        let lies_within = |&&cell: &&Point| match (cell - corner, from) {
            (Point { x, y }, Surface::Torus(_)) => {
                size.contains(point(x.rem_euclid(area.width), y.rem_euclid(area.height)))
            }
            (place, _) => size.contains(place),
        };
        cells.iter().filter(lies_within).count()
    };
    let row = |y| (area.x..area.right()).map(move |x| point(x, y));
    (area.y..area.bottom()).flat_map(row).map(held).max().unwrap()
}

#[test]
fn a_smaller_torus_loses_no_more_than_lies_outside() {
    for seed in 1..=20 {
        let mut game = game(&[("seed", &seed.to_string())], "random");
        game.user("step", 100);
        let (cells, size) = (game.alive(), Size { width: 70, height: 45 });
        let inside = cells.iter().filter(|&&cell| size.rect().contains(cell)).count();
        if seed == 1 {
            assert_eq!((cells.len(), cells.len() - inside), (296, 81));
        }
        game.user("size", [70, 45]);
        let asked = game.notice_text();
        game.user("confirm", NOTHING);
        let kept = game.alive().len();
        assert!(kept >= inside.max(most_that_fit(&cells, Surface::Torus(Size::DEFAULT), size)));
        let lost = cells.len() - kept;
        assert!(lost == 0 || asked.starts_with(&format!("{lost} live cell")), "{asked}");
    }
}

#[test]
fn from_every_surface_as_many_cells_stay_as_any_placement_would_keep() {
    let any_size = |random: &mut Random| Size {
        width: random.random_range(3..30),
        height: random.random_range(3..30),
    };
    for_each_seed(40, |random| {
        let (before, size) = (any_size(random), any_size(random));
        for from in bounded_surfaces(random, before).into_iter().chain([Surface::Plane]) {
            let density = [0.02, 0.1, 0.4][random.random_range(0..3)];
            let cells =
                soup(random, from.size().map_or(rect(-25, -20, 40, 45), Size::rect), density);
            let to = oracle::random_bounded_surface(random, size);
            let universe = engine::Universe::build_blocking(&tree_of(&cells), Rule::LIFE, from);
            let carried = block_on(transfer(&universe, to));
            let kept = cells_of(&carried.universe.to_tree_blocking());
            let most = most_that_fit(&cells, from, to.size().unwrap());
            assert!((most..=cells.len()).contains(&kept.len()), "{from:?} to {to:?}");
            assert!(carried.has_moved || kept.is_subset(&cells));
        }
    });
}

#[test]
fn far_gliders_do_not_take_the_board_from_the_bulk_of_a_large_pattern() {
    for_each_seed(1, |random| {
        let bulk = soup(random, rect(5000, -700, 400, 300), 0.5);
        let cells = &bulk | &moved(&picture(DESIGN), point(-1 << 40, 1 << 30));
        let mut game = game_of(&cells, Rule::LIFE, Surface::Plane);
        game.script("size", [410, 310]);
        game.finish();
        assert_eq!(game.alive().len(), bulk.len());
    });
}

/// Whether the cells come back four generations later, one step further along a diagonal.
fn is_a_glider(cells: &Cells) -> bool {
    let later = after(cells.clone(), 4, Rule::LIFE, Surface::Plane);
    let steps = [point(1, 1), point(1, -1), point(-1, 1), point(-1, -1)];
    cells.len() == 5 && steps.into_iter().any(|step| moved(cells, step) == later)
}

#[test]
fn a_glider_that_crosses_any_seam_stays_whole() {
    for_each_seed(40, |random| {
        let size = Size { width: random.random_range(9..40), height: random.random_range(9..40) };
        for from in bounded_surfaces(random, size).into_iter().filter(|board| board.has_seams()) {
            let Rect { width, height, .. } = from.rect();
            // In the corners of a sphere or a cross-surface, a glider would meet itself.
            let margin = match Edges::of(from) {
                Edges::Sphere | Edges::Cross => 3,
                _ => -2,
            };
            let corner = match (random.random_range(-2..0), random.random()) {
                (x, true) => point(x, random.random_range(margin..height - 2 - margin)),
                (y, false) => point(random.random_range(margin..width - 2 - margin), height + y),
            };
            let glider = moved(&picture(DESIGN), corner);
            let across = glider.iter().map(|&cell| from.locate(cell).unwrap()).collect();
            for (name, value) in [("edges", json!("infinite")), ("size", json!([width + 1, 50]))] {
                let mut game = game_of(&across, Rule::LIFE, from);
                game.user(name, value);
                assert!(!game.notice_text().contains("apart"), "{from:?} {corner:?} {name}");
                // A seam that the new size leaves as it is may still run through it.
                game.user("edges", "infinite");
                assert!(is_a_glider(&game.alive()), "{from:?} {corner:?} {name}");
            }
        }
    });
}

#[test]
fn a_gun_in_several_parts_stays_whole_across_a_mirroring_seam() {
    let gun = game(&[], "gosper-gun").alive();
    let klein = Edges::Klein.to_surface(Size::DEFAULT, Surface::Plane);
    let corner = point(67, 5) - Rect::from_cells(&Vec::from_iter(gun.clone())).unwrap().corner();
    let gun = moved(&gun, corner);
    let across = gun.iter().map(|&cell| klein.locate(cell).unwrap()).collect();
    let mut game = game_of(&across, Rule::LIFE, klein);
    game.user("edges", "infinite");
    assert_eq!(game.alive(), gun);
}

#[test]
fn a_soup_keeps_its_coordinates_and_the_user_hears_that_it_was_parted() {
    for edges in ["wrap", "klein"] {
        for (name, value) in [("size", json!([100, 60])), ("edges", json!("dead"))] {
            let mut game = game(&[("seed", "1"), ("edges", edges)], "random");
            let cells = game.alive();
            game.user(name, value);
            assert_eq!(game.alive(), cells);
            assert!(game.notice_text().ends_with("On the new board they are apart."));
        }
    }
}

#[test]
fn a_rule_with_a_board_changes_both_in_one_step_or_nothing() {
    let mut game = game(&[("controls", "rule"), ("seed", "1")], "random");
    let before = game.everything();
    game.user("rule", "B36/S23:T10,10");
    assert_eq!(
        (game.shown("/status/isQuestion"), game.everything()),
        (json!(true), before.clone())
    );
    game.user("dismiss", NOTHING);
    assert_eq!((game.history.can_undo(), game.everything()), (false, before.clone()));

    game.user("rule", "B36/S23:T10,10");
    assert_eq!(dispatch(&mut game, command("confirm", NOTHING), Origin::User), Ok(true));
    assert_eq!(game.universe().rule().to_string(), "B36/S23");
    assert_eq!(game.surface().size(), Size::new(10, 10));
    let next = naive_step(&game.alive(), Rule::parse("HighLife").unwrap(), game.surface());
    game.user("step", 1);
    assert_eq!(game.alive(), next);
    game.user("undo", NOTHING);
    assert_eq!(game.everything(), before);
}

#[test]
fn fewer_neighbours_say_what_the_rule_loses_and_the_way_back_restores_it() {
    for (rule, on_hexagons, said) in
        [("B3678/S34678", "B36/S346H", "The rule has lost the counts"), ("B3/S23", "B3/S23H", "")]
    {
        let mut game = game(&[("rule", rule)], "empty");
        game.user("lattice", "hexagonal");
        assert_eq!(game.universe().rule().to_string(), on_hexagons);
        let notice = game.notice_text();
        assert!(notice.starts_with(said) && notice.is_empty() == said.is_empty(), "{notice}");
        game.user("lattice", "von-neumann");
        game.user("lattice", "moore");
        assert_eq!((&*game.universe().rule().to_string(), &*game.notice_text()), (rule, ""));
    }
    let mut game = game(&[("rule", "Day & Night")], "empty");
    game.user("lattice", "hexagonal");
    game.user("rule", "B2/S34H");
    game.user("lattice", "moore");
    assert_eq!(game.universe().rule().to_string(), "B2/S34");
}
