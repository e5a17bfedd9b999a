//! What the players see of a game.

use std::time::Instant;

use fireside_game::{Game, GameKind, Moment, Notation, Rules, Side, words};
use fireside_play::{Laws, Player, Sitting, clock_face};
use textwrap::core::display_width;

use crate::cli::kit::Context;
use crate::cli::kit::board::Picture;
use crate::cli::kit::output::{self, BAD, FAINT, GOOD, STRONG, padded};

/// Who plays whom, and under what conditions.
pub fn heading<R: Rules>(sitting: &Sitting<R>) -> String {
    let conditions = sitting.conditions();
    let game = words::capitalised(R::KIND.id());
    let mut sentences = vec![match conditions.lone_human() {
        Some(own) => format!(
            "{STRONG}{game}.{STRONG:#} You have {own}, against {}.",
            conditions.player(!own)
        ),
        None => format!("{STRONG}{game}{STRONG:#}, for two players."),
    }];
    sentences.extend(conditions.handicap.map(|handicap| {
        format!("{} gives the odds of {}.", handicap.giver, handicap.odds.id().replace('-', " "))
    }));
    sentences.extend(conditions.ballot.map(|ballot| {
        let drawn = sitting.game().moves().take(ballot.plies());
        format!(
            "The {} ballot gives {}.",
            ballot.id(),
            sitting.game().start().write_line(drawn, Notation::default())
        )
    }));
    sentences.extend(conditions.clock.map(|clock| format!("The clock is {clock}.")));
    sentences.extend(match conditions.laws {
        Laws::Casual => None,
        Laws::TouchMove => Some("Touch-move applies.".into()),
        Laws::Classic => Some("Touch-move applies, with the old penalty.".into()),
    });
    sentences
        .extend(conditions.blindfold.then(|| "You are blindfold: `peek` shows the board.".into()));
    output::wrapped(&sentences.join(" "))
}

/// How to type a move, with one that is legal now as the example.
pub fn instructions<R: Rules>(now: &Moment<R>, notation: Notation) -> String {
    let familiar =
        ["P-K4", "11-15", "22-18"].into_iter().find_map(|text| now.read(text, notation).ok());
    let example = familiar.or(now.position().legal_moves().first().copied()).map(|mv| {
        let [descriptive, algebraic] = Notation::BOTH.map(|notation| now.write(mv, notation));
        match (R::KIND, notation) {
            (GameKind::Draughts, _) => format!(" by its squares, such as {algebraic}"),
            (_, Notation::Descriptive) => format!(" such as {descriptive} or {algebraic}"),
            _ => format!(" such as {algebraic}"),
        }
    });
    let example = example.unwrap_or_default();
    output::wrapped(&format!(
        "Type a move{example}. `moves` lists them all, and `help` the commands."
    ))
}

/// A move, with its SAN beside it if that is another name.
fn named<R: Rules>(moment: &Moment<R>, mv: R::Move, notation: Notation) -> String {
    let (name, san) = (moment.write(mv, notation), moment.write(mv, Notation::Algebraic));
    if name == san { name } else { format!("{name} {FAINT}({san}){FAINT:#}") }
}

/// "White plays 1. P-K4 (e4)".
pub fn announcement<R: Rules>(before: &Moment<R>, mv: R::Move, notation: Notation) -> String {
    let check = before.after(mv).position().checked_king().map(|_| format!(" {BAD}Check!{BAD:#}"));
    let (side, number) = (before.position().turn(), before.number());
    format!("{side} plays {number} {}{}", named(before, mv, notation), check.unwrap_or_default())
}

/// The last `rows` rows of the score, in two columns.
pub fn score<R: Rules>(game: &Game<R>, rows: usize, notation: Notation) -> Vec<String> {
    let moves = game.history().chunk_by(|(first, _), _| first.opens_move());
    let mut table: Vec<(u32, [String; 2])> = (moves.rev().take(rows))
        .map(|plies| {
            let mut pair = ["...".into(), String::new()];
            for (moment, mv) in plies {
                pair[usize::from(!moment.opens_move())] = named(moment, *mv, notation);
            }
            (plies[0].0.position().move_number(), pair)
        })
        .collect();
    table.reverse();
    let width = table.iter().map(|(_, [first, _])| display_width(first)).max().unwrap_or(0);
    let row = |(number, [first, second]): &(u32, [String; 2])| {
        format!("{number:>3}. {}  {second}", padded(first, width))
    };
    table.iter().map(row).map(|row| row.trim_end().into()).collect()
}

/// The board, with the latest moves beside it.
pub fn board<R: Rules>(game: &Game<R>, bottom: Side, context: &Context) -> String {
    let picture = Picture::of(game, bottom).draw(context);
    let width = picture.lines().map(display_width).max().unwrap_or(0) + 1;
    let mut rows = score(game, picture.lines().count(), context.notation).into_iter();
    let beside = |line: &str| rows.next().map_or(line.into(), |row| padded(line, width) + &row);
    picture.lines().map(beside).collect::<Vec<String>>().join("\n")
}

/// Both clocks, if there are any.
pub fn clocks<R: Rules>(sitting: &Sitting<R>) -> Option<String> {
    let face =
        |side| Some(format!("{side} {}", clock_face(sitting.time_left(side, Instant::now())?)));
    Some(format!("{}   {}", face(R::KIND.first_to_move())?, face(!R::KIND.first_to_move())?))
}

/// The offer that stands, or the claim that may be made.
pub fn draw_notice<R: Rules>(sitting: &Sitting<R>) -> Option<String> {
    let claim =
        sitting.claim().map(|claim| format!("Type `draw` to claim a draw: {}.", claim.reason()));
    claim.or(sitting.offer().map(|side| match sitting.conditions().player(side) {
        Player::Human => format!("{side} offers a draw. {} may `accept` or `decline`.", !side),
        engine => format!("{engine} offers a draw. You may `accept`, or play on."),
    }))
}

/// The result and its reason, once the game is over.
pub fn ending<R: Rules>(sitting: &Sitting<R>) -> Option<String> {
    let ending = sitting.ending()?;
    let mut text =
        format!("{GOOD}{}. {}{GOOD:#}", ending.describe(), ending.outcome().score(R::KIND));
    if sitting.conditions().blindfold {
        let peeks = words::count(sitting.peeks() as usize, "peek");
        text += &format!("\nPlayed blindfold, with {peeks}.");
    }
    Some(text)
}
