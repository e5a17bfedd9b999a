//! Why a move was bad, or good, as data: what it does wrong, what follows, and what that comes to.

use fireside_game::{Cell, GameKind};

use crate::evidence::{Fault, Idea, Lapse, MaterialWin, Motif};
use crate::{Kind, material};

/// How much of a line is shown when nothing in it has to be proved.
pub(super) const GLIMPSE: usize = 4;
/// A longer forced win is named, but only its start is shown.
pub(super) const LONGEST_SHOWN: usize = 10;

/// A gain that takes no more plies is easily seen.
pub(super) const PROMPT_WIN: usize = 7;

/// What a line comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Upshot {
    /// Mate, with the glossary's name for it if it has one.
    Mate(Option<&'static str>),
    /// A result that the tables or the search prove, other than a mate in sight.
    Forced(Kind),
    /// The draw, and after how many plies it comes.
    Draw(Draw, usize),
    Material(MaterialWin),
    /// Nothing that can be counted.
    Positional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Draw {
    Stalemate,
    TooFewMen,
    Repetition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reason {
    /// Whether it is read off the better move's line, and so tells of something missed.
    pub is_missed: bool,
    pub lapse: Option<Lapse>,
    /// In the order of play.
    pub motifs: Vec<Motif>,
    pub upshot: Upshot,
    /// What becomes of taking the man that strikes the first blow, if that looks possible.
    pub aside: Option<Box<Reason>>,
}

impl Reason {
    pub fn new(upshot: Upshot) -> Reason {
        Reason { is_missed: false, lapse: None, motifs: Vec::new(), upshot, aside: None }
    }

    pub fn missed(self) -> Reason {
        Reason { is_missed: true, ..self }
    }

    pub fn by(self, motifs: impl IntoIterator<Item = Motif>) -> Reason {
        Reason { motifs: motifs.into_iter().collect(), ..self }
    }

    pub fn is_unexplained(&self) -> bool {
        *self == Reason::new(Upshot::Positional)
    }

    pub fn ignores_a_threat(&self) -> bool {
        self.lapse.is_some_and(|lapse| lapse.fault == Fault::IgnoresThreat)
    }

    /// Whether it is worth telling of a small fault: a result, a prompt win of material that has a
    /// name, or a breach of the first rules of the opening.
    pub fn is_plain(&self) -> bool {
        use Fault::*;
        let is_hung = |motif: &Motif| {
            let is_a_piece =
                motif.targets.iter().any(|man| material::value(man.figure) >= material::PIECE);
            motif.idea == Idea::EnPrise && motif.ply <= 1 && is_a_piece
        };
        match &self.upshot {
            _ if self.motifs.iter().any(is_hung) => true,
            Upshot::Material(win) => {
                win.plies <= PROMPT_WIN
                    && !win.is_only_likely
                    && (self.lapse.is_some() || !self.motifs.is_empty())
            }
            Upshot::Positional if self.blow().is_some_and(|it| it.idea == Idea::Promotion) => {
                self.plies() <= PROMPT_WIN
            }
            Upshot::Positional => self.lapse.is_some_and(|lapse| {
                matches!(
                    lapse.fault,
                    EarlyQueen | MovesAgain | Undevelops | NeglectsDevelopment | ForfeitsCastling
                )
            }),
            _ => true,
        }
    }

    /// How much of its line it rests on.
    pub fn plies(&self) -> usize {
        let shown =
            self.motifs.iter().map(|it| it.plies).chain(self.lapse.map(|it| it.plies)).max();
        match &self.upshot {
            Upshot::Mate(_) => LONGEST_SHOWN,
            Upshot::Draw(_, plies) => *plies,
            Upshot::Material(win) => win.plies,
            Upshot::Forced(_) => shown.unwrap_or(0).clamp(GLIMPSE, LONGEST_SHOWN),
            Upshot::Positional => shown.unwrap_or(GLIMPSE),
        }
    }

    /// The squares that it speaks of.
    pub fn cells(&self) -> Vec<Cell> {
        match self.blow() {
            Some(motif) if motif.idea == Idea::EnPrise => motif.cells().split_off(1),
            Some(motif) => motif.cells(),
            None => self.lapse.map(|lapse| lapse.man.cell).into_iter().collect(),
        }
    }

    /// The motif that the others serve.
    pub fn blow(&self) -> Option<&Motif> {
        self.motifs.iter().rfind(|it| it.idea != Idea::PinnedGuard).or(self.motifs.last())
    }

    /// The ideas in it, the most telling first. A bare sacrifice says less than what lies behind it.
    fn ideas(&self) -> Vec<Idea> {
        let aside = self.aside.iter().flat_map(|aside| aside.motifs.iter().rev());
        let mut ideas: Vec<Idea> =
            self.motifs.iter().rev().chain(aside).map(|it| it.idea).collect();
        ideas.sort_by_key(|&idea| (idea == Idea::Sacrifice, idea == Idea::PinnedGuard));
        ideas
    }

    pub fn kind(&self, game: GameKind) -> Kind {
        let (idea, fault) = (self.ideas().first().copied(), self.lapse.map(|lapse| lapse.fault));
        match (&self.upshot, self.is_missed) {
            (Upshot::Forced(kind), _) => *kind,
            (Upshot::Draw(..), _) => Kind::ThrowsAwayWin,
            (Upshot::Mate(_), false) => Kind::AllowsMate,
            (Upshot::Mate(_), true) => Kind::MissesMate,
            (Upshot::Material(_), true) => Kind::MissesMaterial,
            (Upshot::Positional, true) => Kind::MissesChance,
            (Upshot::Material(_), false) => match (idea, fault) {
                (_, Some(Fault::EmptySacrifice)) => Kind::EmptySacrifice,
                (Some(Idea::EnPrise), _) if game == GameKind::Draughts => Kind::LosesMaterial,
                (Some(idea), _) => allowing(idea),
                (None, Some(fault)) => committing(fault),
                (None, None) => Kind::LosesMaterial,
            },
            (Upshot::Positional, false) => {
                let feared = self.aside.as_ref().map(|aside| match aside.upshot {
                    Upshot::Mate(_) => Kind::ExposesKing,
                    _ => Kind::LosesMaterial,
                });
                fault.map(committing).or(idea.map(allowing)).or(feared).unwrap_or(Kind::Unexplained)
            }
        }
    }

    /// The glossary's entry on it: the most telling idea that the kind does not name already.
    pub fn term(&self, game: GameKind) -> Option<&'static str> {
        let kind = self.kind(game);
        let pattern = |reason: &Reason| match reason.upshot {
            Upshot::Mate(pattern) => pattern,
            _ => None,
        };
        let ideas = self.ideas();
        let named =
            || ideas.iter().filter(|&&idea| game == GameKind::Chess || idea != Idea::EnPrise);
        let is_further = |idea: &&Idea| allowing(**idea) != kind && **idea != Idea::Sacrifice;
        // A sacrifice is declined for fear of something worse, and that is its point.
        let feared = self.aside.as_ref().and_then(|aside| aside.blow()).map(|motif| &motif.idea);
        let further = feared
            .filter(|&&idea| idea != Idea::EnPrise)
            .into_iter()
            .chain(named())
            .find(is_further);
        let threat = self.ignores_a_threat() && kind == Kind::AllowsMate;
        (pattern(self).or(threat.then_some("threat")))
            .or_else(|| further.or(named().next()).map(|idea| idea.term(game)))
            .or_else(|| pattern(self.aside.as_ref()?))
            .or_else(|| kind.term(game))
    }
}

fn allowing(idea: Idea) -> Kind {
    match idea {
        Idea::EnPrise => Kind::EnPrise,
        Idea::Fork | Idea::ForkWithMate => Kind::AllowsFork,
        Idea::Pin | Idea::PinnedMan | Idea::PinnedGuard | Idea::PinningCheck => Kind::AllowsPin,
        Idea::Skewer => Kind::AllowsSkewer,
        Idea::DiscoveredAttack | Idea::DiscoveredCheck | Idea::DoubleCheck => Kind::AllowsDiscovery,
        Idea::Trap | Idea::NoGoodSquare => Kind::AllowsTrap,
        Idea::RemovingTheGuard => Kind::AllowsRemovingTheGuard,
        Idea::Deflection | Idea::TiedGuard => Kind::AllowsDeflection,
        Idea::Decoy => Kind::AllowsDecoy,
        Idea::ThreatOfMate | Idea::BackRank | Idea::Attack | Idea::StripsKing => Kind::ExposesKing,
        Idea::StopsCastling => Kind::ExposesKing,
        Idea::Promotion => Kind::AllowsPromotion,
        Idea::Sacrifice | Idea::TwoForOne => Kind::AllowsStroke,
        Idea::Breeches => Kind::AllowsBreeches,
        Idea::Squeeze => Kind::AllowsSqueeze,
        Idea::FromBehind => Kind::AllowsKingBehind,
        Idea::NoSafeMove => Kind::RunsOutOfMoves,
        Idea::Chase | Idea::Harassment => Kind::LosesTime,
        Idea::Liquidation | Idea::Simplification => Kind::BadExchange,
        Idea::PassedPawn => Kind::AllowsPassedPawn,
        Idea::DoublesPawns | Idea::IsolatesPawn => Kind::WeakensPawns,
        Idea::DoomedMan => Kind::LosesMaterial,
        Idea::KingEnters | Idea::Outpost | Idea::BreaksIn | Idea::Centre => Kind::YieldsSquares,
    }
}

fn committing(fault: Fault) -> Kind {
    use Fault::*;
    match fault {
        PutsEnPrise | TakesGuarded | LeavesEnPrise | Unguards | Uncovers => Kind::LosesMaterial,
        EmptySacrifice => Kind::EmptySacrifice,
        PinsItself => Kind::AllowsPin,
        IgnoresThreat => Kind::IgnoresThreat,
        FailsToRecapture | TakesWrongly => Kind::MissesMaterial,
        OpensKing | ForfeitsCastling | DelaysCastling => Kind::ExposesKing,
        EarlyQueen | MovesAgain | Undevelops | NeglectsDevelopment => Kind::NeglectsDevelopment,
        IdleKing | KnightAtTheSide | ShutsIn => Kind::IdlePiece,
        ExchangesWhenBehind | ExchangesIntoPawnEnding | GivesUpTwoBishops => Kind::BadExchange,
        HelpsDevelopment | AvoidsExchangeWhenAhead | KingForMan => Kind::BadExchange,
        LeavesBackRow => Kind::LeavesBackRow,
        LosesTheMove => Kind::LosesTheMove,
    }
}
