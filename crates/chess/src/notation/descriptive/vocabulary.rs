//! Cutting a descriptive move into words, however they are spelt and spaced.

use crate::notation::pattern::{Mark, Pattern};
use crate::{Role, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// A man, or the file named after it.
    Man(Role),
    /// A rank, from 1.
    Rank(u8),
    /// `sq`: the first rank, or nothing after another.
    Square,
    /// The `two` of `K P two`.
    Count(u8),
    /// `his`, `her`, `its`.
    Own,
    To,
    Takes,
    /// `at`, `on`, `from`, `/`: a place follows.
    At,
    Open,
    Close,
    Becomes,
    /// The verb, or a `Queen's` without its apostrophe.
    Queens,
    Castles,
    /// `short` or `long`.
    Side(Wing),
    EnPassant,
    Interposes,
    Moves,
    Mark(Mark),
    /// A word that adds nothing to the move.
    Filler,
}

/// The abbreviations, which may be run together as in `KKtxPch`. Longer ones come first.
const ABBREVIATIONS: [(&str, Word); 19] = [
    ("takes", Word::Takes),
    ("check", Word::Mark(Mark::Check)),
    ("mate", Word::Mark(Mark::Mate)),
    ("doub", Word::Mark(Mark::Double)),
    ("dbl", Word::Mark(Mark::Double)),
    ("dis", Word::Mark(Mark::Discovered)),
    ("tks", Word::Takes),
    ("ch", Word::Mark(Mark::Check)),
    ("ep", Word::EnPassant),
    ("kt", Word::Man(Role::Knight)),
    ("sq", Word::Square),
    ("to", Word::To),
    ("k", Word::Man(Role::King)),
    ("q", Word::Man(Role::Queen)),
    ("r", Word::Man(Role::Rook)),
    ("b", Word::Man(Role::Bishop)),
    ("n", Word::Man(Role::Knight)),
    ("p", Word::Man(Role::Pawn)),
    ("x", Word::Takes),
];

const ORDINALS: [&str; 8] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const CARDINALS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

fn whole_word(word: &str) -> Option<Word> {
    let number =
        |names: [&str; 8]| (1..).zip(names).find(|&(_, name)| name == word).map(|(n, _)| n);
    Some(match word {
        "king" | "kings" | "ks" => Word::Man(Role::King),
        "queen" | "qs" => Word::Man(Role::Queen),
        "rook" | "rooks" | "rs" => Word::Man(Role::Rook),
        "bishop" | "bishops" | "bs" => Word::Man(Role::Bishop),
        "knight" | "knights" | "kts" | "knt" => Word::Man(Role::Knight),
        "pawn" => Word::Man(Role::Pawn),
        "square" | "squares" | "step" | "steps" | "sqr" | "home" => Word::Square,
        "his" | "her" | "its" => Word::Own,
        "take" | "taking" | "captures" | "retakes" | "recaptures" => Word::Takes,
        "at" | "on" | "from" => Word::At,
        "becomes" | "becoming" | "bec" | "promotes" | "promoting" | "makes" | "making"
        | "claiming" => Word::Becomes,
        "queens" | "queening" => Word::Queens,
        "castles" | "castle" | "castling" | "cas" => Word::Castles,
        "short" | "kingside" => Word::Side(Wing::King),
        "long" | "queenside" => Word::Side(Wing::Queen),
        "passant" | "passing" | "pass" => Word::EnPassant,
        "interposes" | "covers" => Word::Interposes,
        "moves" | "removes" | "retreats" | "retires" | "advances" => Word::Moves,
        "checks" | "checking" | "chk" => Word::Mark(Mark::Check),
        "disc" | "discov" | "discovered" | "discovering" | "discovery" => {
            Word::Mark(Mark::Discovered)
        }
        "dble" | "dou" | "double" => Word::Mark(Mark::Double),
        "mates" | "mating" | "checkmate" | "checkmates" => Word::Mark(Mark::Mate),
        "a" | "an" | "and" | "by" | "doubled" | "en" | "in" | "gives" | "giving" | "own"
        | "side" | "the" | "with" => Word::Filler,
        _ => return number(ORDINALS).map(Word::Rank).or(number(CARDINALS).map(Word::Count)),
    })
}

/// Splits run-together abbreviations, going back when `kt` turns out to be the start of `k to`.
fn split_run(run: &str, words: &mut Vec<Word>) -> bool {
    // No move runs so many letters together, and going back over more could take for ever.
    const LONGEST_RUN: usize = 32;
    if run.len() > LONGEST_RUN {
        return false;
    }
    run.is_empty()
        || ABBREVIATIONS.iter().any(|&(spelling, word)| {
            let Some(rest) = run.strip_prefix(spelling) else { return false };
            words.push(word);
            split_run(rest, words) || words.pop().is_none()
        })
}

/// The words of `text`, whose dashes and apostrophes are already plain, or `None` if one is unknown.
pub(super) fn words(text: &str) -> Option<Vec<Word>> {
    // The old `Kn` is a knight, but the modern `KN` is the king's knight.
    let text = ["Kn-", "Kn.", "Kn "]
        .iter()
        .fold(text.to_string(), |text, old| text.replace(old, &old.replace('n', "t")));
    let text = text.to_ascii_lowercase().replace("'s", " ").replace('.', " ");
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut words = Vec::new();
    let mut rest = text.as_str();
    while let Some(sign) = rest.chars().next() {
        let letters = rest.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(rest.len());
        let (run, after) = rest.split_at(letters.max(sign.len_utf8()));
        rest = after;
        match sign {
            'a'..='z' => match whole_word(run) {
                Some(word) => words.push(word),
                None if split_run(run, &mut words) => {}
                // The e of "e. p." may be run on to the word before it.
                None if rest.starts_with(" p") && split_run(&format!("{run}p"), &mut words) => {
                    rest = &rest[2..];
                }
                None => return None,
            },
            '1'..='8' => {
                words.push(Word::Rank(sign as u8 - b'0'));
                rest = without_ordinal_ending(rest);
            }
            '-' if matches!(words.last(), Some(Word::To | Word::Mark(_) | Word::Filler)) => {}
            '-' => words.push(Word::To),
            // A colon after the move, as in "Q to R 4: ch.", only parts it from its mark.
            ':' if words.iter().any(|word| matches!(word, Word::To | Word::Takes)) => {}
            ':' => words.push(Word::Takes),
            '/' => words.push(Word::At),
            '=' => words.push(Word::Becomes),
            '(' | '[' => words.push(Word::Open),
            ')' | ']' => words.push(Word::Close),
            '+' => words.push(Word::Mark(Mark::Check)),
            '#' => words.push(Word::Mark(Mark::Mate)),
            ' ' | ',' | ';' | '!' | '?' | '\'' => {}
            _ => return None,
        }
    }
    words.retain(|&word| word != Word::Filler);
    Some(words)
}

fn without_ordinal_ending(text: &str) -> &str {
    let ends_word = |rest: &&str| !rest.starts_with(|c: char| c.is_ascii_lowercase());
    let endings = ["st", "nd", "rd", "th", "d"];
    endings
        .into_iter()
        .find_map(|ending| text.strip_prefix(ending).filter(ends_word))
        .unwrap_or(text)
}

impl Pattern {
    /// Whether a descriptive move may hold this word. It lets a reader of prose see where one ends.
    #[doc(hidden)]
    pub fn is_descriptive_word(word: &str) -> bool {
        words(word).is_some() || word == "e"
    }
}
