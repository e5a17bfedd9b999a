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
        let boards = read(&sightings.iter().collect::<Vec<_>>(), &[]);
        assert_eq!(boards.len(), sightings.len());
        for board in boards {
            assert!(board.corners.as_flattened().iter().all(|it| it.is_finite()), "{board:?}");
            assert!(board.views.iter().all(|view| !view.cost.is_nan()), "{board:?}");
            for man in board.best().men() {
                assert_eq!(board.best().cell(board.best().cell(man.cell)), man.cell);
            }
        }
    }
});
