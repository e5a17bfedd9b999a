//! From bytes as people save them to text.

use std::io::{self, Read};
use std::str;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};

/// The text of a file, with every line ending in `\n` and no byte-order mark.
///
/// UTF-8 and UTF-16 are known with a mark or without. For lines that are neither, chardetng
/// guesses the code page. So a file that was joined together from several encodings is read rightly too.
///
/// ```
/// assert_eq!(fireside_record::decode(b"R\xe9ti\r\n"), "Réti\n");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let (mut source, mut text) = (Source::new(bytes), String::new());
    while source.read_onto(&mut text, bytes.len() + 1).expect("a slice can be read") {}
    if text.contains('\r') { text.replace('\r', "") } else { text }
}

/// Whether decoded text is plain text, and not an archive, a picture, rich text or the like.
///
/// ```
/// use fireside_record::{decode, is_text};
///
/// assert!(is_text(&decode(b"1. e4 e5")));
/// assert!(!is_text(&decode(b"PK\x03\x04\x14\0\x08\x08")));
/// ```
pub fn is_text(text: &str) -> bool {
    const SAMPLE: usize = 4096;
    // Compressed data has five times this share of control codes.
    const ONE_IN: usize = 50;
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    (controls < 3 || controls * ONE_IN < sample.len()) && !text.starts_with(r"{\rtf")
}

/// Decodes a stream. A lone `\r` becomes `\n`; one before `\n` is left, to save a copy.
pub(crate) struct Source<R> {
    input: R,
    /// Bytes read but not yet decoded.
    raw: Vec<u8>,
    started: bool,
    wide: Option<Decoder>,
    /// The `\r`s that the text so far ends in, held back until what follows is known.
    held: &'static str,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Source { input, raw: Vec::new(), started: false, wide: None, held: "" }
    }

    /// Adds about `amount` bytes to `text`, and says whether more may follow.
    pub fn read_onto(&mut self, text: &mut String, amount: usize) -> io::Result<bool> {
        self.raw.reserve(amount);
        let more = self.input.by_ref().take(amount as u64).read_to_end(&mut self.raw)? == amount;
        if !std::mem::replace(&mut self.started, true) {
            self.wide = wide_encoding(&self.raw).map(Encoding::new_decoder_with_bom_removal);
            if self.raw.starts_with("\u{feff}".as_bytes()) {
                self.raw.drain(.."\u{feff}".len());
            }
        }
        let from = text.len();
        text.push_str(self.held);
        if let Some(decoder) = &mut self.wide {
            text.reserve(decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or_default());
            let (_, used, _) = decoder.decode_to_string(&self.raw, text, !more);
            self.raw.drain(..used);
        } else {
            let whole = if more { whole_characters(&self.raw) } else { self.raw.len() };
            decode_narrow(&self.raw[..whole], text);
            self.raw.drain(..whole);
        }
        let is_unsettled = |end: &&str| more && text[from..].ends_with(end);
        self.held = ["\r\r", "\r"].into_iter().find(is_unsettled).unwrap_or_default();
        text.truncate(text.len() - self.held.len());
        mend_lone_returns(text, from);
        Ok(more)
    }
}

/// UTF-16 shows itself by its mark, or by the zero in every other byte of Latin text.
fn wide_encoding(start: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE: usize = 512;
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Some(encoding).filter(|encoding| !encoding.is_ascii_compatible());
    }
    let pairs = start[..start.len().min(SAMPLE)].chunks_exact(2);
    let mostly_zero = |half: usize| {
        let latin = pairs.clone().filter(|pair| pair[half] == 0 && pair[1 - half] != 0);
        latin.count() * 2 > pairs.len()
    };
    mostly_zero(1).then_some(UTF_16LE).or(mostly_zero(0).then_some(UTF_16BE))
}

/// How much can be decoded without splitting a line, or failing that a character.
fn whole_characters(raw: &[u8]) -> usize {
    let begins_character = |&byte: &u8| byte & 0b1100_0000 != 0b1000_0000;
    (memchr::memrchr2(b'\n', b'\r', raw).map(|end| end + 1))
        .or_else(|| raw.iter().rposition(begins_character).filter(|&at| raw.len() - at <= 4))
        .unwrap_or(raw.len())
}

fn decode_narrow(raw: &[u8], text: &mut String) {
    if let Ok(sound) = str::from_utf8(raw) {
        return text.push_str(sound);
    }
    let lines = raw.split_inclusive(|byte| b"\r\n".contains(byte));
    let legacy = legacy_encoding(lines.clone().filter(|line| str::from_utf8(line).is_err()));
    for line in lines {
        match str::from_utf8(line) {
            Ok(sound) => text.push_str(sound),
            Err(_) => text.push_str(&legacy.decode_without_bom_handling(line).0),
        }
    }
}

fn legacy_encoding<'a>(lines: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in lines {
        detector.feed(line, false);
    }
    detector.guess(None, Utf8Detection::Deny)
}

/// `\r\r\n` is one line end: a program on Windows has added its own `\r` to one that had it.
fn mend_lone_returns(text: &mut String, from: usize) {
    let new = &text.as_bytes()[from..];
    if memchr::memchr_iter(b'\r', new).any(|at| new.get(at + 1) != Some(&b'\n')) {
        let mended = text[from..].replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        text.replace_range(from.., &mended);
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1252};

    use super::*;

    const TEXT: &str = "[White \"Réti\"]\n\n{“Très” bien}\n";

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    fn savings() -> Vec<Vec<u8>> {
        let mut files = Vec::new();
        for text in ["\n", "\r\n", "\r", "\r\r\n"].map(|end| TEXT.replace('\n', end)) {
            files.push(WINDOWS_1252.encode(&text).0.into());
            for text in [format!("\u{feff}{text}"), text] {
                files.extend([utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)]);
                files.push(text.into());
            }
        }
        files
    }

    #[test]
    fn every_saving_reads_alike() {
        savings().iter().for_each(|file| assert_eq!(decode(file), TEXT));
    }

    #[test]
    fn no_character_or_line_end_is_split_between_reads() {
        for (file, amount) in savings().iter().flat_map(|file| (4..20).map(move |n| (file, n))) {
            let (mut source, mut text) = (Source::new(&file[..]), String::new());
            while source.read_onto(&mut text, amount).unwrap() {}
            assert_eq!(text.replace("\r\n", "\n"), TEXT, "{amount} at a time of {file:?}");
        }
    }

    #[test]
    fn joined_files_and_other_alphabets_are_read() {
        assert_eq!(decode(b"R\xc3\xa9ti\nR\xe9ti\n"), "Réti\nRéti\n");
        assert_eq!(decode(b"\xbd\x96\xbd {\xab\xa0\xc9tude\x85\x94}"), "½–½ {«\u{a0}Étude…”}");
        for name in ["[White \"Świątek, Łukasz\"]", "[Black \"Dvořák, Jiří\"]\n[Site \"Plzeň\"]"]
        {
            assert_eq!(decode(&WINDOWS_1250.encode(name).0), name);
        }
        let russian = "[White \"Чигорин, Михаил\"] {Белые начинают и выигрывают}";
        assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(russian).0), russian);
    }
}
