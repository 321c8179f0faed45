//! Reads any bytes as a pattern file, then writes the result in every format and reads it again.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| patterns::round_trip::check_bytes(bytes));
