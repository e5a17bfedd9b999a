/** The routes of the courses and the glossary, as a script would call them. */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Server } from "./server.js";

const server = new Server();
before(() => server.start());
after(() => server.remove());

/**
 * @param {string} route
 * @param {object} [body] With a body the request is a POST.
 * @param {number} [status]
 */
async function call(route, body, status = 200) {
  const response = await server.call(`${body ? "POST" : "GET"} ${route}`, body);
  const json = await response.json();
  assert.equal(response.status, status, JSON.stringify(json));
  return json;
}

/** @param {import("../../web/app/replies.js").Paragraph[]} prose */
function plain(prose) {
  return prose.map(({ spans }) => spans.map(({ text }) => text).join("")).join("\n");
}

test("every step of the chess course is served, and solved by its own solutions", async () => {
  const [chess, draughts] = (await call("/courses")).courses;
  assert.deepEqual([chess.lessons.length, draughts.lessons.length], [12, 20]);
  assert.deepEqual(chess.next, { lesson: "board", step: 1 });
  for (const { id } of chess.lessons) {
    for (const index of (await call(`/courses/chess/${id}`)).steps.keys()) {
      const route = `/courses/chess/${id}/${index + 1}`;
      let step = await call(route, {});
      while (step.asks.kind !== "nothing") {
        const { solution, trail } = await call(`${route}/solution`, { trail: step.trail });
        step = await call(`${route}/answer`, { trail, answer: solution.text });
        assert.match(step.verdict.grade, /sound|solved/, route);
      }
    }
  }
  const [finished] = (await call("/courses")).courses;
  assert.deepEqual([finished.next, finished.due], [null, []]);
  assert.ok(finished.waiting > 0, "a look at the solution is a miss");
});

test("an answer is judged from its trail, and only a wrong one is a miss", async () => {
  const route = "/courses/draughts/winning/2/answer";
  const waiting = async () => (await call("/courses")).courses[1].waiting;
  assert.equal((await call(route, { answer: "32-23" })).verdict.grade, "unclear");
  const { trail, standing } = await call(route, { answer: "32-27" });
  assert.deepEqual(trail, ["32-27", "26-22"]);
  assert.deepEqual([standing, await waiting()], ["With best play the game is won in 4 moves.", 0]);

  const repeated = await call(route, { trail, answer: "27-31", repeated: true });
  assert.deepEqual([repeated.verdict.grade, await waiting()], ["wrong", 0]);

  const wrong = await call(route, { trail, answer: "27-31" });
  assert.match(plain(wrong.verdict.text), /^27-31 only draws, after 22-1[78]\.$/);
  assert.deepEqual(
    [wrong.trail, wrong.verdict.paths[0], await waiting()],
    [trail, ["27", "31"], 1],
  );
});

test("a step is worded in the notation asked for", async () => {
  const text = async (/** @type {string} */ notation) =>
    plain((await call(`/courses/chess/1/2?notation=${notation}`, {})).text);
  assert.match(await text("descriptive"), /corner is KR1\.$/);
  assert.match(await text("algebraic"), /corner is h1\.$/);
});

test("what does not exist, or could not have happened, is refused", async () => {
  await call("/courses/go/1", undefined, 404);
  await call("/courses/chess/13", undefined, 404);
  await call("/courses/chess/board/0", {}, 404);
  await call("/courses/chess/board/x", {}, 400);
  await call("/courses/chess/board/3/answer", {}, 400);
  await call("/courses/chess/board/1/solution", {}, 422);
  await call("/courses/chess/openings/2", { trail: ["d2d4"] }, 422);
  await call("/courses/chess/openings/2", { trail: ["e2e5"] }, 422);
  await call("/courses/chess/board/7", { trail: Array(5000).fill("rook") }, 422);
  await call("/glossary?game=go", undefined, 400);
});

test("the glossary is searched by name and then by definition, and forgives spelling", async () => {
  const { terms } = await call("/glossary?search=Fork&game=chess&notation=algebraic");
  assert.equal(terms[0].term, "fork");
  assert.deepEqual(terms[0].lessons, [
    { course: "chess", lesson: "attack-and-defence", step: 4, title: "Attack and defence" },
  ]);
  assert.match(terms[0].diagram.caption, /on [a-h]\d forks/);
  const misspelt = await call("/glossary/stalemait");
  assert.deepEqual([misspelt.terms, misspelt.suggestions[0].term], [[], "stalemate"]);
  assert.equal((await call("/glossary/sans%20voir")).terms[0].term, "blindfold");
});
