//! The text of a book. `BOOK_LANGUAGE=german` reads every input as German; otherwise the reader chooses.
#![no_main]

use std::env;

use fireside_document::Document;
use fireside_reader::{Language, Options, read};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let named = |name| Language::all().find(|it| it.id() == name).expect("a language's name");
    let options =
        Options { language: env::var("BOOK_LANGUAGE").ok().map(named), ..Options::default() };
    for game in read(&Document::plain(text.into()), &options).games {
        let notes = game.notes.iter().map(|note| &note.place.span);
        let moves = game.printed.iter().map(|(_, span)| span);
        for span in notes.chain(moves).chain([&game.place.span]).chain(&game.position_span) {
            assert!(text.get(span.clone()).is_some(), "{span:?} is not a part of the text");
        }
        fireside_fuzz::reads_back(&game.record());
    }
});
