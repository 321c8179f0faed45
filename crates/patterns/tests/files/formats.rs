//! Each format's metadata and its less usual variants are read.

use super::*;

fn corner(text: &str) -> Point {
    open(text).unwrap().cells.as_quadtree().bounds().unwrap().corner()
}

#[test]
fn reads_unusual_variants() {
    for (text, rows) in [
        (".O. ..O OOO", ".O. ..O OOO"),
        ("OO OO", "OO OO"),
        ("OOO", "OOO"),
        ("###", "OOO"),
        ("###\n#..\n.#.", "OOO O.. .O."),
        ("\n    OO\n    OO\n  ", "OO OO"),
        ("O.O\n      .OO", "O.O .OO"),
        ("O\n\n.O\nO", "O . .O O"),
        ("O.<br><br>.O<br>O.", "O . .O O"),
        ("<p>O.</p><p>&nbsp;</p><p>.O</p>", "O . .O"),
        ("1,0\n\n0,1\n\n1,1", "O. .O OO"),
        (",,\n,,\nTitle,,\n,1,\n1,,1", ".O. O.O"),
        ("A,B,C\n0,1,0\n1,0,1", ".O. O.O"),
        ("1,2,3\n0,1,0\n1,0,1", ".O. O.O"),
        (",0,1,2\n0,0,1,0\n1,1,0,1\n2,1,1,1", ".O. O.O OOO"),
        ("3o!", "OOO"),
        ("`bo$2bo$3o!`", ".O. ..O OOO"),
        ("y = 1, x = 3\n3o", "OOO"),
        ("Y=1,X=3, rule = B3/S23\n3o!", "OOO"),
        ("x = 3, y = 1\n03o! 5o$5o!\n2o!", "OOO"),
        ("x = 2, y = 2\n2o$\n#C between!\n2o!", "OO OO"),
        ("x = 2, y = 1, rule = Day & Night 2o!", "OO"),
        ("#r WireWorld\nx = 2, y = 1, rule = Life\n2o!", "OO"),
        ("#P 0 0\n**\n#P 0 2\n*", "OO . O"),
        ("#Life 1.05\n#P\n*\n\n*\n.\n*", "O O . O"),
        ("#Life 1.06\n(0, 0)\n−1;1\n", ".O O."),
        ("[M2]\n1 1 0 0 1\n2 1 0 0 1\n", "O .O ..O ...O"),
        ("[M2]\n.*$*$\n", ".O O."),
        ("x = 3, y = 1, name = my bob\n3o!", "OOO"),
        ("x=3,y=1,rule=B3/S23,fps=20,pos=1,2 3o!", "OOO"),
        ("3x3\n.*.\n..*\n***", ".O. ..O OOO"),
        ("3 × 2\n\n.*.\n*.*", ".O. O.O"),
        ("3;3;\r\n0;1;0\r\n0;0;1\r\n1;1;1", ".O. ..O OOO"),
        ("3\n101\n010\n111", "O.O .O. OOO"),
        ("10\n2\n1000000001\n0100000000", "O........O .O"),
        ("1 10\n*........*", "O........O"),
        ("10\n11\n01", "O. OO .O"),
        ("1,1\n1,1", "OO OO"),
        ("０,１,0\n1,0,１", ".O. O.O"),
        ("!a\n\n!b\n\nOO\n\n\n\nO.\n\n.O\n", "OO . O. .O"),
        ("!a\n\n!b\n\nOO\n\nO.\n.O\n", "OO . O. .O"),
        (". 0 .\n0 . 0", ".O. O.O"),
        ("[code]##.\n#.#[/code] Nice?", "OO. O.O"),
        ("xs4_33", "OO OO"),
        ("xp2_1yz1zz1", &format!("O{}O {}O", ".".repeat(39), ". ".repeat(9))),
        ("See https://catagolue.hatsya.com/object/xq4_153/b3s23 for it", "OOO ..O .O."),
    ] {
        assert_shape(text, &picture(rows));
    }
}

#[test]
fn rule_and_surface_are_none_unless_stated() {
    for text in ["x = 1, y = 1\no!", "O", "#Life 1.06\n0 0", "[M2]\n*$", "xs4_33", "1,0"] {
        let pattern = open(text).unwrap();
        assert_eq!((pattern.rule, pattern.surface), (None, None), "{text}");
    }
    for text in
        ["Rule: B36/S23\nO.", "B36/S23\n2o!", "rule = 23/36, x = 1, y = 1\no!", "xs4_33/b36s23"]
    {
        assert_eq!(open(text).unwrap().rule, Rule::parse("HighLife").ok(), "{text}");
    }
}

#[test]
fn cells_are_centred_on_bounded_surface_as_in_golly() {
    assert_eq!(corner("x = 3, y = 3, rule = B3/S23:T20,21\n3o!"), point(9, 9));
    assert_eq!(corner("x = 0, y = 0, rule = B3/S23:p20\n3o!"), point(0, 0));
    assert_eq!(corner("x = 30, y = 1, rule = B3/S23:T20\n3o!"), point(0, 0));
    assert_eq!(corner("x = 1, y = 1, rule = B3/S23:T5\n5o!"), point(0, 2));
    assert_eq!(corner("#CXRLE Pos=-10,3\nx = 3, y = 1, rule = B3/S23:T21,8\n3o!"), point(0, 7));
    assert_eq!(corner("[M2]\n#R B3/S23:T9,9\n*$"), point(0, 1));
    let walled = open("x = 1, y = 1, rule = B3/S23:P9, 4\no!").unwrap();
    assert_eq!(walled.surface, Size::new(9, 4).map(Surface::Walled));
}

#[test]
fn frame_is_what_file_draws() {
    let frame = |text| open(text).unwrap().frame;
    assert_eq!(frame("\n  .....\n  ..O..\n  .....\n\n"), Some(rect(0, 0, 5, 3)));
    assert_eq!(frame("#CXRLE Pos=2,-1\nx = 9, y = 4\no!"), Some(rect(2, -1, 9, 4)));
    assert_eq!(frame("x = 1, y = 1\n3o!"), None);
}

#[test]
fn names_and_comments_are_kept_up_to_limit() {
    let pattern = open("#N Café\n#O Me\n#C one\n#C\n#C   two\nx = 1, y = 1\no!\nthree\n").unwrap();
    assert_eq!((&*pattern.name, &*pattern.comments), ("Café", "Me\none\n\n  two\nthree"));
    let long = "ä".repeat(30_000);
    let pattern = open(format!("!Name: {long}\n{}O", format!("!{long}\n").repeat(30))).unwrap();
    assert_eq!((pattern.name.len(), shape(&pattern)), (200, picture("O")));
    assert!((30_000..33_000).contains(&pattern.comments.len()));
    round_trip::check_pattern(&pattern);
}

#[test]
fn unknown_cxrle_keys_are_ignored() {
    let text = "#CXRLE Zoom=4 Pos=2,-1 By=Anna Lee Gen=7 View=1,2\nx = 1, y = 1\no!";
    assert_eq!((corner(text), open(text).unwrap().generation), (point(2, -1), 7));
}

#[test]
fn macrocell_needs_no_end_line_unless_promised() {
    let glider = "[M2] (game-of-life)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n";
    assert_eq!(shape(&open(glider).unwrap()), picture(".O. ..O OOO"));
    assert_eq!(shape(&open("[M2] (game-of-life)\n#R B3/S23\n").unwrap()), picture(""));
}
