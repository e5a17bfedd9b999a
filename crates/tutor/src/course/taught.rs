//! The terms that a learner has not met yet, and how to do without them.

use fireside_game::{Refusal, RefusalKind, words};

use super::{Lesson, prose};

/// Gives each step the terms that its course marks, but has not yet used.
pub(super) fn note_untaught(lessons: &mut [Lesson]) {
    let steps = lessons.iter().flat_map(|lesson| &lesson.steps);
    let marked = steps.flat_map(|step| prose::terms(&step.text).chain(prose::terms(&step.praise)));
    let mut untaught: Vec<String> = marked.collect();
    untaught.sort_unstable();
    untaught.dedup();
    for step in lessons.iter_mut().flat_map(|lesson| &mut lesson.steps) {
        let [text, praise] = [&step.text, &step.praise].map(|markup| Wording::of(markup));
        untaught.retain(|term| !text.uses(term));
        step.untaught.clone_from(&untaught);
        untaught.retain(|term| !praise.uses(term));
    }
}

/// What `refusal` says, less each clause that has an `untaught` term in it.
pub(super) fn law(refusal: &Refusal, untaught: &[String]) -> String {
    let said = refusal.to_string();
    if !matches!(refusal.kind(), RefusalKind::FalseMove | RefusalKind::IllegalMove) {
        return said;
    }
    let is_plain = |clause: &&str| !untaught.iter().any(|term| Wording::of(clause).uses(term));
    let kept: String = said.split_inclusive([':', ',']).filter(is_plain).collect();
    match kept.trim_matches([' ', ':', ',']).trim_start_matches("and ") {
        "" => "The laws do not allow that".into(),
        kept => words::capitalised(kept),
    }
}

/// The words of a text in lower case, with a space on each side of every one.
pub(super) struct Wording(String);

impl Wording {
    pub fn of(text: &str) -> Wording {
        // A word keeps its quotation marks, for one that is merely quoted is not being used.
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '"');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        Wording(format!(" {} ", words.join(" ").to_lowercase()))
    }

    /// Whether it has the words of a `phrase`, in the same way as a term.
    pub fn has(&self, phrase: &Wording) -> bool {
        !phrase.0.trim().is_empty() && self.uses(phrase.0.trim())
    }

    /// Whether it has the term with that id, as it stands or with a regular ending.
    pub fn uses(&self, term: &str) -> bool {
        const ENDINGS: [&str; 6] = [" ", "s ", "es ", "d ", "ed ", "ing "];
        let phrase = format!(" {}", term.replace('-', " "));
        let mut rests = self.0.match_indices(&phrase).map(|(at, _)| &self.0[at + phrase.len()..]);
        rests.any(|rest| ENDINGS.iter().any(|ending| rest.starts_with(ending)))
    }
}
