//! Tarballs and zips that are the same whoever makes them.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{Builder, EntryType, Header};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::contents::Files;

/// The files below the folder `top`, compressed. All belong to root, and those in `bin` can be run.
pub fn tarball(top: &str, files: &Files, date: u64) -> io::Result<Vec<u8>> {
    let (mut tar, mut folders) = (Builder::new(Vec::new()), BTreeSet::new());
    let mut append = |path: &str, kind, mode, bytes: &[u8]| {
        let mut header = Header::new_gnu();
        header.set_entry_type(kind);
        header.set_mode(mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(date);
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, bytes)
    };
    for (name, bytes) in files {
        let path = format!("{top}/{name}");
        // dpkg makes no folder that the archive does not list.
        for (end, _) in path.match_indices('/') {
            if folders.insert(path[..=end].to_owned()) {
                append(&path[..=end], EntryType::Directory, 0o755, &[])?;
            }
        }
        let mode = if name.starts_with("bin/") { 0o755 } else { 0o644 };
        append(&path, EntryType::Regular, mode, bytes)?;
    }
    gzip(&tar.into_inner()?)
}

/// The files below the folder `top`, as Windows opens them with no other program.
pub fn zip(top: &str, files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(format!("{top}/{name}"), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
