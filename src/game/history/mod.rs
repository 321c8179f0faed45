//! The past of a game: the timeline of one run, and the undo steps between edits.

mod charge;
mod moment;
mod run;
mod timeline;
mod undo;

pub use charge::bytes_held;
pub use moment::{Moment, Stats, Stored};
pub use run::{About, Run};
pub use undo::UndoSteps;
