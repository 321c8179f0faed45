//! A file as people save or paste it gives the same cells as a clean one.

use super::*;

type Change = fn(&str) -> Vec<u8>;

fn map_lines(text: &str, change: fn(&str) -> String) -> Vec<u8> {
    text.lines().map(change).collect::<String>().into()
}

pub const CHANGES: &[(&str, Change)] = &[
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
    ("indented", |text| map_lines(text, |line| format!("    {line}  \n"))),
    ("indented by a tab", |text| map_lines(text, |line| format!("\t{line}\n"))),
    ("non-breaking spaces", |text| format!(" {text}").replace(' ', "\u{a0}").into()),
    ("zero-width spaces", |text| text.replace('\n', "\u{200b}\n").into()),
    ("e-mail", |text| map_lines(text, |line| format!("> > {line}\n"))),
    ("title", |text| format!("My pattern of 3 May!\n\n{text}").into()),
    ("underlined title", |text| format!("Glider\n------\n{text}").into()),
    ("banner", |text| format!("########\n# Glider\n########\n{text}").into()),
    ("greeting", |text| format!("{text}\nKind regards,\nAnna\n").into()),
    ("forum tags", |text| format!("Try this: [code]{}[/code] Nice?", text.trim_end()).into()),
    ("Markdown", |text| format!("# Title\nLook at this!\n\n```text\n{text}```\nThanks.\n").into()),
    ("<br>", |text| text.replace('\n', "<br>").into()),
    ("<br /> and line ends", |text| text.replace('\n', "<br />\n").replace("  ", "&nbsp; ").into()),
    ("paragraphs", |text| map_lines(text, |line| format!("<p class=\"a\">&nbsp;{line}</p>\n\n"))),
];

/// Writes the cells as dblife does, after a line that moves its cursor.
fn to_dblife(cells: &Cells) -> String {
    let run = |run: &[u8]| match run[0] as char {
        symbol if run.len() == 1 => symbol.to_string(),
        symbol => format!("{}{symbol}", run.len()),
    };
    let rows = draw(cells, [".", "O"], "");
    format!("5k12h@!\n{}", rows.as_bytes().chunk_by(u8::eq).map(run).collect::<String>())
}

#[test]
fn every_format_survives_every_change() {
    for_each_seed(12, |random| {
        let (cells, rule) = (any_shape(random), random_transition(random).rule().clone());
        let pattern =
            Pattern { cells: tree_of(&cells), rule: Some(rule.clone()), ..Pattern::default() };
        let mut files = Vec::from(
            FORMATS.map(|format| (serialize_blocking(&pattern, format).unwrap(), rule.clone())),
        );
        let Rect { width, height, .. } = pattern.cells.as_quadtree().bounds().unwrap();
        let listed = draw(&cells, ["false", "true"], ", ");
        files.extend([
            (format!("#Life 1.05\n#R {rule}\n#P -3 4\n{}", draw(&cells, [".", "*"], "")), rule),
            (files[0].0.split_once('\n').unwrap().1.into(), Rule::LIFE),
            (draw(&cells, [".", "O"], ""), Rule::LIFE),
            (format!("! \"Name\"\n{}", to_dblife(&cells)), Rule::LIFE),
            (draw(&cells, ["0", "1"], ","), Rule::LIFE),
            (draw(&cells, ["0", "1"], "\t"), Rule::LIFE),
            (format!("{height} {width}\n{}", draw(&cells, [".", "*"], "")), Rule::LIFE),
            (format!("{width},{height}\n{}", draw(&cells, ["0", "1"], ",")), Rule::LIFE),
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
                assert_eq!(found, Ok((cells.clone(), rule.clone())), "{name}\n{text}");
            }
        }
    });
}

#[test]
fn apgcode_survives_every_change() {
    for (name, change) in CHANGES {
        let found = open(change("xq4_153\n")).map(|pattern| shape(&pattern));
        assert_eq!(found, Ok(picture("OOO ..O .O.")), "{name}");
    }
}

#[test]
fn pictures_and_grids_may_use_any_common_symbols() {
    for_each_seed(30, |random| {
        let cells = any_shape(random);
        let mut texts = Vec::new();
        for symbols in
            [[".", "X"], [".", "#"], ["-", "o"], ["_", "@"], ["□", "■"], ["⬜", "⬛"], ["0", "1"]]
        {
            texts.extend(["", " ", ", ", "|"].map(|between| draw(&cells, symbols, between)));
            texts.push(draw(&cells, symbols, "").replace('\n', " "));
        }
        for symbols in [["", "1"], ["", "x"], ["\"0\"", "\"1\""], ["0.0", "1.0"], ["FALSE", "TRUE"]]
        {
            for between in [",", ";", "\t"] {
                let grid = draw(&cells, symbols, between);
                texts.push(format!("Board 1{between}{between}\n{between}{between}\n{grid}"));
                texts.push(format!("sep={between}\r\n{grid}"));
                texts.push(grid);
            }
        }
        texts.push(draw(&cells, ["0,00", "1,00"], ";"));
        texts.push(draw(&cells, ["0E+00", "1.000e+00"], " "));
        for text in texts {
            assert_shape(&text, &cells);
        }
    });
}

#[test]
fn rle_may_be_wrapped_anywhere_or_joined_into_one_line() {
    for_each_seed(100, |random| {
        let (cells, rule) = (any_shape(random), random_transition(random).rule().clone());
        let pattern =
            Pattern { cells: tree_of(&cells), rule: Some(rule.clone()), ..Pattern::default() };
        let text = serialize_blocking(&pattern, Format::Rle).unwrap();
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
            assert_eq!(found, Ok((cells.clone(), Some(rule.clone()))), "\n{text}");
        }
    });
}

#[test]
fn bare_rule_is_read_also_from_spreadsheet() {
    for rule in ["B36/S23", "B2-a/S12", "B2/S34H", "W30", "MAPWjxpww"] {
        for line in [rule.to_string(), format!("{rule},,"), format!("\"{rule}\",\"\",\"\"")] {
            let pattern = open(format!("{line}\n0,1,0\n0,0,1\n1,1,1\n")).unwrap();
            assert_eq!(pattern.rule.map(|rule| rule.to_string()).as_deref(), Some(rule), "{line}");
        }
    }
}
