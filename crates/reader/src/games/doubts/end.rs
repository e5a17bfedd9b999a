//! What is printed at the end of a main line, and does not fit it.

use fireside_game::{Outcome, words};

use super::{Doubt, Other};
use crate::games::Maker;
use crate::games::entry::Entry;
use crate::games::line_doubts::MAY_BE_UNREAD;
use crate::games::tags::colours_are_changed;
use crate::moves::Printed;
use crate::scan::{Lexeme, Sort};

impl<R: Printed> Entry<'_, R> {
    /// Signs that are neither a move nor a word, where the next move would be.
    pub(super) fn unread_move(&self, maker: &Maker<R>) -> Option<Doubt> {
        let (last, number) = (self.last_run(), self.ply(self.tree.end()) / 2 + 1);
        let paragraph = &maker.context.paragraphs[last.last_paragraph];
        let token = last.last_token();
        if !self.nodes.contains_key(&token.span.start)
            && (token.ply.is_some() || !token.may_be_debris)
        {
            return Some((token.span.clone(), MAY_BE_UNREAD.into()));
        }
        let rest = &paragraph.lexemes
            [paragraph.lexemes.partition_point(|it| it.span.start < token.span.end)..];
        let mut depth = 0;
        let is_outside = |it: &&Lexeme| {
            depth += it.nesting();
            depth <= 0 && !matches!(it.sort, Sort::Close | Sort::Dots | Sort::Comma)
        };
        let junk = match rest.iter().filter(is_outside).take(2).collect::<Vec<_>>()[..] {
            [junk] if paragraph.is_rows() && self.ending().is_none() => junk,
            [first, junk]
                if maker.context.page.plain()[first.span.clone()].parse() == Ok(number) =>
            {
                junk
            }
            _ => return None,
        };
        (junk.sort == Sort::Junk && junk.span.len() > 1)
            .then(|| (junk.span.clone(), MAY_BE_UNREAD.into()))
    }

    /// A result that the moves do not lead to, or that is printed only after other moves.
    pub(super) fn unexplained_result(
        &self,
        following: &[Other],
        maker: &Maker<R>,
    ) -> Option<Doubt> {
        /// A result whose number is further ahead is numbered for some other reason.
        const MOST_MOVES_LOST: u32 = 20;
        let (end, last) = (self.tree[self.tree.end()].moment().position(), self.last_run());
        let last_move = last.last_token();
        if !end.legal_moves().is_empty()
            && (last_move.text.contains('#') || last_move.text.contains("mate"))
            && !last_move.supplied
        {
            return Some((
                last_move.span.clone(),
                "the book calls this mate, and as the game is read it is not".into(),
            ));
        }
        let Some(ending) = self.ending() else {
            let is_formal = |Other { run, .. }: &&Other| {
                !run.is_bracketed
                    && run.label.is_none()
                    && !run.is_aside()
                    && run.ending.as_ref().is_some_and(|it| it.is_formal)
            };
            let ending = following
                .iter()
                .find(is_formal)
                .filter(|_| !self.is_over())?
                .run
                .ending
                .as_ref()?;
            return Some((
                ending.span.clone(),
                "this result is printed after moves that are not read as the game's".into(),
            ));
        };
        let said = ending.outcome(end.turn(), colours_are_changed(self, maker.context));
        let next = self.ply(self.tree.end()) / 2 + 1;
        let end = end.in_variant(self.variant(maker.context))?;
        let message = match (end.status().outcome(end.turn()), ending.number) {
            (Some(Outcome::Win(side)), _) if said != Outcome::Win(side) => {
                format!("the book gives another result, but on the board {side} has won")
            }
            (_, Some(number))
                if ending.is_formal
                    && last.ply.is_some()
                    && (next + 1..next + MOST_MOVES_LOST).contains(&number) =>
            {
                format!(
                    "the game ends at move {number}, but only {} read",
                    words::count(next as usize - 1, "move")
                )
            }
            _ => return None,
        };
        Some((ending.span.clone(), message))
    }
}
