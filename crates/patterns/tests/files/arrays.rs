//! Grids are read as programs hold and print them.

use super::*;

#[test]
fn reads_glider_in_common_languages() {
    for text in [
        "int[][] x = {{0,1,0},{0,0,1},{1,1,1}};",
        "int[][] x = new int[][] {\n  new int[] {0,1,0},\n  new int[] {0,0,1},\n  new int[] {1,1,1}\n};",
        "#include <stdio.h>\nint main() {\n  int g[3][3] = { /* a */\n  {0,1,0}, // it's 1\n  {0,0,1},\n  {1,1,1},\n};\n}",
        "bool[,] g = { { false, true, false }, { false, false, true }, { true, true, true } };",
        "char g[3][3] = {{'.','#','.'},{'.','.','#'},{'#','#','#'}};",
        "# A glider\nGLIDER = [\n    [False, True, False],  # top (1)\n    [False, False, True],\n    # last\n    [True, True, True],\n]\n",
        "glider = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], dtype=np.uint8)",
        "((0, 1, 0), (0, 0, 1), (1, 1, 1))",
        "[(0, 1, 0), (0, 0, 1), (1, 1, 1)]",
        "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
        "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]\nDone.",
        "[., #, .]\n[., ., #]\n[#, #, #]",
        "g = [0 1 0; 0 0 1; 1 1 1];",
        "let g = vec![vec![0, 1, 0], vec![0, 0, 1], vec![1, 1, 1]];",
        "val g = listOf(listOf(0, 1, 0), listOf(0, 0, 1), listOf(1, 1, 1))",
        "const g = [' # ', '  #', '###'];",
        "String[] g = {\n\".O\",\n\"..O\",\n\"OOO\"};",
        "[“010”, “001”, “111”]",
        "[[\"\", \"x\", \"\"], [\"\", \"\", \"x\"], [\"x\", \"x\", \"x\"]]",
        "[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  1\n ],\n [\n  1,\n  1,\n  1\n ]\n]",
        "{\"name\": \"Glider\", \"cells\": [[0,1,0],[0,0,1],[1,1,1]], \"width\": 3}",
        "{\"rows\": [\".#.\", \"..#\", \"###\"], \"name\": \"Glider\"}",
        "[Figure 1] Glider\n[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]",
        "Glider at (0, 1)\n.O.\n..O\nOOO",
        "[[ X 0 Y 0 ]]\nx = 3, y = 3\nbo$2bo$3o!",
    ] {
        assert_shape(text, &picture(".O. ..O OOO"));
    }
}

#[test]
fn keeps_frame_and_adjacent_rule() {
    for text in [
        "{\"rule\": \"B36/S23\", \"cells\": [[0,0,0],[0,1,0]]}",
        "{\"cells\": [[0,0,0],[0,1,0]], \"rule\": \"B36/S23\"}",
        "rule = 'B36/S23'\ncells = [[0,0,0],[0,1,0]]",
    ] {
        let pattern = open(text).unwrap();
        assert_eq!(pattern.rule, Rule::parse("HighLife").ok(), "{text}");
        assert_eq!((pattern.frame, &*pattern.comments), (Some(rect(0, 0, 3, 2)), ""), "{text}");
    }
}

#[test]
fn ambiguous_array_gives_error_with_cause() {
    for (text, expected) in [
        ("[0,1,0,0,0,1,1,1,1]", "no rows"),
        ("np.array([0,1,0,0,0,1,1,1,1]).reshape(3, 3)", "no rows"),
        ("int g[] = {\n0,1,0,\n0,0,1,\n1,1,1};", "no rows"),
        ("[[1,0],[2,1],[0,2],[1,2],[2,2]]", "coordinates"),
        ("{(0, 0), (0, 1), (1, 0), (1, 1)}", "coordinates"),
        ("[[null,1,0],[0,0,1],[1,1,1]]", "“null” is not a cell"),
        ("[[nan nan nan]\n [0 0 1]\n [1 1 1]]", "Line 1: “nan”"),
        ("[NaN, 1, 0]\n[0, 0, 1]\n[1, 1, 1]", "Line 1: “NaN”"),
        ("[\n[0]*3,\n[0,0,1],\n[1,1,1]]", "Line 2: “*3”"),
        ("[\ntop,\n[0,0,1],\n[1,1,1]]", "Line 2: “top”"),
        ("[[5,7],[6,7]]", "“5” is not a cell"),
        ("[[0,1,0],\n[0,1],\n[1,1,1]]", "Line 2: This row has 2 cells"),
        ("[[0,1,0],[0,0,1],", "cut short"),
        ("[\".#.\", \"..#\"", "cut short"),
        ("[[0 1 0]\n ...\n [1 1 1]]", "“...”"),
        ("[[0,1,0], [0]*3, [1,1,1]]", "This row has 1 cell"),
        ("[[0,1,0], middle, [1,1,1]]", "“middle”"),
        ("[[0,1,0], [], [1,1,1]]", "This row has 0 cells"),
        ("a = [[0,1,0],[1,1,1]]\nb = [[1,1,1],[0,1,0]]", "Line 2: There is more than one array"),
        ("[[[0,1,0],[1,1,1]],[[1,1,1],[0,1,0]]]", "more than one array"),
    ] {
        assert_error(text, expected);
    }
}
