import { spawnSync } from "node:child_process";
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

const PACKAGES = ["chromium-headless-shell", "fonts-noto-cjk"];
const INSTALL = `apt-get update -qq && apt-get install -y -qq ${PACKAGES.join(" ")}`;

/** The same engine without the browser's own interface. It opens a page for half the work. */
const headlessShell = () => which("chromium-headless-shell") ?? which("chrome-headless-shell");

const wholeBrowser = () =>
  [
    ...["chromium", "chromium-browser", "google-chrome", "chrome"].map(which),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));

function install() {
  const hasApt = which("apt-get");
  if (hasApt && process.getuid?.() === 0) {
    console.log(`No Chromium found; running: ${INSTALL}`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    spawnSync(INSTALL, { shell: true, stdio: "inherit", env });
    const installed = headlessShell();
    if (installed) return installed;
  }
  console.log("No Chromium found; asking Playwright for one...");
  if (output("playwright-core", "install", "chromium") !== null) return chromium.executablePath();
  const command = hasApt ? `sudo sh -c '${INSTALL}'` : "npx playwright-core install chromium";
  return fail(
    `The tests need Chromium or Chrome, on PATH or in CHROMIUM. To get it:\n  ${command}`,
  );
}

/** The path of a Chromium, which is installed first if there is none. */
export function findChromium({ prefersShell = false } = {}) {
  const { CHROMIUM } = process.env;
  if (CHROMIUM) return existsSync(CHROMIUM) ? CHROMIUM : fail(`CHROMIUM=${CHROMIUM} is no file.`);
  return (prefersShell && headlessShell()) || wholeBrowser() || headlessShell() || install();
}

/** The browser as a reader has it, for measurements. */
export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });

/** The cheapest browser that shows the same. Without a graphics card, imitating one costs more. */
export const launchForTests = () =>
  chromium.launch({
    executablePath: findChromium({ prefersShell: true }),
    args: [...QUIET_FLAGS, "--disable-gpu", "--disable-software-rasterizer"],
  });
