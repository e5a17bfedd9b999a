/** The browser that the tests drive: the installed Chromium or, with `IN_FIREFOX` set, Firefox. */
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const IN_FIREFOX = Boolean(process.env.IN_FIREFOX);

/** Where Firefox saves files. Playwright does not report one that a page has made from a blob. */
export const FIREFOX_DOWNLOADS = IN_FIREFOX ? mkdtempSync(join(tmpdir(), "fireside-saved-")) : "";
if (IN_FIREFOX)
  process.on("exit", () => rmSync(FIREFOX_DOWNLOADS, { recursive: true, force: true }));

const DISABLED_FEATURES = [
  // Pages for the address bar, which each window would load at a cost greater than a short test's.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // A process kept ready for a second site, which no test goes to.
  "SpareRendererForSitePerProcess",
  // Chromium heeds only one such list, so these repeat Playwright's.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "BlockOriginHeaderModificationOnRedirect",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
  "Translate",
];

export function launch() {
  return IN_FIREFOX ? launchFirefox() : launchChromium();
}

function launchChromium() {
  const executablePath = installed("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const args = ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES}`];
  return chromium.launch({ executablePath, args });
}

/** Playwright 1.65 and 1.66 send a command that Firefox 153 does not know, so 1.64 is pinned. */
function launchFirefox() {
  return firefox.launch({
    // Mozilla's own Firefox, and not Playwright's build of it.
    channel: "moz-firefox",
    executablePath: installed("FIREFOX", ["firefox", "firefox-esr"]),
    downloadsPath: FIREFOX_DOWNLOADS,
    // A window's `reducedMotion` does not reach it, nor does its `colorScheme`.
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });
}

/**
 * The path of a browser: as a variable of the environment gives it, or else found on the `PATH`.
 * @param {string} variable
 * @param {string[]} names
 */
function installed(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  assert.ok(path, `Install ${names[0]}, or set ${variable} to its path`);
  return path;
}
