//! The glossary.

use fireside_game::{GameKind, Notation, RefusalKind, Rules, words};
use fireside_tutor::Term;
use fireside_tutor::course::Course;
use fireside_tutor::glossary::{self, Entry};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::error::{Error, ErrorKind, Result};
use crate::id::Id;
use crate::scene::{Men, Square};

/// Some words to look for, in one game's entries or in both.
#[derive(Deserialize)]
pub struct GlossarySearch {
    #[serde(default)]
    search: String,
    game: Option<Id<GameKind>>,
}

/// Entries in brief.
#[derive(Serialize)]
pub struct Definitions {
    pub terms: Vec<Definition>,
}

#[derive(Serialize)]
pub struct Definition {
    #[serde(flatten)]
    pub headword: Headword,
    pub definition: &'static str,
    pub also: &'static [String],
    pub related: &'static [String],
    pub example: Example,
}

#[derive(Serialize)]
pub struct Example {
    fen: String,
    pub squares: Vec<Square>,
    pub caption: String,
    #[serde(skip)]
    pub men: Men,
}

/// Entries in full or, if there are none, those that may have been meant.
#[derive(Serialize, TS)]
pub struct GlossaryEntries {
    terms: Vec<GlossaryEntry>,
    suggestions: Vec<Headword>,
}

#[derive(Serialize, TS)]
pub struct Headword {
    pub term: &'static str,
    pub game: Id<GameKind>,
    pub name: &'static str,
}

#[derive(Serialize, TS)]
struct GlossaryEntry {
    #[serde(flatten)]
    headword: Headword,
    also: Vec<String>,
    definition: &'static str,
    related: Vec<Headword>,
    lessons: Vec<Teaching>,
    diagram: GlossaryDiagram,
}

/// The step at which a lesson teaches a term.
#[derive(Serialize, TS)]
pub struct Teaching {
    pub course: &'static str,
    pub lesson: &'static str,
    step: usize,
    pub title: &'static str,
}

impl Teaching {
    /// Each lesson that teaches it, the best first.
    pub(crate) fn of(game: GameKind, term: &str) -> impl Iterator<Item = Teaching> {
        Course::teaching(game, term).into_iter().map(|(course, lesson, place)| Teaching {
            course: course.id,
            lesson: &lesson.id,
            step: place + 1,
            title: &lesson.title,
        })
    }
}

#[derive(Serialize, TS)]
struct GlossaryDiagram {
    men: Men,
    marked: Vec<Square>,
    /// Of the last move.
    path: Vec<Square>,
    caption: String,
    /// If a game could be played from it.
    fen: Option<String>,
}

/// The terms that are worth a link wherever the coach uses them.
pub fn linked_terms() -> Vec<&'static str> {
    // In a sentence these two are seldom meant as terms.
    let telling = Term::ALL.iter().filter(|term| !matches!(term, Term::TheMove | Term::Opening));
    telling.map(|term| term.id()).chain(["combination", "stroke", "development"]).collect()
}

impl App {
    /// The entries for a word, which must have one; or else all of them. Of a word that both games
    /// have, or of the whole list, `game` keeps only its own.
    pub fn define(&self, word: Option<&str>, game: Option<GameKind>) -> Result<Definitions> {
        let mut entries = word.map_or_else(|| glossary::entries().iter().collect(), glossary::find);
        if entries.iter().any(|entry| Some(entry.game) == game) {
            entries.retain(|entry| Some(entry.game) == game);
        }
        if let Some(word) = word.filter(|_| entries.is_empty()) {
            return Err(unknown(word));
        }
        let notation = self.notation();
        let define = |entry: &'static Entry| {
            let diagram = entry.diagram(notation);
            let (squares, men) = for_game!(entry.game, R => (Square::all::<R>(diagram.marked), Men::of::<R>(diagram.men)));
            Definition {
                headword: Headword::of(entry),
                definition: &entry.definition,
                also: &entry.also,
                related: &entry.related,
                example: Example { fen: diagram.fen, squares, caption: diagram.caption, men },
            }
        };
        Ok(Definitions { terms: entries.into_iter().map(define).collect() })
    }

    /// The entries that answer to a word.
    pub fn look_up(&self, word: &str) -> GlossaryEntries {
        GlossaryEntries::of(word, glossary::find(word), self.notation())
    }

    /// The entries for the word itself, then those with it in a name, then in the definition; and
    /// within each of those, both games together in alphabetical order.
    pub fn search_glossary(
        &self,
        GlossarySearch { search, game }: &GlossarySearch,
    ) -> GlossaryEntries {
        let (exact, sought) = (glossary::find(search), search.trim().to_lowercase());
        let has = |text: &String| text.to_lowercase().contains(&sought);
        let rank = |entry: &'static Entry| {
            let tests = [
                exact.iter().any(|&found| std::ptr::eq(found, entry)),
                has(&entry.name) || has(&entry.term) || entry.also.iter().any(has),
                has(&entry.definition),
            ];
            Some((tests.iter().position(|&passed| passed)?, entry))
        };
        let entries =
            glossary::entries().iter().filter(|entry| game.is_none_or(|game| entry.game == *game));
        let mut ranked: Vec<_> = entries.filter_map(rank).collect();
        ranked.sort_by_key(|&(rank, entry)| (rank, &entry.term));
        GlossaryEntries::of(
            search,
            ranked.into_iter().map(|(_, entry)| entry).collect(),
            self.notation(),
        )
    }
}

fn unknown(word: &str) -> Error {
    let near: Vec<String> = glossary::suggest(word).iter().map(|near| near.term.clone()).collect();
    let advice = match near[..] {
        [] => "`fireside terms` lists what is".into(),
        _ => format!("did you mean {}?", words::list(&near, "or")),
    };
    let message = format!("\"{}\" is not in the glossary: {advice}", words::excerpt(word));
    Error::new(ErrorKind::Unlawful(RefusalKind::Unreadable), message).with_candidates(near)
}

impl GlossaryEntries {
    fn of(word: &str, entries: Vec<&'static Entry>, notation: Notation) -> GlossaryEntries {
        let suggestions = if entries.is_empty() { glossary::suggest(word) } else { Vec::new() };
        let in_full = |entry: &'static Entry| for_game!(entry.game, R => GlossaryEntry::of::<R>(entry, notation));
        GlossaryEntries {
            terms: entries.into_iter().map(in_full).collect(),
            suggestions: suggestions.into_iter().map(Headword::of).collect(),
        }
    }
}

impl Headword {
    fn of(entry: &'static Entry) -> Headword {
        Headword { term: &entry.term, game: Id(entry.game), name: &entry.name }
    }
}

impl GlossaryEntry {
    fn of<R: Rules>(entry: &'static Entry, notation: Notation) -> GlossaryEntry {
        let named = |id: &String| {
            glossary::entries().iter().find(|it| (it.game, &it.term) == (entry.game, id))
        };
        let diagram = entry.diagram(notation);
        GlossaryEntry {
            headword: Headword::of(entry),
            also: entry.also.clone(),
            definition: &entry.definition,
            related: entry.related.iter().filter_map(named).map(Headword::of).collect(),
            lessons: Teaching::of(entry.game, &entry.term).collect(),
            diagram: GlossaryDiagram {
                men: Men::of::<R>(diagram.men),
                marked: Square::all::<R>(diagram.marked),
                path: Square::all::<R>(diagram.path),
                caption: diagram.caption,
                fen: R::from_fen(&diagram.fen).ok().map(|position| position.fen()),
            },
        }
    }
}
