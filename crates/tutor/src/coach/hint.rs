//! Help that gives away as little as it can at each step.

use fireside_engine::Line;
use fireside_game::{Cell, Game, GameKind, Notation, Rules};

use super::judge::sentence;
use super::played_line::PlayedLine;
use super::reasons::wins;
use crate::{Coached, Term};

/// The way to the best move, in three steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint<R: Rules> {
    /// The idea, then the man, then the move, each in a sentence.
    pub steps: [String; 3],
    /// Where the man stands.
    pub cell: Cell,
    /// The move.
    pub mv: R::Move,
}

impl<R: Coached> Hint<R> {
    pub(super) fn new(
        game: &Game<R>,
        best: &Line<R>,
        proved: bool,
        notation: Notation,
    ) -> Option<Self> {
        let line = PlayedLine::new(game, best, notation);
        let (mv, (cell, _)) = (*best.moves.first()?, line.ends(0)?);
        let man = game.position().men().into_iter().find(|man| man.cell == cell)?;
        let square = R::square_name(cell, man.side, notation)?;
        let doing = line.first_tactic().map(|tactic| tactic.doing).or_else(|| line.deed()?.doing);
        let why = doing.filter(|_| !best.score.is_win()).map(|doing| format!(", {doing}"));
        let steps = [
            idea(&line, proved),
            format!("Look at your {} on {square}", man.figure.name()),
            format!("Play {}{}", line.name(0), why.unwrap_or_default()),
        ];
        Some(Hint { steps: steps.map(|step| sentence(&step)), cell, mv })
    }
}

fn idea<R: Coached>(line: &PlayedLine<R>, proved: bool) -> String {
    let (position, is_chess) = (line.position(0), R::KIND == GameKind::Chess);
    let idea = match (line.line.score.moves(), line.first_tactic()) {
        _ if position.legal_moves().len() == 1 => "You have only one legal move",
        (Some(moves @ 1..), _) if is_chess => return format!("You can mate in {moves}"),
        (Some(moves @ 1..), _) => return format!("Look for a move that {}", wins(moves, proved)),
        (Some(_), _) => "Against best play the game is lost, so hold out as long as you can",
        _ if proved => "The ending is a draw: find a move that holds it",
        _ if position.checked_king().is_some() => {
            "You are in check: weigh taking the checker, interposing, and moving the king"
        }
        _ if !is_chess && !position.is_settled() => "You must capture: see where each way leads",
        (_, Some(tactic)) => return format!("Look for {}", tactic.name),
        _ => plain_idea(line),
    };
    idea.into()
}

fn plain_idea<R: Coached>(line: &PlayedLine<R>) -> &'static str {
    let takes_a_gift = line.taken(0).iter().any(|man| line.is_en_prise(0, man.cell));
    match line.deed().map(|deed| deed.term) {
        _ if line.sacrifices(0) && line.material_win(line.mover()).is_some() => {
            "Give something up, to win more back"
        }
        _ if line.recaptures() => "A man of yours has just been taken: take back",
        _ if takes_a_gift => "An adverse man is en prise",
        Some(Term::Promotion) => "A pawn can be promoted",
        Some(Term::Crowning) => "A man can be crowned",
        Some(Term::Defend) => "One of your men is en prise",
        Some(Term::Castling) => "See to the safety of your king",
        Some(Term::Develop) => "Get on with your development",
        _ if !line.taken(0).is_empty() => "Look at your captures",
        _ if line.position(1).checked_king().is_some() => "Look at your checks",
        _ if !line.taken(1).is_empty() && !line.taken(2).is_empty() => "Offer an exchange",
        _ => "A quiet move is best here: find a man that could stand better",
    }
}
