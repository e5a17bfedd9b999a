//! Building and running programs: ours as users get them, and the peers at their best.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::checkout::root;

fn cargo_build(manifest: PathBuf, binary: &str, rustflags: &str) -> Result<PathBuf> {
    let target = manifest.with_file_name("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--locked", "--bin", binary]);
    cargo.arg("--manifest-path").arg(&manifest).arg("--target-dir").arg(&target);
    ensure!(cargo.env("RUSTFLAGS", rustflags).status()?.success(), "cannot build {binary}");
    Ok(target.join("release").join(binary).with_extension(std::env::consts::EXE_EXTENSION))
}

/// One of our programs, in the ordinary portable release build.
pub fn ours(binary: &str) -> Result<PathBuf> {
    cargo_build(root().join("Cargo.toml"), binary, "")
}

/// One of the programs in `xtask/peers`, built for this very processor.
pub fn peer(binary: &str) -> Result<PathBuf> {
    cargo_build(root().join("xtask/peers/Cargo.toml"), binary, "-C target-cpu=native")
}

/// Runs a program to its end, and gives its standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let run = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(run.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&run.stderr));
    Ok(String::from_utf8(run.stdout)?)
}
