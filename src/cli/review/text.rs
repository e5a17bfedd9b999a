//! A review as prose.

use std::io::{self, Write};

use fireside_app::coach::Note;
use fireside_app::review::{ReviewedGame, ReviewedGames};
use fireside_game::{Side, words};
use fireside_tutor::Grade;

use super::graph;
use crate::cli::kit::output::{self, BAD, FAINT, GOOD, STRONG, WARY};

/// How many kinds of mistake the summary names.
const COMMONEST: usize = 5;

/// One game: who played, what decided it, the graph, the notes, and a count for each side that was reviewed.
pub fn game(out: &mut dyn Write, title: &str, reviewed: &ReviewedGame) -> io::Result<()> {
    let ReviewedGame { game, review, names, sides, .. } = reviewed;
    let (first, name) = (game.game.first_to_move(), |side: Side| names[side.index()].clone());
    let [one, other] = [first, !first].map(|side| name(side).unwrap_or(side.to_string()));
    let result = if game.result == "*" { "unfinished" } else { game.result };
    writeln!(out, "{STRONG}{title}{one} v {other}, {result}{STRONG:#}")?;
    if let Some(opening) = &review.opening {
        writeln!(out, "{}", opening.name)?;
    }
    let decisive = review.notes.iter().filter(|note| review.turning_points.contains(&note.ply));
    for (place, note) in decisive.enumerate() {
        let heading = if place == 0 { "\nThe game turned on:\n" } else { "" };
        let gist = format!("{}{}.", &note.text[..note.heading], note.gist);
        writeln!(out, "{STRONG}{heading}{STRONG:#}{}", output::wrapped(&gist))?;
    }
    for (place, remedy) in review.practice.iter().enumerate() {
        let heading = if place == 0 { "\nTo practise:\n" } else { "" };
        let advice = format!("{} lost most by {}. {}", *remedy.side, remedy.habit, remedy.text);
        writeln!(out, "{STRONG}{heading}{STRONG:#}{}", output::wrapped(&advice))?;
    }
    writeln!(out, "\n{}\n", graph::draw(reviewed))?;
    for note in &review.notes {
        let style = [GOOD, STRONG, WARY, BAD][*note.grade as usize];
        let (head, rest) = note.text.split_at(note.heading);
        let [best, got] = note.chances.map(|chances| (100.0 * chances).round());
        let fall = match *note.grade {
            Grade::Good => String::new(),
            _ => format!(" {FAINT}({best}%→{got}%){FAINT:#}"),
        };
        writeln!(out, "{}\n", output::wrapped(&format!("{style}{head}{style:#}{rest}{fall}")))?;
    }
    for &side in sides {
        let who = name(side).map_or(side.to_string(), |name| format!("{name} ({side})"));
        writeln!(out, "{who}: {}.", faults(review.notes.iter().filter(|note| *note.side == side)))?;
    }
    match review.puzzles {
        Some(count @ 1..) => {
            writeln!(out, "`fireside puzzles` has {} from it.", words::count(count, "new puzzle"))
        }
        None if review.notes.iter().any(|note| *note.grade == Grade::Blunder) => {
            writeln!(
                out,
                "{FAINT}If you played in it, --player NAME makes puzzles of your blunders.{FAINT:#}"
            )
        }
        _ => Ok(()),
    }
}

/// "1 inaccuracy, 0 mistakes and 2 blunders".
fn faults<'a>(notes: impl Iterator<Item = &'a Note> + Clone) -> String {
    let counted = |grade| match notes.clone().filter(|note| *note.grade == grade).count() {
        count if count != 1 && grade == Grade::Inaccuracy => format!("{count} inaccuracies"),
        count => words::count(count, grade.id()),
    };
    words::list(&Grade::FAULTS.map(counted), "and")
}

/// What one player's games came to.
pub fn summary(
    out: &mut dyn Write,
    player: &str,
    ReviewedGames { games, habits, namesakes, .. }: &ReviewedGames,
) -> io::Result<()> {
    let faults = faults(games.iter().flat_map(|game| &game.review.notes));
    let (player, games) = (words::excerpt(player), words::count(games.len(), "game"));
    writeln!(out, "\n{STRONG}{player}, in {games}: {faults}.{STRONG:#}")?;
    if let Some(whose) = namesakes {
        writeln!(out, "{}", output::wrapped(whose))?;
    }
    if !habits.is_empty() {
        writeln!(out, "The commonest kinds of mistake:")?;
    }
    habits
        .iter()
        .take(COMMONEST)
        .try_for_each(|habit| writeln!(out, "{:>5}  {}", habit.count, habit.name))
}
