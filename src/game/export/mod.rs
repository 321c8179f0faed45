pub mod files;
pub mod share;
#[cfg(test)]
mod tests;
