//! Shades a pixel that covers several cells by how many of them are alive.

use crate::Colour;
use engine::DensityMap;

/// The shade of a single live cell. In black on white it keeps a contrast of 3:1.
const MIN_SHADE: u32 = 108;
/// The shade of a full pixel. It is lighter than a live cell, so a crowded board is not black.
const MAX_SHADE: u32 = 224;
/// A population up to this size is hard to find, so it gets the full live colour. From here to
/// [`LARGE_POPULATION`], the lightest shade fades to [`MIN_SHADE`].
const SMALL_POPULATION: u32 = 256;
const LARGE_POPULATION: u32 = 4096;

/// The shade of each density, from 0 for the dead colour to 255 for the live one.
pub type DensityShades = [u8; DensityMap::FULL as usize + 1];

pub fn density_shades(population: u128) -> DensityShades {
    let population = population.clamp(SMALL_POPULATION.into(), LARGE_POPULATION.into()) as u32;
    let excess = population - SMALL_POPULATION;
    let lightest = 255 - (255 - MIN_SHADE) * excess / (LARGE_POPULATION - SMALL_POPULATION);
    let mut shades = DensityShades::default();
    for (step, shade) in (0..).zip(&mut shades[1..]) {
        let by_density =
            MIN_SHADE + (MAX_SHADE - MIN_SHADE) * step / u32::from(DensityMap::FULL - 1);
        *shade = lightest.max(by_density) as u8;
    }
    shades
}

pub fn look_up_colours(values: &[u8], colours: &[Colour; 256], pixels: &mut [Colour]) {
    let values = &values[..pixels.len()];
    let mut x = 0;
    while x < pixels.len() {
        pixels[x] = colours[usize::from(values[x])];
        x += 1;
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub use look_up_colours as densities_to_pixels;

/// Does what [`look_up_colours`] does, for 16 pixels at a time. Each SIMD register holds one
/// channel of all 16 colours, so a swizzle looks it up. `zip` then interleaves the channels.
#[cfg(target_arch = "wasm32")]
pub fn densities_to_pixels(densities: &[u8], colours: &[Colour; 256], pixels: &mut [Colour]) {
    use bytemuck::cast;
    use core::arch::wasm32::*;
    use std::mem::transmute;

    // SAFETY: both types are 16 bytes in which every bit pattern is valid.
    let register = |bytes: [u8; 16]| unsafe { transmute::<[u8; 16], v128>(bytes) };
    let mut channels = [[0; 16]; 4];
    for (density, &colour) in colours[..16].iter().enumerate() {
        [channels[0][density], channels[1][density], channels[2][density], channels[3][density]] =
            cast(colour);
    }
    let zip = |a: v128, b: v128| {
        (
            u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
        )
    };
    let (whole, rest) = pixels.as_chunks_mut::<16>();
    let sixteens = &densities.as_chunks().0[..whole.len()];
    let mut index = 0;
    while index < whole.len() {
        let channel =
            |which: usize| u8x16_swizzle(register(channels[which]), register(sixteens[index]));
        let (red_blue, green_alpha) = (zip(channel(0), channel(2)), zip(channel(1), channel(3)));
        let ((a, b), (c, d)) = (zip(red_blue.0, green_alpha.0), zip(red_blue.1, green_alpha.1));
        // SAFETY: both types are 64 bytes in which every bit pattern is valid.
        whole[index] = unsafe { transmute::<[v128; 4], [Colour; 16]>([a, b, c, d]) };
        index += 1;
    }
    look_up_colours(&densities[16 * whole.len()..], colours, rest);
}
