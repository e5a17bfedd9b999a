/** @import { Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { DOUBTFUL_GAME } from "./scenes.js";
import { PHONE } from "./visitor.js";

const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><circle cx="100" cy="100" r="80"/></svg>`;
const ILLUSTRATED = `<!doctype html><html><title>Two Kings</title><body>
<h2>Problem No. 1.</h2>
<p>A position at draughts that the beginner should know, &lt;b&gt;by heart&lt;/b&gt;.</p>
<p><img alt="A diagram" src="data:image/svg+xml;base64,${btoa(DRAWING)}"></p>
<p>Black to move and win.</p>
<p>10-15, 28-32, 15-19, 32-27, 11-15, 27-32, 19-24, 32-28, 15-19, 28-32, 24-28. Black wins.</p>`;

/**
 * @param {Visitor} visitor
 * @param {string} name
 * @param {string | Buffer} content
 */
async function addBook(visitor, name, content) {
  await visitor.go("/books");
  await visitor.drop(name, content);
}

/**
 * @param {Visitor} visitor
 * @param {RegExp} what
 */
async function exported(visitor, what) {
  await visitor.press("Export");
  return (await visitor.download(what)).text;
}

visit(
  "the sample is read beside a board that follows, and its misprint is listed",
  async (visitor) => {
    const { page } = visitor;
    await visitor.go("/books");
    await visitor.audit();
    await visitor.picture("shelf");
    await page.getByRole("link", { name: "Evenings at the board" }).click();
    await visitor.press("Q-QKt3");
    await visitor.finds("b3", "white queen");
    await page.keyboard.press("ArrowRight");
    await visitor.finds("e7", "black queen");
    await page.waitForURL(/node=[1-9]/);
    await visitor.audit();

    await visitor.press(/^Notes/);
    await visitor.audit();
    await visitor.picture("notes");
    await visitor.press(/^repair.*B-Q sq/);
    await visitor.finds("d1", "white rook");
    await visitor.picture("reading");

    await visitor.press(/^Games/);
    await visitor.press(/No\. 2/i);
    await visitor.finds("28", "white king");
    await visitor.sees("Proved a win for Black");
    assert.match(await exported(visitor, /PGN$/), /Morphy.*Rd8#/s);
    assert.match(await exported(visitor, /HTML$/), /^<!doctype html>/i);
  },
);

visit("a move is corrected, kept through a restart, and withdrawn", async (visitor) => {
  const { page, server } = visitor;
  await addBook(visitor, "giuoco.txt", DOUBTFUL_GAME);
  await visitor.press(/^Notes/);
  await visitor.press(/^doubt/);
  await visitor.press("Correct");
  await visitor.picture("doubt");
  await visitor.press("KKt-Q2");
  await visitor.finds("f3", "empty");
  await visitor.press("B-Kt5 ch");
  await visitor.press("Correct");
  await visitor.type("B-Kt6");
  await visitor.hears("False move");
  await visitor.audit();
  await visitor.picture("correct");
  await visitor.click("c5", "b6");
  await visitor.sees("6... B-Kt3");
  await visitor.finds("b6", "black bishop");

  await server.restart();
  await visitor.go("/books/2");
  await page.keyboard.press("End");
  await visitor.finds("b6", "black bishop");
  assert.match(await exported(visitor, /PGN$/), /Bb6.*Nfd2/s);
  await visitor.press(/^Notes/);
  await visitor.press(/^Withdraw.*Bb6/);
  await visitor.finds("b4", "black bishop");
});

visit("a diagram is copied from its picture, and the book reads on from there", async (visitor) => {
  const { page } = visitor;
  await addBook(visitor, "kings.html", ILLUSTRATED);
  await visitor.sees("<b>by heart</b>");
  await visitor.press("Set up the position");
  const dialog = page.getByRole("dialog");
  const picture = dialog.getByRole("img", { name: /A diagram|Illustration/ });
  await picture.evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  for (const [man, ...squares] of [
    ["black king", "10", "11"],
    ["white king", "28"],
  ]) {
    await dialog.getByRole("radio", { name: man }).check();
    for (const square of squares) await dialog.locator(`[data-square="${square}"]`).click();
  }
  await visitor.audit();
  await visitor.picture("diagram");
  await visitor.press("Use this position");
  await visitor.sees("The correction is kept.");
  await visitor.press("Last move");
  await visitor.finds("28", "black king");
});

visit("the page of a PDF is turned to with the move", async (visitor) => {
  const { page } = visitor;
  const press = await page.context().newPage();
  await press.setContent(
    `<title>The Giuoco Piano</title><p>A preface, with no moves in it.</p><pre style="break-before: page">${DOUBTFUL_GAME}</pre>`,
  );
  await addBook(visitor, "giuoco.pdf", await press.pdf());
  await visitor.press("B-Kt5 ch");
  await visitor.audit();
  await visitor.press("Pages");
  await visitor.sees("Page 2 of 2");
  await page.locator('.printed .box[aria-current][aria-label="B-Kt5 ch"]').waitFor();
  await visitor.press("Previous page");
  await visitor.sees("Page 1 of 2");
  await visitor.press("Pages");
  await visitor.sees("A preface");
});

visit(
  "a scan is shown with its moves boxed, and a doubt with its words enlarged",
  async (visitor) => {
    const { page } = visitor;
    const press = await page.context().newPage();
    await press.setContent(`<pre style="font: 34px/1.3 serif; margin: 2em">${DOUBTFUL_GAME}</pre>`);
    await addBook(visitor, "page.png", await press.screenshot());
    await page.locator(".printed .box.doubt").click();
    const excerpt = page.locator(".excerpt img");
    await excerpt.evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
    await visitor.sees("Doubt.");
    await visitor.audit();
    await visitor.picture("scan");
    await visitor.press("Correct");
    await excerpt.waitFor();
    await page.locator(".task .row button").first().click();
    await visitor.hears("The correction is kept.");
    await page.locator(".printed .box.doubt").waitFor({ state: "detached" });
    await page.locator(".printed .box").first().click();
    await visitor.finds("e4", "white pawn");
  },
);

visit(
  "the moves are guessed on a phone, with the rest of the game hidden",
  async (visitor) => {
    const { page } = visitor;
    await addBook(visitor, "scan.png", await page.screenshot());
    await visitor.sees("Cannot read scan.png");
    await addBook(visitor, "giuoco.txt", DOUBTFUL_GAME);
    await visitor.press("Guess the moves");
    await visitor.click("e2", "e4");
    await visitor.hears("Yes: 1. P-K4. 1 of 1");
    await visitor.finds("e5", "black pawn");
    await visitor.click("f2", "f4");
    await visitor.hears("Not P-KB4. The book plays 2. Kt-KB3. 1 of 2");
    await visitor.finds("c6", "black knight");
    assert.equal(await page.locator(".mark[inert]").count(), 9);
    await visitor.audit();
    await visitor.picture("guess");
    await visitor.press("Stop");
    assert.equal(await page.locator(".mark[inert]").count(), 0);
  },
  { viewport: PHONE, colorScheme: "dark" },
);

visit("a move printed with a full stop is quoted with only one", async (visitor) => {
  await addBook(visitor, "giuoco.txt", DOUBTFUL_GAME.replace("Kt-Q2", "Kt. to Q's 2d."));
  await visitor.press(/^Notes/);
  await visitor.press(/^doubt/);
  await visitor.press("Correct");
  await visitor.sees("The book prints Kt. to Q's 2d. What does White play?");
});

visit("what only looks like a move is passed over, until that is withdrawn", async (visitor) => {
  await addBook(visitor, "short.txt", "1. P-K4  P-K4\n2. Kt-KB3  Kt-QB3\n3. B-Kt5  P-QR3\n");
  await visitor.press("P-QR3");
  await visitor.press("Correct");
  await visitor.press("It is no move");
  await visitor.sees("The correction is kept.");
  assert.match(await exported(visitor, /PGN$/), /3\. Bb5 (?!a6)/);
  await visitor.press(/^Notes/);
  await visitor.press("Withdraw: Line 3: no move");
  await visitor.finds("a6", "black pawn");
});

visit("Study opens the whole game, at the move on the board", async (visitor) => {
  await visitor.go("/books/1");
  await visitor.press("Q-Kt5 ch");
  await visitor.press("Study");
  await visitor.page.locator(".variation [aria-current]", { hasText: "Q-Kt5 ch" }).waitFor();
  await visitor.sees("R-Q8 mate");
});
