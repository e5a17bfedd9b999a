//! `fireside explain`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_game::{Cell, Game, Notation, Refusal, Rules, Side, words};
use fireside_tutor::{Coached, Opening, Remark};

use super::kit::Context;
use super::kit::arguments::Line;
use super::kit::board::Picture;
use super::kit::output::{self, FAINT, STRONG};
use crate::json;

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
        for_game!(self.line.kind()?, R => {
            self.explain(&self.line.game::<R>(context.notation)?, context)
        })
    }

    fn explain<R: Coached>(&self, game: &Game<R>, context: &Context) -> Result<ExitCode> {
        let mut remarks = fireside_tutor::explain(game, context.notation);
        let mut picture = Picture::of(game, Side::White);
        if let Some(square) = &self.square {
            let cell = find_man(game.position(), square, context.notation)?;
            remarks.splice(..0, game.position().command(cell, context.notation));
            picture.marked.clone_from(&remarks[0].cells);
        }
        if self.json {
            output::json(&json::coach::explain(game, &remarks))?;
        } else {
            writeln!(output::stdout(), "{}", picture.draw(context))?;
            print(game, &remarks)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The occupied square that `text` names. A descriptive name is counted from the side of the man's
/// owner, and failing that from the side to move.
fn find_man<R: Rules>(position: &R, text: &str, notation: Notation) -> Result<Cell, Refusal> {
    let (men, turn) = (position.men(), position.turn());
    if R::read_square(text, turn).is_empty() {
        let text = words::excerpt(text);
        let fault = format!("it has no square \"{text}\": write K4 or e4, or at draughts 18");
        return Err(Refusal::bad_position(fault));
    }
    for (counter, owner) in [(turn, turn), (!turn, !turn), (turn, !turn)] {
        let mut cells = R::read_square(text, counter);
        cells.retain(|&cell| men.iter().any(|man| (man.cell, man.side) == (cell, owner)));
        let names = |notation| -> Vec<String> {
            cells.iter().filter_map(|&cell| R::square_name(cell, counter, notation)).collect()
        };
        match cells[..] {
            [] => {}
            [cell] => return Ok(cell),
            _ => {
                return Err(Refusal::ambiguous(text, &names(notation), names(Notation::Algebraic)));
            }
        }
    }
    Err(Refusal::bad_position(format!("no man stands on {}", words::excerpt(text))))
}

fn print<R: Coached>(game: &Game<R>, remarks: &[Remark]) -> Result<()> {
    let mut out = output::stdout();
    writeln!(out, "{STRONG}{}.{STRONG:#}", game.status().describe(game.position().turn()))?;
    for remark in fireside_tutor::worth_saying(remarks) {
        let line = format!("{} {FAINT}({}){FAINT:#}", remark.text, remark.term.id());
        writeln!(out, "{}", output::wrapped(&line))?;
    }
    if let Some(opening) = fireside_tutor::opening(game) {
        writeln!(out, "{}", output::wrapped(&format!("Opening: {}.", named(opening))))?;
    }
    Ok(())
}

/// "Latvian Gambit (C40, a counter gambit), also called Greco Counter Gambit".
fn named(opening: &Opening) -> String {
    let mut text = opening.name.to_string();
    if let Some(eco) = opening.eco {
        text += &format!(" ({eco}, a {})", opening.class.id().replace('-', " "));
    }
    if !opening.also.is_empty() {
        text += &format!(", also called {}", words::list(&opening.also, "or"));
    }
    text
}
