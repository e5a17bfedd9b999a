import { reportUncaught } from "./announcer.js";
import { boot } from "./boot.js";
import { byId, h } from "./dom.js";
import { startRouter } from "./router.js";
import { drawSettings } from "./settings.js";

addEventListener("unhandledrejection", reportUncaught);
drawSettings(byId("settings"));
if (boot.warning) byId("main").before(h("p", { class: "note bad", role: "alert" }, boot.warning));
startRouter();
