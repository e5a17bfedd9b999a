//! A review as prose.

use std::io::{self, Write};

use fireside_game::{Side, words};
use fireside_record::Record;
use fireside_tutor::{Coached, Grade, Kind, Note, Review};

use super::graph;
use crate::cli::kit::output::{self, BAD, FAINT, GOOD, STRONG, WARY};

/// How many kinds of mistake the summary names.
const COMMONEST: usize = 5;

/// One game: who played, the graph, the notes, and a count for each of `sides`.
pub fn game<R: Coached>(
    title: &str,
    record: &Record<R>,
    review: &Review<R>,
    notes: &[Note<R>],
    sides: &[Side],
) -> io::Result<()> {
    let mut out = output::stdout();
    let first = R::KIND.first_to_move();
    let name = |side: Side| record.tags.known(&side.to_string()).map(words::excerpt);
    let [one, other] = [first, !first].map(|side| name(side).unwrap_or(side.to_string()));
    let result = record.outcome.map_or("unfinished", |outcome| outcome.score(R::KIND));
    writeln!(out, "{STRONG}{title}{one} v {other}, {result}{STRONG:#}")?;
    if let Some(opening) = fireside_tutor::opening(review.game()) {
        writeln!(out, "{}", opening.name)?;
    }
    writeln!(out, "\n{}\n", graph::draw(review, notes))?;
    for note in notes {
        let style = [GOOD, STRONG, WARY, BAD][note.grade as usize];
        let (head, rest) = note.text.split_at(note.text.len() - note.comment.len());
        let [best, got] = note.chances.map(|chances| (100.0 * chances).round());
        let fall = match note.grade {
            Grade::Good => String::new(),
            _ => format!(" {FAINT}({best}%→{got}%){FAINT:#}"),
        };
        writeln!(out, "{}\n", output::wrapped(&format!("{style}{head}{style:#}{rest}{fall}")))?;
    }
    for &side in sides {
        let who = name(side).map_or(side.to_string(), |name| format!("{name} ({side})"));
        let own = notes.iter().filter(|note| note.side == side);
        writeln!(out, "{who}: {}.", faults(&own.map(|note| note.grade).collect::<Vec<_>>()))?;
    }
    Ok(())
}

/// "1 inaccuracy, 0 mistakes and 2 blunders".
fn faults(grades: &[Grade]) -> String {
    let counted = |grade| match grades.iter().filter(|&&given| given == grade).count() {
        count if count != 1 && grade == Grade::Inaccuracy => format!("{count} inaccuracies"),
        count => words::count(count, grade.id()),
    };
    words::list(&Grade::FAULTS.map(counted), "and")
}

/// What one player's games came to.
pub fn summary(
    player: &str,
    games: usize,
    grades: &[Grade],
    habits: &[(Kind, usize)],
) -> io::Result<()> {
    let mut out = output::stdout();
    let (player, games) = (words::excerpt(player), words::count(games, "game"));
    writeln!(out, "\n{STRONG}{player}, in {games}: {}.{STRONG:#}", faults(grades))?;
    if !habits.is_empty() {
        writeln!(out, "The commonest kinds of mistake:")?;
    }
    for (kind, count) in habits.iter().take(COMMONEST) {
        writeln!(out, "{count:>5}  {}", kind.habit())?;
    }
    Ok(())
}
