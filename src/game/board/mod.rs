//! The board as a whole: a new start, a loaded pattern, Reset, the rule, the size and the edges.

mod caption;
mod commands;
mod defaults;
mod edges;
mod load;
mod named_rules;
mod new_board;
mod reset;
mod rule;
mod rule_files;
mod surface;
#[cfg(test)]
mod tests;

pub use caption::{Caption, caption};
pub use commands::{BoardCommand, handle};
pub use defaults::{BoardDefaults, CLASSROOM_COUNT, DEFAULT_DENSITY, RandomOptions};
pub use edges::{Edges, SurfaceView};
pub use load::Load;
#[cfg(test)]
pub use load::LoadPurpose;
pub use named_rules::{PicturedRule, pictured_rules};
pub use new_board::{NewBoard, check_fit, library_entry};
pub use rule::{LatticeChange, PatternHeader, parse_rule, pattern_header};
pub use rule_files::AddedRules;
