pub mod command;
pub mod error;
pub mod event;
pub mod keyword;
pub mod message;
pub mod number;
pub mod outbox;
pub mod query;
#[cfg(test)]
mod tests;
