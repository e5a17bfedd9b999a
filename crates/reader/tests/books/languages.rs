//! One game in every language, and in figurines.

use super::*;

const GAME: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O Qd6 Re1 Kd8";

#[test]
fn the_moves_tell_the_language() {
    for (language, text) in [
        ("spanish", "1. P4R P4R 2. C3AR C3AD 3. A5C P3TD 4. AxC PDxA 5. O-O D3D 6. T1R R1D"),
        (
            "spanish",
            "1. P. 4 R. 1. P. 4 R.\n2. C. 3 A. R. 2. C. 3 A. D.\n3. A. 5 C. 3. P. 3 T. D.\n4. A. toma C. 4. P. D. toma A.\n5. Enroque 5. D. 3 D.\n6. T. 1 R. 6. R. 1 D.",
        ),
        (
            "spanish",
            "1) p-4r p-4r\n2) c-3ar c-3ad\n3) a-5c p-3td\n4) a x c pd x a\n5) 0-0 d-3d\n6) t-1r r-1d",
        ),
        ("french", "1. P4R P4R 2. C3FR C3FD 3. F5C P3TD 4. FxC PDxF 5. Roque D3D 6. T1R R1D"),
        ("spanish", "1. e4 e5 2. Cf3 Cc6 3. Ab5 a6 4. Axc6 dxc6 5. 0-0 Dd6 6. Te1 Rd8"),
        ("french", "1. e4 e5 2. Cf3 Cc6 3. Fb5 a6 4. Fxc6 dxc6 5. 0-0 Dd6 6. Te1 Rd8"),
        (
            "german",
            "1. e2—e4 e7—e5 2. Sg1—f3 Sb8—c6 3. Lf1—b5 a7—a6 4. Lb5×c6 d7×c6 5. 0—0 Dd8—d6 6. Tf1—e1 Ke8—d8",
        ),
        ("dutch", "1. e4 e5 2. Pf3 Pc6 3. Lb5 a6 4. Lc6: dc6: 5. 0-0 Dd6 6. Te1 Kd8"),
        (
            "italian",
            "Partita 1. Il Bianco contro il Nero.\n\n1. e4 e5 2. Cf3 Cc6 3. Ab5 a6 4. A:c6 d:c6 5. 0-0 Dd6 6. Te1 Rd8",
        ),
        ("english", "1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 a6 4. ♗xc6 dxc6 5. O-O ♛d6 6. ♖e1 ♚d8"),
        ("english", "1. e4 e5 2. ¤f3 ¤c6 3. ¥b5 a6 4. ¥xc6 dxc6 5. O-O £d6 6. ¦e1 ¢d8"),
    ] {
        let game = only_game(text);
        assert_eq!((moves(&game).as_str(), game.status), (GAME, Status::Clean), "{text}");
        assert_eq!(book(text).language.id(), language, "{text}");
    }
}

#[test]
fn a_result_is_read_in_the_language_of_the_book() {
    for (text, winner) in [
        ("1. P4R P4R\n2. C3AR C3AD\n3. A5C P3TD\n\nLas blancas abandonan.", Side::Black),
        ("1. e4 e5\n2. Sf3 Sc6\n3. Lb5 a6\n4. Lxc6\n\nSchwarz gibt auf.", Side::White),
    ] {
        assert_eq!(only_game(text).claim, Some(Outcome::Win(winner)), "{text}");
    }
}

#[test]
fn a_picture_may_name_a_man() {
    let page =
        "<html><p>1. e4 e5 2. <img alt='Knight' src='a.png'>f3 <img src='bN.png'>c6 3. d3 d6";
    assert_eq!(moves(&only_game(page)), "e4 e5 Nf3 Nc6 d3 d6");
}
