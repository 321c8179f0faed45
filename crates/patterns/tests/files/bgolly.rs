//! Runs `bgolly`, Golly's command-line program, as an independent reader and engine.
//! The engine's tests include this file too.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

/// Returns Golly's folder of patterns, if that and `bgolly` are installed. Otherwise it reports
/// `test` as skipped, or fails in CI.
pub fn find_collection(test: &str) -> Option<PathBuf> {
    let listed = Command::new("dpkg").args(["-L", "golly"]).output().map(|output| output.stdout);
    let listed = String::from_utf8(listed.unwrap_or_default()).unwrap();
    let folder = (listed.lines().filter(|path| path.ends_with("/Patterns")))
        .chain(["/usr/share/golly/Patterns", "/usr/local/share/golly/Patterns"])
        .map(PathBuf::from)
        .find(|folder| folder.is_dir() && Command::new("bgolly").output().is_ok());
    if folder.is_none() {
        assert!(std::env::var_os("CI").is_none(), "{test} needs Golly");
        // The test harness would swallow `eprintln!`.
        #[expect(clippy::explicit_write)]
        writeln!(std::io::stderr(), "SKIPPED {test}: golly is not installed").unwrap();
    }
    folder
}

/// Runs `bgolly` on a file, and returns all that it prints.
pub fn run(options: &[&str], file: &Path) -> String {
    let output = Command::new("bgolly").args(options).arg(file).output().unwrap();
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into()
}

/// Has `bgolly` read `text`, and returns the file that it writes: RLE with QuickLife and Larger
/// than Life, and macrocell with any other algorithm.
pub fn convert(algorithm: &str, text: &str, options: &[&str]) -> String {
    static FILE_COUNT: AtomicU32 = AtomicU32::new(0);
    let number = FILE_COUNT.fetch_add(1, Ordering::Relaxed);
    let input = std::env::temp_dir().join(format!("game-of-life-{}-{number}", std::process::id()));
    let output = input.with_extension(if matches!(algorithm, "QuickLife" | "Larger than Life") {
        "rle"
    } else {
        "mc"
    });
    std::fs::write(&input, text).unwrap();
    let log = run(&[&["-a", algorithm, "-o", output.to_str().unwrap()], options].concat(), &input);
    let converted = std::fs::read(&output).expect(&log);
    std::fs::remove_file(input).unwrap();
    std::fs::remove_file(output).unwrap();
    String::from_utf8_lossy(&converted).into()
}

/// Returns a file's bytes, and unpacks gzip as the page would.
pub fn read_unpacked(path: &Path) -> Vec<u8> {
    let bytes = std::fs::read(path).unwrap();
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return bytes;
    }
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&bytes[..]).read_to_end(&mut unpacked).unwrap();
    unpacked
}
