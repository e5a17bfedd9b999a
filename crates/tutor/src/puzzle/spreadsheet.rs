//! The rows of a CSV file of puzzles: a teacher's spreadsheet, or the Lichess database.

use csv::StringRecord;

/// What each column may be called, in small letters without spaces. An earlier name is preferred.
const FEN: &[&str] =
    &["fen", "fenstring", "fencode", "fenposition", "positionfen", "startfen", "position"];
const SOLUTION: &[&str] =
    &["solution", "solutions", "answer", "answers", "bestmove", "keymove", "moves", "move"];
const TITLE: &[&str] = &["title", "name"];
const RATING: &[&str] = &["rating", "elo"];
const THEMES: &[&str] = &["themes", "theme", "tags", "motif"];

const LICHESS_HEADING: [&str; 8] =
    ["PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes"];
const DELIMITERS: [u8; 3] = *b",;\t";
/// The heading is sought among so many rows that have something in them.
const FIRST_ROWS: usize = 20;

/// One row under the heading. A cell that it lacks is empty.
pub struct Row {
    /// From 1.
    pub line: usize,
    /// The position.
    pub fen: String,
    /// The moves, as they are written.
    pub solution: String,
    /// What the puzzle is called.
    pub title: String,
    /// How hard it is.
    pub rating: String,
    /// What it is about.
    pub themes: String,
    /// Whether it is as Lichess has them, with the adversary's move first.
    pub is_of_lichess: bool,
    /// Why its cells cannot be trusted to be in their columns.
    pub fault: Option<String>,
}

impl Row {
    /// Whether its solution has the form of Lichess's: an even number of moves such as `e2e4`.
    pub fn has_lichess_moves(&self) -> bool {
        is_pairs_of_ids(&self.solution)
    }

    /// The number in its cell for the rating.
    ///
    /// # Errors
    /// There is none.
    pub fn rated(&self) -> Result<u16, String> {
        let number = self.rating.parse().ok().filter(|it| (0.0..=u16::MAX.into()).contains(it));
        let none = || format!("\"{}\" is no rating", fireside_game::words::excerpt(&self.rating));
        number.map(|it: f64| it.round() as u16).ok_or_else(none)
    }
}

/// A file whose columns are known.
pub struct Spreadsheet<'a> {
    text: &'a str,
    delimiter: u8,
    columns: Columns,
    /// How many rows stand above the first puzzle.
    above: usize,
}

impl<'a> Spreadsheet<'a> {
    /// The text as a spreadsheet, if it has a heading that names a column of FENs, or begins as
    /// Lichess's does without one.
    pub fn of(text: &'a str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            for (above, (_, cells)) in records(text, delimiter).take(FIRST_ROWS).enumerate() {
                if let Some(columns) = Columns::under(&cells) {
                    return Some(Spreadsheet { text, delimiter, columns, above: above + 1 });
                }
                if cells.iter().any(begins_with_a_fen) {
                    let columns = Columns::under(&LICHESS_HEADING.as_slice().into())?;
                    let is_rated = cells.get(columns.rating?)?.parse::<f64>().is_ok();
                    let fits = is_rated && are_ids(cells.get(columns.solution?)?);
                    return fits.then_some(Spreadsheet { text, delimiter, columns, above });
                }
            }
            None
        })
    }

    /// Whether most of the first rows of a text have a FEN in a cell, whatever is above them.
    pub fn is_resembled_by(text: &str) -> bool {
        DELIMITERS.into_iter().any(|delimiter| {
            let rows: Vec<_> = records(text, delimiter).take(FIRST_ROWS).collect();
            let with_one =
                rows.iter().filter(|(_, it)| it.len() > 1 && it.iter().any(begins_with_a_fen));
            with_one.count() >= rows.len().div_ceil(2).max(1)
        })
    }

    /// The same columns over a later part of the file.
    pub fn continued_in<'b>(&self, text: &'b str) -> Spreadsheet<'b> {
        Spreadsheet { text, delimiter: self.delimiter, columns: self.columns.clone(), above: 0 }
    }

    /// The headings of the columns that are passed over, other than Lichess's own.
    pub fn unread_columns(&self) -> &[String] {
        &self.columns.unread
    }

    /// Every row that has something in it. A later heading holds for the rows under it.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<'a> {
        let mut columns = self.columns.clone();
        records(self.text, self.delimiter).skip(self.above).filter_map(move |(line, cells)| {
            let is_puzzle = cells.iter().any(begins_with_a_fen);
            match (!is_puzzle).then(|| Columns::under(&cells)).flatten() {
                Some(others) => columns = others,
                None => return Some(columns.row(line, &cells)),
            }
            None
        })
    }
}

/// How far a heading shows that its file is from Lichess.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    None,
    /// It has some of the same columns, as a file that was cut down has, or a teacher's might.
    Partial,
    Whole,
}

/// Where each thing is in a row.
#[derive(Clone)]
struct Columns {
    fen: usize,
    solution: Option<usize>,
    title: Option<usize>,
    rating: Option<usize>,
    themes: Option<usize>,
    count: usize,
    unread: Vec<String>,
    likeness: Likeness,
}

impl Columns {
    fn under(heading: &StringRecord) -> Option<Columns> {
        // That is a tag of a game.
        if heading.get(0).is_some_and(|cell| cell.starts_with("[FEN ")) {
            return None;
        }
        let bare = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let names: Vec<String> = heading.iter().map(bare).collect();
        let place = |name: &str| names.iter().position(|own| own == name);
        let read = [FEN, SOLUTION, TITLE, RATING, THEMES]
            .map(|known| known.iter().find_map(|name| place(name)));
        let [fen, solution, title, rating, themes] = read;
        // By itself that word may head a page of a book.
        let fen = fen.filter(|&fen| names[fen] != "position" || solution.is_some())?;
        let likeness = match solution.is_some() && solution == place("moves") && rating.is_some() {
            true if place("ratingdeviation").is_some() => Likeness::Whole,
            true if place("puzzleid").or(place("themes")).is_some() => Likeness::Partial,
            _ => Likeness::None,
        };
        let is_unread = |&(at, _): &(usize, &str)| {
            likeness != Likeness::Whole && !names[at].is_empty() && !read.contains(&Some(at))
        };
        let unread = heading.iter().enumerate().filter(is_unread).map(|it| it.1.into()).collect();
        Some(Columns { fen, solution, title, rating, themes, count: names.len(), unread, likeness })
    }

    fn row(&self, line: usize, cells: &StringRecord) -> Row {
        let cell = |at: Option<usize>| at.and_then(|at| cells.get(at)).unwrap_or_default();
        let is_of_lichess = self.likeness == Likeness::Whole
            || self.likeness == Likeness::Partial && is_pairs_of_ids(cell(self.solution));
        let later_lines = || cells.iter().flat_map(|cell| cell.lines().skip(1));
        let has_a_fen = |text: &str| text.split([',', ';', '\t', '"']).any(begins_with_a_fen);
        let fault = if later_lines().any(|text| has_a_fen(text) || begins_with_a_fen(text)) {
            let last = line + later_lines().count();
            Some(format!("a quotation mark is not closed, so the rows to line {last} are not read"))
        } else if !is_of_lichess && cells.iter().skip(self.count).any(|it| !it.is_empty()) {
            Some("it has more cells than the heading: put a cell with a comma or a semicolon in quotation marks".into())
        } else {
            None
        };
        let [fen, solution, title, rating, themes] =
            [Some(self.fen), self.solution, self.title, self.rating, self.themes]
                .map(|at| cell(at).to_owned());
        Row { line, fen, solution, title, rating, themes, is_of_lichess, fault }
    }
}

/// The rows that have something in them, each with its line.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter);
    // Text in memory, with rows of any length, gives no error.
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    records.filter(|cells| cells.iter().any(|cell| !cell.is_empty())).filter_map(|cells| {
        // A record is said to begin where the last one ended, before any blank lines.
        let place = cells.position()?;
        let blank = text.as_bytes()[place.byte() as usize..].iter().take_while(|&&it| it == b'\n');
        Some((place.line() as usize + blank.count(), cells))
    })
}

/// Whether the first word of a text has the look of a position of either game.
pub fn begins_with_a_fen(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.matches('/').count() == 7 && first.chars().all(|it| it.is_alphanumeric() || it == '/')
        || first.starts_with(['W', 'B']) && first.matches(':').count() == 2
}

fn are_ids(moves: &str) -> bool {
    let is_id = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', rest @ ..] if rest.len() < 2);
    !moves.is_empty() && moves.split_whitespace().all(is_id)
}

fn is_pairs_of_ids(moves: &str) -> bool {
    are_ids(moves) && moves.split_whitespace().count().is_multiple_of(2)
}
