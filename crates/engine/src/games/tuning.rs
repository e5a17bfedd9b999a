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
    /// The same for a capture, beyond what it takes, for each ply and one more.
    pub capture_margin: i32,
    /// The same for a whole node, for each half of a ply and one more, if nodes are ever razored.
    pub razor_margin: Option<i32>,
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
    /// If so, a forcing move is also never thinned out, and is reduced less if it captures; and the
    /// mover's next move is reduced less too.
    pub extends_forcing: bool,
    /// In quiescence, a capture is skipped if it falls short of alpha by more than this.
    pub delta_margin: i32,
    /// By the simple evaluation, a lead that anyone should turn into a win in an ending.
    pub winning_lead: i32,
}

/// Reductions are reckoned in fractions of a ply.
pub const PLY: i32 = 1024;

impl Tuning {
    pub const CHESS: Tuning = Tuning {
        aspiration: 12,
        reverse_futility_depth: 7,
        reverse_futility_margin: 70,
        futility_depth: 6,
        futility_margin: (65, 65),
        capture_margin: 90,
        razor_margin: None,
        late_moves: 5,
        quiet_loss: 16,
        noisy_loss: 120,
        reduction: (1100, 525),
        singular_depth: 5,
        singular_margin: 1,
        alone_margin: 35,
        surprise_margin: 70,
        extends_forcing: true,
        delta_margin: 220,
        winning_lead: 450,
    };

    pub const DRAUGHTS: Tuning = Tuning {
        aspiration: 7,
        reverse_futility_depth: 7,
        reverse_futility_margin: 38,
        futility_depth: 4,
        futility_margin: (40, 40),
        capture_margin: 40,
        razor_margin: Some(40),
        late_moves: 12,
        quiet_loss: 0,
        noisy_loss: 0,
        reduction: (500, 560),
        singular_depth: 6,
        singular_margin: 1,
        alone_margin: 30,
        surprise_margin: 50,
        extends_forcing: false,
        delta_margin: 40,
        winning_lead: 150,
    };
}
