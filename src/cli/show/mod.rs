//! `fireside show`.

mod drawing;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::scene::{Scene, written_line};
use fireside_game::Side;

use self::drawing::Drawing;
use super::kit::Context;
use super::kit::arguments::Line;
use super::kit::board::Picture;
use super::kit::output::{self, STRONG};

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
        let (line, bottom) = (self.line.into(), if self.flip { Side::Black } else { Side::White });
        let state = self.json.then(|| context.app.game_state(&line)).transpose()?;
        match self.drawing.of(line.clone(), bottom) {
            Some((drawing, path)) => context.app.draw_to_file(&drawing, &path)?,
            None if state.is_none() => print(&context.app.position(&line)?, bottom, context)?,
            None => {}
        }
        state.as_ref().map_or(Ok(()), output::json)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn print(scene: &Scene, bottom: Side, context: &Context) -> Result<()> {
    let (Scene { game, state, .. }, mut out) = (scene, output::stdout());
    writeln!(out, "{}", Picture::of(scene, bottom).draw(context))?;
    match game.result {
        "*" if scene.check.is_some() => writeln!(out, "{STRONG}Check. {state}.{STRONG:#}")?,
        "*" => writeln!(out, "{STRONG}{state}.{STRONG:#}")?,
        result => writeln!(out, "{STRONG}{state}, {result}.{STRONG:#}")?,
    }
    for claim in &game.claims {
        writeln!(out, "A draw may be claimed: {}.", claim.reason())?;
    }
    let played = written_line(&game.played, context.notation);
    let legal = output::legal_moves(&game.legal, context.notation).join(", ");
    for (label, moves) in [("Played", played), ("Legal", legal)] {
        if !moves.is_empty() {
            writeln!(out, "{}", output::wrapped(&format!("{label}: {moves}")))?;
        }
    }
    Ok(writeln!(out, "FEN: {}", game.fen)?)
}
