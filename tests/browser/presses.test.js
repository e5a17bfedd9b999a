/**
 * @import { Locator } from "playwright-core"
 * @import { Visitor } from "./visitor.js"
 */
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { openGame, scenes } from "./scenes.js";
import { PHONE } from "./visitor.js";

/** Between the halves of a slow double click, in which a page has time to change. */
const GAP_MILLISECONDS = 150;

/** @type {Record<string, (visitor: Visitor, control: Locator) => Promise<unknown>>} */
const DOUBLES = {
  async click({ page }, control) {
    await control.hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.waitForTimeout(GAP_MILLISECONDS);
    }
  },
  tap: (visitor, control) => visitor.doubleTap(control),
  async Enter(visitor, control) {
    await control.focus();
    await visitor.doubleEnter();
  },
};

for (const [way, twice] of Object.entries(DOUBLES)) {
  visit(
    `on every page, a double ${way} is one press`,
    async (visitor) => {
      const { page } = visitor;
      await page.addInitScript(() => {
        // Whatever gets as far as the document can reach a handler of the page.
        const count = () =>
          sessionStorage.setItem("presses", `${Number(sessionStorage.presses) + 1}`);
        document.addEventListener("click", count, true);
      });
      for (const [name, { set, button }] of scenes()) {
        await set(visitor);
        await page.evaluate(() => sessionStorage.setItem("presses", "0"));
        await twice(visitor, visitor.control(button));
        await visitor.drawn();
        assert.equal(await page.evaluate(() => sessionStorage.presses), "1", name);
        assert.equal(await page.locator(".board .held, #notices .bad").count(), 0, name);
      }
    },
    way === "tap" ? { viewport: PHONE, hasTouch: true } : {},
  );
}

visit(
  "between friends, a double click takes back one move and opens one dialog",
  async (visitor) => {
    const { page } = visitor;
    await openGame(visitor, { vs: "human" });
    for (const move of ["e4", "e5"]) await visitor.type(move);
    await visitor.finds("e5", "black pawn");
    await DOUBLES.click?.(visitor, visitor.control("Take back"));
    await visitor.finds("e7", "black pawn");
    const questions = { Resign: "Who resigns?", "Offer draw": "Who offers a draw?" };
    for (const [name, question] of Object.entries(questions)) {
      await DOUBLES.click?.(visitor, visitor.control(name));
      await page.getByRole("dialog", { name: question }).getByText("Cancel").click();
    }
    const { played, ending } = await visitor.server.json("GET /play/1");
    assert.deepEqual([played.length, ending], [1, null]);
  },
);

visit("a second press neither answers a lesson nor hides its verdict", async (visitor) => {
  const { page, server } = visitor;
  await visitor.go("/learn/chess/board/7");
  await visitor.square("a1").dblclick();
  await visitor.finds("a1", "white rook");
  await DOUBLES.click?.(visitor, visitor.control("Skip"));
  await page.waitForURL(/board\/8/);
  assert.equal((await server.json("GET /courses")).courses[0].waiting, 0);
  await visitor.go("/learn/chess/board/4");
  await page.getByLabel("Press a square").fill("QR8");
  await visitor.doubleEnter();
  await visitor.hears("Right.");
  assert.match(page.url(), /board\/4$/);
});

visit("a slow server is not asked twice, and the steps may be hurried through", async (visitor) => {
  const { page, server } = visitor;
  const record = "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 Nc6 *";
  await visitor.go(`/study?game=${(await server.json("POST /study/games", { record })).id}`);
  await visitor.control("Next move").dblclick();
  await visitor.finds("e5", "black pawn");
  await page.locator(".move-list").getByRole("button", { name: /B3/ }).nth(1).click();
  await page.getByRole("tab", { name: "Notes" }).click();
  let asked = 0;
  page.on("request", (request) => (asked += Number(request.postData()?.includes("promote") ?? 0)));
  await visitor.control("Make the main line").evaluate((button) => {
    for (const _ of [1, 2]) /** @type {HTMLElement} */ (button).click();
  });
  await page.waitForURL(/draft/);
  assert.equal(asked, 1);
});
