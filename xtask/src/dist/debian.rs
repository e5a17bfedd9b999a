//! A Debian package: an `ar` archive of its format's version, a control file and what it installs.

use std::env::consts::ARCH;

use anyhow::{Context, Result};
use memchr::memmem;

use super::archive;
use super::contents::{Files, VERSION};

/// Debian's name for this machine, if the programs built here would run on Debian.
pub fn architecture() -> Option<&'static str> {
    let names = [("x86_64", "amd64"), ("aarch64", "arm64"), ("riscv64", "riscv64")];
    let (_, name) = names.into_iter().find(|&(ours, _)| ours == ARCH)?;
    cfg!(all(target_os = "linux", target_env = "gnu")).then_some(name)
}

pub fn package(files: Files, architecture: &str, date: u64) -> Result<Vec<u8>> {
    let files: Files = files.into_iter().map(by_policy).collect::<Result<_>>()?;
    let control = Files::from([("control".into(), control(&files, architecture)?.into_bytes())]);
    let members = [
        ("debian-binary", b"2.0\n".to_vec()),
        ("control.tar.gz", archive::tarball(".", &control, date)?),
        ("data.tar.gz", archive::tarball("./usr", &files, date)?),
    ];
    let mut package = ar::Builder::new(Vec::new());
    for (name, bytes) in members {
        let mut header = ar::Header::new(name.into(), bytes.len() as u64);
        header.set_mode(0o100_644);
        header.set_mtime(date);
        package.append(&header, &bytes[..])?;
    }
    Ok(package.into_inner()?)
}

/// A file as Debian wants it: man pages are compressed, and its zsh looks in another folder.
fn by_policy((path, bytes): (String, Vec<u8>)) -> Result<(String, Vec<u8>)> {
    if path.starts_with("share/man/") {
        return Ok((path + ".gz", archive::gzip(&bytes)?));
    }
    Ok((path.replace("zsh/site-functions", "zsh/vendor-completions"), bytes))
}

fn control(files: &Files, architecture: &str) -> Result<String> {
    let kilobytes: usize = files.values().map(|bytes| bytes.len().div_ceil(1024)).sum();
    let programs = files.iter().filter(|(path, _)| path.starts_with("bin/"));
    let glibc = programs.filter_map(|(_, program)| newest_glibc(program)).max();
    let glibc = glibc.context("the programs name no version of glibc")?;
    Ok(format!(
        "\
Package: fireside
Version: {VERSION}
Architecture: {architecture}
Maintainer: The Fireside developers
Installed-Size: {kilobytes}
Depends: libc6 (>= 2.{glibc}), libgcc-s1
Recommends: tesseract-ocr
Section: games
Priority: optional
Description: chess and English draughts as the classic primers teach them
 Play either game by its full laws, in the browser or the terminal; learn from
 a coach that says why; and turn old books into games that can be replayed.
 It includes a chess engine for any UCI program.
"
    ))
}

/// The N of the newest `GLIBC_2.N` whose symbols a program asks for.
fn newest_glibc(program: &[u8]) -> Option<u32> {
    const MARK: &[u8] = b"\0GLIBC_2.";
    let minor = |at: usize| {
        let digits = program[at + MARK.len()..].split(|byte| !byte.is_ascii_digit()).next()?;
        str::from_utf8(digits).ok()?.parse().ok()
    };
    memmem::find_iter(program, MARK).filter_map(minor).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_of_glibc_are_compared_as_numbers() {
        assert_eq!(newest_glibc(b"\0GLIBC_2.9\0GLIBC_2.34\0GLIBC_2.2.5\0GCC_3.0\0"), Some(34));
        assert_eq!(newest_glibc(b"\0GLIBC_PRIVATE\0GLIBC_2."), None);
    }
}
