/** @import { ChildProcess } from "node:child_process" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PROGRAM =
  process.env.FIRESIDE ?? fileURLToPath(new URL("../../target/debug/fireside", import.meta.url));

/** The program, serving from a data folder of its own. */
export class Server {
  home = mkdtempSync(join(tmpdir(), "fireside-"));
  address = "";
  /** @type {ChildProcess | undefined} */
  #process;
  #env = { ...process.env, FIRESIDE_HOME: this.home };

  /** Starts it: on any port the first time, and on the same one after that. */
  async start() {
    const port = this.address ? new URL(this.address).port : "0";
    const running = spawn(PROGRAM, ["serve", "--no-open", "--port", port], { env: this.#env });
    this.#process = running;
    for await (const line of createInterface(running.stdout)) {
      this.address = line.slice(line.indexOf("http"));
      return;
    }
    assert.fail(`${PROGRAM} printed no address`);
  }

  /**
   * Calls a route.
   * @param {string} request Such as `GET /books`.
   * @param {string | object} [body] Text or a stream is sent as it is, and anything else as JSON.
   * @param {AbortSignal} [signal]
   */
  call(request, body, signal) {
    const [method, route] = request.split(" ");
    const isJson = typeof body === "object" && !(body instanceof ReadableStream);
    const sent = { method, body: isJson ? JSON.stringify(body) : body, signal, duplex: "half" };
    return fetch(`${this.address}api/v1${route}`, /** @type {RequestInit} */ (sent));
  }

  /**
   * Calls a route, and reads its answer.
   * @param {string} request
   * @param {string | object} [body]
   * @returns {Promise<any>}
   */
  async json(request, body) {
    return (await this.call(request, body)).json();
  }

  /** The path of a program that speaks UCI. */
  get engine() {
    return `${PROGRAM}-uci`;
  }

  /** Kills it without warning, and starts it again. */
  async restart() {
    await this.stop();
    await this.start();
  }

  /**
   * Runs another of the program's commands on the same data.
   * @param {string[]} words
   * @param {string} input
   */
  command(words, input) {
    execFileSync(PROGRAM, words, { input, env: this.#env, stdio: "pipe" });
  }

  /**
   * A picture of some men, as the program draws them for a book.
   * @param {string} men
   */
  diagram(men) {
    const file = join(this.home, "diagram.png");
    this.command(["show", men, "-o", file, "--style", "ink", "--width", "440"], "");
    return readFileSync(file);
  }

  /** Kills it, and deletes its data. */
  async remove() {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }

  /** Kills it without warning. */
  async stop() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
