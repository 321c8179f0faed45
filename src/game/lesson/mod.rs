pub mod legend;
pub mod rule_table;
#[cfg(test)]
mod tests;
pub mod view;
