//! Arguments that several commands take.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fireside_app::{CHECKERS, Id, game_named, position};
use fireside_engine::Level;
use fireside_game::{GameKind, Variant};

/// A position, and moves to play from it.
#[derive(clap::Args)]
pub struct Line {
    /// `chess`, `draughts`, or a FEN of either game
    position: String,
    /// Moves to play first, in any notation of that game, with or without their numbers
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// At draughts, `losing` is the game that the side who cannot move wins
    #[arg(long, value_parser = variant())]
    variant: Option<Variant>,
}

impl From<Line> for position::Line {
    fn from(Line { position, moves, variant }: Line) -> Self {
        position::Line {
            variant: Id(variant.unwrap_or_default()),
            ..Self::of_arguments(position, moves)
        }
    }
}

/// Parses one of `choices` by its id.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| id(choice))).try_map(move |text| {
        let is_it = |&choice: &T| id(choice).eq_ignore_ascii_case(&text);
        choices.iter().copied().find(is_it).ok_or("no such choice")
    })
}

/// Parses the name of a variant.
pub fn variant() -> impl TypedValueParser<Value = Variant> {
    one_of(Variant::ALL, Variant::id)
}

/// Parses the name of a game.
pub fn game() -> impl TypedValueParser<Value = GameKind> {
    let [chess, draughts] = GameKind::BOTH.map(|kind| PossibleValue::new(kind.id()));
    PossibleValuesParser::new([chess, draughts.alias(CHECKERS)])
        .try_map(|name| game_named(&name).ok_or("no such game"))
}

/// Parses a time in seconds, which may be a fraction.
pub fn seconds(text: &str) -> Result<Duration, String> {
    const A_YEAR: f64 = 365.0 * 24.0 * 3600.0;
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= A_YEAR => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give a number of seconds above 0, such as 5 or 0.5".into()),
    }
}

/// A strength of play.
pub fn rating(text: &str) -> Result<Level, String> {
    Level::rated(text.trim().parse().unwrap_or(0))
}
