//! Names and comments stay as their authors wrote them.

use super::*;

#[test]
fn comments_are_read_and_written_unchanged() {
    for comment in [
        "Lives if a<b and b>c; period <p> is 4.",
        "Use <br> between lines, [code] in forums and &amp; for `and`.",
        "<b>Bold</b> [i] <p>",
        "می\u{200c}رود \u{200f}(1)\u{200e} \u{2067}a\u{2069} 👩\u{200d}🔬 ❤\u{fe0f}",
        "[[ ZOOM 16 AUTOSTART ]]",
    ] {
        for text in [
            format!("#N {comment}\n#C {comment}\nx = 2, y = 1\n2o!"),
            format!("[code]#N {comment}\r\nx = 2, y = 1\r\n2o!\r\n#C {comment}\r\n[/code]"),
            format!("#N {comment} #C {comment} x = 2, y = 1 2o!"),
            format!("!Name: {comment}\n!{comment}\nOO"),
        ] {
            let pattern = open(&text).unwrap();
            assert_eq!((&*pattern.name, &*pattern.comments), (comment, comment), "{text}");
            assert_eq!(shape(&pattern), picture("OO"));
            for format in FORMATS {
                assert_eq!(
                    serialize_blocking(&pattern, format).unwrap().matches(comment).count(),
                    2,
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn escapes_and_editor_markup_are_removed() {
    for text in [
        "#C a&#60;b> &#38; &#91;i]\nx = 2, y = 1\n2o!",
        "#C a&lt;b&gt; &amp; &#91;i]<br>x = 2, y = 1<br>2o!",
        "<p>#C <span>a&lt;b&gt;</span> &amp; &#91;i]</p>\n<p>2o!</p>",
        "#C a&lt;b&gt; &amp; &#91;i]<div>x = 2, y = 1</div><div>2o!</div>",
    ] {
        let pattern = open(text).unwrap();
        assert_eq!((&*pattern.comments, shape(&pattern)), ("a<b> & [i]", picture("OO")), "{text}");
    }
}

#[test]
fn viewer_scripts_are_removed() {
    for (comments, expected) in [
        ("[[ ZOOM 16 AUTOSTART ]]", ""),
        ("A gun.\n[[ ZOOM 16\nTHEME 2\n\nGPS 5 ]]\nFound in 1970.", "A gun.\nFound in 1970."),
        ("A [[ STOP 4 ]] gun. [[ GRID ]]\n\n  Indented.", "A gun.\n\n  Indented."),
        ("[[ GRID ]]\n\nSee [[Glider]] and a[[0]].", "See [[Glider]] and a[[0]]."),
        ("Cut [[ ZOOM", "Cut"),
    ] {
        assert_eq!(strip_viewer_scripts(comments), expected);
    }
}
