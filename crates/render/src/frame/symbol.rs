//! Defines the digits and other symbols that are drawn inside cells. They are pen strokes, so they
//! stay smooth at any zoom and need no font.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A digit from 0 to 8.
    Digit(u32),
    Ring,
    Cross,
    Tick,
    Exclamation,
}

/// Each symbol's points on a 15x15 square, as two hex digits: x, then y. A 0 lifts the pen.
const STROKES: [&[u8]; 13] = [
    &[0x73, 0x83, 0xa5, 0xaa, 0x8c, 0x7c, 0x5a, 0x55, 0x73],
    &[0x55, 0x83, 0x8c],
    &[0x54, 0x63, 0x93, 0xa4, 0xa6, 0x5c, 0xac],
    &[0x54, 0x63, 0x93, 0xa4, 0xa6, 0x87, 0x77, 0x87, 0xa9, 0xab, 0x9c, 0x6c, 0x5b],
    &[0x9c, 0x93, 0x4a, 0xba],
    &[0xa3, 0x53, 0x57, 0x97, 0xa8, 0xab, 0x9c, 0x5c],
    &[0x93, 0x73, 0x56, 0x5b, 0x6c, 0x9c, 0xab, 0xa8, 0x97, 0x57],
    &[0x53, 0xa3, 0x6c],
    &[0x63, 0x93, 0xa4, 0xa6, 0x59, 0x5b, 0x6c, 0x9c, 0xab, 0xa9, 0x56, 0x54, 0x63],
    &[0x63, 0x93, 0xb4, 0xc6, 0xc9, 0xbb, 0x9c, 0x6c, 0x4b, 0x39, 0x36, 0x44, 0x63],
    &[0x44, 0xbb, 0, 0xb4, 0x4b],
    &[0x38, 0x6b, 0xc4],
    &[0x73, 0x78, 0x88, 0x83, 0x73, 0, 0x7c, 0x8c],
];

/// Keeps each symbol's alpha mask, at the size at which it was last drawn.
#[derive(Default)]
pub struct MaskCache([Vec<u8>; STROKES.len()]);

impl MaskCache {
    pub fn get(&mut self, symbol: Symbol, side: usize) -> &[u8] {
        let index = match symbol {
            Symbol::Digit(digit) => digit as usize,
            Symbol::Ring => 9,
            Symbol::Cross => 10,
            Symbol::Tick => 11,
            Symbol::Exclamation => 12,
        };
        if self.0[index].len() != side * side {
            let pen_radius = if matches!(symbol, Symbol::Digit(_)) { 0.7 } else { 1.05 };
            let alpha = |pixel: usize| coverage(STROKES[index], pen_radius, side, pixel);
            self.0[index] = (0..side * side).map(alpha).collect();
        }
        &self.0[index]
    }
}

/// Returns how much of a pixel the stroke covers, from 0 to 255, in a square of `side` pixels.
fn coverage(stroke: &[u8], pen_radius: f32, side: usize, pixel: usize) -> u8 {
    let unit = side as f32 / 15.0;
    let (x, y) = (((pixel % side) as f32 + 0.5) / unit, ((pixel / side) as f32 + 0.5) / unit);
    let mut min_distance_squared = f32::MAX;
    for ends in stroke.windows(2).filter(|ends| ends[0] != 0 && ends[1] != 0) {
        let (from_x, from_y) = (f32::from(ends[0] >> 4), f32::from(ends[0] & 15));
        let (dx, dy) = (f32::from(ends[1] >> 4) - from_x, f32::from(ends[1] & 15) - from_y);
        let nearest =
            (((x - from_x) * dx + (y - from_y) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        let (gap_x, gap_y) = (x - from_x - nearest * dx, y - from_y - nearest * dy);
        min_distance_squared = min_distance_squared.min(gap_x * gap_x + gap_y * gap_y);
    }
    (((pen_radius - min_distance_squared.sqrt()) * unit + 0.6) * 255.0) as u8
}
