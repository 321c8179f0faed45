mod files;
mod share;
