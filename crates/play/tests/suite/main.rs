//! The laws of club play.

mod clocks;
mod draws;
mod openings;
mod saving;
mod touch;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use fireside_engine::{Engine, Level, Searchable, Stop};
use fireside_game::{Notation, Refusal, Rules, Side};
use fireside_play::{Conditions, Deed, Denied, DrawAnswer, Objection, Player, Sitting};
use fireside_record::Reader;

type Chess = fireside_chess::Position;
type Draughts = fireside_draughts::Position;

/// So many seconds into every test's game.
fn at(seconds: u64) -> Instant {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    *START + Duration::from_secs(seconds)
}

/// A sitting from a FEN or from the start, after `moves`.
fn sitting<R: Rules>(fen: &str, conditions: Conditions, moves: &str) -> Sitting<R> {
    let start = if fen.is_empty() { R::start() } else { R::from_fen(fen).unwrap() };
    let mut sitting = Sitting::new(start, conditions, at(0)).unwrap();
    for text in moves.split_whitespace() {
        enter(&mut sitting, text).unwrap();
    }
    sitting
}

fn act<R: Rules>(
    sitting: &mut Sitting<R>,
    by: Option<Side>,
    deed: Deed,
    seconds: u64,
) -> Result<Option<DrawAnswer>, Objection> {
    sitting.act(by, deed, at(seconds), Notation::Algebraic).map(|effect| effect.draw)
}

fn enter<R: Rules>(sitting: &mut Sitting<R>, text: &str) -> Result<(), Refusal> {
    act(sitting, None, Deed::Move(text), 0).map(drop).map_err(|objection| match objection {
        Objection::Refused(refusal) => refusal,
        Objection::Denied(denied) => panic!("{denied}"),
    })
}

/// A person with White against the engine.
fn against_engine(level: u8) -> Conditions {
    Conditions {
        players: [Player::Human, Player::Engine(Level::new(level).unwrap())],
        ..Conditions::default()
    }
}

fn reply<R: Searchable>(sitting: &mut Sitting<R>) -> R::Move {
    let reply = sitting.think(&mut Engine::new(), Stop::default(), None, at(0)).unwrap();
    sitting.play_reply(reply, at(0)).made.unwrap().1
}

fn resume<R: Rules>(text: &str) -> Result<Sitting<R>, Denied> {
    let entry = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(entry.fault, None);
    Sitting::resume(&entry.record.into_record().unwrap(), at(0))
}
