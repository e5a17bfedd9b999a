//! The numbers that govern pruning. Depths are in plies and margins in centipawns.

/// How boldly the search of one game prunes.
pub(crate) struct Tuning {
    /// The half-width of the first window around the last score.
    pub aspiration: i32,
    /// Up to this depth, a node far enough above beta is not searched.
    pub reverse_futility_depth: i32,
    /// How far is enough, for each ply.
    pub reverse_futility_margin: i32,
    /// Up to this depth, quiet moves are skipped at a node far enough below alpha.
    pub futility_depth: i32,
    /// How far is enough: the first, and the second for each ply.
    pub futility_margin: (i32, i32),
    /// Quiet moves are skipped after this many, and as many more as the square of the depth.
    pub late_moves: i32,
    /// The material that a quiet move may lose, by the square of the depth, and still be searched.
    pub quiet_loss: i32,
    /// The same for a noisy move, by the depth.
    pub noisy_loss: i32,
    /// A late move is reduced by the first, and by the second for each unit of the product of the
    /// logarithms of the depth and of its place. Both are in [`PLY`]ths.
    pub reduction: (i32, i32),
    /// From this depth, a move much better than all others is searched deeper.
    pub singular_depth: i32,
    /// How much better, for each ply.
    pub singular_margin: i32,
    /// A singular move that is better by this much more is searched deeper still.
    pub alone_margin: i32,
    /// A reduced move that beats alpha by this much is searched again a ply deeper than usual.
    pub surprise_margin: i32,
    /// Whether a move that leaves the adversary no free hand, and loses nothing, costs no depth.
    /// If so, any such move is also reduced less if it captures, and the mover's next one likewise.
    pub extends_forcing: bool,
    /// In quiescence, a capture is skipped if it falls short of alpha by more than this.
    pub delta_margin: i32,
}

/// Reductions are reckoned in fractions of a ply.
pub const PLY: i32 = 1024;

impl Tuning {
    pub const CHESS: Tuning = Tuning {
        aspiration: 16,
        reverse_futility_depth: 7,
        reverse_futility_margin: 80,
        futility_depth: 6,
        futility_margin: (90, 90),
        late_moves: 4,
        quiet_loss: 30,
        noisy_loss: 150,
        reduction: (750, 420),
        singular_depth: 7,
        singular_margin: 2,
        alone_margin: 30,
        surprise_margin: 70,
        extends_forcing: true,
        delta_margin: 160,
    };

    pub const DRAUGHTS: Tuning = Tuning {
        aspiration: 10,
        reverse_futility_depth: 7,
        reverse_futility_margin: 35,
        futility_depth: 4,
        futility_margin: (40, 40),
        late_moves: 8,
        quiet_loss: 0,
        noisy_loss: 0,
        reduction: (500, 450),
        singular_depth: 8,
        singular_margin: 1,
        alone_margin: 30,
        surprise_margin: 50,
        extends_forcing: false,
        delta_margin: 60,
    };
}
