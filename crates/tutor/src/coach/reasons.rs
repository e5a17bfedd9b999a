//! Why a move was bad, or good. Each reason is tried against the lines, the plainest first.

use fireside_engine::Score;
use fireside_game::{Cell, Figure, GameKind, Status};

use super::sequel::{Haul, Sequel};
use crate::material;
use crate::{Coached, Kind, Term};

/// How much of a line is shown when nothing in it has to be proved.
const GLIMPSE: usize = 4;
/// A longer forced win is named, but only its start is shown.
const LONGEST_SHOWN: usize = 10;
/// Material explains a fall in the score only if the score falls by this many hundredths for each
/// pawn or man. Otherwise the engine is giving it up of its own accord.
const LEAST_FALL: i32 = 40;
/// Nor does it explain a fall more than this much greater than its own worth.
const MOST_UNEXPLAINED: i32 = 400;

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
    fn new(kind: Kind, words: String, plies: usize) -> Reason {
        Reason { kind, words, advice: None, cells: Vec::new(), plies, better_plies: 0 }
    }

    fn at(self, cells: impl Into<Vec<Cell>>) -> Reason {
        Reason { cells: cells.into(), ..self }
    }

    /// The combination or stroke that the first move of `line` begins, if it begins one.
    pub fn praise<R: Coached>(line: &Sequel<R>) -> Option<Reason> {
        let (kind, name) = match R::KIND {
            GameKind::Chess => (Kind::Combination, "a combination"),
            GameKind::Draughts => (Kind::Stroke, "a stroke"),
        };
        let score = line.line.score;
        if R::KIND == GameKind::Chess && score.is_win() {
            let words = format!("begins {name} that gives {}", mate(line, score, 1));
            return line.sacrifices(0).then(|| Reason::new(kind, words, LONGEST_SHOWN));
        }
        let haul = line.haul(line.mover()).filter(|_| score > Score::DRAW)?;
        let proof =
            format!("after {}, {} {}", line.write(1, haul.plies), line.mover(), haul.told());
        if line.sacrifices(0) {
            return Some(Reason::new(kind, format!("begins {name}: {proof}"), haul.plies));
        }
        let device = line.device(&haul).filter(|device| device.ply == 0 && haul.gain >= 2)?.remark;
        let words = format!("is well seen, {}: {proof}", device.doing?);
        Some(Reason::new(kind, words, haul.plies).at(device.cells))
    }
}

/// "mate in 3, a back-rank mate: 21. Q-K8 ch …", with the line shown from the ply `from`.
fn mate<R: Coached>(line: &Sequel<R>, score: Score, from: usize) -> String {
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

/// What the first move of a line does that a player would call its point.
pub(super) fn point<R: Coached>(line: &Sequel<R>) -> Option<(Term, String)> {
    let haul = line.haul(line.mover());
    let device = haul.as_ref().and_then(|haul| line.device(haul)).filter(|device| device.ply == 0);
    let plain = || {
        let worth_naming = |term| match term {
            Term::Promotion | Term::Crowning | Term::Castling | Term::Defend | Term::Develop => {
                true
            }
            Term::Capture => haul.is_some(),
            _ => false,
        };
        line.remarks(0).into_iter().find(|remark| worth_naming(remark.term))
    };
    let remark = device.map(|device| device.remark).or_else(plain)?;
    Some((remark.term, remark.doing?))
}

/// A faulty move and the better one.
pub(super) struct Case<'a, R: Coached> {
    pub played: &'a Sequel<'a, R>,
    pub better: &'a Sequel<'a, R>,
    /// Whether the tables vouch for the score of each.
    pub proved: [bool; 2],
}

impl<R: Coached> Case<'_, R> {
    pub fn blame(&self) -> Reason {
        let mut reason = (self.spoils_the_ending())
            .or_else(|| self.allows_mate())
            .or_else(|| self.gives_a_draw())
            .or_else(|| self.misses_mate(2))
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

    fn scores(&self) -> (Score, Score) {
        (self.played.line.score, self.better.line.score)
    }

    fn advice(&self) -> String {
        let (name, score) = (self.better.name(0), self.better.line.score);
        match (score.moves().filter(|_| score.is_win()), R::KIND) {
            (Some(1), GameKind::Chess) => format!("Better was {name}"),
            (Some(moves), GameKind::Chess) => format!("Better was {name}, which mates in {moves}"),
            (Some(moves), GameKind::Draughts) => {
                format!("Better was {name}, which wins in {moves}")
            }
            (None, _) if self.proved[1] => format!("Better was {name}, which draws"),
            (None, _) => match point(self.better) {
                Some((_, doing)) => format!("Better was {name}, {doing}"),
                None => format!("Better was {name}"),
            },
        }
    }

    /// What the tables say has changed.
    fn spoils_the_ending(&self) -> Option<Reason> {
        (self.proved == [true; 2]).then(|| self.forced_result())?
    }

    /// At draughts, a win let slip or a loss let in, where one of them is forced.
    fn forced_result(&self) -> Option<Reason> {
        let (played, better) = self.scores();
        let (kind, slip) = match (better.is_win(), self.proved[1]) {
            (true, _) => (Kind::ThrowsAwayWin, "throws away the win"),
            (false, true) => (Kind::ThrowsAwayDraw, "throws away the draw"),
            (false, false) => (Kind::ThrowsAwayDraw, "loses by force"),
        };
        let words = match played.moves() {
            _ if R::KIND != GameKind::Draughts => return None,
            Some(moves) => {
                let (winner, start) = (!self.played.mover(), self.played.write(1, GLIMPSE));
                format!("{slip}: {winner} wins in {}, starting {start}", moves.abs())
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

    /// Whether so much material is a fair account of the difference between the two moves.
    fn is_explained_by(&self, material: i32) -> bool {
        let (played, better) = self.scores();
        let fall = better.centipawns().zip(played.centipawns()).map(|(best, got)| best - got);
        self.better.balance() > self.played.balance()
            && fall.is_none_or(|fall| {
                fall >= LEAST_FALL * material && (material > 1 || fall <= 100 + MOST_UNEXPLAINED)
            })
    }

    /// Whichever is greater: what the move loses, or what the better one would have won.
    fn loses_or_misses_material(&self) -> Option<Reason> {
        let mover = self.played.mover();
        let gain = |line: &Sequel<R>, side| line.haul(side).map_or(0, |haul| haul.gain);
        let beyond =
            |haul: &Haul, anyway| haul.gain > anyway && self.is_explained_by(haul.gain - anyway);
        let lost = self.played.haul(!mover).filter(|haul| beyond(haul, gain(self.better, !mover)));
        let missed = self.better.haul(mover).filter(|haul| beyond(haul, gain(self.played, mover)));
        match (lost, missed) {
            (Some(lost), Some(missed)) if missed.gain > lost.gain => Some(self.misses(&missed)),
            (Some(lost), _) => Some(self.loses(&lost)),
            (None, Some(missed)) => Some(self.misses(&missed)),
            (None, None) => self.fails_to_recapture(),
        }
    }

    fn loses(&self, haul: &Haul) -> Reason {
        let (line, winner) = (self.played, !self.played.mover());
        let proof = format!("after {}, {winner} {}", line.write(1, haul.plies), haul.told());
        let (kind, cause, cells) =
            (self.hangs_a_man(haul)).or_else(|| self.allows_a_device(haul)).unwrap_or_else(|| {
                let (kind, cause) = match R::KIND {
                    GameKind::Draughts if line.sacrifices(1) => {
                        (Kind::AllowsStroke, "allows a stroke")
                    }
                    _ if line.sacrifices(1) => (Kind::AllowsStroke, "allows a combination"),
                    _ if haul.promotes() => (Kind::AllowsPromotion, "lets a pawn through"),
                    _ => (Kind::LosesMaterial, "loses material"),
                };
                (kind, cause.into(), Vec::new())
            });
        Reason::new(kind, format!("{cause}: {proof}"), haul.plies).at(cells)
    }

    /// The reply simply takes a man that is en prise, and that is most of the loss.
    fn hangs_a_man(&self, haul: &Haul) -> Option<(Kind, String, Vec<Cell>)> {
        let line = self.played;
        let man = *line.taken(1).first()?;
        let is_the_loss =
            2 * material::value(man.figure) > haul.gain && line.is_en_prise(1, man.cell);
        let name = if man.figure == Figure::Pawn {
            "a pawn".into()
        } else {
            format!("the {}", man.figure.name())
        };
        let cause = match line.taken(0).first() {
            _ if line.ends(0)?.1 != man.cell => format!("leaves {name} en prise"),
            None => format!("puts {name} en prise"),
            // A fair trade is not the loss, whatever comes after it.
            Some(won) if material::value(won.figure) >= material::value(man.figure) => return None,
            Some(won) => format!("gives {name} for a {}", won.figure.name()),
        };
        is_the_loss.then(|| (Kind::EnPrise, cause, vec![man.cell]))
    }

    fn allows_a_device(&self, haul: &Haul) -> Option<(Kind, String, Vec<Cell>)> {
        let device = self.played.device(haul)?;
        let kind = match device.remark.term {
            Term::Fork => Kind::AllowsFork,
            Term::Pin => Kind::AllowsPin,
            Term::Skewer => Kind::AllowsSkewer,
            _ => Kind::AllowsDiscovery,
        };
        let verb = if device.ply == 1 { "allows" } else { "leads to" };
        let cause = format!("{verb} {}, {}", self.played.name(device.ply), device.remark.doing?);
        Some((kind, cause, device.remark.cells))
    }

    fn misses(&self, haul: &Haul) -> Reason {
        let (line, name) = (self.better, self.better.name(0));
        let outcome = format!("{} {}", line.mover(), haul.told());
        let (what, cells) = match line.device(haul).filter(|device| device.ply == 0) {
            Some(device) => (
                format!("{name}, {}", device.remark.doing.unwrap_or_default()),
                device.remark.cells,
            ),
            None if !line.sacrifices(0) => (name.clone(), Vec::new()),
            None if R::KIND == GameKind::Draughts => (format!("the stroke {name}"), Vec::new()),
            None => (format!("the combination {name}"), Vec::new()),
        };
        let words = match haul.plies {
            1 => format!("misses {what}, which {}", haul.told()),
            plies => format!("misses {what}: after {}, {outcome}", line.write(0, plies)),
        };
        Reason { better_plies: haul.plies, ..Reason::new(Kind::MissesMaterial, words, 1).at(cells) }
    }

    fn fails_to_recapture(&self) -> Option<Reason> {
        let man = *self.better.taken(0).first()?;
        let worth = material::value(man.figure);
        let is_missed = self.better.recaptures()
            && self.played.taken(0).is_empty()
            && self.played.balance() < worth
            && self.is_explained_by(worth);
        let words = format!("fails to take back the {}", man.figure.name());
        is_missed.then(|| Reason::new(Kind::MissesMaterial, words, GLIMPSE).at([man.cell]))
    }

    /// The adversary crowns a man in one line and not in the other.
    fn lets_a_man_through(&self) -> Option<Reason> {
        let crowning = |line: &Sequel<R>, within: usize| {
            let crowns = |&ply: &usize| line.remarks(ply).iter().any(|r| r.term == Term::Crowning);
            (1..line.len().min(within)).step_by(2).find(crowns)
        };
        let plies = 1 + crowning(self.played, LONGEST_SHOWN - 2)?;
        let words =
            format!("lets a man through to the crown-head: {}", self.played.write(1, plies));
        (crowning(self.better, LONGEST_SHOWN + 2).is_none())
            .then(|| Reason::new(Kind::AllowsPromotion, words, plies))
    }

    /// The king is checked again and again in one line and not in the other.
    fn exposes_the_king(&self) -> Option<Reason> {
        let checks = |line: &Sequel<R>| -> Vec<usize> {
            let turns = (2..=line.len().min(LONGEST_SHOWN - 2)).step_by(2);
            turns.filter(|&plies| line.position(plies).checked_king().is_some()).collect()
        };
        let plies = *checks(self.played).get(1)?;
        let words = format!("exposes the king to a run of checks: {}", self.played.write(1, plies));
        checks(self.better).is_empty().then(|| Reason::new(Kind::ExposesKing, words, plies))
    }

    fn unexplained(&self) -> Reason {
        let (played, better) = self.scores();
        let (mover, [now, was]) = (self.played.mover(), [played, better].map(standing::<R>));
        let change = if now == was {
            "gives ground".into()
        } else {
            format!("takes {mover} from {was} to {now}")
        };
        let reply = match self.played.len() {
            1 => String::new(),
            _ => format!("; the engine expects {}", self.played.write(1, GLIMPSE)),
        };
        let words = format!("{change}, for no simple reason{reply}");
        Reason::new(Kind::Unexplained, words, GLIMPSE)
    }
}

/// The engine's opinion, in words.
fn standing<R: Coached>(score: Score) -> &'static str {
    match score.chances(R::KIND) {
        ..0.2 => "a losing game",
        ..0.4 => "the worse game",
        ..=0.6 => "an even game",
        ..=0.8 => "the better game",
        _ => "a winning game",
    }
}
