//! The element's attributes. `read` says what each one means, `apply` what a new value does to a game
//! that is under way, and `write` which value Share gives it.

mod apply;
mod author;
mod fit;
mod read;
#[cfg(test)]
mod tests;
pub mod values;
mod write;

pub use apply::{AttributeCommand, handle, set_attribute};
pub use author::AuthorOptions;
pub use fit::{Fit, fit_board_to_canvas};
pub use write::shared_attributes;

use super::protocol::keywords;

keywords!(
    /// Attributes are applied and shared in this order, since some depend on earlier ones.
    Attribute {
        Lang, Edges, Size, Rule, Density, Count, Seed, Theme, Colours, Speed, Controls, Readonly,
        Mode, Task, Goal, MaxEdits, Editable, Show, View, Counters, Caption, StopAt, Generation,
        Pattern, Src, Autoplay,
    }
);

/// These are only on or off. The element's properties, links and the shortcode all go by this list.
#[cfg(test)]
pub const BOOLEAN_ATTRIBUTES: [Attribute; 2] = [Attribute::Autoplay, Attribute::Readonly];
