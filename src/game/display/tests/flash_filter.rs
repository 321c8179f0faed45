//! What a playing widget puts on the screen, against a naive measure of WCAG 2.3.1.

use crate::game::testing::*;

const HERTZ: usize = 60;
const LIMIT_OF_WCAG: f64 = 0.25;

/// A widget on a screen, which records every picture.
struct Screen {
    game: Game,
    /// Every picture, as it would have been without the guard.
    wanted: Recording,
    shown: Recording,
    /// Those of the last picture that was shown.
    stats: Stats,
    frames: usize,
    slowed_frames: usize,
}

impl Screen {
    /// About 800x500 CSS pixels, in a quarter as many of the canvas.
    fn of(attributes: &[(&str, &str)]) -> Screen {
        Screen::sized(401, 251, 0.5, attributes, "random")
    }

    fn sized(
        width: u32,
        height: u32,
        ratio: f64,
        attributes: &[(&str, &str)],
        pattern: &str,
    ) -> Screen {
        let mut game = game(attributes, pattern);
        game.resize_canvas(width, height, ratio);
        game.script("play", NOTHING);
        let [wanted, shown] = [(); 2].map(|()| Recording {
            width: width as usize,
            pixel_ratio: ratio,
            pictures: Vec::new(),
        });
        Screen { stats: game.run().stats(), game, wanted, shown, frames: 0, slowed_frames: 0 }
    }

    fn colour(mut self, alive: u32, dead: u32) -> Screen {
        let (grid, outside, is_printing) = (dead, dead, false);
        set_canvas(&mut self.game, Canvas::Colours { alive, dead, grid, outside, is_printing });
        self
    }

    fn now(&self) -> f64 {
        (self.frames * 1000) as f64 / HERTZ as f64
    }

    fn paint(&mut self) -> Vec<u32> {
        let (now, mut pixels) = (self.now(), Vec::new());
        let show = &mut |band: &Frame| pixels.extend_from_slice(band.pixels());
        paint(&mut self.game, now, &mut Frame::default(), show);
        pixels
    }

    /// What a guard would let through that has seen nothing yet.
    fn true_picture(&mut self) -> Vec<u32> {
        let flash_filter = std::mem::take(&mut self.game.viewport.flash_filter);
        let playback = std::mem::take(&mut self.game.playback);
        self.game.viewport.repaint();
        let pixels = self.paint();
        (self.game.viewport.flash_filter, self.game.playback) = (flash_filter, playback);
        pixels
    }

    /// One animation frame. It checks that the screen has the true picture of the generation that
    /// the counters name.
    fn frame(&mut self) {
        let now = self.now();
        tick(&mut self.game, now, &mut TimeBudget::unlimited());
        let (pixels, truth) = (self.paint(), self.true_picture());
        if !pixels.is_empty() {
            assert!(pixels == truth);
            self.shown.pictures.push((now, pixels));
            self.stats = self.game.run().stats();
        }
        let counters = self.game.shown("/counters");
        assert_eq!(counters["generation"], self.stats.generation);
        assert_eq!(counters["population"], self.stats.population.to_string());
        if self.wanted.pictures.last().is_none_or(|(_, last)| *last != truth) {
            self.wanted.pictures.push((now, truth));
        }
        self.frames += 1;
        self.slowed_frames += usize::from(self.game.viewport.flash_filter.is_active());
    }

    fn play(mut self, seconds: usize) -> Screen {
        (0..seconds * HERTZ).for_each(|_| self.frame());
        self
    }
}

fn soup_under(rule: &str, density: &str, seed: u64, speed: &str) -> Screen {
    let seed = seed.to_string();
    Screen::of(&[("rule", rule), ("density", density), ("seed", &seed), ("speed", speed)])
}

fn strobe(speed: &str) -> Screen {
    soup_under("B12345678/S", "10", 1, speed)
}

#[test]
fn the_classroom_board_and_a_dense_soup_show_every_generation_at_normal_speed() {
    for seed in 1..=10 {
        let text = seed.to_string();
        let classroom = [("size", "50x50"), ("edges", "dead"), ("count", "500"), ("seed", &text)];
        let classroom = Screen::sized(176, 176, 0.25, &classroom, "random");
        for screen in [classroom.play(6), soup_under("B3/S23", "30", seed, "normal").play(3)] {
            assert_eq!(screen.slowed_frames, 0, "{seed}");
            assert!(
                (0.01..=LIMIT_OF_WCAG).contains(&screen.shown.max_flashing_fraction()),
                "{seed}"
            );
        }
    }
}

#[test]
fn what_would_flash_is_slowed_below_the_threshold_and_the_game_keeps_its_speed() {
    for (rule, density, rate) in [
        ("B12345678/S", "10", 7),
        ("B12345678/S", "10", 60),
        ("B1357/S1357", "50", 15),
        ("B2/S", "30", 30),
        ("B03/S23", "30", 30),
        ("B013/S2V", "30", 30),
        ("B3/S23", "30", 200),
    ] {
        let screen = soup_under(rule, density, 1, &rate.to_string()).play(3);
        assert!(screen.wanted.max_flashing_fraction() > LIMIT_OF_WCAG, "{rule} {rate}");
        assert!(screen.shown.max_flashing_fraction() <= LIMIT_OF_WCAG, "{rule} {rate}");
        let last_second = screen.shown.pictures.iter().filter(|(time, _)| *time >= 2000.0);
        assert!((4..=6).contains(&last_second.count()), "{rule} {rate}");
        assert_eq!(screen.game.run().stats().generation, 179 * rate / 60);
    }
}

#[test]
fn near_the_threshold_nothing_passes_it_and_little_is_slowed_without_need() {
    let mut would_flash = 0;
    for seed in 1..=3 {
        for (rule, density, speed) in [
            ("B458/S123456", "40", "36"),
            ("B458/S123456", "60", "33"),
            ("B3/S23", "30", "24"),
            ("B3/S23", "30", "27"),
        ] {
            let screen = soup_under(rule, density, seed, speed).play(2);
            let (wanted, case) =
                (screen.wanted.max_flashing_fraction(), (rule, density, speed, seed));
            assert!(screen.shown.max_flashing_fraction() <= LIMIT_OF_WCAG, "{case:?}");
            assert!(screen.slowed_frames == 0 || wanted > 0.18, "{case:?} {wanted}");
            would_flash += usize::from(wanted > LIMIT_OF_WCAG);
        }
    }
    assert!((2..=10).contains(&would_flash), "{would_flash}");
}

#[test]
fn a_large_canvas_is_judged_as_well_by_its_fewer_probes() {
    for (speed, is_slowed) in [("10", false), ("27", true), ("60", true)] {
        let attributes = [("size", "120x67"), ("density", "30"), ("seed", "1"), ("speed", speed)];
        let screen = Screen::sized(361, 203, 0.1875, &attributes, "random").play(2);
        assert_eq!(screen.wanted.max_flashing_fraction() > LIMIT_OF_WCAG, is_slowed, "{speed}");
        assert_eq!(screen.slowed_frames > 0, is_slowed, "{speed}");
        assert!(screen.shown.max_flashing_fraction() <= LIMIT_OF_WCAG, "{speed}");
    }
}

#[test]
fn a_strobe_is_left_alone_if_it_is_slow_or_small_or_faint() {
    let attributes = [("rule", "B12345678/S"), ("seed", "1"), ("speed", "30")];
    for screen in [
        strobe("5"),
        Screen::sized(161, 101, 1.0, &attributes, "random"),
        strobe("30").colour(0x606060, 0x707070),
        strobe("30").colour(0xe9e9e9, 0xffffff),
    ] {
        let screen = screen.play(2);
        assert_eq!(screen.slowed_frames, 0);
        assert!(screen.shown.max_flashing_fraction() <= LIMIT_OF_WCAG);
    }
}

#[test]
fn saturated_red_flashes_against_a_grey_of_the_same_luminance() {
    let screen = strobe("30").colour(0xff0000, 0x7f7f7f).play(2);
    assert!(screen.wanted.max_flashing_fraction() > LIMIT_OF_WCAG);
    assert!(screen.shown.max_flashing_fraction() <= LIMIT_OF_WCAG);
}

#[test]
fn fine_cells_may_flash_only_as_balanced_noise() {
    let fine = |rule: &str, density: &str, pattern: &str| {
        let attributes = [
            ("rule", rule),
            ("density", density),
            ("size", "396x288"),
            ("seed", "1"),
            ("speed", "60"),
        ];
        Screen::sized(401, 297, 1.0, &attributes, pattern).play(2)
    };
    assert_eq!(fine("B1357/S1357", "50", "random").slowed_frames, 0);
    assert_eq!(fine("B3/S23", "30", "random").slowed_frames, 0);
    // Dots on every ninth cell and their inverse take turns. Stripes of four cells drift.
    let tiled = |rows: &str, times| format!("x = 396, y = 288\n{}!", rows.repeat(times));
    let dots = tiled(&format!("{}3$", "o2b".repeat(132)), 96);
    let stripes = tiled(&format!("{}$", "4o4b".repeat(49)), 288);
    let drift = format!("MAP{}Q", "V".repeat(85));
    for screen in [fine("B12345678/S", "0", &dots), fine(&drift, "0", &stripes)] {
        assert!(screen.wanted.max_flashing_fraction() > LIMIT_OF_WCAG);
        assert!(screen.shown.max_flashing_fraction() <= LIMIT_OF_WCAG);
    }
}

#[test]
fn a_pause_shows_its_cells_at_once_and_a_slower_speed_ends_the_slowing() {
    let mut screen = strobe("30").play(2);
    let is_behind = (0..HERTZ).any(|_| {
        screen.frame();
        screen.game.viewport.flash_filter.is_behind()
    });
    assert!(is_behind);
    screen.game.script("pause", NOTHING);
    screen.frame();
    assert_eq!(screen.stats, screen.game.run().stats());
    assert_eq!(screen.game.shown("/status/isFlashFiltered"), false);

    screen.game.script("play", NOTHING);
    let mut screen = screen.play(2);
    assert_eq!(screen.game.shown("/status/isFlashFiltered"), true);
    screen.game.script("speed", "3");
    assert_eq!(screen.play(2).game.shown("/status/isFlashFiltered"), false);
}

#[test]
fn a_held_step_key_is_slowed_and_its_last_generation_is_shown() {
    let mut screen = strobe("30");
    for _ in 0..2 * HERTZ {
        screen.game.script("step", 1);
        screen.game.finish();
        screen.frame();
    }
    let screen = screen.play(1);
    assert_eq!(screen.stats.generation, 2 * HERTZ as u64);
    assert!(screen.shown.max_flashing_fraction() <= LIMIT_OF_WCAG);
}

#[test]
fn dragging_and_zooming_are_no_flashes() {
    let mut screen = Screen::of(&[("size", "400x400"), ("density", "40"), ("seed", "1")]);
    screen.game.script("pause", NOTHING);
    for frame in 0..2 * HERTZ {
        match frame {
            ..30 => screen.game.zoom(1.08, Pair(Some(100.0), Some(100.0))),
            _ => screen.game.viewport.pan(point(-7, -3)),
        }
        screen.game.viewport.repaint();
        screen.frame();
    }
    assert_eq!((screen.slowed_frames, screen.shown.pictures.len()), (0, 2 * HERTZ));
    assert!(screen.wanted.pictures.len() > 90);
}

#[test]
fn a_resized_canvas_is_painted_at_once_while_the_cells_change_slowly() {
    let mut screen = strobe("60").play(2);
    let mut generations = std::collections::BTreeSet::new();
    for frame in 0..HERTZ {
        screen.game.resize_canvas(402 + frame as u32, 251, 0.5);
        screen.frame();
        assert_eq!(screen.stats, screen.game.run().stats());
        generations.insert(screen.stats.generation);
    }
    assert!((2..=6).contains(&generations.len()), "{generations:?}");
}

#[test]
fn a_doughnut_slows_a_board_that_is_too_small_to_flash_by_itself() {
    let attributes =
        [("rule", "B12345678/S"), ("seed", "1"), ("speed", "30"), ("show", "doughnut")];
    let mut screen = Screen::sized(161, 101, 1.0, &attributes, "random");
    set_canvas(&mut screen.game, Canvas::Doughnut(300));
    let mut doughnut = Recording { width: 300, pixel_ratio: 1.0, pictures: Vec::new() };
    for _ in 0..2 * HERTZ {
        let now = screen.now();
        tick(&mut screen.game, now, &mut TimeBudget::unlimited());
        let has_board = !screen.paint().is_empty();
        paint_doughnut(&mut screen.game, now, &mut Frame::default(), &mut |picture| {
            assert!(has_board);
            doughnut.pictures.push((now, picture.pixels().to_vec()));
        });
        screen.frames += 1;
    }
    assert!((10..=14).contains(&doughnut.pictures.len()), "{}", doughnut.pictures.len());
    assert!(doughnut.max_flashing_fraction() <= LIMIT_OF_WCAG);
}
