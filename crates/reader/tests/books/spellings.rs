//! Every old way to spell a move, in every way to set the moves out.

use super::*;

const GAME: &str = "d4 d5 Nc3 Nf6 Bg5 Ne4 Qd3 Nxg5 O-O-O Qd6 Qb5+ Qd7";

const SPELLINGS: [&str; 7] = [
    "P. to Q.'s 4th|P. to Q.'s 4th|Kt. to Q. B.'s 3rd|Kt. to K. B.'s 3rd|B. to Kt.'s 5th|Kt. to K.'s 5th|Q. to Q.'s 3rd|Kt. takes B.|Castles on Q.'s side|Q. to Q.'s 3rd|Q. to Kt.'s 5th (ch.)|Q. to Q.'s 2nd",
    "Q. P. 2|Q. P. 2|Q. Kt. to B. 3|K. Kt. to B. 3|B. to Kt. 5|Kt. to K. 5|Q. to Q. 3|Kt. × B.|Castles Q. R.|Q. to Q. 3|Q. to Kt. 5 +|Q. to Q. 2",
    "Pawn to Queen's 4th|Pawn to Queen's 4th|Queen's Knight to Bishop's 3d|King's Knight to Bishop's 3d|Bishop to Knight's 5th|Knight to King's 5th|Queen to her 3d|Knight takes Bishop|Castles, Queen's side|Queen to her 3d|Queen to Knight's 5th (check)|Queen to her 2d",
    "P to Q 4th|P to Q 4th|Kt to Q B 3rd|Kt to K B 3rd|B to Kt 5th|Kt to K 5th|Q to Q 3rd|Kt tks B|Castles (Q R)|Q to Q 3rd|Q to Kt 5th: ch.|Q to Q 2nd",
    "P.--Q.4|P.--Q.4|Kt.--Q.B.3|Kt.--K.B.3|B.--Kt.5|Kt.--K.5|Q.--Q.3|Kt.×B.|Castles Q.R.|Q.--Q.3|Q.--Kt.5 ch.|Q.--Q.2",
    "P Q4|P Q4|Kt QB3|Kt KB3|B Kt5|Kt K5|Q Q3|Kt x B|Castles QR|Q Q3|Q Kt5 ch|Q Q2",
    "P. to Q. 4^{th}|P. to Q. 4^{th}|K^t. to Q. B. 3^d|K^t. to K. B. 3^d|B. to K^t. 5|K^t. to K. 5|Q. to Q. 3|K^t. takes B.|Castles|Q. to Q. 3|Q. to K^t. 5. ch.|Q. to Q. 2",
];

/// With `#` for the number, and `{1}` and `{2}` for the moves.
const ROWS: [&str; 6] = [
    "#. {1}          {2}\n",
    "#. {1} #. {2}\n",
    "#. {1}, {2}; ",
    "{1}     #     {2}\n",
    "#. White. {1}\n   Black. {2}\n\n",
    "#. {1}\n\nA good move.\n\n#. . . . .   {2}\n\n",
];

#[test]
fn each_gives_the_same_game() {
    for (spelling, row) in SPELLINGS.iter().flat_map(|it| ROWS.map(|row| (it, row))) {
        let printed: Vec<&str> = spelling.split('|').collect();
        let set = |(number, pair): (u32, &[&str])| {
            row.replace('#', &number.to_string()).replace("{1}", pair[0]).replace("{2}", pair[1])
        };
        let rows: String = (1..).zip(printed.chunks(2)).map(set).collect();
        let game = only_game(&format!("This one was played at the club.\n\n{rows}"));
        assert_eq!((moves(&game).as_str(), game.status), (GAME, Status::Clean), "{rows}");
    }
}

#[test]
fn a_rows_number_is_not_taken_for_the_first_square_of_a_spoken_move() {
    let rows = "1. 11 to 16   22 to 17\n2. 10 to 14   17 to 10\n3. 7 to 14    23 to 19\n4. 16 to 23   26 to 19\n5. 14 to 18   31 to 26\n6. 3 to 7     26 to 22\n7. 7 to 10    22 to 15\n8. 10 to 14   25 to 22\n9. 6 to 0     15 to 6\n10. 1 to 10    22 to 17\n";
    let notes: Vec<String> = only_game(rows).notes.into_iter().map(|note| note.message).collect();
    assert_eq!(notes, ["6 to 0 is read as 6-10"]);
}
