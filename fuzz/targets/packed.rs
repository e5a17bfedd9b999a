//! A file of games, packed or not, into the library. What goes in is listed again.
#![no_main]

use fireside_app::Job;
use fireside_app::games::Filter;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|file: &[u8]| {
    let app = fireside_fuzz::app();
    if let Err(refusal) = app.import_games("fuzz", file, None, &Job::new(drop)) {
        fireside_fuzz::is_printable(&refusal);
    }
    app.list_games(&Filter::default(), 0, 10).expect("the games are listed");
    app.delete_collection("fuzz".into()).ok();
});
