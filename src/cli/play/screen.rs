//! What the players see of a game.

use std::time::Duration;

use fireside_app::play::Standing;
use fireside_app::scene::{Move, written_line};
use fireside_game::{Notation, Odds, Side, words};
use fireside_play::{Handicap, Laws, Player, clock_face};
use textwrap::core::display_width;

use crate::cli::kit::Context;
use crate::cli::kit::board::Picture;
use crate::cli::kit::output::{self, BAD, FAINT, GOOD, STRONG, padded};

/// Who plays whom, and under what conditions.
pub fn heading(standing: &Standing, notation: Notation) -> String {
    let Standing { agreed, scene, .. } = standing;
    let is_losing = scene.game.variant.is_some();
    let game =
        if is_losing { "The losing game".into() } else { words::capitalised(scene.game.kind.id()) };
    let mut sentences = vec![match agreed.lone_human() {
        Some(own) => {
            format!(
                "{STRONG}{game}.{STRONG:#} You have {own}, against {}.",
                standing.player(!own).name
            )
        }
        None => format!("{STRONG}{game}{STRONG:#}, for two players."),
    }];
    sentences.extend(is_losing.then(|| "The side that has no men or no move wins.".into()));
    sentences.extend(agreed.handicap.map(|Handicap { odds, giver }| match odds {
        Odds::MoveTwice => format!("{} may move twice running, once: `twice` says when.", !giver),
        _ => format!("{giver} gives the odds of {}.", odds.id().replace('-', " ")),
    }));
    sentences.extend(agreed.ballot.map(|ballot| {
        let drawn = &scene.game.played[..ballot.plies().min(scene.game.played.len())];
        format!("The {} ballot gives {}.", ballot.id(), written_line(drawn, Notation::default()))
    }));
    let given = scene.game.played.get(..agreed.opening_plies).filter(|moves| !moves.is_empty());
    sentences
        .extend(given.map(|moves| format!("The opening is {}.", written_line(moves, notation))));
    sentences.extend(agreed.clock.map(|clock| format!("The clock is {clock}.")));
    sentences.extend(match agreed.laws {
        Laws::Casual => None,
        Laws::TouchMove => Some("Touch-move applies.".into()),
        Laws::Classic => Some("Touch-move applies, with the old penalty.".into()),
    });
    sentences.extend(agreed.blindfold.then(|| "You are blindfold: `peek` shows the board.".into()));
    output::wrapped(&sentences.join(" "))
}

/// How to type a move, with one that is allowed now as the example.
pub fn instructions(legal: &[Move], notation: Notation) -> String {
    let is_familiar =
        |mv: &&Move| ["P-K4", "11-15", "22-18"].contains(&mv.names.written(Notation::Descriptive));
    let example = legal.iter().find(is_familiar).or(legal.first()).map(|mv| {
        match (mv.names.written(notation), mv.names.written(Notation::Algebraic)) {
            (squares, _) if squares.starts_with(char::is_numeric) => {
                format!(" by its squares, such as {squares}")
            }
            (name, san) if name == san => format!(" such as {name}"),
            (name, san) => format!(" such as {name} or {san}"),
        }
    });
    let example = example.unwrap_or_default();
    output::wrapped(&format!(
        "Type a move{example}. `moves` lists them all, and `help` the commands."
    ))
}

/// A move, with its SAN beside it if that is another name.
fn named(mv: &Move, notation: Notation) -> String {
    let (name, san) = (mv.names.written(notation), mv.names.written(Notation::Algebraic));
    if name == san { name.into() } else { format!("{name} {FAINT}({san}){FAINT:#}") }
}

/// "White plays 1. P-K4 (e4)".
pub fn announcement(mv: &Move, notation: Notation) -> String {
    let check = if mv.gives_check { format!(" {BAD}Check!{BAD:#}") } else { String::new() };
    format!("{} plays {} {}{check}", *mv.side, mv.number_written(), named(mv, notation))
}

/// The last `rows` rows of the score, in two columns.
pub fn score(played: &[&Move], rows: usize, notation: Notation) -> Vec<String> {
    let mut table: Vec<(u32, [String; 2])> =
        (played.chunk_by(|first, second| first.opens_move && !second.opens_move).rev().take(rows))
            .map(|plies| {
                let mut pair = ["...".into(), String::new()];
                plies.iter().for_each(|mv| pair[usize::from(!mv.opens_move)] = named(mv, notation));
                (plies[0].number, pair)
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
pub fn board(standing: &Standing, bottom: Side, context: &Context) -> String {
    let picture = Picture::of(&standing.scene, bottom).draw(context);
    let width = picture.lines().map(display_width).max().unwrap_or(0) + 1;
    let mut rows =
        score(&standing.moves_made(), picture.lines().count(), context.notation).into_iter();
    let beside = |line: &str| rows.next().map_or(line.into(), |row| padded(line, width) + &row);
    picture.lines().map(beside).collect::<Vec<String>>().join("\n")
}

/// The time that `side` has left, if there is a clock.
pub fn time_left(standing: &Standing, side: Side) -> Option<Duration> {
    standing.player(side).milliseconds.map(Duration::from_millis)
}

/// Both clocks, if there are any.
pub fn clocks(standing: &Standing) -> Option<String> {
    let first = standing.scene.game.kind.first_to_move();
    let face = |side| Some(format!("{side} {}", clock_face(time_left(standing, side)?)));
    Some(format!("{}   {}", face(first)?, face(!first)?))
}

/// The offer that stands, or the claim that may be made.
pub fn draw_notice(standing: &Standing) -> Option<String> {
    let claim = standing.claim.map(|reason| format!("Type `draw` to claim a draw: {reason}."));
    claim.or(standing.offer.map(|side| match standing.agreed.player(*side) {
        Player::Human => format!("{} offers a draw. {} may `accept` or `decline`.", *side, !*side),
        Player::Engine(_) => {
            format!("{} offers a draw. You may `accept`, or play on.", standing.player(*side).name)
        }
    }))
}

/// The result and its reason, once the game is over.
pub fn ending(standing: &Standing) -> Option<String> {
    let mut text =
        format!("{GOOD}{}. {}{GOOD:#}", standing.ending.as_ref()?, standing.scene.game.result);
    if standing.agreed.blindfold {
        text +=
            &format!("\nPlayed blindfold, with {}.", words::count(standing.peeks as usize, "peek"));
    }
    Some(text)
}
