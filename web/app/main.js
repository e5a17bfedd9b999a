import { notify } from "./announcer.js";
import { ApiError } from "./api.js";
import { boot } from "./boot.js";
import { byId, h } from "./dom.js";
import { startRouter } from "./router.js";
import { drawSettings } from "./settings.js";
import { isAbort } from "./tasks.js";

// The user is told of a refusal that nothing caught, so that a handler need not catch any.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof ApiError) notify(event.reason.message, "bad");
  if (event.reason instanceof ApiError || isAbort(event.reason)) event.preventDefault();
});
drawSettings(byId("settings"));
if (boot.warning) byId("main").before(h("p", { class: "note bad", role: "alert" }, boot.warning));
startRouter();
