//! Animated GIFs of up to four colours that loop for ever. The `gif` crate's encoder would add
//! 2 KB to a script that has none to spare; the tests decode with it.

const COLOURS: usize = 4;
const CLEAR: usize = COLOURS;
const END: usize = CLEAR + 1;
const MOST_CODES: usize = 4096;

pub struct Gif {
    file: Vec<u8>,
    /// Width and height, as the file holds them.
    size: [u8; 4],
    centiseconds: u16,
}

impl Gif {
    /// Takes the colours, and the time for which each frame is shown.
    pub fn new(width: u16, height: u16, palette: &[[u8; 3]], centiseconds: u16) -> Gif {
        let size = (u32::from(width) | u32::from(height) << 16).to_le_bytes();
        let mut colours = [[0; 3]; COLOURS];
        colours[..palette.len()].copy_from_slice(palette);
        let has_four_colours = [0xf1, 0, 0];
        let loops = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0";
        let file =
            [&b"GIF89a"[..], &size, &has_four_colours, colours.as_flattened(), loops].concat();
        Gif { file, size, centiseconds }
    }

    /// Takes an index into the palette for every pixel, row by row.
    pub fn add_frame(&mut self, indices: &[u8]) {
        let [low, high] = self.centiseconds.to_le_bytes();
        let (delay, image_at_origin) = ([0x21, 0xf9, 4, 4, low, high, 0, 0], [0x2c, 0, 0, 0, 0]);
        let two_bits_a_pixel = [0, 2];
        for part in [&delay[..], &image_at_origin, &self.size, &two_bits_a_pixel] {
            self.file.extend_from_slice(part);
        }
        for block in compress(indices).chunks(255) {
            self.file.push(block.len() as u8);
            self.file.extend_from_slice(block);
        }
        self.file.push(0);
    }

    /// The size of the file so far.
    pub fn bytes(&self) -> usize {
        self.file.len()
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.file.push(b';');
        self.file
    }
}

/// LZW: each code stands for an earlier code and one more pixel.
fn compress(pixels: &[u8]) -> Vec<u8> {
    let (mut bytes, mut pending, mut pending_bits) = (Vec::new(), 0, 0);
    // A code is as wide as the newest one.
    let mut put = |code: usize, newest: usize| {
        pending |= code << pending_bits;
        pending_bits += newest.ilog2() + 1;
        while pending_bits >= 8 {
            bytes.push(pending as u8);
            (pending, pending_bits) = (pending >> 8, pending_bits - 8);
        }
    };
    let (mut longer, mut newest) = (vec![0u16; MOST_CODES * COLOURS], END);
    put(CLEAR, newest);
    let mut code = usize::from(pixels[0]);
    for pixel in pixels[1..].iter().map(|&pixel| usize::from(pixel)) {
        let known = &mut longer[code * COLOURS + pixel];
        if *known != 0 {
            code = usize::from(*known);
            continue;
        }
        put(code, newest);
        newest += 1;
        (*known, code) = (newest as u16, pixel);
        if newest == MOST_CODES - 1 {
            put(CLEAR, newest);
            longer.fill(0);
            newest = END;
        }
    }
    put(code, newest);
    put(END, newest + 1);
    // Seven zero bits push out the last byte.
    put(0, 1 << 6);
    bytes
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::testing::for_each_seed;
    use rand::RngExt;

    #[test]
    fn a_gif_decodes_to_its_frames_and_loops_for_ever() {
        for_each_seed(200, |random| {
            let (width, height) = (random.random_range(1..250), random.random_range(1..250));
            let colours = random.random_range(1..=4);
            let palette: Vec<[u8; 3]> = (0..colours).map(|_| random.random()).collect();
            let mut frame =
                || (0..width * height).map(|_| random.random_range(0..colours)).collect();
            let frames: [Vec<u8>; 3] = [frame(), frame(), frame()];
            let mut gif = Gif::new(width, height, &palette, 12);
            frames.iter().for_each(|frame| gif.add_frame(frame));
            let bytes_before_trailer = gif.bytes();
            let file = gif.finish();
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
}
