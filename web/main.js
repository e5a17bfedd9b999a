import { boot } from "./app/boot.js";
import { byId, h } from "./app/dom.js";
import { reportFailures } from "./app/failures.js";
import { ignoreSecondPresses } from "./app/presses.js";
import { startRouter } from "./app/router.js";
import { holdScrollOnResize } from "./app/scroll.js";
import { drawSettings } from "./components/settings.js";

reportFailures();
ignoreSecondPresses();
holdScrollOnResize();
drawSettings(byId("settings"));
if (boot.warning) byId("main").before(h("p", { class: "note bad", role: "alert" }, boot.warning));
startRouter();
