//! PGN and score sheets.
#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| fireside_fuzz::records(file));
