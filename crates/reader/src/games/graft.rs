//! Adding a line of moves to a game, with a note on whatever was not plain in its reading.

use fireside_game::{Moment, NodeId, words};

use super::Maker;
use super::entry::{Entry, Mark};
use crate::book::{Candidate, Note, NoteKind};
use crate::moves::{How, MOST_PLIES, Played, Printed, Solution, Token};
use crate::page::Span;

impl<R: Printed> Entry<'_, R> {
    /// The node for `mv` after `parent`. Play beyond the end of the main line is not the game, so it
    /// goes into a variation that repeats the last move.
    fn reach(&mut self, parent: NodeId, mv: R::Move, end: Option<NodeId>) -> NodeId {
        let mut parent = parent;
        if Some(parent) == end
            && let Some((before, last)) =
                self.tree[parent].parent().zip(self.tree[parent].last_move())
        {
            let twin = self.tree[before]
                .children()
                .iter()
                .copied()
                .find(|&twin| twin != parent && self.tree[twin].last_move() == Some(last));
            parent = twin.unwrap_or_else(|| self.add(before, last));
        }
        self.tree.child(parent, mv).unwrap_or_else(|| self.add(parent, mv))
    }

    /// Adds a line after `from` with its notes, and gives its nodes.
    pub fn graft(
        &mut self,
        from: NodeId,
        line: &Solution<R>,
        tokens: &[Token],
        maker: &Maker<R>,
    ) -> Vec<NodeId> {
        let end = self.main_length.checked_sub(1).map(|_| self.tree.end());
        let (mut nodes, mut node) = (Vec::new(), from);
        let mut unread = 0;
        for played in &line.played {
            let token = &tokens[played.token];
            tokens[unread.min(played.token)..played.token]
                .iter()
                .for_each(|stray| self.pass_over(stray, NoteKind::Repair, maker));
            (node, unread) = (self.reach(node, played.mv, end), played.token + 1);
            nodes.push(node);
            self.account_for(played, token, node, maker);
            if played.how != How::Missing && !token.span.is_empty() {
                self.printed.push((node, token.span.clone()));
                let (at, likely) =
                    (token.span.start, token.marks.iter().filter(|(_, is_likely)| *is_likely));
                self.nodes.insert(at, node);
                self.marks.extend(likely.map(|(label, _)| Mark { label: label.clone(), node, at }));
                self.tree.notes_mut(node).glyphs = glyph(token, played.how).into_iter().collect();
            }
        }
        // No later move bears out that these are none.
        tokens[unread.min(line.read)..line.read]
            .iter()
            .for_each(|stray| self.pass_over(stray, NoteKind::Doubt, maker));
        if let Some(token) = tokens.get(line.read) {
            let cause = match self.tree[node].moment().read(&token.text, maker.notation) {
                _ if line.read == MOST_PLIES => {
                    format!("The line has {MOST_PLIES} moves, the limit")
                }
                Err(refusal) if token.supplied => {
                    format!("The fixes give {} here. {refusal}", words::excerpt(&token.text))
                }
                Err(refusal) => refusal.to_string(),
                Ok(_) => "The moves after it cannot be played".into(),
            };
            let message = format!(
                "reading stops here, with {} unread. {cause}",
                words::count(tokens.len() - line.read, "move")
            );
            self.note(NoteKind::Stop, &token.span, None, &[], message.clone(), maker);
            self.tree
                .notes_mut(node)
                .after
                .push(format!("At {}, {message}.", maker.context.page.quote(&token.span)));
        }
        nodes
    }

    fn pass_over(&mut self, token: &Token, kind: NoteKind, maker: &Maker<R>) {
        if !token.may_be_debris {
            let message = format!(
                "{} is passed over: it is no move of this game",
                maker.context.page.quote(&token.span)
            );
            let last = self.printed.last().map_or(NodeId::ROOT, |(node, _)| *node);
            self.tree.notes_mut(last).after.push(format!("{message}."));
            self.note(kind, &token.span, None, &[], message, maker);
        }
    }

    /// Notes whatever was not plain in the reading of one move.
    fn account_for(&mut self, played: &Played<R>, token: &Token, node: NodeId, maker: &Maker<R>) {
        let write = |mv: &R::Move| played.before.moment.write(*mv, maker.notation);
        let span = if played.how == How::Missing {
            token.span.start..token.span.start
        } else {
            token.span.clone()
        };
        let (printed, read) = (maker.context.page.quote(&token.span), write(&played.mv));
        let reading = match played.how {
            How::Missing => format!("a move is missing before {printed}, and is read as {read}"),
            _ if token.is_pass() => return,
            _ if token.supplied && span.is_empty() => format!("{read} is put in, as the fixes say"),
            _ if token.supplied => format!("{printed} is read as {read}, as the fixes say"),
            _ if token.has_unknown_sign() => {
                let message =
                    format!("the first sign of {printed} is unknown, so {read} is a guess");
                let moves = [&[played.mv], &played.rivals[..]].concat();
                return self.note(NoteKind::Doubt, &span, Some(node), &moves, message, maker);
            }
            How::FalseMark => {
                format!("{printed} is read as {read}, though that does not bear out its mark")
            }
            How::AsPrinted if !played.rivals.is_empty() => format!("{printed} is read as {read}"),
            How::AsPrinted if played.weighed => {
                format!("{printed} is read as {read}, since its other meanings are blunders")
            }
            How::AsPrinted => return,
            How::Repaired => format!("{printed} is read as {read}"),
        };
        if played.rivals.is_empty() {
            return self.note(NoteKind::Repair, &span, Some(node), &[], reading, maker);
        }
        const MOST_NAMED: usize = 5;
        let mut rivals: Vec<String> = played.rivals.iter().take(MOST_NAMED).map(write).collect();
        rivals.extend(
            played
                .rivals
                .get(MOST_NAMED)
                .map(|_| words::count(played.rivals.len() - MOST_NAMED, "other")),
        );
        let message = format!("{reading}, but may be {}", words::list(&rivals, "or"));
        self.note(
            NoteKind::Doubt,
            &span,
            Some(node),
            &[&[played.mv], &played.rivals[..]].concat(),
            message,
            maker,
        );
    }

    /// Adds a note, and keeps it as a comment on its move.
    pub fn note(
        &mut self,
        kind: NoteKind,
        span: &Span,
        node: Option<NodeId>,
        moves: &[R::Move],
        message: String,
        maker: &Maker<R>,
    ) {
        let before = node
            .and_then(|node| self.tree[node].parent())
            .map(|parent| *self.tree[parent].moment());
        let name = |mv: R::Move| {
            before.map(|before: Moment<R>| Candidate::of(&before, mv, maker.notation))
        };
        let read = node.and_then(|node| name(self.tree[node].last_move()?));
        let candidates = moves.iter().copied().filter_map(name).collect();
        node.into_iter().for_each(|node| {
            self.tree.notes_mut(node).after.push(format!("{}.", words::capitalised(&message)))
        });
        // A note is read in a list too, where nothing else says which passage it is about.
        let printed = maker.context.page.quote(span);
        let message = match kind == NoteKind::Repair || message.contains(&printed) {
            true => message,
            false => format!("at \"{}\", {message}", maker.context.first_words(span.start)),
        };
        self.notes.push(Note {
            kind,
            place: maker.context.page.place(span),
            printed,
            node,
            read,
            candidates,
            message,
        });
    }
}

/// The numeric glyph for the `!` or `?` after a move.
fn glyph(token: &Token, how: How) -> Option<u8> {
    let signs = &token.text[token.text.trim_end_matches(['!', '?']).len()..];
    (1..)
        .zip(["!", "?", "!!", "??", "!?", "?!"])
        .find(|&(_, glyph)| glyph == signs && how == How::AsPrinted)
        .map(|(number, _)| number)
}
