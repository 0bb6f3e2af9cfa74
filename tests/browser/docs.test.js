// Runs the examples in the docs. Cargo runs the Rust one.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { NQueensElement } from "n-queens/element";
import { ROOT } from "../../scripts/shell.js";
import { element, siteUnderTest, state, untilIdle } from "../support/browser.js";
import { examplesIn, read } from "../support/examples.js";

const open = siteUnderTest();
const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

for (const page of pages) {
  // The examples in Markdown are built with real blog engines, among the slow tests.
  const examples = examplesIn(page).filter(({ language }) => ["js", "html"].includes(language));
  for (const [i, { language, code }] of examples.entries()) {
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
      await frame.locator(".sentence, tbody tr").first().waitFor();
      assert.equal(await frame.getByRole("alert").count(), 0);
    });
  }
}

for (const page of ["docs/authoring.md", "docs/authoring.ko.md"]) {
  test(`the moments in ${page} are at the steps that it gives`, async () => {
    const [names, steps] = read(page)
      .match(/^\| `place:.*/m)[0]
      .split("|")
      .filter((_, i) => i % 2);
    const post = await open.post("<n-queens></n-queens>");
    const found = [];
    for (const [, at] of names.matchAll(/`(.*?)`/g)) {
      await element(post, (queens, at) => Object.assign(queens, { at }).ready, at);
      await untilIdle(post);
      found.push((await state(post)).index);
    }
    assert.equal(found.join(", "), steps.trim());
  });
}

test("every link in the docs leads to a file, and every attribute is documented", () => {
  for (const page of pages) {
    for (const [, target] of read(page).matchAll(/\]\(([^)#]+)[^)]*\)/g))
      assert.ok(existsSync(join(ROOT, dirname(page), target)), `${page}: ${target}`);
  }
  for (const name of NQueensElement.observedAttributes)
    assert.match(read("docs/api.md"), new RegExp(`^\\| [^|]*\`${name}\``, "m"));
});
