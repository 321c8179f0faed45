//! Writes Life 1.06. Golly and our own reader take the rule from Life 1.05's `#R` line.

use super::Writer;
use super::runs::Runs;
use crate::WriteError;

pub async fn write(out: &mut Writer<'_>) -> Result<(), WriteError> {
    let mut runs = Runs::new(&out.pattern.cells).await?;
    out.check_room(runs.population * "0 0\n".len() as u64)?;
    out.push("#Life 1.06\n");
    // To Golly `#N` means the normal rule, so the name must come before the real rule.
    out.push_name_and_comments("#N", "#D");
    if !out.has_default_rule() {
        out.push_rule("#R ", "\n");
    }
    out.push_generation("#G ", "\n");
    while let Some(batch) = runs.next_batch().await? {
        for run in batch {
            let start = run.start - out.origin;
            for x in start.x..start.x + run.length {
                out.push_number(x).push(" ").push_number(start.y).push("\n").pause().await?;
            }
        }
    }
    Ok(())
}
