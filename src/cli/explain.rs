//! `fireside explain`.

use std::process::ExitCode;

use anyhow::Result;
use fireside_app::coach::{Explain, Opening};
use fireside_game::{Side, words};

use super::kit::Context;
use super::kit::arguments::Line;
use super::kit::board::Picture;
use super::kit::output::{self, FAINT, STRONG, say};

/// Name what the last move did and what stands on the board
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    line: Line,
    /// Also list the squares that the man on this square commands
    #[arg(long)]
    square: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let request = Explain { line: self.line.into(), square: self.square };
        let explanation = context.app.explain(&request, self.json)?;
        if self.json {
            output::json(&explanation)?;
            return Ok(ExitCode::SUCCESS);
        }
        let scene = context.app.position(&request.line)?;
        let mut picture = Picture::of(&scene, Side::White);
        if let Some(command) = explanation.terms.first().filter(|_| request.square.is_some()) {
            picture = picture.marking(&command.squares);
        }
        say(format_args!("{}\n{STRONG}{}.{STRONG:#}", picture.draw(context), scene.state))?;
        for remark in explanation.terms {
            say(output::wrapped(&format!("{} {FAINT}({}){FAINT:#}", remark.text, remark.term)))?;
        }
        if let Some(opening) = explanation.opening {
            say(output::wrapped(&format!("Opening: {}.", named(&opening))))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// "Latvian Gambit (C40, a counter gambit), also called Greco Counter Gambit".
fn named(opening: &Opening) -> String {
    let mut text = opening.name.to_string();
    if let Some(eco) = opening.eco {
        text += &format!(" ({eco}, a {})", opening.class.replace('-', " "));
    }
    if !opening.also.is_empty() {
        text += &format!(", also called {}", words::list(&opening.also, "or"));
    }
    text
}
