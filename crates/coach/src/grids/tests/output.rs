//! Output as real programs print it.

use super::*;
use crate::OutputProblem::*;
use oracle::for_each_seed;
use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom};

const DIGITS: [&str; 2] = ["0", "1"];
const STARS: [&str; 2] = [".", "*"];
const SPACES: [&str; 2] = [" ", "*"];
const COMPACT: [&str; 3] = ["", "", "\n"];

/// A program that also lets lonely cells live.
fn wrong(rows: &Rows) -> Rows {
    by_oracle(rows, "B3/S123", false)
}

fn trim_lines(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// `style` gets the start and the result. Each board is tried alone, and then all together.
#[track_caller]
fn assert_reads(style: impl Fn(&Rows, &Rows) -> String) {
    // The last program leaves few cells, which fit boards of other sizes more easily.
    assert_reads_of(&[right, wrong, |rows| by_oracle(rows, "B4/S2", false)], style);
}

#[track_caller]
fn assert_reads_of(programs: &[fn(&Rows) -> Rows], style: impl Fn(&Rows, &Rows) -> String) {
    for program in programs {
        let (mut all, mut all_plain) = (String::new(), String::new());
        for start in starts() {
            let (text, clean) = (style(&start, &program(&start)), plain(&program(&start)));
            assert_eq!(review(&text, false), review(&clean, false), "\n{text}");
            all += &text;
            all_plain += &clean;
        }
        assert_eq!(review(&all, false), review(&all_plain, false), "\n{all}");
    }
}

#[test]
fn any_usual_symbols_and_separators_are_read() {
    let symbols = [DIGITS, STARS, ["-", "#"], [".", "O"], ["_", "x"], ["O", "X"], ["X", "O"]];
    let words = [["false", "true"], ["FALSE", "TRUE"], [".", "0"], ["□", "■"], ["⬜", "⬛"]];
    let layouts = [
        COMPACT,
        ["", " ", " \n"],
        ["  ", "  ", "\r\n"],
        ["", "\t", "\t\n"],
        ["", ",", ",\n"],
        ["[", ", ", "]\n"],
        ["|", "", "|\n"],
        ["| ", " | ", " |\n"],
        ["[", "][", "]\n"],
        ["", " ", "\n\n"],
    ];
    for symbols in symbols.into_iter().chain(words) {
        for layout in layouts {
            // Whether `X` or `O` is alive shows only if most cells are right.
            assert_reads_of(&[right, wrong], |_, next| print(next, symbols, layout));
        }
    }
    assert_reads(|_, next| print(next, ["0.0", "1.0"], ["", " ", "\n"]));
    assert_reads(|_, next| print(next, [".", "\x1b[32m#\x1b[0m"], COMPACT));
}

#[test]
fn arrays_and_missing_line_breaks_are_read() {
    for symbols in [DIGITS, ["false", "true"], SPACES] {
        assert_reads(|_, next| {
            let rows = print(next, symbols, ["[", ", ", "], "]);
            format!("Next: [{}]\n", rows.trim_end_matches([',', ' ']))
        });
    }
    assert_reads(|_, next| print(next, DIGITS, ["", " ", " "]) + "\n");
    assert_reads(|_, next| print(next, DIGITS, ["", "\n", "\n"]) + "\n");
}

#[test]
fn titles_sizes_prompts_and_the_start_board_are_passed_over() {
    let size = |rows: &Rows| format!("{} {}\n", rows.len(), rows[0].len());
    assert_reads(|_, next| format!("\u{feff}{}{}", size(next), plain(next)));
    assert_reads(|start, next| plain(start) + &plain(next));
    assert_reads(|start, next| plain(start) + &print(next, STARS, COMPACT));
    assert_reads(|start, next| size(start) + &plain(start) + &print(next, SPACES, COMPACT));
    assert_reads(|start, next| {
        let [start, next] = [start, next].map(|rows| print(rows, STARS, COMPACT));
        format!(
            "ada@pc:~/life$ java Life < board-1.txt\n*** Life ***\nGeneration 0:\n{start}-----\n\
             Generation 1:\n{next}Seconds: 0.001\n\nProcess finished with exit code 0\nPS C:\\> \n"
        )
    });
}

#[test]
fn borders_and_numbered_rows_are_passed_over() {
    for symbols in [STARS, SPACES] {
        assert_reads(|_, next| {
            let line = format!("+{}+\n", "-".repeat(next[0].len()));
            format!("{line}{}{line}", print(next, symbols, ["|", "", "|\n"]))
        });
        assert_reads(|_, next| {
            let line = "----".repeat(next[0].len()) + "-\n";
            line.clone() + &print(next, symbols, ["| ", " | ", &format!(" |\n{line}")])
        });
    }
    assert_reads(|start, next| {
        let line = "-".repeat(next[0].len());
        format!("{}{line}\n{}", print(start, STARS, COMPACT), print(next, STARS, COMPACT))
    });
    assert_reads(|_, next| {
        let line = "#".repeat(next[0].len() + 2);
        format!("{line}\n{}{line}\n\n", print(next, STARS, ["#", "", "#\n"]))
    });
    assert_reads(|_, next| {
        let header = String::from_iter((0..next[0].len()).map(|x| format!(" {x}")));
        let rows = plain(next);
        let rows = rows.lines().enumerate().map(|(y, row)| format!("{y:2} {row}\n"));
        format!("  {header}\n{}", String::from_iter(rows))
    });
}

#[test]
fn spaces_are_read_as_dead_cells() {
    for layout in [COMPACT, ["", " ", " \n"], ["", " ", "\n"], [" ", " ", "\n"], ["[", "][", "]\n"]]
    {
        assert_reads(|_, next| print(next, SPACES, layout) + "\n");
    }
    assert_reads(|_, next| print(next, ["  ", "██"], COMPACT) + "\n");
}

#[test]
fn a_board_that_has_lost_its_spaces_is_read_or_refused_but_never_misread() {
    for layout in [COMPACT, ["", " ", "\n"]] {
        let trimmed = |rows: &Rows| {
            review(trim_lines(&print(rows, SPACES, layout)).trim_matches('\n'), false)
        };
        for start in starts() {
            assert_eq!(trimmed(&right(&start)), review(&plain(&right(&start)), false));
            let next = wrong(&start);
            let shows_size = next[0].contains(&true)
                && next[next.len() - 1].contains(&true)
                && next.iter().any(|row| row[row.len() - 1]);
            match shows_size {
                true => assert_eq!(trimmed(&next), review(&plain(&next), false)),
                false => assert_eq!(trimmed(&next).problems, [UnclearSpaces { line: 1 }]),
            }
        }
    }
}

#[test]
fn of_several_generations_the_first_is_checked() {
    let start = &starts()[3];
    let text = [start.clone(), right(start), right(&right(start))].map(|rows| plain(&rows));
    let [board] = &review(&text.join("\n"), false).boards[..] else { panic!() };
    assert_eq!((board.number, board.differences, board.first_of_several), (4, 0, Some(10)));
}

#[test]
fn a_start_board_without_its_result_is_missing() {
    let starts = starts();
    let text = [&starts[0], &right(&starts[0]), &starts[1]].map(plain).concat() + "Exception";
    let result = review(&text, false);
    assert_eq!((result.boards.len(), result.missing[0], result.findings), (1, 2, vec![]));
}

#[test]
fn what_cannot_be_read_gets_its_cause() {
    let row = "0 1 0 0 1\n";
    for (text, problem) in [
        (String::new(), NoBoard),
        ("Segmentation fault".into(), NoBoard),
        ("Next:\n[[I@1b6d3586".into(), JavaAddress { line: 2 }),
        (format!("Result\n{}", row.repeat(4)), WrongSize { line: 2, rows: 4, columns: 5 }),
        ("0100100100\n".repeat(10), WrongSize { line: 1, rows: 10, columns: 10 }),
        ("010010\n".repeat(7), SwappedSize { line: 1, number: 2 }),
        (format!("{row}{row}0 1 0 0\n{row}{row}"), UnevenRow { line: 3, cells: 4, above: 5 }),
        (row.repeat(4) + "0 32764 0 1 0", UnclearSymbols { line: 1 }),
        ("01210\n".repeat(5), UnclearSymbols { line: 1 }),
        (".*#..\n".repeat(5), UnclearSymbols { line: 1 }),
        ("XOXOX\nOXOXO\n".repeat(2) + "XXOOO", UnclearSymbols { line: 1 }),
        ("0".repeat(200_001), TooLong { max: 200_000 }),
    ] {
        let result = review(&text, false);
        assert_eq!((result.boards, result.problems), (vec![], vec![problem]), "{text}");
    }
}

#[test]
fn a_board_of_a_fixed_size_is_no_test_board() {
    for (side, start) in
        [10, 20].into_iter().flat_map(|side| starts().into_iter().map(move |start| (side, start)))
    {
        let next = right(&start);
        let fixed = build(&vec![vec![false; side]; side], |x, y| at(&next, x, y));
        for text in [
            plain(&fixed),
            print(&fixed, ["O", "X"], COMPACT),
            print(&fixed, SPACES, COMPACT),
            print(&fixed, SPACES, ["|", "", "|\n"]),
        ] {
            let result = review(&text.repeat(2), false);
            assert_eq!((result.boards.len(), result.problems.len()), (0, 1), "{text}");
        }
    }
}

#[test]
fn a_soup_of_any_other_size_is_no_test_board() {
    let sizes = Vec::from_iter(starts().iter().map(|start| (start[0].len(), start.len())));
    let all_sizes = (5..=20).flat_map(|width| (4..=20).map(move |height| (width, height)));
    for (width, height) in all_sizes.filter(|size| !sizes.contains(size)) {
        let soup = Board::soup(width, height, (width * height) as u64);
        let rows: Rows = soup.cells.chunks(width).map(<[bool]>::to_vec).collect();
        for symbols in [DIGITS, ["O", "X"], SPACES] {
            for layout in [COMPACT, ["", " ", " \n"]] {
                let text = print(&rows, symbols, layout);
                let result = review(&text, false);
                assert_eq!((result.boards.len(), result.problems.len()), (0, 1), "\n{text}");
            }
        }
    }
}

#[test]
fn damaged_output_gets_a_result_or_a_cause() {
    let starts = starts();
    let pieces = ["\n", " ", "|", "[[", "]", ",", "#", "*", "-", "7", ":", "█", "\x1b", "true"];
    for_each_seed(3000, |random| {
        let symbols = *[DIGITS, STARS, SPACES].choose(random).unwrap();
        let layout = *[COMPACT, ["|", " ", "|\n"], ["#", "", "#\n"]].choose(random).unwrap();
        let text = print(starts.choose(random).unwrap(), symbols, layout);
        let mut parts = Vec::from_iter(text.split(""));
        for _ in 0..random.random_range(0..20) {
            *parts.choose_mut(random).unwrap() = pieces.choose(random).unwrap();
        }
        let result = review(&parts.concat(), false);
        assert!(result.boards.len() + result.problems.len() > 0, "{}", parts.concat());
    });
}

#[test]
fn a_result_with_one_line_lost_is_never_right() {
    for start in starts() {
        let text = plain(&right(&start));
        for lost in 0..start.len() {
            let lines = text.lines().enumerate().filter(|&(index, _)| index != lost);
            let result =
                review(&String::from_iter(lines.map(|(_, line)| format!("{line}\n"))), false);
            let (rows, columns) = (start.len() - 1, start[0].len());
            assert_eq!(result.problems, [WrongSize { line: 1, rows, columns }]);
        }
    }
}
