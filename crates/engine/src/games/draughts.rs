//! Draughts as the search sees it.

use fireside_draughts::{Diagonal, Move, Position, Squares};
use fireside_game::{Cell, Rules, Side, Variant, hash_words};
use fireside_tables::Value;

use super::{MoveKey, Tactics, Tuning};
use crate::evaluation::draughts::{Balance, CROWN, MAN};

impl Tactics for Position {
    type Evaluator = Balance;
    type AttackMaps = ();

    const TUNING: Tuning = Tuning::DRAUGHTS;

    #[inline]
    fn is_forced(&self) -> bool {
        self.must_capture() || self.board().pieces(self.turn()).is_empty()
    }

    #[inline]
    fn attack_maps(&self) {}

    #[inline]
    fn forces(&self, (): &(), mv: Move) -> bool {
        self.play(mv).is_forced()
    }

    #[inline]
    fn exposure((): &(), _: Move) -> [bool; 2] {
        [false; 2]
    }

    #[inline]
    fn promise(&self, (): &(), mv: Move) -> i32 {
        -i32::from(self.forces(&(), mv))
    }

    #[inline]
    fn is_menaced(&self) -> bool {
        false
    }

    #[inline]
    fn is_beset(&self, _: Side) -> bool {
        false
    }

    fn if_stuck(&self) -> Value {
        if self.variant() == Variant::Losing { Value::Win(0) } else { Value::Loss(0) }
    }

    #[inline]
    fn is_dead(&self) -> bool {
        false
    }

    /// Having to move decides most games of draughts.
    #[inline]
    fn pass(&self) -> Option<Move> {
        None
    }

    #[inline]
    fn each_noisy(&self, take: impl FnMut(Move)) {
        let (board, side) = (self.board(), self.turn());
        let [left, right] = Diagonal::forward(side).map(|diagonal| board.men(side).step(diagonal));
        // Most positions have none, which is quicker to see than to list the moves.
        if !((left | right) & Squares::crown_head(!side)).is_empty() || self.must_capture() {
            let is_noisy = |&mv: &Move| mv.is_capture() || self.crowns(mv);
            self.legal_moves().iter().copied().filter(is_noisy).for_each(take);
        }
    }

    #[inline]
    fn each_quiet(&self, take: impl FnMut(Move)) {
        if !self.must_capture() {
            self.legal_moves().iter().copied().filter(|&mv| !self.crowns(mv)).for_each(take);
        }
    }

    #[inline]
    fn gain(&self, mv: Move) -> i32 {
        let crowning = if self.crowns(mv) { CROWN } else { 0 };
        if !mv.is_capture() {
            return crowning;
        }
        let kings = mv.taken() & self.board().kings(!self.turn());
        crowning + MAN * mv.taken().len() as i32 + CROWN * kings.len() as i32
    }

    /// A man given away compels the reply, and that is how every stroke begins.
    #[inline]
    fn exchange_wins(&self, _: Move, _: i32) -> bool {
        true
    }

    /// The two ends, and a few bits of the men taken to tell different paths apart.
    #[inline]
    fn code(mv: Move) -> u16 {
        let [from, to] = [mv.from(), mv.to()].map(|square| u16::from(square.number() - 1));
        from | to << 5 | ((1 + mv.taken().bits() % 61) as u16) << 10
    }

    #[inline]
    fn decode(&self, code: u16) -> Option<Move> {
        self.legal_moves().iter().copied().find(|&mv| Self::code(mv) == code)
    }

    #[inline]
    fn ends(mv: Move) -> [Cell; 2] {
        [mv.from().cell(), mv.to().cell()]
    }

    #[inline]
    fn move_key(&self, mv: Move) -> MoveKey {
        let crowned = self.board().kings(self.turn()).contains(mv.from());
        let man = 2 * u8::from(crowned) + self.turn().index() as u8;
        MoveKey { man, from: mv.from().number(), to: mv.to().number() }
    }

    #[inline]
    fn structures(&self) -> [u64; 3] {
        let men = Side::BOTH.map(|side| self.board().men(side).bits().into());
        let pieces = |side| hash_words([self.board().pieces(side).bits().into()]);
        [hash_words(men), pieces(Side::White), pieces(Side::Black)]
    }
}
