//! Draughts moves.
#![no_main]

use fireside_draughts::Position;
use fireside_game::Notation;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| fireside_fuzz::moves::<Position>(text, Notation::Algebraic));
