// A program in a link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { assertAccessible, frames, press, shows, siteUnderTest } from "../support/browser.js";
import { codeIn, editor, program, run, TIMELESS, type } from "../support/programs.js";

const open = siteUnderTest();
const PAGE = "?mode=check&n=4#program";

const packed = (value) => `1.${gzipSync(JSON.stringify(value)).toString("base64url")}`;

async function share(page, task) {
  await press(page, "Share");
  const field = page.getByLabel(/^A task/);
  if (task) await field.fill(task);
  const wanted = await field.inputValue();
  for (;;) {
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    const sent = JSON.parse(gunzipSync(Buffer.from(link.split("#program=1.")[1], "base64url")));
    if ((sent.task ?? "") === wanted) return { link, sent };
  }
}

test("a teacher hands out a skeleton, and a student hands back a solver", async () => {
  const task = "<img src=x> 퀸을 세어 보세요.\nDue on Friday.";
  const teacher = await open(PAGE);
  await type(teacher, "const skeleton = '여기에';");
  const handout = await share(teacher, task);
  assert.deepEqual(handout.sent, {
    code: "const skeleton = '여기에';",
    language: "javascript",
    task,
  });
  assert.equal(new URL(handout.link).search, "?mode=check&n=4");
  await assertAccessible(teacher);

  const student = await open(handout.link, TIMELESS);
  await shows(student, "This program came in a link.");
  assert.equal(await codeIn(student), handout.sent.code);
  assert.ok((await student.locator(".task").textContent()).endsWith(task));
  assert.equal(await student.locator(".task img, iframe, .outcome .title").count(), 0);
  assert.match((await run(student, program("judge.js"))).text, /^Right/);
  await student.waitForURL(/#program$/);
  await student.reload();
  await editor(student).waitFor();
  const handIn = await share(student);
  assert.deepEqual(handIn.sent, { code: program("judge.js"), language: "javascript", task });
});

test("a link never replaces the reader's own draft", async () => {
  const page = await open(PAGE);
  await type(page, "mine = 1");
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const before = await stored();
  await page.goto(`${open.url}${PAGE}=${packed({ code: "a = 1\r\nb = 2", language: "python" })}`);
  await shows(page, "This program came in a link.");
  await page.reload();
  await shows(page, "Your other drafts (1)");
  assert.deepEqual([await codeIn(page), await stored()], ["a = 1\nb = 2", before]);
  await page.goBack();
  await page.locator(".cm-line", { hasText: "mine = 1" }).waitFor();

  await page.goForward();
  await shows(page, "This program came in a link.");
  await type(page, "theirs = 2");
  await page.getByText("Your other drafts (1)").click();
  await page.getByRole("button", { name: "mine = 1" }).click();
  await frames(page);
  assert.equal(await codeIn(page), "mine = 1");
});

test("a link that is cut short, too large or too new is refused with its cause", async () => {
  const page = await open(PAGE);
  await type(page, "mine = 1");
  const whole = packed({ code: program("array.py"), language: "python" });
  for (const [link, cause] of [
    ...[0, 2, 30, -9, -2].map((end) => [whole.slice(0, end), /cut short or damaged/]),
    [packed({ code: "x".repeat(100_001), language: "c" }), /limit of 100,000/],
    [packed({ code: 1, language: "c" }), /damaged/],
    [packed({ code: "x".repeat(30e6), language: "c" }), /limit of 100,000/],
    [`2${whole.slice(1)}`, /newer version/],
  ]) {
    await page.goto(`${open.url}${PAGE}=${link}`);
    await page.reload();
    assert.match(await page.getByRole("alert").textContent(), cause);
    assert.equal(await codeIn(page), "mine = 1");
  }
});

test("a link of format 1 opens whole", async () => {
  const page = await open(
    `${PAGE}=1.H4sIAAAAAAAAA6tWSs5PSVWyUsrMK1EoTkxL1SjLz0zRVKiOyYspKUotKS3KUzC0VtDXV3gzfc2rHRti8mqVdJRyEvPSSxPTQfqSlXSUShKLs5WslF5tanjTtEbh7dQVbzpmvF66R-HNxpY3sza8adnxZtYUPaVaACp9XLVsAAAA`,
  );
  await shows(page, "검사 함수를 채우세요.");
  assert.equal(await codeIn(page), "int safe(void) {\n\treturn 1; // 여기\n}");
  assert.equal(await page.getByLabel("Language").inputValue(), "c");
});
