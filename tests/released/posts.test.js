// What published posts rely on: the moment that each link and each tag opens at.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, siteUnderTest, untilIdle } from "../support/browser.js";
import { records } from "../support/released.js";

const open = siteUnderTest();
const assertReleased = records("posts");

const VIEWS = [
  "at=0",
  "n=4&at=31",
  "n=8&at=17868&speed=max",
  "n=13&at=1,000,000",
  "n=6&at=40&strategy=bitmask&base=1&by=column",
  "n=5&at=900&strategy=exhaustive&panels=tree,array&controls=player",
  "n=9&at=50&strategy=fewest-choices&code=rust&panels=code&theme=dark",
  "n=8&at=12&strategy=min-conflicts&seed=7&lang=ko",
  "n=4&at=0&range=8-12&speed=2.5&panels=&controls=none",
  "n=0&at=1",
  "n=4&at=500",
  "n=8&at=30&queens=a8+e7&blocked=h1+b3",
  "at=9&queens=b6+c2",
  "at=5&queens=..Q./..../..../*...",
  "n=6&at=7&queens=(0,1)+(3,0)",
  "n=4&at=2&queens=[1,-1,-1,-1]&blocked=4/4/4/*3",
  "at=1&queens=15863724",
  "n=30&at=3&queens=ad30+Qb2",
  "mode=compare&n=4&at=200",
  "mode=compare&n=6&at=25&strategy=bitmask&versus=fewest-choices",
  "mode=solutions&n=8&at=50",
  "mode=solutions&n=8&unique&at=10&by=column",
  "mode=solutions&n=7&at=2&blocked=a7&unique=false",
  "mode=play&n=8&queens=d8+b6&blocked=h1",
  "mode=play&n=6&counts&queens=b6",
  "mode=play&queens=2413&base=1",
  "mode=count&at=0",
  "n=500&seed=3&at=0",
];

/** Runs in the page. Cells are told by their numbers, so that their words may improve. */
function moment(queens) {
  const cells = [...queens.shadowRoot.querySelectorAll("[role=cell], [role=gridcell]")];
  const squares = (word) =>
    cells
      .filter(({ ariaLabel }) => word.test(ariaLabel))
      .map(({ ariaLabel }) => ariaLabel.match(/\d+/g).join(","))
      .join(" ");
  const { view, state } = queens;
  return { view, state, queens: squares(/queen|퀸/), blocked: squares(/blocked|막힌/) };
}

async function assertOpensAsReleased(page, key) {
  await untilIdle(page);
  assertReleased(key, await element(page, moment));
  await open.leave(page);
}

for (const file of ["index.html", "embed.html"]) {
  test(`released links to ${file} open at the same moment`, async () => {
    for (const view of VIEWS) {
      // Without `at`, the full page would play.
      if (file === "embed.html" || /\bat=|mode=play/.test(view)) {
        await assertOpensAsReleased(await open(`${file}?${view}`), `${file}?${view}`);
      }
    }
  });
}

const post = (body) => open.post(body, { waits: true });

test("released tags open at the same moment as their links", async () => {
  for (const view of VIEWS) {
    const attributes = [...new URLSearchParams(view)].map(([name, value]) => `${name}="${value}"`);
    const page = await post(`<n-queens ${attributes.join(" ")}></n-queens>`);
    await assertOpensAsReleased(page, `embed.html?${view}`);
  }
});

test("the script has its released global, and the element its members", async () => {
  const page = await post("<n-queens></n-queens>");
  const missing = await element(page, (queens) => {
    const exports = "conflicts count findOne format init parse Search solve";
    const members = `ready state view play pause step back seek figure n mode strategy versus seed at
      range autoplay speed panels controls queens blocked unique counts base by code lang theme`;
    const absent = (names, object) => names.split(/\s+/).filter((name) => !(name in object));
    return [...absent(exports, NQueens), ...absent(members, queens)];
  });
  assert.deepEqual(missing, []);
});

test("with the whole script, a started element follows its properties at once", async () => {
  const page = await post("<n-queens></n-queens>");
  const seen = await element(page, (queens) => {
    Object.assign(queens, { mode: "compare", lang: "ko", queens: "..Q./..../..../....", at: 3 });
    return [queens.view, queens.step()];
  });
  assertReleased("properties", seen);
});
