//! The licence notices of Fireside, and of everything that is linked into it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::contents::read;
use crate::checkout::root;
use crate::programs;

const PREFACE: &str = "\
Fireside is under the MIT licence or the Apache licence 2.0, as you choose.

Its programs hold Rust's standard library, which is under the same two licences;
SQLite, which is in the public domain; and the works that are named here. Each
crate is used unchanged, and its source is at the address given. Where a crate
offers a choice of licences, all its notices are kept.
";

/// Works that a crate carries: its name, theirs, and the path of their notice within it.
const CARRIED: [(&str, &str, &str); 5] = [
    ("dejavu", "The DejaVu Serif font", "assets/dejavu-fonts-ttf-2.37/LICENSE"),
    ("fireside-diagram", "The chessmen", "LICENSE-CBURNETT"),
    ("hayro-cmap", "Adobe's character maps", "assets/LICENSE.txt"),
    ("hayro-font", "The Foxit fonts", "assets/LICENSE_FOXIT"),
    ("zstd-sys", "Zstandard", "zstd/LICENSE"),
];

/// How the name of a notice begins, in capitals.
const NAMES: [&str; 7] =
    ["COPYING", "COPYRIGHT", "LICENCE", "LICENSE", "MPL-", "NOTICE", "UNLICENSE"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    /// None for our own.
    source: Option<String>,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    manifest_path: PathBuf,
}

/// A list of the crates, and then each notice once, under the names of all that it belongs to.
pub fn all() -> Result<String> {
    let (crates, mut list, mut notices) = (linked()?, String::new(), Notices::default());
    for path in notices_in(root())? {
        notices.add("Fireside", &path)?;
    }
    for (name, work, path) in CARRIED {
        let carrier = crates.iter().find(|linked| linked.name == name);
        let carrier = carrier.with_context(|| format!("{name} is no longer linked in"))?;
        notices.add(work, &carrier.manifest_path.with_file_name(path))?;
    }
    for linked in crates.iter().filter(|linked| linked.source.is_some()) {
        let name = format!("{} {}", linked.name, linked.version);
        let licence = linked.license.as_ref().with_context(|| format!("{name} has no licence"))?;
        list += &format!("\n{name}: {licence}\n");
        list.extend(linked.repository.iter().map(|address| format!("    {address}\n")));
        let mut own = notices_in(&linked.manifest_path.with_file_name(""))?;
        // Of the crates of one repository, often only the first is packed with its notice.
        let is_fellow = |other: &&Crate| {
            linked.repository.is_some()
                && (&other.repository, &other.license) == (&linked.repository, &linked.license)
        };
        for fellow in crates.iter().filter(is_fellow) {
            if own.is_empty() {
                own = notices_in(&fellow.manifest_path.with_file_name(""))?;
            }
        }
        if own.is_empty() {
            ensure!(licence.contains("MIT"), "{name} comes without the text of {licence}");
            let authors = linked.authors.join(", ");
            list += &format!("    Copyright {authors}, on the terms of the MIT licence below\n");
        }
        own.iter().try_for_each(|path| notices.add(&name, path))?;
    }
    Ok(format!("{PREFACE}{list}{}", notices.text()))
}

/// The crates whose code is in the programs, which leaves out macros and build scripts' helpers.
fn linked() -> Result<Vec<Crate>> {
    let cargo = |args: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        programs::output(cargo.current_dir(root()).args(args.split(' ')).arg("--locked"))
    };
    let tree = cargo("tree --package fireside --edges normal,no-proc-macro --prefix none")?;
    let linked: BTreeSet<_> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .map(|(name, rest)| (name, rest.split_once(' ').map_or(rest, |(version, _)| version)))
        .collect();
    let metadata = cargo("metadata --format-version 1 --filter-platform host-tuple")?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|known| linked.contains(&(known.name.as_str(), known.version.as_str())));
    ensure!(packages.len() == linked.len(), "cargo does not describe every crate that is linked");
    Ok(packages)
}

fn notices_in(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut paths = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if NAMES.iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            paths.insert(entry.path());
        }
    }
    Ok(paths)
}

/// Notices in the order of their coming. Two that differ only in their spacing are one.
#[derive(Default)]
struct Notices {
    places: BTreeMap<String, usize>,
    owners_and_texts: Vec<(String, String)>,
}

impl Notices {
    fn add(&mut self, owner: &str, path: &Path) -> Result<()> {
        let text = String::from_utf8_lossy(&read(path)?).into_owned();
        let place = *self.places.entry(text.split_whitespace().collect()).or_insert_with(|| {
            self.owners_and_texts.push((String::new(), text));
            self.owners_and_texts.len() - 1
        });
        self.owners_and_texts[place].0.extend([owner, "\n"]);
        Ok(())
    }

    fn text(&self) -> String {
        let rule = "=".repeat(80);
        let section = |(owners, text): &(String, String)| {
            format!("\n{rule}\n{owners}{rule}\n\n{}\n", text.trim_end())
        };
        self.owners_and_texts.iter().map(section).collect()
    }
}
