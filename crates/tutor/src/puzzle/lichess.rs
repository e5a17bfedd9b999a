//! Puzzles in the CSV of the Lichess database, with or without its heading.

use fireside_chess::Position;
use fireside_game::{Game, GameKind, Notation, Rules, words};

use super::Puzzle;
use crate::Theme;

/// The columns that are read, and where the database has each.
const COLUMNS: [(&str, usize); 4] = [("FEN", 1), ("Moves", 2), ("Rating", 3), ("Themes", 7)];
const MOST_MOVES: usize = 100;

/// Lichess's themes, and our terms for them.
const THEMES: [(&str, &str); 17] = [
    ("mate", "checkmate"),
    ("backRankMate", "back-rank-mate"),
    ("smotheredMate", "smothered-mate"),
    ("hangingPiece", "en-prise"),
    ("fork", "fork"),
    ("pin", "pin"),
    ("skewer", "skewer"),
    ("discoveredAttack", "discovered-attack"),
    ("discoveredCheck", "discovered-attack"),
    ("doubleCheck", "double-check"),
    ("trappedPiece", "trap"),
    ("capturingDefender", "removing-the-guard"),
    ("deflection", "deflection"),
    ("attraction", "decoy"),
    ("sacrifice", "combination"),
    ("promotion", "promotion"),
    ("endgame", "end-game"),
];

/// One row of the file.
pub struct Row {
    /// From 1.
    pub line: usize,
    /// Its puzzle, or why it has none.
    pub puzzle: Result<Puzzle, String>,
}

/// The rows of a file, unless its first line shows it to be of another kind. A spreadsheet may have put
/// semicolons or tabs between the fields.
pub fn rows(text: &str) -> Option<impl Iterator<Item = Row>> {
    let records = |delimiter| {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter);
        // Text in memory, with rows of any length, gives no error.
        reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
    };
    let is_fen = |field: &str| field.eq_ignore_ascii_case("FEN") || field.matches('/').count() == 7;
    let fits = |&delimiter: &u8| {
        records(delimiter)
            .next()
            .is_some_and(|first| first.len() >= COLUMNS.len() && first.iter().any(is_fen))
    };
    let mut columns = COLUMNS.map(|(_, usual)| usual);
    Some(records(b",;\t".iter().copied().find(fits)?).filter_map(move |record| {
        let column = |name| record.iter().position(|field| field.eq_ignore_ascii_case(name));
        if column("FEN").is_some() {
            columns = COLUMNS.map(|(name, _)| column(name).unwrap_or(usize::MAX));
            return None;
        }
        // A record is said to begin where the last one ended, before any blank lines.
        let place = record.position()?;
        let blank = text.as_bytes()[place.byte() as usize..].iter().take_while(|&&it| it == b'\n');
        let line = place.line() as usize + blank.count();
        let fields = columns.map(|column| record.get(column).unwrap_or_default());
        record.iter().any(|field| !field.is_empty()).then(|| Row { line, puzzle: puzzle(fields) })
    }))
}

/// The first of the moves is the adversary's.
fn puzzle([fen, moves, rating, themes]: [&str; 4]) -> Result<Puzzle, String> {
    let mut game = Game::new(Position::from_fen(fen).map_err(|why| why.to_string())?);
    let ids: Vec<&str> = moves.split_whitespace().collect();
    if !(2..=MOST_MOVES).contains(&ids.len()) || !ids.len().is_multiple_of(2) {
        return Err(format!(
            "it must have an even number of moves from 2 to {MOST_MOVES}, the adversary's first"
        ));
    }
    let mut start = None;
    for id in ids {
        game.play(game.read(id, Notation::Algebraic).map_err(|why| why.to_string())?);
        start.get_or_insert_with(|| game.clone());
    }
    let solution: Vec<_> = game.moves().skip(1).collect();
    let number = rating.parse::<f64>().ok().filter(|it| (0.0..=u16::MAX.into()).contains(it));
    let rating = number
        .ok_or_else(|| format!("\"{}\" is no rating", words::excerpt(rating)))?
        .round() as u16;
    let ours =
        THEMES.iter().filter(|(theirs, _)| themes.split_whitespace().any(|theme| theme == *theirs));
    let themes = Theme::among(GameKind::Chess, ours.map(|(_, ours)| *ours));
    Ok(Puzzle { rating, themes, ..Puzzle::new(&start.unwrap_or(game), &solution) })
}
