use std::collections::HashSet;

use fireside_chess::{Position, Wing};
use fireside_game::Rules;

#[test]
fn perft_gives_the_published_counts() {
    for (fen, depth, leaves) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326_672),
        ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 1, 218),
    ] {
        assert_eq!(Position::from_fen(fen).unwrap().perft(depth), leaves, "{fen}");
    }
}

/// cozy-chess writes castling as Chess960 does, so every game here is played as Chess960.
#[test]
fn legal_moves_equal_those_of_cozy_chess() {
    for seed in 0..1500 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let number = if seed % 3 == 0 { 518 } else { rng.u16(..960) };
        let mut ours = Position::chess960(number).unwrap();
        let mut theirs = cozy_chess::Board::chess960_startpos(number.into());
        for _ in 0..160 {
            let mut expected = HashSet::new();
            theirs.generate_moves(|moves| {
                expected.extend(moves.into_iter().map(|mv| mv.to_string()));
                false
            });
            let legal = ours.legal_moves();
            let ids: HashSet<String> = legal.iter().map(|&mv| ours.move_id(mv)).collect();
            assert_eq!((legal.len(), ids), (expected.len(), expected), "{}", ours.fen());
            the_parts_agree(&ours);

            // Castling is taken when offered, or random play would seldom get to it.
            let castling = legal.iter().find(|mv| mv.castles().is_some()).filter(|_| rng.bool());
            let Some(&mv) = castling.or(rng.choice(&*legal)) else { break };
            theirs.play(ours.move_id(mv).parse().unwrap());
            ours = ours.play(mv);
        }
    }
}

fn the_parts_agree(position: &Position) {
    let legal = position.legal_moves();
    let (noisy, quiet): (Vec<_>, Vec<_>) = legal
        .iter()
        .copied()
        .partition(|&mv| position.victim(mv).is_some() || mv.promotion().is_some());
    assert_eq!((&*position.noisy_moves(), &*position.quiet_moves()), (&*noisy, &*quiet));
    for wing in Wing::BOTH {
        let is_legal = legal.iter().any(|mv| mv.castles() == Some(wing));
        assert_eq!(position.castling_bar(wing).is_none(), is_legal, "{}", position.fen());
    }
}
