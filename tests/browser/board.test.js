import assert from "node:assert/strict";
import { visit } from "./harness.js";

visit(
  "a king's circuit is taken a jump at a time, either way round, and can be given up",
  async (visitor) => {
    await visitor.go("/study?fen=B:W14,15,22,23,32:BK10");
    await visitor.click("10");
    await visitor.hears("May go to");
    await visitor.finds("17", "legal move");
    await visitor.click("19");
    await visitor.finds("19", "black king");
    await visitor.finds("15", "empty");
    await visitor.picture("jumping");
    await visitor.click("1");
    await visitor.finds("15", "white man");
    await visitor.click("10", "17", "26", "19", "10");
    await visitor.hears(
      "Black king from 10 to 17 to 26 to 19 to 10, taking on 14 and 22 and 23 and 15",
    );
    await visitor.page.waitForFunction(
      () => document.querySelectorAll(".board .men use").length === 2,
    );
  },
  { reducedMotion: "no-preference" },
);

visit("the board turns, and names its squares from the near side", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/study");
  await page.getByLabel("Analyse").uncheck();
  await visitor.finds("f3", "KB3");
  await visitor.press("Turn the board");
  await visitor.finds("f3", "KB6");
  assert.equal(await page.getByRole("gridcell").first().getAttribute("data-square"), "h1");
  await visitor.press("Settings");
  await page.getByLabel("On each").check();
  assert.equal(await page.locator(".board .name").count(), 2 * 64);
  await visitor.audit();
  await visitor.picture("names");
  await page.keyboard.press("Escape");
  await visitor.square("e2").hover();
  await page.mouse.down({ button: "right" });
  await visitor.square("e4").hover();
  await page.mouse.up({ button: "right" });
  await page.locator(".board .arrow").waitFor();
  await visitor.click("e5");
  assert.equal(await page.locator(".board .arrow").count(), 0);
});

visit("castling and taking in passing move every man concerned", async (visitor) => {
  await visitor.go(`/study?fen=${encodeURIComponent("4k3/8/8/8/3p4/8/4P3/4K2R w K")}`);
  await visitor.click("e2", "e4");
  await visitor.hears("White pawn from");
  await visitor.drag("d4", "e3");
  await visitor.hears("taking on K4");
  await visitor.finds("e4", "empty");
  await visitor.drag("e1", "h1");
  await visitor.hears("White castles on the king's side");
  await visitor.finds("f1", "white rook");
  await visitor.page.keyboard.press("ArrowLeft");
  await visitor.finds("h1", "white rook");
});

visit(
  "Escape puts a man down, and only then closes the dialog round the board",
  async (visitor) => {
    const { page } = visitor;
    await visitor.go("/library");
    await visitor.press("Set up");
    await visitor.key("e2");
    const held = page.locator("dialog .board .held");
    await held.waitFor();
    await page.keyboard.press("Escape");
    await held.waitFor({ state: "detached" });
    assert.ok(await page.getByRole("dialog").isVisible());
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  },
);
