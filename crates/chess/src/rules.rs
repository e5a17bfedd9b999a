//! Chess as an implementation of [`Rules`].

use fireside_game::{
    Cell, Claim, GameKind, Notation, Odds, Placed, Refusal, Rules, Side, Status, hash_words,
};

use crate::generate::Filter;
use crate::{
    Man, Move, MoveList, Origins, Position, Square, fen, helpmate, material, notation, perft,
};

const SEVENTY_FIVE_MOVES: u16 = 150;

impl Position {
    /// The square that a move's id ends with. It is the rook's only for castling in Chess960.
    fn id_target(&self, mv: Move) -> Square {
        if self.chess960 { mv.target } else { mv.to() }
    }
}

impl Rules for Position {
    type Move = Move;
    type Moves = MoveList;
    type Origins = Origins;

    const KIND: GameKind = GameKind::Chess;
    const IDLE_CLAIM: (Claim, u32) = (Claim::FiftyMoves, 100);
    const FIVEFOLD_DRAWS: bool = true;

    fn start() -> Position {
        Position::usual_start()
    }

    fn at_odds(odds: Odds, giver: Side) -> Option<Position> {
        Position::giving(odds, giver)
    }

    fn from_fen(fen: &str) -> Result<Position, Refusal> {
        fen::read(fen)
    }

    fn fen(&self) -> String {
        fen::write(self)
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    fn move_number(&self) -> u32 {
        self.move_number.into()
    }

    #[inline]
    fn idle_plies(&self) -> u32 {
        self.idle_plies.into()
    }

    #[inline]
    fn key(&self) -> u64 {
        let [pawns, knights, bishops, rooks, queens, kings] = self.board.roles.map(|men| men.0);
        // Castling rooks stand on the back ranks, which leaves the middle bits free.
        let en_passant = self.en_passant.map_or(0, |square| square.index() as u64);
        let rights = self.castling.0 | en_passant << 16 | (self.turn.index() as u64) << 32;
        // Three sets are enough to tell six roles apart.
        let planes = [pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings];
        hash_words([planes[0], planes[1], planes[2], self.board.side(Side::White).0, rights])
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        self.moves(Filter::ALL)
    }

    #[inline]
    fn play(&self, mv: Move) -> Position {
        self.after(self.turn, mv)
    }

    #[inline]
    fn null_move(&self) -> Option<Move> {
        (!self.in_check()).then_some(Move::NULL)
    }

    fn perft(&self, depth: u32) -> u64 {
        perft::perft(self, depth)
    }

    fn status(&self) -> Status {
        if self.legal_moves().is_empty() {
            if self.in_check() { Status::Checkmate } else { Status::Stalemate }
        } else if !self.can_win(Side::White) && !self.can_win(Side::Black) {
            Status::Dead
        } else if self.idle_plies >= SEVENTY_FIVE_MOVES {
            Status::SeventyFiveMoves
        } else {
            Status::Playing
        }
    }

    fn checked_king(&self) -> Option<Cell> {
        self.in_check().then(|| self.king(self.turn).cell())
    }

    #[inline]
    fn can_win(&self, side: Side) -> bool {
        !material::cannot_mate(&self.board, side)
    }

    fn wins_on_time(&self, side: Side) -> bool {
        !helpmate::is_ruled_out(self, side)
    }

    fn men(&self) -> Vec<Placed> {
        self.board.placed()
    }

    fn path(&self, mv: Move) -> Vec<Cell> {
        if mv == Move::NULL { Vec::new() } else { vec![mv.from.cell(), self.id_target(mv).cell()] }
    }

    fn taken(&self, mv: Move) -> Vec<Placed> {
        let placed = |role| Man { side: !self.turn, role }.placed(mv.victim_square());
        self.victim(mv).map(placed).into_iter().collect()
    }

    fn move_id(&self, mv: Move) -> String {
        if mv == Move::NULL {
            return "0000".into();
        }
        let mut id = format!("{}{}", mv.from, self.id_target(mv));
        id.extend(mv.promotion().map(|role| role.letter().to_ascii_lowercase()));
        id
    }

    fn origins(&self) -> Origins {
        Origins::of(self)
    }

    #[inline]
    fn origins_after(&self, origins: Origins, mv: Move) -> Origins {
        origins.after(mv)
    }

    #[inline]
    fn read_move(&self, text: &str, origins: Origins, notation: Notation) -> Result<Move, Refusal> {
        notation::read(self, text, origins, notation)
    }

    fn write_move(&self, mv: Move, origins: Origins, notation: Notation) -> String {
        notation::write(self, mv, origins, notation)
    }

    fn square_name(cell: Cell, side: Side, notation: Notation) -> Option<String> {
        Some(Square::from(cell).name(side, notation))
    }

    fn read_square(text: &str, side: Side) -> Vec<Cell> {
        notation::read_square(text, side).map(Square::cell).collect()
    }
}
