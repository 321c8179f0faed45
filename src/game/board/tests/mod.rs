mod rules;
mod surfaces;
