//! Forsyth-Edwards notation, with the castling letters of X-FEN and Shredder for Chess960.

use fireside_game::reading::{fen_fault as fault, plain_fen};
use fireside_game::{Refusal, Side};

use crate::{Bitboard, Board, Man, Position, Role, Square, Wing};

impl Board {
    /// Reads the men of a FEN, and ignores its other fields.
    ///
    /// # Errors
    /// A bad position, naming the faulty rank.
    pub fn from_fen(fen: &str) -> Result<Board, Refusal> {
        let placement = fen.split_whitespace().next().unwrap_or_default();
        let rows = placement.trim_end_matches('/').split('/');
        let ranks = rows.clone().count();
        if ranks != 8 {
            return Err(Refusal::bad_position(format!("a board has 8 ranks, not {ranks}")));
        }
        let mut board = Board::default();
        for (rank, row) in (0..8).rev().zip(rows) {
            let wrong_length = || fault(&format!("rank {} must have 8 squares", rank + 1), row);
            let mut file = 0;
            for letter in row.chars() {
                let square = Square::new(file, rank).ok_or_else(wrong_length)?;
                if let '1'..='9' = letter {
                    file += letter as u8 - b'0';
                } else {
                    let rule = || format!("rank {} may hold only KQRBNP, kqrbnp and 1-8", rank + 1);
                    let man = Man::from_letter(letter).ok_or_else(|| fault(&rule(), row))?;
                    board.set(square, Some(man));
                    file += 1;
                }
            }
            if file != 8 {
                return Err(wrong_length());
            }
        }
        Ok(board)
    }

    /// The first field of a FEN.
    pub fn fen(&self) -> String {
        let mut fen = String::new();
        for rank in (0..8).rev() {
            let mut next_file = 0;
            for square in self.occupied() & Bitboard::rank(rank) {
                fen.extend(gap(square.file() - next_file));
                fen.extend(self.man_on(square).map(Man::letter));
                next_file = square.file() + 1;
            }
            fen.extend(gap(8 - next_file));
            fen.extend((rank > 0).then_some('/'));
        }
        fen
    }
}

fn gap(squares: u8) -> Option<char> {
    (squares > 0).then(|| char::from(b'0' + squares))
}

/// The FEN in a line of EPD, whose operations each end in a semicolon. Two of those are its counters.
fn without_operations(line: String) -> String {
    let Some((first, rest)) = line.split_once(';') else { return line };
    let words: Vec<&str> = first.split_whitespace().collect();
    let counters = words.iter().skip(4).take_while(|word| word.parse::<u32>().is_ok()).count();
    let (fields, operation) = words.split_at(words.len().min(4 + counters));
    let operation = operation.join(" ");
    let operand =
        |code| rest.split(';').chain([&*operation]).find_map(|it| it.trim().strip_prefix(code));
    match (fields.len(), [operand("hmvc "), operand("fmvn ")]) {
        (4, [idle, number]) => {
            format!("{} {} {}", fields.join(" "), idle.unwrap_or("0"), number.unwrap_or("1"))
        }
        _ => fields.join(" "),
    }
}

/// Fields left off the end mean White to move, no rights, and the first move.
pub(crate) fn read(fen: &str) -> Result<Position, Refusal> {
    let fen = without_operations(plain_fen(fen)?);
    let mut fields = fen.split_whitespace().skip(1);
    let board = Board::from_fen(&fen)?;
    let turn = match fields.next().unwrap_or("w") {
        "w" | "W" => Side::White,
        "b" | "B" => Side::Black,
        other => return Err(fault("the side to move is w or b", other)),
    };
    let mut position = Position::without_rights(board, turn)?;
    if let Some(rights) = fields.next().filter(|&field| field != "-") {
        rights.chars().try_for_each(|letter| grant_castling(&mut position, letter))?;
    }
    if let Some(square) = fields.next().filter(|&field| field != "-") {
        position.en_passant = read_en_passant(&position, square)?;
    }
    let mut counter = |name: &str| match fields.next() {
        None | Some("-") => Ok(0),
        Some(field) => {
            field.parse().map_err(|_| fault(&format!("{name} is from 0 to 65535"), field))
        }
    };
    position.idle_plies = counter("the halfmove clock")?;
    position.move_number = counter("the move number")?.max(1);
    match fields.next() {
        Some(extra) => Err(fault("nothing follows the move number", extra)),
        None => Ok(position),
    }
}

/// The rook that a plain `K` or `Q` means: the one nearest the corner.
fn outer_rook(position: &Position, side: Side, wing: Wing) -> Option<Square> {
    let rooks = position.board.men(side, Role::Rook) & Bitboard::rank(0).seen_by(side);
    wing.pick(rooks.last(), rooks.first())
        .filter(|&rook| Wing::of_rook(rook, position.king(side)) == wing)
}

fn grant_castling(position: &mut Position, letter: char) -> Result<(), Refusal> {
    let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
    let rook = match letter.to_ascii_lowercase() {
        'k' => outer_rook(position, side, Wing::King),
        'q' => outer_rook(position, side, Wing::Queen),
        file @ 'a'..='h' => {
            position.chess960 = true;
            Some(Square::at(file as u8 - b'a', 0).seen_by(side))
        }
        _ => return Err(fault("castling rights are KQkq, rooks' files or -", &letter.to_string())),
    };
    let king = position.king(side);
    let may_castle = |&rook: &Square| {
        let granted = position.castling_rook(side, Wing::of_rook(rook, king));
        position.board.men(side, Role::Rook).contains(rook)
            && rook.rank() == king.rank()
            && granted.is_none_or(|other| other == rook)
    };
    let Some(rook) = rook.filter(may_castle) else {
        return Err(Refusal::bad_position(format!(
            "the castling right {letter} needs {side}'s king and that rook on their first rank"
        )));
    };
    position.castling |= rook;
    position.chess960 |= king.file() != 4 || !matches!(rook.file(), 0 | 7);
    Ok(())
}

/// Most programs name the square after every double step; it is kept only if it can be used.
fn read_en_passant(position: &Position, field: &str) -> Result<Option<Square>, Refusal> {
    let (board, forward) = (&position.board, position.turn.pick(8, -8));
    let just_passed = |&square: &Square| {
        square.seen_by(position.turn).rank() == 5
            && board.men(!position.turn, Role::Pawn).contains(square.offset(-forward))
            && (board.occupied() & (Bitboard::from(square) | square.offset(forward))).is_empty()
    };
    let square = Square::from_id(&field.to_ascii_lowercase())
        .filter(just_passed)
        .ok_or_else(|| fault("the en passant square is one that a pawn has just passed", field))?;
    Ok(Some(square).filter(|&square| !position.takers_in_passing(square).is_empty()))
}

pub(crate) fn write(position: &Position) -> String {
    let mut rights = String::new();
    for (side, wing) in Side::BOTH.into_iter().flat_map(|side| Wing::BOTH.map(|wing| (side, wing)))
    {
        if let Some(rook) = position.castling_rook(side, wing) {
            let is_outer = outer_rook(position, side, wing) == Some(rook);
            let letter = if is_outer { wing.pick('k', 'q') } else { rook.file_letter() };
            rights.push(side.pick(letter.to_ascii_uppercase(), letter));
        }
    }
    format!(
        "{} {} {} {} {} {}",
        position.board.fen(),
        position.turn.pick('w', 'b'),
        if rights.is_empty() { "-" } else { &rights },
        position.en_passant.map_or("-".into(), |square| square.to_string()),
        position.idle_plies,
        position.move_number,
    )
}
