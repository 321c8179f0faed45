//! Tests the tile engine against the naive oracle.
