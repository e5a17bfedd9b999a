//! Proving who wins, how soon, and by which moves.

mod problems;
mod wording;

use std::time::Duration;

pub use fireside_engine::proof::LONGEST_MATE;
use fireside_engine::proof::{self, Finding, Limits, Solution};
use fireside_game::{Game, GameKind, Rules};
use fireside_tables::Value;
use serde::Serialize;
use ts_rs::TS;
use {fireside_chess as chess, fireside_draughts as draughts};

pub use self::problems::{CheckedProblem, CheckedProblems};
use crate::app::App;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::position::Line;
use crate::scene::{self, Move, Scene};
use crate::tables::{USUAL_PIECES, caveat};

const USUAL_TIME: Duration = Duration::from_secs(30);

pub struct Solve {
    pub line: Line,
    /// Chess: to look only for a mate in up to so many moves, and for every key.
    pub mate: Option<u32>,
    pub time: Option<Duration>,
}

/// What is known of a position and of each of its moves.
#[derive(Debug, Serialize, TS)]
pub struct Values {
    #[serde(flatten)]
    worth: Worth,
    line: Vec<String>,
    /// The best first.
    moves: Vec<MoveWorth>,
    /// That the values are not exact, in an ending beyond the tables on hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub caveat: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct Worth {
    /// `win`, `loss`, `draw` or `unknown`, for the side that moves.
    value: &'static str,
    /// The distance under best play, if that is proved.
    plies: Option<u32>,
}

#[derive(Debug, Serialize, TS)]
struct MoveWorth {
    id: String,
    #[serde(flatten)]
    worth: Worth,
}

/// The same, and what it comes to in words.
#[derive(Debug, Serialize)]
pub struct Proof {
    #[serde(flatten)]
    pub values: Values,
    /// If a mate was sought: every move that gives it, unless time ran out first.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<Option<Vec<String>>>,
    #[serde(skip)]
    pub scene: Scene,
    #[serde(skip)]
    pub verdict: String,
    /// The keys of a problem, or what stood in the way of a whole answer.
    #[serde(skip)]
    pub remark: Option<String>,
    #[serde(skip)]
    pub play: Vec<Move>,
    /// Whether that play is proved the best.
    #[serde(skip)]
    pub is_exact: bool,
    /// Each move that is worth listing, and what it does.
    #[serde(skip)]
    pub choices: Vec<(String, String)>,
}

impl App {
    pub fn solve(&self, request: &Solve, job: &Job) -> Result<Proof> {
        let limits = Limits { time: request.time.or(Some(USUAL_TIME)), ..Limits::default() };
        let searching = || job.endless_stage("Searching for a proof");
        match (request.line.kind()?, request.mate) {
            (GameKind::Chess, mate) => {
                let (game, _stage) =
                    (request.line.game::<chess::Position>(self.notation())?, searching());
                let solution = match mate {
                    Some(moves) => proof::mate(game.position(), moves, limits),
                    None => proof::solve(game.position(), &self.tables(), limits),
                };
                Ok(self.proof(&game, &solution, mate))
            }
            (GameKind::Draughts, None) => {
                let game = request.line.game::<draughts::Position>(self.notation())?;
                let solution =
                    self.consult_tables(game.position().board().occupied().len(), job, |tables| {
                        let _stage = searching();
                        proof::solve(game.position(), tables, limits)
                    })?;
                Ok(self.proof(&game, &solution, None))
            }
            (GameKind::Draughts, Some(_)) => {
                Err(Error::inconsistent("--mate is for chess; draughts needs no limit"))
            }
        }
    }

    /// What the tables alone say of a position of draughts. The usual ones are built if need be.
    pub fn values(&self, line: &Line, job: &Job) -> Result<Values> {
        if line.kind()? != GameKind::Draughts {
            return Err(Error::refused("There are endgame tables only for draughts"));
        }
        let position = *line.game::<draughts::Position>(self.notation())?.position();
        let pieces = position.board().occupied().len();
        let tables =
            self.tables_for(if pieces <= USUAL_PIECES { pieces.max(2) } else { 0 }, job)?;
        let worth = |value: Option<Value>| Worth {
            value: value.map_or("unknown", Value::id),
            plies: value.and_then(Value::plies),
        };
        let value = tables.probe(&position);
        let choices =
            tables.moves(&position).filter(|_| value.is_some()).unwrap_or_default().into_iter();
        Ok(Values {
            caveat: caveat(&position, tables.most_pieces()).filter(|_| value.is_none()),
            worth: worth(value),
            line: scene::line_ids(&position, tables.best_line(&position)),
            moves: choices
                .map(|(mv, value)| MoveWorth {
                    id: position.move_id(mv),
                    worth: worth(Some(value)),
                })
                .collect(),
        })
    }

    fn proof<R: Rules>(&self, game: &Game<R>, solution: &Solution<R>, mate: Option<u32>) -> Proof {
        let (position, notation) = (game.position(), self.notation());
        let written = |mv| game.now().write(mv, notation);
        let choice = |&(mv, finding): &(R::Move, Finding)| MoveWorth {
            id: position.move_id(mv),
            worth: finding.into(),
        };
        let ids = |keys: Vec<R::Move>| keys.into_iter().map(|mv| position.move_id(mv)).collect();
        // A problem's other moves fail, and there is no more to say of them.
        let listed = solution
            .moves
            .iter()
            .filter(|(_, worth)| mate.is_none() || worth.outcome(position.turn()).is_some());
        let is_all_proved = solution.finding.value().is_some()
            && solution.moves.iter().all(|(_, worth)| worth.value().is_some());
        Proof {
            values: Values {
                caveat: caveat(position, self.tables().most_pieces()).filter(|_| !is_all_proved),
                worth: solution.finding.into(),
                line: scene::line_ids(position, solution.line.iter().copied()),
                moves: solution.moves.iter().map(choice).collect(),
            },
            keys: mate.map(|moves| solution.keys(moves).map(ids)),
            scene: Scene::of(game),
            verdict: wording::verdict(position, solution.finding, mate),
            remark: wording::remarks(solution, mate, written),
            play: Move::along(game.now(), solution.line.iter().copied()),
            is_exact: solution.finding.value().is_some(),
            choices: listed
                .map(|&(mv, worth)| (written(mv), wording::worth(worth, R::KIND)))
                .collect(),
        }
    }
}

impl From<Finding> for Worth {
    fn from(finding: Finding) -> Worth {
        Worth { value: finding.id(), plies: finding.value().and_then(Value::plies) }
    }
}
