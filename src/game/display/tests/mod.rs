mod flash_filter;
mod status;
mod view;
