//! The ways to set a game with its notes, and to number its moves.

use fireside_game::GameKind;

use self::Layout::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// The game's moves and the notes take turns, in paragraphs.
    Paragraphs,
    /// Each variation is a paragraph of its own.
    Indented,
    LetteredLists,
    /// One paragraph, with variations in square brackets.
    Brackets,
    /// Only bold type tells the game from the notes.
    RunIn,
    /// One narrow paragraph, with notes in parentheses.
    Newspaper,
    /// Paragraphs, in two columns to the page.
    Magazine,
    PagedProse,
    ProseFootnotes,
    /// A column for each side, broken by notes of several paragraphs.
    Columns,
    PagedColumns,
    Diagrams,
    /// A row for each move of either side.
    Staggered,
    Footnotes,
    RowPerSide,
    /// The second half of the game stands beside the first.
    Halves,
    /// A note is a row of the table.
    NotesWithin,
    /// The notes have a column of their own.
    NotesBeside,
    /// One cell holds all the moves of a side.
    Stacked,
    /// The browser supplies the numbers.
    OrderedList,
    /// Draughts, to be read down the columns.
    LetteredColumns,
    /// The same, with the variations in columns too.
    TrunkAndVariations,
    /// Draughts that runs on without numbers.
    LetteredRun,
}

impl Layout {
    /// Those that suit the game and the medium.
    pub fn all(kind: GameKind, is_html: bool) -> Vec<Layout> {
        let mut all = vec![Paragraphs, Brackets, Columns, Diagrams, Footnotes, RowPerSide];
        all.extend(match is_html {
            true => [RunIn, NotesWithin, NotesBeside, Stacked, OrderedList, Halves].as_slice(),
            false => &[Newspaper, Magazine, PagedProse, PagedColumns],
        });
        all.extend(match kind {
            GameKind::Chess => vec![Paragraphs, Indented, LetteredLists, ProseFootnotes, Staggered],
            GameKind::Draughts => [LetteredColumns, TrunkAndVariations, LetteredRun].repeat(3),
        });
        all
    }

    /// Whether a score may follow the last move on its line.
    pub fn runs_on(self) -> bool {
        matches!(self, Paragraphs | Brackets | RunIn | Newspaper | Magazine | PagedProse)
    }
}

/// What comes before the first player's move and before a reply that stands alone, with `#` for
/// the number; then what parts a move from its reply, and one pair from the next.
pub(super) type Numbering = [&'static str; 4];

/// The first two have stops enough for moves with spaces in them.
pub(super) const NUMBERINGS: [Numbering; 7] = [
    ["#. ", "#. ..., ", ", ", "; "],
    ["#. ", "#... ", ", ", "; "],
    ["#. ", "#. ... ", " ", " "],
    ["#. ", "#… ", " ", " "],
    ["#.", "#...", " ", " "],
    ["#.", "#...", " ", " "],
    ["# ", "#...", " ", " "],
];
pub(super) const UNNUMBERED: Numbering = ["", "", ", ", ", "];
