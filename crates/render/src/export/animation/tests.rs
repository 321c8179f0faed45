//! GIFs, as a decoder reads them.

#![cfg(not(target_arch = "wasm32"))]

use crate::cells::tests::*;
use crate::export::picture::camera_around;
use patterns::library;
use pausable::Pausable;
use pausable::TimeBudget;

/// Each frame's delay and pixels.
fn decoded(file: &[u8]) -> Vec<(u16, Vec<Colour>)> {
    let mut options = ::gif::DecodeOptions::new();
    options.set_color_output(::gif::ColorOutput::RGBA);
    let frames = options.read_info(file).unwrap().into_iter().map(Result::unwrap);
    frames.map(|frame| (frame.delay, bytemuck::pod_collect_to_vec(&frame.buffer))).collect()
}

fn animated(
    start: &Tree,
    rule: &str,
    surface: Surface,
    delay: u16,
    wanted: Option<u64>,
) -> Animated {
    let rule = Rule::parse(rule).unwrap();
    block_on(animate(start, rule.into(), surface, staging(delay), wanted)).unwrap()
}

#[test]
fn a_gif_has_the_pixels_of_the_screen_also_where_they_are_shades() {
    for (width, height, tolerance) in [(80, 50, 0), (1500, 60, 9)] {
        let size = Size { width, height };
        let (start, surface) = (scattered(size, 35, 1), Surface::Torus(size));
        let frames = decoded(&animated(&start, "B3/S23", surface, 50, Some(3)).bytes);
        let (mut cells, camera) =
            (cells_of(&start), camera_around(surface, &Rule::LIFE, None, 720, 720));
        assert_eq!(frames.len(), 3);
        for (delay, pixels) in frames {
            let expected = painted(&cells, surface, &camera);
            let is_near = |(a, b): (&u32, &u32)| (a & 255).abs_diff(b & 255) <= tolerance;
            assert_eq!((delay, pixels.len()), (50, expected.shown().len()));
            assert!(pixels.iter().zip(expected.shown()).all(is_near));
            cells = oracle(&cells, Rule::LIFE, surface);
        }
    }
}

#[test]
fn a_gif_tells_its_length_and_why_that_is_not_the_wanted_one() {
    for (id, wanted, frames, period) in [
        ("pulsar", None, 3, None),
        ("pulsar", Some(9), 9, None),
        ("pulsar", Some(10), 9, Some(3)),
        ("pentadecathlon", Some(4), 15, Some(15)),
        ("glider", Some(7), 7, None),
    ] {
        let start = library::find(id).unwrap().pattern().cells;
        let gif = animated(&start, "B3/S23", Surface::Plane, 50, wanted);
        assert_eq!((gif.frames, gif.rounded_to_period), (frames, period), "{id}");
        assert_eq!(decoded(&gif.bytes).len() as u64, frames);
    }
}

#[test]
fn only_a_gif_that_would_flash_is_slowed() {
    for (rule, percent, delay, frames, expected) in [
        ("B12345678/S", 10, 10, 12, 17),
        ("B12345678/S", 10, 0, 2, 17),
        ("B12345678/S", 10, 17, 12, 17),
        ("B1357/S1357", 50, 3, 12, 17),
        ("B2/S", 30, 5, 12, 17),
        ("B2/S", 30, 50, 12, 50),
        ("B3/S23", 30, 10, 30, 10),
        ("B3/S23", 3, 0, 30, 2),
    ] {
        let (start, surface) =
            (scattered(Size::DEFAULT, percent, 1), Surface::Torus(Size::DEFAULT));
        let gif = animated(&start, rule, surface, delay, Some(frames));
        let frames = decoded(&gif.bytes);
        assert!(frames.iter().all(|frame| frame.0 == expected), "{rule} {delay}");
        assert_eq!(gif.is_slowed, expected > delay.max(2), "{rule} {delay}");

        let width = u16::from_le_bytes([gif.bytes[6], gif.bytes[7]]).into();
        let worst_share = |delay: u16| {
            let played = frames.iter().cycle().take(frames.len() + 110 / usize::from(delay));
            let timed =
                (0..).zip(played).map(|(at, frame)| (f64::from(10 * delay * at), frame.1.clone()));
            Recording { width, ratio: 1.0, pictures: timed.collect() }.worst_share()
        };
        assert!(worst_share(expected) <= 0.25, "{rule} {delay}");
        assert!(!gif.is_slowed || worst_share(delay.max(2)) > 0.25, "{rule} {delay}");
    }
}

#[test]
fn making_a_gif_pauses_within_every_frame_and_its_progress_never_goes_back() {
    let (start, surface) = (scattered(square(2048), 35, 1), Surface::Torus(square(2048)));
    let mut work = Pausable::new(async move {
        animate(&start, Rule::LIFE.into(), surface, staging(10), Some(4)).await
    });
    let mut percents = Vec::new();
    while work.advance(&mut TimeBudget::until(&|| true)).is_none() {
        percents.push(work.percent());
    }
    assert!(percents.is_sorted());
    for percent in [0, 25, 50, 75] {
        assert!(percents.iter().filter(|&&seen| seen == percent).count() >= 2, "{percents:?}");
    }
}

fn staging(centiseconds: u16) -> AnimationOptions {
    AnimationOptions { palette: PALETTE, centiseconds, signs: Vec::new(), crop: Crop::Whole }
}
