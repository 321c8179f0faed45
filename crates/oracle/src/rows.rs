//! Computes the rows of a one-dimensional rule as a textbook does, one below the other.

/// Returns the row after `row` under Wolfram's rule `number`. Its ends are joined, or else have dead
/// cells beyond them.
pub fn naive_next_row(number: u8, row: &[bool], is_ring: bool) -> Vec<bool> {
    let padded = [&[is_ring && row[row.len() - 1]], row, &[is_ring && row[0]]].concat();
    let case = |three: &[bool]| three.iter().fold(0, |bits, &cell| 2 * bits + u8::from(cell));
    padded.windows(3).map(|three| number >> case(three) & 1 == 1).collect()
}
