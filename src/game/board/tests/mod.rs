mod rule_files;
mod rules;
mod states;
mod surfaces;
