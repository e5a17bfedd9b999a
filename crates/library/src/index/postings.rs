//! Which games of a segment have a position, and how each went on from it.
//!
//! The keys are sorted into slices by their first byte. In a slice, a *common* key is written whole,
//! with its games for each next move. Most keys are *rare*, and take only three bytes: the game, and
//! ten more bits of the key, with its second byte given by a count. Those games are only likely to
//! have the position, so their texts are read to make sure.

pub const SLICES: usize = 256;
/// What follows the last position of a game.
pub const ENDED: u32 = 0;

/// A key in so many games of a segment is common.
const COMMON: usize = 6;
const ROW_BITS: u32 = 14;
const GROUPS: usize = 256;

/// A game in which a key stands.
#[derive(Clone, Copy)]
pub struct Posting {
    key: u64,
    row: u16,
    next: u32,
}

/// The rows of some games with how each went on, and the rows of others that may have the key.
#[derive(Default)]
pub struct Found {
    pub sure: Vec<(u16, u32)>,
    pub likely: Vec<u16>,
}

/// How a move is known in the index: by the key of the position that it leads to.
pub fn next_of(key: u64) -> u32 {
    key as u32 | 1
}

pub fn slice_of(key: u64) -> usize {
    key.to_be_bytes()[0].into()
}

/// Adds those of one game to their `slices`.
pub fn post(slices: &mut [Vec<Posting>], row: u16, keys: &[u64], materials: &[u64]) {
    let nexts = keys.iter().skip(1).map(|&key| next_of(key)).chain([ENDED]);
    let all = keys.iter().zip(nexts).chain(materials.iter().map(|key| (key, ENDED)));
    for (&key, next) in all {
        slices[slice_of(key)].push(Posting { key, row, next });
    }
}

/// The count of the rare keys of each group, those keys, and then the common ones.
pub fn write(mut slice: Vec<Posting>) -> Vec<u8> {
    // They came in the order of their rows and plies.
    slice.sort_by_key(|posting| posting.key);
    slice.dedup_by_key(|posting| (posting.key, posting.row));
    let (mut counts, mut rare, mut common) = ([0_usize; GROUPS], Vec::new(), Vec::new());
    for same in slice.chunk_by_mut(|one, other| one.key == other.key) {
        let (group, mark) = marks(same[0].key);
        if same.len() < COMMON && counts[group] + same.len() <= u8::MAX.into() {
            counts[group] += same.len();
            same.iter().for_each(|it| {
                rare.extend_from_slice(&(mark | u32::from(it.row)).to_le_bytes()[..3])
            });
            continue;
        }
        same.sort_by_key(|posting| posting.next);
        for alike in same.chunk_by(|one, other| one.next == other.next) {
            common.extend(alike[0].key.to_le_bytes());
            common.extend(alike[0].next.to_le_bytes());
            common.extend((alike.len() as u16).to_le_bytes());
            common.extend(alike.iter().flat_map(|posting| posting.row.to_le_bytes()));
        }
    }
    [&counts.map(|count| count as u8)[..], &rare, &common].concat()
}

/// It is nothing if the `slice` is damaged.
pub fn find(slice: &[u8], key: u64) -> Option<Found> {
    let (mut found, (group, mark)) = (Found::default(), marks(key));
    let Some((counts, rest)) = slice.split_at_checked(GROUPS) else {
        return slice.is_empty().then_some(found);
    };
    let bytes = |counts: &[u8]| 3 * counts.iter().map(|&count| usize::from(count)).sum::<usize>();
    let (rare, mut common) = rest.split_at_checked(bytes(counts))?;
    while let Some((head, rest)) = common.split_first_chunk::<14>() {
        let rows;
        (rows, common) =
            rest.split_at_checked(2 * usize::from(u16::from_le_bytes([head[12], head[13]])))?;
        if head[..8] == key.to_le_bytes() {
            let next = u32::from_le_bytes(head[8..12].try_into().ok()?);
            found
                .sure
                .extend(rows.as_chunks().0.iter().map(|&row| (u16::from_le_bytes(row), next)));
        }
    }
    if found.sure.is_empty() {
        let entries = rare[bytes(&counts[..group])..bytes(&counts[..=group])].as_chunks().0.iter();
        let entries =
            entries.map(|&[low, middle, high]| u32::from_le_bytes([low, middle, high, 0]) ^ mark);
        found.likely = entries.filter(|row| row >> ROW_BITS == 0).map(|row| row as u16).collect();
        found.likely.sort_unstable();
        found.likely.dedup();
    }
    Some(found)
}

/// A key's group, and ten more of its bits where they stand beside a row.
fn marks(key: u64) -> (usize, u32) {
    (key.to_be_bytes()[1].into(), (key >> 38 & 0x3ff) as u32 * (1 << ROW_BITS))
}
