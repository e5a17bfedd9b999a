//! The words for each idea and each fault.

use fireside_game::{GameKind, Placed, words};

use super::Teller;
use crate::Coached;
use crate::evidence::{Fault, Idea, Lapse, Motif};

impl<R: Coached> Teller<'_, R> {
    /// Words to follow the move: "forking the king and the rook".
    pub fn doing(&self, motif: &Motif) -> String {
        let mut men: Vec<String> = motif.targets.iter().map(|man| self.man(man)).collect();
        let all = words::list(&men, "and");
        let square = motif.square.zip(motif.targets.first());
        men.extend(square.map(|(cell, man)| self.square(cell, man)));
        let [first, second] = [0, 1].map(|at| men.get(at).map_or("", String::as_str));
        let (actor, is_chess) = (motif.actor.figure.name(), R::KIND == GameKind::Chess);
        match motif.idea {
            Idea::EnPrise => format!("taking {all}"),
            Idea::Fork if is_chess => format!("forking {all}"),
            Idea::Fork => format!("attacking both {all}"),
            Idea::ForkWithMate => format!("threatening mate and attacking {all}"),
            Idea::Pin => format!("pinning {first} to {second}"),
            Idea::PinnedMan => format!("attacking {first}, which is pinned to {second}"),
            Idea::PinnedGuard => format!("since {first} is pinned to {second}"),
            Idea::PinningCheck => format!("forcing {first} into a pin"),
            Idea::Skewer => format!("skewering {all}"),
            Idea::DiscoveredAttack => format!("uncovering the {actor}'s attack on {all}"),
            Idea::DiscoveredCheck => format!("discovering check from the {actor}"),
            Idea::DoubleCheck => "giving double check".into(),
            Idea::Trap => format!("trapping {all}"),
            Idea::NoGoodSquare => format!("attacking {all}, which has no good square"),
            Idea::RemovingTheGuard => format!("removing {first}, which guards {second}"),
            Idea::Deflection => format!("drawing {first} away from guarding {second}"),
            Idea::TiedGuard => format!("attacking {first}, which is tied to guarding {second}"),
            Idea::Decoy => format!("luring {first} to {second}"),
            Idea::ThreatOfMate => "threatening mate".into(),
            Idea::BackRank => "threatening a back-rank mate".into(),
            Idea::Promotion if !is_chess => "making a king".into(),
            Idea::Promotion if self.promotes(motif) => "promoting the pawn".into(),
            Idea::Promotion => "with a pawn about to queen".into(),
            Idea::Sacrifice => format!("giving up the {actor}"),
            Idea::TwoForOne => "giving one to take two".into(),
            Idea::Breeches => format!("the breeches, between {all}"),
            Idea::Squeeze => format!("squeezing {all}"),
            Idea::FromBehind => format!("attacking {all} from behind"),
            Idea::NoSafeMove => format!("leaving {} with no safe move", !motif.actor.side),
            Idea::Attack => "starting an attack on the king".into(),
            Idea::StripsKing => "breaking up the pawns before the king".into(),
            Idea::StopsCastling => "which costs the king his right to castle".into(),
            Idea::Chase => format!("driving {all} away with gain of time"),
            Idea::Liquidation => {
                "forcing off the last pieces, for an end game that the pawns win".into()
            }
            Idea::Simplification => "exchanging queens, which suits the side that is ahead".into(),
            Idea::DoomedMan => format!("attacking {all}, which falls"),
            Idea::KingEnters => "bringing the king in among the pawns".into(),
            Idea::Harassment => format!("gaining time by an attack on {all}"),
            Idea::PassedPawn => "with a passed pawn on the march".into(),
            Idea::DoublesPawns => format!("leaving {} with doubled pawns", !motif.actor.side),
            Idea::IsolatesPawn => format!("leaving {} with an isolated pawn", !motif.actor.side),
            Idea::Outpost => "establishing the knight where no pawn can drive it off".into(),
            Idea::BreaksIn => "breaking in with the rook among the pawns".into(),
            Idea::Centre => "taking the centre".into(),
        }
    }

    fn promotes(&self, motif: &Motif) -> bool {
        self.line.man_on(motif.ply + 1, motif.actor.cell) != Some(motif.actor)
    }

    /// Where a pawn or a man that comes through is now.
    pub(super) fn lets_through(&self, motif: &Motif) -> String {
        let earlier = |cell, ply| {
            self.line.ends(ply).filter(|ends| ends.1 == cell).map_or(cell, |ends| ends.0)
        };
        let turns = (1..=motif.ply).rev().step_by(2);
        let man = self.man(&Placed { cell: turns.fold(motif.actor.cell, earlier), ..motif.actor });
        match R::KIND {
            GameKind::Chess => format!("lets {man} run through"),
            GameKind::Draughts => format!("lets {man} through to the crown-head"),
        }
    }

    /// Words to follow the move: "leaves the knight en prise".
    pub(super) fn lapse(&self, lapse: &Lapse) -> String {
        let (man, name) = (self.man(&lapse.man), lapse.man.figure.name());
        let is_chess = R::KIND == GameKind::Chess;
        match lapse.fault {
            Fault::PutsEnPrise if is_chess => format!("puts the {name} en prise"),
            Fault::PutsEnPrise => format!("puts the {name} where it is taken"),
            Fault::TakesGuarded => format!("takes a {name} that is guarded"),
            Fault::EmptySacrifice => {
                format!("gives up the {name} for a check, and gets too little back")
            }
            Fault::LeavesEnPrise if is_chess => format!("leaves {man} en prise"),
            Fault::LeavesEnPrise => format!("leaves {man} to be taken"),
            Fault::Unguards => format!("takes a guard from {man}"),
            Fault::Uncovers => format!("exposes {man}"),
            Fault::IgnoresThreat => "overlooks a threat".into(),
            Fault::FailsToRecapture => format!("fails to take back the {name}"),
            Fault::PinsItself => format!("puts the {name} where it stays pinned to the king"),
            Fault::TakesWrongly => format!("takes the {name} in the wrong way"),
            Fault::OpensKing => "moves a pawn from before the king".into(),
            Fault::ForfeitsCastling => "gives up the right to castle".into(),
            Fault::DelaysCastling => "leaves the king in the middle too long".into(),
            Fault::IdleKing => {
                "leaves the king out of play, and in the end game he must fight".into()
            }
            Fault::EarlyQueen => "brings the queen out before the minor pieces".into(),
            Fault::MovesAgain => {
                format!("moves the {name} again while other pieces are still at home")
            }
            Fault::Undevelops => format!("takes the {name} home, and falls behind in development"),
            Fault::KnightAtTheSide => {
                "puts the knight at the side, where it commands few squares".into()
            }
            Fault::ShutsIn => format!("shuts in {man}"),
            Fault::NeglectsDevelopment => {
                format!("falls behind in development, with {man} still at home")
            }
            Fault::ExchangesWhenBehind => "exchanges pieces while behind in material".into(),
            Fault::ExchangesIntoPawnEnding => {
                "exchanges the last pieces, and the pawns alone will not do".into()
            }
            Fault::GivesUpTwoBishops => {
                "parts with a bishop, and leaves the adversary with two to one".into()
            }
            Fault::HelpsDevelopment => {
                format!("makes an exchange that brings out the adverse {name}")
            }
            Fault::AvoidsExchangeWhenAhead => {
                "misses an exchange of pieces while ahead in material".into()
            }
            Fault::LeavesBackRow => {
                format!("gives up the back row at {}", self.square(lapse.man.cell, &lapse.man))
            }
            Fault::KingForMan => "gives a king for a man".into(),
            Fault::LosesTheMove => "gives the adversary the move".into(),
        }
    }
}

/// What a hint tells the player to look for, if the idea has a name.
pub(in crate::coach) fn name_of(idea: Idea, game: GameKind) -> Option<&'static str> {
    Some(match idea {
        Idea::Fork if game == GameKind::Draughts => "an attack on two men",
        Idea::Fork | Idea::ForkWithMate => "a fork",
        Idea::Pin => "a pin",
        Idea::PinnedMan => "a pinned man to attack",
        Idea::PinnedGuard => "a guard that is pinned",
        Idea::Skewer => "a skewer",
        Idea::DiscoveredAttack => "a discovered attack",
        Idea::DiscoveredCheck => "a discovered check",
        Idea::DoubleCheck => "a double check",
        Idea::Trap | Idea::NoGoodSquare => "a piece to trap",
        Idea::RemovingTheGuard => "a guard to remove",
        Idea::Deflection | Idea::TiedGuard => "a guard to draw away",
        Idea::Decoy => "a man to lure to a bad square",
        Idea::ThreatOfMate | Idea::BackRank => "a threat of mate",
        Idea::Breeches => "the breeches",
        Idea::Squeeze => "a squeeze",
        Idea::FromBehind => "an attack from behind",
        _ => return None,
    })
}
