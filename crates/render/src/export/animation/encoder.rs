//! Writes a GIF that loops for ever, and whose speed is chosen after its last frame.

use crate::Colour;
use gif::{Encoder, Frame, Repeat};

const CANNOT_FAIL: &str = "writing to memory cannot fail";
/// A frame starts with its graphic control extension, which has the delay at this byte.
const DELAY_OFFSET: usize = 4;

pub struct GifEncoder {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    height: u16,
    /// The offset in the file at which each frame starts.
    frame_offsets: Vec<usize>,
}

impl GifEncoder {
    pub fn new(width: u16, height: u16, colour_table: &[Colour]) -> GifEncoder {
        let mut table = Vec::new();
        for colour in colour_table {
            table.extend_from_slice(&colour.to_le_bytes()[..3]);
        }
        let mut encoder = Encoder::new(Vec::new(), width, height, &table).expect(CANNOT_FAIL);
        encoder.set_repeat(Repeat::Infinite).expect(CANNOT_FAIL);
        GifEncoder { encoder, width, height, frame_offsets: Vec::new() }
    }

    /// Adds a frame, given as an index into the colour table for each pixel, row by row.
    pub fn add_frame(&mut self, indices: &[u8]) {
        let (width, height) = (self.width, self.height);
        let frame = Frame { width, height, buffer: indices.into(), ..Frame::default() };
        self.frame_offsets.push(self.byte_count());
        self.encoder.write_frame(&frame).expect(CANNOT_FAIL);
    }

    /// Returns the size of the file so far.
    pub fn byte_count(&self) -> usize {
        self.encoder.get_ref().len()
    }

    /// Sets the time for which each frame is shown, and returns the file.
    pub fn finish(self, centiseconds: u16) -> Vec<u8> {
        let mut file = self.encoder.into_inner().expect(CANNOT_FAIL);
        for offset in self.frame_offsets {
            file[offset + DELAY_OFFSET..][..2].copy_from_slice(&centiseconds.to_le_bytes());
        }
        file
    }
}
