//! The picture of one bit a pixel in which the engines pass visible cells to the renderer.

/// Rows of 64-bit words, whose lowest bit is the leftmost pixel. Bits past `width` are undefined.
#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    words: Vec<u64>,
}

impl Bitmap {
    /// Empties the bitmap and gives it a new size, keeping its allocation.
    pub fn reset(&mut self, width: usize, height: usize) {
        (self.width, self.height) = (width, height);
        self.words.clear();
        self.words.resize(self.stride() * height, 0);
    }

    /// Returns the words in a row. A spare one lets `paint` write across a word's end without a check.
    fn stride(&self) -> usize {
        self.width.div_ceil(64) + 1
    }

    pub fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.stride()..][..self.stride()]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [u64] {
        let stride = self.stride();
        &mut self.words[y * stride..][..stride]
    }

    pub fn get(&self, x: usize, y: usize) -> bool {
        self.row(y)[x / 64] >> (x % 64) & 1 == 1
    }

    /// Sets a pixel for each set bit, from `x` rightwards. Pixels outside the bitmap are ignored.
    #[inline(always)]
    pub fn paint(&mut self, x: i64, y: i64, bits: u64) {
        if y as u64 >= self.height as u64 || x <= -64 || x >= self.width as i64 {
            return;
        }
        let (x, bits) = if x < 0 { (0, bits >> -x) } else { (x as usize, bits) };
        let word = y as usize * self.stride() + x / 64;
        self.words[word] |= bits << (x % 64);
        // One shift by 64 would overflow.
        self.words[word + 1] |= bits >> 1 >> (63 - x % 64);
    }
}
