//! Groups rows of the same width into blocks, and finds the test board of each block's size.

use super::OutputProblem;
use super::lines::Line;
use super::row::{self, Content};
use super::symbols::Grid;
use crate::board::Board;
use crate::grids::boards::TestCase;

/// Anything smaller is not worth a message, since it may be a size, a count or a decoration.
const MIN_SIDE: usize = 3;

#[derive(Clone)]
pub struct Row {
    /// The row's index in the list of lines.
    index: usize,
    /// The number of lines of text above it.
    section: usize,
    symbols: Vec<char>,
}

pub type Block = Vec<Row>;

impl Row {
    fn width(&self) -> usize {
        self.symbols.len()
    }

    fn is_all(&self, symbol: char) -> bool {
        self.symbols.iter().all(|&each| each == symbol)
    }

    fn may_be_divider(&self) -> bool {
        "-_*#".chars().any(|symbol| self.is_all(symbol))
    }
}

fn is_uniform(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.is_all(rows[0].symbols[0]))
}

pub fn find(lines: &[Line]) -> Vec<Block> {
    let (mut rows, mut section) = (Vec::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        match row::parse(&line.text) {
            Content::Row(symbols) => rows.push(Row { index, section, symbols }),
            Content::Gap => {}
            Content::Text => section += 1,
        }
    }
    let runs: Vec<&[Row]> =
        rows.chunk_by(|a, b| a.index + 1 == b.index && a.width() == b.width()).collect();
    // A table has lines of dashes between its rows. Unlike dead cells, they have another width.
    let is_line = |index: usize| {
        let [row] = runs[index] else { return false };
        let is_as_wide =
            |other| runs.get(other).is_some_and(|run: &&[Row]| run[0].width() == row.width());
        row.is_all('-') && !is_as_wide(index.wrapping_sub(1)) && !is_as_wide(index + 1)
    };
    let runs = Vec::from_iter((0..runs.len()).filter(|&i| !is_line(i)).map(|i| runs[i]));
    // Single rows with gaps between them are one board with double spacing.
    let belong_together = |a: &&[Row], b: &&[Row]| match (a, b) {
        ([a], [b]) => a.section == b.section && a.width() == b.width(),
        _ => false,
    };
    runs.chunk_by(belong_together).map(<[_]>::concat).collect()
}

/// Returns the grids of all blocks that have a test board's size, and marks their lines as taken.
pub fn take_grids(blocks: &[Block], lines: &mut [Line], cases: &[TestCase]) -> Vec<Grid> {
    let mut grids = Vec::new();
    for block in blocks {
        // Rows of one symbol that differ all the same have spaces for their dead cells.
        let text = |row: &Row| lines[row.index].text.trim_matches(['[', ']', ',', ' ']);
        if is_uniform(block) && block.iter().any(|row| text(row) != text(&block[0])) {
            continue;
        }
        let readings = [Some(block.clone()), without_dividers(block), without_frame(block)];
        let found = readings.iter().flatten().find_map(|rows| split(rows, lines, cases));
        if let Some(found) = found {
            grids.extend(found);
            block.iter().for_each(|row| lines[row.index].is_taken = true);
        }
    }
    grids
}

/// A block may hold several generations of one board, or one board without the right line breaks.
fn split(rows: &[Row], lines: &[Line], cases: &[TestCase]) -> Option<Vec<Grid>> {
    let (width, height) = (rows.first()?.width(), rows.len());
    let is_flat = width.min(height) == 1 && !(is_uniform(rows) && rows[0].may_be_divider());
    let case = cases.iter().position(|TestCase { start, expected }| match is_flat {
        true => width * height == start.cells.len(),
        false if width != start.width || height % start.height > 0 => false,
        // Otherwise a tall grid of the wrong size would pass for several generations.
        false => height == start.height || begins_with(rows, start) || begins_with(rows, expected),
    })?;
    let to_grid = |rows: &[Row]| Grid {
        case,
        line: lines[rows[0].index].number,
        symbols: rows.iter().flat_map(|row| row.symbols.clone()).collect(),
    };
    Some(
        rows.chunks(if is_flat { height } else { cases[case].start.height }).map(to_grid).collect(),
    )
}

/// Whether the first rows show this board, whichever symbol stands for a live cell.
fn begins_with(rows: &[Row], board: &Board) -> bool {
    let mut cells = rows.iter().flat_map(|row| &row.symbols).zip(&board.cells);
    cells.all(|(&symbol, &cell)| (symbol == rows[0].symbols[0]) == (cell == board.cells[0]))
}

/// Leaves out lines such as `-----` that are just as wide as the board, but of another symbol.
fn without_dividers(rows: &[Row]) -> Option<Block> {
    let cells = rows.iter().filter(|row| !row.may_be_divider());
    let mut used: Vec<char> = cells.flat_map(|row| row.symbols.clone()).collect();
    used.sort();
    used.dedup();
    let kept = rows.iter().filter(|row| used.contains(&row.symbols[0]));
    Some(kept.cloned().collect())
}

/// Leaves out a frame of `#` or the like. Dead cells all around are rather a board of the wrong size.
fn without_frame(rows: &[Row]) -> Option<Block> {
    let frame = Some(rows[0].symbols[0]).filter(|&symbol| "#*+@█".contains(symbol))?;
    let rows = match rows {
        [top, inner @ .., bottom] if top.is_all(frame) && bottom.is_all(frame) => inner,
        _ => rows,
    };
    let without_sides = |row: &Row| {
        let symbols = row.symbols.strip_prefix(&[frame])?.strip_suffix(&[frame])?.to_vec();
        Some(Row { symbols, ..*row }).filter(|row| row.width() > 0)
    };
    rows.iter().map(without_sides).collect()
}

/// Says what is wrong with the blocks that look like boards, but were not taken.
pub fn explain_rest(blocks: &[Block], lines: &[Line], cases: &[TestCase]) -> Vec<OutputProblem> {
    let is_left = |block: &&Block| {
        let is_decoration = is_uniform(block) && block[0].may_be_divider();
        block[0].width() >= MIN_SIDE && !is_decoration && !lines[block[0].index].is_taken
    };
    let left: Vec<&Block> = blocks.iter().filter(is_left).collect();
    let explain = |group: &[&Block]| {
        let (first, line) = (group[0], lines[group[0][0].index].number);
        let (rows, columns) = (first.len(), first[0].width());
        if let Some(second) = group.get(1) {
            let (line, cells) = (lines[second[0].index].number, second[0].width());
            return OutputProblem::UnevenRow { line, cells, above: columns };
        }
        let is_turned = |case: &TestCase| (case.start.width, case.start.height) == (rows, columns);
        match cases.iter().position(is_turned) {
            Some(index) => OutputProblem::SwappedSize { line, number: index + 1 },
            None => OutputProblem::WrongSize { line, rows, columns },
        }
    };
    left.chunk_by(|above, below| above[above.len() - 1].index + 1 == below[0].index)
        .filter(|group| group.iter().map(|block| block.len()).sum::<usize>() >= MIN_SIDE)
        .map(explain)
        .collect()
}
