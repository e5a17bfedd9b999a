//! `fireside show`.

mod drawing;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_game::{Game, Rules, Side, Status};

use self::drawing::Drawing;
use super::kit::Context;
use super::kit::arguments::Line;
use super::kit::board::Picture;
use super::kit::output::{self, STRONG};
use crate::json;

/// Show the board after some moves, with its state and its legal moves
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    line: Line,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    #[command(flatten)]
    drawing: Drawing,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        for_game!(self.line.kind()?, R => self.show::<R>(context))?;
        Ok(ExitCode::SUCCESS)
    }

    fn show<R: Rules>(&self, context: &Context) -> Result<()> {
        let bottom = if self.flip { Side::Black } else { Side::White };
        let game = self.line.game::<R>(context.notation);
        if self.json {
            let game = game?;
            self.drawing.write::<R>(&self.line, bottom, context)?;
            output::json(&json::position::show(&game))?;
        } else if !self.drawing.write::<R>(&self.line, bottom, context)? {
            print(&game?, bottom, context)?;
        }
        Ok(())
    }
}

fn print<R: Rules>(game: &Game<R>, bottom: Side, context: &Context) -> Result<()> {
    let (position, mut out) = (game.position(), output::stdout());
    writeln!(out, "{}", Picture::of(game, bottom).draw(context))?;
    let state = game.status().describe(position.turn());
    match game.outcome() {
        Some(outcome) => writeln!(out, "{STRONG}{state}, {}.{STRONG:#}", outcome.score(R::KIND))?,
        None if position.checked_king().is_some() => {
            writeln!(out, "{STRONG}Check. {state}.{STRONG:#}")?
        }
        None => writeln!(out, "{STRONG}{state}.{STRONG:#}")?,
    }
    for claim in game.claims() {
        writeln!(out, "A draw may be claimed: {}.", claim.reason())?;
    }
    if !game.history().is_empty() {
        let played = game.start().write_line(game.moves(), context.notation);
        writeln!(out, "{}", output::wrapped(&format!("Played: {played}")))?;
    }
    if game.status() == Status::Playing {
        let legal = position.legal_moves().to_vec();
        let legal = output::legal_moves(game.now(), legal, context.notation).join(", ");
        writeln!(out, "{}", output::wrapped(&format!("Legal: {legal}")))?;
    }
    writeln!(out, "FEN: {}", position.fen())?;
    Ok(())
}
