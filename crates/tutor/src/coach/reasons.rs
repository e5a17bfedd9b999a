//! Why a move was bad, or good. Each reason is tried against the lines, the plainest first.

use fireside_engine::Score;
use fireside_game::{Cell, GameKind, Status, words};

use super::played_line::PlayedLine;
use crate::{Coached, Kind, Remark, Term};

/// How much of a line is shown when nothing in it has to be proved.
pub(super) const GLIMPSE: usize = 4;
/// A longer forced win is named, but only its start is shown.
const LONGEST_SHOWN: usize = 10;
/// A mate in so many moves is the thing to tell of, even if material is lost as well.
const SHORT_MATE: i32 = 2;

/// What is said of a move.
pub(super) struct Reason {
    pub kind: Kind,
    /// Words that follow the move.
    pub words: String,
    /// A sentence about the better move, unless the words have named it.
    pub advice: Option<String>,
    pub cells: Vec<Cell>,
    /// How much of each line the words rest on.
    pub plies: usize,
    pub better_plies: usize,
}

impl Reason {
    pub fn new(kind: Kind, words: String, plies: usize) -> Reason {
        Reason { kind, words, advice: None, cells: Vec::new(), plies, better_plies: 0 }
    }

    pub fn at(self, cells: impl Into<Vec<Cell>>) -> Reason {
        Reason { cells: cells.into(), ..self }
    }

    /// The combination or stroke that the first move of `line` begins, if it begins one.
    pub fn praise<R: Coached>(line: &PlayedLine<R>) -> Option<Reason> {
        let kind = if R::KIND == GameKind::Chess { Kind::Combination } else { Kind::Stroke };
        let (name, score) = (stroke(R::KIND), line.line.score);
        if R::KIND == GameKind::Chess && score.is_win() {
            let words = || format!("begins a {name} that gives {}", mate(line, score, 1));
            return line.sacrifices(0).then(|| Reason::new(kind, words(), LONGEST_SHOWN));
        }
        let win =
            line.material_win(line.mover()).filter(|win| score > Score::DRAW && win.plies > 2)?;
        let (what, cells) = match line.first_tactic().filter(|_| win.gain > 1) {
            Some(tactic) => (format!("is well seen, {}", tactic.doing), tactic.cells),
            None if line.sacrifices(0) => (format!("begins a {name}"), Vec::new()),
            None => return None,
        };
        Some(Reason::new(kind, format!("{what}: {}", line.proof(&win, 1)), win.plies).at(cells))
    }
}

/// "mate in 3, a back-rank mate: 21. Q-K8 ch …", with the line shown from the ply `from`.
fn mate<R: Coached>(line: &PlayedLine<R>, score: Score, from: usize) -> String {
    let moves = score.moves().unwrap_or_default().abs();
    let is_whole = score.plies().is_some_and(|plies| plies.unsigned_abs() as usize == line.len())
        && line.game(line.len()).status() == Status::Checkmate
        && line.len() <= LONGEST_SHOWN;
    if is_whole {
        let pattern = line.mate_pattern().map(|name| format!(", {name}")).unwrap_or_default();
        format!("mate in {moves}{pattern}: {}", line.write(from, line.len()))
    } else {
        format!("mate in {moves}, starting {}", line.write(from, from + GLIMPSE - 1))
    }
}

/// A faulty move and the better one.
pub(super) struct Comparison<'a, R: Coached> {
    pub played: &'a PlayedLine<'a, R>,
    pub better: &'a PlayedLine<'a, R>,
    /// Whether the tables vouch for the score of each.
    pub proved: [bool; 2],
}

impl<R: Coached> Comparison<'_, R> {
    pub fn blame(&self) -> Reason {
        let is_losing = self.played.position(0).variant() == fireside_game::Variant::Losing;
        let mut reason = (self.spoils_the_ending())
            .or_else(|| {
                is_losing.then(|| self.forced_result().unwrap_or_else(|| self.unexplained()))
            })
            .or_else(|| self.allows_mate())
            .or_else(|| self.gives_a_draw())
            .or_else(|| self.misses_mate(SHORT_MATE))
            .or_else(|| self.loses_or_misses_material())
            .or_else(|| self.misses_mate(i32::MAX))
            .or_else(|| self.forced_result())
            .or_else(|| self.lets_a_man_through())
            .or_else(|| self.exposes_the_king())
            .unwrap_or_else(|| self.unexplained());
        if reason.better_plies == 0 {
            (reason.advice, reason.better_plies) = (Some(self.advice()), GLIMPSE);
        }
        reason
    }

    pub fn scores(&self) -> (Score, Score) {
        (self.played.line.score, self.better.line.score)
    }

    fn advice(&self) -> String {
        let (name, score) = (self.better.name(0), self.better.line.score);
        let why = match (score.moves().filter(|_| score.is_win()), R::KIND) {
            (Some(1), GameKind::Chess) => None,
            (Some(moves), GameKind::Chess) => Some(format!("which mates in {moves}")),
            (Some(moves), GameKind::Draughts) => {
                Some(format!("which {}", wins(moves, self.proved[1])))
            }
            (None, _) if self.proved[1] => Some("which draws".into()),
            (None, _) => self.merit(),
        };
        format!("Better was {name}{}", why.map(|why| format!(", {why}")).unwrap_or_default())
    }

    /// What the better move does that the move played does not.
    fn merit(&self) -> Option<String> {
        if let Some(tactic) = self.better.first_tactic() {
            return Some(tactic.doing);
        }
        let is_new =
            |deed: &Remark| self.played.remarks(0).iter().all(|done| done.term != deed.term);
        let deed = || self.better.deed().filter(|deed| deed.term != Term::Defend && is_new(deed));
        self.rescue().or_else(deed)?.doing
    }

    /// The better move's defence of the very man that the reply takes.
    fn rescue(&self) -> Option<Remark> {
        let (lost, (from, to)) = (self.played.taken(1).first()?.cell, self.better.ends(0)?);
        let saved = if lost == from { to } else { lost };
        let mut remarks = self.better.remarks(0).into_iter();
        remarks.find(|remark| remark.term == Term::Defend && remark.cells.last() == Some(&saved))
    }

    /// What the tables say has changed.
    fn spoils_the_ending(&self) -> Option<Reason> {
        let (played, better) = self.scores();
        let changes = played.cmp(&Score::DRAW) != better.cmp(&Score::DRAW);
        (self.proved == [true; 2] && changes).then(|| self.forced_result())?
    }

    /// At draughts, a win let slip or a loss let in, where one of them is forced.
    fn forced_result(&self) -> Option<Reason> {
        let (played, better) = self.scores();
        let (kind, slip) = match (better.is_win(), self.proved[1]) {
            (true, _) => (Kind::ThrowsAwayWin, "throws away the win"),
            (false, true) => (Kind::ThrowsAwayDraw, "throws away the draw"),
            (false, false) => (Kind::LosesByForce, "loses by force"),
        };
        let words = match played.moves() {
            _ if R::KIND != GameKind::Draughts && self.proved != [true; 2] => return None,
            Some(moves) => {
                let (winner, start) = (!self.played.mover(), self.played.write(1, GLIMPSE));
                format!("{slip}: {winner} {}, starting {start}", wins(moves, self.proved[0]))
            }
            None if !better.is_win() => return None,
            None if self.proved[0] && self.played.len() > 1 => {
                format!("{slip}: {} holds the draw", self.played.write(1, 2))
            }
            None => "misses a forced win".into(),
        };
        Some(Reason::new(kind, words, GLIMPSE))
    }

    fn allows_mate(&self) -> Option<Reason> {
        let score = Some(self.scores().0).filter(|score| score.is_loss())?;
        let words = format!("allows {}", mate(self.played, score, 1));
        (R::KIND == GameKind::Chess).then(|| Reason::new(Kind::AllowsMate, words, LONGEST_SHOWN))
    }

    fn misses_mate(&self, longest: i32) -> Option<Reason> {
        let score = self.scores().1;
        score
            .moves()
            .filter(|moves| (1..=longest).contains(moves) && R::KIND == GameKind::Chess)?;
        let words = format!("misses {}", mate(self.better, score, 0));
        Some(Reason { better_plies: LONGEST_SHOWN, ..Reason::new(Kind::MissesMate, words, 1) })
    }

    /// From a better game, a move that draws at once, or whose line is seen to.
    fn gives_a_draw(&self) -> Option<Reason> {
        let line = Some(self.played).filter(|line| line.line.score == Score::DRAW)?;
        let start = line.game(0).history().len();
        (1..=line.len().min(LONGEST_SHOWN)).find_map(|plies| {
            let game = line.game(plies);
            let since = game.history()[start..].iter().map(|(then, _)| then.position().key());
            let comes_round = since.skip(1).any(|key| key == game.position().key());
            let draw = match game.status() {
                Status::Stalemate => "stalemate",
                Status::Dead => "a draw, with too few men left to mate",
                _ if comes_round || game.occurrences() >= 3 => "a draw by repetition",
                _ => return None,
            };
            let words = match plies {
                1 => format!("brings about {draw}"),
                _ => format!("allows {draw}: {}", line.write(1, plies)),
            };
            Some(Reason::new(Kind::ThrowsAwayWin, words, plies))
        })
    }
}

/// The tables know the length of a win; a search knows only that it is no longer.
pub(super) fn wins(moves: i32, proved: bool) -> String {
    let moves = words::count(moves.unsigned_abs() as usize, "move");
    format!("wins {} {moves}", if proved { "in" } else { "within" })
}

/// What each game calls giving men up to win more.
pub(super) fn stroke(game: GameKind) -> &'static str {
    match game {
        GameKind::Chess => "combination",
        GameKind::Draughts => "stroke",
    }
}
