//! A pair of Syzygy files, which are the input's two halves, behind the right marks.
#![no_main]

use std::fs;

use fireside_chess::Position;
use fireside_game::Rules;
use fireside_tables::{Syzygy, Tables};
use libfuzzer_sys::fuzz_target;

const KINDS: [(&str, [u8; 4]); 2] =
    [("rtbw", [0x71, 0xe8, 0x23, 0x5d]), ("rtbz", [0xd7, 0x66, 0x0c, 0xa5])];
const ENDINGS: [(&str, &str); 4] = [
    ("KQvK", "8/8/2k5/8/8/5Q2/8/4K3"),
    ("KPvK", "8/8/2k5/8/8/8/5P2/4K3"),
    ("KPvKP", "8/1p6/2k5/8/8/8/5P2/4K3"),
    ("KRRPvKBB", "bb6/8/2k5/8/8/8/5P2/4K1RR"),
];

fuzz_target!(|input: &[u8]| {
    let Some((&choice, input)) = input.split_first() else { return };
    let (name, men) = ENDINGS[usize::from(choice) % ENDINGS.len()];
    let folder = fireside_fuzz::folder().join(name);
    fs::create_dir_all(&folder).expect("a folder that can be made");
    let (results, distances) = input.split_at(input.len() / 2);
    for ((extension, mark), half) in KINDS.into_iter().zip([results, distances]) {
        let mut file = [&mark, half].concat();
        file.resize(file.len().next_multiple_of(64) + 16, 0);
        fs::write(folder.join(name).with_extension(extension), file).expect("it can be written");
    }
    let tables = Tables::default().with_syzygy(Syzygy::open(&folder).ok());
    for turn in ["w", "b"] {
        let Ok(position) = Position::from_fen(&format!("{men} {turn} - -")) else { continue };
        for mv in position.legal_moves() {
            tables.ruling(&position.play(mv));
        }
    }
});
