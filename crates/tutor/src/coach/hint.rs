//! Help that gives away as little as it can at each step.

use fireside_engine::Line;
use fireside_game::{Cell, GameKind, Notation, Rules};

use super::comparison::mate_or_gain;
use super::wording::{Teller, deed, name_of, sentence, wins};
use crate::evidence::{Juncture, Menace, Motif, Threat};
use crate::{Coached, Term, material};

const EN_PRISE: &str =
    "An adverse man is en prise: your opponent has left something that is worth taking";
/// A mate in so many moves can be worked out.
const NEAR_MATE: i32 = 3;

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
        now: &Juncture<R>,
        best: &Line<R>,
        is_proved: bool,
        notation: Notation,
    ) -> Option<Self> {
        let line = &now.play_out(best);
        let teller = Teller { line, notation, is_proved };
        let (mv, (cell, _)) = (*best.moves.first()?, line.ends(0)?);
        let man = line.man_on(0, cell)?;
        let square = R::square_name(cell, man.side, notation)?;
        let motifs = mate_or_gain(line).map(|reason| reason.motifs).unwrap_or_default();
        let tactic = motifs.first().filter(|it| it.ply == 0 && name_of(it.idea, R::KIND).is_some());
        let doing = tactic.map(|tactic| teller.doing(tactic)).or_else(|| deed(&teller)?.doing);
        let why = doing.filter(|_| !best.score.is_win()).map(|doing| format!(", {doing}"));
        let steps = [
            idea(&teller, tactic),
            format!("Look at your {} on {square}", man.figure.name()),
            format!("Play {}{}", teller.name(0), why.unwrap_or_default()),
        ];
        Some(Hint { steps: steps.map(|step| sentence(&step)), cell, mv })
    }
}

fn idea<R: Coached>(teller: &Teller<R>, tactic: Option<&Motif>) -> String {
    let (line, proved, is_chess) = (teller.line, teller.is_proved, R::KIND == GameKind::Chess);
    let position = line.position(0);
    let idea = match (line.score.moves(), tactic.and_then(|it| name_of(it.idea, R::KIND))) {
        _ if position.legal_moves().len() == 1 => "You have only one legal move",
        // A piece for nothing says more than a far-off result.
        (moves, _)
            if worth_of_free_capture(teller) >= material::PIECE
                && moves.is_none_or(|it| it > NEAR_MATE)
                && proved =>
        {
            EN_PRISE
        }
        (Some(moves @ 1..), _) if is_chess => return format!("You can mate in {moves}"),
        (Some(moves @ 1..), _) => return format!("Look for a move that {}", wins(moves, proved)),
        _ if line.is_lost() => "Against best play the game is lost, so hold out as long as you can",
        _ if proved && !line.is_won() => "The ending is a draw: find a move that holds it",
        _ if position.checked_king().is_some() => {
            "You are in check: weigh taking the checker, interposing a man in its way, and moving the king"
        }
        _ if !is_chess && !position.is_settled() => "You must capture: see where each way leads",
        (_, Some(name)) => return format!("Look for {name}"),
        _ => plain_idea(teller),
    };
    idea.into()
}

/// The worth of the man en prise that the best move takes.
fn worth_of_free_capture<R: Coached>(Teller { line, .. }: &Teller<R>) -> i32 {
    let is_gift = line.taken(0).iter().any(|man| line.position(0).is_en_prise(man.cell));
    if is_gift { line.haul(0) } else { 0 }
}

/// What is threatened, if the best move meets it.
fn threat_met<R: Coached>(teller: &Teller<R>) -> Option<Menace> {
    let (line, threat) = (teller.line, Threat::against_mover(teller.line.position(0))?);
    let reply = line.moves.get(1).map(|&mv| line.position(1).path(mv));
    (reply != Some(threat.passed.path(threat.mv))).then_some(threat.menace)
}

fn plain_idea<R: Coached>(teller: &Teller<R>) -> &'static str {
    let line = teller.line;
    match (deed(teller).map(|deed| deed.term), threat_met(teller)) {
        (_, Some(Menace::Mate { .. })) => "Mate is threatened: find the threat, and meet it",
        _ if line.sacrifices(0) && line.winnings().is_some() => {
            "Give something up, to win more back"
        }
        _ if line.recaptures() => "A man of yours has just been taken: take back",
        _ if worth_of_free_capture(teller) > 0 => EN_PRISE,
        (Some(Term::Promotion), _) => "A pawn can be promoted",
        (Some(Term::Crowning), _) => "A man can be crowned",
        (Some(Term::Defend), _) => {
            "One of your men is en prise: your opponent could gain by taking it"
        }
        (_, Some(Menace::Material(_))) => "There is a threat to win material: find it, and meet it",
        (Some(Term::Castling), _) => "See to the safety of your king",
        (Some(Term::Develop), _) => {
            "Get on with your development: bring out a piece that is still at home"
        }
        _ if !line.taken(0).is_empty() => "Look at your captures",
        _ if line.gives_check(0) => "Look at your checks",
        _ if !line.taken(1).is_empty() && !line.taken(2).is_empty() => {
            "Offer an exchange: let a man be taken, and take back"
        }
        _ => "A quiet move is best here: find a man that could stand better",
    }
}
