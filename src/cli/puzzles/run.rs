//! `fireside puzzles --clock`.

use std::time::{Duration, Instant};

use anyhow::Result;
use fireside_app::practice::{Deed, RunScore, Try};
use fireside_game::GameKind;

use super::sitting::dialogue;
use super::solver::{End, Solver};
use crate::cli::kit::Context;
use crate::cli::kit::output::{FAINT, STRONG, say};

pub fn against_the_clock(game: Option<GameKind>, context: &Context) -> Result<()> {
    let mut dialogue = dialogue(context);
    let (app, job) = (dialogue.app.clone(), &context.job);
    let run = app.begin_run(game)?;
    say(format_args!(
        "You have {} seconds, and {} misses end the run. A skip is a miss.",
        run.seconds, run.misses
    ))?;
    let (deadline, mut solved, mut missed) =
        (Instant::now() + Duration::from_secs(run.seconds), 0, 0);
    for id in &run.puzzles {
        let left = deadline.saturating_duration_since(Instant::now()).as_secs();
        say(format_args!(
            "\n{FAINT}{solved} solved, {missed} missed, {}:{:02} left{FAINT:#}\n",
            left / 60,
            left % 60
        ))?;
        let view = app.try_puzzle(id, &Try::default(), Deed::Look, job)?;
        match Solver::new(&mut dialogue, context, view).until(deadline).solve(false)? {
            End::Solved => solved += 1,
            End::Missed if missed + 1 < run.misses => missed += 1,
            _ => break,
        }
    }
    say(format_args!(
        "\n{STRONG}{}{STRONG:#}",
        app.end_run(&RunScore { game: run.game, solved })?.message
    ))
}
