//! A lesson as its file has it. `courses/README.md` describes the format.

use std::collections::BTreeMap;

use fireside_game::{Notation, Side, Variant};
use serde::{Deserialize, Deserializer, de};

use super::claim::Claim;
use super::prose;

/// One lesson of a course.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its name in addresses and in stored progress, which never changes.
    pub id: String,
    /// Its place in the course, from 1.
    #[serde(skip)]
    pub number: usize,
    /// Its heading.
    pub title: String,
    /// What it teaches, in a line.
    pub summary: String,
    /// The terms of the glossary that it is the lesson for, though another may come to them first.
    #[serde(default)]
    pub(super) subjects: Vec<String>,
    /// Its pages and exercises, in order.
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

impl Lesson {
    /// Each exercise with its id.
    pub fn exercises(&self) -> impl Iterator<Item = (&str, &Step)> {
        self.steps.iter().filter_map(|step| Some((step.id.as_deref()?, step)))
    }

    /// The place, from 0, of the first step that explains a term of the glossary. A subject that
    /// none marks is taught from the start.
    pub(super) fn teaches(&self, term: &str) -> Option<usize> {
        let mentions = |text: &String| prose::terms(text).any(|id| id == term);
        let marked =
            self.steps.iter().position(|step| mentions(&step.text) || mentions(&step.praise));
        marked.or(self.has_subject(term).then_some(0))
    }

    pub(super) fn has_subject(&self, term: &str) -> bool {
        self.subjects.iter().any(|subject| subject == term)
    }

    /// The exercise with that id.
    pub fn exercise(&self, id: &str) -> Option<&Step> {
        self.exercises().find_map(|(own, step)| (own == id).then_some(step))
    }
}

/// A page to read, or an exercise. An [`Attempt`](super::Attempt) brings it to life.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// An exercise's name within its lesson, which never changes. A page has none.
    pub id: Option<String>,
    pub(super) text: String,
    #[serde(default = "start")]
    pub(super) fen: String,
    /// Other positions from which the exercise may be set, once it has been tried.
    #[serde(default)]
    pub(super) starts: Vec<String>,
    #[serde(default, deserialize_with = "variant")]
    pub(super) variant: Variant,
    #[serde(default)]
    pub(super) after: String,
    #[serde(default = "white", deserialize_with = "side")]
    pub(super) side: Side,
    #[serde(default)]
    pub(super) mark: String,
    #[serde(default)]
    pub(super) hint: String,
    #[serde(default)]
    pub(super) praise: String,
    pub(super) task: Option<Task>,
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code, reason = "claims are there for the tests to check"))]
    pub(super) claims: Vec<Claim>,
    /// Words of the step that give numbers, and what each number counts.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code, reason = "counts are there for the tests to check"))]
    pub(super) counts: BTreeMap<String, String>,
    /// Words whose numbers are no fact about a position: a law, a date, or a way of speaking.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests ask for these"))]
    pub(super) unchecked: Vec<String>,
    /// The terms that the course comes to after this step's text.
    #[serde(skip)]
    pub(super) untaught: Vec<String>,
}

impl Step {
    /// From how many positions it may be set.
    pub fn start_count(&self) -> usize {
        1 + self.starts.len()
    }
}

/// What an exercise asks of the learner.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Task {
    /// Pick the right option. Each wrong one comes with the reason.
    Choose { right: String, wrong: Vec<(String, String)> },
    /// Say whether castling is allowed on that wing, and if not, why not.
    Castle(Wing),
    /// Give a square's name.
    Name(Naming),
    /// Point out a set of squares.
    Mark(Target),
    /// Put the men on their squares for a game, one kind at a time.
    SetUp,
    /// Play a line as it is printed, for both sides.
    Follow(String),
    /// Make one move that meets a description.
    Find(Box<WantedMove>),
    /// Win against the best defence.
    Win(Goal),
    /// Hold a draw for so many moves against the most awkward attack.
    Hold(usize),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Wing {
    King,
    Queen,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Naming {
    pub square: String,
    #[serde(default = "white", deserialize_with = "side")]
    pub by: Side,
    #[serde(default, deserialize_with = "notation")]
    pub notation: Notation,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Target {
    Squares(String),
    CommandedFrom(String),
    MovesFrom(String),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WantedMove {
    /// Every right move. The tests see to it that they are just those of which `when` holds.
    pub answers: String,
    pub when: Claim,
    /// What is wrong with any other, as the rest of a sentence that begins with the move.
    pub miss: String,
}

/// How much of a win is asked for. With neither field, it is played to the end.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Goal {
    /// The moves in which the game must be won.
    pub moves: Option<u32>,
    /// Where this stage of a long win ends.
    pub until: Option<StageEnd>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StageEnd {
    /// The learner makes one winning move.
    Key,
    /// The learner takes a man.
    Capture,
    /// The learner promotes a pawn, or crowns a man.
    Promotion,
    /// The win is no more than so many moves away.
    #[serde(untagged)]
    Within(u32),
}

fn start() -> String {
    "start".into()
}

fn white() -> Side {
    Side::White
}

fn side<'de, D: Deserializer<'de>>(source: D) -> Result<Side, D::Error> {
    Side::from_id(&String::deserialize(source)?).ok_or(de::Error::custom("no such side"))
}

fn notation<'de, D: Deserializer<'de>>(source: D) -> Result<Notation, D::Error> {
    Notation::from_id(&String::deserialize(source)?).ok_or(de::Error::custom("no such notation"))
}

fn variant<'de, D: Deserializer<'de>>(source: D) -> Result<Variant, D::Error> {
    Variant::from_id(&String::deserialize(source)?).ok_or(de::Error::custom("no such variant"))
}
