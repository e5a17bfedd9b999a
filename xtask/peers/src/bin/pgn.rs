//! Checks every move of a PGN file, variations included, with pgn-reader and shakmaty.

use std::fs::File;
use std::ops::ControlFlow::{self, Break, Continue};
use std::{env, io};

use pgn_reader::{RawTag, Reader, SanPlus, Skip, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

/// The position now, and the one before the last move, from which a variation starts.
#[derive(Clone)]
struct Line {
    now: Chess,
    before: Chess,
}

#[derive(Default)]
struct Checker {
    outer: Vec<Line>,
}

impl Visitor for Checker {
    type Tags = Chess;
    type Movetext = Line;
    /// Whether the game is sound.
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool, Chess> {
        Continue(Chess::default())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<bool> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).ok();
            match fen.and_then(|fen| fen.into_position(CastlingMode::Chess960).ok()) {
                Some(position) => *start = position,
                None => return Break(false),
            }
        }
        Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<bool, Line> {
        self.outer.clear();
        Continue(Line { now: start.clone(), before: start })
    }

    fn san(&mut self, line: &mut Line, written: SanPlus) -> ControlFlow<bool> {
        let Ok(mv) = written.san.to_move(&line.now) else { return Break(false) };
        line.before = line.now.clone();
        line.now.play_unchecked(mv);
        Continue(())
    }

    fn begin_variation(&mut self, line: &mut Line) -> ControlFlow<bool, Skip> {
        self.outer.push(line.clone());
        line.now = line.before.clone();
        Continue(Skip(false))
    }

    fn end_variation(&mut self, line: &mut Line) -> ControlFlow<bool> {
        *line = self.outer.pop().unwrap_or_else(|| line.clone());
        Continue(())
    }

    fn end_game(&mut self, _: Line) -> bool {
        true
    }
}

fn main() -> io::Result<()> {
    let path = env::args_os().nth(1).ok_or_else(|| io::Error::other("usage: pgn FILE"))?;
    let (mut reader, mut checker) = (Reader::new(File::open(path)?), Checker::default());
    let (mut games, mut faulty) = (0, 0);
    while let Some(sound) = reader.read_game(&mut checker)? {
        games += 1;
        faulty += usize::from(!sound);
    }
    match faulty {
        0 => println!("{games} games, no faults"),
        _ => println!("{games} games, {faulty} faulty"),
    }
    Ok(())
}
