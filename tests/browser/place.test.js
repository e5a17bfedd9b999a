/** @import { Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { DOUBTFUL_GAME, openBook, openGame, scenes } from "./scenes.js";
import { DESKTOP, PHONE } from "./visitor.js";

const LONG_BOOK = Array.from({ length: 120 }, (_, game) =>
  DOUBTFUL_GAME.replace(
    "GAME I.",
    `${"The pupil should play this over with care. ".repeat(8)}\n\nGAME ${game + 1}.`,
  ),
).join("\n\n");

/** @type {Record<string, (visitor: Visitor) => Promise<unknown>>} */
const ERRANDS = {
  reload: ({ page }) => page.reload(),
  async "a visit to the glossary"(visitor) {
    const { page } = visitor;
    await page.locator(".masthead").getByText("Glossary").dispatchEvent("click");
    await page.locator(".entries li").nth(20).waitFor();
    await page.goBack();
  },
  async "a change of notation"(visitor) {
    for (const notation of [": algebraic", ": descriptive"]) {
      await visitor.page.getByLabel(notation).dispatchEvent("click");
      await visitor.settled();
    }
  },
  async "turning the screen"(visitor) {
    for (const size of [PHONE, DESKTOP]) {
      await visitor.page.setViewportSize(size);
      await visitor.settled();
    }
  },
};

/**
 * What the page shows: its address, its men as they lie, and what is said or chosen.
 * @param {string} message
 */
function look(message) {
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  return JSON.stringify([
    location.href,
    all(".spread [role=gridcell], .stand [role=gridcell]")
      .map((cell) => cell.ariaLabel)
      .join(),
    all(`:is(${message}, [role=tab][aria-selected=true]):not(.clock, .task > p)`).map(
      (it) => it.textContent,
    ),
    all(".task").length,
  ]);
}

for (const [errand, run] of Object.entries(ERRANDS)) {
  visit(`every page is as it was after ${errand}`, async (visitor) => {
    const { page } = visitor;
    for (const [name, { set, message = "h1", isPassing }] of scenes()) {
      if (isPassing && ["reload", "a visit to the glossary"].includes(errand)) continue;
      await set(visitor);
      const before = await page.evaluate(look, message);
      await run(visitor);
      await visitor.comesTo(() => page.evaluate(look, message), before, name);
    }
  });
}

/** The words at the top of a long list or text. */
function firstInView() {
  const edge = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  const items = [...(document.querySelector("[data-long]")?.children ?? [])];
  return items.findIndex((item) => item.getBoundingClientRect().bottom > edge + 1);
}

visit("the glossary, the library and a book keep their scroll", async (visitor) => {
  const { page, server } = visitor;
  const games = Array.from({ length: 50 }, (_, round) => `[Round "${round}"]\n\n1. e4 *\n\n`);
  await server.call("POST /library/import?collection=many", games.join(""));
  for (const open of [
    () => visitor.go("/glossary?game=chess"),
    () => visitor.go("/library"),
    () => openBook(visitor, LONG_BOOK),
  ]) {
    await open();
    await page
      .locator("[data-long] > *")
      .nth(24)
      .evaluate((item) => item.scrollIntoView());
    await page.mouse.wheel(0, 8);
    await page.waitForTimeout(500);
    assert.equal(await page.evaluate(firstInView), 24);
    for (const [errand, run] of Object.entries(ERRANDS)) {
      await run(visitor);
      await visitor.comesTo(() => page.evaluate(firstInView), 24, `${page.url()} after ${errand}`);
    }
  }
});

visit("a book reopens where it was left, however narrow the window", async (visitor) => {
  const { page } = visitor;
  await openBook(visitor, LONG_BOOK);
  await visitor.press(/^Games/);
  await visitor.press(/^GAME 100\b/i);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/game=99&node=[1-9]/);
  await page.setViewportSize(PHONE);
  await visitor.settled();
  await page.getByRole("link", { name: "Books", exact: true }).click();
  await page
    .locator("main")
    .getByRole("link", { name: /^book(?!s)/i })
    .click();
  await visitor.finds("e4", "white pawn");
  await page.waitForURL(/game=99&node=[1-9]/);
  const { y = -1 } = (await page.locator(".book-text [aria-current]").boundingBox()) ?? {};
  assert.ok(y > 0 && y < PHONE.height);

  await visitor.press(/^Notes/);
  await page.getByRole("dialog").getByRole("listitem").nth(80).getByRole("button").click();
  await visitor.press(/^Notes/);
  assert.ok((await page.getByRole("dialog").evaluate((dialog) => dialog.scrollTop)) > 1000);
  await visitor.press("Close");
});

visit("Back goes to the step before, and coming back records nothing", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/learn/chess/board/3");
  await visitor.press("Give the board a half turn");
  await visitor.hears("Not yet.");
  await visitor.press("Skip");
  await page.waitForURL(/board\/4/);
  const replayed = page.waitForRequest(/3\/answer/);
  await page.goBack();
  await page.locator(".choices .wrong", { hasText: "half turn" }).waitFor();
  await visitor.hears("Not yet.");
  assert.ok((await replayed).postDataJSON().repeated);
});

visit("the engine's reply leaves the board to someone looking back", async (visitor) => {
  const release = await visitor.delay(/reply/);
  await openGame(visitor, {});
  await visitor.click("e2", "e4");
  await visitor.sees("Fireside is thinking");
  await visitor.press("Previous move");
  release();
  await visitor.sees("Looking back. Your move.");
  await visitor.finds("e2", "white pawn");
});

visit("a press beside a dialog closes it only if it holds no work", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/study");
  for (const [name, open] of Object.entries({ "Set up": 1, Details: 1, Open: 1, Export: 0 })) {
    await visitor.press(name);
    await page.mouse.click(3, 3);
    assert.equal(await page.locator("dialog[open]").count(), open, name);
    await page.keyboard.press("Escape");
  }
});
