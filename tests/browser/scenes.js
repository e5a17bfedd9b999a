/**
 * Every page, at a moment when something is going on. Each kind of fault is tried on them all, so a
 * new page adds its scenes here.
 *
 * @import { Visitor } from "./visitor.js"
 *
 * @typedef {object} Scene
 * @property {(visitor: Visitor) => Promise<unknown>} set Brings it about.
 * @property {string} [message] Selects the question, or what has just been said.
 * @property {string | RegExp} button The name of its main button or link, which calls on the server.
 * @property {boolean} [hasBoard]
 * @property {boolean} [isPassing] Whether it is a dialog or a refusal, which a reload closes.
 */

/** Either knight can make the last move. */
export const DOUBTFUL_GAME = `GAME I.

1. P-K4      P-K4
2. Kt-KB3    Kt-QB3
3. B-B4      B-B4
4. P-B3      Kt-B3
5. P-Q4      PxP
6. PxP       B-Kt5 ch
7. Kt-Q2
`;

/** A row of Lichess's CSV: after ...Qa8, Nc7+ forks the king and the queen. */
export const FORK_PUZZLE =
  "a,1q2k3/pp3ppp/8/3N4/8/8/PP3PPP/2R3K1 b,b8a8 d5c7 e8e7 c7a8,900,,,,fork";

const SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

/**
 * Begins a game, and opens its page.
 * @param {Visitor} visitor
 * @param {object} conditions
 */
export async function openGame(visitor, conditions) {
  const { id } = await visitor.server.json("POST /play", { position: "chess", ...conditions });
  await visitor.go(`/play/${id}`);
}

/**
 * Puts a book on the shelf, and opens it.
 * @param {Visitor} visitor
 * @param {string} text
 */
export async function openBook(visitor, text) {
  const { id } = await visitor.server.json(
    "POST /books?name=book.txt",
    `${text}\n${Math.random()}`,
  );
  await visitor.go(`/books/${id}`);
}

/**
 * Opens a book at a picture in which White has two kings.
 * @param {Visitor} visitor
 */
export async function openUnclearDiagram(visitor) {
  const picture = visitor.server.diagram("4k3/8/8/8/2K5/8/4P3/6K1").toString("base64");
  await openBook(visitor, `<p><img src="data:image/png;base64,${picture}"><p>White to play.<p>`);
  await visitor.sees("Choose what the picture shows");
  await visitor.page.waitForURL(/node=0/);
}

/** @type {Record<string, Scene>} */
const SCENES = {
  home: { set: (visitor) => visitor.go("/"), button: "Chess" },
  lobby: { set: (visitor) => visitor.go("/play"), button: "Play chess", hasBoard: true },
  "a blunder": {
    async set(visitor) {
      await openGame(visitor, {
        position: "4k3/7p/2p5/8/8/8/P7/3QK3 w",
        coach: true,
        clock: "30+0",
        level: 8,
      });
      await visitor.touch("d1", "d5");
      await visitor.finds("d5", "black pawn");
      await visitor.sees("Take it back");
    },
    message: ".coach .bad, .seat[data-place=near] .clock",
    button: "Take back",
    hasBoard: true,
  },
  "a refused move": {
    async set(visitor) {
      await openGame(visitor, { position: "draughts", vs: "human", clock: "30+0" });
      await visitor.touch("11", "18");
      await visitor.page.locator(".refusal .note").waitFor();
    },
    message: ".refusal .note, .seat[data-place=near] .clock",
    button: "Hint",
    hasBoard: true,
    isPassing: true,
  },
  contents: { set: (visitor) => visitor.go("/learn"), button: "Begin chess" },
  "a question": {
    set: (visitor) => visitor.go("/learn/chess/board/3"),
    message: ".text, .choices",
    button: "Skip",
    hasBoard: true,
  },
  "an answer": {
    async set(visitor) {
      await visitor.go("/learn/chess/board/8");
      await visitor.press(/^Attack the other king/);
      await visitor.hears("Right.");
    },
    message: ".said",
    button: "Next",
    hasBoard: true,
  },
  "men half placed": {
    async set(visitor) {
      await visitor.go("/learn/chess/board/7");
      await visitor.touch("a1", "h1");
      await visitor.hears("Now White's");
      await visitor.touch("b1");
    },
    message: ".order",
    button: "Show me",
    hasBoard: true,
  },
  "an ending half played": {
    async set(visitor) {
      await visitor.go("/learn/draughts/two-kings/6");
      await visitor.touch("18", "15");
      await visitor.sees("Start again");
    },
    message: ".text, .standing",
    button: "Show me",
    hasBoard: true,
  },
  "a mistake tried again": {
    async set(visitor) {
      const { id } = await visitor.server.json("POST /study/games", { record: SCHOLARS_MATE });
      await visitor.go(`/study?game=${id}&review`);
      await visitor.press(/^Try again at 3/);
      await visitor.sees("Find a better move");
      await visitor.finds("g8", "black knight");
    },
    message: ".detail .note",
    button: "Show me",
    hasBoard: true,
  },
  "a study": {
    async set(visitor) {
      await visitor.go("/study?fen=draughts");
      await visitor.page.getByRole("tab", { name: "Notes" }).click();
      await visitor.touch("11", "15");
      await visitor.page.waitForURL(/draft/);
      await visitor.press("Turn the board");
      await visitor.page.locator(".toolbar").scrollIntoViewIfNeeded();
    },
    button: "Save",
    hasBoard: true,
  },
  "a position set up": {
    async set(visitor) {
      await visitor.go("/study?fen=chess");
      await visitor.press("Set up");
      await visitor.press("Empty");
      await visitor.press("Use this position");
      await visitor.page.locator("dialog .note").waitFor();
    },
    message: "dialog .note",
    button: "Use this position",
    hasBoard: true,
    isPassing: true,
  },
  shelf: { set: (visitor) => visitor.go("/books"), button: "Evenings at the board" },
  "a book": {
    async set(visitor) {
      await visitor.go("/books/1");
      await visitor.press("Q-QKt3");
      await visitor.page.waitForURL(/node=[1-9]/);
    },
    message: ".caption, .book-text [aria-current]",
    button: "Study",
    hasBoard: true,
  },
  "a correction": {
    async set(visitor) {
      await openBook(visitor, DOUBTFUL_GAME);
      await visitor.press(/^Notes/);
      await visitor.press(/^doubt/);
      await visitor.press("Correct");
      await visitor.sees("What does White play?");
      await visitor.page.waitForURL(/node=[1-9]/);
    },
    message: ".task > p, .task input[type=text]",
    button: "KKt-Q2",
    hasBoard: true,
    isPassing: true,
  },
  "an unclear picture": {
    set: openUnclearDiagram,
    message: ".occupants",
    button: "QB4: empty",
    hasBoard: true,
  },
  "a guess": {
    async set(visitor) {
      await visitor.go("/books/1?game=0&node=0");
      await visitor.press("Guess the moves");
      await visitor.touch("e2", "e4");
      await visitor.finds("e5", "black pawn");
      await visitor.page.locator('.board[data-input="moves"]').waitFor();
      await visitor.page.waitForURL(/node=2/);
    },
    message: ".task > p",
    button: "Show me",
    hasBoard: true,
  },
  practice: { set: (visitor) => visitor.go("/practice"), button: "Today’s practice" },
  "a wrong move at a puzzle": {
    async set(visitor) {
      await visitor.server.call("POST /puzzles?collection=forks", FORK_PUZZLE);
      await visitor.go(`/practice/solve?from=forks&${Date.now()}`);
      await visitor.touch("c1", "c8");
      await visitor.hears("Not yet.");
    },
    message: ".said p",
    button: "Skip",
    hasBoard: true,
  },
  library: {
    async set(visitor) {
      await visitor.server.call("POST /library/import?collection=mates", SCHOLARS_MATE);
      await visitor.go("/library?collection=mates");
    },
    button: /^All games/,
  },
  glossary: { set: (visitor) => visitor.go("/glossary?search=fork&game=chess"), button: /^fork$/i },
  "an entry": {
    set: (visitor) => visitor.go("/glossary/fork?game=chess"),
    message: ".definition",
    button: "Glossary",
    hasBoard: true,
  },
};

let testsBegun = 0;

/** Those for one test: all, or with `SAMPLE=3` every third, and the next third for the next test. */
export function scenes() {
  const [every, turn] = [Number(process.env.SAMPLE ?? 1), testsBegun++];
  return Object.entries(SCENES).filter((_, place) => (place + turn) % every === 0);
}
