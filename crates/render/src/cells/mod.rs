//! Paints the cells.

pub(crate) mod density;
pub(crate) mod hexagons;
pub(crate) mod sample;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod trail;
