//! What comes of a step, on any engine.

/// What one generation did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub born: u64,
    pub survived: u64,
    pub died: u64,
}
