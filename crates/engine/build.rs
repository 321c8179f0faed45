//! Makes the stencils of `src/stepper/jit.rs`. It compiles the `kernel` crate's loops to WebAssembly,
//! and cuts each function's code apart where it calls the rule.

use std::error::Error;
use std::process::Command;
use std::{env, fs};
use wasmparser::{ExternalKind, FunctionBody, Operator, Parser, Payload};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const KERNEL: &str = "../kernel/src";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={KERNEL}");
    if env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32" {
        return Ok(());
    }
    let out = env::var("OUT_DIR")?;
    let module = compile(&format!("{out}/stencils.wasm"))?;
    let (mut exports, mut bodies) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(&module) {
        match payload? {
            Payload::ExportSection(section) => exports.extend(section),
            Payload::CodeSectionEntry(body) => bodies.push(body),
            Payload::ImportSection(_) | Payload::DataSection(_) => {
                return Err("the kernel's loops must not use imports or statics".into());
            }
            _ => {}
        }
    }
    let mut source = String::new();
    for export in exports {
        let export = export?;
        if export.kind == ExternalKind::Func {
            let (name, body) = (export.name.to_uppercase(), &bodies[export.index as usize]);
            source += &format!("pub const {name}: Stencil = {};\n", write_stencil(body, &module)?);
        }
    }
    Ok(fs::write(format!("{out}/stencils.rs"), source)?)
}

fn compile(path: &str) -> Result<Vec<u8>> {
    let status = Command::new(env::var("RUSTC")?)
        .args([&format!("{KERNEL}/lib.rs"), "-o", path, "--target", &env::var("TARGET")?])
        .args(["--edition=2024", "--crate-type=cdylib", "--cfg=stencils"])
        .args(["-Copt-level=s", "-Ctarget-feature=+simd128"])
        .status()?;
    if !status.success() {
        return Err("the kernel's loops did not compile".into());
    }
    Ok(fs::read(path)?)
}

/// Returns the Rust expression of a function's `Stencil`.
fn write_stencil(body: &FunctionBody, module: &[u8]) -> Result<String> {
    let mut locals = String::new();
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        locals += &format!("({count}, ValType::{kind:?}),");
    }
    let mut pieces = vec![Vec::new()];
    let mut reader = body.get_operators_reader()?;
    while !reader.eof() {
        let (operator, start) = reader.read_with_offset()?;
        match operator {
            Operator::CallIndirect { .. } => pieces.push(Vec::new()),
            // The last is wrong on older iPads: see `tools/optimise-wasm.mjs`.
            Operator::Call { .. } | Operator::GlobalGet { .. } | Operator::V128AnyTrue => {
                return Err(format!("the kernel's loops must not use {operator:?}").into());
            }
            _ => {
                let bytes = &module[start as usize..reader.original_position() as usize];
                pieces.last_mut().ok_or("there is a first piece")?.extend_from_slice(bytes);
            }
        }
    }
    let pieces = String::from_iter(pieces.iter().map(|piece| format!("&{piece:?},")));
    Ok(format!("Stencil {{ locals: &[{locals}], pieces: &[{pieces}] }}"))
}
