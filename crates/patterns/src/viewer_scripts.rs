//! The part of a file's comments that is meant for people.

/// The comments without LifeViewer's script commands, such as `[[ ZOOM 16 ]]`. A script may span
/// lines. Its brackets are words of their own, unlike those of a wiki's `[[link]]`.
pub fn prose(comments: &str) -> String {
    let (mut kept, mut in_script) = (String::new(), false);
    for line in comments.lines() {
        let (mut words, mut had_script) = (String::new(), in_script);
        for word in line.split_inclusive([' ', '\t']) {
            if in_script {
                in_script = !word.trim_ascii().ends_with("]]");
            } else if word.trim_ascii() == "[[" {
                (in_script, had_script) = (true, true);
            } else {
                words.push_str(word);
            }
        }
        let words = words.trim_ascii_end();
        if !words.is_empty() || !had_script && !kept.is_empty() {
            kept.push_str(words);
            kept.push('\n');
        }
    }
    kept.trim_ascii_end().into()
}
