//! Life 1.06. Golly and our own reader take the rule from the `#R` line of Life 1.05.

use super::File;
use super::runs::Runs;

pub async fn write(file: &mut File<'_>) -> Option<()> {
    let mut runs = Runs::of(&file.pattern.cells).await?;
    file.room_for(runs.population * "0 0\n".len() as u64)?;
    file.put("#Life 1.06\n");
    // To Golly `#N` means the normal rule, so the name must come before the real one.
    file.name_and_comments("#N", "#D");
    if !file.is_plain_life() {
        file.rule("#R ", "\n");
    }
    file.generation("#G ", "\n");
    while let batch @ [_, ..] = runs.next().await? {
        for run in batch {
            let start = run.start - file.origin;
            for x in start.x..start.x + run.length {
                file.number(x).put(" ").number(start.y).put("\n").book().await?;
            }
        }
    }
    Some(())
}
