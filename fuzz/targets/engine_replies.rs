//! All that another engine says, from its greeting to its move. `cat` plays the engine.
#![no_main]

use std::fs;
use std::sync::{Arc, Once};

use fireside_chess::Position;
use fireside_engine::Limits;
use fireside_engine::uci::{Program, Setup};
use fireside_game::{Game, Rules};
use libfuzzer_sys::fuzz_target;
use signal_hook::consts::SIGPIPE;

fuzz_target!(|replies: &[u8]| {
    // A Rust program outlives a write to a closed pipe, but libFuzzer has a `main` of its own.
    static HEEDED: Once = Once::new();
    HEEDED.call_once(|| drop(signal_hook::flag::register(SIGPIPE, Arc::default())));
    let path = fireside_fuzz::folder().join("replies");
    fs::write(&path, replies).expect("a file that can be written");
    let program = Program::new(Setup {
        program: "cat".into(),
        arguments: vec![path.display().to_string()],
        options: vec![("Hash".into(), "8".into())],
    });
    let (start, limits) = (Position::start(), Limits { lines: 3, ..Limits::nodes(1) });
    match program.search(&Game::new(start), &limits, |_| ()) {
        Ok(analysis) => {
            assert!((1..=3).contains(&analysis.lines.len()));
            for line in analysis.lines {
                line.moves.into_iter().fold(start, |position, mv| {
                    assert!(position.legal_moves().contains(&mv));
                    position.play(mv)
                });
            }
        }
        Err(failure) => fireside_fuzz::is_printable(&failure),
    }
});
