//! Reading only as much of a game as a library needs, several times faster than its whole tree.

use fireside_game::{Outcome, Rules, hash_words};

use super::batch::{Batch, Entry, GameText};
use super::build::Sink;
use super::dialect::Dialect;
use super::escapes;
use super::token::{Kind, extent};
use crate::Tags;

/// A game without its tree. This is for Fireside's own use, and may change in any release.
#[derive(Clone, Debug)]
pub struct Skim {
    /// Its own text if that is sound and standard, and otherwise as we would write it.
    pub text: String,
    /// Whether that is its own text.
    pub is_verbatim: bool,
    /// Its tags.
    pub tags: Tags,
    /// Its result.
    pub outcome: Option<Outcome>,
    /// Its positions.
    pub main_line: MainLine,
    /// A hash of its comments, signs and variations, however they are laid out. It is 0 for none.
    pub notes: u64,
}

/// The start of a game, and the position after each move.
#[derive(Clone, Debug)]
pub enum MainLine {
    /// Of chess.
    Chess(Vec<fireside_chess::Position>),
    /// Of draughts.
    Draughts(Vec<fireside_draughts::Position>),
}

impl Batch {
    /// What `digest` makes of each game while it is fresh in the cache, with the same faults and warnings as
    /// [`read`](Self::read) finds.
    #[doc(hidden)]
    pub fn skim<T>(&self, digest: impl Fn(Skim) -> T) -> Vec<Entry<T>> {
        self.entries(
            |game| digest(skim(game, MainLine::Chess)),
            |game| digest(skim(game, MainLine::Draughts)),
        )
    }
}

fn skim<R: Dialect>(game: &mut GameText<'_>, line: fn(Vec<R>) -> MainLine) -> Skim {
    let (replayed, outcome) = game.replay::<R, Skimmer<R>>();
    let Skimmer { positions, words, signs, .. } = replayed.sink;
    let (last, text) = (game.last_token(), &game.text[extent(game.tokens)]);
    // Without moves, it might not show by itself which game it is of.
    let is_verbatim = replayed.is_standard
        && positions.len() > 1
        && game.warnings.is_empty()
        && game.tokens[0].kind == Kind::Tag
        && ["1-0", "0-1", "1/2-1/2", "*"].contains(&&game.text[last.span()])
        && escapes::of_game(game.text, game.from, game.tokens).is_empty();
    Skim {
        text: if is_verbatim { text.replace('\r', "") } else { game.record::<R>().to_string() },
        is_verbatim,
        tags: game.header.tags(),
        outcome,
        main_line: line(positions),
        notes: words ^ signs,
    }
}

struct Skimmer<R> {
    positions: Vec<R>,
    /// How many variations are open.
    depth: usize,
    /// A hash of the letters of the comments.
    words: u64,
    /// A sum of hashes, since a writer may put the signs and the comments of a move in another order.
    signs: u64,
}

impl<R> Skimmer<R> {
    fn note(&mut self, what: u64, times: u64) {
        let hash = hash_words([what, self.positions.len() as u64]);
        self.signs = self.signs.wrapping_add(hash.wrapping_mul(times));
    }
}

impl<R: Rules> Sink<R> for Skimmer<R> {
    fn new(start: R) -> Self {
        const USUAL_PLIES: usize = 128;
        let mut positions = Vec::with_capacity(USUAL_PLIES);
        positions.push(start);
        Skimmer { positions, depth: 0, words: 0, signs: 0 }
    }

    fn play(&mut self, _: R::Move, position: &R) {
        if self.depth == 0 { self.positions.push(*position) } else { self.note(position.key(), 1) }
    }

    fn comment(&mut self, comment: &str) {
        const PRIME: u64 = 0x100_0000_01b3;
        let mut length = 0;
        for letter in comment.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
            (self.words, length) =
                ((self.words ^ u64::from(letter)).wrapping_mul(PRIME), length + 1);
        }
        self.note(u64::MAX, length);
    }

    fn glyph(&mut self, glyph: u8) {
        self.note(glyph.into(), 1);
    }

    fn open(&mut self) {
        self.depth += 1;
    }

    fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
    }
}
