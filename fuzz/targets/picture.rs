//! A picture's file, and the search for boards in it.
#![no_main]

use fireside_vision::{decode, pictures_in, read, sight};
use libfuzzer_sys::fuzz_target;

/// A larger picture is only decoded, so that many can be tried.
const MOST_PIXELS_SEARCHED: usize = 200_000;

fuzz_target!(|file: &[u8]| {
    let Ok(last) = decode(file, pictures_in(file) - 1) else { return };
    if last.len() <= MOST_PIXELS_SEARCHED {
        let sightings = sight(file).unwrap_or_default();
        for board in read(&sightings.iter().collect::<Vec<_>>(), &[]) {
            assert!(board.best().men().len() <= 64);
        }
    }
});
