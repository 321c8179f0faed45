//! Unpacks the zip archives of Golly's collection. In the app, the page does that.

use flate2::read::DeflateDecoder;
use std::io::Read;

const END_OF_DIRECTORY: &[u8] = b"PK\x05\x06";
const STORED: usize = 0;

/// Returns each file's path and contents.
pub fn unpack(zip: &[u8]) -> Vec<(String, Vec<u8>)> {
    let short = |at: usize| usize::from(u16::from_le_bytes([zip[at], zip[at + 1]]));
    let long = |at: usize| short(at) + (short(at + 2) << 16);
    let end = zip.windows(4).rposition(|bytes| bytes == END_OF_DIRECTORY).unwrap();
    let (mut entry, mut files) = (long(end + 16), Vec::new());
    for _ in 0..short(end + 10) {
        let path = String::from_utf8_lossy(&zip[entry + 46..][..short(entry + 28)]);
        let header = long(entry + 42);
        let packed = &zip[header + 30 + short(header + 26) + short(header + 28)..];
        let (packed, mut bytes) = (&packed[..long(entry + 20)], Vec::new());
        if short(entry + 10) == STORED {
            bytes.extend(packed);
        } else {
            DeflateDecoder::new(packed).read_to_end(&mut bytes).unwrap();
        }
        files.push((path.into(), bytes));
        entry += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32);
    }
    files
}
