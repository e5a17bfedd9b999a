//! Exercises in which one of several answers is picked.

use fireside_chess::{Bitboard, Position, Square, attacks};
use fireside_game::{Rules, words};

use super::lesson::{Task, Wing};
use super::{Attempt, Grade, Prose, Solution, Subject, Verdict};

pub(super) struct Choice {
    pub words: Prose,
    /// Why it is wrong, unless it is right.
    fault: Option<Prose>,
}

impl<R: Subject> Attempt<R> {
    pub(super) fn choices(&self) -> Vec<Choice> {
        let options = match &self.step.task {
            Some(Task::Choose { right, wrong }) => {
                let wrong = wrong.iter().map(|(words, why)| (words.as_str(), Some(why.as_str())));
                let mut options: Vec<_> = wrong.chain([(right.as_str(), None)]).collect();
                // The alphabet gives an order that says nothing about which is right.
                options.sort_unstable();
                options
            }
            Some(Task::Castle(wing)) => {
                let position = Position::from_fen(&self.game().position().fen());
                castling_options(&position.expect("a chess position"), *wing)
            }
            _ => Vec::new(),
        };
        let render = |markup| self.renderer.render(markup);
        let choice =
            |(words, why): (_, Option<_>)| Choice { words: render(words), fault: why.map(render) };
        options.into_iter().map(choice).collect()
    }

    pub(super) fn judge_choice(&self, text: &str) -> Result<Verdict, String> {
        let choices = self.choices();
        let choice = picked(&choices, text)
            .ok_or_else(|| format!("Answer with a number from 1 to {}", choices.len()))?;
        Ok(choice.fault.clone().map_or(Verdict::solved(), |why| Verdict::new(Grade::Wrong, why)))
    }

    pub(super) fn right_choice(&self) -> Solution {
        let right = self.choices().into_iter().find(|choice| choice.fault.is_none());
        Solution { text: right.expect("a right choice").words.to_string(), paths: Vec::new() }
    }
}

/// The choice with those very words, or that number, or the only one that has those words in it.
fn picked<'a>(choices: &'a [Choice], text: &str) -> Option<&'a Choice> {
    let plain = |text: &str| text.chars().map(words::plain).collect::<String>().to_lowercase();
    let text = plain(text.trim().trim_end_matches(['.', ')']));
    let words_of = |choice: &Choice| plain(&choice.words.to_string());
    let number = text.parse::<usize>().ok();
    let mut partial = choices.iter().filter(|choice| words_of(choice).contains(&text));
    choices.iter().find(|choice| words_of(choice) == text).or_else(|| match number {
        Some(number) => choices.get(number.checked_sub(1)?),
        None => partial.next().filter(|_| partial.next().is_none()),
    })
}

/// Each condition is tried on its own, for where two are broken either is a right answer.
fn castling_options(position: &Position, wing: Wing) -> Vec<(&'static str, Option<&'static str>)> {
    let (board, side) = (position.board(), position.turn());
    let (wing, corner, crossed) = match wing {
        Wing::King => (fireside_chess::Wing::King, 7, [5, 6]),
        Wing::Queen => (fireside_chess::Wing::Queen, 0, [3, 2]),
    };
    let home = |file| Square::from_index(file).seen_by(side);
    let between: Bitboard = attacks::between(home(4), home(corner));
    let bars = [
        (
            position.castling_rook(side, wing).is_none(),
            "No: the king or the rook has moved",
            "Neither of them has left its square.",
        ),
        (
            !(between & board.occupied()).is_empty(),
            "No: a man stands between them",
            "The squares between king and rook are empty.",
        ),
        (
            position.in_check(),
            "No: the king is in check",
            "Nothing attacks the king where he stands.",
        ),
        (
            crossed.iter().any(|&file| !board.attackers(home(file), !side).is_empty()),
            "No: the king would cross or land on a commanded square",
            "The king takes two steps, and no adverse man commands either square.",
        ),
    ];
    let barred = bars.iter().any(|&(holds, ..)| holds);
    let yes = ("Yes", barred.then_some("One of the four conditions is broken. Try each in turn."));
    let noes = bars.map(|(holds, words, why_not)| (words, (!holds).then_some(why_not)));
    [yes].into_iter().chain(noes).collect()
}
