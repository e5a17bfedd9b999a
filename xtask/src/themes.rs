//! How often the coach names the theme that a puzzle is tagged with.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fireside_chess::Position;
use fireside_game::{Game, Notation, Rules};
use fireside_tutor::puzzle::spreadsheet::{Row, Spreadsheet};
use fireside_tutor::{Term, explain};

/// A Lichess theme, our term for it, and the percentage that must be named.
const THEMES: [(&str, Term, f64); 8] = [
    ("fork", Term::Fork, 99.0),
    ("doubleCheck", Term::DoubleCheck, 99.0),
    ("discoveredAttack", Term::DiscoveredAttack, 90.0),
    ("pin", Term::Pin, 90.0),
    ("skewer", Term::Skewer, 90.0),
    ("hangingPiece", Term::EnPrise, 90.0),
    ("backRankMate", Term::BackRankMate, 90.0),
    ("smotheredMate", Term::SmotheredMate, 90.0),
];

/// Report the share of tagged puzzles in whose solution the coach names the theme
#[derive(clap::Args)]
pub struct Args {
    /// Puzzles in the form of the Lichess database
    puzzles: PathBuf,
    /// List the puzzles that are missed
    #[arg(long)]
    misses: bool,
}

struct Puzzle {
    row: Row,
    named: Vec<Term>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let cannot_read = || format!("cannot read {}", self.puzzles.display());
        let puzzles = fs::read_to_string(&self.puzzles).with_context(cannot_read)?;
        let puzzles = read(&puzzles).with_context(cannot_read)?;
        let mut short = Vec::new();
        println!("{:<18}{:>8}{:>8}{:>9}{:>8}", "theme", "tagged", "named", "share", "target");
        for (theme, term, target) in THEMES {
            let tagged =
                puzzles.iter().filter(|puzzle| puzzle.row.themes.split(' ').any(|it| it == theme));
            let (named, missed): (Vec<_>, Vec<_>) = tagged.partition(|p| p.named.contains(&term));
            let (named, tagged) = (named.len(), named.len() + missed.len());
            let share = 100.0 * named as f64 / tagged.max(1) as f64;
            println!("{theme:<18}{tagged:>8}{named:>8}{share:>8.1}%{target:>7}%");
            if self.misses {
                for Puzzle { row, .. } in missed {
                    println!("  line {}: {}, {}", row.line, row.fen, row.solution);
                }
            }
            short.extend((share < target).then_some(theme));
        }
        ensure!(short.is_empty(), "below the target: {}", short.join(", "));
        Ok(())
    }
}

fn read(csv: &str) -> Result<Vec<Puzzle>> {
    let puzzle = |row: Row| {
        let named =
            named_in(&row.fen, &row.solution).with_context(|| format!("line {}", row.line))?;
        Ok(Puzzle { row, named })
    };
    Spreadsheet::of(csv).context("it is not of that form")?.rows().map(puzzle).collect()
}

/// The terms that are named to the solver's credit. The first move is the opponent's. A man en
/// prise counts only if the solver's next move takes that very man.
fn named_in(fen: &str, moves: &str) -> Result<Vec<Term>> {
    let mut game = Game::new(Position::from_fen(fen)?);
    let solver = !game.position().turn();
    let mut named = Vec::new();
    let mut remarks = explain(&game, Notation::Algebraic);
    for text in moves.split(' ') {
        let mv = game.read(text, Notation::Algebraic)?;
        let solves = game.position().turn() == solver;
        if solves && remarks.iter().any(|r| r.term == Term::EnPrise && r.cells == [mv.to().cell()])
        {
            named.push(Term::EnPrise);
        }
        game.play(mv);
        remarks = explain(&game, Notation::Algebraic);
        let credited = remarks.iter().filter(|r| r.side == Some(solver) && r.term != Term::EnPrise);
        named.extend(credited.map(|remark| remark.term));
    }
    Ok(named)
}
