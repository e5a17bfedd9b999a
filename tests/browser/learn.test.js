/** @import { Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { PHONE } from "./visitor.js";

/**
 * Turns the page, and waits for some words of the next.
 * @param {Visitor} visitor
 * @param {string | RegExp} words
 */
async function next(visitor, words) {
  await visitor.press("Next");
  await visitor.sees(words);
}

/**
 * Types an answer in whichever field the step has.
 * @param {Visitor} visitor
 * @param {string} text
 */
async function answer({ page }, text) {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

visit("the first chess lesson is finished by mouse, and stays finished", async (visitor) => {
  await visitor.go("/learn");
  await visitor.audit();
  await visitor.page.getByRole("link", { name: "Begin chess" }).click();
  await next(visitor, "sixty-four squares");
  await visitor.picture("learn-page");
  await next(visitor, "What should you do?");
  await visitor.press("Give the board a half turn");
  await visitor.hears("Not yet. Opposite corners");
  await visitor.picture("learn-choice");
  await visitor.audit();
  await visitor.press("Give the board a quarter turn");
  await next(visitor, "Where does the one");
  await visitor.click("a8");
  await next(visitor, "sixteen");
  await next(visitor, "still in the box");
  await visitor.click("d8");
  await next(visitor, "Place White’s rooks");
  await visitor.click("a1", "b1");
  await visitor.hears(/QKt1( will not do)?\./);
  await visitor.finds("b1", "empty");
  await visitor.click("h1");
  const files = { knights: "bg", bishops: "cf", queen: "d", king: "e", pawns: "abcdefgh" };
  for (const [side, rank, pawnRank] of [
    ["White", 1, 2],
    ["Black", 8, 7],
  ]) {
    for (const [men, letters] of Object.entries(rank === 1 ? files : { rooks: "ah", ...files })) {
      await visitor.sees(`Place ${side}’s ${men}.`);
      await visitor.click(
        ...[...letters].map((file) => file + (men === "pawns" ? pawnRank : rank)),
      );
      if (rank === 8 && men === "rooks") await visitor.picture("learn-set-up");
    }
  }
  await next(visitor, "nobody may pass");
  await visitor.press(/^Attack the other king/);
  await next(visitor, "Lesson I is finished");
  await visitor.picture("learn-finished");
  await visitor.audit();

  await visitor.server.restart();
  await visitor.go("/learn");
  await visitor.sees("Go on with lesson II");
  await visitor.sees("2 will come back for practice");
  await visitor.picture("learn-contents");
});

visit(
  "a draughts lesson is finished by keyboard on a phone",
  async (visitor) => {
    const { keyboard } = visitor.page;
    /** @param {string} words What the next step says. */
    const onward = async (words) => {
      await visitor.page.locator(".turns .primary:focus").waitFor();
      await visitor.pause();
      await keyboard.press("Enter");
      await visitor.sees(words);
    };
    await visitor.go("/learn/draughts/moves/2");
    await visitor.key("17", "18");
    await visitor.hears("18 marked.");
    await visitor.audit();
    await visitor.pause();
    await visitor.page.getByRole("button", { name: "Check" }).press("Enter");
    await onward("soul of the game");
    await visitor.hears("If you can capture, you must");
    await onward("What does the law say?");
    await keyboard.press("Tab");
    await visitor.page.getByRole("button", { name: "Black must take it" }).press("Space");
    await onward("Take two men");
    await visitor.key("10", "17");
    await visitor.hears("10x17 takes only one man");
    await visitor.key("10", "19", "26");
    await onward("Make a king");
    await visitor.type("26-31");
    await onward("Mark this king’s moves");
    await answer(visitor, "7 8 15 16");
    await onward("as many men as you can");
    await visitor.type("22x31");
    await onward("Lesson II is finished");
  },
  { viewport: PHONE, colorScheme: "dark" },
);

visit("an ending is played out, with a reason for each wrong move", async (visitor) => {
  await visitor.go("/learn/draughts/two-kings/5");
  await visitor.sees("Black to move. With best play the game is won in 4 moves");
  await visitor.drag("32", "27");
  await visitor.hears("32-27 loses, after 31x15");
  await visitor.finds("32", "black king");
  await visitor.picture("learn-ending");
  await visitor.click("19", "23");
  await visitor.hears("takes 1 move longer. White answers");
  await visitor.press("Start again");
  await visitor.finds("19", "black king");
  for (const left of ["3 moves", "2 moves", "1 move", null]) {
    await visitor.press("Show me");
    await visitor.type((await visitor.page.locator(".said b").textContent()) ?? "");
    await visitor.sees(left ? `won in ${left}` : "Right.");
  }
});

visit("a lesson's words point at the board, and follow the notation", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/learn/chess/check/4");
  await visitor.press("R-Q2 ch");
  await visitor.finds("d2", "white rook");
  await visitor.picture("learn-glimpse");
  await visitor.press("R-Q2 ch");
  await visitor.finds("a2", "white rook");
  await page.getByLabel(": algebraic").click();
  await visitor.sees("Rd2+");
  await page.getByRole("link", { name: "discovered check" }).click();
  await page.getByRole("heading", { name: "discovered check" }).waitFor();
});

visit("a square is named, and a pawn promoted to a knight", async (visitor) => {
  await visitor.go("/learn/chess/names/6");
  await visitor.sees("column 3 from your left, row 5 from your side");
  await answer(visitor, "QB5");
  await visitor.hears("That is White’s name for it");
  await visitor.press("Hint");
  await visitor.hears("Black counts from the top");
  await visitor.picture("learn-name");
  await visitor.audit();
  await visitor.press("QB");
  await visitor.press("4");
  await visitor.hears("Right.");

  await visitor.go("/learn/chess/special-moves/10");
  await visitor.click("c7", "c8");
  await visitor.press(/knight/i);
  await visitor.hears("the new knight takes the queen");
});

visit("a missed exercise is practised when it falls due", async (visitor) => {
  await visitor.go("/learn/chess/mate-and-draws/2");
  await visitor.click("d1", "d7");
  await visitor.hears("does not mate at once");
  // A day cannot pass here, so the server's word on what is due is changed on its way.
  await visitor.page.route(/courses\?/, async (route) => {
    const json = await (await route.fetch()).json();
    json.courses[0].due = [{ lesson: "mate-and-draws", step: 2, number: 7, title: "Mate" }];
    await route.fulfill({ json });
  });
  await visitor.go("/learn");
  await visitor.page.getByRole("link", { name: "Practise the 1 exercise due" }).click();
  await visitor.sees("Practice: Mate");
  await visitor.press("Skip");
  await visitor.sees("1 exercise is still to solve");
  await visitor.page.getByRole("link", { name: "Go round again" }).click();
  await visitor.click("d1", "d8");
  await next(visitor, "That is all for today");
  await visitor.page.unrouteAll();
  await visitor.go("/learn/chess/practice");
  await visitor.sees("1 will come back for practice");
  assert.equal(await visitor.page.getByRole("link", { name: /Practise/ }).count(), 0);
});

visit(
  "a lesson on a phone keeps no room for the board of a book",
  async (visitor) => {
    await visitor.go("/learn/chess/board/1");
    const room = await visitor.page.evaluate(
      () => getComputedStyle(document.documentElement).scrollPaddingTop,
    );
    assert.ok(Number.parseFloat(room) < 60, room);
  },
  { viewport: PHONE },
);

visit("a change of notation does not begin a lesson's last step again", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/learn/chess/board/1");
  await page.locator(".pips button").last().click();
  await visitor.press("Skip");
  await visitor.sees("The end of the lesson");
  /** @type {string[]} */
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await Promise.all([page.waitForResponse(/preferences/), page.getByLabel(": algebraic").click()]);
  assert.deepEqual(asked, ["/api/v1/preferences"]);
});

visit("a word in a lesson at draughts has its meaning at draughts", async (visitor) => {
  await visitor.go("/learn/draughts/moves/3");
  await visitor.page.locator(".text .term", { hasText: "capture" }).first().click();
  await visitor.sees(/Glossary · draughts/);
  assert.equal(await visitor.page.locator(".entry").count(), 1);
});

visit("a square that is pressed is not taken for a slip in counting", async (visitor) => {
  await visitor.go("/learn/chess/board/6");
  await visitor.click("d1");
  await visitor.hears("her own colour");
});
