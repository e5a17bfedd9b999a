import { boot } from "./boot.js";
import { byId, h } from "./dom.js";
import { reportFailures } from "./failures.js";
import { ignoreSecondPresses } from "./presses.js";
import { startRouter } from "./router.js";
import { holdScrollOnResize } from "./scroll.js";
import { drawSettings } from "./settings.js";

reportFailures();
ignoreSecondPresses();
holdScrollOnResize();
drawSettings(byId("settings"));
if (boot.warning) byId("main").before(h("p", { class: "note bad", role: "alert" }, boot.warning));
startRouter();
