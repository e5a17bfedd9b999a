//! A conversation in UCI, about draughts if it has a colon. Every search is kept short.
#![no_main]

use std::io::{self, Write};

use fireside_engine::uci;
use fireside_game::GameKind;
use libfuzzer_sys::fuzz_target;

const ANSWERS: [&str; 6] = ["id ", "option ", "uciok", "readyok", "info ", "bestmove "];

fuzz_target!(|input: &[u8]| {
    let mut commands = String::from("setoption name Hash value 1\n");
    for line in String::from_utf8_lossy(input).lines() {
        let is_costly = ["hash", "threads"].iter().any(|name| line.to_lowercase().contains(name));
        if !is_costly || line.matches(char::is_numeric).count() < 2 {
            // Of two limits on the nodes, the first counts.
            let words = line.split_inclusive(char::is_whitespace);
            let is_go = |word: &str| word.trim_start_matches('\u{feff}').trim_end() == "go";
            commands.extend(words.map(|word| if is_go(word) { "go nodes 200 " } else { word }));
            commands.push('\n');
        }
    }
    let kind = if input.contains(&b':') { GameKind::Draughts } else { GameKind::Chess };
    uci::serve(kind, fireside_tables::Tables::default(), commands.as_bytes(), Interface)
        .expect("a slice can be read");
});

/// Hears the engine, which writes whole lines.
struct Interface;

impl Write for Interface {
    fn write(&mut self, said: &[u8]) -> io::Result<usize> {
        for line in str::from_utf8(said).expect("the engine speaks UTF-8").lines() {
            assert!(ANSWERS.iter().any(|answer| line.starts_with(answer)), "{line:?}");
            assert!(!line.contains(char::is_control), "{line:?}");
        }
        Ok(said.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
