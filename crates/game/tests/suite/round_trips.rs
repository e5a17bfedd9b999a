use std::collections::HashMap;
use std::num::NonZeroUsize;

use fireside_chess::Position as Chess;
use fireside_draughts::Position as Draughts;
use fireside_game::{Cell, Moment, Notation, Rules, Side, perft};

use crate::random_play;

fn chess_games(count: u64) -> Vec<(Moment<Chess>, <Chess as Rules>::Move)> {
    let crowded = "1k6/1PPPP3/8/1N3N2/2Q1Q2R/1N3N2/2ppp1pK/R7 b - - 0 1";
    let starts = [Chess::start(), Chess::chess960(7).unwrap(), Chess::chess960(902).unwrap()];
    let starts: Vec<Chess> =
        starts.into_iter().chain([Chess::from_fen(crowded).unwrap()]).collect();
    random_play(&starts, count)
}

fn draughts_games(count: u64) -> Vec<(Moment<Draughts>, <Draughts as Rules>::Move)> {
    let kings = Draughts::from_fen("B:W6,7,8,14,15,16,22,23,24,K32:BK1,K3,K28").unwrap();
    random_play(&[Draughts::start(), kings], count)
}

fn moves_read_back<R: Rules>(plies: Vec<(Moment<R>, R::Move)>) {
    for (moment, _) in plies {
        let position = moment.position();
        for mv in position.legal_moves() {
            let [descriptive, algebraic] =
                Notation::BOTH.map(|notation| moment.write(mv, notation));
            for text in [descriptive, algebraic, position.move_id(mv)] {
                assert_eq!(
                    moment.read(&text, Notation::Algebraic),
                    Ok(mv),
                    "{text} in {}",
                    position.fen()
                );
            }
        }
    }
}

#[test]
fn every_legal_move_reads_back_in_every_notation() {
    moves_read_back(chess_games(24));
    moves_read_back(draughts_games(300));
}

fn positions_read_back<R: Rules>(plies: Vec<(Moment<R>, R::Move)>) {
    let mut owners = HashMap::new();
    for (moment, _) in plies {
        let (position, fen) = (moment.position(), moment.position().fen());
        let again = R::from_fen(&fen).unwrap();
        assert_eq!((again.fen(), again.key()), (fen.clone(), position.key()));
        assert_eq!(*again.legal_moves(), *position.legal_moves(), "{fen}");
        let without_counters = fen.split(' ').take(4).collect::<String>();
        assert_eq!(
            *owners.entry(position.key()).or_insert(without_counters.clone()),
            without_counters
        );
    }
}

#[test]
fn every_fen_reads_back_and_has_a_key_of_its_own() {
    positions_read_back(chess_games(200));
    positions_read_back(draughts_games(400));
}

#[test]
fn keys_are_those_that_libraries_have_stored() {
    assert_eq!(Chess::start().key(), 0x867f_c84f_41fa_69e1);
    assert_eq!(Draughts::start().key(), 0x2001_b2eb_a9c1_6772);
}

fn squares_read_back<R: Rules>() {
    for (cell, side) in Cell::all().flat_map(|cell| Side::BOTH.map(|side| (cell, side))) {
        for name in
            Notation::BOTH.into_iter().filter_map(|notation| R::square_name(cell, side, notation))
        {
            assert_eq!(R::read_square(&name, side), [cell], "{name} for {side}");
        }
    }
}

#[test]
fn every_square_name_reads_back() {
    squares_read_back::<Chess>();
    squares_read_back::<Draughts>();
}

/// Damages good text at random. Whatever comes of it must be a legal move, a playable position or
/// a refusal.
fn damage_is_survived<R: Rules>(plies: Vec<(Moment<R>, R::Move)>) {
    let noise: Vec<char> = "KQRBNPktxabeh0123489-=/(). ,:+#'W♘é\0—".chars().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut damaged = |text: String| {
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=letters.len());
            let lost = at..letters.len().min(at + rng.usize(..2));
            letters.splice(lost, rng.choice(&noise).copied().filter(|_| rng.u8(..4) > 0));
        }
        letters.into_iter().collect::<String>()
    };
    for (moment, mv) in plies {
        let position = moment.position();
        for notation in Notation::BOTH {
            match moment.read(&damaged(moment.write(mv, notation)), notation) {
                Ok(read) => assert!(position.legal_moves().contains(&read)),
                Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
            }
        }
        if let Ok(other) = R::from_fen(&damaged(position.fen())) {
            let by_hand = other
                .legal_moves()
                .iter()
                .map(|&mv| other.play(mv).legal_moves().len())
                .sum::<usize>();
            assert_eq!(other.perft(2), by_hand as u64, "{}", other.fen());
        }
    }
}

#[test]
fn damaged_text_never_gives_an_illegal_move_or_a_panic() {
    damage_is_survived(chess_games(200));
    damage_is_survived(draughts_games(400));
}

#[test]
fn threads_share_a_perft_without_changing_it() {
    for (threads, depth, leaves) in [(1, 1, 20), (3, 2, 400), (64, 4, 197_281)] {
        let counts = perft(&Chess::start(), depth, NonZeroUsize::new(threads).unwrap());
        assert_eq!(counts.iter().map(|(_, count)| count).sum::<u64>(), leaves);
    }
}

fn limits_hold<R: Rules>() {
    let start = Moment::new(R::start());
    let mv = start.position().legal_moves()[0];
    let read = |length| {
        start.read(
            &format!("{:!<length$}", start.write(mv, Notation::Algebraic)),
            Notation::Algebraic,
        )
    };
    assert_eq!(read(120), Ok(mv));
    assert!(read(121).unwrap_err().to_string().ends_with("120 bytes, the limit"));

    let set_up = |length| R::from_fen(&format!("{:length$}", R::start().fen()));
    assert_eq!(set_up(1000), Ok(R::start()));
    assert!(set_up(1001).unwrap_err().to_string().ends_with("1000 bytes, the limit"));
}

#[test]
fn a_move_or_a_fen_is_read_up_to_its_limit_and_no_further() {
    limits_hold::<Chess>();
    limits_hold::<Draughts>();
}
