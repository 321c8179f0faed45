//! The cells of an apgcode, in extended Wechsler format: a letter for each column of five cells.

use rules::geometry::{Point, Rect, Symmetry};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const STRIP: i64 = 5;
const LONGEST_GAP: usize = 39;

/// The shortest spelling of the cells in any of some orientations, and of those the first in ASCII
/// order. Its cost follows the area around the cells.
pub fn wechsler(cells: &[Point], ways: &[Symmetry]) -> String {
    let turned = |way: &Symmetry| Vec::from_iter(cells.iter().map(|&cell| way.of(cell)));
    ways.iter().map(|way| spell(&turned(way))).reduce(shorter).unwrap_or_default()
}

pub fn shorter(one: String, other: String) -> String {
    if (one.len(), &one) <= (other.len(), &other) { one } else { other }
}

fn spell(cells: &[Point]) -> String {
    let Some(bounds) = Rect::around(cells) else { return "0".into() };
    let width = bounds.width as usize;
    let mut columns = vec![0u8; width * ((bounds.height + STRIP - 1) / STRIP) as usize];
    for Point { x, y } in cells.iter().map(|&cell| cell - bounds.corner()) {
        columns[(y / STRIP) as usize * width + x as usize] |= 1 << (y % STRIP);
    }
    let mut text = String::new();
    for strip in columns.chunks(width) {
        let mut gap = 0;
        for &column in strip {
            if column == 0 {
                gap += 1;
            } else {
                spell_gap(std::mem::take(&mut gap), &mut text);
                text.push(DIGITS[usize::from(column)].into());
            }
        }
        text.push('z');
    }
    text.pop();
    text
}

fn spell_gap(mut gap: usize, text: &mut String) {
    while gap >= 4 {
        let part = gap.min(LONGEST_GAP);
        text.extend(['y', DIGITS[part - 4].into()]);
        gap -= part;
    }
    text.push_str(["", "0", "w", "x"][gap]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read;
    use oracle::{for_each_seed, soup};
    use rules::geometry::{Rect, point, rect};

    #[test]
    fn a_spelling_reads_back_as_cells_with_the_same_spelling_in_any_orientation() {
        for_each_seed(100, |random| {
            let cells = Vec::from_iter(soup(random, rect(-7, 3, 120, 23), 0.006));
            let ways = Symmetry::group(Symmetry::OF_SQUARES);
            let code = wechsler(&cells, &ways);
            let pattern = read(&format!("xs{}_{code}", cells.len())).unwrap();
            let listed = pattern.cells.view().list(Rect::EVERYWHERE, usize::MAX).unwrap();
            let again = Vec::from_iter(listed.iter().map(|cell| point(-cell.y, cell.x)));
            assert_eq!(wechsler(&again, &ways), code);
        });
    }
}
