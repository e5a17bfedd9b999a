import assert from "node:assert/strict";
import { visit } from "./harness.js";

const GAMES = [
  ["Ann", "Bob", "2020", "1. e4 e5 2. Nf3 Nc6 1-0"],
  ["Cy", "Bob", "2024", "1. Nf3 Nc6 2. e4 e5 3. Bb5 0-1"],
  ["Bob", "Ann", "2024", "1. e4 c5 1/2-1/2"],
].map(
  ([white, black, year, moves]) =>
    `[White "${white}"]\n[Black "${black}"]\n[Date "${year}.??.??"]\n\n${moves}\n\n`,
);

visit("the explorer follows the board, takes a player, and opens a game", async (visitor) => {
  const { page, server } = visitor;
  await server.call("POST /library/import?collection=club", GAMES.join(""));
  await visitor.go("/study");
  await page.getByRole("tab", { name: "Explore" }).click();
  await visitor.sees("3 games.");
  await visitor.picture("explorer");
  await visitor.audit();
  await visitor.press(/^P-K4 ?, 2 games: White won 1, 1 drawn/);
  await visitor.finds("e4", "white pawn");
  await visitor.control(/^P-QB4.*Sicilian/).waitFor();
  await page.getByLabel("Player").fill("bob");
  await page.getByLabel("As", { exact: true }).selectOption("Black");
  await visitor.sees("1 game.");
  await visitor.click("e7", "e5");
  await visitor.finds("e5", "black pawn");
  await visitor.click("g1", "f3");
  await visitor.finds("f3", "white knight");
  await visitor.click("b8", "c6");
  await visitor.sees("2 games.");
  await page.getByText("More searches").click();
  await page.getByLabel("From").fill("soon");
  await visitor.hears("A date is written");
  await page.getByLabel("From").fill("2023");
  await visitor.sees("1 game.");
  assert.equal(
    await page.getByRole("link", { name: "Cy – Bob" }).getAttribute("href"),
    "/study?game=2&ply=4",
  );
});

visit("a book's game is found in the explorer, and opens at its page", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/study");
  await page.getByRole("tab", { name: "Explore" }).click();
  await page.getByLabel("Only my books").check();
  await visitor.press("Put the games of 1 book in the library");
  await visitor.press(/^P-K4/);
  await page.locator('.found a[href$="ply=1"]').filter({ hasText: "Morphy" }).click();
  await page.waitForURL(/\/books\/1\?game=\d+&node=1$/);
  await visitor.finds("e4", "white pawn");
});

visit("the library is searched by date and material", async (visitor) => {
  const { page, server } = visitor;
  await server.call("POST /library/import?collection=club", GAMES.join(""));
  await visitor.go("/library");
  await page.getByText("Date, rating and material").click();
  await page.getByLabel("Until").fill("2021");
  await visitor.sees(/^1 game/);
  await page.getByLabel("Material").fill("KRvK");
  await page.getByText("Ann – Bob").waitFor({ state: "detached" });
});

visit("an engine that was added in the terminal plays and analyses", async (visitor) => {
  const { page, server } = visitor;
  server.command(["engines", "add", "Twin", server.engine], "");
  await visitor.go("/play");
  await page.getByText("Options").click();
  await page.getByLabel("Engine at chess").selectOption("Twin");
  await visitor.press("Play chess");
  await page.waitForURL(/play\/1/);
  await visitor.click("e2", "e4");
  await visitor.hears(/Black \w+ from/);
  assert.equal((await server.json("GET /play/1")).players.black.name, "Twin");
  await visitor.go("/study");
  const asked = page.waitForRequest((request) => request.postData()?.includes("Twin") ?? false);
  await page.getByLabel("Engine, also for reviews").selectOption("Twin");
  await asked;
  await page.locator(".lines button").nth(2).waitFor();
});
