//! Reads boards whose dead cells are spaces. Terminals often drop the spaces at the end of a line,
//! and with them the size of the board, so such a board is read only if its size is still certain.

use super::lines::Line;
use super::row::BARS;
use super::symbols::is_alive;
use super::{OutputProblem, PrintedBoard};
use crate::board::Board;
use crate::grids::boards::TestCase;

/// The numbers of characters that a cell may take. Wider cells fit by chance less often.
const CELL_WIDTHS: [usize; 3] = [3, 2, 1];
/// Fewer rows that cannot be read are taken for a decoration.
const MIN_ROWS: usize = 3;
/// So many live cells are hardly all in even or all in odd columns by chance.
const MIN_MARKS_FOR_SPACING: usize = 8;

/// A line of spaces and live cells, without the bars at its sides.
#[derive(Clone, Default)]
struct Row {
    /// The positions of the characters that are not spaces.
    marks: Vec<usize>,
    length: usize,
}

impl Row {
    fn parse(line: &Line) -> Option<Row> {
        let between_bars = || line.text.trim().strip_prefix(BARS)?.strip_suffix(BARS);
        let text = between_bars().unwrap_or(&line.text);
        let symbol = text.trim_start().chars().next().unwrap_or('*');
        let is_row = is_alive(symbol) && text.chars().all(|each| each == ' ' || each == symbol);
        let marks = text.chars().enumerate().filter(|&(_, each)| each == symbol);
        let row = Row { marks: marks.map(|(at, _)| at).collect(), length: text.chars().count() };
        (is_row && !line.is_taken).then_some(row)
    }

    fn has_cells(&self) -> bool {
        !self.marks.is_empty()
    }
}

/// Reads the first rows as a test board with cells of some width. Returns how many rows it took.
type Reader = fn(&[Row], &TestCase, usize) -> Option<(Board, usize)>;

/// A board that has been found, and the number of lines that it takes.
struct Found {
    case: usize,
    board: Board,
    rows: usize,
}

/// Returns the boards in the lines that are not taken yet, and marks their lines as taken.
pub fn take_boards(
    lines: &mut [Line],
    cases: &[TestCase],
) -> Vec<Result<PrintedBoard, OutputProblem>> {
    let mut results = Vec::new();
    let are_rows = |a: &Line, b: &Line| Row::parse(a).is_some() && Row::parse(b).is_some();
    for lines in lines.chunk_by_mut(are_rows) {
        let rows: Vec<Row> = lines.iter().filter_map(Row::parse).collect();
        let mut start = 0;
        while start < rows.len() {
            let (rest, line) = (&rows[start..], lines[start].number);
            if rest[0].length == 0 {
                start += 1;
                continue;
            }
            let padded = count_padded(rest);
            let unread = &rest[..padded.unwrap_or(rest.len())];
            let taken =
                if let Some(Found { case, board, rows }) = find(unread, padded.is_some(), cases) {
                    results.push(Ok(PrintedBoard { case, line, board }));
                    rows
                } else if padded.is_none() && !rest[0].has_cells() {
                    1
                } else if padded.is_some() || looks_like_board(rest) {
                    results.extend(
                        unread
                            .iter()
                            .any(Row::has_cells)
                            .then_some(Err(OutputProblem::UnclearSpaces { line })),
                    );
                    unread.len()
                } else {
                    break;
                };
            lines[start..][..taken].iter_mut().for_each(|line| line.is_taken = true);
            start += taken;
        }
    }
    results
}

fn looks_like_board(rows: &[Row]) -> bool {
    let with_cells: Vec<&Row> = rows.iter().filter(|row| row.has_cells()).collect();
    with_cells.len() >= MIN_ROWS && with_cells.iter().any(|row| row.marks.len() < row.length)
}

/// Returns the number of equally long rows at the start, if they have kept the spaces at their ends.
fn count_padded(rows: &[Row]) -> Option<usize> {
    let count = rows.iter().take_while(|row| row.length == rows[0].length).count();
    let ends_in_space = |row: &Row| row.marks.last().map_or(0, |mark| mark + 1) < row.length;
    (count >= MIN_ROWS && rows[..count].iter().any(ends_in_space)).then_some(count)
}

/// Finds the board with which the rows begin.
fn find(rows: &[Row], is_padded: bool, cases: &[TestCase]) -> Option<Found> {
    let readers: &[Reader] =
        if is_padded { &[with_all_spaces] } else { &[as_start_or_right, touching_the_edges] };
    readers.iter().find_map(|read| {
        CELL_WIDTHS.into_iter().find_map(|cell_width| {
            cases.iter().enumerate().find_map(|(index, case)| {
                let (board, rows) = read(rows, case, cell_width)?;
                Some(Found { case: index, board, rows })
            })
        })
    })
}

/// Lines that have kept their spaces are all as long as the board is wide.
fn with_all_spaces(rows: &[Row], case: &TestCase, cell_width: usize) -> Option<(Board, usize)> {
    let (Board { width, height, .. }, length) = (&case.start, rows[0].length);
    // The space between the cells may be missing at the end, or stand at both ends.
    let slack = usize::from(cell_width > 1);
    if length.abs_diff(width * cell_width) > slack {
        return None;
    }
    let board = to_board(rows.get(..*height)?, case, cell_width, 0)?;
    // Further generations may follow without a gap, but then the first must show that it is one.
    let is_known = board == case.start || board == case.expected;
    (rows.len() == *height || is_known && rows.len().is_multiple_of(*height))
        .then_some((board, *height))
}

/// The start board and the right result are recognised however many spaces they have lost.
fn as_start_or_right(rows: &[Row], case: &TestCase, cell_width: usize) -> Option<(Board, usize)> {
    [&case.start, &case.expected].into_iter().find_map(|known| {
        let empty_rows = known.cells.iter().position(|&is_alive| is_alive)? / known.width;
        let count = rows.len().min(known.height - empty_rows);
        let board = to_board(&rows[..count], case, cell_width, empty_rows)?;
        (board == *known).then_some((board, count))
    })
}

/// Live cells in the first row, the last row and the last column show the size.
fn touching_the_edges(rows: &[Row], case: &TestCase, cell_width: usize) -> Option<(Board, usize)> {
    let Board { width, height, .. } = case.start;
    let board =
        to_board(rows.get(..height).filter(|rows| rows[0].has_cells())?, case, cell_width, 0)?;
    let ends_there = rows[height - 1].has_cells() && !rows.get(height).is_some_and(Row::has_cells);
    let is_wide = (0..height).any(|y| board.is_alive((width - 1, y)));
    // Rows without any space are part of a grid that has another symbol for its dead cells.
    let has_spaces = board.cells.contains(&false);
    (ends_there && is_wide && has_spaces).then_some((board, height))
}

/// Puts the rows onto the test board, below `top` empty ones, if they fit cells of this width.
fn to_board(rows: &[Row], case: &TestCase, cell_width: usize, top: usize) -> Option<Board> {
    let mut board = Board::new(case.start.width, case.start.height, |_| false);
    let marks = || rows.iter().flat_map(|row| &row.marks);
    if marks().any(|mark| mark / cell_width >= board.width) {
        return None;
    }
    for (y, row) in rows.iter().enumerate() {
        for mark in &row.marks {
            board.cells[(top + y) * board.width + mark / cell_width] = true;
        }
    }
    // Many cells that are all in every other place belong to a narrower board.
    let parity = marks().next().map(|mark| mark % 2);
    if cell_width == 1
        && marks().count() >= MIN_MARKS_FOR_SPACING
        && marks().all(|mark| Some(mark % 2) == parity)
    {
        return None;
    }
    // A live cell is one symbol, always in the same place, or it is filled with them.
    let place = marks().next().map(|mark| mark % cell_width);
    let is_aligned = marks().all(|mark| Some(mark % cell_width) == place);
    (is_aligned || marks().count() == cell_width * board.population()).then_some(board)
}
