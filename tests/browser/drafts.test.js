/**
 * No work is lost in Study.
 *
 * @import { Visitor } from "./visitor.js"
 */
import assert from "node:assert/strict";
import { visit } from "./harness.js";

const GAME = '[Event "Club"]\n\n1. e4 e5 2. Nf3 Nc6 *';

/**
 * Opens a study with the engine off, to spare the processor.
 * @param {Visitor} visitor
 * @param {string} path
 */
async function study(visitor, path) {
  await visitor.server.json("POST /library/import?collection=club", GAME);
  await visitor.go(path);
  await visitor.page.getByLabel("Analyse").uncheck();
  await visitor.page.getByRole("tab", { name: "Notes" }).click();
}

/** @param {Visitor} visitor */
function moves({ page }) {
  return page.locator(".move-list button").allTextContents();
}

/** @param {Visitor} visitor */
async function cutLastMove(visitor) {
  await visitor.page.locator(".move-list button").last().click();
  await visitor.sees("2… Kt-QB3");
  await visitor.press("Delete from here");
  await visitor.press("Delete");
  await visitor.page.waitForURL(/draft=/);
}

/**
 * @param {Visitor} visitor
 * @param {number} id
 */
async function stored({ server }, id) {
  return (await server.json(`GET /study/games/${id}`)).record;
}

visit("a comment typed while the server is stopped is kept when it is back", async (visitor) => {
  const { page, server } = visitor;
  await study(visitor, "/study?game=1&ply=1");
  await visitor.sees("1. P-K4");
  await server.stop();
  await page.getByLabel("Comment").pressSequentially("Best.");
  await visitor.hears("not kept yet");
  await visitor.press("Save");
  await page.locator("#notices").getByText("does not answer").waitFor();
  await visitor.audit();
  await visitor.picture("study-trouble");
  await server.start();
  await page.waitForURL(/draft=/);
  await visitor.press("Save");
  await visitor.sees("Saved in the library as game 1.");
  assert.match(await stored(visitor, 1), /1\. e4 {Best\.}/);
  assert.equal(await page.locator(".trouble").textContent(), "");
});

visit("a cut is undone, and one that is discarded does not come back", async (visitor) => {
  const { page } = visitor;
  await study(visitor, "/study?game=1");
  await cutLastMove(visitor);
  await visitor.press("Undo");
  await page.waitForURL(/game=1$/);
  assert.equal((await moves(visitor)).length, 4);
  await visitor.press("Redo");
  await page.waitForURL(/draft=/);
  await visitor.press("Open");
  await visitor.press("New: chess");
  await visitor.press("Discard it");
  await page.waitForURL(/study$/);
  await visitor.go("/study?game=1");
  assert.equal((await moves(visitor)).length, 4);
  assert.deepEqual(await visitor.server.json("GET /study/drafts"), { drafts: [] });
});

visit("a closed tab's work, and notes without moves, are offered back", async (visitor) => {
  const { page } = visitor;
  await study(visitor, "/study");
  await page.getByLabel("Comment").fill("An empty board.");
  await page.waitForURL(/draft=/);
  await visitor.press("Open");
  await visitor.press("New: draughts");
  await visitor.press("Keep it as a draft");
  await visitor.sees("Drafts (1)");
  await study(visitor, "/study?game=1");
  await cutLastMove(visitor);

  await page.evaluate(() => sessionStorage.clear());
  await visitor.server.restart();
  await visitor.go("/study?game=1");
  assert.equal((await moves(visitor)).length, 4);
  await visitor.audit();
  await visitor.picture("study-offer");
  await visitor.press("Go on with them");
  await visitor.press("Drafts (1)");
  assert.equal((await moves(visitor)).length, 3);
  await visitor.audit();
  await visitor.picture("study-drafts");
  await visitor.press(/^A study at chess/);
  await visitor.sees("An empty board.");
});

visit("the Study link shows the last save, which is saved over", async (visitor) => {
  const { page } = visitor;
  await study(visitor, "/study");
  for (const move of ["d4", "d5"]) {
    await visitor.type(move);
    await page.waitForURL(/draft=/);
    await visitor.press("Save");
    await page.waitForURL(/game=2$/);
  }
  await page.getByRole("link", { name: "Library" }).click();
  await page.getByRole("link", { name: "Study", exact: true }).click();
  await visitor.finds("d5", "black pawn");
  await visitor.press("Save");
  await visitor.sees("Saved in the library as game 2.");
  assert.equal((await visitor.server.json("GET /library/games")).total, 2);
});

visit("a game changed in another window is forked only when the user says so", async (visitor) => {
  await study(visitor, "/study?game=1");
  await cutLastMove(visitor);
  await visitor.server.json("PUT /study/games/1", { record: "1. c4 *", revision: 1 });
  await visitor.press("Save");
  await visitor.sees("Game 1 has been changed in another window.");
  await visitor.audit();
  await visitor.press("Save as a new game");
  await visitor.sees("Saved in the library as game 2.");
  assert.match(await stored(visitor, 1), /c4/);
  assert.match(await stored(visitor, 2), /Nf3 \*/);
});
