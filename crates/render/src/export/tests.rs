//! Tests still pictures and thumbnails.

use super::export_camera;
use crate::test_helpers::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Paints a picture band by band, and returns all its pixels and the number of bands.
fn join_bands(universe: &Universe, trail: Option<&Trail>) -> (Vec<Colour>, usize) {
    let mut picture = Picture::new(universe, Vec::new(), Crop::Whole);
    let mut band = Frame::default();
    let (mut pixels, mut bands) = (Vec::new(), 0);
    while picture.paint_next_band(universe, &PALETTE, trail, &mut band) {
        assert_eq!(band.top as usize * picture.width() as usize, pixels.len());
        assert!(band.buffer.len() <= 1 << 18 && band.sample.width * band.sample.height <= 1 << 18);
        pixels.extend_from_slice(band.pixels());
        bands += 1;
    }
    assert_eq!(pixels.len() as u32, picture.width() * picture.height());
    (pixels, bands)
}

#[test]
fn bands_join_up_to_whole_picture() {
    for_each_seed(2, |random| {
        for (width, height) in [(80, 50), (700, 300), (4000, 200), (8191, 501)] {
            let size = Size { width, height };
            let cells = random_tree(size, 20, random.random());
            let far = cells.clone().translate(random_point(random, 1 << 40));
            for (cells, surface) in [(cells, Surface::Walled(size)), (far, Surface::Plane)] {
                let universe = life(&cells, surface);
                let centre = universe.bounds().unwrap().centre();
                let trail = random.random_bool(0.3).then(|| Trail::new(&universe, centre));
                let camera = export_camera(surface, &Rule::LIFE, universe.bounds(), 1600, 4096);
                let mut whole = Frame::default();
                whole.paint(&universe, &camera, &PALETTE, trail.as_ref());
                let (pixels, bands) = join_bands(&universe, trail.as_ref());
                assert!(bands > 1 && pixels == whole.pixels(), "{camera:?}");
            }
        }
    });
}

#[test]
fn picture_never_exceeds_4096_pixels_and_loses_no_cell() {
    for_each_seed(60, |random| {
        let first = random_point(random, 1 << 20);
        let distance = (4096 << random.random_range(0..20)) - random.random_range(0..12);
        let cells = Cells::from([first, first + point(distance, 0)]);
        let universe = life(&tree_of(&cells), Surface::Plane);
        assert!((2048..=4096).contains(&Picture::new(&universe, Vec::new(), Crop::Whole).width()));
        let (pixels, _) = join_bands(&universe, None);
        assert_eq!(pixels.iter().filter(|&&pixel| pixel == PALETTE.alive).count(), 2);
    });
}

#[test]
fn thumbnail_fits_live_cells_of_any_surface() {
    let glider = tree_of(&oracle::moved(&picture(".O. ..O OOO"), point(5000, 7000)));
    let [board, plane] = [Surface::Torus(square(8192)), Surface::Plane].map(|surface| {
        let mut frame = Frame::default();
        paint_thumbnail(&life(&glider, surface), 96, &mut frame);
        frame.pixels().to_vec()
    });
    assert!(board == plane && board.len() == 96 * 96);
    assert_eq!(board.iter().filter(|&&pixel| pixel == PALETTE.alive).count(), 5 * 12 * 12);

    let mut frame = Frame::default();
    for (percent, greys) in [(0, 220..=255), (35, 110..=210)] {
        let cells = random_tree(square(900), percent, 1);
        paint_thumbnail(&life(&cells, Surface::Torus(square(900))), 96, &mut frame);
        assert!(greys.contains(&mean_grey(frame.pixels())));
    }
}

#[test]
fn picture_and_thumbnail_show_each_state_in_its_colour() {
    let (cells, rule) = (state_picture("ABB CCC"), Rule::parse("WireWorld").unwrap());
    let palette = Palette::PAPER.for_rule(&rule);
    let universe = Universe::build_blocking(&tree_of_states(&cells), rule, Surface::Plane);
    let (mut picture, mut frame) =
        (Picture::new(&universe, Vec::new(), Crop::Whole), Frame::default());
    let mut pixels = Vec::new();
    while picture.paint_next_band(&universe, &palette, None, &mut frame) {
        pixels.extend_from_slice(frame.pixels());
    }
    paint_thumbnail(&universe, 96, &mut frame);
    for pixels in [&pixels, frame.pixels()] {
        let count = |state: usize| pixels.iter().filter(|&&it| it == palette.states[state]).count();
        assert!(count(1) > 0);
        assert_eq!([count(2), count(3)], [2 * count(1), 3 * count(1)]);
    }
}
