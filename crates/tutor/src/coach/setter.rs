//! Setting a puzzle: finding a line in which each move is the only good one.

use fireside_engine::{Line, Score};
use fireside_game::{Game, GameKind, Outcome};

use super::look::{Look, preceded, preceded_by_all};
use crate::evidence::{Juncture, after};
use crate::{Coach, Coached};

/// A move wins if it leaves such a share of the point, and one that leaves no more than the other does not.
const WINS: f64 = 0.73;
const DOES_NOT_WIN: f64 = 0.55;
/// A move is clearly best if the next is worse by so much, and it leaves something to play for.
const CLEAR_GAP: f64 = 0.15;
const WORTH_PLAYING_FOR: f64 = 0.3;
/// In plies. A mate that is no further off is played to the end.
const LONGEST_SOLUTION: usize = 11;
const LONGEST_MATE: usize = 21;
/// With fewer moves than this to choose from, the first is a guess.
const FEWEST_CHOICES: usize = 3;

/// What it takes to be the only good move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    /// It wins and no other does, and so on until the win is plain to see.
    Decisive,
    /// It is much the best, if only as a defence. The line ends when there is a choice of good moves.
    Clear,
}

impl Margin {
    fn separates(self, best: Score, rival: Score, game: GameKind) -> bool {
        let (best, rival) = (best.chances(game), rival.chances(game));
        match self {
            Margin::Decisive => best >= WINS && rival <= DOES_NOT_WIN,
            Margin::Clear => best - rival >= CLEAR_GAP && best >= WORTH_PLAYING_FOR,
        }
    }
}

impl Coach {
    /// The solution of `position`, if it makes a puzzle: the solver's moves and the best replies.
    pub fn only_line<R: Coached>(&self, position: &R, margin: Margin) -> Option<Vec<R::Move>> {
        if position.legal_moves().len() < FEWEST_CHOICES {
            return None;
        }
        let (start, mut look) = (Game::new(*position), Look::new(self));
        let (mut moves, mut may_stop) = (Vec::new(), margin == Margin::Clear);
        while moves.len() < LONGEST_SOLUTION {
            let now = after(&start, moves.iter().copied());
            let (best, is_proved) = look.search(&now, None);
            let Some(&mv) = best.moves.first() else { break };
            if !look.stands_alone(&now, &best, margin, moves.is_empty()) {
                break;
            }
            let is_soon_over = best.score >= Score::win_in((LONGEST_SOLUTION - moves.len()) as u32);
            may_stop |= is_proved && !is_soon_over;
            moves.push(mv);
            let reply = look.glance(&after(&now, [mv]));
            let next = reply.moves.first().copied();
            let whole = preceded_by_all(&moves, reply);
            let winnings = Juncture::now(&start).play_out(&whole).winnings();
            let is_won = !is_soon_over && winnings.is_some_and(|win| win.plies <= moves.len() + 1);
            match next.filter(|_| !is_won) {
                Some(next) => moves.push(next),
                None => return self.goes_on().then_some(moves),
            }
        }
        moves.pop().filter(|_| may_stop && self.goes_on()).map(|_| moves)
    }

    /// Whether each of the solver's moves in `solution` is the only one that wins.
    pub fn confirms<R: Coached>(&self, position: &R, solution: &[R::Move]) -> bool {
        let (start, mut look) = (Game::new(*position), Look::new(self));
        let Some(&first) = solution.first() else { return false };
        let score = preceded(first, look.glance(&after(&start, [first]))).score;
        (0..solution.len()).step_by(2).all(|ply| {
            let (now, moves) = (after(&start, solution[..ply].to_vec()), solution[ply..].to_vec());
            look.stands_alone(&now, &Line { score, moves }, Margin::Decisive, ply == 0)
        })
    }

    /// The whole of the mate that the mover can force after the `first` moves, if one is found. At
    /// draughts it is a win that leaves no move.
    pub fn mating_line<R: Coached>(&self, position: &R, first: &[R::Move]) -> Option<Vec<R::Move>> {
        let (start, mut look, mut moves) = (Game::new(*position), Look::new(self), first.to_vec());
        while after(&start, moves.clone()).outcome().is_none() {
            let line = look.glance(&after(&start, moves.clone()));
            let is_near = line.score.plies()?.unsigned_abs() as usize + moves.len() <= LONGEST_MATE;
            moves.push(*line.moves.first().filter(|_| is_near)?);
        }
        let has_won = after(&start, moves.clone()).outcome() == Some(Outcome::Win(position.turn()));
        has_won.then_some(moves)
    }
}

impl<R: Coached> Look<'_, R> {
    /// Whether no other move will do as well as the first of `line`. After a puzzle's first move, one
    /// that ends the game needs no rival ruled out, for any that does so is accepted.
    fn stands_alone(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
        margin: Margin,
        is_first: bool,
    ) -> bool {
        let (mv, is_forced) = (line.moves[0], game.position().legal_moves().len() == 1);
        let ends = after(game, [mv]).outcome().is_some() && line.score.is_win();
        is_forced
            || ends && (!is_first || margin == Margin::Clear)
            || margin.separates(line.score, Score::loss_in(0), R::KIND)
                && margin.separates(line.score, self.search(game, Some(mv)).0.score, R::KIND)
    }
}

#[cfg(test)]
mod tests {
    use fireside_game::{Moment, Notation};

    use super::*;
    use crate::Theme;

    /// The solution and the themes.
    fn set<R: Coached>(fen: &str, margin: Margin) -> Option<String> {
        let (position, coach) = (R::from_fen(fen).unwrap(), Coach::default());
        let line = coach.only_line(&position, margin)?;
        let themes = Theme::spelt(&coach.themes(&position, &line));
        Some(format!("{}: {themes}", Moment::new(position).write_line(line, Notation::Algebraic)))
    }

    #[test]
    fn a_line_goes_on_until_the_gain_is_made() {
        let chess = |fen| set::<fireside_chess::Position>(fen, Margin::Decisive).unwrap();
        let fork = chess("q3k3/pp3ppp/8/3N4/8/8/PP3PPP/2R3K1 w");
        assert!(fork.starts_with("1. Nc7+ ") && fork.contains("2. Nxa8: fork"), "{fork}");
        assert_eq!(
            chess("2r3k1/5ppp/8/8/q7/8/2R2PPP/2R3K1 w"),
            "1. Rxc8+ Qe8 2. Rxe8#: checkmate mate-in-two back-rank-mate pin end-game"
        );
    }

    #[test]
    fn a_position_with_two_good_moves_is_no_puzzle() {
        let chess = set::<fireside_chess::Position>;
        assert_eq!(chess("6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w", Margin::Decisive), None);
        assert_eq!(
            chess("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", Margin::Clear),
            None
        );
        let mate = chess("6k1/5ppp/8/8/1q6/8/5PPP/3R2K1 b", Margin::Decisive);
        assert_eq!(mate, None, "Black wins with any safe move");
    }
}
