pub mod commands;
pub mod read;
#[cfg(test)]
mod tests;
pub mod values;
