//! The tactics by which a line wins its material. One is named only if the line goes on to cash it.

use fireside_game::{Cell, Figure, GameKind, Placed, Status};

use super::material_win::MaterialWin;
use super::played_line::PlayedLine;
use crate::{Coached, Kind, Remark, Term, material};

/// How many of the winner's moves are looked at.
const EARLY_MOVES: usize = 3;

/// A move of a line that sets up a win of material.
pub(super) struct Tactic {
    /// Its place in the line, from 0.
    pub ply: usize,
    /// The fault of allowing it.
    pub kind: Kind,
    /// "a fork".
    pub name: &'static str,
    /// "forking the king and the rook".
    pub doing: String,
    pub cells: Vec<Cell>,
}

impl<R: Coached> PlayedLine<'_, R> {
    /// The first tactic that leads to the `win`. Draughts has none but the stroke.
    pub fn tactic(&self, win: &MaterialWin) -> Option<Tactic> {
        let first = usize::from(win.winner != self.mover());
        let plies = (first..win.plies - 1).step_by(2).take(EARLY_MOVES);
        plies.filter(|_| R::KIND == GameKind::Chess).find_map(|ply| {
            // A threat of mate explains nothing if the move has taken all the material already.
            let has_won = self.taken(ply).iter().any(|man| material::value(man.figure) >= win.gain)
                && self.taken(ply + 1).is_empty();
            (self.remarks(ply).into_iter().find_map(|remark| self.named_tactic(ply, remark, win)))
                .or_else(|| self.cornered_man(ply, win))
                .or_else(|| self.threat_of_mate(ply).filter(|_| !has_won))
        })
    }

    /// The tactic that the line's own first move sets up, if that wins material.
    pub fn first_tactic(&self) -> Option<Tactic> {
        self.tactic(&self.material_win(self.mover())?).filter(|tactic| tactic.ply == 0)
    }

    /// Whether one of the winner's two moves after `ply` takes a good share of the gain, in a way
    /// that `fits`: that is told where the taker stood, and the man taken.
    fn cashes(&self, ply: usize, win: &MaterialWin, fits: impl Fn(Cell, &Placed) -> bool) -> bool {
        [ply + 2, ply + 4].into_iter().filter(|&later| later < win.plies).any(|later| {
            let mut captures = self.ends(later).into_iter().zip(self.taken(later));
            captures.any(|((from, _), man)| is_much_of(&man, win) && fits(from, &man))
        })
    }

    fn named_tactic(&self, ply: usize, remark: Remark, win: &MaterialWin) -> Option<Tactic> {
        let (kind, name) = match remark.term {
            Term::DoubleCheck => (Kind::AllowsDiscovery, "a double check"),
            Term::DiscoveredCheck => (Kind::AllowsDiscovery, "a discovered check"),
            Term::DiscoveredAttack => (Kind::AllowsDiscovery, "a discovered attack"),
            Term::Fork => (Kind::AllowsFork, "a fork"),
            Term::Skewer => (Kind::AllowsSkewer, "a skewer"),
            Term::Pin => (Kind::AllowsPin, "a pin"),
            _ => return None,
        };
        let ((&actor, targets), (_, moved)) = (remark.cells.split_first()?, self.ends(ply)?);
        let pays = match remark.term {
            // Under cover of the check it is the man that moved who takes, at once or next.
            Term::DoubleCheck | Term::DiscoveredCheck => {
                self.taken(ply).iter().any(|man| is_much_of(man, win))
                    || self.cashes(ply, win, |from, _| from == moved)
            }
            // The pinned man may give itself for the pinner.
            Term::Pin => {
                let takes_pinner = self.ends(ply + 1) == Some((targets[0], actor));
                self.cashes(ply, win, |_, man| {
                    targets.contains(&man.cell) || takes_pinner && man.cell == actor
                })
            }
            _ => self.cashes(ply, win, |from, man| from == actor && targets.contains(&man.cell)),
        };
        let doing = remark.doing.filter(|_| pays)?;
        Some(Tactic { ply, kind, name, doing, cells: remark.cells })
    }

    /// The move puts en prise a man that is pinned, or a piece that has no safe square.
    fn cornered_man(&self, ply: usize, win: &MaterialWin) -> Option<Tactic> {
        let position = self.position(ply + 1);
        let mut men = position.men().into_iter().filter(|man| man.side != win.winner);
        let is_lost = |man: &Placed| {
            // It may sell its life elsewhere before it is taken.
            self.cashes(ply, win, |_, taken| taken.figure == man.figure)
                && self.is_en_prise(ply + 1, man.cell)
                && !self.is_en_prise(ply, man.cell)
        };
        let man = men.find(is_lost).filter(|_| position.checked_king().is_none())?;
        let pin = self.standing(ply + 1, Term::Pin).find(|pin| {
            pin.cells[1] == man.cell
                && self.cashes(ply, win, |_, taken| pin.cells[1..].contains(&taken.cell))
        });
        let (kind, name, doing, cells) = match pin {
            Some(pin) => {
                (Kind::AllowsPin, "a pinned man to attack", "attacking the pinned", pin.cells)
            }
            None if man.figure != Figure::Pawn && !self.can_flee(ply + 1, &man) => {
                (Kind::AllowsTrap, "a piece to trap", "trapping the", vec![man.cell])
            }
            None => return None,
        };
        Some(Tactic { ply, kind, name, doing: format!("{doing} {}", man.figure.name()), cells })
    }

    /// Whether the man can go where it is not en prise, or take its own worth.
    fn can_flee(&self, plies: usize, man: &Placed) -> bool {
        let position = self.position(plies);
        position.legal_moves().into_iter().any(|mv| {
            let path = position.path(mv);
            let pays = |won: &Placed| material::value(won.figure) >= material::value(man.figure);
            path[0] == man.cell
                && (position.taken(mv).iter().any(pays) || !position.play(mv).is_en_prise(path[1]))
        })
    }

    /// The move at `ply` brings a new threat of mate in one.
    pub fn threat_of_mate(&self, ply: usize) -> Option<Tactic> {
        let passed = self.position(ply + 1).play(self.position(ply + 1).null_move()?);
        let mates = |&mv: &R::Move| passed.play(mv).status() == Status::Checkmate;
        let cells = passed.path(passed.legal_moves().into_iter().find(mates)?);
        let (name, doing) = ("a threat of mate", "threatening mate".into());
        Some(Tactic { ply, kind: Kind::ExposesKing, name, doing, cells })
    }
}

fn is_much_of(man: &Placed, win: &MaterialWin) -> bool {
    2 * material::value(man.figure) >= win.gain
}
