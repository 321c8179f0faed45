//! Animated GIFs that loop for ever.

use gif::{Encoder, Frame, Repeat};

const IN_MEMORY: &str = "writing to memory cannot fail";
/// A frame starts with its graphic control extension, which has the delay at this byte.
const DELAY_OFFSET: usize = 4;

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    /// What all frames have in common.
    frame: Frame<'static>,
    /// Where in the file each frame starts.
    starts: Vec<usize>,
}

impl Gif {
    pub fn new(width: u16, height: u16, palette: &[[u8; 3]]) -> Gif {
        let mut encoder =
            Encoder::new(Vec::new(), width, height, palette.as_flattened()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Gif { encoder, frame: Frame { width, height, ..Frame::default() }, starts: Vec::new() }
    }

    /// Takes an index into the palette for every pixel, row by row.
    pub fn add_frame(&mut self, indices: &[u8]) {
        let frame = Frame { buffer: indices.into(), ..self.frame.clone() };
        self.starts.push(self.bytes());
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
    }

    /// The size of the file so far.
    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    /// Takes the time for which each frame is shown, which may depend on what they all show.
    pub fn finish(self, centiseconds: u16) -> Vec<u8> {
        let mut file = self.encoder.into_inner().expect(IN_MEMORY);
        for start in self.starts {
            file[start + DELAY_OFFSET..][..2].copy_from_slice(&centiseconds.to_le_bytes());
        }
        file
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use oracle::for_each_seed;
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
            let mut gif = Gif::new(width, height, &palette);
            frames.iter().for_each(|frame| gif.add_frame(frame));
            let bytes_before_trailer = gif.bytes();
            let file = gif.finish(12);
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
