//! The FEN of draughts.
#![no_main]

use fireside_draughts::Position;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| fireside_fuzz::fen::<Position>(text));
