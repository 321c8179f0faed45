//! Questions about a universe.
