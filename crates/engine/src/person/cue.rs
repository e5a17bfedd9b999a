//! The things that draw a person's eye to a move, or away from it.

macro_rules! cues {
    ($($(#[$doc:meta])* $cue:ident,)*) => {
        /// One thing to notice. Most are there or not; those that say "in" or "how" are amounts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue {
            $($(#[$doc])* $cue,)*
        }

        impl Cue {
            /// All of them, in order.
            pub const ALL: &[Cue] = &[$(Cue::$cue,)*];
        }
    };
}

cues! {
    /// It takes a man.
    Capture,
    /// What it takes or gains by promotion, in pawns.
    Booty,
    /// The captures on that square end in its favour.
    WinningCapture,
    /// It takes with a greater man, who can be taken.
    Sacrifice,
    /// It takes nothing, and its man can be taken.
    Offer,
    /// It takes the man that has just taken.
    Recapture,
    /// It takes the man that has just moved.
    TakesLastMoved,
    /// A check.
    Check,
    /// A check with a man who cannot be taken.
    SafeCheck,
    /// It puts an adverse man in danger.
    Threat,
    /// How much it puts in danger, in pawns.
    ThreatWorth,
    /// It endangers two men, or one with check.
    DoubleThreat,
    /// It bears on the man that has just moved.
    ChasesLastMoved,
    /// It bears on some piece afresh, guarded or not.
    Eyes,
    /// It lines up on a piece that screens the king or queen.
    Pins,
    /// Its man was in danger.
    Flees,
    /// Its man was in danger from the last move.
    FleesLastMoved,
    /// How much less of the mover's is in danger afterwards, in pawns.
    Saves,
    /// Something of the mover's is in danger afterwards.
    LeavesDanger,
    /// It guards a man who is attacked.
    Guards,
    /// It brings a knight or bishop off the back rank.
    Develops,
    /// Castling.
    Castles,
    /// It gives up a right to castle.
    SpoilsCastling,
    /// A rook comes to a file without a pawn of his side.
    OpenFile,
    /// A rook comes to a middle file, along the back rank.
    RookToMiddle,
    /// A pawn with none to stop him goes on.
    PassedPawn,
    /// A rook's pawn takes one step.
    EdgePawnStep,
    /// A pawn leaves his place before the castled king.
    BaresKing,
    /// A promotion to less than a queen.
    Underpromotion,
    /// How much nearer it comes to the adverse king, in steps.
    NearsKing,
    /// How many more squares about the adverse king its man bears on.
    BearsOnKing,
    /// How many more squares its man commands, in fours.
    Scope,
    /// How much better the simple evaluation finds its man, in tenths of a pawn.
    Placing,
    /// How far it goes, in steps.
    Length,
    /// How far it goes forwards, in steps.
    Advance,
    /// It goes backwards.
    Backward,
    /// How far it ends from the adversary's last move, in steps.
    FarFromLastMove,
    /// How far it begins from there.
    ManFarFromLastMove,
    /// How far it begins from the mover's own last move.
    FarFromOwnMove,
    /// It moves the man that was moved last.
    SameMan,
    /// It takes that move back.
    Undoes,
    /// Another man comes to where that one was or is.
    FollowsUp,
    /// A pawn moves.
    Pawn,
    /// A knight moves.
    Knight,
    /// A rook moves.
    Rook,
    /// The queen moves.
    Queen,
    /// The king moves.
    King,
    /// A heavy piece moves while the light ones are at home.
    HeavyPieceEarly,
    /// A bishop moves.
    Bishop,
    /// It threatens mate.
    MateThreat,
    /// It takes with the least man that could.
    TakesWithLeast,
    /// It takes a man of its own kind.
    TakesLike,
    /// Its man comes to be attacked by one of equal worth.
    OffersExchange,
    /// Its man was attacked, guarded or not.
    WasAttacked,
    /// Its man comes to be attacked, guarded or not.
    IsAttacked,
    /// Its man comes to be guarded.
    IsGuarded,
    /// It comes between an adverse piece and what that attacks.
    Blocks,
    /// How many more squares the mover's other pieces command.
    Frees,
    /// How far up the board it ends, in ranks.
    Rank,
    /// How far from the side it ends, in files.
    Centre,
    /// It moves a man that was moved two or three moves ago.
    LatelyMoved,
    /// The mover is in check, or must take.
    Forced,
    /// How full the board is.
    Stage,
    /// How far ahead the mover is, in pawns.
    Material,
}

/// How much of each [`Cue`] a move has, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cues(pub [i8; Cue::ALL.len()]);

impl Default for Cues {
    fn default() -> Cues {
        Cues([0; Cue::ALL.len()])
    }
}

impl Cues {
    pub(super) fn note(&mut self, cue: Cue, amount: impl Into<i32>) {
        self.0[cue as usize] = amount.into().clamp(-99, 99) as i8;
    }
}
