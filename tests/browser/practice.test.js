/** @import { Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { FORK_PUZZLE } from "./scenes.js";
import { PHONE } from "./visitor.js";

/** Black misses the knight that White has left en prise. */
const MISSED_GIFT = '[White "Ann"]\n[Black "<b>Bob"]\n\n1. e4 e5 2. Nf3 Nc6 3. Ng5 a6 4. Nf3 *\n';

/** @param {Visitor} visitor */
async function openFork(visitor) {
  await visitor.server.call("POST /puzzles?collection=forks", FORK_PUZZLE);
  await visitor.go("/practice/solve?from=forks");
}

/**
 * Types the solution of the puzzle that is on the board.
 * @param {Visitor} visitor
 * @param {string} id
 */
async function solve(visitor, id) {
  const { puzzles } = await visitor.server.json(`GET /puzzles?to=json&only=${id}`);
  for (const [ply, move] of puzzles[0].solution.entries()) {
    if (ply % 2 === 0) await visitor.type(move);
    await visitor.settled();
  }
}

visit("a puzzle is missed, explained, hinted at and solved by mouse", async (visitor) => {
  const { page } = visitor;
  await openFork(visitor);
  await visitor.sees("White to move. Find the best move.");
  await visitor.click("c1", "c8");
  await visitor.hears(/Not yet\. R-B8.* QxR/);
  await visitor.finds("c1", "white rook");
  await visitor.picture("practice-wrong");
  await visitor.audit();
  await visitor.press(/QxR/);
  await visitor.finds("c8", "black queen");
  await visitor.press("Hint");
  await visitor.hears("Look for a fork");
  await visitor.press("Which man?");
  await visitor.hears("Look at your knight");
  await visitor.drag("d5", "c7");
  await visitor.finds("e7", "black king");
  await page.reload();
  await visitor.hears("Right. Kt-B7");
  await visitor.click("c7", "a8");
  await visitor.hears("Solved.");
  await visitor.sees(/Your rating is \d+ \(−\d+\)/);
  await visitor.picture("practice-solved");
  await visitor.audit();
  await page.locator(".about li a").last().click();
  await page.waitForURL(/\/learn\/chess\//);
  await page.goBack();
  await visitor.press("Next");
  await visitor.sees("That is all of them");
});

visit(
  "a puzzle is solved by finger",
  async (visitor) => {
    await openFork(visitor);
    await visitor.touch("d5", "c7");
    await visitor.finds("e7", "black king");
    await visitor.touch("c7", "a8");
    await visitor.sees(/Your rating is \d+ \(\+\d+\)/);
    await visitor.picture("practice-phone");
  },
  { viewport: PHONE, hasTouch: true },
);

visit("a puzzle is solved by keyboard, and its men are told in words", async (visitor) => {
  const { page } = visitor;
  await openFork(visitor);
  assert.match(
    (await page.locator(".text .unseen").textContent()) ?? "",
    /The last move was QKt8 to QR8/,
  );
  await visitor.key("d5", "c7");
  await visitor.hears("Right.");
  await visitor.type("Kt-K9");
  await page.locator(".refusal .note").waitFor();
  await visitor.type("KtxQ");
  await visitor.hears("Solved.");
  assert.equal(await page.evaluate(() => document.activeElement?.textContent), "Next");
});

visit("new puzzles move the rating and its graph, and a theme is chosen", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/practice");
  for (const open of [/^two.for.one/i, "Next"]) {
    const set = page.waitForResponse(/practice\/next/);
    await visitor.control(open).click();
    const { key, puzzle } = await (await set).json();
    assert.equal(puzzle.scene.game, "draughts");
    await visitor.settled();
    await solve(visitor, key);
    await visitor.hears("Solved.");
    await visitor.pause();
  }
  await visitor.go("/");
  await visitor.sees("8 puzzles to go today.");
  await visitor.go("/practice");
  await page.getByRole("img", { name: /Your rating has gone from \d+ to \d+/ }).waitFor();
  await visitor.sees("2 solved of 2 tried");
  await visitor.picture("practice-overview");
});

visit("a missed exercise is set in the same queue", async (visitor) => {
  const { page } = visitor;
  // A day cannot pass here, so the server's word on what is due is changed on its way.
  const exercise = { course: "chess", lesson: "board", step: 3, title: "The board" };
  const json = { key: "board", exercise, puzzle: null, due: 1, new_left: 10 };
  await page.route(/practice\/next/, (route) => route.fulfill({ json }), { times: 1 });
  await visitor.go("/practice/solve");
  await visitor.sees("1 due: The board");
  await visitor.press("Give the board a quarter turn");
  await visitor.hears("Right.");
  await visitor.audit();
  await visitor.press("Next");
  await visitor.sees("10 new puzzles to go");
  assert.equal(await page.locator(".board").count(), 1);
});

visit("a run ends at the third miss, or when the time is up", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/practice/run?game=chess");
  const drawn = page.waitForResponse(/practice\/run/);
  await visitor.press("Start");
  const { puzzles } = await (await drawn).json();
  await visitor.settled();
  await solve(visitor, puzzles[0]);
  for (const missed of [0, 1, 2]) {
    await visitor.sees(`1 solved, ${missed} of 3 misses`);
    await visitor.pause();
    await visitor.press("Skip, as a miss");
  }
  await visitor.sees("You solved 1.");
  const missed = await visitor.control("Go over the 3 puzzles missed").getAttribute("href");
  await visitor.press("Run again");
  await visitor.sees("0 solved, 0 of 3 misses");
  await visitor.picture("practice-run");
  await page.clock.setFixedTime(Date.now() + 181_000);
  await visitor.sees("You solved 0. Your best is 1.");
  await visitor.go(missed ?? "");
  await visitor.sees("Your mistakes, no. 1");
});

visit("a report opens its examples and its puzzles, and Home says what is due", async (visitor) => {
  const { page, server } = visitor;
  await server.call("POST /library/import?collection=club", MISSED_GIFT);
  await visitor.go("/practice/report");
  await page.getByLabel("Player").fill("<b>Bob");
  await visitor.press("Make the report");
  await visitor.sees("too few games to show a trend");
  await page.getByText("Missing a win of material").click();
  await visitor.picture("practice-report");
  await visitor.audit();
  await page.getByRole("link", { name: "Ann v <b>Bob" }).first().click();
  await page.waitForURL(/study\?game=1/);
  await visitor.go("/");
  await visitor.sees("1 due for practice.");
  await visitor.go("/practice/report?player=<b>Bob");
  await visitor.control("Solve its 1 puzzle").click();
  await visitor.click("d8", "g5");
  await visitor.hears("Solved.");
});

visit("puzzles are imported, printed and removed", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/practice");
  await visitor.drop("forks.csv", `${FORK_PUZZLE}\n${FORK_PUZZLE.replace("d5c7", "d5d7")}\n`);
  await visitor.hears('Added 1 puzzle to "forks"; 1 left out.');
  await visitor.sees("Line 2:");
  await visitor.press("Print a worksheet");
  await page.getByLabel("Puzzles", { exact: true }).selectOption({ label: "From forks" });
  await visitor.picture("practice-worksheet");
  await visitor.audit();
  assert.match((await visitor.download("Save the PDF")).text, /%PDF-/);
  await visitor.press("Remove forks");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await page.getByRole("link", { name: "forks" }).waitFor({ state: "detached" });
});
