import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { openGame, scenes } from "./scenes.js";

const NO_ANSWER = "Fireside does not answer";

visit("every page says that Fireside does not answer, until it does", async (visitor) => {
  const { page, server } = visitor;
  for (const [name, { set, button }] of scenes()) {
    // The review's answer is on the page already.
    if (name === "a mistake tried again") continue;
    await set(visitor);
    await server.stop();
    await visitor.control(button).click();
    await visitor.hears(NO_ANSWER);
    await visitor.sees(NO_ANSWER);
    await server.start();
    await page.getByText(NO_ANSWER).first().waitFor({ state: "detached" });
  }
});

visit("a declined draw and a stale take-back are told", async (visitor) => {
  await openGame(visitor, {});
  await visitor.click("e2", "e4");
  await visitor.hears(/Black \w+ from/);
  await visitor.press("Offer draw");
  await visitor.hears("Fireside declines the draw");
  const { revision } = await visitor.server.json("GET /play/1");
  await visitor.server.call("POST /play/1", { do: "undo", revision });
  await visitor.press("Take back");
  await visitor.page.locator("#notices .bad", { hasNotText: "declines" }).waitFor();
  await visitor.finds("e2", "white pawn");
});

visit("a failure under a dialog is seen and heard there, and after it", async (visitor) => {
  const { page, server } = visitor;
  await visitor.go("/study");
  await visitor.press("Export");
  await server.stop();
  await visitor.press("Save PNG");
  await page.locator("dialog [aria-live]", { hasText: NO_ANSWER }).waitFor();
  await visitor.press("Close");
  await page.locator("body > aside [aria-live]", { hasText: NO_ANSWER }).waitFor();
  await server.start();
  assert.equal(await page.locator("dialog").count(), 0);
});
