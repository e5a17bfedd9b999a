//! A line of EPD: a position, and operations of which `bm`, `pv`, `dm` and `id` are read.

use fireside_game::{Game, GameKind, Notation, words};
use fireside_tutor::puzzle::Puzzle;
use fireside_tutor::puzzle::spreadsheet::begins_with_a_fen;
use fireside_tutor::{Coach, Coached};

use super::{NO_HEADING, problem};

/// A position of chess has so many fields, and perhaps two counters after them.
const FIELDS: usize = 4;

pub(super) fn is_blank(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with(['#', '%'])
}

pub(super) fn begins_with_a_position(line: &str) -> bool {
    let has_cells = line.split(';').next().is_some_and(|it| it.contains(',') && !it.contains('"'));
    begins_with_a_fen(line) && !(has_cells && GameKind::of_fen(line) == Some(GameKind::Chess))
}

pub(super) fn puzzle(line: &str, coach: &Coach) -> Result<Puzzle, String> {
    let kind = line.split_whitespace().next().and_then(GameKind::of_fen);
    for_game!(kind.ok_or("it does not begin with a position")?, R => read::<R>(line, coach))
}

fn read<R: Coached>(line: &str, coach: &Coach) -> Result<Puzzle, String> {
    let line = line.replacen(';', " ;", 1);
    let words: Vec<&str> = line.split_whitespace().collect();
    let counters = words.iter().skip(FIELDS).take_while(|word| word.parse::<u32>().is_ok()).count();
    let fields = if R::KIND == GameKind::Chess { FIELDS + counters } else { 1 };
    let (fen, rest) = words.split_at(fields.min(words.len()));
    let start = Game::new(R::from_fen(&fen.join(" ")).map_err(|why| why.to_string())?);

    let (rest, mut is_quoted) = (rest.join(" "), false);
    let operations: Vec<&str> = (rest.split(|letter| {
        is_quoted ^= letter == '"';
        letter == ';' && !is_quoted
    }))
    .collect();
    let operand = |code: &str| {
        operations.iter().find_map(|it| it.trim().strip_prefix(code)?.strip_prefix(' '))
    };
    let operands = |code| operand(code).unwrap_or_default().split_whitespace();
    let read =
        |game: &Game<R>, text| game.read(text, Notation::Algebraic).map_err(|why| why.to_string());

    // A row of a spreadsheet has a move where an operation would be. `c3 "..."` is a comment.
    let first = operations.iter().find(|it| !it.trim().is_empty()).filter(|it| !it.contains('"'));
    let word = first.and_then(|it| it.split_whitespace().find(|word| !word.ends_with('.')));
    if word.is_some_and(|word| start.read(word, Notation::Algebraic).is_ok()) {
        return Err(format!("its solution must follow `bm` or `pv`; or else {NO_HEADING}"));
    }

    let mate = operand("dm").or_else(|| operand("bm")?.strip_prefix('#')).map(str::trim);
    let best = operands("bm").filter(|word| !word.starts_with('#')).map(|text| read(&start, text));
    let best: Vec<R::Move> = best.collect::<Result<_, _>>()?;
    let mut game = start.clone();
    for text in operands("pv") {
        game.play(read(&game, text)?);
    }
    let given: Vec<R::Move> = match game.moves().next() {
        Some(first) if best.is_empty() || best.contains(&first) => game.moves().collect(),
        _ => best.first().copied().into_iter().collect(),
    };
    let mating = || coach.mating_line(start.position(), &given);
    let line = match mate {
        Some(moves) if moves.starts_with('-') => {
            return Err("the side to move is mated, so it has nothing to solve".into());
        }
        Some(moves) => {
            let is_soon = |line: &Vec<R::Move>| {
                moves.parse().is_ok_and(|moves: usize| line.len() / 2 < moves)
            };
            mating()
                .filter(is_soon)
                .ok_or_else(|| format!("no mate in {} was found", words::excerpt(moves)))?
        }
        None if given.is_empty() => Vec::new(),
        None => mating().unwrap_or(given.clone()),
    };
    let others = best.iter().filter(|&mv| Some(mv) != line.first());
    others.clone().try_for_each(|&mv| problem::check_sound(&start, &[mv], coach))?;
    Ok(Puzzle {
        also: others.map(|&mv| start.position().move_id(mv)).collect(),
        source: operand("id").unwrap_or_default().trim_matches(['"', ' ']).into(),
        ..problem::checked(&start, &line, coach)?
    })
}
