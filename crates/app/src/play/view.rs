//! A game in progress, as its players are told of it.

use std::time::Instant;

use fireside_draughts::Ballot;
use fireside_game::{Game, Notation, Odds, Rules, Side};
use fireside_library::Saved;
use fireside_play::{Conditions, Laws, Player, Sitting};
use fireside_tutor::Coached;
use serde::Serialize;
use ts_rs::TS;

use crate::coach::Opening;
use crate::id::Id;
use crate::position::Line;
use crate::scene::{self, Man, Move, Scene};

/// A stored game, and how it stands.
#[derive(Serialize, TS)]
#[ts(rename = "Sitting")]
pub struct SittingView {
    #[serde(flatten)]
    pub(super) saved: Saved,
    #[serde(flatten)]
    pub(super) standing: Standing,
}

/// How a game in progress stands. Only the moves that a touch and the odds allow are legal.
#[derive(Serialize, TS)]
pub struct Standing {
    #[serde(flatten)]
    pub scene: Scene,
    /// A FEN.
    start: String,
    /// At pawn and two moves: the first of the two, which comes before the start.
    extra_move: Option<ExtraMove>,
    pub opening: Option<Opening>,
    conditions: AgreedConditions,
    players: Players,
    /// Whether the clock of the side to move is running.
    running: bool,
    pub ending: Option<String>,
    /// The ground on which a draw may be claimed.
    pub claim: Option<&'static str>,
    /// Whether one may be claimed on making some move.
    claim_with_move: bool,
    /// The side whose offer of a draw stands.
    pub offer: Option<Id<Side>>,
    /// What a touch has bound the player to do.
    pub obligation: Option<String>,
    pub adjusting: bool,
    pub moves_twice: bool,
    /// The side that has the right to move twice, until it is used.
    pub may_move_twice: Option<Id<Side>>,
    pub undoable: bool,
    pub peeks: u32,
    #[serde(skip)]
    pub agreed: Conditions,
    /// The place among those played, from 1, of the last move that a person chose.
    #[serde(skip)]
    pub last_chosen: Option<usize>,
}

#[derive(Serialize, TS)]
struct ExtraMove {
    #[serde(flatten)]
    played: Move,
    /// The FEN that it was made from.
    before: String,
}

#[derive(Serialize, TS)]
struct AgreedConditions {
    laws: Id<Laws>,
    clock: Option<String>,
    odds: Option<Id<Odds>>,
    ballot: Option<Id<Ballot>>,
    blindfold: bool,
    coach: bool,
}

#[derive(Serialize, TS)]
struct Players {
    white: PlayerState,
    black: PlayerState,
}

#[derive(Serialize, TS)]
pub struct PlayerState {
    pub name: String,
    pub engine: bool,
    /// The time left, if there is a clock.
    pub milliseconds: Option<u64>,
    /// The men that he has taken, the greatest first.
    captured: Vec<Man>,
}

impl Standing {
    pub(super) fn of<R: Coached>(
        sitting: &Sitting<R>,
        notation: Notation,
        now: Instant,
    ) -> Standing {
        let (game, ending, agreed) = (sitting.game(), sitting.ending(), *sitting.conditions());
        let player = |side| PlayerState {
            name: sitting.name(side),
            engine: agreed.player(side) != Player::Human,
            milliseconds: sitting.time_left(side, now).map(|left| left.as_millis() as u64),
            captured: captured(game, side),
        };
        let mut scene = Scene::allowing(game, sitting.allowed_moves());
        scene.game.result = scene::result(ending.map(|ending| ending.outcome()), R::KIND);
        let extra_move = sitting.extra_move().map(|(before, mv)| ExtraMove {
            played: Move::of(&before, mv),
            before: before.position().fen(),
        });
        if let Some(extra) = extra_move.as_ref().filter(|_| game.history().is_empty()) {
            scene.last.clone_from(&extra.played.path);
        }
        Standing {
            scene,
            extra_move,
            start: game.start().position().fen(),
            opening: Opening::of(game),
            conditions: AgreedConditions {
                laws: Id(agreed.laws),
                clock: agreed.clock.map(|clock| clock.to_string()),
                odds: agreed.handicap.map(|handicap| Id(handicap.odds)),
                ballot: agreed.ballot.map(Id),
                blindfold: agreed.blindfold,
                coach: agreed.coach,
            },
            players: Players { white: player(Side::White), black: player(Side::Black) },
            running: sitting.is_clock_running(),
            ending: ending.map(|ending| ending.describe()),
            claim: sitting.claim().map(|claim| claim.reason()),
            claim_with_move: sitting.may_claim_with_move(),
            offer: sitting.offer().map(Id),
            obligation: sitting.obligation(notation),
            adjusting: sitting.is_adjusting(),
            moves_twice: sitting.moves_twice(),
            may_move_twice: sitting.may_move_twice().map(Id),
            undoable: sitting.undoable().is_ok(),
            peeks: sitting.peeks(),
            agreed,
            last_chosen: sitting.last_chosen(),
        }
    }

    pub fn player(&self, side: Side) -> &PlayerState {
        side.pick(&self.players.white, &self.players.black)
    }

    /// Every move that has been made, the first of two given as odds included.
    pub fn moves_made(&self) -> Vec<&Move> {
        self.extra_move.iter().map(|extra| &extra.played).chain(&self.scene.game.played).collect()
    }

    /// The moves so far, as the coach is asked about them.
    pub fn line(&self) -> Line {
        let moves = self.scene.game.played.iter().map(|mv| mv.names.id.clone());
        let variant = self.scene.game.variant.unwrap_or_default();
        Line { position: self.start.clone(), moves: moves.collect(), variant }
    }
}

fn captured<R: Rules>(game: &Game<R>, taker: Side) -> Vec<Man> {
    let taken = game.history().iter().flat_map(|(before, mv)| before.position().taken(*mv));
    let mut men: Vec<Man> = taken.filter(|man| man.side != taker).map(Man::from).collect();
    men.sort_by_key(|man| std::cmp::Reverse(man.figure));
    men
}
