//! Whether a game's start is sure, and what its moves say of the pictures.

use fireside_game::{NodeId, Side, words};
use fireside_vision::Doubt;

use super::Maker;
use super::entry::Entry;
use crate::book::{Diagram, NoteKind, Status};
use crate::moves::{MARGIN, Printed, stands};
use crate::start::Setup;

impl<R: Printed> Entry<'_, R> {
    /// Lets its moves choose among the views of the pictures at its start and in its course, and
    /// notes whatever leaves its start in doubt.
    pub fn weigh_start(&mut self, diagrams: &mut [Diagram], maker: &Maker<R>) {
        let setup = self.setup.map(|setup| &maker.context.setups[setup]);
        let of_picture =
            setup.and_then(|it| self.choose_view(it, &mut diagrams[it.diagram?], maker));
        let of_rival = self.rival_starts.first().map(|rival| match self.runs[..] {
            [] => format!("the board may be the other way up, as {}", rival.fen()),
            _ => format!("the same moves can be played from {}", rival.fen()),
        });
        if let Some(why) = of_picture.or(of_rival) {
            let node = self.first_move.filter(|_| setup.is_none_or(|it| it.diagram.is_none()));
            let span = setup
                .filter(|it| it.diagram.is_some())
                .map_or(self.first.clone(), |it| it.span.clone());
            self.note(
                NoteKind::Doubt,
                &span,
                node,
                &[],
                format!("the start is in doubt: {why}"),
                maker,
            );
            self.status = self.status.max(Status::Doubtful);
        } else if self.status < Status::Doubtful {
            self.bear_out(diagrams, maker);
        }
    }

    /// Takes the view that it starts from, and says which squares of that are still unsure.
    fn choose_view(
        &mut self,
        setup: &Setup,
        diagram: &mut Diagram,
        maker: &Maker<R>,
    ) -> Option<String> {
        let start = *self.tree[NodeId::ROOT].moment().position();
        if self.runs.is_empty() {
            let close = setup.views.iter().filter(|(_, cost)| *cost < MARGIN);
            self.rival_starts =
                close.filter_map(|(men, _)| R::set_up(men, start.turn(), 1)).collect();
            self.rival_starts.retain(|rival| rival.key() != start.key());
        }
        let is_rival = |men: &[_]| self.rival_starts.iter().any(|rival| stands(men, rival));
        diagram.board.choose(|men| stands(men, &start), is_rival);
        let name = |doubt: &Doubt| R::square_name(doubt.cell, Side::White, maker.notation);
        let squares: Vec<String> = diagram.board.doubts.iter().filter_map(name).collect();
        (!squares.is_empty())
            .then(|| format!("the picture is unclear on {}", words::list(&squares, "and")))
    }

    /// A picture in the course of a sound game is what the game has reached, if it may be.
    fn bear_out(&self, diagrams: &mut [Diagram], maker: &Maker<R>) {
        let (context, Some(last)) = (maker.context, self.runs.last()) else { return };
        let line: Vec<&R> = self.printed[..self.main_length]
            .iter()
            .map(|(node, _)| self.tree[*node].moment().position())
            .collect();
        for setup in context.setups_from(self.first.start, last.last_paragraph) {
            let Some(Diagram { board, .. }) = setup.diagram.map(|index| &mut diagrams[index])
            else {
                continue;
            };
            if !board.doubts.is_empty() {
                board.bear_out(|men| line.iter().any(|position| stands(men, *position)));
            }
        }
    }
}
