//! Writes the cells of an apgcode in extended Wechsler format, which has one character for each
//! column of five cells: <https://conwaylife.com/wiki/Apgcode>.

use rules::geometry::{Point, Rect, Symmetry};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const STRIP_HEIGHT: i64 = 5;
/// `yz` skips this many empty columns.
const MAX_GAP: usize = 39;

/// Encodes the cells in each orientation, and returns the code that [`pick_shorter`] prefers. The
/// cost grows with the area of the cells' bounds.
pub fn encode_shortest(cells: &[Point], orientations: &[Symmetry]) -> String {
    let transform = |by: &Symmetry| Vec::from_iter(cells.iter().map(|&cell| by.apply(cell)));
    orientations.iter().map(|by| encode(&transform(by))).reduce(pick_shorter).unwrap_or_default()
}

/// Returns the shorter code, or of two equally long ones the first in ASCII order.
pub fn pick_shorter(one: String, other: String) -> String {
    if (one.len(), &one) <= (other.len(), &other) { one } else { other }
}

fn encode(cells: &[Point]) -> String {
    let Some(bounds) = Rect::from_cells(cells) else { return "0".into() };
    let width = bounds.width as usize;
    let mut columns =
        vec![0u8; width * ((bounds.height + STRIP_HEIGHT - 1) / STRIP_HEIGHT) as usize];
    for Point { x, y } in cells.iter().map(|&cell| cell - bounds.corner()) {
        columns[(y / STRIP_HEIGHT) as usize * width + x as usize] |= 1 << (y % STRIP_HEIGHT);
    }
    let mut text = String::new();
    for strip in columns.chunks(width) {
        let mut gap = 0;
        for &column in strip {
            if column == 0 {
                gap += 1;
            } else {
                push_gap(std::mem::take(&mut gap), &mut text);
                text.push(DIGITS[usize::from(column)].into());
            }
        }
        text.push('z');
    }
    text.pop();
    text
}

fn push_gap(mut gap: usize, text: &mut String) {
    while gap >= 4 {
        let part = gap.min(MAX_GAP);
        text.extend(['y', DIGITS[part - 4].into()]);
        gap -= part;
    }
    text.push_str(["", "0", "w", "x"][gap]);
}
