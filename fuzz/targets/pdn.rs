//! PDN. It has the same reader as PGN, but its own seeds and corpus.
#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| fireside_fuzz::records(file));
