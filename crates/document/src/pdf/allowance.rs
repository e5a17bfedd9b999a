//! How much a PDF may unpack to.
//!
//! The PDF library unpacks whatever it meets into memory, however large, so each stream is measured
//! before it can. Opening the file unpacks its indexes, so the streams are first sought in its
//! bytes. Once it is open, only those that prove to be other than they seemed, such as enciphered
//! ones, are measured again.

use std::collections::HashMap;
use std::io::{self, Write};

use flate2::bufread::{DeflateDecoder, ZlibDecoder};
use memchr::memmem;
use pdf_extract::{Dictionary, Document as Pdf, Object, Stream};
use weezl::BitOrder;
use weezl::decode::Decoder as Lzw;

use crate::progress::Progress;
use crate::unreadable::Unreadable;

/// The most that a PDF may unpack to, its pictures aside.
pub(super) const MOST_UNPACKED: usize = 512 << 20;
pub(super) const TOO_LARGE: Unreadable = Unreadable::TooLarge("the unpacked PDF", MOST_UNPACKED);

/// The most that a stream may come to while it is still packed in some other way.
const MOST_HALF_UNPACKED: usize = 64 << 20;
/// A picture's dictionary has this key.
const OF_PICTURES: &[u8] = b"BitsPerComponent";

const FLATE: &[u8] = b"FlateDecode";
const LZW: &[u8] = b"LZWDecode";
const ASCII85: &[u8] = b"ASCII85Decode";

/// The streams that were found in the bytes of a file, each by its content less any space after it.
#[derive(Default)]
pub(super) struct Sizes<'a>(HashMap<&'a [u8], Measured<'a>>);

struct Measured<'a> {
    /// What was unpacked: the stream, and perhaps the rest of the file.
    bytes: &'a [u8],
    packings: Vec<&'static [u8]>,
    size: usize,
}

impl Sizes<'_> {
    /// The most that a stream unpacks to, if it has been measured just as it is packed.
    fn of(&self, content: &[u8], packings: &[&[u8]]) -> Option<usize> {
        let known = self.0.get(content.trim_ascii_end())?;
        (known.packings == packings && known.bytes.starts_with(content)).then_some(known.size)
    }
}

/// Measures the streams of a file, each by the ways of packing that are named just before it.
pub(super) fn check_file<'a>(
    bytes: &'a [u8],
    progress: &Progress,
) -> Result<Sizes<'a>, Unreadable> {
    let (mut sizes, mut left, mut last) = (Sizes::default(), MOST_UNPACKED, 0);
    for at in memmem::find_iter(bytes, b"stream") {
        let (before, after) = (&bytes[last..at], bytes[at + "stream".len()..].trim_ascii_start());
        last = at;
        if before.ends_with(b"end") || memmem::find(before, OF_PICTURES).is_some() {
            continue;
        }
        progress.check()?;
        let packing =
            |name: &[u8]| [FLATE, LZW, ASCII85].into_iter().find(|&it| name.starts_with(it));
        let packings: Vec<_> = before.split(|&byte| byte == b'/').filter_map(packing).collect();
        // A name may be spelt in code. What is not packed in the usual way then counts for nothing.
        let packings = if packings.is_empty() { vec![FLATE] } else { packings };
        let own = &after[..memmem::find(after, b"stream").unwrap_or(after.len())];
        // Only ASCII85 would run on past its end, through the rest of the file.
        let (bytes, room) = (if packings[0] == ASCII85 { own } else { after }, left);
        measure(bytes, &packings, true, &mut left)?;
        // What gave nothing is as quickly measured again, and a file may hold millions of such.
        if let Some(content) = own.strip_suffix(b"end").filter(|_| left < room) {
            sizes
                .0
                .insert(content.trim_ascii_end(), Measured { bytes, packings, size: room - left });
        }
    }
    Ok(sizes)
}

/// Adds up the streams of an open PDF, now deciphered, and empties those that are pictures.
pub(super) fn check_streams(
    pdf: &mut Pdf,
    sizes: &Sizes,
    progress: &Progress,
) -> Result<(), Unreadable> {
    let mut left = MOST_UNPACKED;
    for stream in pdf.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        progress.check()?;
        if stream.dict.has(OF_PICTURES) {
            stream.set_plain_content(Vec::new());
        }
        let options = stream.dict.get(b"DecodeParms").and_then(Object::as_dict);
        let early_change = options.and_then(|it| it.get(b"EarlyChange")?.as_i64()).ok() != Some(0);
        let packings = stream.filters().unwrap_or_default();
        match sizes.of(&stream.content, &packings).filter(|&size| early_change && size <= left) {
            Some(size) => left -= size,
            None => measure(&stream.content, &packings, early_change, &mut left)?,
        }
    }
    Ok(())
}

/// Undoes the `packings` in turn, and takes all that comes of them from what is `left`.
/// `early_change` tells apart the two kinds of LZW.
fn measure(
    content: &[u8],
    packings: &[&[u8]],
    early_change: bool,
    left: &mut usize,
) -> Result<(), Unreadable> {
    let mut half_unpacked = None;
    for (undone, packing) in (1..).zip(packings) {
        let is_last = undone == packings.len();
        let room = if is_last { *left } else { MOST_HALF_UNPACKED.min(*left) };
        let mut meter = Meter { room, count: 0, kept: (!is_last).then(Vec::new) };
        // A damaged stream counts as far as it goes.
        let _ = meter.unpack(half_unpacked.as_deref().unwrap_or(content), packing, early_change);
        if meter.count > room {
            let too_large = Unreadable::TooLarge("a twice-packed part of the PDF", room);
            return Err(if room == *left { TOO_LARGE } else { too_large });
        }
        *left -= meter.count;
        half_unpacked = meter.kept;
    }
    Ok(())
}

/// Counts what is written to it, and fails once that passes its room.
struct Meter {
    room: usize,
    count: usize,
    /// The bytes themselves, if they are wanted.
    kept: Option<Vec<u8>>,
}

impl Meter {
    /// Unpacks into itself, and is as forgiving as the library.
    fn unpack(&mut self, packed: &[u8], packing: &[u8], early_change: bool) -> io::Result<()> {
        const ZLIB_HEADER: usize = 2;
        const BITS: u8 = 8;
        match packing {
            FLATE => {
                let is_sound = io::copy(&mut ZlibDecoder::new(packed), self).is_ok();
                if !is_sound && self.count == 0 {
                    let bare = packed.get(ZLIB_HEADER..).unwrap_or_default();
                    io::copy(&mut DeflateDecoder::new(bare), self)?;
                }
                Ok(())
            }
            LZW => {
                let new = if early_change { Lzw::with_tiff_size_switch } else { Lzw::new };
                new(BitOrder::Msb, BITS).into_stream(self).decode_all(packed).status
            }
            // This grows at most fourfold, so the library is trusted with it.
            ASCII85 => {
                let named = Dictionary::from_iter([("Filter", Object::Name(ASCII85.into()))]);
                let bytes = Stream::new(named, packed.into()).decompressed_content();
                self.write_all(&bytes.unwrap_or_default())
            }
            // The library can undo no other.
            _ => Ok(()),
        }
    }
}

impl Write for Meter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.count += bytes.len();
        if self.count > self.room {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.kept.iter_mut().for_each(|kept| kept.extend_from_slice(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use flate2::Compression;
    use flate2::write::ZlibEncoder;
    use weezl::encode::Encoder;

    use super::*;

    fn unwatched() -> Progress<'static> {
        Progress::new(&|_, _| std::ops::ControlFlow::Continue(()))
    }

    fn flate(bytes: &[u8]) -> Vec<u8> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(bytes).unwrap();
        encoder.finish().unwrap()
    }

    fn lzw(bytes: &[u8]) -> Vec<u8> {
        Encoder::with_tiff_size_switch(BitOrder::Msb, 8).encode(bytes).unwrap()
    }

    /// What a stream takes from the allowance.
    fn cost(content: &[u8], packings: &[&[u8]]) -> usize {
        let mut left = MOST_UNPACKED;
        measure(content, packings, true, &mut left).unwrap();
        MOST_UNPACKED - left
    }

    #[test]
    fn each_way_of_packing_counts_for_what_it_unpacks_to() {
        let text = include_bytes!("../../../../examples/evenings-at-the-board.txt");
        let (once, headless) = (flate(text), [&[0, 0], &flate(text)[2..]].concat());
        assert_eq!(cost(&once, &[FLATE]), text.len());
        assert_eq!(cost(&headless, &[FLATE]), text.len());
        assert_eq!(cost(&lzw(text), &[LZW]), text.len());
        assert_eq!(cost(&lzw(&once), &[LZW, FLATE]), once.len() + text.len());
        assert_eq!(cost(b"zzz~>zzz", &[ASCII85]), 12);
        assert_eq!(cost(&once, &[b"DCTDecode"]), 0);
    }

    #[test]
    fn streams_packed_twice_are_refused_before_and_after_the_file_is_opened() {
        let content = flate(&lzw(&vec![b' '; 4 << 20]));
        let object = [b"<</Filter[/FlateDecode/LZWDecode]>>stream\n", &content[..], b"\nendstream"];
        assert!(check_file(&object.concat(), &unwatched()).is_ok());
        assert!(check_file(&object.concat().repeat(128), &unwatched()).is_err());

        let mut pdf = Pdf::new();
        let filters = [FLATE, LZW].map(|name| Object::Name(name.into())).to_vec();
        let stream = Stream::new(Dictionary::from_iter([("Filter", filters.into())]), content);
        (0..128).for_each(|_| _ = pdf.add_object(stream.clone()));
        assert!(check_streams(&mut pdf, &Sizes::default(), &unwatched()).is_err());
    }

    #[test]
    fn a_stream_is_measured_again_only_if_it_is_not_what_it_seemed() {
        let (mut pdf, content) = (Pdf::new(), flate(&vec![b' '; 4 << 20]));
        let packed = Dictionary::from_iter([("Filter", Object::Name(FLATE.into()))]);
        let stream = Stream::new(packed, content.clone());
        let (id, mut bytes) = (pdf.add_object(stream.clone()), Vec::new());
        pdf.save_to(&mut bytes).unwrap();
        let sizes = check_file(&bytes, &unwatched()).unwrap();
        let opened = Pdf::load_mem(&bytes).unwrap();
        let found = &opened.get_object(id).unwrap().as_stream().unwrap().content;
        assert_eq!(sizes.of(found, &[FLATE]), Some(4 << 20));
        assert_eq!(sizes.of(found, &[FLATE, FLATE]), None);
        assert_eq!(sizes.of(&[&content[..], b"   "].concat(), &[FLATE]), None);

        (0..128).for_each(|_| _ = pdf.add_object(stream.clone()));
        assert!(check_streams(&mut pdf, &sizes, &unwatched()).is_err(), "each copy counts");
    }

    #[test]
    fn a_stream_that_passes_for_a_picture_is_never_unpacked() {
        let (mut pdf, marked) = (Pdf::new(), Dictionary::from_iter([(OF_PICTURES, 8.into())]));
        let id = pdf.add_object(Stream::new(marked, b"BT ET".into()));
        check_streams(&mut pdf, &Sizes::default(), &unwatched()).unwrap();
        assert_eq!(pdf.get_object(id).unwrap().as_stream().unwrap().content, b"");
    }
}
