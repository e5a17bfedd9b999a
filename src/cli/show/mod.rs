//! `fireside show`.

mod drawing;
mod picture;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::pictures::BoardReport;
use fireside_app::scene::{GameState, NamedMove, Scene, written_line};
use fireside_game::Side;
use serde::Serialize;

use self::drawing::Drawing;
use self::picture::Choice;
use super::kit::Context;
use super::kit::arguments::Line;
use super::kit::board::Picture;
use super::kit::output::{self, STRONG};

/// Show the board after some moves, with its state and its legal moves
///
/// POSITION may also be a PNG, JPEG, GIF, WebP or TIFF picture of a diagram; `-` is standard input.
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
    #[command(flatten)]
    choice: Choice,
}

/// The men of a picture need not make a position, and then have no state.
#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    state: Option<GameState<NamedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagrams: Option<&'a [BoardReport]>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (mut line, bottom) =
            (self.line.into(), if self.flip { Side::Black } else { Side::White });
        let seen = self.choice.look(&mut line, context)?;
        let unplayable = seen.as_ref().filter(|_| line.moves.is_empty()).and_then(|seen| {
            let why = context.app.position(&line).err()?;
            output::warning(format!("no game can be played from these men: {why}"));
            Some(seen)
        });
        let has_state = self.json && unplayable.is_none();
        let state = has_state.then(|| context.app.game_state(&line)).transpose()?;
        match (self.drawing.of(line.clone(), bottom), unplayable) {
            (Some((drawing, path)), _) => context.app.draw_to_file(&drawing, &path)?,
            _ if self.json => {}
            (None, Some(seen)) => seen.print(bottom, context)?,
            (None, None) => print(&context.app.position(&line)?, bottom, context)?,
        }
        if self.json {
            output::json(&Shown { state, diagrams: seen.as_ref().map(|seen| &seen.reports[..]) })?;
        }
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
