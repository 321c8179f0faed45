//! Holds the imports and helpers that the tests of this crate share.

pub use crate::*;
pub use engine::Universe;
pub use oracle::{Cells, Random, for_each_seed, picture, soup, tree_of};
pub use oracle::{Family, States, state_picture, tree_of_states};
pub use patterns::Tree;
pub use rand::RngExt;
pub use rules::Rule;
pub use rules::geometry::{Point, Rect, Size, Surface, point, rect};

use engine::random::{Amount, random_soup};
use pausable::block_on;
use rules::geometry::LIMIT;

pub const PALETTE: Palette = Palette { outside: rgb(0x123456), ..Palette::PAPER };

pub fn square(side: u32) -> Size {
    Size { width: side, height: side }
}

pub fn life(cells: &Tree, surface: Surface) -> Universe {
    Universe::build_blocking(cells, Rule::LIFE, surface)
}

pub fn fitted_camera(width: i64, height: i64, board: Size) -> Camera {
    let mut camera = Camera::new(width, height, 1.0);
    camera.fit_board(board.rect());
    camera
}

pub fn paint(universe: &Universe, camera: &Camera) -> Frame {
    let mut frame = Frame::default();
    frame.paint(universe, camera, &PALETTE, None);
    frame
}

pub fn colour_at(frame: &Frame, pixel: Point) -> Colour {
    frame.pixels()[frame.index(pixel.x, pixel.y)]
}

/// Returns each pixel's position and colour.
pub fn all_pixels(frame: &Frame) -> impl Iterator<Item = (Point, Colour)> {
    let position = |index| point((index % frame.width) as i64, (index / frame.width) as i64);
    frame.pixels().iter().enumerate().map(move |(index, &colour)| (position(index), colour))
}

pub fn to_pixel(Point { x, y }: Point) -> Pixel {
    Pixel { x: x as f64, y: y as f64 }
}

pub fn mean_grey(pixels: &[Colour]) -> u32 {
    pixels.iter().map(|pixel| pixel & 255).sum::<u32>() / pixels.len() as u32
}

pub fn random_tree(size: Size, percent: u32, seed: u64) -> Tree {
    block_on(random_soup(size.width, size.height, Amount::Density(percent * 10_000), seed))
}

pub fn random_point(random: &mut Random, max: i64) -> Point {
    point(random.random_range(-max..max), random.random_range(-max..max))
}

pub fn random_pixel(random: &mut Random, camera: &Camera) -> Pixel {
    let [x, y] = [camera.width, camera.height].map(|side| random.random_range(0.0..side as f64));
    Pixel { x, y }
}

/// Returns a board, or an area of the plane near or far from 0,0, with a random view of it.
pub fn random_scene(random: &mut Random) -> (Surface, Rect, Camera) {
    let mut camera = Camera::new(random.random_range(20..150), random.random_range(20..150), 1.0);
    let size = Size { width: random.random_range(3..300), height: random.random_range(3..300) };
    let (surface, area) = if random.random() {
        camera.fit_board(size.rect());
        (Surface::Torus(size), size.rect())
    } else {
        let distance = [300, 1 << 33, LIMIT - 300][random.random_range(0..3)];
        let area = size.rect().translate(random_point(random, distance));
        camera.fit_pattern(area);
        (Surface::Plane, area)
    };
    camera.zoom(2f64.powf(random.random_range(-3.0..7.0)), random_pixel(random, &camera));
    camera.pan(random_point(random, 20));
    (surface, area, camera)
}
