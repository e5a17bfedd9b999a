//! What the reader finds in a book.

use std::ops::Range;

use fireside_document::{Address, Document};
use fireside_game::{
    Cell, GameKind, Moment, NodeId, Notation, Outcome, Placed, Rules, Tree, words,
};
use fireside_record::{AnyRecord, Record};
use fireside_vision::{Board, Doubt};

use crate::fixes::{Change, Fix};
use crate::language::Language;
use crate::marking::{self, MarkedSquare};

/// The games and positions of a book.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// In the order in which they are printed.
    pub games: Vec<Game>,
    /// Play whose start the text does not give, as after a bare `[Illustration]`.
    pub unplaced: Vec<Unplaced>,
    /// The boards in its pictures, in order.
    pub diagrams: Vec<Diagram>,
    /// The user's fixes that applied to nothing, or could not be played.
    pub idle_fixes: Vec<Fix>,
    /// The language that it was read in.
    pub language: Language,
}

/// A stretch of the book's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its bytes in the document's text.
    pub span: Range<usize>,
    /// The line of its first character in the source, from 1.
    pub line: usize,
    /// The column of its first character, from 1.
    pub column: usize,
    /// What a fix calls it.
    pub address: Address,
}

impl Place {
    pub(crate) fn new(span: Range<usize>, document: &Document) -> Place {
        let (origin, address) = (document.origin(span.start), document.address(span.start));
        Place { span, line: origin.line, column: origin.column, address }
    }
}

/// A game, an opening line, or a position with or without its solution.
#[derive(Clone, Debug)]
pub struct Game {
    /// The start, the moves, the variations and the comments. Every note is a comment too.
    pub tree: AnyTree,
    /// Tags for its record, in order. `Result` is always among them; `FEN` and `GameType` never.
    pub tags: Vec<(String, String)>,
    /// What the book calls it, if anything.
    pub title: Option<String>,
    /// Its first printed move, or the position of a problem without moves.
    pub place: Place,
    /// Where its start is printed, if that is a list of men or a diagram.
    pub position_span: Option<Range<usize>>,
    /// The picture that it starts from, by its place among the book's diagrams.
    pub diagram: Option<usize>,
    /// The bytes of each move that the text prints, in the order of the text.
    pub printed: Vec<(NodeId, Range<usize>)>,
    /// How far the main line can be trusted.
    pub status: Status,
    /// Every repair, doubt, stop and mistake, in the order of the text.
    pub notes: Vec<Note>,
    /// The result that the book states.
    pub claim: Option<Outcome>,
    /// The proved value of the start, once the game is audited.
    pub verdict: Option<Outcome>,
}

impl Game {
    /// Chess or draughts.
    pub fn kind(&self) -> GameKind {
        match self.tree {
            AnyTree::Chess(_) => GameKind::Chess,
            AnyTree::Draughts(_) => GameKind::Draughts,
        }
    }

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The game as a record, for PGN or PDN.
    pub fn record(&self) -> AnyRecord {
        match &self.tree {
            AnyTree::Chess(tree) => AnyRecord::Chess(self.record_of(tree)),
            AnyTree::Draughts(tree) => AnyRecord::Draughts(self.record_of(tree)),
        }
    }

    fn record_of<R: Rules>(&self, tree: &Tree<R>) -> Record<R> {
        let mut record = Record::new(tree.clone());
        self.tags.iter().for_each(|(name, value)| record.tags.set(name, value));
        record.outcome = self.tag("Result").and_then(|score| Outcome::from_score(score, R::KIND));
        record
    }

    /// Whether the book states one result, and another is proved.
    pub fn is_refuted(&self) -> bool {
        self.claim.zip(self.verdict).is_some_and(|(claim, verdict)| claim != verdict)
    }

    /// Whether somebody should compare it, or one of its variations, with the book.
    pub fn needs_attention(&self) -> bool {
        self.notes.iter().any(|note| matches!(note.kind, NoteKind::Doubt | NoteKind::Stop))
    }
}

/// The tree of either game. [`with_tree!`](crate::with_tree) reaches it generically.
#[derive(Clone, Debug)]
pub enum AnyTree {
    /// A game of chess.
    Chess(Tree<fireside_chess::Position>),
    /// A game of draughts.
    Draughts(Tree<fireside_draughts::Position>),
}

/// Evaluates `$body` with `$tree` bound to the `Tree<R>` inside an [`AnyTree`], or a reference to one.
#[macro_export]
macro_rules! with_tree {
    ($any:expr, $tree:ident => $body:expr) => {
        match $any {
            $crate::AnyTree::Chess($tree) => $body,
            $crate::AnyTree::Draughts($tree) => $body,
        }
    };
}

/// How far a game can be trusted, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Every move is as printed.
    Clean,
    /// Something was misprinted, and one reading is clearly best.
    Repaired,
    /// Several readings stand.
    Doubtful,
    /// It stops before the book does.
    Broken,
}

impl Status {
    /// Doubtful if any square of the board is unsure, and else clean.
    pub fn of_board(board: &Board) -> Status {
        if board.doubts.is_empty() { Status::Clean } else { Status::Doubtful }
    }

    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Status::Clean => "clean",
            Status::Repaired => "repaired",
            Status::Doubtful => "doubtful",
            Status::Broken => "broken",
        }
    }
}

/// Something that the reader has to say of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What kind of thing.
    pub kind: NoteKind,
    /// Where the move is printed. A missing move has the empty place before the next one.
    pub place: Place,
    /// What the book prints there.
    pub printed: String,
    /// The move that was read, in the game's tree. A stop has none.
    pub node: Option<NodeId>,
    /// The same move, by its names.
    pub read: Option<Candidate>,
    /// Of a doubt: every reading that stands, the chosen one first.
    pub candidates: Vec<Candidate>,
    /// A sentence without its full stop.
    pub message: String,
}

impl Note {
    /// The fix that puts `mv`, in any notation, at this place.
    pub fn fix(&self, mv: &str) -> Fix {
        let change = if self.place.span.is_empty() { Change::Insert } else { Change::Move };
        Fix { address: self.place.address, change: change(mv.into()) }
    }
}

/// What a [`Note`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// The move was not read as printed.
    Repair,
    /// The move may be another.
    Doubt,
    /// Reading ends here.
    Stop,
    /// The move throws away a win or a draw.
    Mistake,
}

impl NoteKind {
    /// What such a note on its main line makes of a game.
    pub(crate) const fn status(self) -> Status {
        match self {
            NoteKind::Repair => Status::Repaired,
            NoteKind::Doubt => Status::Doubtful,
            NoteKind::Stop => Status::Broken,
            NoteKind::Mistake => Status::Clean,
        }
    }

    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            NoteKind::Repair => "repair",
            NoteKind::Doubt => "doubt",
            NoteKind::Stop => "stop",
            NoteKind::Mistake => "mistake",
        }
    }
}

/// One reading of a printed move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The move's id.
    pub id: String,
    /// The move in the notation that was asked for.
    pub written: String,
}

impl Candidate {
    pub(crate) fn of<R: Rules>(before: &Moment<R>, mv: R::Move, notation: Notation) -> Candidate {
        Candidate { id: before.position().move_id(mv), written: before.write(mv, notation) }
    }
}

/// Moves that cannot be read until somebody supplies their start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplaced {
    /// Chess or draughts.
    pub kind: GameKind,
    /// The first move.
    pub place: Place,
    /// How many moves are printed.
    pub moves: usize,
    /// The first few of them, as they are printed.
    pub(crate) first_moves: Vec<String>,
    /// The nearest heading over them.
    pub(crate) heading: Option<String>,
}

impl Unplaced {
    /// Which passage this is and what it lacks, as a sentence without its full stop.
    pub fn message(&self) -> String {
        let under = self.heading.as_ref().map(|heading| format!("under \"{heading}\", "));
        let more = if self.moves > self.first_moves.len() { " …" } else { "" };
        format!(
            "{}the text gives no position for the {} \"{}{more}\"",
            under.unwrap_or_default(),
            words::count(self.moves, "move"),
            self.first_moves.join(", ")
        )
    }

    /// The fix that starts these moves from `fen`.
    pub fn fix(&self, fen: &str) -> Fix {
        Fix { address: self.place.address, change: Change::Position(fen.into()) }
    }
}

/// A board in a picture, as the picture and the moves together show it.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The number of its picture in the document.
    pub picture: usize,
    /// How many boards come before it in that picture.
    pub order: usize,
    /// Where the picture stands in the text.
    pub place: Place,
    /// What is seen there.
    pub board: Board,
}

impl Diagram {
    /// Chess or draughts.
    pub fn kind(&self) -> GameKind {
        self.board.kind
    }

    /// The men, who need not make a position that can be played.
    pub fn men(&self) -> Vec<Placed> {
        self.board.best().men()
    }

    /// How far its men can be trusted.
    pub fn status(&self) -> Status {
        Status::of_board(&self.board)
    }

    /// Where a square of the game is in the picture.
    pub fn shown(&self, cell: Cell) -> MarkedSquare {
        MarkedSquare::Shown(self.board.best().cell(cell))
    }

    /// The fix for an unsure square, with all its rivals: only the user can tell which is printed.
    pub fn fix(&self, doubt: &Doubt) -> String {
        let marking = marking::with_rivals(self.order, self.shown(doubt.cell), &doubt.rivals);
        format!("{} square {marking}", self.place.address)
    }
}
