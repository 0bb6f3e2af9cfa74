// The package as a user gets it, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { ROOT, WINDOWS } from "../../scripts/shell.js";
import { shows, siteUnderTest, until } from "../support/browser.js";
import { fileServer, listen } from "../support/server.js";

const open = siteUnderTest();
const folder = mkdtempSync(join(tmpdir(), "n-queens-package-"));
after(() => rmSync(folder, { recursive: true }));

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", shell: WINDOWS });

const APP = {
  "package.json": '{ "private": true, "type": "module" }',
  "server.js": `import { init, solve, count } from "n-queens";
    import "n-queens/element";
    await init();
    console.log(JSON.stringify([[...solve(4)], await count(14)]));`,
  "index.html": '<!doctype html><div id="app"></div><script type="module" src="main.tsx"></script>',
  "main.tsx": `import { count, init, type Step } from "n-queens";
    import "n-queens/element";
    import { createRoot } from "react-dom/client";
    const app = <n-queens n={6} at={1} mode="watch" queens={[[0, 1]]} panels={["array"]} autoplay={false} />;
    // @ts-expect-error There is no such mode.
    <n-queens mode="magic" />;
    createRoot(document.getElementById("app")!).render(app);
    await init();
    document.title = String((await count(14)).total);
    export const step: Step | null | undefined = document.querySelector("n-queens")?.state?.step;`,
  "tsconfig.json": JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      jsx: "react-jsx",
      target: "es2022",
      module: "esnext",
      moduleResolution: "bundler",
      types: [],
    },
    files: ["main.tsx"],
  }),
};

/** The checkout as it stands, as a repository of its own. Packing it there leaves dist/ alone. */
function repository() {
  const path = join(folder, "repository");
  for (const file of run(ROOT, "git", "ls-files", "-co", "--exclude-standard").trim().split("\n")) {
    cpSync(join(ROOT, file), join(path, file));
  }
  run(path, "git", "init");
  run(path, "git", "add", ".");
  run(
    path,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "test",
  );
  return path;
}

function tarball(npm) {
  const path = mkdtempSync(join(folder, "built-"));
  const { files, scripts, ...manifest } = JSON.parse(
    readFileSync(join(ROOT, "package.json"), "utf8"),
  );
  for (const file of ["build", "dist", "lib", "README.md", "LICENSE"])
    cpSync(join(ROOT, file), join(path, file), { recursive: true });
  // Older npm versions run `prepare` even when told to ignore scripts.
  writeFileSync(join(path, "package.json"), JSON.stringify({ ...manifest, files }));
  return join(path, npm(path, "pack").trim().split("\n").at(-1));
}

const SOURCES = {
  tarball: (npm) => [tarball(npm)],
  "git URL": () => ["--allow-git=root", `git+${pathToFileURL(repository())}`],
};
/** The oldest and the newest npm. An install from git builds everything, so only one does that. */
const INSTALLS = [
  ["10.9.11", "tarball"],
  ["12.2.3", "tarball"],
  ["12.2.3", "git URL"],
];

for (const [version, source] of INSTALLS) {
  test(`with npm ${version}, from a ${source}: it runs in Node, type-checks, and works in React under Vite`, async () => {
    const npm = (cwd, ...args) =>
      run(cwd, "npx", "--yes", "--prefer-offline", `npm@${version}`, ...args);
    const app = mkdtempSync(join(folder, "app-"));
    for (const [file, text] of Object.entries(APP)) writeFileSync(join(app, file), text);
    const tools = [
      "vite",
      "react",
      "react-dom",
      "@types/react",
      "@types/react-dom",
      "typescript",
    ].map((tool) => `${tool}@${devDependencies[tool]}`);
    npm(app, "install", "--prefer-offline", ...SOURCES[source](npm), ...tools);

    assert.deepEqual(JSON.parse(run(app, "node", "server.js")), [
      [
        [1, 3, 0, 2],
        [2, 0, 3, 1],
      ],
      { total: 365_596, unique: 45_752 },
    ]);
    assert.deepEqual(
      (await publint({ pkgDir: join(app, "node_modules/n-queens"), pack: false, level: "warning" }))
        .messages,
      [],
    );
    const installed = join(app, "node_modules/n-queens");
    for (const file of readdirSync(installed, { recursive: true })) {
      assert.doesNotMatch(file, /dist.(python|clang)|program-|check.program/);
      const code = file.endsWith(".js") ? readFileSync(join(installed, file), "utf8") : "";
      assert.ok(!/cm-scroller|ecmaVersion|loadPyodide/.test(code), file);
    }
    run(app, "npx", "tsc");
    run(app, "npx", "vite", "build");

    const server = fileServer(join(app, "dist"));
    try {
      const page = await open(await listen(server));
      await shows(page, "Row 1, column 0 is attacked by the queen in row 0");
      await until(page, () => document.title === "365596");
    } finally {
      server.close().closeAllConnections();
    }
  });
}
