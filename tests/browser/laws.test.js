/** @import { Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { openGame } from "./scenes.js";

const ONE_MOVE_SHORT = "6k1/8/8/8/8/1p6/r7/4K2N w - - 99 80";

/** @param {Visitor} visitor */
function score({ page }) {
  return page.locator(".move-list button").allTextContents();
}

visit(
  "between friends, whoever is named resigns, and a side chosen sits nearest",
  async (visitor) => {
    const { page } = visitor;
    await visitor.go("/play");
    await page.getByText("Options").click();
    for (const label of ["A friend", "Black"])
      await page.getByLabel(label, { exact: true }).check();
    await visitor.press("Play chess");
    await page.locator('.seat[data-place="near"]', { hasText: "Black" }).waitFor();
    await visitor.click("e2", "e4");
    for (const label of ["Resign", "White resigns"]) await visitor.press(label);
    await visitor.hears("White resigns");
  },
);

for (const laws of ["casual", "touch-move"]) {
  visit(`under ${laws} laws a draw is claimed with the move that earns it`, async (visitor) => {
    await openGame(visitor, { position: ONE_MOVE_SHORT, laws });
    await visitor.hears("A draw may be claimed with this move.");
    await visitor.press("Claim with my move");
    await visitor.click("h1", "g3");
    await visitor.hears("½–½");
    await openGame(visitor, { position: ONE_MOVE_SHORT, laws });
    await visitor.type("draw Kt-Kt3");
    await visitor.hears("½–½");
  });
}

visit("an adverse man that is pressed must be taken", async (visitor) => {
  await openGame(visitor, { position: "4k3/8/8/3p4/4P3/8/8/4K3 w", laws: "touch-move" });
  await visitor.click("d5");
  await visitor.hears("You touched the pawn on Q5, so you must take it");
});

visit("the coach offers a blunder back, even after a visit to the glossary", async (visitor) => {
  await openGame(visitor, { position: "4k3/7p/2p5/8/8/8/P7/3QK3 w", coach: true, level: 8 });
  await visitor.click("d1", "d5");
  await visitor.finds("d5", "black pawn");
  await visitor.page.getByRole("link", { name: "en prise" }).click();
  await visitor.sees(/Glossary · chess/);
  await visitor.page.goBack();
  await visitor.press("Take it back");
  await visitor.finds("d1", "white queen");
});

visit("a move may be typed, or a pawn promoted, while the engine thinks", async (visitor) => {
  let release = await visitor.delay(/reply/);
  await openGame(visitor, { position: "8/P7/8/7k/8/8/8/K7 w" });
  await visitor.type("Kb1");
  await visitor.type("Kc1");
  await visitor.hears("Then you play Kc1.");
  release();
  await visitor.finds("c1", "white king");
  await visitor.sees("Your move.");

  release = await visitor.delay(/reply/);
  await visitor.type("Kd1");
  await visitor.sees("Fireside is thinking");
  await visitor.click("a7", "a8");
  release();
  await visitor.press("white rook");
  await visitor.finds("a8", "white rook");
});

visit("the first of two moves given as odds is listed, and is taken back", async (visitor) => {
  await openGame(visitor, { odds: "pawn-and-two-moves" });
  await visitor.click("e2", "e4");
  await visitor.comesTo(() => score(visitor), ["P-K4"]);
  await visitor.press("Previous move");
  await visitor.finds("e2", "white pawn");
  await visitor.press("Take back");
  await visitor.comesTo(() => score(visitor), []);
});

visit("the first page begins an ordinary game, whatever was played last", async (visitor) => {
  await visitor.go("/play");
  await visitor.page.getByText("Options").click();
  await visitor.page.getByLabel("Blindfold").check();
  await visitor.go("/");
  await visitor.press("Chess");
  await visitor.finds("e2", "white pawn");
});

visit(
  "a move, a capture, a check, low time and the end each have a sound, or none has",
  async (visitor) => {
    const { page } = visitor;
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        document.documentElement.dataset.tones += ` ${this.frequency.value}`;
        start.call(this, when);
      };
    });
    /** @param {() => Promise<unknown>} deed */
    const tonesOf = async (deed) => {
      await page.evaluate(() => Object.assign(document.documentElement.dataset, { tones: "" }));
      await deed();
      await visitor.settled();
      return page.evaluate(() => document.documentElement.dataset.tones);
    };
    await openGame(visitor, { vs: "human" });
    const heard = [];
    for (const move of ["e4", "d5", "exd5", "e5", "Bb5"])
      heard.push(await tonesOf(() => visitor.type(move)));
    heard.push(
      await tonesOf(async () => {
        for (const label of ["Resign", "Black resigns"]) await visitor.press(label);
        await visitor.hears("Black resigns");
      }),
    );
    await openGame(visitor, { vs: "human", clock: "0.25+0" });
    await visitor.click("e2");
    heard.push(await tonesOf(() => visitor.hears("ten seconds left")));
    assert.equal(new Set(heard.filter(Boolean)).size, 5);

    await openGame(visitor, { vs: "human" });
    await visitor.press("Settings");
    await page.getByLabel("Off", { exact: true }).check();
    await page.keyboard.press("Escape");
    assert.equal(await tonesOf(() => visitor.type("e4")), "");
  },
);
