mod autosave;
mod links;
