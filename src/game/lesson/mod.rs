//! The modes Explain and Predict, in which pupils learn the rule.

mod commands;
mod legend;
mod rule_table;
#[cfg(test)]
mod tests;
mod view;

pub use commands::{LessonCommand, PredictAction, handle, toggle_predicted};
pub use legend::{Legend, caveats, legend};
pub use rule_table::RuleTable;
pub use view::{LessonView, lesson_view, rule_notes};
