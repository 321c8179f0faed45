pub mod charts;
pub mod paint;
pub mod panel;
pub mod settings;
#[cfg(test)]
mod tests;
pub mod view;
pub mod viewport;
