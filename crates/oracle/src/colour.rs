//! Measures how different two colours look, in the CIELAB space of 1976.

/// The rows give X, Y and Z from linear red, green and blue, as shares of daylight's white.
const SRGB_TO_XYZ: [[f64; 3]; 3] =
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn to_lab(pixel: u32) -> [f64; 3] {
    let linear = pixel.to_le_bytes().map(|byte| match f64::from(byte) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let [x, y, z] = SRGB_TO_XYZ.map(|row| {
        let share: f64 = row.iter().zip(linear).map(|(weight, value)| weight * value).sum();
        if share > 0.008856 { share.cbrt() } else { 7.787 * share + 16.0 / 116.0 }
    });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// Takes pixels whose little-endian bytes are R, G, B and A. Black and white are 100 apart, and about
/// 2.3 can just be noticed.
pub fn colour_difference(one: u32, other: u32) -> f64 {
    let pairs = to_lab(one).into_iter().zip(to_lab(other));
    pairs.map(|(one, other)| (one - other).powi(2)).sum::<f64>().sqrt()
}
