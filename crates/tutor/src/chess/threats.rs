//! What the last move attacks and defends.

use fireside_chess::{Bitboard, Board, Role, Square, attacks};
use fireside_game::Side;

use super::describer::{cells, led_by};
use super::exchange::{en_prise, in_danger, is_menaced, worth};
use super::lines::{Line, pins};
use super::played::Played;
use crate::{Remark, Term};

/// The adverse men, other than the king, that `side` bears on.
fn attacked_by(board: &Board, side: Side) -> Bitboard {
    let men = board.side(!side) & !board.role(Role::King);
    men.filter(|&square| !board.attackers(square, side).is_empty()).collect()
}

impl Played<'_> {
    /// Every attack and defence that the move makes.
    pub fn threats(&self) -> Vec<Remark> {
        let mut remarks: Vec<Remark> = self.arrived().filter_map(|man| self.fork(man)).collect();
        remarks.extend(self.pins_and_skewers());
        remarks.extend(self.discovered_attacks());
        remarks.extend(self.attacks());
        remarks.extend(self.counter_attack());
        remarks.extend(self.defences());
        remarks.extend(self.interposition());
        remarks
    }

    /// "The knight on K3 forks the king and the queen", from the verb's two forms.
    fn act(&self, term: Term, man: Square, verb: [&str; 2], targets: Bitboard) -> Remark {
        let ([does, doing], named) = (verb, self.after.targets(targets));
        let sentence = format!("{} {does} {named}", self.after.man(man));
        Remark::new(term, self.side, led_by(man, self.after.by_worth(targets)), sentence)
            .doing(format!("{doing} {named}"))
    }

    fn fork(&self, man: Square) -> Option<Remark> {
        let board = self.after.board();
        let attacked = board.commanded_from(man) & board.side(!self.side);
        let targets: Bitboard = attacked.filter(|&target| is_menaced(board, man, target)).collect();
        (targets.len() >= 2).then(|| self.act(Term::Fork, man, ["forks", "forking"], targets))
    }

    fn pins_and_skewers(&self) -> Vec<Remark> {
        let (before, after) = (self.before.board(), self.after.board());
        let is_new = |line: &Line, old: &[Line]| {
            !old.iter().any(|old| Line { piece: self.follow(old.piece), ..*old } == *line)
        };
        let old_pins: Vec<Line> = pins(before, self.side).collect();
        let mut old_skewers = Line::all(before, self.side);
        old_skewers.retain(|line| line.is_skewer(before));
        let remark = |line: Line| {
            if line.is_pin(after) && is_new(&line, &old_pins) {
                Some(line.pin(self.after, self.side))
            } else if line.is_skewer(after) && is_new(&line, &old_skewers) {
                Some(line.skewer(self.after, self.side))
            } else {
                None
            }
        };
        Line::all(after, self.side).into_iter().filter_map(remark).collect()
    }

    fn discovered_attacks(&self) -> Vec<Remark> {
        let (before, after) = (self.before.board(), self.after.board());
        let losable = in_danger(self.after.position, !self.side);
        let uncovered = |piece: Square| {
            let fresh = after.commanded_from(piece) & !before.commanded_from(piece);
            // Almost every pawn's move uncovers some line on a guarded pawn, and nobody names that.
            let matters = |&at: &Square| {
                after.role_on(at) != Some(Role::Pawn)
                    || is_menaced(after, piece, at)
                    || losable.contains(at)
            };
            let targets: Bitboard = (fresh & after.side(!self.side)).filter(matters).collect();
            let attack =
                format!("{}'s attack on {}", after.role_on(piece)?, self.after.targets(targets));
            let sentence = format!("the {} uncovers the {attack}", self.mv.role());
            let remark =
                Remark::new(Term::DiscoveredAttack, self.side, led_by(piece, targets), sentence);
            (!targets.is_empty()).then(|| remark.doing(format!("uncovering the {attack}")))
        };
        (after.side(self.side) & !self.arrived()).filter_map(uncovered).collect()
    }

    fn newly_attacked(&self) -> Bitboard {
        attacked_by(self.after.board(), self.side) & !attacked_by(self.before.board(), self.side)
    }

    fn attacks(&self) -> impl Iterator<Item = Remark> {
        let (board, fresh) = (self.after.board(), self.newly_attacked());
        board.side(self.side).filter_map(move |man| {
            let targets = board.commanded_from(man) & fresh;
            let verb = ["attacks", "attacking"];
            (!targets.is_empty()).then(|| self.act(Term::Attack, man, verb, targets))
        })
    }

    fn counter_attack(&self) -> Option<Remark> {
        let (describer, board) = (self.after, self.after.board());
        let left =
            en_prise(self.before.position, self.side) & in_danger(describer.position, self.side);
        let neglected = *describer.by_worth(left).first()?;
        // To take as much as is at stake is to trade, and no mere threat.
        if self.before.position.victim(self.mv).is_some()
            && worth(self.before.board(), self.mv.to()) >= worth(board, neglected)
        {
            return None;
        }
        let mut targets = self.newly_attacked();
        if describer.position.in_check() {
            targets |= describer.position.king(!self.side);
        }
        let target = *describer.by_worth(targets).first()?;
        let sentence = format!(
            "{} counter-attacks {} instead of defending {}",
            self.side,
            describer.target(target),
            describer.fellow(neglected)
        );
        let men = cells(board.attackers(target, self.side).chain([target, neglected]));
        (worth(board, target) >= worth(board, neglected) && !describer.position.is_checkmate())
            .then(|| Remark::new(Term::CounterAttack, self.side, men, sentence))
    }

    fn defences(&self) -> impl Iterator<Item = Remark> {
        let (describer, to) = (self.after, self.mv.to());
        let still = in_danger(describer.position, self.side);
        let saved = en_prise(self.before.position, self.side).map(|square| self.follow(square));
        saved.filter(move |&man| !still.contains(man)).map(move |man| {
            let (side, named) = (self.side, describer.fellow(man));
            let is_attacked = !describer.board().attackers(man, !side).is_empty();
            let (sentence, doing) = if man == to {
                let role = self.mv.role();
                (format!("{side}'s {role} moves out of danger"), format!("saving the {role}"))
            } else if is_attacked && describer.board().commanded_from(to).contains(man) {
                (format!("{} defends {named}", describer.man(to)), format!("defending {named}"))
            } else {
                (format!("the move saves {}", describer.owned(man)), format!("saving {named}"))
            };
            let men = led_by(to, Some(man).filter(|&man| man != to));
            Remark::new(Term::Defend, side, men, sentence).doing(doing)
        })
    }

    fn interposition(&self) -> Option<Remark> {
        let (board, describer, to) = (self.before.board(), self.after, self.mv.to());
        let stayed = board.side(self.side) & describer.board().side(self.side) & !self.arrived();
        let (screened, attacker) = describer.by_worth(stayed).into_iter().find_map(|man| {
            let mut attackers = board.attackers(man, !self.side);
            Some((man, attackers.find(|&from| attacks::between(from, man).contains(to))?))
        })?;
        let sentence = format!(
            "{} interposes between {} and {}",
            describer.man(to),
            describer.fellow(screened),
            describer.owned(attacker)
        );
        let remark =
            Remark::new(Term::Interpose, self.side, cells([to, screened, attacker]), sentence);
        Some(remark.doing(format!("screening {}", describer.fellow(screened))))
    }
}
