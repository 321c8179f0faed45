pub mod autosave;
pub mod link;
pub mod metadata;
pub mod record;
pub mod saved_state;
#[cfg(test)]
mod tests;
pub mod texts;
