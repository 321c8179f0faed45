//! Makes the stencils of `src/stepper/jit.rs`. It compiles the `kernel` crate's loops to WebAssembly,
//! and cuts each function's code apart where it calls the rule.

use std::error::Error;
use std::process::Command;
use std::{env, fs};
use wasmparser::{ExternalKind, FunctionBody, Operator, Parser, Payload};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const KERNEL: &str = "../kernel/src";

/// By this and the length after it, `tools/late-data.mjs` finds the code in the module.
const MARKER: &[u8] = b"stencil code";
const HEADER_BYTES: usize = MARKER.len() + size_of::<u32>();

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
    let (mut source, mut code) = (String::new(), Vec::new());
    for export in exports {
        let export = export?;
        if export.kind == ExternalKind::Func {
            let (name, body) = (export.name.to_uppercase(), &bodies[export.index as usize]);
            let stencil = write_stencil(body, &module, &mut code)?;
            source += &format!("pub const {name}: Stencil = {stencil};\n");
        }
    }
    let bytes = [MARKER, &(code.len() as u32).to_le_bytes(), &code].concat();
    source += &format!("static CODE: [u8; {}] = {bytes:?};\n", bytes.len());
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

/// Returns the Rust expression of a function's `Stencil`, and appends its pieces to `code`.
fn write_stencil(body: &FunctionBody, module: &[u8], code: &mut Vec<u8>) -> Result<String> {
    let mut locals = String::new();
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        locals += &format!("({count}, ValType::{kind:?}),");
    }
    let mut cuts = vec![HEADER_BYTES + code.len()];
    let mut reader = body.get_operators_reader()?;
    while !reader.eof() {
        let (operator, start) = reader.read_with_offset()?;
        match operator {
            Operator::CallIndirect { .. } => cuts.push(HEADER_BYTES + code.len()),
            // The last is wrong on older iPads: see `tools/optimise-wasm.mjs`.
            Operator::Call { .. } | Operator::GlobalGet { .. } | Operator::V128AnyTrue => {
                return Err(format!("the kernel's loops must not use {operator:?}").into());
            }
            _ => {
                let bytes = &module[start as usize..reader.original_position() as usize];
                code.extend_from_slice(bytes);
            }
        }
    }
    cuts.push(HEADER_BYTES + code.len());
    Ok(format!("Stencil {{ locals: &[{locals}], cuts: &{cuts:?} }}"))
}
