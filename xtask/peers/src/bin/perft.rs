//! `perft cozy-chess|shakmaty FEN DEPTH`: one thread, leaves counted in bulk, no hash table.

use std::error::Error;

use cozy_chess::Board;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};

fn cozy_perft(board: &Board, depth: u32) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            leaves += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                leaves += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    leaves
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, library, fen, depth] = &arguments[..] else {
        return Err("usage: perft cozy-chess|shakmaty FEN DEPTH".into());
    };
    let depth = depth.parse::<std::num::NonZeroU32>()?.get();
    let leaves = if library == "cozy-chess" {
        cozy_perft(&fen.parse().map_err(|fault| format!("{fault}"))?, depth)
    } else {
        let position: Chess = fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?;
        shakmaty::perft(&position, depth)
    };
    println!("{leaves}");
    Ok(())
}
