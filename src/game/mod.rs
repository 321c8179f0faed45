//! What a user can do. Each part owns its fields and knows nothing of `Game`, which holds the parts.
//! `router` takes commands to them, and `work` gives them time.

// What crosses the bridge, and the choices that it names.
mod card;
mod command;
mod easel;
mod event;
mod fitting;
mod keyword;
mod looks;
mod notes;
mod number;
mod permissions;
mod refusal;
mod remark;
mod settings;
mod speed;

// The parts.
mod attributes;
mod counting;
mod document;
mod editor;
mod exercise;
mod history;
mod input;
mod jobs;
mod keeper;
mod lab;
mod link;
mod outbox;
mod pace;
mod playback;
mod preparation;
mod starts;
mod viewport;

// `Game`, and what changes it.
mod annotating;
mod authoring;
mod exercising;
mod hands;
mod loading;
mod news;
mod page;
mod parts;
mod reshaping;
mod router;
mod selecting;
mod starting;
mod work;

// What reads it.
mod export;
mod marks;
mod parcel;
mod query;
mod scene;
mod share;
mod view;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use command::{Command, Load, Origin};
pub use page::Page;
pub use parcel::{pack, unpack};
pub use parts::Game;
pub use query::{answer, list_cells};
pub use refusal::GameError;
pub use router::{give, take_input};
pub use scene::{Portrait, letter, paint, paint_doughnut, paint_entry, set_canvas};
pub use view::view;
pub use work::{tick, work};
