//! PNG pictures and thumbnails.

use crate::cells::tests::*;
use crate::export::picture::camera_around;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn joined(universe: &Universe, trail: Option<&Trail>) -> (Vec<Colour>, usize) {
    let (mut picture, mut band) =
        (Picture::new(universe, Vec::new(), Crop::Whole), Frame::default());
    let (mut pixels, mut bands) = (Vec::new(), 0);
    while picture.paint_next_band(universe, &PALETTE, trail, &mut band) {
        assert_eq!(band.top as usize * picture.width() as usize, pixels.len());
        assert!(band.pixels.len() <= 1 << 18 && band.sample.width * band.sample.height <= 1 << 18);
        pixels.extend_from_slice(band.shown());
        bands += 1;
    }
    assert_eq!(pixels.len() as u32, picture.width() * picture.height());
    (pixels, bands)
}

#[test]
fn a_pictures_bands_join_up_to_the_whole() {
    for_each_seed(2, |random| {
        for (width, height) in [(80, 50), (700, 300), (4000, 200), (8191, 501)] {
            let size = Size { width, height };
            let cells = scattered(size, 20, random.random());
            let far = cells.clone().moved(any_point(random, 1 << 40));
            for (cells, surface) in [(cells, Surface::Walled(size)), (far, Surface::Plane)] {
                let universe = Universe::new(&cells, Rule::LIFE, surface);
                let centre = universe.bounds().unwrap().centre();
                let trail = random.random_bool(0.3).then(|| Trail::new(&universe, centre));
                let camera = camera_around(surface, &Rule::LIFE, universe.bounds(), 1600, 4096);
                let mut whole = Frame::default();
                whole.paint(&universe, &camera, &PALETTE, trail.as_ref());
                let (pixels, bands) = joined(&universe, trail.as_ref());
                assert!(bands > 1 && pixels == whole.shown(), "{camera:?}");
            }
        }
    });
}

#[test]
fn a_picture_never_passes_4096_pixels_and_loses_no_cell() {
    for_each_seed(60, |random| {
        let first = any_point(random, 1 << 20);
        let span = (4096 << random.random_range(0..20)) - random.random_range(0..12);
        let cells = Cells::from([first, first + point(span, 0)]);
        let universe = Universe::new(&tree_of(&cells), Rule::LIFE, Surface::Plane);
        assert!((2048..=4096).contains(&Picture::new(&universe, Vec::new(), Crop::Whole).width()));
        let (pixels, _) = joined(&universe, None);
        assert_eq!(pixels.iter().filter(|&&pixel| pixel == PALETTE.alive).count(), 2);
    });
}

#[test]
fn a_thumbnail_fits_the_live_cells_of_any_surface() {
    let glider = tree_of(&moved(&picture(".O. ..O OOO"), point(5000, 7000)));
    let [board, plane] = [Surface::Torus(square(8192)), Surface::Plane].map(|surface| {
        let mut frame = Frame::default();
        thumbnail(&Universe::new(&glider, Rule::LIFE, surface), 96, &mut frame);
        frame.shown().to_vec()
    });
    assert!(board == plane && board.len() == 96 * 96);
    assert_eq!(board.iter().filter(|&&pixel| pixel == PALETTE.alive).count(), 5 * 12 * 12);

    let mut frame = Frame::default();
    for (percent, greys) in [(0, 220..=255), (35, 110..=210)] {
        let cells = scattered(square(900), percent, 1);
        thumbnail(&Universe::new(&cells, Rule::LIFE, Surface::Torus(square(900))), 96, &mut frame);
        assert!(greys.contains(&mean_grey(frame.shown())));
    }
}
