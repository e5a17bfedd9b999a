//! The text of a book.
#![no_main]

use fireside_document::Document;
use fireside_reader::{Options, read};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    for game in read(&Document::plain(text.into()), &Options::default()).games {
        let notes = game.notes.iter().map(|note| &note.place.span);
        let moves = game.printed.iter().map(|(_, span)| span);
        for span in notes.chain(moves).chain([&game.place.span]).chain(&game.position_span) {
            assert!(text.get(span.clone()).is_some(), "{span:?} is not a part of the text");
        }
        fireside_fuzz::reads_back(&game.record());
    }
});
