import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { PHONE } from "./visitor.js";

visit("the first visit offers three ways in", async (visitor) => {
  await visitor.go("/");
  const ways = await visitor.page.getByRole("heading", { level: 2 }).allTextContents();
  assert.deepEqual(ways, ["Part I Learn", "Part II Play", "Part III Read a book"]);
  await visitor.picture("home");
});

visit("notation and theme outlast the server", async (visitor) => {
  const { page, server } = visitor;
  await visitor.go("/");
  for (const control of [
    page.getByLabel(": algebraic"),
    page.getByLabel("Switch light and dark"),
  ]) {
    await Promise.all([page.waitForResponse(/preferences/), control.click()]);
  }
  await server.restart();
  await visitor.go("/");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  assert.ok(await page.getByLabel(": algebraic").isChecked());
});

visit(
  "every page is sound on a phone in the dark",
  async (visitor) => {
    for (const name of ["", "play", "learn", "study", "books", "library", "glossary", "nowhere"]) {
      await visitor.go(`/${name}`);
      await visitor.audit();
    }
    await visitor.sees("No such page");
  },
  { viewport: PHONE, colorScheme: "dark" },
);

visit("an address with a stray per cent sign is no page", async (visitor) => {
  await visitor.go("/glossary/100%");
  await visitor.sees("No such page");
});

visit("a browser that keeps nothing for a site still opens its pages", async (visitor) => {
  const { page } = visitor;
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    for (const barred of ["localStorage", "sessionStorage", "BroadcastChannel"]) {
      Object.defineProperty(window, barred, { get });
    }
  });
  await visitor.go("/");
  await visitor.press("Chess");
  await visitor.click("e2", "e4");
  await visitor.hears(/Black \w+ from/);
});
