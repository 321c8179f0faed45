//! Removes LifeViewer's script commands, such as `[[ ZOOM 16 ]]`, from a file's comments.

/// Returns the part of the comments that is meant for people. A script may span lines. Its brackets
/// are words of their own, unlike those of a wiki's `[[link]]`.
pub fn strip_viewer_scripts(comments: &str) -> String {
    let mut text = String::new();
    let mut is_in_script = false;
    for line in comments.lines() {
        let mut kept = String::new();
        let mut has_script = is_in_script;
        for word in line.split_inclusive([' ', '\t']) {
            if is_in_script {
                is_in_script = !word.trim_ascii().ends_with("]]");
            } else if word.trim_ascii() == "[[" {
                is_in_script = true;
                has_script = true;
            } else {
                kept.push_str(word);
            }
        }
        let kept = kept.trim_ascii_end();
        // An empty line stays only if it separates paragraphs.
        if !kept.is_empty() || !has_script && !text.is_empty() {
            text.push_str(kept);
            text.push('\n');
        }
    }
    text.trim_ascii_end().into()
}
