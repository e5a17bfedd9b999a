//! Finding the law that a refused move breaks.
//!
//! Every man that the text may name is tried against every square that it may name, and the
//! attempt that came nearest to being legal is the one explained.

use fireside_game::{Notation, Refusal, Rules, Side};

use super::origins::Origins;
use super::pattern::{Action, Name, Pattern};
use super::readings::Fit;
use crate::{Bitboard, CastlingBar, Man, Position, Role, Square, Wing, attacks};

/// What stops one man going to one square, from the furthest from legal to the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    WrongShape,
    PawnTakesAhead,
    PawnStraysAside,
    ManInTheWay(Square),
    OwnMan,
    NothingToTake,
    NotInPassing,
    KingExposed,
    /// The move is legal, but is not what the text says it is.
    Misdescribed,
}

pub(super) fn explain(
    pattern: &Pattern,
    position: &Position,
    origins: Origins,
    notation: Notation,
) -> Refusal {
    let refused = RefusedMove { pattern, position, origins, notation };
    if position.legal_moves().is_empty() {
        let ending = position.status().describe(position.turn);
        Refusal::illegal(format!("the game is over. {ending}"))
    } else if let Some(wings) = refused.castling_attempt() {
        refused.castling(wings).with_touched([position.king(position.turn).cell()])
    } else {
        refused.ordinary()
    }
}

struct RefusedMove<'a> {
    pattern: &'a Pattern,
    position: &'a Position,
    origins: Origins,
    notation: Notation,
}

impl RefusedMove<'_> {
    fn turn(&self) -> Side {
        self.position.turn
    }

    fn square(&self, square: Square) -> String {
        square.name(self.turn(), self.notation)
    }

    /// "the rook on K8".
    fn the_man(&self, square: Square) -> String {
        let role = self.position.board().role_on(square).map_or("man", |role| role.figure().name());
        format!("the {role} on {}", self.square(square))
    }

    /// The wings on which the text tries to castle, by name or as the king's move of two squares.
    fn castling_attempt(&self) -> Option<Vec<Wing>> {
        let king = self.position.king(self.turn());
        let as_uci = |wing: &Wing| self.pattern.to == wing.king_lands(king).into();
        match self.pattern.action {
            Action::Castles(None) => Some(Wing::BOTH.to_vec()),
            Action::Castles(Some(wing)) => Some(vec![wing]),
            _ if self.pattern.mover == Name { on: king.into(), ..Name::ANY } => {
                let at_home = king == Square::at(4, 0).seen_by(self.turn());
                Wing::BOTH.into_iter().find(as_uci).filter(|_| at_home).map(|wing| vec![wing])
            }
            _ => None,
        }
    }

    fn castling(&self, wings: Vec<Wing>) -> Refusal {
        let nearness = |bar: &CastlingBar| match bar {
            CastlingBar::Commanded(_) | CastlingBar::InCheck => 0,
            CastlingBar::Obstructed(_) => 1,
            _ => 2,
        };
        let bars = wings.into_iter().filter_map(|wing| self.position.castling_bar(wing));
        Refusal::illegal(match bars.min_by_key(nearness) {
            Some(CastlingBar::KingMoved) => "the king may not castle once he has moved".into(),
            Some(CastlingBar::RookMoved) => "castling needs a rook that has never moved".into(),
            Some(CastlingBar::InCheck) => "the king may not castle while he is in check".into(),
            Some(CastlingBar::Obstructed(square)) => format!(
                "castling needs empty squares between king and rook, and {} is in the way",
                self.the_man(square)
            ),
            Some(CastlingBar::Commanded(square)) => format!(
                "the king may not castle through or into check, and {} is attacked",
                self.square(square)
            ),
            _ => "there is no castling once the king or that rook has moved".into(),
        })
    }

    /// Those of `men` that the name's K or Q suits.
    fn on_wing(&self, name: Name, men: Bitboard) -> Bitboard {
        men.filter(|&square| name.wing_fit(square, self.position, self.origins) <= Fit::Loose)
            .collect()
    }

    /// The squares that the text may send its man to.
    fn targets(&self) -> Bitboard {
        let to = self.pattern.place(self.pattern.to, self.turn());
        let Some(name @ Name { role: Some(role), .. }) = self.pattern.victim else { return to };
        let men = self.position.board().men(!self.turn(), role)
            & self.pattern.place(name.on, self.turn());
        match self.pattern.action {
            Action::TakesInPassing => men.shifted(self.turn().pick(8, -8)),
            _ => self.on_wing(name, men) & to,
        }
    }

    fn ordinary(&self) -> Refusal {
        let movers = self.on_wing(self.pattern.mover, self.pattern.movers(self.position));
        let targets = self.targets();
        if movers.is_empty() {
            return self.no_such_man();
        }
        let attempts: Vec<_> = (movers.flat_map(|from| targets.map(move |to| (from, to))))
            .map(|(from, to)| (self.obstacle(from, to), from, to))
            .collect();
        let Some(&(obstacle, from, to)) = attempts.iter().max() else {
            let victim = described(self.pattern.victim.unwrap_or(Name::ANY));
            return Refusal::illegal(format!("{} has no {victim} to be taken", !self.turn()))
                .with_touched(movers.only().map(Square::cell));
        };
        let nearest = || attempts.iter().filter(|attempt| attempt.0 == obstacle);
        let mover = nearest().map(|attempt| attempt.1).collect::<Bitboard>().only();
        let target = nearest().map(|attempt| attempt.2).collect::<Bitboard>().only();
        let victim = target.filter(|&to| self.position.board().side(!self.turn()).contains(to));
        let refusal = match self.pattern.victim {
            // A bare `PxP` names no path that could be false: there is just nothing in reach.
            Some(victim)
                if obstacle == Obstacle::WrongShape
                    && attempts.len() > 1
                    && self.pattern.to.len() > 1 =>
            {
                let (mover, victim) = (described(self.pattern.mover), described(victim));
                Refusal::illegal(format!("no {mover} of {}'s attacks any {victim}", self.turn()))
            }
            _ => self.word(obstacle, from, to),
        };
        refusal.with_touched(mover.into_iter().chain(victim).map(Square::cell))
    }

    fn no_such_man(&self) -> Refusal {
        let (name, turn) = (self.pattern.mover, self.turn());
        let Some(square) = self.pattern.place(name.on, turn).only() else {
            return Refusal::illegal(format!("{turn} has no {}", described(name)));
        };
        if self.position.board().side(!turn).contains(square) {
            let law = format!("it is {turn}'s turn, and {} is {}'s", self.the_man(square), !turn);
            Refusal::illegal(law).with_touched([square.cell()])
        } else {
            let role = name.role.map_or("man", |role| role.figure().name());
            Refusal::illegal(format!("{turn} has no {role} on {}", self.square(square)))
        }
    }

    fn obstacle(&self, from: Square, to: Square) -> Obstacle {
        let board = self.position.board();
        let Some(man) = board.man_on(from) else { return Obstacle::WrongShape };
        let in_the_way = (attacks::between(from, to) & board.occupied())
            .min_by_key(|&square| attacks::between(from, square).len());
        let by_nature = if man.role == Role::Pawn {
            self.pawn_obstacle(man, from, to)
        } else {
            (!attacks::of(man, from, Bitboard::NONE).contains(to)).then_some(Obstacle::WrongShape)
        };
        by_nature.or(in_the_way.map(Obstacle::ManInTheWay)).unwrap_or_else(|| {
            if board.side(man.side).contains(to) {
                Obstacle::OwnMan
            } else if self.position.moves_between(from.into(), to.into()).is_empty() {
                Obstacle::KingExposed
            } else if self.pattern.victim.is_some() && !board.occupied().contains(to) {
                Obstacle::NothingToTake
            } else {
                Obstacle::Misdescribed
            }
        })
    }

    fn pawn_obstacle(&self, pawn: Man, from: Square, to: Square) -> Option<Obstacle> {
        let board = self.position.board();
        let (rank, reached) = (from.seen_by(pawn.side).rank(), to.seen_by(pawn.side).rank());
        let (occupied, takes) = (board.occupied().contains(to), self.pattern.victim.is_some());
        if from.file() == to.file() && (reached == rank + 1 || (rank, reached) == (1, 3)) {
            let blocked = occupied.then_some(Obstacle::ManInTheWay(to));
            return if takes { Some(Obstacle::PawnTakesAhead) } else { blocked };
        }
        let beside = Square::at(to.file(), from.rank());
        let pawn_beside = rank == 4 && board.men(!pawn.side, Role::Pawn).contains(beside);
        if !attacks::pawns(pawn.side, from.into()).contains(to) {
            Some(Obstacle::WrongShape)
        } else if occupied || self.position.en_passant() == Some(to) {
            None
        } else if pawn_beside {
            Some(Obstacle::NotInPassing)
        } else {
            Some(if takes { Obstacle::NothingToTake } else { Obstacle::PawnStraysAside })
        }
    }

    fn word(&self, obstacle: Obstacle, from: Square, to: Square) -> Refusal {
        let role = self.position.board().role_on(from).unwrap_or(Role::Pawn);
        match obstacle {
            Obstacle::WrongShape => Refusal::false_move(way_of_moving(role)),
            Obstacle::PawnTakesAhead => Refusal::false_move("a pawn captures only diagonally"),
            Obstacle::PawnStraysAside => {
                Refusal::false_move("a pawn leaves its file only to capture")
            }
            Obstacle::ManInTheWay(square) if role == Role::Pawn => Refusal::illegal(format!(
                "a pawn advances only over empty squares, and {} is in the way",
                self.the_man(square)
            )),
            Obstacle::ManInTheWay(square) => Refusal::illegal(format!(
                "only a knight may leap, and {} is in the {role}'s way",
                self.the_man(square)
            )),
            Obstacle::OwnMan => Refusal::illegal(format!(
                "a man may not take one of its own side, and {} is {}'s",
                self.the_man(to),
                self.turn()
            )),
            Obstacle::NothingToTake => {
                Refusal::illegal(format!("there is nothing to take on {}", self.square(to)))
            }
            Obstacle::NotInPassing => Refusal::illegal(
                "a pawn is taken en passant only straight after its double step, and never into check",
            ),
            Obstacle::KingExposed => Refusal::illegal(self.exposure(role, from, to)),
            Obstacle::Misdescribed => self.misdescription(role),
        }
    }

    /// Which adverse man would check the king after the move.
    fn exposure(&self, role: Role, from: Square, to: Square) -> String {
        let board = self.position.board();
        let king = if role == Role::King { to } else { self.position.king(self.turn()) };
        let checkers = board.attackers_among(king, board.occupied() ^ from | to)
            & board.side(!self.turn())
            & !Bitboard::from(to);
        let checker = checkers.first().map_or("an adverse man".into(), |at| self.the_man(at));
        if role == Role::King {
            format!("the king may not move into check, and {checker} commands {}", self.square(to))
        } else if !(checkers & self.position.checkers()).is_empty() {
            format!("a check must be parried at once, and the king is in check from {checker}")
        } else {
            format!(
                "{} is pinned: moving it would leave the king in check from {checker}",
                self.the_man(from)
            )
        }
    }

    fn misdescription(&self, role: Role) -> Refusal {
        match (self.pattern.promotion, self.pattern.action) {
            (Some(Role::King | Role::Pawn), _) => Refusal::false_move(
                "a pawn becomes a queen, rook, bishop or knight, but never a king, nor stays a pawn",
            ),
            (Some(_), _) => {
                Refusal::false_move("only a pawn on reaching the last rank is promoted")
            }
            (_, Action::Interposes) => Refusal::illegal(format!("no {role} can interpose")),
            (_, Action::Advances(_)) => Refusal::illegal("the pawn cannot advance so far"),
            (_, Action::TakesInPassing) => Refusal::illegal("no pawn can be taken en passant"),
            _ => Refusal::illegal(format!("no move of the {role} does what that says")),
        }
    }
}

/// "knight", "queen's rook", "such pawn".
fn described(name: Name) -> String {
    let role = name.role.map_or("man", |role| role.figure().name());
    match name.wing {
        Some(wing) => format!("{wing} {role}"),
        None if name.on == Bitboard::ALL => role.into(),
        None => format!("such {role}"),
    }
}

fn way_of_moving(role: Role) -> &'static str {
    match role {
        Role::Pawn => {
            "a pawn moves one square straight forward, or two on its first move, and captures one \
             square diagonally"
        }
        Role::Knight => "a knight leaps two squares along a rank or file, and then one aside",
        Role::Bishop => "a bishop moves only along diagonals",
        Role::Rook => "a rook moves only along ranks and files",
        Role::Queen => "a queen moves only along ranks, files and diagonals",
        Role::King => "a king moves only one square at a time, except in castling",
    }
}
