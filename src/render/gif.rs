//! Animated GIFs that loop for ever.

use gif::{Encoder, Frame, Repeat};

pub struct Gif {
    /// Writing to memory can only fail for want of it. The file is then left empty.
    encoder: Option<Encoder<Vec<u8>>>,
    width: u16,
    height: u16,
    centiseconds: u16,
}

impl Gif {
    /// Takes up to four colours, and the time for which each frame is shown.
    pub fn new(width: u16, height: u16, palette: &[[u8; 3]], centiseconds: u16) -> Gif {
        let mut encoder = Encoder::new(Vec::new(), width, height, palette.as_flattened()).ok();
        encoder.take_if(|encoder| encoder.set_repeat(Repeat::Infinite).is_err());
        Gif { encoder, width, height, centiseconds }
    }

    /// Takes an index into the palette for every pixel, row by row.
    pub fn add_frame(&mut self, indices: &[u8]) {
        let Gif { width, height, centiseconds: delay, .. } = *self;
        let frame = Frame { width, height, delay, buffer: indices.into(), ..Frame::default() };
        self.encoder.take_if(|encoder| encoder.write_frame(&frame).is_err());
    }

    /// The size of the file so far.
    pub fn bytes(&self) -> usize {
        self.encoder.as_ref().map_or(0, |encoder| encoder.get_ref().len())
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.and_then(|encoder| encoder.into_inner().ok()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_each_seed;
    use rand::RngExt;

    #[test]
    fn a_gif_decodes_to_its_frames_and_loops_for_ever() {
        for_each_seed(20, |random| {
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
            assert_eq!(decoder.repeat(), Repeat::Infinite);
        });
    }
}
