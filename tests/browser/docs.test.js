// Runs the examples in the docs. Cargo runs the Rust one.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { NQueensElement } from "n-queens/element";
import { ROOT } from "../../scripts/shell.js";
import { siteUnderTest } from "../support/browser.js";

const open = siteUnderTest();
const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), "utf8");

for (const page of pages) {
  for (const [i, [, language, code]] of [
    ...read(page).matchAll(/^```(js|html)\n(.*?)^```/gms),
  ].entries()) {
    test(`${page}, example ${i + 1}`, async () => {
      if (language === "js") {
        const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
        assert.notEqual(checked, code);
        const program = `import assert from "node:assert/strict";${checked.replace('"n-queens"', JSON.stringify(import.meta.resolve("n-queens")))}`;
        await import(`data:text/javascript,${encodeURIComponent(program)}`);
        return;
      }
      const post = await open.post(code, { script: null, waits: true });
      const frame = code.includes("<iframe") ? post.frameLocator("iframe") : post;
      await frame.locator(".sentence").waitFor();
      assert.equal(await frame.getByRole("alert").count(), 0);
    });
  }
}

test("every link in the docs leads to a file, and every attribute is documented", () => {
  for (const page of pages) {
    for (const [, target] of read(page).matchAll(/\]\(([^)#]+)[^)]*\)/g))
      assert.ok(existsSync(join(ROOT, dirname(page), target)), `${page}: ${target}`);
  }
  for (const name of NQueensElement.observedAttributes)
    assert.match(read("docs/api.md"), new RegExp(`^\\| [^|]*\`${name}\``, "m"));
});
