use fireside_draughts::Position;
use fireside_game::RefusalKind::{Ambiguous, FalseMove, IllegalMove, Unreadable};
use fireside_game::{Moment, Notation, Refusal, Rules};

use crate::position;

fn read(fen: &str, text: &str) -> Result<String, Refusal> {
    Moment::new(position(fen)).read(text, Notation::default()).map(|mv| mv.to_string())
}

#[test]
fn moves_are_read_in_every_spelling() {
    for text in
        ["9-14", " 9 - 14 ", "9 TO 14", "9.14", "9—14.", "9 14", "09-14!", "9\u{a0}to\u{a0}14"]
    {
        assert_eq!(read("", text), Ok("9-14".into()), "{text}");
    }
    for text in ["1-28", "1x28", "1 × 19 × 28", "1x10x19x28", "1:28", "1-10-19-28"] {
        assert_eq!(read("B:W6,15,24:B1", text), Ok("1x10x19x28".into()), "{text}");
    }
}

#[test]
fn two_ways_round_a_circuit_are_one_move_unless_the_path_is_given() {
    let circuit = "W:WK23:B10,11,18,19";
    assert!(read(circuit, "23x23").is_ok());
    for path in ["23x14x7x16x23", "23x16x7x14x23"] {
        assert_eq!(read(circuit, path), Ok(path.into()));
    }
}

#[test]
fn a_refusal_names_its_law() {
    for (fen, text, kind, law) in [
        ("", "eleven", Unreadable, "as in 11-15"),
        ("", "11-", Unreadable, "as in 11-15"),
        ("", "11-99999999999", Unreadable, "from 1 to 32"),
        ("", "11-19", FalseMove, "one square diagonally forwards"),
        ("B:W30:B14", "14-9", FalseMove, "only forwards"),
        ("B:W30:BK1", "1-15", FalseMove, "a king moves one square"),
        ("", "15-19", IllegalMove, "no man on 15"),
        ("", "24-19", IllegalMove, "it is Black's turn"),
        ("", "1-5", IllegalMove, "5 is occupied"),
        ("", "11-18", IllegalMove, "nothing to take"),
        ("B:W15,16:B1,11", "1-5", IllegalMove, "You must capture: 11x18 or 11x20"),
        ("B:W6,15:B1", "1x10", IllegalMove, "must be completed: 1x10x19"),
        ("W:W11:B6,7", "11x9", IllegalMove, "crowning ends the move: 11x2"),
        ("W:W31:B18,19,26,27", "31x15", Ambiguous, "31x15 could be 31x24x15 or 31x22x15"),
    ] {
        let refusal = read(fen, text).unwrap_err();
        assert_eq!(refusal.kind(), kind, "{refusal}");
        assert!(refusal.to_string().contains(law), "{refusal}");
    }
}

#[test]
fn a_fen_is_tidied_or_refused_with_its_fault() {
    assert_eq!(position("w:b k3-4, 1:w 30,K09:H0:F1.").fen(), "W:WK9,30:B1,K3,K4");
    for (fen, fault) in [
        ("X:W21:B1", "side to move"),
        ("?:W21:B1", "whose turn"),
        ("B:W33:B1", "from 1 to 32"),
        ("B:W21:B21", "two men stand on square 21"),
        ("B:W21:é", "begins with W or B"),
        ("B:W20-32:B1", "more than twelve"),
        ("B:W3:B9", "must be a king"),
        ("B:W:B9", "White has no men"),
    ] {
        let refusal = Position::from_fen(fen).unwrap_err().to_string();
        assert!(refusal.contains(fault), "{refusal}");
    }
}
