/** @import { Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { visit } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const OPERA_GAME = `[White "Morphy"] [Black "Duke of Brunswick and Count Isouard"] [Site "Paris"]
1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8
17. Rd8# 1-0`;

/**
 * Opens the Study page with the engine off, to spare the processor.
 * @param {Visitor} visitor
 * @param {string} [text] A record or a FEN to paste.
 */
async function study(visitor, text) {
  await visitor.go("/study");
  await visitor.page.getByLabel("Analyse").uncheck();
  if (text === undefined) return;
  await visitor.press("Open");
  await visitor.page.getByLabel("Paste a FEN").fill(text);
  await visitor.page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
}

/**
 * @param {Visitor} visitor
 * @param {string} name
 */
function openTab({ page }, name) {
  return page.getByRole("tab", { name }).click();
}

visit("a game just lost is reviewed, and its blunder tried again", async (visitor) => {
  await visitor.go("/play");
  await visitor.page.getByText("Options").click();
  await visitor.page.getByLabel("A friend").check();
  await visitor.press("Play chess");
  for (const move of ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7"]) await visitor.type(move);
  await visitor.page.getByRole("link", { name: "Review the game" }).click();
  await visitor.hears(/The review is ready.*Black: 1 blunder/);
  await visitor.page.getByRole("img", { name: /chances/ }).waitFor();
  await visitor.press("Try again at 3… Kt-B3");
  await visitor.finds("g8", "black knight");
  await visitor.click("a7", "a6");
  await visitor.hears(/No: P-Q?R3 allows/);
  await visitor.audit();
  await visitor.click("g7", "g6");
  await visitor.hears("is a good move");
  await visitor.press("Write these notes into the record");
  await visitor.page.locator(".move-list .aside", { hasText: "mate" }).waitFor();
});

visit("a file's games are listed, and their text stays text", async (visitor) => {
  await study(visitor, `${OPERA_GAME}\n\n[White "${MARKUP}"]\n\n1. 11-15 {${MARKUP}} 22-19 *`);
  await visitor.sees("2 games");
  await visitor.audit();
  await visitor.press(/has a fault/);
  await visitor.sees(/Read as far as line 8/);
  assert.equal(await visitor.page.locator(".move-list .aside").textContent(), MARKUP);
  assert.equal(await visitor.page.locator("main img").count(), 0);
  await visitor.press("Games (2)");
  await visitor.press(/Morphy/);
  await visitor.finds("e1", "white king");
  await visitor.page.keyboard.press("End");
  await visitor.hears("Checkmate: White wins");
});

visit("a tree is edited, outlasts a reload, and is saved and exported", async (visitor) => {
  const { page } = visitor;
  await study(visitor, "1. e4 e5 2. Nf3 *");
  await page.locator(".move-list button").first().click();
  await visitor.finds("e4", "white pawn");
  await visitor.click("c7", "c5");
  await openTab(visitor, "Notes");
  await visitor.sees("1… P-QB4");
  await page.getByLabel("Comment").fill("The Sicilian.");
  await page.getByLabel("!?", { exact: true }).check();
  await visitor.press("Make the main line");
  await page.locator(".variation", { hasText: "P-K4" }).waitFor();
  await visitor.audit();
  await visitor.picture("study-notes");
  await page.reload();
  await visitor.finds("c5", "black pawn");
  await visitor.press("Save");
  await visitor.sees("Saved in the library as game 1.");
  await page.evaluate(() => sessionStorage.clear());
  await visitor.go("/study?game=1");
  await visitor.press("Export");
  assert.match(
    (await visitor.download("Save PGN")).text,
    /1\. e4 c5.*The Sicilian.*\(1\.\.\. e5 2\. Nf3\)/s,
  );
  assert.match((await visitor.download("Save SVG")).text, /<svg/);
  assert.match((await visitor.download("Save PNG")).text, /^.PNG/);
});

visit("a dropped file is opened, cut short and named", async (visitor) => {
  const { page } = visitor;
  await study(visitor);
  await visitor.drop("cross.pdn", "1. 11-15 23-18 2. 8-11 *");
  await visitor.press("8-11");
  await openTab(visitor, "Notes");
  await visitor.sees("2. 8-11");
  await visitor.press("Delete from here");
  await visitor.press("Delete");
  await visitor.finds("8", "black man");
  await visitor.press("Details");
  await page.getByLabel("Event", { exact: true }).fill("The Cross");
  await page.getByLabel("Result").selectOption("Drawn");
  await visitor.audit();
  await visitor.press("Done");
  await visitor.sees("The Cross, ½–½");
  assert.deepEqual(await page.locator(".move-list button").allTextContents(), ["11-15", "23-18"]);
});

visit("a position is set up, explained, analysed and played from", async (visitor) => {
  const { page } = visitor;
  await study(visitor);
  await visitor.press("Set up");
  await visitor.press("Empty");
  await visitor.press("Use this position");
  await visitor.hears("Bad position");
  const men = {
    "white king": "h1",
    "white knight": "d5",
    "white pawn": "h2",
    "black king": "e8",
    "black rook": "a8",
  };
  for (const [man, square] of Object.entries(men)) {
    await page.getByRole("radio", { name: man }).check();
    await page.locator(`dialog [data-square="${square}"]`).click();
  }
  await visitor.audit();
  await visitor.picture("setup");
  await visitor.press("Use this position");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByLabel("Analyse").check();
  await page.locator(".lines button", { hasText: /1\.\sKt-B7/ }).click();
  await openTab(visitor, "Terms");
  await visitor.sees("the king and the rook");
  assert.equal(await page.locator(".board .arrow").count(), 2);
  assert.equal(
    await page.getByRole("link", { name: "forks" }).getAttribute("href"),
    "/glossary/fork?game=chess",
  );
  await visitor.audit();
  await visitor.picture("study-terms");
  await visitor.press("Play from here");
  // The study has the same words and a button of the same name, but no such heading.
  await page.getByRole("heading", { name: "Black to move" }).waitFor();
  await visitor.press("Play from here");
  await visitor.hears("Check. Your move.");
});

visit("every move of a draughts ending has its value", async (visitor) => {
  await visitor.go("/study?fen=B:WK32:BK14,K15");
  await visitor.sees(/Black wins in \d+/);
  const values = await visitor.page.locator(".lines .badge").allTextContents();
  assert.equal(values.length, 8);
  assert.equal(await visitor.page.locator(".board .arrow").count(), 8);
  await visitor.picture("study-values");
});

visit("at draughts Black is named first, as the score has it", async (visitor) => {
  const players = '[Black "Wyllie"] [White "Martins"]';
  await study(visitor, `${players}\n\n1. 11-15 1-0\n\n${players}\n\n1. e4 0-1`);
  await visitor.sees("Martins v. Wyllie");
  await visitor.press("Wyllie v. Martins 1–0");
  await visitor.page.getByRole("heading", { name: "Wyllie v. Martins, 1–0" }).waitFor();
});

visit("an address with an empty position opens the usual one", async (visitor) => {
  await visitor.go("/study?fen=");
  await visitor.finds("e2", "white pawn");
});

visit("an ending beyond the tables says that its scores are not exact", async (visitor) => {
  await visitor.go("/study?fen=B:W21,22,K30,31:B1,2,K5,6");
  await visitor.sees(/not exact/);
});

visit(
  "a review opens with what decided the game, and its reason is stepped through",
  async (visitor) => {
    const { page } = visitor;
    const record = "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qc6 4. Bb5 Bd7 5. Bxc6 Nxc6 *";
    await study(visitor, record);
    await openTab(visitor, "Review");
    await visitor.press("Review the game");
    await visitor.sees("Black lost most by losing a man to a pin");
    await visitor.picture("study-overview");
    await page.locator(".overview").getByRole("button", { name: /Q-B3/ }).click();
    await visitor.hears("pinning the queen to the king");
    await page.locator(".walkthrough button").nth(1).click();
    await page.locator(".board .ring.bad").waitFor({ state: "attached" });
    await visitor.picture("study-reason");
    await visitor.audit();
  },
);
