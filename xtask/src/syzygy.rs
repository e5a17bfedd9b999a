//! `cargo xtask syzygy`: our chess tables against a folder of Syzygy files.

use std::cmp::Ordering;
use std::fs::{self, DirEntry};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use fireside_chess::{Board, Man, Move, Position, Role, Square};
use fireside_engine::{Engine, Limits};
use fireside_game::{Game, Notation, Rules, Side};
use fireside_tables::{Family, Syzygy, Tables, Value, Wanted};
use fireside_tutor::Coach;

const WINS_PLAYED: usize = 200;
const MOST_TRIES: usize = 100 * WINS_PLAYED;
/// A hint costs far more than a move, so the coach plays only one in so many.
const ONE_HINTED_IN: usize = 7;
const NODES_A_MOVE: u64 = 500;

/// Compare our chess tables with Syzygy files, on random positions of every ending of up to four men
///
/// Then the engine and the coach's hints, with those files alone, must win some that leave no move to
/// spare under the fifty-move rule.
#[derive(clap::Args)]
pub struct Args {
    /// The folder of the files
    folder: PathBuf,
    /// How many positions; with 0 the wins are only played out
    #[arg(long, default_value_t = 1_000_000)]
    positions: usize,
    /// Keep our tables in this folder [default: in memory]
    #[arg(long, value_name = "FOLDER")]
    tables: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if self.positions > 0 {
            self.compare()?;
        }
        self.play_out()
    }

    fn compare(&self) -> Result<()> {
        let tables = self.tables.clone().map_or_else(Tables::default, Tables::open);
        let tables = tables.with_syzygy(Some(Syzygy::open(&self.folder)?));
        tables.ensure(&Wanted::all(Family::Chess, Family::Chess.most_pieces())?)?;
        let (endings, random) = (tables.endings()?, &mut fastrand::Rng::with_seed(1));
        let (mut differing, mut in_passing) = (0, 0);
        for (nth, (ending, ..)) in endings.iter().cycle().take(self.positions).enumerate() {
            let name = ending.to_string();
            let position = std::iter::repeat_with(|| position_of(&name, random)).flatten().next();
            let position = position.expect("an endless search");
            in_passing += usize::from(position.en_passant().is_some());
            // Following the distances costs a probe for each move, so only some positions do.
            let follows = nth % 11 == 0;
            if !(results_agree(&position, &tables)
                && (!follows || distances_follow(&position, &tables)))
            {
                println!("{name} differs: {}", position.fen());
                differing += 1;
            }
        }
        let (all, count) = (self.positions, endings.len());
        println!(
            "{all} positions of {count} endings, {in_passing} with a capture in passing: {differing} differ"
        );
        ensure!(differing == 0, "the tables differ");
        Ok(())
    }

    fn play_out(&self) -> Result<()> {
        let files = Arc::new(Tables::default().with_syzygy(Some(Syzygy::open(&self.folder)?)));
        let (coach, random) =
            (Coach::default().with_tables(files.clone()), &mut fastrand::Rng::with_seed(1));
        let name_of =
            |file: DirEntry| Some(file.file_name().to_str()?.strip_suffix(".rtbz")?.to_owned());
        let mut names: Vec<String> =
            fs::read_dir(&self.folder)?.flatten().filter_map(name_of).collect();
        names.sort();
        let tries = names.iter().cycle().take(MOST_TRIES);
        let starts = tries.filter_map(|name| at_the_limit(position_of(name, random)?, &files));
        let starts: Vec<Position> = starts.take(WINS_PLAYED).collect();
        ensure!(starts.len() == WINS_PLAYED, "the folder has too few wins with their distances");
        for &start in &starts {
            let mut engine = Engine::new().with_tables(files.clone());
            let search = |game: &Game<Position>| {
                engine.search(game, &Limits::nodes(NODES_A_MOVE), |_| {}).best()
            };
            ensure!(is_won(start, &files, search), "the engine does not win {}", start.fen());
        }
        println!("{WINS_PLAYED} wins played out within the fifty moves");
        for &start in starts.iter().step_by(ONE_HINTED_IN) {
            let hint = |game: &Game<Position>| Some(coach.hint(game, Notation::Algebraic)?.mv);
            ensure!(is_won(start, &files, hint), "the hints do not win {}", start.fen());
        }
        println!("{} of them won by following hints", WINS_PLAYED.div_ceil(ONE_HINTED_IN));
        Ok(())
    }
}

/// A position of the ending with that name, in either colour, and reached by a move that keeps the men.
fn position_of(name: &str, random: &mut fastrand::Rng) -> Option<Position> {
    let (mut board, mut side) = (Board::default(), Side::BOTH[random.usize(..2)]);
    for letter in name.chars() {
        match Role::from_letter(letter) {
            Some(role) => board.set(Square::from_index(random.u8(..64)), Some(Man { side, role })),
            None => side = !side,
        }
    }
    let before =
        Position::from_fen(&format!("{} {}", board.fen(), random.choice(["w", "b"])?)).ok()?;
    let mv = *random.choice(before.legal_moves().iter()).filter(|it| it.promotion().is_none())?;
    Some(before.play(mv)).filter(|it| it.men().len() + 1 == name.len())
}

fn results_agree(position: &Position, tables: &Tables) -> bool {
    let ours = tables.probe(position).map(|value| value.cmp(&Value::Draw));
    ours.is_some() && ours == tables.quick_ruling(position).map(|ruling| ruling.result)
}

/// Whether the distance to the next capture or pawn's move is that of the best move, but for the one
/// ply that the files may round off.
fn distances_follow(position: &Position, tables: &Tables) -> bool {
    let (Some(own), Some(moves)) = (tables.ruling(position), tables.rulings(position)) else {
        return false;
    };
    let is_near =
        |best: Option<u32>| own.zeroing.zip(best).is_some_and(|(a, b)| a.abs_diff(b.max(1)) <= 1);
    own.result == Ordering::Equal || moves.first().is_none_or(|(_, best)| is_near(best.zeroing))
}

/// The same won position, with so many of the fifty moves gone that only the ply which the files may
/// round off is to spare.
fn at_the_limit(position: Position, files: &Tables) -> Option<Position> {
    let plies = files.ruling(&position).filter(|it| it.result.is_gt())?.zeroing?;
    let fen = position.fen();
    let fields: Vec<&str> = fen.split(' ').take(4).collect();
    Position::from_fen(&format!("{} {} 90", fields.join(" "), 99 - plies)).ok()
}

fn is_won(
    start: Position,
    files: &Tables,
    mut choose: impl FnMut(&Game<Position>) -> Option<Move>,
) -> bool {
    let mut game = Game::new(start);
    while game.outcome().is_none() && game.claims().is_empty() {
        let mv = match game.position().turn() == start.turn() {
            true => choose(&game),
            false => files.best_line(game.position()).first().copied(),
        };
        let Some(mv) = mv else { return false };
        game.play(mv);
    }
    game.position().is_checkmate() && game.position().turn() != start.turn()
}
