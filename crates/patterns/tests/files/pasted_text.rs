//! A file as people save or paste it gives the same cells as a clean one.

use super::*;

type Change = fn(&str) -> Vec<u8>;

fn each_line(text: &str, change: fn(&str) -> String) -> Vec<u8> {
    text.lines().map(change).collect::<String>().into()
}

const CHANGES: &[(&str, Change)] = &[
    ("byte order mark", |text| format!("\u{feff}{text}").into()),
    ("Latin-1", |text| [b"Gr\xf6\xdfe\xa0eins\n", text.as_bytes()].concat()),
    ("CR LF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("CR CR LF", |text| text.replace('\n', "\r\r\n").into()),
    ("no last line end", |text| text.trim_end().into()),
    ("DOS end mark", |text| format!("{text}\u{1a}").into()),
    ("zero padding", |text| format!("{text}\0\0\0").into()),
    ("capitals", |text| text.to_uppercase().into()),
    ("lower case", |text| text.to_lowercase().into()),
    ("empty lines around", |text| format!("\n \n{text}\n\t\n").into()),
    ("indented", |text| each_line(text, |line| format!("    {line}  \n"))),
    ("indented by a tab", |text| each_line(text, |line| format!("\t{line}\n"))),
    ("non-breaking spaces", |text| format!(" {text}").replace(' ', "\u{a0}").into()),
    ("zero-width spaces", |text| text.replace('\n', "\u{200b}\n").into()),
    ("e-mail", |text| each_line(text, |line| format!("> > {line}\n"))),
    ("title", |text| format!("My pattern of 3 May!\n\n{text}").into()),
    ("underlined title", |text| format!("Glider\n------\n{text}").into()),
    ("banner", |text| format!("########\n# Glider\n########\n{text}").into()),
    ("greeting", |text| format!("{text}\nKind regards,\nAnna\n").into()),
    ("forum tags", |text| format!("Try this: [code]{}[/code] Nice?", text.trim_end()).into()),
    ("Markdown", |text| format!("# Title\nLook at this!\n\n```text\n{text}```\nThanks.\n").into()),
    ("<br>", |text| text.replace('\n', "<br>").into()),
    ("<br /> and line ends", |text| text.replace('\n', "<br />\n").replace("  ", "&nbsp; ").into()),
    ("paragraphs", |text| each_line(text, |line| format!("<p class=\"a\">&nbsp;{line}</p>\n\n"))),
];

/// The cells as rows of text.
pub fn drawn(cells: &Cells, [dead, alive]: [&str; 2], between: &str) -> String {
    let bounds = tree_of(cells).view().bounds().unwrap();
    let row = |y| {
        let mark = |x| if cells.contains(&point(x, y)) { alive } else { dead };
        (0..bounds.right()).map(mark).collect::<Vec<_>>().join(between) + "\n"
    };
    (0..bounds.bottom()).map(row).collect()
}

/// As dblife writes them, after a line that moves its cursor.
pub fn counted(cells: &Cells) -> String {
    let run = |run: &[u8]| match run[0] as char {
        mark if run.len() == 1 => mark.to_string(),
        mark => format!("{}{mark}", run.len()),
    };
    let rows = drawn(cells, [".", "O"], "");
    format!("5k12h@!\n{}", rows.as_bytes().chunk_by(u8::eq).map(run).collect::<String>())
}

pub fn any_shape(random: &mut Random) -> Cells {
    let area = rect(0, 0, random.random_range(3..40), random.random_range(2..12));
    let mut cells = soup(random, area, 0.3);
    cells.extend([point(0, 0), point(2, 1)]);
    cells.remove(&point(1, 0));
    cells
}

#[test]
fn every_format_survives_every_change() {
    for_each_seed(12, |random| {
        let (cells, rule) = (any_shape(random), *any_transition(random).rule());
        let pattern = Pattern { cells: tree_of(&cells), rule: Some(rule), ..Pattern::default() };
        let mut files = Vec::from(FORMATS.map(|format| (write(&pattern, format).unwrap(), rule)));
        let Rect { width, height, .. } = pattern.cells.view().bounds().unwrap();
        let listed = drawn(&cells, ["false", "true"], ", ");
        files.extend([
            (format!("#Life 1.05\n#R {rule}\n#P -3 4\n{}", drawn(&cells, [".", "*"], "")), rule),
            (files[0].0.split_once('\n').unwrap().1.into(), Rule::LIFE),
            (drawn(&cells, [".", "O"], ""), Rule::LIFE),
            (format!("! \"Name\"\n{}", counted(&cells)), Rule::LIFE),
            (drawn(&cells, ["0", "1"], ","), Rule::LIFE),
            (drawn(&cells, ["0", "1"], "\t"), Rule::LIFE),
            (format!("{height} {width}\n{}", drawn(&cells, [".", "*"], "")), Rule::LIFE),
            (format!("{width},{height}\n{}", drawn(&cells, ["0", "1"], ",")), Rule::LIFE),
            (format!("[\n[{}]\n]\n", listed.trim_end().replace('\n', "],\n[")), Rule::LIFE),
        ]);
        for (text, rule) in files {
            // A MAP in other letters is another MAP, and dblife in small letters is RLE.
            for (name, change) in CHANGES.iter().filter(|(name, _)| {
                !["capitals", "lower case"].contains(name)
                    || !text.contains("MAP") && !text.contains("@!")
            }) {
                let found =
                    open(change(&text)).map(|it| (shape(&it), it.rule.unwrap_or(Rule::LIFE)));
                assert_eq!(found, Ok((cells.clone(), rule)), "{name}\n{text}");
            }
        }
    });
}

#[test]
fn an_apgcode_survives_every_change() {
    for (name, change) in CHANGES {
        let found = open(change("xq4_153\n")).map(|pattern| shape(&pattern));
        assert_eq!(found, Ok(picture("OOO ..O .O.")), "{name}");
    }
}

#[test]
fn pictures_and_grids_may_use_any_usual_marks() {
    for_each_seed(30, |random| {
        let cells = any_shape(random);
        let mut texts = Vec::new();
        for marks in
            [[".", "X"], [".", "#"], ["-", "o"], ["_", "@"], ["□", "■"], ["⬜", "⬛"], ["0", "1"]]
        {
            texts.extend(["", " ", ", ", "|"].map(|between| drawn(&cells, marks, between)));
            texts.push(drawn(&cells, marks, "").replace('\n', " "));
        }
        for marks in [["", "1"], ["", "x"], ["\"0\"", "\"1\""], ["0.0", "1.0"], ["FALSE", "TRUE"]] {
            for between in [",", ";", "\t"] {
                let grid = drawn(&cells, marks, between);
                texts.push(format!("Board 1{between}{between}\n{between}{between}\n{grid}"));
                texts.push(format!("sep={between}\r\n{grid}"));
                texts.push(grid);
            }
        }
        texts.push(drawn(&cells, ["0,00", "1,00"], ";"));
        texts.push(drawn(&cells, ["0E+00", "1.000e+00"], " "));
        for text in texts {
            assert_eq!(open(&text).map(|pattern| shape(&pattern)), Ok(cells.clone()), "\n{text}");
        }
    });
}

#[test]
fn rle_may_be_wrapped_anywhere_or_joined_into_one_line() {
    for_each_seed(100, |random| {
        let (cells, rule) = (any_shape(random), *any_transition(random).rule());
        let pattern = Pattern { cells: tree_of(&cells), rule: Some(rule), ..Pattern::default() };
        let text = write(&pattern, Format::Rle).unwrap();
        let (header, body) = text.split_once('\n').unwrap();
        let body = body.replace('\n', "");
        let lines: Vec<_> = body.as_bytes().chunks(random.random_range(1..30)).collect();
        let wrapped = String::from_utf8(lines.join(&b'\n')).unwrap();
        for text in [
            format!("{}\n{wrapped}", header.replace(", ", ",\n")),
            format!("{}\n{wrapped}", header.replace("rule = ", "rule =\n")),
            format!("{}\n\n{}", header.replace('/', " / "), wrapped.replace('\n', "\n\n")),
            format!("#N Name #C A comment {}", text.replace('\n', " ")),
            format!("Code: Select all {}", text.replace('\n', "\t")),
        ] {
            let found = open(&text).map(|pattern| (shape(&pattern), pattern.rule));
            assert_eq!(found, Ok((cells.clone(), Some(rule))), "\n{text}");
        }
    });
}

#[test]
fn a_rule_alone_on_a_line_holds_also_as_a_spreadsheet_saves_it() {
    for rule in ["B36/S23", "B2-a/S12", "B2/S34H", "W30", "MAPWjxpww"] {
        for line in [rule.to_string(), format!("{rule},,"), format!("\"{rule}\",\"\",\"\"")] {
            let pattern = open(format!("{line}\n0,1,0\n0,0,1\n1,1,1\n")).unwrap();
            assert_eq!(pattern.rule.map(|rule| rule.to_string()).as_deref(), Some(rule), "{line}");
        }
    }
}
