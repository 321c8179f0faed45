//! Text that cannot be read safely gives an error with the cause and the line.

use super::*;

#[test]
fn error_names_cause_and_line() {
    for (text, expected) in [
        (" \n\t\n", "empty"),
        ("#N Only a name\n", "comments but no pattern"),
        ("Bob", "No pattern"),
        ("3,4\n5,6", "No pattern"),
        ("PK\u{3}\u{4}", "archive"),
        ("{\\rtf1 3o!}", "office document"),
        ("\u{1}\u{2}\u{3}3o!", "binary"),
        ("#MCell 4.20\n#GAME Margolus\n#L 3A", "Line 3: MCell’s family of rules “Margolus”"),
        ("#Life 1.07\n0 0", "header “#Life 1.07”"),
        ("x = 1, y = a\n3o!", "Line 1"),
        ("x = -3, y = -1\n3o", "cut short"),
        ("x = 3, y = 3\nbo$2bo$3!", "cut short"),
        ("x = 1, y = 1, z = 4\no!", "Line 1: The header"),
        ("#CXRLE Gen=1e5\nx = 1, y = 1\no!", "Line 1: The header"),
        ("2O\n2O", "dblife"),
        ("!\n2O\n2O3", "Line 3: The pattern is cut short"),
        ("!\n2O\n5k3h@!\n2O", "Line 3"),
        ("!\n999999999999999999999O", "too large"),
        ("Hello\nthere\n.O.\n\n..O\n\nOOO", "empty lines"),
        ("3 4\n.*.\n..*\n***", "size is given as 3 × 4"),
        ("3\n0 1\n1 0\n1 1", "size is given as 3 × 3"),
        ("!Glider\n\n.O.\n\n..O\n\nOOO", "empty lines"),
        ("[M2] (golly 3.3)", "cut short"),
        ("#CXRLE Pos=1\nx = 1, y = 1\no!", "Line 1: The header"),
        ("x = 3, y = 3\nbo$\r\n2bo$", "Line 3: The pattern is cut short"),
        ("x = 3, y = 1\n3o2", "cut short"),
        ("x = 3, y = 3, rule = B3/S2", "cut short"),
        ("x = 3, y = 2\n3o$\n2ko!", "Line 3: “k”"),
        ("x = 3, y = 1\n0o!", "“0”"),
        ("x = 3, y = 1\no\0\0o!", "binary"),
        ("2o?bo$o\n2o$o!", "Line 1: “2o?bo$o”"),
        ("2024\nbo$2bo$3o!", "Line 1: “2024”"),
        ("B2/S37H\nOO", "at most 6"),
        ("W256\nOO", "from 0 to 255"),
        ("@RULE Banks\n@TABLE", "“Banks” has a mistake in line 2"),
        ("Notes\n-----\n", "No pattern"),
        ("First part\nends here.\n***\nNext part", "No pattern"),
        ("0,1,0\n0,0,1\n1,1", "Line 3: This row has 2 cells"),
        (&format!("{}\nO..\n", ".O".repeat(36)).repeat(2), "wrapped"),
        ("x = 3, y = 1\n.AB!", "“B” is no state of the rule B3/S23"),
        ("x = 3, y = 1\nxA!", "is no state"),
        ("x = 3, y = 1, rule = LifeHistory\nAG!", "“G” is no state of the rule LifeHistory"),
        ("#C\nx = 1, y = 1, rule = B2-y/S12\no!", "Line 2: The rule “B2-y/S12”"),
        ("x = 1, y = 1, rule =\nCodd\no!", "Line 2: The rule “Codd”"),
        ("x = 1, y = 1, rool = B2/S\no!", "Line 1"),
        ("!Rule: /2/257\nO", "2 to 256 states"),
        ("x = 1, y = 1, rule = Life:T0,68\no!", "tube"),
        ("x = 1, y = 1, rule = Life:P30,0\no!", "strip"),
        ("x = 1, y = 1, rule = Life:K0,9\no!", "3 to 8192"),
        ("x = 1, y = 1, rule = Life:K9+1,9*\no!", "one star"),
        ("x = 1, y = 1, rule = Life:P8193,9\no!", "3 to 8192"),
        ("x = 1, y = 1, rule = Life:T4294967305\no!", "3 to 8192"),
        ("x = 1, y = 1, rule = Life:T30+7,20+1\no!", "one shift"),
        ("x = 1, y = 1, rule = Life:S30,20\no!", "square"),
        ("x = 1, y = 1, rule = Life:X30,9\no!", "(cross-surface)"),
        ("x = 9, y = 1, rule = Life:T8\n9o!", "outside"),
        ("#CXRLE Pos=4,0\nx = 1, y = 1, rule = Life:T8\no!", "outside"),
        (".O?\n..O\nOOO", "Line 1: “?” is not a cell"),
        (".O.\n..O\nOO?", "Line 3: “?” is not a cell"),
        (".O.\nand then\nOOO", "Line 2: “and then”"),
        ("OO\n##\nOO", "Line 2: Both"),
        ("XOX\nOXO", "Both “X” and “O”"),
        (".0.\n001", "Both “.” and “0”"),
        (" O\n  O\nOOO", "spaces"),
        ("O O\nO O", "spaces"),
        (".O. .O.\nOOO OOO", "spaces"),
        (".O.\n\n..O\n\nOOO", "empty lines"),
        ("0,2,0\n0,1,0", "Line 1: “2”"),
        ("NaN,1,0\n0,1,0", "Line 1: “NaN”"),
        ("#DIV/0!\t1\t0\n0\t1\t0", "Line 1: “#DIV/0!”"),
        ("0,1,0\n#N/A,1,0", "Line 2: “#N/A”"),
        ("0,1,0\n0,1,maybe", "Line 2: “maybe”"),
        ("#Life 1.06\n0 0\n1", "Line 3: “1”"),
        ("#Life 1.06\n0 0.5", "Line 2"),
        ("#Life 1.05\n#P 1\n*", "Line 2: The header"),
        ("[M2]\n*$\n5 1 0 0 0", "Line 3: This macrocell node refers to node 1"),
        ("[M2]\n*$\n4 1 0 0 0\n**$\n4 3 0 0 0\n", "cut short"),
        ("[M2]\n*$\n4 1 0 0", "Line 3"),
        ("[M2]\n*********$", "Line 2"),
        ("[M2]\n1 0 2 0 0", "is no state"),
        ("xs5_33", "names 5 cells but holds 4"),
        ("xq4_", "cut short"),
        ("xq4_153\nxs4_33", "Line 2"),
        ("ov_s23", "apgcode"),
    ] {
        assert_error(text, expected);
    }
}

#[test]
fn rle_without_last_row_is_error() {
    for_each_seed(20, |random| {
        let pattern =
            Pattern { cells: tree_of(&soup(random, rect(0, 0, 9, 9), 0.4)), ..Pattern::default() };
        let text = serialize_blocking(&pattern, Format::Rle).unwrap();
        for length in text.find("y = ").unwrap() + 5..=text.rfind('$').unwrap() + 1 {
            assert!(open(&text[..length]).is_err(), "{}", &text[..length]);
        }
    });
}

#[test]
fn our_macrocell_is_error_wherever_truncated() {
    for_each_seed(10, |random| {
        let cells = tree_of(&soup(random, rect(-12, -12, 24, 24), 0.1));
        let pattern = Pattern { cells, rule: Some(Rule::LIFE), ..Pattern::default() };
        let text = serialize_blocking(&pattern, Format::Macrocell).unwrap();
        for length in 1..text.len() - 1 {
            let error = open(&text[..length]).map(drop).expect_err(&text[..length]);
            assert!(error.contains("cut short") || !text[..length].ends_with('\n'), "{error}");
        }
    });
}
