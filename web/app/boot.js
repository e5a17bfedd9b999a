import { byId } from "./dom.js";

/** @type {import("./replies.js").Boot} */
export const boot = JSON.parse(byId("boot").textContent ?? "");
