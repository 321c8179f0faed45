//! How dark a pixel is that several cells share.

use crate::palette::Colour;
use engine::Greymap;

/// In black on white, a single live cell keeps a contrast of 3:1.
const FAINTEST: u32 = 108;
/// Short of the live colour, so that a crowded board is no black square.
const DENSEST: u32 = 224;
/// So few cells have no density worth showing, and are hard enough to find in full colour.
const FEW_CELLS: u32 = 256;
const MANY_CELLS: u32 = 4096;

pub type DensityShades = [u8; Greymap::FULL as usize + 1];

pub fn shades_of_densities(population: u128) -> DensityShades {
    let crowd = population.clamp(FEW_CELLS.into(), MANY_CELLS.into()) as u32 - FEW_CELLS;
    let floor = 255 - (255 - FAINTEST) * crowd / (MANY_CELLS - FEW_CELLS);
    let mut shades = DensityShades::default();
    for (step, shade) in (0..).zip(&mut shades[1..]) {
        *shade =
            floor.max(FAINTEST + (DENSEST - FAINTEST) * step / u32::from(Greymap::FULL - 1)) as u8;
    }
    shades
}

pub fn look_up(values: &[u8], colours: &[Colour; 256], pixels: &mut [Colour]) {
    let (values, mut x) = (&values[..pixels.len()], 0);
    while x < pixels.len() {
        pixels[x] = colours[usize::from(values[x])];
        x += 1;
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub use look_up as expand_densities;

/// As [`look_up`], 16 pixels at a time: one register holds a channel of all 16 colours.
#[cfg(target_arch = "wasm32")]
pub fn expand_densities(densities: &[u8], colours: &[Colour; 256], pixels: &mut [Colour]) {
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
    let (sixteens, mut index) = (&densities.as_chunks().0[..whole.len()], 0);
    while index < whole.len() {
        let channel =
            |which: usize| u8x16_swizzle(register(channels[which]), register(sixteens[index]));
        let (red_blue, green_alpha) = (zip(channel(0), channel(2)), zip(channel(1), channel(3)));
        let ((a, b), (c, d)) = (zip(red_blue.0, green_alpha.0), zip(red_blue.1, green_alpha.1));
        // SAFETY: as above, for 64 bytes.
        whole[index] = unsafe { transmute::<[v128; 4], [Colour; 16]>([a, b, c, d]) };
        index += 1;
    }
    look_up(&densities[16 * whole.len()..], colours, rest);
}
