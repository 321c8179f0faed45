//! Life 1.06. Golly and our own reader take the rule from the `#R` line of Life 1.05.

use super::File;

pub fn write(file: &mut File) -> Option<()> {
    file.room_for(file.pattern.cells.population() as u64 * "0 0\n".len() as u64)?;
    file.put("#Life 1.06\n");
    // To Golly `#N` means the normal rule, so the name must come before the real one.
    file.name_and_comments("#N", "#D");
    if !file.is_plain_life() {
        file.rule("#R ", "\n");
    }
    file.generation("#G ", "\n");
    file.runs(&mut |file, start, length| {
        let start = start - file.origin;
        (start.x..start.x + length)
            .try_for_each(|x| file.number(x).put(" ").number(start.y).put("\n").room_for(0))
    })
}
