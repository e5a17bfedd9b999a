//! Values that requests and replies give by name.

use std::ops::Deref;

use fireside_diagram::{Paper, Style};
use fireside_draughts::Ballot;
use fireside_game::{Claim, GameKind, Notation, Odds, Outcome, Rules, Side, Variant, words};
use fireside_play::Laws;
use fireside_reader::{NoteKind, Status};
use fireside_tutor::{Grade, course};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dispatch::game_named;

/// A value that is written as its id, such as `white` or `touch-move`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Id<T>(pub T);

impl<T> Deref for Id<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl Id<Variant> {
    /// A reply names a variant only if it is not the usual game.
    pub(crate) fn of<R: Rules>(position: &R) -> Option<Self> {
        Some(Id(position.variant())).filter(|&it| it != Id::default())
    }
}

/// Gives a type a name and a definition among the pages' types.
macro_rules! declare {
    ($type:ty, $name:literal, $definition:expr) => {
        impl ts_rs::TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &ts_rs::Config) -> String {
                $name.into()
            }

            fn inline(_: &ts_rs::Config) -> String {
                $definition
            }

            fn decl(config: &ts_rs::Config) -> String {
                format!("type {} = {};", $name, Self::inline(config))
            }

            fn output_path() -> Option<std::path::PathBuf> {
                Some($name.into())
            }
        }
    };
}

/// The type of a value that is one of these strings.
pub(crate) fn union<'a>(ids: impl IntoIterator<Item = &'a str>) -> String {
    ids.into_iter().map(|id| format!("\"{id}\"")).collect::<Vec<_>>().join(" | ")
}

macro_rules! identify {
    ($($type:ty as $name:literal: $all:expr, $id:expr $(, also $other_name:expr)?;)*) => {$(
        declare!(Id<$type>, $name, union($all.iter().copied().map($id)));

        impl Serialize for Id<$type> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($id(self.0))
            }
        }

        impl<'de> Deserialize<'de> for Id<$type> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let given = String::deserialize(deserializer)?;
                let found = one_of(&$name.to_lowercase(), &given, &$all, $id);
                found$(.or_else(|why| $other_name(&given).ok_or(why)))?.map(Id).map_err(D::Error::custom)
            }
        }
    )*};
}

identify! {
    GameKind as "Game": GameKind::BOTH, GameKind::id, also game_named;
    Side as "Side": Side::BOTH, Side::id;
    Notation as "Notation": Notation::BOTH, Notation::id;
    Claim as "Claim": [Claim::Repetition, Claim::FiftyMoves, Claim::FortyMoves], Claim::id;
    Outcome as "Outcome": [Outcome::Win(Side::White), Outcome::Win(Side::Black), Outcome::Draw], outcome_id;
    Variant as "Variant": Variant::ALL, Variant::id;
    Odds as "Odds": Odds::ALL, Odds::id;
    Ballot as "Ballot": Ballot::ALL, Ballot::id;
    Laws as "Laws": Laws::ALL, Laws::id;
    Style as "Style": Style::ALL, Style::id;
    Paper as "Paper": Paper::ALL, Paper::id;
    Grade as "Grade": [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder], Grade::id;
    course::Grade as "AnswerGrade":
        [course::Grade::Unclear, course::Grade::Wrong, course::Grade::Sound, course::Grade::Solved],
        course::Grade::id;
    Status as "ReadingStatus":
        [Status::Clean, Status::Repaired, Status::Doubtful, Status::Broken], Status::id;
    NoteKind as "BookNoteKind":
        [NoteKind::Repair, NoteKind::Doubt, NoteKind::Stop, NoteKind::Mistake], NoteKind::id;
}

fn outcome_id(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(side) => side.pick("white-wins", "black-wins"),
        Outcome::Draw => "draw",
    }
}

/// The one of `choices` whose id was given for `what`, or the reason that there is none.
pub(crate) fn one_of<T: Copy>(
    what: &str,
    given: &str,
    choices: &[T],
    id: fn(T) -> &'static str,
) -> Result<T, String> {
    choices.iter().copied().find(|&choice| id(choice) == given).ok_or_else(|| {
        let ids: Vec<&str> = choices.iter().copied().map(id).collect();
        format!("{what} is {}, not \"{}\"", words::list(&ids, "or"), words::excerpt(given))
    })
}
