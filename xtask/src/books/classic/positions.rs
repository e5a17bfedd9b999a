//! The ways to set out a position: as lists of men, or as a diagram in some book's symbols.

use fireside_game::{Cell, Figure, GameKind, Notation, Placed, Rules, Side};

/// The position in the manner of that number.
pub(super) fn set_out<R: Rules>(position: &R, manner: usize) -> String {
    let men = position.men();
    let body = match manner % 5 {
        0 | 1 => Side::BOTH.map(|side| list::<R>(&men, side)).join("\n\n"),
        symbols => diagram(&men, symbols),
    };
    format!("{body}\n\n{} to play.\n\n", position.turn())
}

fn list<R: Rules>(men: &[Placed], side: Side) -> String {
    let mut own: Vec<&Placed> = men.iter().filter(|man| man.side == side).collect();
    own.sort_by_key(|man| man.figure);
    let phrase = |like: &[&Placed]| {
        let squares: Vec<String> = like
            .iter()
            .filter_map(|man| R::square_name(man.cell, side, Notation::Descriptive))
            .collect();
        let name = match (like[0].figure, like.len()) {
            (Figure::Man, 2..) => "men".into(),
            (figure, count) => format!("{}{}", figure.name(), if count > 1 { "s" } else { "" }),
        };
        format!("{name} on {}", fireside_game::words::list(&squares, "and"))
    };
    let phrases: Vec<String> = own.chunk_by(|a, b| a.figure == b.figure).map(phrase).collect();
    format!("{side}{} {}.", if R::KIND == GameKind::Chess { ":" } else { "" }, phrases.join(";\n"))
}

fn diagram(men: &[Placed], symbols: usize) -> String {
    let rule = "   +----+----+----+----+----+----+----+----+";
    let row = |rank: u8| {
        let man = |file| men.iter().find(|man| Some(man.cell) == Cell::new(file, rank));
        let cells = (0..8).map(|file| man(file).map(|man| symbol(man, symbols)));
        match symbols {
            2 => format!(
                "    {}",
                cells.map(|cell| format!("{:3}", cell.unwrap_or(".".into()))).collect::<String>()
            ),
            _ => format!(
                " {} |{}\n{rule}",
                rank + 1,
                cells.map(|cell| format!("{:^4}|", cell.unwrap_or_default())).collect::<String>()
            ),
        }
    };
    let rows: Vec<String> = (0..8).rev().map(row).collect();
    format!("{}\n{}", if symbols == 2 { "" } else { rule }, rows.join("\n"))
}

fn symbol(man: &Placed, symbols: usize) -> String {
    let letter = match man.figure {
        Figure::Knight if symbols == 2 => "N".into(),
        Figure::Knight => "Kt".into(),
        figure => figure.name()[..1].to_uppercase(),
    };
    match (man.figure, symbols) {
        (Figure::Man, 2) => man.side.pick("w", "b").into(),
        (Figure::Crowned, 2) => man.side.pick("W", "B").into(),
        (Figure::Man, 3) => man.side.pick("o", "*").into(),
        (Figure::Crowned, 3) => man.side.pick("oo", "**").into(),
        (_, 2) => man.side.pick(letter.clone(), letter.to_lowercase()),
        (_, 3) => format!("{}{letter}", man.side.pick('^', '#')),
        _ => format!("{}{letter}", man.side.pick('W', 'B')),
    }
}
