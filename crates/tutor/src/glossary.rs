//! The words of the primers, each with a definition and a diagram.

use std::sync::LazyLock;

use fireside_game::{Cell, Game, GameKind, Notation, Placed, Side};
use serde::Deserialize;

use crate::course::Claim;
use crate::{Coached, explain};

/// One word, as one game uses it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Its id, such as `en-prise`. The two games may each have an entry with the same one.
    pub term: String,
    /// How it is written as a heading.
    pub name: String,
    /// Whose word it is.
    #[serde(skip, default = "chess")]
    pub game: GameKind,
    /// Other words for it.
    #[serde(default)]
    pub also: Vec<String>,
    /// What it means.
    pub definition: String,
    /// The ids of entries of the same game that are worth reading next.
    pub related: Vec<String>,
    #[serde(default)]
    example: Example,
}

fn chess() -> GameKind {
    GameKind::Chess
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Example {
    fen: Option<String>,
    moves: String,
    marks: String,
    /// What the tests check of it, beyond what the coach can see.
    claims: Vec<Claim>,
}

/// A board that shows a term.
#[derive(Clone, Debug, Default)]
pub struct Diagram {
    /// The position shown. At chess it may be a bare placement that cannot be played from.
    pub fen: String,
    /// The men.
    pub men: Vec<Placed>,
    /// The squares to look at.
    pub marked: Vec<Cell>,
    /// The path of the last move, if the example has moves.
    pub path: Vec<Cell>,
    /// The moves that led here, and what the coach says of the term there. It may be empty.
    pub caption: String,
}

impl Entry {
    /// Its example, with the caption in `notation`.
    pub fn diagram(&self, notation: Notation) -> Diagram {
        match self.game {
            GameKind::Draughts => self.played::<fireside_draughts::Position>(notation),
            GameKind::Chess => self.played::<fireside_chess::Position>(notation),
        }
        .unwrap_or_else(|| self.bare_chessboard())
    }

    /// The example played out, unless it is no playable position.
    pub(crate) fn game<R: Coached>(&self) -> Option<Game<R>> {
        let start = self.example.fen.as_deref().map_or(Ok(R::start()), R::from_fen);
        let mut game = Game::new(start.ok()?);
        for text in self.example.moves.split_whitespace() {
            let mv = game.read(text, Notation::Algebraic);
            game.play(mv.unwrap_or_else(|refusal| panic!("{}: {refusal}", self.term)));
        }
        Some(game)
    }

    /// What its example is said to show.
    #[cfg(test)]
    pub(crate) fn claims(&self) -> &[Claim] {
        &self.example.claims
    }

    fn played<R: Coached>(&self, notation: Notation) -> Option<Diagram> {
        let game = self.game::<R>()?;
        let remark = explain(&game, notation).into_iter().find(|seen| seen.term.id() == self.term);
        let last_move = game.history().last().map(|(before, mv)| before.position().path(*mv));
        let path = last_move.unwrap_or_default();
        let line = game.start().write_line(game.moves(), notation);
        let after = (!line.is_empty()).then(|| format!("After {}.", line.trim_end_matches('.')));
        let (cells, text) = remark.map(|remark| (remark.cells, remark.text)).unzip();
        let mut marks = [self.marks::<R>(), cells.unwrap_or_default(), path.clone()].into_iter();
        Some(Diagram {
            fen: game.position().fen(),
            men: game.position().men(),
            marked: marks.find(|cells| !cells.is_empty()).unwrap_or_default(),
            path,
            caption: after.into_iter().chain(text).collect::<Vec<_>>().join(" "),
        })
    }

    fn bare_chessboard(&self) -> Diagram {
        let fen = self.example.fen.clone().unwrap_or_default();
        let men = fireside_chess::Board::from_fen(&fen).expect("a sound example").placed();
        Diagram { fen, men, marked: self.marks::<fireside_chess::Position>(), ..Diagram::default() }
    }

    fn marks<R: Coached>(&self) -> Vec<Cell> {
        let names = self.example.marks.split_whitespace();
        names.flat_map(|name| R::read_square(name, Side::White)).collect()
    }

    fn spellings(&self) -> impl Iterator<Item = String> {
        [&self.term, &self.name].into_iter().chain(&self.also).map(|word| bare(word))
    }
}

/// Every entry: those of chess and then those of draughts, each in alphabetical order.
pub fn entries() -> &'static [Entry] {
    #[derive(Deserialize)]
    struct File {
        entry: Vec<Entry>,
    }
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let files = [
            (GameKind::Chess, include_str!("../data/chess-glossary.toml")),
            (GameKind::Draughts, include_str!("../data/draughts-glossary.toml")),
        ];
        let read = |(game, text)| {
            let file: File = toml::from_str(text).expect("a sound glossary");
            file.entry.into_iter().map(move |entry| Entry { game, ..entry })
        };
        files.into_iter().flat_map(read).collect()
    });
    &ENTRIES
}

/// The letters of a word, so that `J'adoube`, `Début` and `end game` need not be typed just so.
fn bare(word: &str) -> String {
    word.to_lowercase().replace('é', "e").chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The entries that answer to `word`, in the singular or the plural.
pub fn find(word: &str) -> Vec<&'static Entry> {
    let word = bare(word);
    let answering = |word: &str| -> Vec<&Entry> {
        entries().iter().filter(|entry| entry.spellings().any(|known| known == word)).collect()
    };
    let forms = [&word, word.trim_end_matches('s'), &format!("{word}s")];
    forms.into_iter().map(answering).find(|found| !found.is_empty()).unwrap_or_default()
}

/// Up to three entries that a misspelt or partial `word` may mean, the likeliest first.
pub fn suggest(word: &str) -> Vec<&'static Entry> {
    const LEAST_LIKENESS: f64 = 0.6;
    const LIKENESS_OF_A_PART: f64 = 0.7;
    const SHORTEST_PART: usize = 4;
    const LONGEST_WORD: usize = 40;
    let word: String = bare(word).chars().take(LONGEST_WORD).collect();
    let likeness = |known: String| {
        let is_part = word.len() >= SHORTEST_PART && known.contains(&word);
        let likeness = strsim::normalized_damerau_levenshtein(&word, &known);
        if is_part { likeness.max(LIKENESS_OF_A_PART) } else { likeness }
    };
    let rated =
        |entry: &'static Entry| (entry.spellings().map(likeness).fold(0.0, f64::max), entry);
    let mut near: Vec<(f64, &Entry)> = entries().iter().map(rated).collect();
    near.retain(|&(likeness, _)| likeness >= LEAST_LIKENESS);
    near.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.term.cmp(&other.1.term)));
    near.dedup_by_key(|&mut (_, entry)| &entry.term);
    near.into_iter().take(3).map(|(_, entry)| entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Class, Term, opening};

    fn ids(entries: Vec<&Entry>) -> Vec<&str> {
        entries.into_iter().map(|entry| entry.term.as_str()).collect()
    }

    fn shows_its_term<R: Coached>(entry: &Entry) {
        let classes = [Class::Game, Class::Gambit, Class::CounterGambit, Class::Defence];
        let game = || entry.game::<R>().unwrap();
        let term = Term::ALL.iter().copied().find(|term| term.id() == entry.term);
        if let Some(term) = term.filter(|_| entry.claims().is_empty()) {
            let remarks = explain(&game(), Notation::Algebraic);
            assert!(remarks.iter().any(|remark| remark.term == term), "{}", entry.term);
        } else if let Some(&class) = classes.iter().find(|class| class.id() == entry.term) {
            assert_eq!(opening(&game()).unwrap().class, class);
        }
        assert_eq!(entry.marks::<R>().len(), entry.example.marks.split_whitespace().count());
    }

    #[test]
    fn each_example_shows_its_term() {
        for entry in entries() {
            entry.diagram(Notation::Descriptive);
            match entry.game {
                GameKind::Chess => shows_its_term::<fireside_chess::Position>(entry),
                GameKind::Draughts => shows_its_term::<fireside_draughts::Position>(entry),
            }
        }
    }

    #[test]
    fn every_term_and_every_related_term_has_an_entry() {
        for term in Term::ALL {
            assert_eq!(find(term.id())[0].term, term.id());
        }
        for entry in entries() {
            for related in &entry.related {
                let is_it = |other: &&Entry| (other.game, &other.term) == (entry.game, related);
                assert!(find(related).iter().any(is_it), "{}: {related}", entry.term);
            }
        }
    }

    #[test]
    fn it_answers_to_the_books_other_words() {
        for (word, term) in [
            ("castle", "castling"),
            ("Mate", "checkmate"),
            ("queening", "promotion"),
            ("mid-game", "middle-game"),
            ("double pawn", "doubled-pawn"),
            ("Doubled Pawns", "doubled-pawn"),
            ("sans voir", "blindfold"),
            ("center", "centre"),
            ("J’adoube", "jadoube"),
            ("DÉBUT", "debut"),
        ] {
            assert_eq!(ids(find(word)), [term]);
        }
        assert_eq!(ids(find("exchange")), ["exchange", "exchange"]);
        assert!(find("").is_empty());
    }

    #[test]
    fn a_misspelt_word_gets_a_suggestion_and_nonsense_none() {
        assert_eq!(ids(suggest("on passent"))[0], "en-passant");
        assert_eq!(ids(suggest("frok")), ["fork"]);
        assert_eq!(ids(suggest("corner"))[..2], ["double-corner", "single-corner"]);
        assert!(suggest("xylophone").is_empty());
    }
}
