//! Moves that run on among words.

use fireside_game::GameKind;

use super::chess_moves::is_unmistakable;
use super::ending::{Ending, lower_words};
use super::lex::{Lexeme, Sort};
use super::mend;
use super::passage::{Run, Setting, Token, ply};
use crate::moves::chess_damage;
use crate::page::Span;

/// Words which show that the moves after them were not played.
const SUPPOSITIONS: [&str; 27] = [
    "after",
    "alternative",
    "because",
    "better",
    "cannot",
    "could",
    "had",
    "if",
    "instead",
    "lieu",
    "may",
    "might",
    "not",
    "otherwise",
    "prefer",
    "preferable",
    "should",
    "stronger",
    "suppose",
    "supposing",
    "threat",
    "threaten",
    "threatened",
    "threatening",
    "threatens",
    "unless",
    "would",
];
/// Words which show the same of the moves before them.
const VERDICTS: [&str; 6] = ["could", "fails", "might", "should", "was", "would"];
/// Words after which an unnumbered move is a plan, and not for the next turn.
const PLANS: [&str; 7] =
    ["followed", "intend", "plan", "prepar", "prevent", "subsequent", "threat"];
/// Words which show that moves were played.
const RESUMPTIONS: [&str; 7] =
    ["concluded", "continued", "continues", "ended", "finished", "proceeded", "went"];
/// Stands among a level's words for the end of a sentence.
const STOP: &str = ".";

/// Whether a paragraph ends by bringing in a table of what might have been played.
pub(crate) fn supposes(paragraph: &str) -> bool {
    let words = paragraph.split_whitespace().rev().take(40);
    let leads_on = words.clone().next().is_some_and(|last| last.ends_with([':', '-', ',']));
    let is_in_sentence = |word: &&str| !word.ends_with('.') || word.len() < 5;
    let is_supposition =
        |word: &String| SUPPOSITIONS.contains(&word.as_str()) || word.starts_with("variation");
    leads_on
        && words.take_while(is_in_sentence).flat_map(lower_words).any(|word| is_supposition(&word))
}

/// A paragraph whole or, if it is longer than any that is printed, in pieces. Each game that it
/// holds looks over all of it, and may take it for a comment.
pub(super) fn pieces(plain: &str, mut paragraph: Span) -> impl Iterator<Item = Span> {
    const LONGEST: usize = 16 << 10;
    std::iter::from_fn(move || {
        let text = Some(&plain.as_bytes()[paragraph.clone()]).filter(|text| !text.is_empty())?;
        let length = if text.len() > LONGEST { best_break(&text[..LONGEST]) } else { text.len() };
        paragraph.start += length;
        Some(paragraph.start - length..paragraph.start)
    })
}

/// The space in the second half of `text` that is least likely to be within a move.
fn best_break(text: &[u8]) -> usize {
    let merit = |&at: &usize| match text[at - 3..=at] {
        [b'a'..=b'z', b'a'..=b'z', b'.', b' ' | b'\n'] => 4,
        [.., b';' | b',', b' ' | b'\n'] => 3,
        [.., b'.', b' ' | b'\n'] => 1,
        [.., b' ' | b'\n'] => 2,
        _ => 0,
    };
    (text.len() / 2..text.len()).max_by_key(merit).unwrap_or(text.len())
}

/// The runs of a paragraph, in the order in which they begin.
pub(super) fn runs(lexemes: &[Lexeme], plain: &str, paragraph: &Span) -> Vec<Run> {
    const LONGEST_ASIDE: usize = 400;
    if !lexemes.iter().any(Lexeme::is_move) {
        return Vec::new();
    }
    let mut prose = Prose {
        plain,
        end: paragraph.end,
        runs: Vec::new(),
        level: Level::at(paragraph.start),
        outer: Vec::new(),
        words: 0,
    };
    for (at, lexeme) in lexemes.iter().enumerate() {
        let (before, after) = (&lexemes[..at], &lexemes[at + 1..]);
        let is_number = lexeme.number(plain).is_some()
            && after.first().is_some_and(|next| next.is_move() || next.sort == Sort::Dots);
        match lexeme.sort {
            _ if lexeme.span.start < prose.level.end => {}
            _ if let Some(span) = prose.spoilt_move(lexeme, before) => {
                prose.add(GameKind::Chess, span, before)
            }
            Sort::Move(kind) => prose.add(kind, lexeme.span.clone(), before),
            Sort::Open
                if after.iter().take(LONGEST_ASIDE).any(|later| later.sort == Sort::Close) =>
            {
                prose.outer.push(std::mem::replace(&mut prose.level, Level::at(lexeme.span.end)));
            }
            Sort::Close if let Some(outer) = prose.outer.pop() => {
                prose.level = Level { end: lexeme.span.end, ..outer }
            }
            Sort::Mark if !is_number => prose.mark(lexeme),
            Sort::Word => prose.word(lexeme),
            _ => {}
        }
    }
    let is_all_moves = |run: &&mut Run| {
        prose.words <= 3
            && run.setting == Setting::Leading
            && (run.tokens.len() > 1 || run.first_ply().is_some())
    };
    prose
        .runs
        .first_mut()
        .filter(is_all_moves)
        .into_iter()
        .for_each(|run| run.setting = Setting::Displayed);
    prose.runs
}

/// The text outside all brackets, or inside one pair.
struct Level {
    /// Its latest run.
    run: Option<usize>,
    /// The words since its last move or its start, in lower case.
    words: Vec<String>,
    /// Where the last word or move ends.
    end: usize,
}

impl Level {
    fn at(end: usize) -> Level {
        Level { run: None, words: Vec::new(), end }
    }

    /// The latest run, if no word has come after it.
    fn open_run(&self) -> Option<usize> {
        self.run.filter(|_| {
            self.words.iter().all(|word| ["best", "w", "b", "ch", STOP].contains(&word.as_str()))
        })
    }
}

struct Prose<'a> {
    plain: &'a str,
    end: usize,
    runs: Vec<Run>,
    level: Level,
    outer: Vec<Level>,
    /// How many words have been met outside brackets.
    words: usize,
}

impl Prose<'_> {
    fn word(&mut self, word: &Lexeme) {
        let (plain, text) = (self.plain, &self.plain[word.span.clone()]);
        if let Some(run) =
            self.level.run.filter(|_| self.level.words.is_empty()).map(|run| &mut self.runs[run])
        {
            let rest = &plain[word.span.start..self.end.min(word.span.start + 80)];
            let stop = rest
                .match_indices(['.', ';', ':'])
                .find(|&(at, _)| at > 1)
                .map_or(rest.len(), |(at, _)| at);
            run.ending = Ending::find(&rest[..stop], run.kind);
        }
        if let Some(run) =
            self.level.run.filter(|_| self.level.words.len() < 2 && VERDICTS.contains(&text))
        {
            self.runs[run].aside = true;
        }
        let ends_sentence = plain[self.level.end.saturating_sub(1)..word.span.start]
            .contains(['.', '!', '?'])
            && text.starts_with(char::is_uppercase);
        self.level
            .words
            .extend(ends_sentence.then(|| STOP.to_string()).into_iter().chain(lower_words(text)));
        self.level.end = word.span.end;
        self.words += usize::from(self.outer.is_empty());
    }

    /// Text that stands where a run of chess moves needs one, and is nearly a move.
    fn spoilt_move(&self, first: &Lexeme, before: &[Lexeme]) -> Option<Span> {
        let run = &self.runs[self.level.open_run().filter(|_| first.sort == Sort::Word)?];
        let after_number = matches!(before.last()?.sort, Sort::Number(_));
        let is_due = run.kind == GameKind::Chess
            && run.next_ply().is_some_and(|ply| ply % 2 == 1 || after_number);
        let rest = &self.plain[first.span.start..self.end.min(first.span.start + 24)];
        let is_near = |text: &&str| {
            text.len() > 2
                && text.contains(['-', 'x', 'X', '1', '2', '3', '4', '5', '6', '7', '8'])
                && chess_damage(text) <= mend::DOTS * 3 / 4
        };
        let cuts = [&[',', ';', '\n'][..], &[',', ';', ' ', '\n', '.', ')']];
        let text = cuts
            .into_iter()
            .filter(|_| is_due)
            .filter_map(|cut| rest.split(cut).next())
            .find(is_near)?;
        Some(first.span.start..first.span.start + text.len())
    }

    fn mark(&mut self, mark: &Lexeme) {
        if let Some(token) = self.level.open_run().and_then(|run| self.runs[run].tokens.last_mut())
        {
            token.marks.push((mark.label(self.plain), true));
        }
    }

    fn add(&mut self, kind: GameKind, span: Span, before: &[Lexeme]) {
        let (number, is_dotted) = match before {
            [.., number, Lexeme { sort: Sort::Dots | Sort::Rule, .. }]
            | [.., number, Lexeme { sort: Sort::Dots, .. }, Lexeme { sort: Sort::Comma, .. }] => {
                (number.number(self.plain), true)
            }
            [.., number] => (number.number(self.plain), false),
            [] => (None, false),
        };
        let mut token = Token {
            ply: number.and_then(|number| ply(number, is_dotted)),
            ..Token::new(self.plain, span.clone())
        };
        token.second = is_dotted.then_some(true);
        let latest = self.level.run.filter(|&run| self.runs[run].kind == kind);
        let expected = latest.and_then(|run| self.runs[run].next_ply());
        // Some books repeat the number for the second player.
        let repeats = !is_dotted && token.ply.is_some_and(|ply| Some(ply + 1) == expected);
        token.ply = if repeats { expected } else { token.ply };
        let after_stop = self.plain[self.level.end.saturating_sub(1)..span.start]
            .chars()
            .take(2)
            .any(|c| c == '.');
        let goes_back = token
            .ply
            .zip(expected)
            .is_some_and(|(ply, expected)| ply < expected && (after_stop || ply == 0));
        if let Some(run) = latest.filter(|_| self.level.open_run().is_some() && !goes_back) {
            token.second = token.second.or(token.ply.map(|ply| ply % 2 == 1));
            self.runs[run].ending = None;
            self.runs[run].tokens.push(token);
        } else if number.is_some()
            || kind == GameKind::Draughts
            || is_unmistakable(&token.text) && !self.is_plan()
        {
            let run =
                Run { tokens: vec![token], ..self.new_run(kind, latest.filter(|_| !goes_back)) };
            self.level.run = Some(self.runs.len());
            self.runs.push(run);
        } else {
            return self.level.words.push("square".into());
        }
        self.level.words.clear();
        self.level.end = span.end;
    }

    fn is_plan(&self) -> bool {
        let mut sentence = self.level.words.iter().rev().take_while(|word| *word != STOP);
        sentence.any(|word| PLANS.iter().any(|plan| word.starts_with(plan)))
    }

    /// A run without moves, as the words before it introduce it.
    fn new_run(&self, kind: GameKind, latest: Option<usize>) -> Run {
        let sentence = self.level.words.rsplit(|word| word == STOP).next().unwrap_or_default();
        let says = |words: &[&str]| sentence.iter().any(|word| words.contains(&word.as_str()));
        let supposes =
            says(&SUPPOSITIONS) || sentence.iter().rev().take(2).any(|word| word == "or");
        let followed = latest.filter(|_| !supposes && sentence.len() == self.level.words.len());
        let aside =
            !self.outer.is_empty() || supposes || followed.is_some_and(|run| self.runs[run].aside);
        let setting = if self.words == 0 && self.runs.is_empty() && !aside {
            Setting::Leading
        } else {
            Setting::Embedded
        };
        Run {
            aside,
            follows: followed.is_some(),
            resumes: says(&RESUMPTIONS),
            ..Run::new(kind, setting)
        }
    }
}
