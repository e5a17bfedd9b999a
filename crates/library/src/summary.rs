//! What the library derives from a game's text, to list it and find it by.

use fireside_game::{GameKind, Outcome, hash_words};
use fireside_record::{Batches, MainLine, Skim, Tags};
use fireside_tutor::Coached;

use crate::error::Result;
use crate::folding::folded;
use crate::material::Material;
use crate::record::only_game;

/// The tags that tell one game from another with the same moves.
const IDENTITY: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// A game's text, and what goes with it.
pub struct Summary {
    pub text: String,
    /// The same for duplicates.
    pub fingerprint: i64,
    /// What that would be without the comments, signs and variations.
    pub without_notes: i64,
    pub event: String,
    pub facts: Facts,
}

/// What a search compares. What the record does not say is empty, or 0.
#[derive(Clone)]
pub struct Facts {
    pub kind: GameKind,
    pub outcome: Option<Outcome>,
    /// White's and Black's.
    pub players: [String; 2],
    pub ratings: [u16; 2],
    pub date: String,
    /// Every name that the opening has, its own first, with a line for each.
    pub opening: String,
    /// Those of the start and of each position of the main line.
    pub keys: Vec<u64>,
    /// The key of each [`Material`] that it passes through.
    pub materials: Vec<u64>,
}

impl Summary {
    /// Of the text of one sound game, which is kept as it stands.
    pub fn of_text(text: &str) -> Result<Summary> {
        only_game(text)?;
        Ok(Summary::of_stored(text))
    }

    /// The same of a text that was once found sound. Whatever can still be read of it counts.
    pub fn of_stored(text: &str) -> Summary {
        let first = Batches::new(text.as_bytes())
            .map_while(std::io::Result::ok)
            .flat_map(|it| it.skim(Summary::of))
            .next();
        let summary = first.map_or_else(|| Summary::of_stored("*"), |entry| entry.record);
        Summary { text: text.into(), ..summary }
    }

    /// Of a game of a file.
    pub fn of_skim(skim: Skim) -> Summary {
        // Writing it afresh may have changed what it has, as when words become a comment.
        if skim.is_verbatim { Summary::of(skim) } else { Summary::of_stored(&skim.text) }
    }

    fn of(Skim { text, tags, outcome, main_line, notes, .. }: Skim) -> Summary {
        let facts = match main_line {
            MainLine::Chess(line) => Facts::of(&line, &tags, outcome),
            MainLine::Draughts(line) => Facts::of(&line, &tags, outcome),
        };
        let tag = |name| tags.known(name).unwrap_or_default();
        let identity = IDENTITY.map(|name| folded(tag(name)));
        let [event, site, date, round, white, black] = identity.each_ref().map(String::as_bytes);
        let heading =
            fingerprint(&[event, site, date, round, white, black, facts.score().as_bytes()]);
        let bare =
            facts.keys.iter().fold(heading.cast_unsigned(), |hash, &key| hash_words([hash, key]));
        let [fingerprint, without_notes] =
            [notes, 0].map(|notes| hash_words([bare, notes]).cast_signed());
        Summary { text, fingerprint, without_notes, event: tag("Event").into(), facts }
    }
}

impl Facts {
    fn of<R: Coached>(line: &[R], tags: &Tags, outcome: Option<Outcome>) -> Facts {
        let tag = |name| tags.known(name).unwrap_or_default();
        let keys: Vec<u64> = line.iter().map(R::key).collect();
        // The men are slow to count. At chess, any change in them is one in what they are worth.
        let changes = line.chunk_by(|one, next| {
            next.idle_plies() > 0 || R::KIND == GameKind::Chess && one.lead() == -next.lead()
        });
        Facts {
            kind: R::KIND,
            outcome,
            players: ["White", "Black"].map(|name| tag(name).into()),
            ratings: ["WhiteElo", "BlackElo"].map(|name| tag(name).trim().parse().unwrap_or(0)),
            date: tag("Date").trim_end_matches(['?', '.']).into(),
            opening: opening::<R>(&keys, tags),
            materials: changes.map(|run| Material::of(&run[0]).key()).collect(),
            keys,
        }
    }

    pub fn score(&self) -> &'static str {
        self.outcome.map_or("*", |outcome| outcome.score(self.kind))
    }

    pub fn plies(&self) -> u32 {
        self.keys.len() as u32 - 1
    }
}

fn opening<R: Coached>(keys: &[u64], tags: &Tags) -> String {
    let passed: Vec<_> = R::book().passed(keys.iter().copied()).collect();
    let mut names: Vec<&str> = Vec::new();
    if let Some(opening) = passed.last() {
        names.push(opening.name);
        names.extend(opening.also.iter().chain(&opening.eco));
        // A variation also answers to the old names of the opening that it belongs to.
        names.extend(
            passed.iter().filter(|it| opening.name.starts_with(it.name)).flat_map(|it| &it.also),
        );
    }
    names.extend(["Opening", "Variation", "ECO"].into_iter().filter_map(|name| tags.known(name)));
    names.dedup();
    names.join("\n")
}

/// A hash that is the same in every release, as one that is stored must be.
pub fn fingerprint(parts: &[&[u8]]) -> i64 {
    let mut hash = 0;
    for part in parts {
        for chunk in part.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            hash = hash_words([hash, u64::from_le_bytes(word)]);
        }
        hash = hash_words([hash, part.len() as u64, 0]);
    }
    hash.cast_signed()
}
