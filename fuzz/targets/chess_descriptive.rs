//! Chess moves in descriptive notation.
#![no_main]

use fireside_chess::Position;
use fireside_game::Notation;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| fireside_fuzz::moves::<Position>(text, Notation::Descriptive));
