//! `fireside puzzles standing`.

use anyhow::Result;
use fireside_app::practice::{GameStanding, Standing};
use fireside_game::words;

use crate::cli::kit::output::{STRONG, WARY, say};

pub fn print(standing: &Standing) -> Result<()> {
    let Standing { due, waiting, new_today, .. } = standing;
    let today = words::count(*new_today, "new puzzle");
    say(format_args!(
        "{due} due now, and {waiting} to come back later. Today you have tried {today}."
    ))?;
    standing.games.iter().try_for_each(print_game)
}

fn print_game(standing: &GameStanding) -> Result<()> {
    let GameStanding { game, rating, provisional, tried, solved, mistakes, best_run, .. } =
        standing;
    let (game, doubt) =
        (words::capitalised(game.id()), if *provisional { ", a guess so far" } else { "" });
    say(format_args!(
        "\n{STRONG}{game}: rated {rating}{STRONG:#}{doubt}; {solved} solved of {tried} tried."
    ))?;
    if let Some(best) = best_run {
        say(format_args!("Your best run against the clock is {best}."))?;
    }
    for theme in &standing.themes {
        let score = if theme.tried > 0 {
            format!("{} of {}", theme.solved, theme.tried)
        } else {
            String::new()
        };
        let weak = if theme.weak { format!("  {WARY}weak{WARY:#}") } else { String::new() };
        say(format!("  --theme {:20}{score}{weak}", theme.term).trim_end())?;
    }
    if *mistakes > 0 {
        say(format_args!("  --mine: {}", words::count(*mistakes as usize, "puzzle")))?;
    }
    standing.collections.iter().try_for_each(|it| {
        say(format_args!(
            "  --from \"{}\": {}",
            words::printable(&it.name),
            words::count(it.puzzles as usize, "puzzle")
        ))
    })
}
