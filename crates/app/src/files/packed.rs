//! Files that are packed, as databases are published. They are unpacked as they are read.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use fireside_game::words;

use super::has_extension;
use crate::error::{Context, Error, Result};

/// The extensions of what is unpacked.
const PACKINGS: [&str; 4] = ["gz", "zst", "bz2", "zip"];
/// Those of the files that are taken from a zip: the first list that fits any.
const GAMES: [&[&str]; 3] = [&["pgn", "pdn"], &["epd"], &["txt"]];
const PUZZLES: [&[&str]; 1] = [&["pgn", "pdn", "epd", "csv", "tsv"]];

/// Is given the name of one file and its bytes.
type Take<'a> = &'a mut dyn FnMut(&str, &mut (dyn Read + Send)) -> Result<()>;

/// Whether its name says that it is packed.
pub(crate) fn is_packed(path: &Path) -> bool {
    PACKINGS.iter().any(|packing| has_extension(path, packing))
}

/// Gives `take` each file that the one called `name` holds: itself, unless it begins as a packed one does.
/// A zip gives its files of games, or failing those its text files.
pub(crate) fn each_member(name: &str, file: impl Read + Send, take: Take) -> Result<()> {
    each_of(&GAMES, name, file, take)
}

/// The same, but a zip gives its files of puzzles.
pub(crate) fn each_puzzle_file(name: &str, file: impl Read + Send, take: Take) -> Result<()> {
    each_of(&PUZZLES, name, file, take)
}

fn each_of(kinds: &[&[&str]], name: &str, mut file: impl Read + Send, take: Take) -> Result<()> {
    let path = Path::new(name);
    let inner = if is_packed(path) { path.with_extension("") } else { path.into() };
    if has_extension(&inner, "tar") || has_extension(path, "tgz") {
        return Err(Error::refused(format!("cannot read {name}: unpack a tar archive first")));
    }
    let (mut head, cannot_read) = (Vec::new(), || format!("cannot read {name}"));
    file.by_ref().take(4).read_to_end(&mut head).context(cannot_read)?;
    let mut file = head.as_slice().chain(file);
    match head[..] {
        [0x1f, 0x8b, ..] => take(name, &mut Unpacking(flate2::read::MultiGzDecoder::new(file))),
        [b'B', b'Z', b'h', b'1'..=b'9'] => {
            take(name, &mut Unpacking(bzip2::read::MultiBzDecoder::new(file)))
        }
        // The second is the frame to be skipped with which pzstd begins.
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            take(name, &mut Unpacking(zstd::Decoder::new(file).context(cannot_read)?))
        }
        [b'P', b'K', 3, 4] => each_in_zip(kinds, name, spooled(file).context(cannot_read)?, take),
        _ => take(name, &mut file),
    }
}

/// The same all together, one after another. Past `limit`, there is just enough to show that.
pub(crate) fn unpacked(name: &str, file: impl Read + Send, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    each_member(name, file, &mut |name, member| {
        bytes.extend(bytes.last().map(|_| b'\n'));
        let room = (limit + 1).saturating_sub(bytes.len()) as u64;
        member
            .take(room)
            .read_to_end(&mut bytes)
            .map(drop)
            .context(|| format!("cannot read {name}"))
    })?;
    Ok(bytes)
}

/// A zip lists its files at its end, so it cannot be read as it comes.
fn spooled(mut file: impl Read) -> io::Result<File> {
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut file, &mut copy)?;
    copy.rewind().map(|()| copy)
}

fn each_in_zip(kinds: &[&[&str]], name: &str, file: File, take: Take) -> Result<()> {
    let refusal =
        |why: &dyn std::fmt::Display| Error::refused(format!("cannot read {name}: {why}"));
    let mut zip = zip::ZipArchive::new(file).map_err(|why| refusal(&why))?;
    let names: Vec<String> =
        zip.file_names().map(|it| it.map(Into::into).unwrap_or_default()).collect();
    let with = |extensions: &[&str]| -> Vec<usize> {
        let is_wanted = |path: &Path| {
            let is_hidden =
                path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
            !is_hidden && extensions.iter().any(|extension| has_extension(path, extension))
        };
        (0..names.len()).filter(|&at| is_wanted(Path::new(&names[at]))).collect()
    };
    let wanted = kinds.iter().map(|kind| with(kind)).find(|found| !found.is_empty());
    for at in wanted.ok_or_else(|| refusal(&"there is no .pgn or .pdn file in it"))? {
        let member = zip.by_index(at).map_err(|why| refusal(&why))?;
        take(&format!("{name}/{}", words::printable(&names[at])), &mut Unpacking(member))?;
    }
    Ok(())
}

/// Words the failures of an unpacker.
struct Unpacking<R>(R);

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|why| match why.get_ref().is_some_and(|it| it.is::<Error>()) {
            true => why,
            false => {
                io::Error::other(format!("it is damaged, or was not downloaded whole ({why})"))
            }
        })
    }
}
