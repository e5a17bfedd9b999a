//! A printed move of chess, reduced to one sign for each idea.

use std::sync::LazyLock;

use crate::moves::Cost;
use crate::moves::spelling::{Slips, Spelling};

pub(crate) fn names_algebraic_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
}

/// Whether a move names the file that it goes to, and no rank.
pub(crate) fn lacks_rank(text: &str) -> bool {
    let way = text.split_once('-').or(text.split_once(" to")).map(|it| it.1).unwrap_or_default();
    way.contains(['K', 'Q', 'R', 'B']) && !signs(way).0.iter().any(u8::is_ascii_digit)
}

/// How far `text` is from being any move at all.
pub(crate) fn damage(text: &str) -> Cost {
    distance_from_shapes(&signs(text).0)
}

pub(super) fn distance_from_shapes(signs: &[u8]) -> Cost {
    static SHAPES: LazyLock<[Spelling; 6]> = LazyLock::new(|| {
        const MEN: &str = "KQRBNP";
        const FILES: &str = "abcdefgh";
        const RANKS: &str = "12345678";
        let mut shapes: [Spelling; 6] = Default::default();
        let [moves, takes, pawn_takes, castles, algebraic, pawn] = &mut shapes;
        moves.maybe("KQ").sign(MEN).sign("-").maybe("KQ").sign("KQRBN").sign(RANKS);
        takes.maybe("KQ").sign(MEN).sign("x").maybe("KQRBN").sign("QRBNP");
        pawn_takes.sign("RBN").sign("P").sign("x").maybe("KQRBN").sign("QRBNP");
        castles.sign("0").sign("-").sign("0").maybe("-").maybe("0");
        for shape in [algebraic.sign(MEN), pawn] {
            shape.maybe(FILES).maybe(RANKS).maybe("x-").sign(FILES).sign(RANKS);
        }
        shapes
    });
    // Only its small letter tells a pawn's move from any two signs.
    let shapes = &SHAPES[..if matches!(signs, [b'a'..=b'h', ..]) { 6 } else { 5 }];
    shapes.iter().map(|shape| shape.distance(signs, Slips::usual())).min().unwrap_or(0)
}

/// Words and the signs for them. Each applies to the result of the last.
const SIGNS: [(&str, &str); 37] = [
    ("'s", ""),
    ("Castles", "0-0"),
    ("Knight", "N"),
    ("King", "K"),
    ("Queen", "Q"),
    ("Rook", "R"),
    ("Bishop", "B"),
    ("Pawn", "P"),
    ("Kt", "N"),
    ("kt", "N"),
    ("Xt", "n"),
    ("Ht", "n"),
    ("Et", "n"),
    ("Rt", "n"),
    ("li", "8"),
    ("takes", "x"),
    ("tks", "x"),
    (" to", "-"),
    ("square", "1"),
    ("sq", "1"),
    ("second", "2"),
    ("third", "3"),
    ("fourth", "4"),
    ("fifth", "5"),
    ("sixth", "6"),
    ("seventh", "7"),
    ("eighth", "8"),
    ("2nd", "2"),
    ("3rd", "3"),
    ("th", ""),
    ("e.p", ""),
    ("e. p", ""),
    ("dis", ""),
    ("dbl", ""),
    ("--", "-"),
    ("O-O", "0-0"),
    ("0-O", "0-0"),
];

/// The word of a move that a scanner may have taken for this one, as `takes` for `tabes`.
pub(crate) fn mended_word(word: &str) -> Option<&'static str> {
    const WORDS: [&str; 12] = [
        "to", "ch", "sq", "takes", "Castles", "square", "second", "third", "fourth", "fifth",
        "sixth", "check",
    ];
    let is_near = |meant: &&str| match meant.len() {
        2 => {
            word.len() == 2
                && word.bytes().all(|it| it.is_ascii_lowercase())
                && !word.contains('x')
                && strsim::hamming(word, meant) == Ok(1)
                && word != "kt"
        }
        length => {
            word.len().abs_diff(length) < 2 && strsim::levenshtein(word, meant) <= length / 6 + 1
        }
    };
    WORDS.into_iter().find(|&meant| meant == word).or_else(|| WORDS.into_iter().find(is_near))
}

/// The text with a sign for each word, and whether it is marked as a check.
pub(super) fn signs(text: &str) -> (Vec<u8>, bool) {
    let mended = |part: &str| {
        let word = part.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        [mended_word(word).unwrap_or(word), &part[word.len()..]].concat()
    };
    let mut text: String = text.split_inclusive([' ', '(']).map(mended).collect();
    let mut replace = |word: &str, sign: &str| {
        text.contains(word).then(|| text = text.replace(word, sign)).is_some()
    };
    let marks = ["checks", "check", "mates", "mate", "ch", "eh", "+", "#"];
    let marked = marks.into_iter().filter(|mark| replace(mark, "")).count() > 0;
    for (word, sign) in SIGNS {
        replace(word, sign);
    }
    if !names_algebraic_square(&text) {
        // The `t` of a knight is easily misread, and no king has a rank before his dash or another rank.
        for (at, _) in text.clone().rmatch_indices('K') {
            let after = text.get(at + 2..).unwrap_or_default().trim_start();
            let is_man = !text[..at].contains('-') && after.starts_with(['-', 'x']);
            if text[at + 1..].starts_with(['i', 'l', 'r', 'e', 'f', '1', '!'])
                && (is_man || after.starts_with(|c| ('2'..='8').contains(&c)))
            {
                text.replace_range(at..at + 2, "n");
            }
        }
        // Nor is any file called `QK`.
        text = text.replace("-QK", "-Qn").replace("-KK", "-Kn");
        // "Q to her 3d" and "Q to her B's 3d" both begin with the mover's own letter.
        let own: String = text
            .chars()
            .take_while(|&c| c != '-')
            .filter(char::is_ascii_uppercase)
            .take(1)
            .collect();
        for (word, sign) in [("2d", "2"), ("3d", "3"), ("his", &own), ("her", &own)] {
            text = text.replace(word, sign);
        }
    }
    (text.bytes().filter(|sign| !b" .,;:'()[]".contains(sign)).collect(), marked)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dialect_has_the_same_signs() {
        for text in [
            "K. Kt. to Q. B's 3d. (ch.)",
            "KKt - QB3 ch",
            "King's Knight to Queen's Bishop's third+",
        ] {
            assert_eq!(signs(text), (b"KN-QB3".to_vec(), true), "{text}");
        }
        assert_eq!([signs("Kl-Q Ki 3").0, signs("R-Kl").0], [b"n-Qn3".to_vec(), b"R-Kl".to_vec()]);
        assert_eq!(signs("Q. to her 2d.").0, b"Q-Q2");
    }
}
