//! What PGN and PDN do differently: how a start is set up, and how strictly a move is read.

use fireside_chess as chess;
use fireside_draughts as draughts;
use fireside_game::{Moment, Notation, Refusal, RefusalKind, Rules, Side};

use super::variant::{self, INTERNATIONAL};

/// What the tags say of the start.
pub(super) struct SetUp<'a> {
    pub fen: Option<&'a str>,
    pub chess960: bool,
    pub first_move: Option<&'a str>,
}

/// What a written move may mean.
pub(super) enum Meaning<M> {
    Plain(M),
    /// The only move that fits, though it is wrongly written.
    Loose(M),
    /// Any of these. The notation leaves it to later moves to show which.
    Open(Vec<M>, Refusal),
    /// The first, as the standard would have it, unless later moves show that it is the second.
    Either([M; 2]),
}

pub(super) trait Dialect: Rules {
    /// The start, mended with a warning where files are often careless.
    fn set_up(tags: &SetUp<'_>, warn: &mut dyn FnMut(String)) -> Result<Self, String>;

    /// The move, if `word` is one just as the standard would have it.
    fn read_standard(&self, word: &str) -> Option<Self::Move>;

    /// Whether `text` has the form of a move.
    fn is_move(text: &str) -> bool;

    /// Parts a move from words that have lost their braces and run on from it.
    fn split_remark(text: &str) -> (&str, &str) {
        (text, "")
    }

    /// Reads a move in any notation, but never as another one than it appears to be in.
    fn meaning(now: &Moment<Self>, text: &str) -> Result<Meaning<Self::Move>, Refusal>;
}

impl Dialect for chess::Position {
    fn set_up(tags: &SetUp<'_>, warn: &mut dyn FnMut(String)) -> Result<Self, String> {
        let position = match tags.fen {
            Some(fen) => {
                chess::mend_fen(fen, tags.chess960, warn).map_err(|why| why.to_string())?
            }
            None => Self::start(),
        };
        Ok(if tags.chess960 { position.into_chess960() } else { position })
    }

    #[inline(always)]
    fn read_standard(&self, word: &str) -> Option<chess::Move> {
        self.read_exact(word)
    }

    fn is_move(text: &str) -> bool {
        !chess::Pattern::parse_all(text).is_empty()
    }

    fn meaning(now: &Moment<Self>, text: &str) -> Result<Meaning<chess::Move>, Refusal> {
        // The prompt would go on to try an impossible Nb3 as N-B3, and bxc3 as Bxc3.
        let Some(&pattern) = chess::Pattern::parse_all(text).first() else {
            return now.read(text, Notation::Algebraic).map(Meaning::Plain);
        };
        let (position, descriptive) = (now.position(), pattern.is_descriptive());
        let notation = if descriptive { Notation::Descriptive } else { Notation::Algebraic };
        match pattern.resolve(text, position, now.origins(), notation) {
            Ok(mv) => {
                let readings = pattern.readings(position, now.origins());
                let loose = readings.iter().any(|reading| reading.mv == mv && reading.loose);
                Ok(if loose { Meaning::Loose(mv) } else { Meaning::Plain(mv) })
            }
            Err(refusal) if descriptive => left_open(position, refusal),
            Err(refusal) => Err(refusal),
        }
    }
}

impl Dialect for draughts::Position {
    fn set_up(tags: &SetUp<'_>, warn: &mut dyn FnMut(String)) -> Result<Self, String> {
        let Some(fen) = tags.fen else { return Ok(Self::start()) };
        let (mut board, turn) = draughts::Board::from_fen(fen).map_err(|refusal| {
            if variant::needs_larger_board(fen) {
                variant::not_played("looks like", INTERNATIONAL)
            } else {
                refusal.to_string()
            }
        })?;
        for square in board.crown_arrivals() {
            warn(format!("The man on {square} is on its crowning row, so it is read as a king"));
        }
        let turn = turn.unwrap_or_else(|| {
            let first_move = tags.first_move.and_then(|text| draughts::Pattern::parse(text).ok());
            let mover = first_move.and_then(|pattern| board.man_on(pattern.squares()[0]));
            mover.map(|man| man.side).unwrap_or_else(|| {
                warn("The FEN does not say whose turn it is, so it is read as Black's".into());
                Side::Black
            })
        });
        Self::new(board, turn).map_err(|refusal| refusal.to_string())
    }

    #[inline]
    fn read_standard(&self, word: &str) -> Option<draughts::Move> {
        match *draughts::Pattern::parse(word).ok()?.readings(self) {
            [only] => Some(only),
            _ => None,
        }
    }

    fn is_move(text: &str) -> bool {
        draughts::Pattern::parse(text).is_ok()
    }

    fn split_remark(text: &str) -> (&str, &str) {
        // Fewer letters may be a misprinted figure.
        const SHORTEST: usize = 4;
        let (written, remark) = text.split_at(text.find(char::is_uppercase).unwrap_or(text.len()));
        let is_words = remark.chars().take_while(|c| c.is_alphabetic()).count() >= SHORTEST;
        if is_words && Self::is_move(written) { (written, remark) } else { (text, "") }
    }

    fn meaning(now: &Moment<Self>, text: &str) -> Result<Meaning<draughts::Move>, Refusal> {
        let read = now.read(text, Notation::Algebraic);
        read.map(Meaning::Plain).or_else(|refusal| left_open(now.position(), refusal))
    }
}

fn left_open<R: Rules>(position: &R, refusal: Refusal) -> Result<Meaning<R::Move>, Refusal> {
    if refusal.kind() != RefusalKind::Ambiguous {
        return Err(refusal);
    }
    let is_candidate = |&mv: &R::Move| refusal.candidates().contains(&position.move_id(mv));
    Ok(Meaning::Open(position.legal_moves().into_iter().filter(is_candidate).collect(), refusal))
}
