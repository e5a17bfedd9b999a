//! Books of our own time.

use super::*;

#[test]
fn variations_nest_in_brackets_and_in_lettered_lists() {
    let text = "Smith - Jones, Hastings 1995\n\n1.e4 e5 2.Nf3 Nc6 3.Bb5!?\n\nOr 3.Bc4 Bc5 (3...Nf6 4.Ng5 +/-) 4.c3 =.\n\n3...a6\n\nBlack has also tried:\n\na) 3...Nf6 4.0-0 Nxe4;\n\nb) 3...d6 4.d4 Bd7.\n\n4.Ba4 Nf6 5.0-0 1-0";
    let game = only_game(text);
    assert_eq!(
        moves(&game),
        "e4 e5 Nf3 Nc6 Bb5 (Bc4 Bc5 (Nf6 Ng5) c3) a6 (Nf6 O-O Nxe4) (d6 d4 Bd7) Ba4 Nf6 O-O"
    );
    let tags = ["White", "Black", "Site", "Result"].map(|name| game.tag(name).unwrap());
    assert_eq!((tags, game.status), (["Smith", "Jones", "Hastings", "1-0"], Status::Clean));
}

#[test]
fn bold_type_tells_the_game_from_its_notes() {
    let page = "<html><p><b>1.e4 e5 2.Nf3</b> 2...d6 3.d4 exd4 4.Nxd4 is passive. <b>2...Nc6 3.Bb5 a6</b> Then 4.Ba4 Nf6 keeps the tension. <b>4.Bxc6 dxc6</b>";
    assert_eq!(
        moves(&only_game(page)),
        "e4 e5 Nf3 Nc6 (d6 d4 exd4 Nxd4) Bb5 a6 Bxc6 (Ba4 Nf6) dxc6"
    );
}

#[test]
fn without_blank_lines_a_short_row_ends_the_note_above_it() {
    let text = "1. e4 e5\n2. Nf3 Nc6\nI spent a long time on 2... d6, and now:\n(1) 3. d4, with a further branch:\n(1a) 3... exd4 4. Nxd4 Nf6 5. Nc3 Be7 6. Be2;\n(1b) 3... Nf6 4. Nc3 Nbd7 5. Bc4 Be7 6. O-O +/=.\n3. Bb5 a6\n4. Ba4 Nf6";
    assert_eq!(
        moves(&only_game(text)),
        "e4 e5 Nf3 Nc6 (d6 d4 exd4 (Nf6 Nc3 Nbd7 Bc4 Be7 O-O) Nxd4 Nf6 Nc3 Be7 Be2) Bb5 a6 Ba4 Nf6"
    );
}

#[test]
fn a_game_under_no_heading_is_no_variation_of_the_last() {
    let text = "1.e4 e5 2.Nf3 Nc6 1-0\n\nNotes by the winner\n\n1.d4 Nf6 2.c4 g6\n\n3.g3 c6 Black is in no hurry.\n\n4.Bg2 d5";
    let games: Vec<String> = book(text).games.iter().map(moves).collect();
    assert_eq!(games, ["e4 e5 Nf3 Nc6", "d4 Nf6 c4 g6 g3 c6 Bg2 d5"]);
}
