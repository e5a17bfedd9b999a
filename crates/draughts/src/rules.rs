//! Draughts as an implementation of [`Rules`].

use fireside_game::{
    Cell, Claim, GameKind, Notation, Odds, Placed, Refusal, Rules, Side, Status, Variant,
    hash_words,
};

use crate::generate::Generator;
use crate::position::MEN_A_SIDE;
use crate::{Board, Move, MoveList, Pattern, Position, Square, Squares, notation, perft};

impl Rules for Position {
    type Move = Move;
    type Moves = MoveList;
    type Origins = ();

    const KIND: GameKind = GameKind::Draughts;
    const IDLE_CLAIM: (Claim, u32) = (Claim::FortyMoves, 80);
    const FIVEFOLD_DRAWS: bool = false;

    fn start() -> Position {
        let black = Squares::from_bits((1 << MEN_A_SIDE) - 1);
        Position::unchecked(Board::new(black.turned(), black, Squares::NONE), Side::Black)
    }

    fn at_odds(odds: Odds, giver: Side) -> Option<Position> {
        let mut position = Position::start();
        match odds {
            Odds::Man => position.board.set(Square::new(giver.pick(29, 4))?, None),
            Odds::MoveTwice => {}
            _ => return None,
        }
        Some(position)
    }

    #[inline]
    fn variant(&self) -> Variant {
        self.variant
    }

    fn in_variant(self, variant: Variant) -> Option<Position> {
        Some(Position { variant, ..self })
    }

    fn from_fen(fen: &str) -> Result<Position, Refusal> {
        let (board, turn) = Board::from_fen(fen)?;
        let unsaid =
            || Refusal::bad_position("the FEN does not say whose turn it is: write B or W");
        Position::new(board, turn.ok_or_else(unsaid)?)
    }

    fn fen(&self) -> String {
        self.board.fen(self.turn)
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
        let Board { sides: [white, black], kings } = self.board;
        hash_words([
            white.0,
            black.0 | (self.variant as u64) << 60,
            kings.0 << 1 | self.turn.index() as u64,
        ])
    }

    #[inline(always)]
    fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        match self.turn {
            Side::White => Generator::<true>::new(&self.board).generate(&mut moves),
            Side::Black => Generator::<false>::new(&self.board).generate(&mut moves),
        }
        moves
    }

    #[inline]
    fn play(&self, mv: Move) -> Position {
        let passes = mv == Move::NULL;
        let idle = passes || !mv.is_capture() && self.board.kings.contains(mv.from());
        Position {
            board: if passes { self.board } else { self.board.after(self.turn, mv) },
            turn: !self.turn,
            idle_plies: if idle { self.idle_plies.saturating_add(1) } else { 0 },
            move_number: self.move_number.saturating_add(self.turn.pick(1, 0)),
            variant: self.variant,
        }
    }

    fn null_move(&self) -> Option<Move> {
        (!self.board.pieces(self.turn).is_empty()).then_some(Move::NULL)
    }

    fn perft(&self, depth: u32) -> u64 {
        perft::perft(&self.board, self.turn, depth)
    }

    fn status(&self) -> Status {
        let has_men = !self.board.pieces(self.turn).is_empty();
        match (self.variant, has_men) {
            _ if has_men && !self.legal_moves().is_empty() => Status::Playing,
            (Variant::Losing, true) => Status::BlockedWins,
            (Variant::Losing, false) => Status::NoMenWins,
            (_, true) => Status::Blocked,
            (_, false) => Status::NoMen,
        }
    }

    fn checked_king(&self) -> Option<Cell> {
        None
    }

    fn can_win(&self, side: Side) -> bool {
        self.variant == Variant::Losing || !self.board.pieces(side).is_empty()
    }

    fn men(&self) -> Vec<Placed> {
        self.board.placed()
    }

    fn path(&self, mv: Move) -> Vec<Cell> {
        mv.path().filter(|_| mv != Move::NULL).map(Square::cell).collect()
    }

    fn taken(&self, mv: Move) -> Vec<Placed> {
        mv.jumps().filter_map(|(over, _)| Some(self.board.man_on(over)?.placed(over))).collect()
    }

    fn move_id(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn origins(&self) {}

    fn origins_after(&self, (): (), _: Move) {}

    fn read_move(&self, text: &str, (): (), _: Notation) -> Result<Move, Refusal> {
        Pattern::parse(text)?.resolve(self)
    }

    fn write_move(&self, mv: Move, (): (), _: Notation) -> String {
        notation::write(self, mv)
    }

    fn square_name(cell: Cell, _: Side, _: Notation) -> Option<String> {
        Square::from_cell(cell).map(|square| square.to_string())
    }

    fn read_square(text: &str, _: Side) -> Vec<Cell> {
        text.trim().parse().ok().and_then(Square::new).map(Square::cell).into_iter().collect()
    }
}
