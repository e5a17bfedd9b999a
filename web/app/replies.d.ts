// Generated from the server's types by `WRITE_TYPES=1 cargo test --bin fireside`.

/** What each route answers with. */
export type Routes = {
  "DELETE /books/{id}": Deleted;
  "DELETE /books/{id}/fixes": Spine;
  "DELETE /library/collections": Deleted;
  "DELETE /library/games/{id}": Deleted;
  "DELETE /puzzles": Deleted;
  "DELETE /puzzles/{id}": Deleted;
  "DELETE /study/drafts/{key}": Deleted;
  "GET /books": Books;
  "GET /books/{id}": OpenedBook;
  "GET /books/{id}/games/{number}": BookRecord;
  "GET /courses": Courses;
  "GET /courses/{game}/{lesson}": LessonContents;
  "GET /engines": Engines;
  "GET /glossary": GlossaryEntries;
  "GET /glossary/{word}": GlossaryEntries;
  "GET /jobs/{name}": JobState;
  "GET /library/collections": Collections;
  "GET /library/games": FoundGames;
  "GET /opponents": Opponents;
  "GET /play": Unfinished;
  "GET /play/{id}": Sitting;
  "GET /play/{id}/coach": Coaching;
  "GET /practice": Standing;
  "GET /practice/run": ClockRun;
  "GET /preferences": Preferences;
  "GET /study/drafts": Drafts;
  "GET /study/drafts/{key}": StoredDraft;
  "GET /study/games/{id}": LibraryGame;
  "PATCH /preferences": Preferences;
  "POST /analyse": Findings;
  "POST /books": Spine;
  "POST /books/folder": Spine;
  "POST /books/{id}/fixes": Spine;
  "POST /books/{id}/import": ImportReport;
  "POST /books/{id}/puzzles": PuzzleImport;
  "POST /coach": Commentary;
  "POST /courses/{game}/{lesson}/{step}": Step;
  "POST /courses/{game}/{lesson}/{step}/answer": Step;
  "POST /courses/{game}/{lesson}/{step}/solution": Step;
  "POST /explain": Explanation;
  "POST /explore": Exploration;
  "POST /hint": Hint;
  "POST /library/import": ImportReport;
  "POST /play": Sitting;
  "POST /play/{id}": Sitting;
  "POST /play/{id}/reply": Sitting;
  "POST /position": Scene;
  "POST /position/picture": PictureBoards;
  "POST /position/setup": Scene;
  "POST /practice/next": Next;
  "POST /practice/run": RunEnd;
  "POST /puzzles": PuzzleImport;
  "POST /puzzles/{id}": PuzzleView;
  "POST /report": Report;
  "POST /review": ReviewedRecord;
  "POST /study": Study;
  "POST /study/games": Saved;
  "POST /study/open": FileOfGames;
  "POST /threat": Threatened;
  "POST /values": Values;
  "POST /why": WhyNot;
  "PUT /study/drafts/{key}": StoredDraft;
  "PUT /study/games/{id}": Saved;
};

export type About = {
/**
 * With its numbers.
 */
solution: string, steps: Array<NoteStep>, fen: string, rating: number, source: string, themes: Array<ThemeLink>,
/**
 * Whether it is of the library, and not of the stock.
 */
removable: boolean, };

export type AgreedConditions = { laws: Laws, clock: string | null, odds: Odds | null, ballot: Ballot | null, blindfold: boolean, coach: boolean, };

export type AnnotatedMove = {
/**
 * Such as `?!`, or empty.
 */
glyph: string,
/**
 * The comments before it and after it.
 */
before: string, comment: string,
/**
 * Lines that may be played instead of it.
 */
variations: Array<Array<AnnotatedMove>>, number: number, side: Side, man: Man | null,
/**
 * What the man turns into on arriving.
 */
becomes: Man | null,
/**
 * The square that he leaves, then each that he lands on.
 */
path: Array<Square>, taken: Array<Square>, id: string, san?: string, descriptive?: string, pdn?: string, };

export type AnswerGrade = "unclear" | "wrong" | "sound" | "solved";

export type Asks = { "kind": "nothing" } | { "kind": "choice", choices: Array<string>, } | { "kind": "name", notation: Notation, } | { "kind": "square" } | { "kind": "squares" } | { "kind": "places", man: Man, men: string, count: number, } | { "kind": "move" };

/**
 * What stands on a step's board.
 */
export type Backdrop = Scene | { game: Game, men: Men, };

export type Ballot = "two-move" | "three-move";

export type Block = { kind: Setting, runs: Array<Run>,
/**
 * The picture that it stands for.
 */
picture?: number, };

export type BookContent = { title: string, blocks: Array<Block>, games: Array<BookGame>,
/**
 * What is said of each stretch of play whose start the book does not give.
 */
unplaced: Array<string>, diagrams: Array<BookDiagram>, };

/**
 * A board in one of the book's pictures.
 */
export type BookDiagram = { picture: number,
/**
 * How many boards come before it in that picture.
 */
order: number, game: Game, men: Men, doubts: Array<UnsureSquare>,
/**
 * The side at the bottom of the picture.
 */
bottom: Side,
/**
 * Whether the picture has draughts on the other colour, and so left for right.
 */
mirrored: boolean,
/**
 * The top left, top right and bottom left, as parts of the picture's width and height.
 */
corners: [[number, number], [number, number], [number, number]], };

export type BookGame = { game: Game, title: string | null, white: string | null, black: string | null, line: number,
/**
 * The diagram that it starts from.
 */
diagram: number | null, status: ReadingStatus, notes: Array<BookNote>,
/**
 * Each at its own index, the start at 0. One that was cut from the tree leaves a null.
 */
nodes: Array<BookNode | null>, };

export type BookMove = {
/**
 * `12.`, or `12...` for the second player.
 */
number: string, path: Array<Square>, id: string, san?: string, descriptive?: string, pdn?: string, };

export type BookNode = { parent: number | null,
/**
 * The main continuation, then its alternatives.
 */
children: Array<number>,
/**
 * How its men differ from its parent's, since a long book has thousands of positions.
 */
changes: { [key in string]: Man | null }, check: Square | null,
/**
 * Who is to move at the start, or how the laws end the game.
 */
state: string | null, move?: BookMove, };

export type BookNote = { kind: BookNoteKind, message: string, node: number | null, };

export type BookNoteKind = "repair" | "doubt" | "stop" | "mistake";

export type BookPlace = { line: number | null, column: number | null, page: number | null,
/**
 * What a fix calls it.
 */
address: string,
/**
 * It grows through the book.
 */
offset: number,
/**
 * Around each line of it on its page: the left, top, right and bottom, as parts of the page.
 */
boxes?: Array<[number, number, number, number]>, };

/**
 * A game of a book, as PGN or PDN.
 */
export type BookRecord = { record: string, };

/**
 * The newest first.
 */
export type Books = { books: Array<Spine>, };

/**
 * What the server sends with the shell.
 */
export type Boot = { preferences: Preferences,
/**
 * Why nothing will be kept, if the library is only a temporary one.
 */
warning: string | null,
/**
 * Those that are worth a link to the glossary.
 */
terms: Array<string>,
/**
 * The most bytes of a book, or of a file to study.
 */
largest_upload: number, };

export type Claim = "repetition" | "fifty-moves" | "forty-moves";

export type ClockRun = { game: Game,
/**
 * Their ids, in order.
 */
puzzles: Array<string>, seconds: number,
/**
 * It ends at this miss.
 */
misses: number, };

/**
 * The coach on the last move that a person chose, and on the engine's reply to it.
 */
export type Coaching = {
/**
 * In the order of play. A game without the coach has none.
 */
comments: Array<MoveComment>,
/**
 * Whether the person's move was a blunder that a take-back would undo.
 */
offers_back: boolean,
/**
 * Its number.
 */
id: number,
/**
 * From 1, and one more with each change.
 */
revision: number, };

/**
 * Games that go under one name.
 */
export type Collection = {
/**
 * Its name.
 */
name: string,
/**
 * How many there are.
 */
games: number, };

export type Collections = { collections: Array<Collection>, };

/**
 * What the last move did, and the verdict on it if it has earned one.
 */
export type Commentary = { remarks: Array<Remark>, note: DrawnNote | null, };

export type CourseContents = { id: string,
/**
 * The id of the course to take after it.
 */
sequel: string | null, game: Game, title: string, lessons: Array<LessonHeading>,
/**
 * Where to take the course up, unless it is finished.
 */
next: StepPlace | null,
/**
 * The exercises that are due for practice. One that is skipped stays among them.
 */
due: Array<DueExercise>,
/**
 * How many missed exercises will fall due later.
 */
waiting: number, };

export type Courses = { courses: Array<CourseContents>, };

/**
 * How many things were deleted.
 */
export type Deleted = { deleted: number, };

export type Direction = "rarer" | "commoner" | "steady" | "unknown";

/**
 * The latest first.
 */
export type Drafts = { drafts: Array<ListedDraft>, };

/**
 * The same, with its two lines as a board needs them.
 */
export type DrawnNote = { routes: NoteLines,
/**
 * The line that shows the reason, from the position before the move.
 */
steps: Array<NoteStep>,
/**
 * The move's place in the main line, from 1.
 */
ply: number, side: Side, grade: Grade, kind: string, term: string | null,
/**
 * Words to follow the move, which do not give the better one away.
 */
reason: string,
/**
 * The same without the moves that prove it.
 */
gist: string,
/**
 * The whole verdict, which names the better move.
 */
text: string, squares: Array<Square>, line: Array<string>, better: Array<string>,
/**
 * The mover's, after the best move and after this one.
 */
chances: [number, number], };

export type DueExercise = {
/**
 * The number of its lesson.
 */
number: number,
/**
 * The title of its lesson.
 */
title: string, lesson: string,
/**
 * From 1.
 */
step: number, };

/**
 * All that a page needs to show a book with no server behind it.
 */
export type Edition = { notation: Notation,
/**
 * Each as a `data:` address.
 */
pictures: Array<string | null>, content: BookContent, };

export type Engine = { name: string,
/**
 * What it calls itself.
 */
title: string, program: string, arguments: Array<string>, options: Array<[string, string]>, };

export type Engines = { engines: Array<Engine>, };

/**
 * A step of a course.
 */
export type Exercise = { course: string, lesson: string,
/**
 * From 1.
 */
step: number,
/**
 * That of its lesson.
 */
title: string, };

/**
 * The terms that apply, and the opening.
 */
export type Explanation = { terms: Array<Remark>, opening: Opening | null, };

export type Exploration = {
/**
 * How many have the position, even if they end there.
 */
games: number, opening: Opening | null,
/**
 * The commonest first.
 */
moves: Array<ExploredMove>,
/**
 * The newest of the games.
 */
listed: Array<ListedGame>,
/**
 * If only the games of books are wanted, the books whose games are not in the library.
 */
books_left_out: Array<number>, };

export type ExploredMove = {
/**
 * The name of the position that it leads to.
 */
opening: string | null, number: number, side: Side, man: Man | null,
/**
 * What the man turns into on arriving.
 */
becomes: Man | null,
/**
 * The square that he leaves, then each that he lands on.
 */
path: Array<Square>, taken: Array<Square>, id: string, san?: string, descriptive?: string, pdn?: string, games: number, white: number, draws: number, black: number, };

export type ExtraMove = {
/**
 * The FEN that it was made from.
 */
before: string, number: number, side: Side, man: Man | null,
/**
 * What the man turns into on arriving.
 */
becomes: Man | null,
/**
 * The square that he leaves, then each that he lands on.
 */
path: Array<Square>, taken: Array<Square>, id: string, san?: string, descriptive?: string, pdn?: string, };

/**
 * An error as a program is told of it.
 */
export type Failure = { error: Reason, };

/**
 * The games of a file, or the first of them.
 */
export type FileOfGames = { games: Array<FiledGame>, more: boolean, };

export type FiledGame = {
/**
 * A sound record of as much as could be read.
 */
record: string, fault: string | null, game: Game,
/**
 * Those that say something.
 */
tags: { [key in string]: string }, result: string, };

/**
 * The same with its best few lines.
 */
export type Findings = { lines: Array<ScoredLine>, best: string | null, score: Score, depth: number, nodes: number, line: Array<string>,
/**
 * That the scores are not exact, or that the fifty-move rule spoils a win.
 */
caveat?: string, };

/**
 * One page of what a search found.
 */
export type FoundGames = {
/**
 * How many games match, on all pages.
 */
total: number,
/**
 * How many of them are of chess.
 */
chess: number,
/**
 * And of draughts.
 */
draughts: number,
/**
 * Those of this page.
 */
games: Array<ListedGame>, };

export type Game = "chess" | "draughts";

export type GameDetails = {
/**
 * Its start.
 */
fen: string, variant?: Variant, claim: Outcome | null, verdict: Outcome | null, place: BookPlace,
/**
 * Where each node's move is printed.
 */
places: { [key in number]: BookPlace }, notes: Array<NoteDetails>, };

export type GameReport = { game: Game, games: number, moves: number,
/**
 * Whether there are too few games to judge by.
 */
few_games: boolean, summary: string, trend: Trend,
/**
 * Each of these three has the costliest first.
 */
kinds: Array<ReportLine>, phases: Array<ReportLine>, openings: Array<ReportLine>, mistakes: Array<Mistake>, };

export type GameStanding = { game: Game, rating: number, provisional: boolean,
/**
 * The rating after each puzzle that counted, or after some of them if there are many.
 */
history: Array<RatingPoint>, tried: number, solved: number, due: number,
/**
 * How many puzzles there are from the user's games.
 */
mistakes: number, collections: Array<PuzzleCollection>, themes: Array<ThemeStanding>, best_run: number | null, };

export type GlossaryDiagram = { men: Men, marked: Array<Square>,
/**
 * Of the last move.
 */
path: Array<Square>, caption: string,
/**
 * If a game could be played from it.
 */
fen: string | null, };

/**
 * Entries in full or, if there are none, those that may have been meant.
 */
export type GlossaryEntries = { terms: Array<GlossaryEntry>, suggestions: Array<Headword>, };

export type GlossaryEntry = { also: Array<string>, definition: string, related: Array<Headword>, lessons: Array<Teaching>, diagram: GlossaryDiagram, term: string, game: Game, name: string, };

export type Grade = "good" | "inaccuracy" | "mistake" | "blunder";

export type Headword = { term: string, game: Game, name: string, };

export type Hint = {
/**
 * The idea, the man, and the move.
 */
steps: [string, string, string], square: Square, move: string, };

export type ImportNote = {
/**
 * `warning` or `fault`.
 */
kind: string, line: number, column: number, message: string, };

/**
 * What came of an import into one collection.
 */
export type ImportReport = {
/**
 * The tally as a sentence.
 */
message: string,
/**
 * The first few warnings and faults.
 */
notes: Array<ImportNote>,
/**
 * Where the games went.
 */
collection: string,
/**
 * The games that are new.
 */
imported: number,
/**
 * Those that the library had.
 */
duplicates: number,
/**
 * Those left out for a fault.
 */
faulty: number,
/**
 * A book's games that took the place of an earlier reading.
 */
replaced: number,
/**
 * Earlier readings that nothing took the place of.
 */
removed: number,
/**
 * Earlier readings that stay, because the user has edited them.
 */
edited: number, };

/**
 * How far a job has come, if there is one of that name.
 */
export type JobState = { progress: Progress | null, };

export type KeptFix = { fix: string,
/**
 * Whether it applied to nothing.
 */
idle: boolean, place: BookPlace | null, };

export type Laws = "casual" | "touch-move" | "classic";

export type LessonContents = { game: Game,
/**
 * Its course's title, and its id.
 */
course: string, course_id: string, steps: Array<StepMark>, following: LessonHeading | null, id: string, number: number, title: string, summary: string, exercises: number, solved: number,
/**
 * The step at which to take it up, unless it is finished.
 */
bookmark: number | null, };

export type LessonHeading = { id: string, number: number, title: string, summary: string, exercises: number, solved: number,
/**
 * The step at which to take it up, unless it is finished.
 */
bookmark: number | null, };

export type LibraryGame = { collection: string,
/**
 * Whether it was played here.
 */
played: boolean, record: string,
/**
 * Its number.
 */
id: number,
/**
 * From 1, and one more with each change.
 */
revision: number, };

export type ListedDraft = { key: string, revision: number,
/**
 * In seconds since 1970.
 */
changed: number,
/**
 * The game of the library that it is a change to, if it is one.
 */
of: Saved | null,
/**
 * Of the main line.
 */
plies: number, game: Game,
/**
 * Those that say something.
 */
tags: { [key in string]: string }, result: string, };

/**
 * A game as a list shows it. What the record does not say is empty.
 */
export type ListedGame = { id: number, game: Game, collection: string,
/**
 * Whether it was played here.
 */
played: boolean, white: string, black: string, event: string, date: string, result: string, opening: string, plies: number,
/**
 * After how many plies the position sought first stands.
 */
found_at: number | null,
/**
 * Where it is printed, if it came from a book that is on the shelf.
 */
book: PrintedAt | null, };

export type Man = string;

/**
 * A printed move or position, or the place of a note.
 */
export type Mark = {
/**
 * Its game, by its place in the book.
 */
game?: number,
/**
 * The position that it stands for.
 */
node?: number,
/**
 * The reading stopped here, so the node is the one before.
 */
unread?: boolean,
/**
 * The game's notes that are about it.
 */
notes?: Array<number>,
/**
 * Instead of a game: play whose start the book does not give.
 */
unplaced?: number,
/**
 * Instead of a game: a board in a picture, from which none starts.
 */
diagram?: number,
/**
 * As printed; empty for a move that the book leaves out.
 */
text: string,
/**
 * It began in the block before.
 */
continued?: boolean, };

export type Men = Record<string, string>;

export type Mistake = {
/**
 * Of its game, in the library or the file.
 */
number: number, title: string, ply: number, grade: Grade, text: string, cost: number, puzzle: string | null, };

/**
 * A legal move with its number, its man, and the way that he goes.
 */
export type Move = { number: number, side: Side, man: Man | null,
/**
 * What the man turns into on arriving.
 */
becomes: Man | null,
/**
 * The square that he leaves, then each that he lands on.
 */
path: Array<Square>, taken: Array<Square>, id: string, san?: string, descriptive?: string, pdn?: string, };

export type MoveComment = {
/**
 * The move's place among those played, from 1.
 */
ply: number, remarks: Array<Remark>, note: DrawnNote | null, };

export type MoveWorth = { id: string,
/**
 * `win`, `loss`, `draw` or `unknown`, for the side that moves.
 */
value: string,
/**
 * The distance under best play, if that is proved.
 */
plies: number | null, };

/**
 * It has an exercise or a puzzle, or neither when a set is finished.
 */
export type Next = {
/**
 * What to send back among the `passed`.
 */
key: string | null, exercise: Exercise | null, puzzle: PuzzleView | null,
/**
 * How many are due, this among them. It is 0 if this is a new one.
 */
due: number,
/**
 * How many more new puzzles make a day's practice.
 */
new_left: number, };

export type Notation = "descriptive" | "algebraic";

export type NoteDetails = { place: BookPlace, printed: string,
/**
 * The ids of the readings that stand.
 */
candidates: Array<string>, };

export type NoteLines = { line: Array<Move>, better: Array<Move>, };

export type NoteShape = { path: Array<Square>, tone: "bad" | "wary", };

/**
 * One move of that line, with the men as they then stand, and what to draw among them.
 */
export type NoteStep = { move: Move, men: Men, shapes: Array<NoteShape>, };

export type Odds = "pawn-and-move" | "pawn-and-two-moves" | "knight" | "rook" | "queen" | "man" | "move-twice";

export type Offered = { game: Game, suggestion: Suggestion | null,
/**
 * Their names, in order.
 */
openings: Array<string>, };

export type OpenedBook = { pdf: boolean,
/**
 * How many pages can be shown, and whether their letters were recognised in pictures.
 */
pages: number, scanned: boolean, content: BookContent,
/**
 * One for each game of the content.
 */
games: Array<GameDetails>, unplaced: Array<UnplacedPlay>,
/**
 * The place of each diagram of the content.
 */
diagrams: Array<BookPlace>,
/**
 * What is said of each page or picture that cannot be read.
 */
unread_pictures: Array<string>, fixes: Array<KeptFix>, id: number, revision: number, name: string, size: number, corrections: number, };

export type Opening = { name: string, also: Array<string>, class: string, eco?: string, };

export type Opponents = {
/**
 * The rating of each level, from the weakest.
 */
ratings: Array<number>, games: Array<Offered>, };

export type Outcome = "white-wins" | "black-wins" | "draw";

export type Paragraph = {
/**
 * Whether it is an item of a list.
 */
item: boolean, spans: Array<Span>, };

/**
 * In the order of reading. There is at least one.
 */
export type PictureBoards = { boards: Array<SeenBoard>, };

export type PlayerState = { name: string, engine: boolean,
/**
 * The time left, if there is a clock.
 */
milliseconds: number | null,
/**
 * The men that he has taken, the greatest first.
 */
captured: Array<Man>, };

export type Players = { white: PlayerState, black: PlayerState, };

export type Preferences = { "notation": "descriptive" | "algebraic", "level": "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10", "draughts-squares": "dark" | "white", "theme": "auto" | "light" | "dark", "names": "edge" | "squares" | "none", "sound": "on" | "off" };

/**
 * Where a game is printed.
 */
export type PrintedAt = {
/**
 * The book's number.
 */
id: number,
/**
 * Where the game begins in it.
 */
offset: number, };

/**
 * How far a stage of a job has come.
 */
export type Progress = {
/**
 * The stage, in words: "Importing".
 */
doing: string, done: number,
/**
 * Unless it is not known.
 */
total: number | null, };

/**
 * The puzzles of one game that were imported under one name.
 */
export type PuzzleCollection = {
/**
 * Its name.
 */
name: string,
/**
 * How many there are.
 */
puzzles: number, };

export type PuzzleHint = { text: string,
/**
 * The man, or the way of his move.
 */
path: Array<Square>, is_last: boolean, };

/**
 * What came of an import.
 */
export type PuzzleImport = { collection: string, added: number,
/**
 * How many were there already.
 */
known: number, faulty: number,
/**
 * The same as a sentence.
 */
message: string,
/**
 * Why each was left out, up to a thousand.
 */
notes: Array<PuzzleNote>, };

export type PuzzleNote = { line: number, message: string, };

export type PuzzleVerdict = { grade: AnswerGrade, text: string,
/**
 * A wrong move, and what follows it.
 */
steps: Array<NoteStep>, };

export type PuzzleView = { id: string, scene: Scene, solver: Side, plies: number,
/**
 * What is asked.
 */
task: string, verdict: PuzzleVerdict | null, hint: PuzzleHint | null,
/**
 * The solver's rating, if this has changed it.
 */
rated: RatingChange | null,
/**
 * Once it is over.
 */
about: About | null, };

export type RatingChange = { rating: number, change: number, };

export type RatingPoint = { at: number, rating: number, };

export type ReadingStatus = "clean" | "repaired" | "doubtful" | "broken";

export type Reason = { kind: string, message: string,
/**
 * The ids of the moves, or the terms, that may have been meant.
 */
candidates: Array<string>, };

/**
 * One term that applies.
 */
export type Remark = { term: string, side: Side | null,
/**
 * That of the man who acts comes first.
 */
squares: Array<Square>, text: string, count?: number, };

/**
 * The kind of fault that cost one side most, and what to do about it.
 */
export type Remedy = { side: Side, kind: string, term: string | null, habit: string, text: string, };

export type Report = { player: string,
/**
 * One for each game that the player plays.
 */
reports: Array<GameReport>,
/**
 * Whose games were taken, if the name fits several people.
 */
namesakes: string | null, };

export type ReportLine = {
/**
 * The id of the kind or the phase, or the name of the opening.
 */
id: string, name: string,
/**
 * What to do about it.
 */
remedy: string | null, term: string | null,
/**
 * In how many games such a mistake could be made.
 */
games: number,
/**
 * The shares of a game's point that were given away, added up.
 */
cost: number, trend: Trend,
/**
 * Its mistakes by their places in the list, the costliest first.
 */
examples: Array<number>,
/**
 * The ids of the puzzles that they have made.
 */
puzzles: Array<string>, };

/**
 * A review for a board to show.
 */
export type ReviewedRecord = {
/**
 * With the notes written in.
 */
record: string, opening: Opening | null, scores: Array<Score>, chances: Array<number>, notes: Array<DrawnNote>,
/**
 * The plies of the notes that did most to decide the game.
 */
turning_points: Array<number>, practice: Array<Remedy>,
/**
 * How many new puzzles the user's blunders have made. It is null if it is not known which side he played.
 */
puzzles: number | null, };

export type Run = string | Mark;

export type RunEnd = { message: string, };

/**
 * One state of one game, which must be shown to change it.
 */
export type Saved = {
/**
 * Its number.
 */
id: number,
/**
 * From 1, and one more with each change.
 */
revision: number, };

/**
 * The same, with all that a board needs. No move is legal once the game is over.
 */
export type Scene = { turn: Side, men: Men,
/**
 * The king in check.
 */
check: Square | null,
/**
 * The path of the move that led here.
 */
last: Array<Square>,
/**
 * The status as a sentence.
 */
state: string, game: Game, variant?: Variant, fen: string, status: string, result: string, claims: Array<Claim>, played: Array<Move>, legal: Array<Move>, };

/**
 * For the side to move.
 */
export type Score = { plies: number, } | { cp: number, };

export type ScoredLine = { score: Score,
/**
 * The mover's expected share of the point.
 */
chances: number, moves: Array<Move>, };

/**
 * A board as a page shows it beside its picture.
 */
export type SeenBoard = { game: Game, men: Men, doubts: Array<UnsureSquare>,
/**
 * The side at the bottom of the picture.
 */
bottom: Side,
/**
 * Whether the picture has draughts on the other colour, and so left for right.
 */
mirrored: boolean,
/**
 * The top left, top right and bottom left, as parts of the picture's width and height.
 */
corners: [[number, number], [number, number], [number, number]], };

export type Setting = "heading" | "prose" | "centred" | "set";

export type Side = "white" | "black";

/**
 * A stored game, and how it stands.
 */
export type Sitting = {
/**
 * Its number.
 */
id: number,
/**
 * From 1, and one more with each change.
 */
revision: number,
/**
 * A FEN.
 */
start: string,
/**
 * At pawn and two moves: the first of the two, which comes before the start.
 */
extra_move: ExtraMove | null, opening: Opening | null, conditions: AgreedConditions, players: Players,
/**
 * Whether the clock of the side to move is running.
 */
running: boolean, ending: string | null,
/**
 * The ground on which a draw may be claimed.
 */
claim: string | null,
/**
 * Whether one may be claimed on making some move.
 */
claim_with_move: boolean,
/**
 * The side whose offer of a draw stands.
 */
offer: Side | null,
/**
 * What a touch has bound the player to do.
 */
obligation: string | null, adjusting: boolean, moves_twice: boolean,
/**
 * The side that has the right to move twice, until it is used.
 */
may_move_twice: Side | null, undoable: boolean, peeks: number, turn: Side, men: Men,
/**
 * The king in check.
 */
check: Square | null,
/**
 * The path of the move that led here.
 */
last: Array<Square>,
/**
 * The status as a sentence.
 */
state: string, game: Game, variant?: Variant, fen: string, status: string, result: string, claims: Array<Claim>, played: Array<Move>, legal: Array<Move>, };

export type Solution = { text: string, paths: Array<Array<Square>>, };

/**
 * Some words, and what they stand for.
 */
export type Span = { text: string, example?: boolean, term?: string,
/**
 * Whose entry the term has, for the two games share many words.
 */
game?: Game, square?: Square,
/**
 * Of a move.
 */
path?: Array<Square>,
/**
 * As that move leaves them.
 */
men?: Men, };

/**
 * A book on the shelf.
 */
export type Spine = { id: number, revision: number, name: string, size: number, corrections: number, };

export type Square = string;

export type Standing = {
/**
 * How many exercises and puzzles are due, and how many will be later.
 */
due: number, waiting: number,
/**
 * How many new puzzles have been tried today, and how many more make a day's practice.
 */
new_today: number, new_left: number,
/**
 * The one last practised.
 */
usual: Game, games: Array<GameStanding>,
/**
 * The name last given to a review or a report.
 */
learner: string | null, };

export type Step = { text: Array<Paragraph>, hint: Array<Paragraph>, scene: Backdrop, bottom: Side, marked: Array<Square>, asks: Asks,
/**
 * How an ending stands.
 */
standing: string | null,
/**
 * What has been done so far.
 */
trail: Array<string>, verdict?: Verdict, solution?: Solution, };

/**
 * Both are null for a page, which cannot be solved.
 */
export type StepMark = { id: string | null, solved: boolean | null, };

export type StepPlace = { lesson: string,
/**
 * From 1.
 */
step: number, };

/**
 * A draft as it is kept.
 */
export type StoredDraft = {
/**
 * The name that its writer chose for it.
 */
key: string,
/**
 * From 1, and one more with each change.
 */
revision: number,
/**
 * When it was changed, in seconds since 1970.
 */
changed: number,
/**
 * PGN or PDN.
 */
record: string,
/**
 * The place in its tree.
 */
at: Array<number>,
/**
 * The game of the library that it is a change to, if it is one.
 */
of: Saved | null, };

export type Study = {
/**
 * Its PGN or PDN.
 */
record: string,
/**
 * A FEN.
 */
start: string, variant?: Variant,
/**
 * What is said before the first move.
 */
comment: string, line: Array<AnnotatedMove>,
/**
 * The place to go on from.
 */
at: Array<number>, game: Game,
/**
 * Those that say something.
 */
tags: { [key in string]: string }, result: string, };

/**
 * The strength that should make an even game.
 */
export type Suggestion = {
/**
 * How many results it rests on.
 */
games: number, elo: number,
/**
 * The nearest.
 */
level: number, };

/**
 * The step at which a lesson teaches a term.
 */
export type Teaching = { course: string, lesson: string, step: number, title: string, };

/**
 * A theme, and the lesson that best teaches it.
 */
export type ThemeLink = { term: string, name: string, lesson: Teaching | null, };

export type ThemeStanding = { term: string, name: string,
/**
 * Among the recent attempts.
 */
tried: number, solved: number, weak: boolean, };

/**
 * The answer to "what is threatened?".
 */
export type Threatened = { text: string, threat: Remark | null, };

export type Trend = { verdict: Direction,
/**
 * Mistakes in a hundred moves, in the earlier half of the games and in the later.
 */
rates: [number, number] | null, };

/**
 * Of each kind, the latest game that is still going on and in which a move has been made.
 */
export type Unfinished = { unfinished: Array<Sitting>, };

export type UnplacedPlay = { game: Game, plies: number, place: BookPlace, };

export type UnsureSquare = { square: Square,
/**
 * What may stand there, the likeliest first. A null is nobody.
 */
rivals: Array<Man | null>, };

/**
 * What is known of a position and of each of its moves.
 */
export type Values = { line: Array<string>,
/**
 * The best first.
 */
moves: Array<MoveWorth>,
/**
 * That the values are not exact, or that the fifty-move rule spoils a win.
 */
caveat?: string,
/**
 * `win`, `loss`, `draw` or `unknown`, for the side that moves.
 */
value: string,
/**
 * The distance under best play, if that is proved.
 */
plies: number | null, };

export type Variant = "standard" | "losing";

export type Verdict = { grade: AnswerGrade, text: Array<Paragraph>,
/**
 * Moves to draw as arrows, or single squares to ring.
 */
paths: Array<Array<Square>>, };

/**
 * The answer to "why not this move?".
 */
export type WhyNot = { text: string, note: DrawnNote | null, };
