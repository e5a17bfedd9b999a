//! A file of puzzles: CSV, EPD, PGN or PDN.
#![no_main]

use fireside_app::Job;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    let app = fireside_fuzz::app();
    match app.import_puzzles("fuzz", file, None, &Job::new(drop)) {
        Ok(report) => {
            report.notes.iter().for_each(|note| fireside_fuzz::is_printable(&note.message));
            app.remove_puzzles("fuzz").ok();
        }
        Err(refusal) => fireside_fuzz::is_printable(&refusal),
    }
});
