// Builds posts with real blog engines, from the docs' recipes and from Share's tags, and opens them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { evaluate } from "@mdx-js/mdx";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import { ROOT, which } from "../../scripts/shell.js";
import { frames, press, siteUnderTest } from "../support/browser.js";
import { examplesIn, listingOf } from "../support/examples.js";
import { fileServer, listen } from "../support/server.js";

const open = siteUnderTest();
const root = mkdtempSync(join(tmpdir(), "n-queens-blogs-"));
after(() => rmSync(root, { recursive: true }));

const page = (body) =>
  `<!doctype html><meta charset="utf-8"><main style="width:680px">${body}</main>`;
const files = (posts, path, head = "") =>
  Object.fromEntries(posts.map(({ markdown }, i) => [path(i), head + markdown]));

/** Each gives a site's source files. Its command writes post `i` to `out/post<i>.html`. */
const ENGINES = {
  Hugo: {
    command: ["hugo", "--quiet", "--destination", "out"],
    source: (posts) => ({
      "config.toml": "uglyURLs = true\n[markup.goldmark.renderer]\nunsafe = true",
      "layouts/_default/single.html": page("{{ .Content }}"),
      ...files(posts, (i) => `content/post${i}.md`, "---\n---\n"),
    }),
  },
  "Hugo, with line numbers": {
    command: ["hugo", "--quiet", "--destination", "out"],
    source: (posts) => {
      const plain = ENGINES.Hugo.source(posts);
      return {
        ...plain,
        "config.toml": `${plain["config.toml"]}\n[markup.highlight]\nlineNos = true`,
      };
    },
  },
  Jekyll: {
    command: ["jekyll", "build", "--quiet", "--destination", "out"],
    source: (posts) => ({
      "_layouts/post.html": page("{{ content }}"),
      ...files(
        posts.map(({ markdown }) => ({
          markdown: markdown.replace(/^```.*?^```$/gms, "{% raw %}\n$&\n{% endraw %}"),
        })),
        (i) => `post${i}.md`,
        "---\nlayout: post\n---\n",
      ),
    }),
  },
  mdBook: {
    command: ["mdbook", "build", "--dest-dir", "out"],
    source: (posts) => ({
      "book.toml": "[book]",
      "src/SUMMARY.md": posts.map((_, i) => `- [Post](post${i}.md)`).join("\n"),
      ...files(posts, (i) => `src/post${i}.md`),
    }),
  },
  MDX: {
    async source(posts) {
      const built = {};
      for (const [i, { markdown }] of posts.entries()) {
        const { default: Post } = await evaluate(markdown, runtime);
        built[`out/post${i}.html`] = page(renderToStaticMarkup(runtime.jsx(Post, {})));
      }
      return built;
    },
  },
};

/** It has what each engine would act on. */
const LISTING = `${listingOf("example-c.html")}

int grid[MAX][MAX] = {{0}};  /* {% not a tag %} *a* _b_ \`c\` [d](e) $f$ ~~g~~ \\n -- "h" ... <i> &amp; */`;
const CAPTION = 'A {{caption}} with *stars* & "quotes"';

/** Share's tag for the listing, as it comes and as a code block. */
async function sharedTags() {
  const app = await open("?at=7&panels=code+array");
  await press(app, "Share");
  await app.getByRole("tab", { name: "Tag" }).click();
  await app.getByLabel("Caption").fill(CAPTION);
  await app.getByText("Use your own code").click();
  await app.getByLabel("Paste your listing").fill(LISTING);
  const tags = [];
  for (let i = 0; i < 2; i++) {
    await frames(app, 3);
    tags.push(await app.locator(".result textarea").inputValue());
    await app.getByLabel("Write it as a Markdown code block").click();
  }
  return tags.map((markdown) => ({ markdown, listing: LISTING, caption: CAPTION }));
}

const recipes = ["docs/authoring.md", "docs/authoring.ko.md"]
  .flatMap(examplesIn)
  .map(({ code }) => ({ markdown: code, listing: code.match(/^```\w+\n(.*?)\n```/ms)?.[1] }));

for (const [name, { command, source }] of Object.entries(ENGINES)) {
  const skip = command && !process.env.CI && !which(command[0]) && `${command[0]} is not installed`;
  test(`${name} builds the docs' recipes and Share's tags into posts that work`, {
    skip,
  }, async (t) => {
    const posts = [...recipes, ...(await sharedTags())].map((post) => ({
      ...post,
      markdown: `Before the figure.\n\n${post.markdown}\n\nAfter *the* figure.\n`,
    }));
    const folder = mkdtempSync(join(root, "site-"));
    for (const [path, text] of Object.entries(await source(posts))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    if (command) execFileSync(command[0], command.slice(1), { cwd: folder, stdio: "pipe" });
    cpSync(join(ROOT, "dist/n-queens.js"), join(folder, "out/n-queens.js"));
    const server = fileServer(join(folder, "out"));
    t.after(() => server.close().closeAllConnections());
    const url = await listen(server);

    for (const [i, { markdown, listing, caption }] of posts.entries()) {
      const post = await open(`${url}post${i}.html`);
      const why = `${name}: ${markdown.slice(0, 200)}`;
      assert.equal(
        await post.locator("n-queens").count(),
        markdown.match(/<n-queens/g).length,
        why,
      );
      assert.equal(await post.locator(".problems").count(), 0, why);
      assert.ok(await post.locator("p > em", { hasText: "the" }).isVisible(), why);
      if (listing) {
        await post.locator(".listing .line[aria-current]").waitFor();
        // mdBook's highlighter writes each tab as four spaces.
        const spaced = (lines) => lines.map((line) => line.replaceAll("\t", "    "));
        const shown = await post.locator(".listing .line").allTextContents();
        assert.deepEqual(spaced(shown), spaced(listing.split("\n")), why);
        assert.equal(await post.locator("pre:visible").count(), 1, why);
      }
      if (caption) assert.equal(await post.locator(".sentence").textContent(), caption, why);
      if (markdown.includes('slot="caption"'))
        assert.equal(await post.locator(".authored i").count(), 2, why);
      await open.leave(post);
    }
  });
}
