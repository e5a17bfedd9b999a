//! Moves that run on, and the sentences of the notes.

use fireside_game::Notation;

use super::annotator::{Note, Ply};
use super::writer::BookWriter;

const EVALUATIONS: [&str; 9] = ["", "", "=", " ±", " ∓", " +-", " -+", " ⩲", " ∞"];

impl BookWriter {
    /// The moves, each with whatever `aside` says of it.
    pub(super) fn run(
        &mut self,
        plies: &[Ply],
        mut aside: impl FnMut(&mut BookWriter, &Note) -> String,
    ) -> String {
        let [first, reply, within, between] = self.numbering;
        let (mut text, mut is_broken) = (String::new(), true);
        for ply in plies {
            text.extend((!text.is_empty()).then_some(if ply.opens { between } else { within }));
            let label = if ply.opens { Some(first) } else { is_broken.then_some(reply) };
            text.extend(label.map(|label| label.replace('#', &ply.number.to_string())));
            let remark = ply.note.as_ref().map_or(String::new(), |note| aside(self, note));
            is_broken = !remark.is_empty();
            text += &format!("{}{}{remark}", ply.text, if is_broken { " " } else { "" });
        }
        text
    }

    pub(super) fn bare(&mut self, plies: &[Ply]) -> String {
        self.run(plies, |_, _| String::new())
    }

    /// A variation with its own variations in parentheses.
    pub(super) fn variation(&mut self, plies: &[Ply]) -> String {
        self.run(plies, |writer, note| {
            note.variations.iter().map(|line| format!("({})", writer.weighed(line))).collect()
        })
    }

    /// A variation that may end in a sign of who stands better.
    pub(super) fn weighed(&mut self, plies: &[Ply]) -> String {
        let sign = self.rng.choice(EVALUATIONS);
        let sign = sign.filter(|_| self.dialect.notation() == Notation::Algebraic);
        self.variation(plies) + sign.unwrap_or("")
    }

    pub(super) fn remark(&mut self) -> String {
        self.dialect.language.remarks[self.rng.usize(..2)].into()
    }

    /// A sentence for each variation, often after one that has no moves.
    pub(super) fn sentences(&mut self, note: &Note) -> Vec<String> {
        let language = self.dialect.language;
        let has_remark = note.variations.is_empty() || self.rng.bool();
        let mut sentences = Vec::from_iter(has_remark.then(|| self.remark()));
        for line in &note.variations {
            // A note that began with a move could be taken for more of the game.
            let instead =
                language.instead[if sentences.is_empty() { 0 } else { self.rng.usize(..2) }];
            let sentence = if note.looks_ahead { language.ahead } else { instead };
            sentences.push(fill(sentence, &self.variation(line)));
        }
        sentences
    }

    /// A variation under a `label` such as `b`, which forks into `b1` and `b2`.
    pub(super) fn list_item(&mut self, label: &str, plies: &[Ply]) {
        let forks = |(at, ply): (usize, &Ply)| {
            (at > 0 && ply.note.as_ref()?.variations.len() == 1).then_some(at)
        };
        let Some(at) = plies.iter().enumerate().find_map(forks) else {
            let moves = self.bare(plies);
            return self.page.paragraph(label.len(), &fill(&format!("{label}) {{}}."), &moves));
        };
        let stem = fill("{}.", &self.bare(&plies[..at]));
        let choices = self.dialect.language.choices;
        self.page.paragraph(label.len(), &format!("{label}) {stem} {choices}"));
        let others = plies[at].note.iter().flat_map(|note| &note.variations).map(Vec::as_slice);
        for (branch, number) in others.chain([&plies[at..]]).zip(1..) {
            self.list_item(&format!("{label}{number}"), branch);
        }
    }
}

/// The sentence with its moves, whose last dot may serve as the full stop.
pub(super) fn fill(sentence: &str, moves: &str) -> String {
    sentence.replace("{}.", &format!("{}.", moves.trim_end_matches('.'))).replace("{}", moves)
}
