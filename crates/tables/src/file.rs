//! The file of one table. Numbers are little-endian.
//!
//! | Part | Holds |
//! |---|---|
//! | Mark | `FIRESIDE`, and the format's version in 4 bytes |
//! | Directory | In 4 bytes each, where every section starts and where the last one ends |
//! | Section 0 | The [`Census`]: wins, losses, draws and the longest win, in 8 bytes each |
//! | Other sections | [`BLOCK`] entries each, in the order of the index, compressed with zstd |
//!
//! A section ends with a CRC-32 that covers the version, the class and the section's number too,
//! so that one can be read and trusted alone, and none passes in another's place.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use rayon::prelude::*;

use crate::class::Class;
use crate::{Value, entry};

/// Entries in a block. Larger blocks pack a little tighter, and make a first probe slower.
pub const BLOCK: usize = 1 << 14;
const VERSION: u32 = 1;
const NAME: &[u8] = b"FIRESIDE";
const WORD: usize = size_of::<u32>();
const DIRECTORY: usize = NAME.len() + WORD;
/// More than any section has, for even a block that will not pack grows very little.
const SECTION_LIMIT: usize = 2 * BLOCK;
const ZSTD_LEVEL: i32 = 1;

/// How the positions of one class turn out for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// Positions won.
    pub wins: u64,
    /// Positions lost.
    pub losses: u64,
    /// Positions drawn.
    pub draws: u64,
    /// The plies that the slowest win takes.
    pub longest_win: u64,
}

impl Census {
    /// All the positions of the class.
    pub fn positions(&self) -> u64 {
        self.wins + self.losses + self.draws
    }

    fn of(entries: &[u8]) -> Census {
        // Neighbours are often equal, and would queue for a single counter.
        let mut tallies = [[0; 256]; 4];
        for group in entries.chunks(tallies.len()) {
            for (tally, &entry) in tallies.iter_mut().zip(group) {
                tally[usize::from(entry)] += 1;
            }
        }
        let mut census = Census::default();
        for entry in 0..=u8::MAX {
            let count: u64 = tallies.iter().map(|tally| tally[usize::from(entry)]).sum();
            match entry::value(entry).filter(|_| count > 0) {
                Some(Value::Win(plies)) => {
                    census.wins += count;
                    census.longest_win = census.longest_win.max(plies.into());
                }
                Some(Value::Loss(_)) => census.losses += count,
                Some(Value::Draw) => census.draws += count,
                None => {}
            }
        }
        census
    }
}

fn mark() -> Vec<u8> {
    [NAME, &VERSION.to_le_bytes()].concat()
}

fn checksum(class: impl Class, section: usize, contents: &[u8]) -> [u8; WORD] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{VERSION} {class} {section}").as_bytes());
    hasher.update(contents);
    hasher.finalize().to_le_bytes()
}

fn damaged() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "the file is damaged")
}

/// The file that holds `entries`, which are in the order of the index.
pub fn encode(class: impl Class, entries: &[u8]) -> io::Result<Vec<u8>> {
    let Census { wins, losses, draws, longest_win } = Census::of(entries);
    let mut sections = vec![[wins, losses, draws, longest_win].map(u64::to_le_bytes).concat()];
    let blocks = entries.par_chunks(BLOCK).map_init(
        || zstd::bulk::Compressor::new(ZSTD_LEVEL),
        |packer, block| packer.as_mut().map_err(|failure| failure.kind())?.compress(block),
    );
    sections.extend(blocks.collect::<io::Result<Vec<_>>>()?);

    let mut file = mark();
    let mut offset = DIRECTORY + WORD * (sections.len() + 1);
    file.extend((offset as u32).to_le_bytes());
    for section in &sections {
        offset += section.len() + WORD;
        file.extend((offset as u32).to_le_bytes());
    }
    for (number, section) in sections.iter().enumerate() {
        file.extend(section);
        file.extend(checksum(class, number, section));
    }
    Ok(file)
}

/// Reads the file of one class, and returns nothing that fails its checksum.
pub struct Reader<C, R> {
    class: C,
    source: R,
}

impl<C: Class, R: Read + Seek> Reader<C, R> {
    pub fn new(class: C, source: R) -> Self {
        Reader { class, source }
    }

    fn bytes(&mut self, start: usize, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.source.seek(SeekFrom::Start(start as u64))?;
        self.source.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn section(&mut self, number: usize) -> io::Result<Vec<u8>> {
        let bounds = self.bytes(DIRECTORY + WORD * number, 2 * WORD)?;
        let [start, end] = [0, 1].map(|nth| u32::from_le_bytes(bounds.as_chunks().0[nth]) as usize);
        let length = end.checked_sub(start).filter(|length| (WORD..SECTION_LIMIT).contains(length));
        let mut contents = self.bytes(start, length.ok_or_else(damaged)?)?;
        let found = contents.split_off(contents.len() - WORD);
        let sound = found == checksum(self.class, number, &contents);
        sound.then_some(contents).ok_or_else(damaged)
    }

    pub fn census(&mut self) -> io::Result<Census> {
        let section = self.section(0)?;
        let numbers: [[u8; 8]; 4] = section.as_chunks().0.try_into().map_err(|_| damaged())?;
        let [wins, losses, draws, longest_win] = numbers.map(u64::from_le_bytes);
        let counted = wins.saturating_add(losses).saturating_add(draws);
        let sound = counted == self.class.entries() as u64;
        sound.then_some(Census { wins, losses, draws, longest_win }).ok_or_else(damaged)
    }

    /// The entries from `number * BLOCK` on.
    pub fn block(&mut self, number: usize) -> io::Result<Vec<u8>> {
        zstd::bulk::decompress(&self.section(number + 1)?, BLOCK)
    }

    /// Every entry.
    pub fn entries(&mut self) -> io::Result<Vec<u8>> {
        let positions = self.class.entries();
        let mut entries = Vec::with_capacity(positions);
        for number in 0..positions.div_ceil(BLOCK) {
            entries.extend(self.block(number)?);
        }
        (entries.len() == positions).then_some(entries).ok_or_else(damaged)
    }

    /// Checks the whole file without unpacking it.
    pub fn verify(mut self) -> io::Result<()> {
        let blocks = self.class.entries().div_ceil(BLOCK);
        let largest = DIRECTORY + WORD + (blocks + 1) * (WORD + SECTION_LIMIT);
        if self.source.seek(SeekFrom::End(0))? > largest as u64 {
            return Err(damaged());
        }
        let mut whole = Vec::new();
        self.source.rewind()?;
        self.source.read_to_end(&mut whole)?;
        if !whole.starts_with(&mark()) {
            return Err(damaged());
        }
        let mut reader = Reader::new(self.class, Cursor::new(whole));
        reader.census()?;
        (1..=blocks).try_for_each(|number| reader.section(number).map(drop))
    }
}
