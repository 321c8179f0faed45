mod edits;
mod memory;
mod parallel;
