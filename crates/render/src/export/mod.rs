//! Pictures and animations that are saved as files.

pub(crate) mod animation;
pub(crate) mod picture;
#[cfg(test)]
pub(crate) mod tests;
