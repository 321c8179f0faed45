//! The right results come from the oracle, and the wrong ones from programs that are written here.

mod findings;
mod output;

use crate::*;
use oracle::{Cells, naive_step};
use rules::Rule;
use rules::geometry::{Size, Surface, point};

type Rows = Vec<Vec<bool>>;

/// Reads the test boards from their files, as a pupil's program would.
fn starts() -> Vec<Rows> {
    let read = |text: &String| {
        let mut numbers = text.split_whitespace().map(|number| number.parse::<usize>().unwrap());
        let (height, width) = (numbers.next().unwrap(), numbers.next().unwrap());
        let cells: Vec<bool> = numbers.map(|number| number == 1).collect();
        assert_eq!(cells.len(), width * height);
        cells.chunks(width).map(<[bool]>::to_vec).collect()
    };
    test_boards().iter().map(read).collect()
}

fn at(rows: &Rows, x: i64, y: i64) -> bool {
    rows.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&true)
}

fn build(like: &Rows, is_alive: impl Fn(i64, i64) -> bool) -> Rows {
    let row = |y| (0..like[0].len() as i64).map(|x| is_alive(x, y)).collect();
    (0..like.len() as i64).map(row).collect()
}

fn by_oracle(rows: &Rows, rule: &str, wraps: bool) -> Rows {
    let size = Size { width: rows[0].len() as u32, height: rows.len() as u32 };
    let mut cells = Cells::new();
    for (y, row) in rows.iter().enumerate() {
        cells.extend((0..row.len()).filter(|&x| row[x]).map(|x| point(x as i64, y as i64)));
    }
    let surface = if wraps { Surface::Torus(size) } else { Surface::Walled(size) };
    let next = naive_step(&cells, Rule::parse(rule).unwrap(), surface);
    build(rows, |x, y| next.contains(&point(x, y)))
}

fn right(rows: &Rows) -> Rows {
    by_oracle(rows, "B3/S23", false)
}

/// Prints each row between two texts, with a separator between its cells.
fn print(rows: &Rows, [dead, alive]: [&str; 2], [before, between, after]: [&str; 3]) -> String {
    let line = |row: &Vec<bool>| {
        let cells = Vec::from_iter(row.iter().map(|&cell| if cell { alive } else { dead }));
        format!("{before}{}{after}", cells.join(between))
    };
    rows.iter().map(line).collect()
}

fn plain(rows: &Rows) -> String {
    print(rows, ["0", "1"], ["", " ", "\n"])
}
