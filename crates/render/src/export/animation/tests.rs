//! Tests GIFs by decoding them again.

use super::{GifEncoder, export_camera};
use crate::test_helpers::*;
use oracle::{Recording, cells_of, naive_step};
use patterns::library;
use pausable::{Pausable, TimeBudget, block_on};

/// Returns each frame's delay and pixels.
fn decode(file: &[u8]) -> Vec<(u16, Vec<Colour>)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(file).unwrap().into_iter().map(Result::unwrap);
    frames.map(|frame| (frame.delay, bytemuck::pod_collect_to_vec(&frame.buffer))).collect()
}

fn options(centiseconds: u16) -> AnimationOptions {
    AnimationOptions { palette: PALETTE, centiseconds, annotations: Vec::new(), crop: Crop::Whole }
}

fn export(
    start: &Tree,
    rule: Rule,
    surface: Surface,
    delay: u16,
    frames: Option<u64>,
) -> ExportedGif {
    block_on(create_gif(start, &rule.into(), surface, options(delay), frames)).unwrap()
}

#[test]
fn encoded_gif_decodes_to_its_frames_and_loops_for_ever() {
    for_each_seed(200, |random| {
        let (width, height) = (random.random_range(1..250), random.random_range(1..250));
        let colours = random.random_range(1..=4);
        let palette: Vec<[u8; 3]> = (0..colours).map(|_| random.random()).collect();
        let mut frame = || (0..width * height).map(|_| random.random_range(0..colours)).collect();
        let frames: [Vec<u8>; 3] = [frame(), frame(), frame()];
        let table = palette.iter().map(|&[r, g, b]| Colour::from_le_bytes([r, g, b, 255]));
        let mut encoder = GifEncoder::new(width, height, &Vec::from_iter(table));
        frames.iter().for_each(|frame| encoder.add_frame(frame));
        let bytes_before_trailer = encoder.byte_count();
        let file = encoder.finish(12);
        assert_eq!(file.len(), bytes_before_trailer + 1);

        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        assert!(decoder.global_palette().unwrap().starts_with(palette.as_flattened()));
        for expected in frames {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            assert_eq!((frame.width, frame.height, frame.delay), (width, height, 12));
            assert_eq!(frame.buffer, expected);
        }
        assert!(decoder.read_next_frame().unwrap().is_none());
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    });
}

#[test]
fn gif_has_same_pixels_as_screen_including_density_shades() {
    for (width, height, tolerance) in [(80, 50, 0), (1500, 60, 9)] {
        let size = Size { width, height };
        let (start, surface) = (random_tree(size, 35, 1), Surface::Torus(size));
        let frames = decode(&export(&start, Rule::LIFE, surface, 50, Some(3)).bytes);
        assert_eq!(frames.len(), 3);
        let camera = export_camera(surface, &Rule::LIFE, None, 720, 720);
        let mut cells = cells_of(&start);
        for (index, (delay, pixels)) in frames.into_iter().enumerate() {
            if index > 0 {
                cells = naive_step(&cells, Rule::LIFE, surface);
            }
            let expected = paint(&life(&tree_of(&cells), surface), &camera);
            let is_near = |(a, b): (&u32, &u32)| (a & 255).abs_diff(b & 255) <= tolerance;
            assert_eq!((delay, pixels.len()), (50, expected.pixels().len()));
            assert!(pixels.iter().zip(expected.pixels()).all(is_near));
        }
    }
}

#[test]
fn gif_reports_its_length_and_any_rounding_to_period() {
    for (id, requested, frames, period) in [
        ("pulsar", None, 3, None),
        ("pulsar", Some(9), 9, None),
        ("pulsar", Some(10), 9, Some(3)),
        ("pentadecathlon", Some(4), 15, Some(15)),
        ("glider", Some(7), 7, None),
    ] {
        let start = library::find(id).unwrap().pattern().cells;
        let gif = export(&start, Rule::LIFE, Surface::Plane, 50, requested);
        assert_eq!((gif.frames, gif.rounded_to_period), (frames, period), "{id}");
        assert_eq!(decode(&gif.bytes).len() as u64, frames);
    }
}

#[test]
fn gif_is_slowed_only_if_it_would_flash() {
    for (rule, percent, delay, frames, expected_delay) in [
        ("B12345678/S", 10, 10, 12, 17),
        ("B12345678/S", 10, 0, 2, 17),
        ("B12345678/S", 10, 17, 12, 17),
        ("B1357/S1357", 50, 3, 12, 17),
        ("B2/S", 30, 5, 12, 17),
        ("B2/S", 30, 50, 12, 50),
        ("B3/S23", 30, 10, 30, 10),
        ("B3/S23", 3, 0, 30, 2),
    ] {
        let start = random_tree(Size::DEFAULT, percent, 1);
        let surface = Surface::Torus(Size::DEFAULT);
        let gif = export(&start, Rule::parse(rule).unwrap(), surface, delay, Some(frames));
        let frames = decode(&gif.bytes);
        assert!(frames.iter().all(|frame| frame.0 == expected_delay), "{rule} {delay}");
        assert_eq!(gif.is_slowed, expected_delay > delay.max(2), "{rule} {delay}");

        let width = u16::from_le_bytes([gif.bytes[6], gif.bytes[7]]).into();
        let flashing_fraction = |delay: u16| {
            let played = frames.iter().cycle().take(frames.len() + 110 / usize::from(delay));
            let times = (0..).map(|index| f64::from(10 * delay * index));
            let pictures = times.zip(played.map(|(_, pixels)| pixels.clone())).collect();
            Recording { width, pixel_ratio: 1.0, pictures }.max_flashing_fraction()
        };
        assert!(flashing_fraction(expected_delay) <= 0.25, "{rule} {delay}");
        assert!(!gif.is_slowed || flashing_fraction(delay.max(2)) > 0.25, "{rule} {delay}");
    }
}

#[test]
fn export_pauses_within_every_frame_and_progress_never_goes_back() {
    let (start, surface) = (random_tree(square(2048), 35, 1), Surface::Torus(square(2048)));
    let mut job = Pausable::new(async move {
        create_gif(&start, &Rule::LIFE.into(), surface, options(10), Some(4)).await
    });
    let mut percents = Vec::new();
    while job.advance(&mut TimeBudget::until(&|| true)).is_none() {
        percents.push(job.percent());
    }
    assert!(percents.is_sorted());
    for percent in [0, 25, 50, 75] {
        assert!(percents.iter().filter(|&&seen| seen == percent).count() >= 2, "{percents:?}");
    }
}

/// Returns the pixels of each frame.
fn export_states(
    cells: &States,
    rule: &Rule,
    surface: Surface,
    frames: Option<u64>,
) -> Vec<Vec<Colour>> {
    let options = AnimationOptions { palette: PALETTE.for_rule(rule), ..options(50) };
    let (start, transition) = (tree_of_states(cells), rule.clone().into());
    let gif = block_on(create_gif(&start, &transition, surface, options, frames)).unwrap();
    decode(&gif.bytes).into_iter().map(|(_, pixels)| pixels).collect()
}

#[test]
fn gif_shows_states_of_each_generation_in_their_colours() {
    for_each_seed(3, |random| {
        for family in Family::ALL {
            let (rule, surface) = (family.random_rule(random), Surface::Torus(square(12)));
            let (mut cells, parsed) = (rule.soup(random, surface.rect(), 0.5), rule.parse());
            let camera = export_camera(surface, &parsed, None, super::SIDE, super::SIDE);
            let (palette, frames) =
                (PALETTE.for_rule(&parsed), export_states(&cells, &parsed, surface, Some(3)));
            assert_eq!(frames.len(), 3);
            for (generation, pixels) in (0..).zip(frames) {
                for cell in oracle::positions(surface.rect()) {
                    let Point { x, y } = camera.project_cell(cell).centre();
                    let state = usize::from(cells.get(&cell).copied().unwrap_or(0));
                    let found = pixels[(y * camera.width + x) as usize];
                    let tolerance = if state < super::MAX_STATE_COLOURS { 0.0 } else { 10.0 };
                    assert!(oracle::colour_difference(found, palette.states[state]) <= tolerance);
                }
                cells = rule.step(&cells, generation, surface);
            }
        }
    });
}

#[test]
fn gif_of_circuit_lasts_until_its_states_repeat() {
    let (ring, rule) = (state_picture(".BAC. C...C .CCC."), Rule::parse("WireWorld").unwrap());
    let frames = export_states(&ring, &rule, Surface::Plane, None);
    assert_eq!(frames.len() % 8, 0);
    assert!(frames[1..8].iter().all(|frame| *frame != frames[0]));
}
