//! Tables and pictures.

use crate::game::export::ExportCommand;
use crate::game::testing::*;

#[test]
fn the_csv_has_each_steps_counts() {
    for_each_seed(20, |random| {
        let mut game = any_game(random);
        let mut cells = game.alive();
        let mut expected = vec![[0, cells.len(), 0, 0, 0]];
        for generation in 1..=12 {
            let next = naive_step(&cells, game.rule(), game.surface());
            let [born, survived, died] =
                [&next - &cells, &next & &cells, &cells - &next].map(|set| set.len());
            expected.push([generation, next.len(), born, survived, died]);
            cells = next;
        }
        game.user("step", 12);
        game.user("back", 3);
        assert_eq!(
            game.ask("export", "csv"),
            json!({"kind": "table", "rows": expected, "generations": 13})
        );
    });
}

#[test]
fn a_thinned_csv_says_so_and_its_rows_are_still_true() {
    let mut game = game(&[], "blinker");
    game.user("step", 100_000);
    let table = game.ask("export", "csv");
    let rows: Vec<[u64; 5]> = serde_json::from_value(table["rows"].clone()).unwrap();
    let [[0, 3, 0, 0, 0], between @ .., [100_000, 3, 2, 1, 2]] = &rows[..] else {
        panic!("{table}")
    };
    assert!(between.len() < 33_000 && between.iter().all(|row| row[1..] == [3, 2, 1, 2]));
    assert_eq!(table["generations"], 100_001);
}

#[test]
fn each_row_of_the_experiment_can_be_replayed_from_its_seed() {
    let mut game = game(&[("size", "16x16"), ("edges", "dead")], "empty");
    game.user("experiment", json!({"densities": "40%, 20", "runs": "3", "seed": "5"}));
    let rows = crate::game::export::trial_rows(&game.findings);
    assert_eq!(rows.len(), 6);
    for [density, seed, start, end, settled] in rows {
        game.user("randomize", json!({"density": density, "seed": seed}));
        assert_eq!(Some(game.alive().len() as u64), start);
        game.user("step", settled);
        assert_eq!(Some(game.alive().len() as u64), end);
    }
}

/// The live cells of each frame, from the picture's top-left.
fn gif_frames(game: &mut Game, generations: &str) -> Vec<Cells> {
    dispatch(
        game,
        Command::Export(ExportCommand::Gif((!generations.is_empty()).then(|| generations.into()))),
        SCRIPT,
    )
    .unwrap();
    game.finish();
    let file = game.take_file();
    let mut decoder = gif::Decoder::new(&file[..]).unwrap();
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let rows: Vec<&[u8]> = frame.buffer.chunks(frame.width.into()).collect();
        // The second grid line gives the size of a cell.
        let side = 1 + rows[1][1..].iter().position(|&index| index == rows[0][0]).unwrap();
        let (width, height) = (rows[0].len() / side, rows.len() / side);
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let alive = places.filter(|&(x, y)| rows[y * side + 1][x * side + 1] == 1);
        frames.push(alive.map(|(x, y)| point(x as i64, y as i64)).collect());
    }
    frames
}

#[test]
fn a_gif_shows_the_generations_and_an_oscillators_loops_cleanly() {
    for (pattern, wanted, count) in
        [("pulsar", "", 3), ("pulsar", "10", 9), ("pentadecathlon", "4", 15), ("collision", "7", 7)]
    {
        let mut game = game(&[], pattern);
        let frames = gif_frames(&mut game, wanted);
        assert_eq!(frames.len(), count, "{pattern}");
        for frame in &frames {
            assert_eq!(frame, &game.alive());
            game.user("step", 1);
        }
        assert_eq!(game.alive() == frames[0], pattern != "collision");
    }
}

#[test]
fn a_gif_of_the_plane_has_room_for_every_frame() {
    for (pattern, wanted) in [("2bo4bo$2ob4ob2o$2bo4bo!", "1"), (GLIDER, "40"), ("galaxy", "1")] {
        let mut game = game(&[("edges", "infinite")], pattern);
        let frames = gif_frames(&mut game, wanted);
        let shift = *frames[0].first().unwrap() - *game.alive().first().unwrap();
        for frame in frames {
            assert_eq!(frame, moved(&game.alive(), shift));
            assert!(frame.iter().all(|cell| cell.x >= 3 && cell.y >= 3), "{pattern}");
            game.user("step", 1);
        }
    }
}

#[test]
fn a_picture_of_a_vast_pattern_is_bounded_and_shows_its_cells() {
    let mut frame = Frame::default();
    let mut game = game(&[("controls", "full")], "#Life 1.06\n0 0\n1000000000000 -5000000000");
    game.user("framing", "whole");
    let (mut portrait, mut alive) = (PictureExport::of(&game), 0);
    while portrait.paint_next_band(&game, &mut frame) {
        alive += frame.pixels().iter().filter(|&&pixel| pixel == Palette::PAPER.alive).count();
    }
    assert!(portrait.picture.width() <= 4096 && portrait.picture.height() <= 4096);
    assert_eq!(alive, 2);
}

/// The live cells' share of the pixels of a PNG.
fn ink(game: &Game) -> f64 {
    let (mut portrait, mut frame, mut alive) = (PictureExport::of(game), Frame::default(), 0);
    while portrait.paint_next_band(game, &mut frame) {
        alive += frame.pixels().iter().filter(|&&pixel| pixel == Palette::PAPER.alive).count();
    }
    alive as f64 / f64::from(portrait.picture.width() * portrait.picture.height())
}

#[test]
fn pictures_of_the_plane_leave_out_escaped_gliders_unless_asked() {
    let mut game = game(&[("edges", "infinite"), ("controls", "full")], "b2o$2o$bo!");
    game.user("step", 5000);
    let seen = game.universe().list(game.viewport.camera().inner_area().expand(3), 200).unwrap();
    assert_eq!(gif_frames(&mut game, "1")[0].len(), seen.len());
    assert!(ink(&game) > 0.005);

    // Now the view is as sparse as the whole. The ash has 116 cells, 30 of them in gliders.
    game.user("fit", NOTHING);
    assert!(ink(&game) > 0.005);
    assert_eq!(gif_frames(&mut game, "1")[0].len(), 86);
    for framing in ["view", "whole"] {
        game.user("framing", framing);
        assert!(ink(&game) < 0.0001, "{framing}");
    }
}

#[test]
fn a_picture_of_the_view_leaves_out_what_is_beside_it() {
    let attributes = [("edges", "infinite"), ("controls", "full"), ("view", "0 0 8 8")];
    let mut game = game(&attributes, "#Life 1.06\n0 0\n0 1\n1 0\n1 1\n70 0\n70 1\n70 2");
    assert_eq!(gif_frames(&mut game, "1")[0].len(), 7);
    game.user("framing", "view");
    assert_eq!(gif_frames(&mut game, "1")[0].len(), 4);
}

/// bgolly 3.3 refuses just the first: "B0-not-Smax rules are not allowed in HashLife".
#[test]
fn a_macrocell_file_that_golly_refuses_points_to_rle() {
    for (rule, format, is_refused) in [
        ("B03/S23", "mc", true),
        ("B03/S23", "rle", false),
        ("B03/S238", "mc", false),
        ("B3/S23", "mc", false),
    ] {
        let mut game = game(&[("rule", rule)], GLIDER);
        game.script("write", json!([{"file": format}, {}]));
        game.finish();
        assert!(!game.take_file().is_empty());
        assert_eq!(game.notice_text().ends_with("For Golly, choose RLE."), is_refused, "{rule}");
    }
}

#[test]
fn a_gif_says_when_its_length_is_rounded_and_rounds_its_delay() {
    let mut game = game(&[("speed", "6")], "pulsar");
    game.script("gif", 10);
    game.finish();
    assert_eq!(
        game.notice_text(),
        "The GIF has 9 generations, a whole number of periods of 3, so that it loops cleanly."
    );
    let file = game.take_file();
    assert_eq!(gif::Decoder::new(&file[..]).unwrap().read_next_frame().unwrap().unwrap().delay, 17);
}
