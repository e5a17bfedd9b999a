//! `cargo xtask dist`: Fireside as a tarball and a Debian package, or as a zip for Windows.

mod archive;
mod contents;
mod debian;
mod notices;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, ensure};
use memchr::memmem;

use self::contents::{Files, VERSION, add, read};
use crate::checkout::root;
use crate::programs;

const PROGRAMS: [&str; 2] = ["fireside", "fireside-uci"];

/// What goes from the checkout into [`DOC`], at the same paths, so that the manual's links hold.
const DOCUMENTS: [&str; 9] = [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "crates/diagram/LICENSE-CBURNETT",
    "crates/tutor/README.md",
    "crates/tutor/courses/README.md",
    "crates/vision/training/README.md",
    "docs",
    "examples",
];
const DOC: &str = "share/doc/fireside";

/// Each shell, and where it looks for completions.
const SHELLS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/fireside"),
    ("fish", "share/fish/vendor_completions.d/fireside.fish"),
    ("zsh", "share/zsh/site-functions/_fireside"),
];

/// Build a tarball and, on Linux, a Debian package; on Windows, a zip
#[derive(clap::Args)]
pub struct Args {
    /// Package the programs that are in this folder, instead of making a release build
    #[arg(long, value_name = "FOLDER")]
    from: Option<PathBuf>,
    /// Where the packages go [default: target/dist]
    #[arg(long, value_name = "FOLDER")]
    to: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let [fireside, uci] = PROGRAMS.map(|name| match &self.from {
            Some(folder) => Ok(folder.join(format!("{name}{EXE_SUFFIX}"))),
            None => programs::ours(name),
        });
        let (fireside, uci) = (fireside?, uci?);
        let files = gather(&fireside, &uci)?;
        // Dated by the program, so that the same programs always make the same packages.
        let date = fs::metadata(&fireside)?.modified()?.duration_since(UNIX_EPOCH)?.as_secs();

        let folder = self.to.unwrap_or_else(|| root().join("target/dist"));
        let name = format!("fireside-{VERSION}-{ARCH}-{OS}");
        if cfg!(windows) {
            return save(&folder, &format!("{name}.zip"), &archive::zip(&name, &flattened(files))?);
        }
        save(&folder, &format!("{name}.tar.gz"), &archive::tarball(&name, &files, date)?)?;
        if let Some(architecture) = debian::architecture() {
            let package = debian::package(files, architecture, date)?;
            save(&folder, &format!("fireside_{VERSION}_{architecture}.deb"), &package)?;
        }
        Ok(())
    }
}

fn gather(fireside: &Path, uci: &Path) -> Result<Files> {
    let (program, mut files) = (read(fireside)?, Files::new());
    ensure!(
        memmem::find(&program, &read(&root().join("web/index.html"))?).is_some(),
        "{} does not hold this checkout's pages. Build it again; a debug build needs \
         --features rust-embed/debug-embed",
        fireside.display()
    );
    files.insert(format!("bin/fireside{EXE_SUFFIX}"), program);
    files.insert(format!("bin/fireside-uci{EXE_SUFFIX}"), read(uci)?);

    let pages = tempfile::tempdir()?;
    programs::output(Command::new(fireside).arg("manual").arg(pages.path()))?;
    add(&mut files, "share/man/man1", pages.path())?;
    for (shell, path) in SHELLS {
        let script = programs::output(Command::new(fireside).args(["completions", shell]))?;
        files.insert(path.into(), script.into_bytes());
    }
    for name in DOCUMENTS {
        add(&mut files, &format!("{DOC}/{name}"), &root().join(name))?;
    }
    files.insert(format!("{DOC}/copyright"), notices::all()?.into_bytes());
    Ok(files)
}

/// The programs beside the README, where a double click finds them, and nothing that is for Unix.
fn flattened(files: Files) -> Files {
    let place = |path: &str| {
        Some(path.strip_prefix("bin/").or(path.strip_prefix(&format!("{DOC}/")))?.to_owned())
    };
    files.into_iter().filter_map(|(path, bytes)| Some((place(&path)?, bytes))).collect()
}

fn save(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}", path.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::{self, Cursor};

    use super::*;

    #[test]
    fn the_zip_for_windows_has_the_program_at_its_top() {
        let paths = ["bin/fireside.exe", "share/doc/fireside/docs/web.md", SHELLS[0].1];
        let files = paths.into_iter().map(|path| (path.into(), path.into())).collect();
        let packed = archive::zip("top", &flattened(files)).unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(packed)).unwrap();
        assert_eq!(zip.len(), 2);
        for (name, path) in ["top/fireside.exe", "top/docs/web.md"].into_iter().zip(paths) {
            assert_eq!(io::read_to_string(zip.by_name(name).unwrap()).unwrap(), path);
        }
    }
}
