//! Proving who wins, how soon, and by which moves.

mod problems;
mod wording;

use std::time::Duration;

pub use fireside_engine::proof::LONGEST_MATE;
use fireside_engine::proof::{self, Finding, Limits, Provable, Solution};
use fireside_game::{Game, GameKind};
use fireside_tables::{Family, Ruling, Tabled, Value, Wanted};
use serde::Serialize;
use ts_rs::TS;

pub use self::problems::{CheckedProblem, CheckedProblems};
use crate::app::App;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::position::Line;
use crate::scene::{self, Move, Scene};
use crate::tables::{USUAL_PIECES, caveat, for_search};

const SEARCHING: &str = "Searching for a proof";
const USUAL_TIME: Duration = Duration::from_secs(30);
/// Where the Syzygy files have the result, so much is spent on looking for a short mate.
const NODES_WHEN_RULED: u64 = 200_000;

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
    /// That the values are not exact, or that the fifty-move rule spoils a win.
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
        match (request.line.kind()?, request.mate) {
            (kind, None) => {
                for_game!(kind, R => self.prove(&request.line.game::<R>(self.notation())?, limits, job))
            }
            (GameKind::Chess, Some(moves)) => {
                let game = request.line.game(self.notation())?;
                let _stage = job.endless_stage(SEARCHING);
                Ok(self.proof(&game, &proof::mate(game.position(), moves, limits), Some(moves)))
            }
            (GameKind::Draughts, Some(_)) => {
                Err(Error::inconsistent("--mate is for chess; draughts needs no limit"))
            }
        }
    }

    fn prove<R: Provable>(&self, game: &Game<R>, limits: Limits, job: &Job) -> Result<Proof> {
        let position = game.position();
        let solution = self.consult_tables(&for_search(position, USUAL_PIECES), job, |tables| {
            let _stage = job.endless_stage(SEARCHING);
            let nodes = tables.quick_ruling(position).map(|_| NODES_WHEN_RULED);
            proof::solve(position, tables, Limits { nodes, ..limits })
        })?;
        Ok(self.proof(game, &solution, None))
    }

    /// What the tables alone say of a position. The usual ones are built if need be.
    pub fn values(&self, line: &Line, job: &Job) -> Result<Values> {
        for_game!(line.kind()?, R => self.values_of(line.game::<R>(self.notation())?.position(), job))
    }

    fn values_of<R: Tabled>(&self, position: &R, job: &Job) -> Result<Values> {
        let is_usual = position.pieces() <= USUAL_PIECES.min(Family::of(position).most_pieces());
        let tables =
            self.build_tables(&Wanted::of(position, if is_usual { USUAL_PIECES } else { 0 }), job)?;
        let choice = |mv, worth| MoveWorth { id: position.move_id(mv), worth };
        let (worth, moves) = match (tables.probe(position), tables.ruling(position)) {
            (Some(value), _) => {
                let moves = tables.moves(position).unwrap_or_default().into_iter();
                (value.into(), moves.map(|(mv, value)| choice(mv, value.into())).collect())
            }
            (None, Some(ruling)) => {
                let moves = tables.rulings(position).unwrap_or_default().into_iter();
                (ruling.into(), moves.map(|(mv, ruling)| choice(mv, ruling.into())).collect())
            }
            (None, None) => (Worth { value: "unknown", plies: None }, Vec::new()),
        };
        let line = scene::line_ids(position, tables.best_line(position));
        Ok(Values { caveat: caveat(position, &tables, false), worth, line, moves })
    }

    fn proof<R: Tabled>(&self, game: &Game<R>, solution: &Solution<R>, mate: Option<u32>) -> Proof {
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
                caveat: caveat(position, &self.tables(), is_all_proved),
                worth: solution.finding.into(),
                line: scene::line_ids(position, solution.line.iter().copied()),
                moves: solution.moves.iter().map(choice).collect(),
            },
            keys: mate.map(|moves| solution.keys(moves).map(ids)),
            scene: Scene::of(game),
            verdict: wording::verdict(position, solution.finding, mate),
            remark: match self.tables().quick_ruling(position).filter(|_| mate.is_none()) {
                Some(_) => solution.finding.value().is_none().then(|| wording::RULED.into()),
                None => wording::remarks(solution, mate, written),
            },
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

impl From<Value> for Worth {
    fn from(value: Value) -> Worth {
        Worth { value: value.id(), plies: value.plies() }
    }
}

impl From<Ruling> for Worth {
    fn from(ruling: Ruling) -> Worth {
        Worth { value: ["loss", "draw", "win"][(ruling.result as i8 + 1) as usize], plies: None }
    }
}
