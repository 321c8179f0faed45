pub mod caption;
pub mod commands;
pub mod fit;
pub mod load;
pub mod new_board;
pub mod surface;
#[cfg(test)]
mod tests;
pub mod view;
