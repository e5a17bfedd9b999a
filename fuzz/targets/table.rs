//! The file of an endgame table: damaged, or with any contents behind sound checksums.
#![no_main]

use std::sync::LazyLock;
use std::{fs, iter};

use fireside_draughts::Position;
use fireside_game::Rules;
use fireside_tables::{Family, Tables, Wanted};
use libfuzzer_sys::fuzz_target;

/// A king against a king, in which every move but a capture stays in the class.
const CLASS: &str = "0m1k-0m1k";
const POSITIONS: [&str; 3] = ["B:WK32:BK1", "W:WK29:BK22", "B:WK18:BK14"];

/// The sound file of the class, once the two-piece tables are built.
static SOUND: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = fireside_fuzz::folder();
    Tables::open(folder).ensure(&two_pieces()).expect("a folder that can be written");
    fs::read(folder.join(format!("{CLASS}.table"))).expect("a file for the class")
});

fuzz_target!(|input: &[u8]| {
    let (folder, sound) = (fireside_fuzz::folder(), &*SOUND);
    let Some((&way, input)) = input.split_first() else { return };
    let (census, block) = input.split_at(input.len().min(32));
    let file = match way % 4 {
        0 => input.to_vec(),
        1 => sound.iter().zip(input.iter().chain(iter::repeat(&0))).map(|(a, b)| a ^ b).collect(),
        2 => sealed([census, block]),
        _ => sealed([census, &zstd::bulk::compress(block, 1).expect("any bytes can be packed")]),
    };
    fs::write(folder.join(format!("{CLASS}.table")), &file).expect("a file that can be written");

    let tables = Tables::open(folder);
    let positions = POSITIONS.map(|fen| Position::from_fen(fen).expect("a sound FEN"));
    for position in &positions {
        tables.best_line(position);
    }
    tables.ensure(&two_pieces()).expect("a damaged file is built again");
    let census = tables.census(Family::Draughts).expect("a census that has passed its checks");
    assert_eq!(census.iter().map(|(_, class, _)| class.positions()).sum::<u64>(), 3488);
});

/// A file of version 1 with these sections.
fn sealed(sections: [&[u8]; 2]) -> Vec<u8> {
    let first = 24 + sections[0].len() + 4;
    let numbers = [1, 24, first, first + sections[1].len() + 4];
    let mut file = b"FIRESIDE".to_vec();
    file.extend(numbers.into_iter().flat_map(|number| (number as u32).to_le_bytes()));
    for (number, section) in sections.into_iter().enumerate() {
        let covered = [format!("1 {CLASS} {number}").as_bytes(), section].concat();
        file.extend([section, &crc32fast::hash(&covered).to_le_bytes()].concat());
    }
    file
}

fn two_pieces() -> Wanted {
    Wanted::all(Family::Draughts, 2).expect("few enough")
}
