//! The courses, as they are embedded in the program.

use std::sync::LazyLock;

use fireside_game::GameKind;

use super::Lesson;
use super::taught::{self, Wording};
use crate::glossary;

/// Some lessons of one game.
#[derive(Debug)]
pub struct Course {
    /// Its name in addresses and in stored progress, which never changes.
    pub id: &'static str,
    /// Which game it teaches.
    pub kind: GameKind,
    /// Its name.
    pub title: &'static str,
    /// Its lessons, in order.
    pub lessons: Vec<Lesson>,
}

macro_rules! files {
    ($folder:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../../courses/", $folder, "/", $name, ".toml"))),*]
    };
}

static CHESS: LazyLock<Course> = LazyLock::new(|| {
    let files = files!("chess":
        "01-board" "02-names" "03-king-rook-queen" "04-bishop-knight-pawn" "05-special-moves"
        "06-check" "07-mate-and-draws" "08-attack-and-defence" "09-pawns" "10-openings"
        "11-elementary-mates" "12-at-the-board"
    );
    Course::new("chess", GameKind::Chess, "Chess in twelve lessons", files)
});

static MORE_CHESS: LazyLock<Course> = LazyLock::new(|| {
    let files = files!("chess-2":
        "01-mating-patterns" "02-removing-the-guard" "03-deflection-and-decoy" "04-the-opening"
        "05-the-square" "06-opposition" "07-queen-against-pawn" "08-wrong-bishop"
        "09-rook-against-pawn" "10-lucena" "11-philidor" "12-minor-piece-mates"
    );
    Course::new("chess-2", GameKind::Chess, "More chess, in twelve lessons", files)
});

static DRAUGHTS: LazyLock<Course> = LazyLock::new(|| {
    let files = files!("draughts":
        "01-board" "02-moves" "03-winning" "04-block-and-draw" "05-two-kings" "06-three-kings"
        "07-a-man-down" "08-sacrifices" "09-double-corner-win" "10-double-corner-draws"
        "11-the-move" "12-first-position" "13-third-position" "14-second-position"
        "15-fourth-position" "16-wyllie" "17-sturges" "18-leggett" "19-openings" "20-losing-game"
    );
    Course::new("draughts", GameKind::Draughts, "Draughts in twenty lessons", files)
});

impl Course {
    /// The first course of each game, and then the others.
    pub fn all() -> impl Iterator<Item = &'static Course> {
        [&CHESS, &DRAUGHTS, &MORE_CHESS].into_iter().map(|course| &**course)
    }

    /// The courses of one game, in order.
    pub fn of(kind: GameKind) -> impl Iterator<Item = &'static Course> {
        Course::all().filter(move |course| course.kind == kind)
    }

    /// The course with that id, in any letter case.
    pub fn named(id: &str) -> Option<&'static Course> {
        Course::all().find(|course| course.id.eq_ignore_ascii_case(id))
    }

    /// The one to take after it.
    pub fn sequel(&self) -> Option<&'static Course> {
        Course::of(self.kind).skip_while(|course| course.id != self.id).nth(1)
    }

    fn new(id: &'static str, kind: GameKind, title: &'static str, files: &[&str]) -> Course {
        let lesson = |(file, number)| match toml::from_str(file) {
            Ok(lesson) => Lesson { number, ..lesson },
            Err(why) => panic!("lesson {number} of {title}: {why}"),
        };
        let mut lessons: Vec<Lesson> = files.iter().copied().zip(1..).map(lesson).collect();
        taught::note_untaught(&mut lessons);
        Course { id, kind, title, lessons }
    }

    /// Each lesson that teaches a term, with its course and the place of the step. Those whose subject it
    /// is come first, and otherwise they are in order.
    pub fn teaching(kind: GameKind, term: &str) -> Vec<(&'static Course, &'static Lesson, usize)> {
        let of = |course: &'static Course| {
            course.lessons.iter().filter_map(move |it| Some((course, it, it.teaches(term)?)))
        };
        let mut all: Vec<_> = Course::of(kind).flat_map(of).collect();
        all.sort_by_key(|(_, lesson, _)| !lesson.has_subject(term));
        all
    }

    /// The lessons with those words in their titles, or else the one that best teaches them as a term.
    pub fn lessons_about(&self, words: &str) -> Vec<&Lesson> {
        let phrase = Wording::of(words);
        let is_titled = |it: &&Lesson| Wording::of(&it.title).has(&phrase);
        let titled: Vec<&Lesson> = self.lessons.iter().filter(is_titled).collect();
        if !titled.is_empty() {
            return titled;
        }
        let entries = glossary::find(words).into_iter().filter(|entry| entry.game == self.kind);
        let mut teaching = entries.flat_map(|entry| Course::teaching(self.kind, &entry.term));
        Vec::from_iter(
            teaching.find(|(course, ..)| course.id == self.id).map(|(_, lesson, _)| lesson),
        )
    }

    /// The lesson with that number, id or title.
    pub fn lesson(&self, name: &str) -> Option<&Lesson> {
        let name = name.trim();
        self.lessons.iter().find(|lesson| {
            name.parse() == Ok(lesson.number)
                || [&lesson.id, &lesson.title].iter().any(|own| own.eq_ignore_ascii_case(name))
        })
    }
}
