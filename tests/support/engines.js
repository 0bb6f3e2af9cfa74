// Chromium, Firefox and WebKit behind one WebDriver interface.

import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { which } from "../../scripts/shell.js";
import { findChromium, QUIET_FLAGS } from "./chromium.js";
import { listen } from "./server.js";

async function freePort() {
  const server = createServer();
  const { port } = new URL(await listen(server));
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function miniBrowser() {
  const libraries = existsSync("/usr/lib")
    ? readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)
    : [];
  const paths = libraries.flatMap((folder) =>
    ["4.1", "4.0"].map((version) => `${folder}/webkit2gtk-${version}/MiniBrowser`),
  );
  return paths.find(existsSync);
}

const OFFLINE_FIREFOX = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "dom.push.connection.enabled": false,
};

export const ENGINES = {
  Chromium: {
    needs: ["chromedriver"],
    command: async (port) => ["chromedriver", `--port=${port}`],
    capabilities: () => ({
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: findChromium(),
        args: ["--headless", ...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      },
    }),
  },
  Firefox: {
    needs: ["geckodriver", which("firefox-esr") ? "firefox-esr" : "firefox"],
    command: async (port) => ["geckodriver", "--port", port, "--websocket-port", await freePort()],
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": { args: ["-headless"], prefs: OFFLINE_FIREFOX },
    }),
  },
  WebKit: {
    needs: ["WebKitWebDriver", "xvfb-run"],
    command: async (port) => [
      "xvfb-run",
      "-a",
      "-s",
      "-screen 0 1280x1024x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    capabilities: () => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] },
    }),
  },
};

/** Why an engine is skipped, if it is. CI skips none. */
export function reasonToSkip({ needs }) {
  const missing = needs.filter((program) => !which(program));
  return !process.env.CI && missing.length > 0 && `not installed: ${missing.join(", ")}`;
}

export async function startEngine({ command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = await command(port);
  // In a process group of its own, so that the display server and the browser end with it.
  const child = spawn(program, args, { stdio: "ignore", detached: true });
  const kill = () => process.kill(process.platform === "win32" ? child.pid : -child.pid);
  const address = `http://127.0.0.1:${port}`;
  try {
    for (
      let attempt = 0;
      attempt < 3000 && !(await fetch(`${address}/status`).catch(() => null));
      attempt++
    )
      await sleep(100);
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities(capabilities())
      .build();
    await driver.manage().setTimeouts({ script: 300_000 });
    return { driver, stop: () => driver.quit().finally(kill) };
  } catch (error) {
    kill();
    throw error;
  }
}
