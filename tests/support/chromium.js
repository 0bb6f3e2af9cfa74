import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { fail, output, which } from "../../scripts/shell.js";

/** Keeps the browser from calling home. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export function findChromium() {
  const { CHROMIUM } = process.env;
  if (CHROMIUM) return existsSync(CHROMIUM) ? CHROMIUM : fail(`CHROMIUM=${CHROMIUM} is no file.`);
  const found = [
    ...["chromium", "chromium-browser", "google-chrome", "chrome"].map(which),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
  if (found) return found;
  console.log("No Chromium found; asking Playwright for one...");
  if (output("playwright-core", "install", "chromium") !== null) return chromium.executablePath();
  return fail("Install Chromium or Chrome, and put it on PATH or set CHROMIUM to its path.");
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
