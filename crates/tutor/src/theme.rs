//! What puzzles are about.

use fireside_game::GameKind;

use crate::glossary;

const MATES: [&str; 3] = ["mate-in-one", "mate-in-two", "mate-in-three"];

const OF_CHESS: &[&str] = &[
    "checkmate",
    MATES[0],
    MATES[1],
    MATES[2],
    "back-rank-mate",
    "smothered-mate",
    "en-prise",
    "fork",
    "pin",
    "skewer",
    "discovered-attack",
    "double-check",
    "trap",
    "removing-the-guard",
    "deflection",
    "decoy",
    "combination",
    "promotion",
    "end-game",
];

const OF_DRAUGHTS: &[&str] = &[
    "two-for-one",
    "stroke",
    "breeches",
    "squeeze",
    "attack",
    "trap",
    "fix",
    "block",
    "crowning",
    "the-move",
    "end-game",
];

/// A term of the glossary by which puzzles are sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Theme(&'static str);

impl Theme {
    /// Of any puzzle with few men, whatever else it is about.
    pub const END_GAME: Theme = Theme("end-game");

    /// Those of one game.
    pub fn all(game: GameKind) -> impl Iterator<Item = Theme> {
        let ids = if game == GameKind::Chess { OF_CHESS } else { OF_DRAUGHTS };
        ids.iter().map(|&id| Theme(id))
    }

    /// Those of that game which are among the `terms`, each once.
    pub fn among<'a>(game: GameKind, terms: impl IntoIterator<Item = &'a str>) -> Vec<Theme> {
        let terms: Vec<&str> = terms.into_iter().collect();
        Theme::all(game).filter(|theme| terms.contains(&theme.0)).collect()
    }

    /// The one that the glossary finds for `word`, which may leave the "mate" off "back-rank mate".
    pub fn named(game: GameKind, word: &str) -> Option<Theme> {
        let found = |word: &str| {
            let entries = glossary::find(word).into_iter().filter(|entry| entry.game == game);
            Theme::among(game, entries.map(|entry| entry.term.as_str())).pop()
        };
        let is_word = word.contains(char::is_alphanumeric);
        found(word).or_else(|| found(&format!("{word} mate")).filter(|_| is_word))
    }

    /// That of a mate in so many moves, if it is short enough to have one.
    pub(crate) fn mate_in(moves: usize) -> Option<Theme> {
        MATES.get(moves.checked_sub(1)?).map(|&id| Theme(id))
    }

    /// The number of moves, if it is a mate in so many.
    pub fn moves_to_mate(self) -> Option<usize> {
        MATES.iter().position(|&id| id == self.0).map(|place| place + 1)
    }

    /// Their terms, with spaces between.
    pub fn spelt(themes: &[Theme]) -> String {
        themes.iter().map(|theme| theme.0).collect::<Vec<_>>().join(" ")
    }

    /// Its term.
    pub const fn id(self) -> &'static str {
        self.0
    }

    /// Its heading in the glossary of that game.
    pub fn name(self, game: GameKind) -> &'static str {
        let entry = glossary::entries().iter().find(|it| it.game == game && it.term == self.0);
        entry.map_or(self.0, |entry| &entry.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_theme_is_found_by_its_id_and_by_its_name_in_the_glossary() {
        for game in GameKind::BOTH {
            for theme in Theme::all(game) {
                assert_eq!(Theme::named(game, theme.id()), Some(theme));
                assert_eq!(Theme::named(game, theme.name(game)), Some(theme));
            }
        }
        assert_eq!(Theme::named(GameKind::Draughts, "pin"), None);
        let named = |word| Theme::named(GameKind::Chess, word).map(Theme::id);
        assert_eq!(
            ["mate in 1", "mateIn2", "back rank", ""].map(named),
            [Some("mate-in-one"), Some("mate-in-two"), Some("back-rank-mate"), None]
        );
    }
}
