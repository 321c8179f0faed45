pub mod commands;
pub mod draft;
pub mod notes;
#[cfg(test)]
mod tests;
pub mod view;
