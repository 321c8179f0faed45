//! Reads any bytes as a pattern or rule file, then writes the result in every format and reads it
//! again. It also reads them as the files of an archive.

#![no_main]

use patterns::round_trip::{check_archive, check_bytes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_bytes(bytes);
    check_archive(bytes);
});
