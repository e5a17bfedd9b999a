import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { PHONE } from "./visitor.js";

visit(
  "the glossary is searched, and an entry leads on to others and to its lesson",
  async (visitor) => {
    const { page } = visitor;
    await visitor.go("/glossary");
    await page.locator(".plate .board").first().waitFor();
    await visitor.picture("glossary");
    await page.getByRole("searchbox").fill("queening");
    await page.locator(".entries li:first-child h2", { hasText: /^promotion/i }).waitFor();
    await visitor.audit();
    await page.getByRole("searchbox").fill("frok");
    await visitor.hears("nothing for “frok”");
    await page.getByRole("link", { name: /^fork$/i }).click();
    await visitor.sees(/forks the/);
    await visitor.picture("glossary-entry");
    await visitor.audit();
    await page.getByRole("link", { name: "Attack and defence" }).click();
    await visitor.sees("Fork the king and queen");
  },
);

visit(
  "a word of both games has two entries, and an unknown one stays text",
  async (visitor) => {
    const { page } = visitor;
    await visitor.go("/glossary/capture");
    assert.equal(await page.getByRole("heading", { name: "Capture" }).count(), 2);
    await visitor.audit();
    await visitor.go("/glossary/capture?game=chess");
    await page.getByRole("link", { name: /at draughts/ }).click();
    await page.locator('[data-square="32"]').waitFor();
    await visitor.audit();
    await visitor.go(`/glossary/${encodeURIComponent("<b>zugzwank")}`);
    await visitor.sees("nothing for “<b>zugzwank”");
    await visitor.go("/glossary?game=draughts");
    const games = await page.locator(".entries .rubric").allTextContents();
    assert.deepEqual([...new Set(games)], ["Draughts"]);
  },
  { viewport: PHONE, colorScheme: "dark" },
);
