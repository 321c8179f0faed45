mod files;
mod grids;
mod share;
