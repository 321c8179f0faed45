//! One parser for each file format.

pub mod apgcode;
pub mod array;
pub mod life106;
pub mod macrocell;
pub mod picture;
pub mod rle;
pub mod timeline;
