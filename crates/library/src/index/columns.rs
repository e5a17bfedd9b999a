//! One fact of every game of a segment, as bytes. Numbers have their least significant byte first.

use std::collections::HashMap;

use memchr::memmem;

/// The numbers of `N` bytes each.
pub fn numbers<const N: usize>(bytes: &[u8]) -> impl Fn(usize) -> u32 {
    move |row| {
        let mut number = [0; 4];
        number[..N].copy_from_slice(bytes.get(N * row..N * (row + 1)).unwrap_or(&[0; N]));
        u32::from_le_bytes(number)
    }
}

/// A column of names. It has their count, then two bytes for each that give its line, and then a line
/// for each different one.
pub struct Dictionary<'a> {
    lines_by_row: &'a [u8],
    text: &'a [u8],
}

impl<'a> Dictionary<'a> {
    /// Each name is kept as `spell` gives it, which must be on one line.
    pub fn write<'n>(names: impl Iterator<Item = &'n str>, spell: fn(&str) -> String) -> Vec<u8> {
        let (mut lines, mut bytes, mut text) = (HashMap::new(), vec![0; 4], String::new());
        for name in names {
            let next = lines.len() as u16;
            let line = lines.entry(name).or_insert_with(|| {
                text.extend([&spell(name), "\n"]);
                next
            });
            bytes.extend(line.to_le_bytes());
        }
        let count = (bytes.len() as u32 - 4) / 2;
        bytes[..4].copy_from_slice(&count.to_le_bytes());
        [bytes, text.into()].concat()
    }

    pub fn read(bytes: &'a [u8]) -> Dictionary<'a> {
        let (count, rest) = (numbers::<4>(bytes)(0) as usize, bytes.get(4..).unwrap_or_default());
        let (lines_by_row, text) = rest.split_at_checked(2 * count).unwrap_or_default();
        Dictionary { lines_by_row, text }
    }

    /// The different names, in the order of their lines.
    pub fn names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        str::from_utf8(self.text).unwrap_or_default().split_terminator('\n')
    }

    pub fn line_of(&self, row: usize) -> usize {
        numbers::<2>(self.lines_by_row)(row) as usize
    }

    /// Tells of each row whether its name `fits`.
    pub fn such_that(self, fits: impl Fn(&str) -> bool) -> impl Fn(usize) -> bool {
        let fits: Vec<bool> = self.names().map(fits).collect();
        move |row| fits.get(self.line_of(row)) == Some(&true)
    }

    /// Tells of each row whether its name has all of the `words`. With none, no name does.
    pub fn having(&self, words: &[String]) -> impl Fn(usize) -> bool + use<'a> {
        let mut fits = vec![false; 1 << u16::BITS];
        let (mut line, mut counted) = (0, 0);
        for at in words.first().into_iter().flat_map(|first| memmem::find_iter(self.text, first)) {
            line += memchr::memchr_iter(b'\n', &self.text[counted..at]).count();
            counted = at;
            let start = memchr::memrchr(b'\n', &self.text[..at]).map_or(0, |end| end + 1);
            let name = self.text[start..].split(|&byte| byte == b'\n').next().unwrap_or_default();
            fits[line % (1 << u16::BITS)] =
                words[1..].iter().all(|word| memmem::find(name, word.as_bytes()).is_some());
        }
        let line_of = numbers::<2>(self.lines_by_row);
        move |row| fits[line_of(row) as usize]
    }
}
