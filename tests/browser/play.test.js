import assert from "node:assert/strict";
import { visit } from "./harness.js";
import { PHONE, Visitor } from "./visitor.js";

/** A whole game of draughts, in which Black loses every man. */
const SHORT_DRAUGHTS =
  "10-14 24-19 7-10 28-24 14-17 21x14x7 3x10 22-18 12-16 19x12x3 2-7 25-21 9-14 18x9x2 10-14 3x10x17 4-8 24-20 11-16 20x11x4 1-6 2x9 5x14 17x10";

/**
 * Begins a game from the Play page.
 * @param {Visitor} visitor
 * @param {string} position `chess`, `draughts` or a FEN.
 * @param {string[]} options The labels of options to tick.
 * @param {Record<string, string>} [fields]
 */
async function sit(visitor, position, options, fields = {}) {
  const { page } = visitor;
  const isFen = !["chess", "draughts"].includes(position);
  await visitor.go(isFen ? `/play?fen=${encodeURIComponent(position)}` : "/play");
  if (!isFen) await page.getByText("Options").click();
  for (const label of options) await page.getByLabel(label, { exact: true }).check();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label);
    await (label === "Clock" ? field.fill(value) : field.selectOption(value));
  }
  await visitor.press(isFen ? "Play from here" : `Play ${position}`);
  await page.locator(".sheet").waitFor();
}

/**
 * Makes moves for both sides, waiting for each to be written down.
 * @param {Visitor} visitor
 * @param {string} moves Paths of squares, such as `e2-e4 e7-e5`.
 * @param {(path: string[], ply: number) => Promise<unknown>} make
 */
async function playOut({ page }, moves, make) {
  for (const [ply, move] of moves.split(" ").entries()) {
    await make(move.split(/[-x]/), ply);
    await page.locator(".move-list button").nth(ply).waitFor();
  }
}

/** @param {Visitor} visitor */
function score({ page }) {
  return page.locator(".move-list button").allTextContents();
}

for (const way of /** @type {const} */ (["click", "key"])) {
  visit(`chess is played to mate by ${way}`, async (visitor) => {
    await sit(visitor, "chess", ["A friend"]);
    const moves = "e2-e4 e7-e5 f1-c4 b8-c6 d1-h5 g8-f6 h5-f7";
    await playOut(visitor, moves, ([from = "", to = ""], ply) =>
      way === "click" && ply % 2 === 1 ? visitor.drag(from, to) : visitor[way](from, to),
    );
    await visitor.hears("White queen from KR5 to KB7, taking on KB7.");
    await visitor.hears("Checkmate: White wins. 1–0");
    await visitor.page.getByRole("img", { name: "Has taken: black pawn" }).waitFor();
    await visitor.page.getByRole("link", { name: "Review the game" }).waitFor();
    await visitor.picture("play-end");
  });

  visit(`draughts is played to the last man by ${way}, a jump at a time`, async (visitor) => {
    await sit(visitor, "draughts", ["A friend"]);
    await playOut(visitor, SHORT_DRAUGHTS, (path) => visitor[way](...path));
    await visitor.hears("Black has no men left: White wins. 0–1");
  });
}

visit("one click starts a game, and neither a reload nor a restart loses it", async (visitor) => {
  const { page, server } = visitor;
  await visitor.go("/");
  await visitor.press("Chess");
  await visitor.click("e2", "e4");
  await visitor.hears(/Black \w+ from/);
  const before = await score(visitor);
  await server.restart();
  await page.reload();
  await visitor.sees("Your move.");
  assert.deepEqual(await score(visitor), before);
  await visitor.go("/play");
  await page.getByText("Options").click();
  await visitor.audit();
  await visitor.picture("lobby");
  await page.getByRole("link", { name: /^Go on from/ }).click();
  await visitor.press("Take back");
  await visitor.finds("e2", "white pawn");
  assert.deepEqual(await score(visitor), []);
});

visit("refusals name their law, and an ambiguous move is asked about", async (visitor) => {
  await sit(visitor, "chess", ["A friend"]);
  await visitor.drag("g1", "g3");
  await visitor.hears("False move");
  await visitor.finds("g1", "white knight");
  await visitor.type("Kt-B3");
  await visitor.hears("Ambiguous");
  await visitor.audit();
  await visitor.press("Kt-KB3");
  await visitor.finds("f3", "KB3, white knight");
  await visitor.page.getByLabel(": algebraic").check();
  await visitor.finds("f3", "f3, white knight");
  assert.deepEqual(await score(visitor), ["Nf3"]);
});

visit("a pawn becomes what the player chooses", async (visitor) => {
  await sit(visitor, "8/P6k/8/8/8/8/7p/K7 w", ["A friend"]);
  await visitor.key("a7", "a8");
  await visitor.audit();
  await visitor.picture("promotion");
  await visitor.page.keyboard.press("Escape");
  await visitor.finds("a7", "white pawn");
  await visitor.click("a7", "a8");
  await visitor.press("white knight");
  await visitor.finds("a8", "white knight");
});

visit("a man touched must move, unless it was only adjusted", async (visitor) => {
  await sit(visitor, "chess", ["A friend", "Touch-move"]);
  await visitor.press("J'adoube");
  await visitor.click("a2");
  await visitor.click("g1");
  await visitor.hears("You touched the knight on KKt1, so you must move it");
  await visitor.type("P-K4");
  await visitor.hears("Illegal move: you touched the knight");
  await visitor.click("f3");
  await visitor.finds("f3", "white knight");
});

visit("a blindfold player at odds sees the men only by peeking", async (visitor) => {
  await sit(visitor, "chess", ["Blindfold", "I give the odds"], { "Odds at chess": "knight" });
  assert.equal(await visitor.page.locator(".board use").count(), 0);
  assert.equal(await visitor.square("e1").getAttribute("aria-label"), "K1");
  await visitor.press("Peek");
  await visitor.finds("b1", "empty");
  await visitor.sees("Peek (1)");
});

visit("the coach warns of a blunder, and hints in three steps", async (visitor) => {
  const { page } = visitor;
  await sit(visitor, "4k3/8/2p5/8/8/8/8/3QK3 w", ["A friend", "With the coach"]);
  await visitor.type("Qd5");
  await page.locator(".coach .bad").getByRole("link", { name: "en prise" }).waitFor();
  for (const words of ["An adverse man is", "Look at your pawn", "Play PxQ"]) {
    await visitor.press("Hint");
    await visitor.hears(words);
  }
  assert.equal(await page.locator(".board .arrow.good").count(), 1);
});

visit(
  "the coach says what is threatened, and why not a move, which is not made",
  async (visitor) => {
    const { page } = visitor;
    await sit(visitor, "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b", ["A friend", "With the coach"]);
    await visitor.press("What is threatened?");
    await visitor.hears("White threatens Kt-B7 ch");
    assert.equal(await page.locator(".board .arrow.bad").count(), 1);

    await visitor.press("Why not this move?");
    await visitor.click("h7", "h6");
    await visitor.hears("forking the king and the rook");
    await visitor.sees("Black to move");
    await page.locator(".walkthrough button").nth(1).click();
    await page.locator(".board .arrow.bad").nth(1).waitFor({ state: "attached" });
    await visitor.picture("play-why-not");
    await visitor.audit();

    await visitor.press("Back");
    await visitor.click("a8", "c8");
    await visitor.sees("White to move");
  },
);

visit(
  "on a laptop, a blunder and a slip of the keys leave the moves and the coach's buttons whole",
  async (visitor) => {
    const { page } = visitor;
    await sit(visitor, "chess", ["A friend", "With the coach"]);
    for (const [ply, move] of ["e4", "e5", "Ba6"].entries()) {
      await visitor.type(move);
      await page.locator(".move-list button").nth(ply).waitFor();
    }
    await page.locator(".coach .bad").waitFor();
    // As much again stands for what is said of the engine's answer.
    await page.locator(".coach > div").evaluate((it) => it.after(it.cloneNode(true)));
    await visitor.type("horse f3");
    await page.locator(".refusal .note").waitFor();
    /** @type {(part: string, whole: string) => Promise<boolean>} */
    const isWithin = async (part, whole) => {
      const [inner, outer] = await Promise.all(
        [part, whole].map((it) => page.locator(it).first().boundingBox()),
      );
      if (!inner || !outer) return false;
      return inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height + 1;
    };
    await visitor.picture("play-crowded");
    assert.ok(await isWithin(".move-list button", ".move-list"));
    assert.ok(await isWithin(".move-list [aria-current]", ".move-list"));
    assert.ok(await isWithin(".questions", ".talk"));
  },
  { viewport: { width: 1280, height: 800 } },
);

visit("the lessons lead to a game with the coach", async (visitor) => {
  const { page } = visitor;
  await visitor.go("/learn");
  await page.getByRole("link", { name: "play with the coach" }).click();
  assert.ok(await page.getByRole("checkbox", { name: "With the coach" }).isChecked());
  await visitor.audit();
  await visitor.press("Play chess");
  await visitor.click("e2", "e4");
  await page.locator(".coach .note").first().waitFor();
});

visit("a move made while the engine thinks is played after it", async (visitor) => {
  /** @type {import("playwright-core").Route[]} */
  const held = [];
  await visitor.page.route(/reply/, (route) => held.push(route), { times: 1 });
  await sit(visitor, "chess", ["Black"]);
  await visitor.drag("e7", "e6");
  await visitor.page.locator(".board .arrow").waitFor();
  await visitor.finds("e7", "black pawn");
  while (held.length === 0) await visitor.page.waitForTimeout(50);
  await held[0]?.continue();
  await visitor.finds("e6", "black pawn");
});

visit("a move made while the engine thinks is forgotten on taking back", async (visitor) => {
  await visitor.page.route(/reply/, () => {});
  await sit(visitor, "chess", []);
  await visitor.click("e2", "e4");
  await visitor.sees("Fireside is thinking");
  await visitor.drag("d2", "d4");
  await visitor.page.locator(".board .arrow").waitFor();
  await visitor.press("Take back");
  await visitor.finds("e2", "white pawn");
  await visitor.click("g1", "f3");
  await visitor.hears("White knight from");
  assert.deepEqual(await score(visitor), ["Kt-KB3"]);
});

visit("a flag falls", async (visitor) => {
  await sit(visitor, "chess", [], { Clock: "0.02+0" });
  await visitor.hears("White's flag has fallen");
});

visit("a draw is offered, declined and agreed; a game is resigned", async (visitor) => {
  await sit(visitor, "chess", ["A friend"]);
  for (const label of ["Offer draw", "Black offers", "Decline"]) await visitor.press(label);
  await visitor.hears("The draw is declined.");
  for (const label of ["Offer draw", "White offers", "Accept draw"]) await visitor.press(label);
  await visitor.hears("Drawn by agreement");
  await sit(visitor, "chess", ["Fireside", "Black"]);
  await visitor.hears(/White \w+ from/);
  await visitor.press("Resign");
  await visitor.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await visitor.hears("Black resigns");
});

visit("two tabs show one game", async (visitor) => {
  await sit(visitor, "chess", ["A friend"]);
  const other = new Visitor(await visitor.page.context().newPage(), visitor.server);
  await other.go(visitor.page.url());
  await other.click("e2", "e4");
  await visitor.finds("e4", "white pawn");
  await visitor.click("e7", "e5");
  await other.finds("e5", "black pawn");
});

visit(
  "a ballot is drawn and played on with a finger",
  async (visitor) => {
    await sit(visitor, "draughts", ["White"], {
      "Opening at draughts": "three-move",
      Clock: "5+3",
    });
    assert.equal((await score(visitor)).length, 3);
    const { legal } = await visitor.server.json(`GET ${new URL(visitor.page.url()).pathname}`);
    for (const square of legal[0].path) await visitor.square(square).tap();
    await visitor.hears(/Black man from/);
    await visitor.picture("play-draughts");
  },
  { viewport: PHONE, hasTouch: true, colorScheme: "dark" },
);

visit("an address with an empty position offers the usual games", async (visitor) => {
  await visitor.go("/play?fen=");
  await visitor.press("Play draughts");
  await visitor.sees("Your move.");
});

visit("a late coach draws nothing on an earlier position", async (visitor) => {
  const { page } = visitor;
  await sit(visitor, "K7/8/8/3N4/6q1/8/P7/5k2 w", ["A friend", "With the coach"]);
  const release = await visitor.delay(/\/coach\?/);
  await visitor.click("d5", "e3");
  await visitor.sees("Check.");
  await visitor.press("Previous move");
  await visitor.finds("d5", "white knight");
  release();
  await page.locator(".coach .note").waitFor();
  assert.equal(await page.locator(".board .arrow").count(), 0);
});

visit("a late coach leaves the arrow of a move made while the engine thinks", async (visitor) => {
  const { page } = visitor;
  await page.route(/reply/, () => {});
  await sit(visitor, "chess", ["With the coach"]);
  const release = await visitor.delay(/\/coach\?/);
  await visitor.click("e2", "e4");
  await visitor.sees("Fireside is thinking");
  await visitor.drag("d2", "d4");
  await page.locator(".board .arrow.wary").waitFor();
  release();
  await page.locator(".coach .note").waitFor();
  assert.equal(await page.locator(".board .arrow.wary").count(), 1);
});

visit("the coach's words and hints follow a change of notation", async (visitor) => {
  const { page } = visitor;
  /** @param {string} words */
  const says = (words) => page.locator(".coach", { hasText: words }).waitFor();
  await sit(visitor, "chess", ["With the coach"]);
  await visitor.click("g1", "f3");
  await visitor.hears(/Black \w+ from/);
  await says("knight to KB3");
  await page.getByLabel(": algebraic").check();
  await says("1. Nf3");
  await says("knight to f3");
  await sit(visitor, "4k3/8/2p5/3Q4/8/8/8/4K3 b", ["A friend"]);
  for (const words of ["An adverse man is", "pawn on c6"]) {
    await visitor.press("Hint");
    await says(words);
  }
  await page.getByLabel(": descriptive").check();
  await says("pawn on QB3");
  await visitor.press("Hint");
  await says("Play PxQ");
});

visit("a double click begins one game", async (visitor) => {
  const { page, server } = visitor;
  await visitor.go("/play");
  await page.getByRole("button", { name: "Play chess" }).evaluate((button) => {
    for (const _ of [1, 2]) /** @type {HTMLElement} */ (button).click();
  });
  await visitor.sees("Your move.");
  assert.equal((await server.call("GET /play/2")).status, 404);
});

visit("the losing game is won by the side that has no man left", async (visitor) => {
  await sit(visitor, "B:W18:B9", ["A friend", "The losing game, at draughts"]);
  await visitor.page.getByRole("heading", { name: "The losing game" }).waitFor();
  await playOut(visitor, "9-14 18x9", (path) => visitor.click(...path));
  await visitor.page.getByText("Black has no men left: Black wins").first().waitFor();
});

visit("the receiver of those odds moves twice, once", async (visitor) => {
  const { page } = visitor;
  await sit(visitor, "draughts", ["A friend"], { "Opening at draughts": "move-twice" });
  await visitor.press("Move twice");
  await page.getByText("Black makes two moves").first().waitFor();
  await visitor.click("11", "15");
  await page.getByRole("button", { name: "Move twice" }).waitFor({ state: "hidden" });
  await visitor.click("15", "19");
  await page.getByText("White to move").first().waitFor();
});

visit("a rating and an opening are chosen, and results suggest a strength", async (visitor) => {
  const { page, server } = visitor;
  for (let game = 0; game < 3; game++) {
    server.command(["play", "chess", "--level", "6", "--seed", "1"], "a3\nh3\nresign\n");
  }
  await visitor.go("/play");
  await page.getByText("Options").click();
  await page.getByRole("button", { name: /^Use \d+/ }).click();
  await page.getByText(/Against (level 4|a rating of)/).waitFor();
  await page.getByLabel("Rough rating").fill("1300");
  await page.getByText("Against level 5").waitFor();
  await page.getByLabel("Rough rating").press("ArrowLeft");
  await page.getByLabel("Opening to practise").selectOption("French Defence");
  await page.getByText("Against a rating of 1250, no clock, casual laws, French Defence").waitFor();
  await visitor.picture("play-options");
  await visitor.press("Play chess");
  await page.getByText("Fireside rated 1250").first().waitFor();
  assert.deepEqual(await score(visitor), ["P-K4", "P-K3"]);
});
