mod rewind;
mod undo;
