//! The puzzles that the program holds. A line of their files has a FEN, the solution, the squares of
//! the last move, the themes and the rating, with tabs between.

use std::sync::LazyLock;

use fireside_game::{GameKind, Rules};

use super::Puzzle;
use crate::Theme;

/// The source of each of them.
const OWN_SOURCE: &str = "Fireside";

static CHESS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    read::<fireside_chess::Position>(include_str!("../../data/chess-puzzles.tsv"))
});
static DRAUGHTS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    read::<fireside_draughts::Position>(include_str!("../../data/draughts-puzzles.tsv"))
});

/// Those of one game, the easiest first.
pub fn stock(game: GameKind) -> &'static [Puzzle] {
    if game == GameKind::Chess { &CHESS } else { &DRAUGHTS }
}

/// A puzzle as those files have it.
pub fn stock_line(puzzle: &Puzzle) -> String {
    let themes = Theme::spelt(&puzzle.themes);
    let (solution, last) = (puzzle.solution.join(" "), puzzle.last.join(" "));
    format!("{}\t{solution}\t{last}\t{themes}\t{}", puzzle.fen, puzzle.rating)
}

fn read<R: Rules>(file: &str) -> Vec<Puzzle> {
    let words = |field: &str| field.split_whitespace().map(String::from).collect();
    let puzzle = |line: &str| {
        let [fen, solution, last, themes, rating] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Puzzle {
            id: Puzzle::id_of(&R::from_fen(fen).ok()?),
            game: R::KIND,
            fen: fen.into(),
            solution: words(solution),
            also: Vec::new(),
            last: words(last),
            themes: Theme::among(R::KIND, themes.split(' ')),
            rating: rating.parse().ok()?,
            source: OWN_SOURCE.into(),
        })
    };
    file.lines().map(|line| puzzle(line).expect("a sound stock")).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fireside_game::Status;

    use super::*;
    use crate::evidence::after;
    use crate::{Coach, Coached};

    fn is_whole<R: Coached>(fewest: usize) {
        let puzzles = stock(R::KIND);
        assert!(puzzles.len() >= fewest && puzzles.is_sorted_by_key(|puzzle| puzzle.rating));
        assert_eq!(puzzles.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), puzzles.len());
        for puzzle in puzzles {
            let (start, solution) = puzzle.set_up::<R>().unwrap();
            let mates = after(&start, solution.clone()).status() == Status::Checkmate;
            let moves = Some(solution.len().div_ceil(2)).filter(|&moves| mates && moves <= 3);
            assert_eq!(puzzle.themes.iter().find_map(|it| it.moves_to_mate()), moves, "{puzzle:?}");
            assert!(solution.len() % 2 == 1 && !puzzle.themes.is_empty(), "{puzzle:?}");
        }
        for theme in Theme::all(R::KIND) {
            let count = puzzles.iter().filter(|it| it.themes.contains(&theme)).count();
            assert!(count >= 6, "{theme:?} has too few for a page: {count}");
        }
        for band in (700..1900).step_by(200) {
            assert!(
                puzzles.iter().filter(|it| (band..band + 200).contains(&it.rating)).count() >= 12,
                "{band}"
            );
        }
        // A search of another length must mostly agree with the one that chose them.
        let coach = Coach::default().with_nodes(40_000);
        let sample = puzzles.iter().filter(|it| !it.themes.contains(&Theme::END_GAME));
        let sample: Vec<_> =
            sample.step_by(fewest / 60).map(|it| it.set_up::<R>().unwrap()).collect();
        let confirmed =
            sample.iter().filter(|(start, line)| coach.confirms(start.position(), line));
        assert!(10 * confirmed.count() >= 8 * sample.len());
    }

    #[test]
    fn every_theme_and_strength_has_sound_puzzles() {
        is_whole::<fireside_chess::Position>(3_000);
        is_whole::<fireside_draughts::Position>(1_500);
    }
}
