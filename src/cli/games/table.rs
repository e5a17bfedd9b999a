//! A list of games, set in columns that fit the screen.

use fireside_app::games::ListedGame;
use fireside_game::words;
use textwrap::core::display_width;

use crate::cli::kit::output::{STRONG, padded};

/// The most that is shown of a name, and the least that is worth showing.
const WIDEST: usize = 30;
const NARROWEST: usize = 15;
const GAP: usize = 2;
/// What a narrow screen does without, the least needed first.
const SPARE: [&str; 5] = ["Collection", "Moves", "Game", "Opening", "Date"];

struct Column {
    /// The heading, and then a cell for each game.
    cells: Vec<String>,
    width: usize,
}

/// The table's lines, within the width of the `screen` if there is one.
pub fn draw(games: &[ListedGame], screen: Option<usize>) -> String {
    let column = |heading: &str, cell: fn(&ListedGame) -> String| {
        let cells = games.iter().map(|game| words::printable(&cell(game)));
        let cells: Vec<String> = [heading.into()].into_iter().chain(cells).collect();
        let width = cells.iter().map(|cell| display_width(cell)).max().unwrap_or(0).min(WIDEST);
        Column { cells, width }
    };
    let by_event = games.iter().filter(|game| goes_by_event(game)).count();
    let first_name = match by_event {
        0 => "White",
        all if all == games.len() => "Event",
        _ => "White or event",
    };
    let mut columns = vec![
        column("No.", |game| game.id.to_string()),
        column("Game", |game| game.kind.id().into()),
        column("Date", |game| game.date.clone()),
        column(first_name, |game| {
            if goes_by_event(game) { &game.event } else { &game.white }.clone()
        }),
        column("Black", |game| game.black.clone()),
        column("Result", |game| game.result.clone()),
        column("Moves", |game| game.plies.div_ceil(2).to_string()),
        column("Opening", |game| game.opening.clone()),
        column("Collection", |game| game.collection.clone()),
    ];
    if by_event == games.len() {
        columns.retain(|column| column.cells[0] != "Black");
    }
    if let Some(screen) = screen {
        fit(&mut columns, screen);
    }
    let line = |row: usize| {
        let cell =
            |Column { cells, width }: &Column| padded(&shortened(&cells[row], *width), width + GAP);
        columns.iter().map(cell).collect::<String>().trim_end().to_string()
    };
    let heading = format!("{STRONG}{}{STRONG:#}", line(0));
    [heading].into_iter().chain((1..=games.len()).map(line)).collect::<Vec<_>>().join("\n")
}

/// Whether it names no player, as is usual in a book, but has a title.
fn goes_by_event(game: &ListedGame) -> bool {
    game.white.is_empty() && game.black.is_empty() && !game.event.is_empty()
}

/// Drops columns until the rest could fit, and then cuts the widest until they do.
fn fit(columns: &mut Vec<Column>, screen: usize) {
    let fits = |columns: &[Column], most: usize| {
        columns.iter().map(|column| column.width.min(most) + GAP).sum::<usize>() <= screen + GAP
    };
    for spare in SPARE {
        if !fits(columns, NARROWEST) {
            columns.retain(|column| column.cells[0] != spare);
        }
    }
    let most = (NARROWEST..=WIDEST).rfind(|&most| fits(columns, most)).unwrap_or(NARROWEST);
    columns.iter_mut().for_each(|column| column.width = column.width.min(most));
}

fn shortened(text: &str, width: usize) -> String {
    if display_width(text) <= width {
        return text.into();
    }
    let ends = text.char_indices().map(|(end, _)| end);
    let end = ends.take_while(|&end| display_width(&text[..end]) < width).last().unwrap_or(0);
    format!("{}…", &text[..end])
}

#[cfg(test)]
mod tests {
    use fireside_app::{App, Job};

    use super::*;

    #[test]
    fn the_table_gives_up_only_as_much_as_the_screen_asks() {
        let home = tempfile::tempdir().unwrap();
        let app = App::at(home.path().into());
        let tags =
            r#"[White "Nepomniachtchi, Ian"] [Black "丁立人 丁立人 丁立人"] [Date "2023.04.09"]"#;
        app.import_games(
            "match",
            format!("{tags} 1. d4 d5 2. c4 e6 1/2-1/2").as_bytes(),
            None,
            &Job::new(drop),
        )
        .unwrap();
        let games = app.list_games(&Default::default(), 0, 1).unwrap().games;
        assert_eq!(draw(&games, Some(200)), draw(&games, None));
        for screen in 50..130 {
            assert!(draw(&games, Some(screen)).lines().all(|line| display_width(line) <= screen));
        }
        assert_eq!(
            draw(&games, Some(80)).lines().last().unwrap(),
            "1    2023.04.09  Nepomniachtchi,…  丁立人 丁立人 …   1/2-1/2  Queen's Gambit …"
        );
    }
}
