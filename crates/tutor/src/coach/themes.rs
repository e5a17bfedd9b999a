//! Finding what a puzzle is about.

use fireside_engine::Score;
use fireside_game::{Game, GameKind, Notation};

use super::comparison::mate_or_gain;
use super::look::{Look, preceded};
use super::reason::Upshot;
use crate::evidence::Juncture;
use crate::{Coach, Coached, Phase, Term, Theme};

impl Coach {
    /// What the `solution` of `position` is about.
    pub fn themes<R: Coached>(&self, position: &R, solution: &[R::Move]) -> Vec<Theme> {
        let (start, solver) = (Game::new(*position), position.turn());
        let line = Juncture::now(&start).play_out(&Look::new(self).following(&start, solution).0);
        let reason = mate_or_gain(&line);
        let mut motifs = reason.as_ref().map_or(Vec::new(), |reason| reason.motifs.clone());
        if reason.is_some_and(|reason| matches!(reason.upshot, Upshot::Mate(_))) {
            motifs.extend(R::aids(&line, solver, solution.len()));
        }
        motifs.retain(|motif| motif.ply < solution.len());
        let mut terms: Vec<&str> = motifs.iter().map(|motif| motif.idea.term(R::KIND)).collect();

        let mates = line.game(solution.len()).outcome().is_some() && R::KIND == GameKind::Chess;
        for ply in line.turns_of(solver, solution.len()) {
            use Term::*;
            let remarks = R::move_remarks(&line.game(ply + 1), Notation::default());
            let is_plain = |term: &Term| {
                matches!(
                    term,
                    Checkmate | BackRankMate | SmotheredMate | DoubleCheck | Promotion | Block
                )
            };
            terms.extend(remarks.iter().map(|remark| remark.term).filter(is_plain).map(Term::id));
            terms.extend((mates && line.sacrifices(ply)).then_some("combination"));
        }
        if let Some(theme) = Theme::mate_in(solution.len().div_ceil(2)).filter(|_| mates) {
            // A line may end in mate only because its defence is poor.
            let forced = preceded(solution[0], Look::new(self).glance(&line.game(1))).score;
            terms.extend((forced == Score::win_in(solution.len() as u32)).then_some(theme.id()));
        }
        let has_the_move = |plies| {
            let remarks = R::position_remarks(&line.game(plies), Notation::default());
            remarks.iter().find(|it| it.term == Term::TheMove).map(|it| it.side == Some(solver))
        };
        if position.phase() == Phase::EndGame {
            terms.push(Theme::END_GAME.id());
            let gains_it = [0, line.rest_after(solution.len())].map(has_the_move);
            terms.extend((gains_it == [Some(false), Some(true)]).then_some(Term::TheMove.id()));
        }
        Theme::among(R::KIND, terms)
    }
}
