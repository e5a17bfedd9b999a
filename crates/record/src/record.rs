//! One recorded game.

use fireside_game::{Game, Outcome, Rules, Tree};

use crate::Tags;

/// One game of `R`. It displays as PGN or PDN, and ends in a blank line so that another may follow.
///
/// The tags `Result`, `SetUp`, `FEN`, `GameType` and `Variant` need not be set: they are
/// written from the outcome and from the start of the tree.
///
/// ```
/// use fireside_game::{Game, Notation, Outcome, Refusal, Rules};
/// use fireside_record::Record;
///
/// let mut game = Game::new(fireside_chess::Position::start());
/// game.play(game.read("P-K4", Notation::Descriptive)?);
///
/// let mut record = Record::from(&game);
/// record.tags.set("White", "Ann");
/// record.outcome = Some(Outcome::Draw);
/// assert!(record.to_string().ends_with("[Result \"1/2-1/2\"]\n\n1. e4 1/2-1/2\n\n"));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record<R: Rules> {
    /// Who played, where and when.
    pub tags: Tags,
    /// The start, the moves and the notes.
    pub tree: Tree<R>,
    /// The result, if the game was finished.
    pub outcome: Option<Outcome>,
    /// The lines in and before the game that begin with `%`, without that sign. Programs keep their
    /// own data in them. They are written before the tags.
    pub escapes: Vec<String>,
}

impl<R: Rules> Record<R> {
    /// A record without tags or result.
    pub fn new(tree: Tree<R>) -> Self {
        Record { tags: Tags::new(), tree, outcome: None, escapes: Vec::new() }
    }
}

/// The game's moves, with its result if the laws have ended it.
impl<R: Rules> From<&Game<R>> for Record<R> {
    fn from(game: &Game<R>) -> Self {
        Record { outcome: game.outcome(), ..Record::new(game.into()) }
    }
}
