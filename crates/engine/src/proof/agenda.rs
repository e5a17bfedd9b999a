//! Sharing the time among the open questions, since none can be told in advance to be the easy one.

use fireside_tables::Value;

use super::Finding;
use super::finding::{HORIZON, Score, score};
use super::games::ProofRules;
use super::prover::{LimitReached, Prover};
use super::reach::Goal;

/// How much more each try at a goal may spend than the last.
const BUDGET_STEP: u8 = 3;

/// How much is wanted of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Who wins.
    Outcome,
    /// Who wins, and how soon.
    Value,
    /// The same, but only of a win or a loss for the mover within so many plies.
    Mate { win: u32, loss: u32 },
}

#[derive(Clone, Copy)]
enum Question {
    /// Is the soonest win not yet ruled out, if it is this good, a real one?
    SoonestWin(Score),
    /// Can the soonest loss not yet ruled out, if it is this bad, be put off?
    SoonestLoss(Score),
    /// Can the goal be met with more than this budget?
    Reach(Goal, u8),
}

impl Question {
    fn all(aim: Aim) -> Vec<Question> {
        let soonest = |win, loss| {
            [
                Question::SoonestWin(score(Value::Win(win))),
                Question::SoonestLoss(score(Value::Loss(loss))),
            ]
        };
        if let Aim::Mate { win, loss } = aim {
            return soonest(win, loss).into();
        }
        let goals =
            [true, false].map(|to_win| [true, false].map(|for_mover| Goal { for_mover, to_win }));
        let reach = goals.into_iter().flatten().map(|goal| Question::Reach(goal, 0));
        soonest(HORIZON, HORIZON).into_iter().chain(reach).collect()
    }

    fn is_open(self, finding: Finding) -> bool {
        match self {
            Question::SoonestWin(slowest) => finding.most >= slowest,
            Question::SoonestLoss(slowest) => finding.least <= slowest,
            Question::Reach(goal, tried) => {
                !finding.answers(goal.target()) && tried.checked_add(BUDGET_STEP).is_some()
            }
        }
    }
}

struct Item {
    /// Which of the positions it concerns.
    about: usize,
    question: Question,
    nodes: u64,
}

impl<R: ProofRules> Prover<'_, R> {
    /// Pursues `aim` in each of `positions` until it is met or a limit is reached, always taking up
    /// the question that has cost least so far.
    pub(super) fn settle(&mut self, positions: &[R], aim: Aim) -> Vec<Finding> {
        let mut findings: Vec<Finding> = positions.iter().map(|p| self.known(p)).collect();
        let items = |about| {
            Question::all(aim).into_iter().map(move |question| Item { about, question, nodes: 0 })
        };
        let mut agenda: Vec<Item> = (0..positions.len()).flat_map(items).collect();
        let is_met = if aim == Aim::Outcome { Finding::is_decided } else { Finding::is_exact };
        loop {
            agenda.retain(|item| {
                !is_met(findings[item.about]) && item.question.is_open(findings[item.about])
            });
            let Some(item) = agenda.iter_mut().min_by_key(|item| item.nodes) else { break };
            let (start, finding) = (self.nodes, &mut findings[item.about]);
            let Ok(learnt) = self.ask(&positions[item.about], &mut item.question, *finding) else {
                break;
            };
            *finding = finding.and(learnt);
            item.nodes += self.nodes - start + 1;
        }
        findings
    }

    fn ask(
        &mut self,
        position: &R,
        question: &mut Question,
        known: Finding,
    ) -> Result<Finding, LimitReached> {
        match question {
            Question::SoonestWin(_) => self.test(position, known.most),
            Question::SoonestLoss(_) => self.test(position, known.least + 1),
            Question::Reach(goal, budget) => {
                *budget += BUDGET_STEP;
                Ok(self.reach(position, *goal, *budget)?.finding)
            }
        }
    }
}
