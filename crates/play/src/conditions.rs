//! What the players agree before they begin.

use std::fmt;

use fireside_draughts::Ballot;
use fireside_engine::Level;
use fireside_game::{Odds, Side};

use crate::TimeControl;

/// Who moves the men of one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// A person.
    #[default]
    Human,
    /// The engine, at that level.
    Engine(Level),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human => f.write_str("Human"),
            Player::Engine(level) if level.is_numbered() => write!(f, "Fireside level {level}"),
            Player::Engine(level) => write!(f, "Fireside rated {}", level.rating()),
        }
    }
}

/// How strictly a slip is treated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Laws {
    /// A refused move costs nothing, and moves may be taken back.
    #[default]
    Casual,
    /// A man touched must move, or be taken, if it can. No move is taken back.
    TouchMove,
    /// As touch-move; and if the man cannot move, or be taken, the king must move instead.
    Classic,
}

impl Laws {
    /// All three, from the mildest.
    pub const ALL: [Laws; 3] = [Laws::Casual, Laws::TouchMove, Laws::Classic];

    /// Its name on the command line, in JSON and in records.
    pub const fn id(self) -> &'static str {
        match self {
            Laws::Casual => "casual",
            Laws::TouchMove => "touch-move",
            Laws::Classic => "classic",
        }
    }

    /// The laws with that [`id`](Self::id).
    pub(crate) fn from_id(id: &str) -> Option<Laws> {
        Laws::ALL.into_iter().find(|laws| laws.id() == id)
    }
}

/// Odds, and who gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    /// What is conceded.
    pub odds: Odds,
    /// The side that concedes it.
    pub giver: Side,
}

impl Handicap {
    /// The usual colours: the giver of a pawn has Black, so that White still moves first; the
    /// giver of a piece has White; and at draughts the giver has White and moves second.
    pub fn customary(odds: Odds) -> Handicap {
        let gives_pawn = matches!(odds, Odds::PawnAndMove | Odds::PawnAndTwoMoves);
        Handicap { odds, giver: if gives_pawn { Side::Black } else { Side::White } }
    }
}

/// The terms of one game. The default is two people playing casually, without a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    /// White's player, then Black's.
    pub players: [Player; 2],
    /// How slips are treated.
    pub laws: Laws,
    /// The time allowed, if it is limited.
    pub clock: Option<TimeControl>,
    /// The odds, if any are given.
    pub handicap: Option<Handicap>,
    /// Draughts: the opening is drawn by lot from this deck.
    pub ballot: Option<Ballot>,
    /// The plies of the named opening that the game began from, if one was chosen.
    pub opening_plies: usize,
    /// Whether the board is hidden, but for counted peeks.
    pub blindfold: bool,
    /// Whether the coach comments on the moves.
    pub coach: bool,
    /// Decides the ballot and the engine's choices, so that a game can be repeated.
    pub seed: u64,
}

impl Conditions {
    /// The player of `side`.
    pub fn player(&self, side: Side) -> Player {
        self.players[side.index()]
    }

    /// The side of the one person who is playing the engine, if that is the kind of game.
    pub fn lone_human(&self) -> Option<Side> {
        let is_human = |side| self.player(side) == Player::Human;
        Side::BOTH.into_iter().find(|&side| is_human(side) && !is_human(!side))
    }
}

/// Who sits where, as the person who starts a game puts it.
#[derive(Clone, Copy, Debug)]
pub struct Seating {
    /// Who sits opposite.
    pub opponent: Player,
    /// The person's colour. Unless chosen, it is the customary one at odds, or else the first to move.
    pub side: Option<Side>,
    /// The odds, if any are given.
    pub odds: Option<Odds>,
    /// Whether the person gives them, and does not receive them.
    pub giving: bool,
}

impl Seating {
    /// Casual conditions with these players and odds.
    pub fn conditions(self, first_to_move: Side) -> Conditions {
        let across_unless_giving = |side: Side| if self.giving { side } else { !side };
        let customary = self.odds.map(|odds| across_unless_giving(Handicap::customary(odds).giver));
        let own = self.side.or(customary).unwrap_or(first_to_move);
        Conditions {
            players: own.pick([Player::Human, self.opponent], [self.opponent, Player::Human]),
            handicap: self.odds.map(|odds| Handicap { odds, giver: across_unless_giving(own) }),
            ..Conditions::default()
        }
    }
}

/// A colour drawn by lot.
pub fn side_by_lot(seed: u64) -> Side {
    Side::BOTH[fastrand::Rng::with_seed(seed).usize(..2)]
}
