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
use crate::scene::{self, Man, Scene};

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
    pub opening: Option<Opening>,
    conditions: AgreedConditions,
    players: Players,
    /// Whether the clock of the side to move is running.
    running: bool,
    pub ending: Option<String>,
    /// The ground on which a draw may be claimed.
    pub claim: Option<&'static str>,
    /// The side whose offer of a draw stands.
    pub offer: Option<Id<Side>>,
    /// What a touch has bound the player to do.
    pub obligation: Option<String>,
    pub adjusting: bool,
    pub moves_twice: bool,
    pub undoable: bool,
    pub peeks: u32,
    #[serde(skip)]
    pub agreed: Conditions,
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
    name: String,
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
            name: agreed.player(side).to_string(),
            engine: agreed.player(side) != Player::Human,
            milliseconds: sitting.time_left(side, now).map(|left| left.as_millis() as u64),
            captured: captured(game, side),
        };
        let mut scene = Scene::allowing(game, sitting.allowed_moves());
        scene.game.result = scene::result(ending.map(|ending| ending.outcome()), R::KIND);
        Standing {
            scene,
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
            offer: sitting.offer().map(Id),
            obligation: sitting.obligation(notation),
            adjusting: sitting.is_adjusting(),
            moves_twice: sitting.moves_twice(),
            undoable: sitting.undoable().is_ok(),
            peeks: sitting.peeks(),
            agreed,
        }
    }

    pub fn player(&self, side: Side) -> &PlayerState {
        side.pick(&self.players.white, &self.players.black)
    }

    /// The moves so far, as the coach is asked about them.
    pub fn line(&self) -> Line {
        let moves = self.scene.game.played.iter().map(|mv| mv.names.id.clone());
        Line { position: self.start.clone(), moves: moves.collect() }
    }
}

fn captured<R: Rules>(game: &Game<R>, taker: Side) -> Vec<Man> {
    let taken = game.history().iter().flat_map(|(before, mv)| before.position().taken(*mv));
    let mut men: Vec<Man> = taken.filter(|man| man.side != taker).map(Man::from).collect();
    men.sort_by_key(|man| std::cmp::Reverse(man.figure));
    men
}
