//! Puzzles written out: for programs, as records, or as a worksheet.

use std::path::Path;

use fireside_diagram::{Diagram, Paper, Problem, Worksheet};
use fireside_game::{GameKind, NodeId, Notation, Rules, Tree, words};
use fireside_record::Record;
use fireside_tutor::Theme;
use fireside_tutor::puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::standing::{rating_at, usual_game};
use crate::app::App;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{Download, has_extension};
use crate::id::Id;
use crate::job::Job;
use crate::json::json_line;

pub const USUAL_COUNT: usize = 12;
pub const MOST_ON_A_WORKSHEET: usize = 600;
/// So that no two sheets are the same, they are drawn from this many times their number.
const DRAWN_FROM: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleFormat {
    Json,
    Pgn,
    Pdn,
    Pdf,
}

#[derive(Deserialize)]
pub struct Export {
    pub to: PuzzleFormat,
    /// With 0, all.
    pub count: Option<usize>,
    /// 6 or 12.
    pub per_page: Option<u8>,
    pub paper: Option<Id<Paper>>,
    pub title: Option<String>,
}

#[derive(Serialize)]
struct Listing<'a> {
    puzzles: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    game: Id<GameKind>,
    fen: &'a str,
    solution: &'a [String],
    themes: Vec<&'static str>,
    rating: u16,
    source: &'a str,
}

impl PuzzleFormat {
    pub const ALL: [PuzzleFormat; 4] =
        [PuzzleFormat::Json, PuzzleFormat::Pgn, PuzzleFormat::Pdn, PuzzleFormat::Pdf];

    pub const fn id(self) -> &'static str {
        ["json", "pgn", "pdn", "pdf"][self as usize]
    }

    /// The one that a file's name promises.
    pub fn of_file(path: &Path) -> Option<PuzzleFormat> {
        PuzzleFormat::ALL.into_iter().find(|format| has_extension(path, format.id()))
    }

    fn game(self) -> Option<GameKind> {
        [None, Some(GameKind::Chess), Some(GameKind::Draughts), None][self as usize]
    }
}

impl App {
    pub fn export_puzzles(&self, choice: &Choice, export: &Export, job: &Job) -> Result<Download> {
        let media_type =
            if export.to == PuzzleFormat::Pdf { "application/pdf" } else { Download::PLAIN_TEXT };
        Ok(Download::whole(
            format!("puzzles.{}", export.to.id()),
            media_type,
            self.written(choice, export, job)?,
        ))
    }

    /// The same to a file, or to standard output.
    pub fn write_puzzles(
        &self,
        choice: &Choice,
        export: &Export,
        file: Option<&Path>,
        job: &Job,
    ) -> Result<()> {
        let (output, bytes) =
            (self.output(file, &[export.to.id()])?, self.written(choice, export, job)?);
        output.write(|out| Ok(out.write_all(&bytes)?))
    }

    fn written(&self, choice: &Choice, export: &Export, job: &Job) -> Result<Vec<u8>> {
        let game = match (choice.game, export.to.game()) {
            (Some(asked), Some(held)) if *asked != held => {
                return Err(Error::inconsistent(format!(
                    "that format is for {held}, not {}",
                    *asked
                )));
            }
            (asked, held) => asked.or(held.map(Id)),
        };
        let choice = &Choice { game, ..choice.clone() };
        let puzzles = self.chosen(choice, export.count.unwrap_or(USUAL_COUNT))?;
        if let Some(asked) = export.count.filter(|&asked| (1..asked).contains(&puzzles.len())) {
            job.warn(format_args!(
                "{asked} puzzles were asked for, but only {} could be found",
                puzzles.len()
            ));
        }
        let record = |puzzle: &Puzzle| for_game!(puzzle.game, R => record::<R>(puzzle));
        Ok(match export.to {
            PuzzleFormat::Json => {
                (json_line(&Listing { puzzles: puzzles.iter().map(listed).collect() }) + "\n")
                    .into()
            }
            _ if puzzles.is_empty() => return Err(choice.none_found()),
            PuzzleFormat::Pdf => self.worksheet(&puzzles, choice, export)?,
            _ => puzzles.iter().map(record).collect::<Result<String>>()?.into(),
        })
    }

    /// Those of a set in its own order, and others near a rating with the easiest first.
    fn chosen(&self, choice: &Choice, count: usize) -> Result<Vec<Puzzle>> {
        if count == 0 || choice.only.is_some() || choice.is_of_a_set() && choice.rating.is_none() {
            return self.first_puzzles(choice, false, if count == 0 { usize::MAX } else { count });
        }
        let (mut searches, attempts) = (choice.searches()?, self.library.attempts()?);
        searches.sort_by_key(|search| search.kind != usual_game(&attempts));
        let mut puzzles = Vec::new();
        for search in searches {
            if puzzles.is_empty() {
                let rating = choice.rating.unwrap_or(rating_at(search.kind, &attempts).points());
                puzzles = self.puzzles_near(&search, rating, count.saturating_mul(DRAWN_FROM))?;
            }
        }
        fastrand::shuffle(&mut puzzles);
        puzzles.truncate(count);
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        Ok(puzzles)
    }

    fn worksheet(&self, puzzles: &[Puzzle], choice: &Choice, export: &Export) -> Result<Vec<u8>> {
        if puzzles.len() > MOST_ON_A_WORKSHEET {
            let count = puzzles.len();
            return Err(Error::refused(format!(
                "a worksheet holds {MOST_ON_A_WORKSHEET} puzzles at most, not {count}"
            )));
        }
        let is_close_set = match export.per_page {
            None | Some(6) => false,
            Some(12) => true,
            Some(other) => {
                return Err(Error::malformed(format!("a page has 6 diagrams or 12, not {other}")));
            }
        };
        let (notation, on_white) =
            (self.notation(), self.preferences_or_defaults().draughts_on_white());
        let problem =
            |puzzle: &Puzzle| for_game!(puzzle.game, R => problem::<R>(puzzle, notation, on_white));
        let worksheet = Worksheet {
            title: words::printable(
                &export.title.clone().unwrap_or_else(|| title(choice, puzzles[0].game)),
            ),
            paper: *export.paper.unwrap_or_default(),
            is_close_set,
            problems: puzzles.iter().map(problem).collect::<Result<_>>()?,
        };
        worksheet.pdf().map_err(|why| {
            Error::new(ErrorKind::Failed, format!("cannot set the worksheet: {why}"))
        })
    }
}

fn title(choice: &Choice, game: GameKind) -> String {
    let theme = choice.theme.as_ref().and_then(|word| Theme::named(game, word));
    let set = match &choice.from {
        Some(name) => name.clone(),
        None if choice.is_of_a_set() => "Puzzles from your games".into(),
        None => format!("{} puzzles", words::capitalised(game.id())),
    };
    theme.map_or(set.clone(), |theme| format!("{set}: {}", theme.name(game).to_lowercase()))
}

fn listed(puzzle: &Puzzle) -> Listed<'_> {
    let Puzzle { id, game, fen, solution, themes, rating, source, .. } = puzzle;
    let themes = themes.iter().map(|theme| theme.id()).collect();
    Listed { id, game: Id(*game), fen, solution, themes, rating: *rating, source }
}

fn record<R: Rules>(puzzle: &Puzzle) -> Result<String> {
    let (start, solution) = puzzle.set_up::<R>()?;
    let mut record = Record::new(Tree::new(*start.position()));
    record.tree.add_line(NodeId::ROOT, solution);
    record.tags.set("Event", &puzzle.source);
    record.tags.set("PuzzleRating", puzzle.rating.to_string());
    record.tags.set("PuzzleThemes", Theme::spelt(&puzzle.themes));
    Ok(record.to_string())
}

fn problem<R: Rules>(puzzle: &Puzzle, notation: Notation, on_white: bool) -> Result<Problem> {
    let (start, solution) = puzzle.set_up::<R>()?;
    let (mut diagram, turn) = (Diagram::of(start.position(), notation), start.position().turn());
    (diagram.bottom, diagram.on_white) = (turn, on_white);
    let themes: Vec<_> =
        puzzle.themes.iter().map(|theme| theme.name(R::KIND).to_lowercase()).collect();
    let themes =
        if themes.is_empty() { String::new() } else { format!("  ({})", themes.join(", ")) };
    // Numbers of moves would be taken for those of the problems.
    let moves: Vec<String> =
        start.now().along(solution).map(|(at, mv)| at.write(mv, notation)).collect();
    let moves: Vec<String> = moves.chunks(2).map(|pair| pair.join(", ")).collect();
    let mate_in = puzzle.themes.iter().find_map(|theme| theme.moves_to_mate());
    Ok(Problem { diagram, turn, mate_in, answer: moves.join("; ") + &themes })
}
