//! How a Syzygy file packs its values.
//!
//! A symbol stands for one value, or for a pair of other symbols. The symbols are written in a
//! canonical Huffman code, in blocks of one size. A list has the values in each block, and a sparse
//! index says where every so many of them are.

/// The flag of a part in which all values are the same.
const SINGLE_VALUE: u8 = 128;
/// In place of a pair's second symbol, where the first is a value.
const NO_SYMBOL: usize = 0xfff;
const LONGEST_CODE: usize = 32;
const INDEX_ENTRY: usize = 6;

/// A place in a file, whose numbers are little-endian.
pub struct Cursor<'a> {
    pub bytes: &'a [u8],
    pub at: usize,
}

impl Cursor<'_> {
    /// Passes over so many bytes, and says where they began.
    pub fn skip(&mut self, length: usize) -> Option<usize> {
        let end = self.at.checked_add(length).filter(|&end| end <= self.bytes.len())?;
        Some(std::mem::replace(&mut self.at, end))
    }

    pub fn number(&mut self, width: usize) -> Option<usize> {
        let start = self.skip(width)?;
        Some(
            self.bytes[start..self.at]
                .iter()
                .rev()
                .fold(0, |sum, &byte| sum << 8 | usize::from(byte)),
        )
    }

    pub fn align(&mut self, to: usize) {
        self.at = self.at.next_multiple_of(to);
    }
}

#[derive(Default)]
pub struct Packing {
    pub flags: u8,
    single_value: Option<usize>,
    block_bytes: usize,
    /// The values from one entry of the index to the next.
    span: u64,
    /// For each length of code, from the shortest: that length, the least code at the left of 64
    /// bits, and its symbol.
    codes: Vec<(usize, u64, usize)>,
    symbols: Vec<Symbol>,
    /// The lengths of the index, the list and the blocks; and where each starts.
    lengths: [usize; 3],
    starts: [usize; 3],
}

#[derive(Clone, Copy)]
struct Symbol {
    pair: [usize; 2],
    /// How many it stands for; 0 until that is known.
    values: usize,
}

impl Packing {
    /// Reads the head of a part with so many `positions`.
    pub fn read(cursor: &mut Cursor, positions: u64) -> Option<Packing> {
        let flags = cursor.number(1)? as u8;
        if flags & SINGLE_VALUE != 0 {
            return Some(Packing {
                flags,
                single_value: Some(cursor.number(1)?),
                ..Packing::default()
            });
        }
        let mut power = || cursor.number(1).filter(|&bits| bits < 32).map(|bits| 1_usize << bits);
        let (block_bytes, span) = (power()?, power()? as u64);
        let (padding, blocks) = (cursor.number(1)?, cursor.number(4)?);
        let (longest, shortest) = (cursor.number(1)?, cursor.number(1)?);
        if shortest == 0 || longest > LONGEST_CODE {
            return None;
        }
        let first_symbols: Vec<usize> =
            (shortest..=longest).map(|_| cursor.number(2)).collect::<Option<_>>()?;
        // A longer code is the lesser number, and the longest begin at 0.
        let (mut codes, mut least) = (Vec::new(), 0_usize);
        for (nth, &symbol) in first_symbols.iter().enumerate().rev() {
            if let Some(longer) = first_symbols.get(nth + 1) {
                least = (least + symbol).checked_sub(*longer)? / 2;
            }
            codes.insert(0, (shortest + nth, (least as u64) << (64 - shortest - nth), symbol));
        }
        let count = cursor.number(2)?;
        let symbol =
            |_| cursor.number(3).map(|it| Symbol { pair: [it & 0xfff, it >> 12], values: 0 });
        let mut symbols: Vec<Symbol> = (0..count).map(symbol).collect::<Option<_>>()?;
        cursor.skip(count % 2)?;
        (0..count).try_for_each(|symbol| count_values(&mut symbols, symbol, 0).map(drop))?;
        let index = usize::try_from(positions.div_ceil(span)).ok()?.checked_mul(INDEX_ENTRY)?;
        let lengths = [index, 2 * (blocks + padding), blocks.checked_mul(block_bytes)?];
        Some(Packing {
            flags,
            single_value: None,
            block_bytes,
            span,
            codes,
            symbols,
            lengths,
            starts: [0; 3],
        })
    }

    /// Finds the rest of each part: all their indexes come first, then their lists, then their blocks.
    pub fn place_all(parts: &mut [&mut Packing], cursor: &mut Cursor) -> Option<()> {
        for (section, alignment) in [1, 1, 64].into_iter().enumerate() {
            for part in parts.iter_mut() {
                cursor.align(alignment);
                part.starts[section] = cursor.skip(part.lengths[section])?;
            }
        }
        Some(())
    }

    /// The value of the position with that `number`, in the file's `bytes`.
    pub fn value(&self, bytes: &[u8], number: u64) -> Option<usize> {
        if self.single_value.is_some() {
            return self.single_value;
        }
        let (block, mut skipped) = self.find(bytes, number)?;
        let mut bit = 8 * (self.starts[2] + block * self.block_bytes);
        let mut symbol = loop {
            let window = u64::from_be_bytes(*bytes.get(bit / 8..)?.first_chunk()?) << (bit % 8);
            let &(length, least, first) = self.codes.iter().find(|code| window >= code.1)?;
            let symbol = self.symbols.get(first + ((window - least) >> (64 - length)) as usize)?;
            let Some(rest) = skipped.checked_sub(symbol.values) else { break symbol };
            (skipped, bit) = (rest, bit + length);
        };
        while symbol.pair[1] != NO_SYMBOL {
            let [left, right] = symbol.pair.map(|it| &self.symbols[it]);
            (symbol, skipped) =
                skipped.checked_sub(left.values).map_or((left, skipped), |it| (right, it));
        }
        Some(symbol.pair[0])
    }

    /// The block that has a position, and how many values come before it there. An entry of the
    /// index is for the middle of its span.
    fn find(&self, bytes: &[u8], number: u64) -> Option<(usize, usize)> {
        let section = |nth: usize| &bytes[self.starts[nth]..][..self.lengths[nth]];
        let mut entry =
            Cursor { bytes: section(0), at: (number / self.span) as usize * INDEX_ENTRY };
        let mut block = entry.number(4)?;
        let mut place =
            entry.number(2)? as i64 + (number % self.span) as i64 - (self.span / 2) as i64;
        let values =
            |block: usize| Some(Cursor { bytes: section(1), at: 2 * block }.number(2)? as i64 + 1);
        while place < 0 {
            block = block.checked_sub(1)?;
            place += values(block)?;
        }
        while place >= values(block)? {
            place -= values(block)?;
            block += 1;
        }
        Some((block, place as usize))
    }
}

/// How many values a symbol stands for. No sound one has more than 256, so none lies deeper than that.
fn count_values(symbols: &mut [Symbol], symbol: usize, depth: usize) -> Option<usize> {
    const MOST: usize = 256;
    let values = match *symbols.get(symbol).filter(|_| depth <= MOST)? {
        Symbol { pair: [_, NO_SYMBOL], .. } => 1,
        Symbol { pair: [left, right], values: 0 } => {
            count_values(symbols, left, depth + 1)? + count_values(symbols, right, depth + 1)?
        }
        Symbol { values, .. } => values,
    };
    symbols[symbol].values = values;
    (values <= MOST).then_some(values)
}
