//! Reading a line from the interface. Words that mean nothing are passed over.

use std::time::Duration;

use fireside_game::{Game, Notation, Refusal, Rules, Side};

use crate::{Clock, Limits, Score};

/// `go mate` gives up at this depth for each move of the mate, and so many plies more.
const MATE_DEPTH: (u32, u32) = (4, 10);

#[derive(Debug, PartialEq)]
pub enum Command<'a> {
    Uci,
    IsReady,
    SetOption { name: String, value: String },
    NewGame,
    Position { fen: Option<String>, moves: Vec<&'a str> },
    Go(Go<'a>),
    Stop,
    PonderHit,
    Quit,
}

impl Command<'_> {
    pub fn parse(line: &str) -> Option<Command<'_>> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        for (place, &word) in words.iter().enumerate() {
            let rest = &words[place + 1..];
            return Some(match word {
                "uci" => Command::Uci,
                "isready" => Command::IsReady,
                "setoption" => {
                    let (name, value) = split_at_word(split_at_word(rest, "name").1, "value");
                    Command::SetOption { name: name.join(" "), value: value.join(" ") }
                }
                "ucinewgame" => Command::NewGame,
                "position" => {
                    let (start, moves) = split_at_word(rest, "moves");
                    let fen = split_at_word(start, "fen").1.join(" ");
                    let fen = (!start.contains(&"startpos")).then_some(fen);
                    Command::Position { fen, moves: moves.to_vec() }
                }
                "go" => Command::Go(Go::parse(rest)),
                "stop" => Command::Stop,
                "ponderhit" => Command::PonderHit,
                "quit" => Command::Quit,
                "debug" | "register" => break,
                _ => continue,
            });
        }
        None
    }
}

/// The words before `divider`, and those after it.
fn split_at_word<'w, 'a>(words: &'w [&'a str], divider: &str) -> (&'w [&'a str], &'w [&'a str]) {
    match words.iter().position(|&word| word == divider) {
        Some(place) => (&words[..place], &words[place + 1..]),
        None => (words, &[]),
    }
}

/// The legal move with that id.
pub fn read_move<R: Rules>(game: &Game<R>, id: &str) -> Result<R::Move, Refusal> {
    let position = game.position();
    let mut moves = position.legal_moves().into_iter().chain(position.null_move());
    moves
        .find(|&mv| position.move_id(mv) == id)
        .map_or_else(|| game.read(id, Notation::Algebraic), Ok)
}

/// The terms of a `go`.
#[derive(Debug, PartialEq)]
pub struct Go<'a> {
    pub ponder: bool,
    pub infinite: bool,
    words: Vec<&'a str>,
}

impl<'a> Go<'a> {
    fn parse(words: &[&'a str]) -> Go<'a> {
        let [ponder, infinite] = ["ponder", "infinite"].map(|flag| words.contains(&flag));
        Go { ponder, infinite, words: words.to_vec() }
    }

    /// The number after `name`. Some interfaces let a clock run below zero, or give fractions.
    fn number(&self, name: &str) -> Option<u64> {
        let number: f64 = split_at_word(&self.words, name).1.first()?.parse().ok()?;
        Some(number as u64)
    }

    fn count(&self, name: &str) -> Option<u32> {
        self.number(name).map(|number| number.min(u16::MAX.into()) as u32)
    }

    fn time(&self, name: &str) -> Option<Duration> {
        self.number(name).map(Duration::from_millis)
    }

    fn clock(&self, side: Side) -> Option<Clock> {
        let [own, adverse] = [side, !side].map(|side| self.time(side.pick("wtime", "btime")));
        Some(Clock {
            remaining: own.or(adverse)?,
            increment: self.time(side.pick("winc", "binc")).unwrap_or_default(),
            moves_to_go: self.count("movestogo").filter(|&moves| moves > 0),
        })
    }

    pub fn limits<R: Rules>(&self, game: &Game<R>) -> Limits<R> {
        let searchmoves = split_at_word(&self.words, "searchmoves").1.iter();
        let only = searchmoves.filter_map(|id| read_move(game, id).ok()).collect();
        if self.infinite {
            return Limits { only, ..Limits::default() };
        }
        let mate = self.count("mate").filter(|&moves| moves > 0);
        Limits {
            depth: self.count("depth").or(mate.map(|moves| MATE_DEPTH.0 * moves + MATE_DEPTH.1)),
            nodes: self.number("nodes"),
            time: self.time("movetime"),
            clock: self.clock(game.position().turn()),
            enough: mate.map(|moves| Score::win_in(2 * moves - 1)),
            only,
            ..Limits::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use fireside_chess::Position;

    use super::*;

    fn limits(line: &str) -> Limits<Position> {
        let Some(Command::Go(go)) = Command::parse(line) else { panic!("not a go: {line}") };
        go.limits(&Game::new(Position::start()))
    }

    #[test]
    fn unknown_words_are_passed_over() {
        assert_eq!(Command::parse("\t joho  isready now"), Some(Command::IsReady));
        assert_eq!(Command::parse("register name go"), None);
        assert_eq!(limits("go joho depth x nodes 70").nodes, Some(70));
    }

    #[test]
    fn the_clock_is_the_movers() {
        let clock = limits("go btime 9 binc 9 wtime -5 winc 20 movestogo 0").clock.unwrap();
        assert_eq!(clock, Clock { increment: Duration::from_millis(20), ..Clock::default() });
    }

    #[test]
    fn searchmoves_may_come_before_other_limits() {
        let limits = limits("go searchmoves e2e4 e2e5 g1f3 depth 3");
        assert_eq!((limits.only.len(), limits.depth), (2, Some(3)));
    }
}
