//! The FEN of chess.
#![no_main]

use fireside_chess::Position;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| fireside_fuzz::fen::<Position>(text));
