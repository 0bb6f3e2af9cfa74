import assert from "node:assert/strict";
import { test } from "node:test";
import { grouped } from "../../www/ui/numbers.ts";
import { compact } from "../../www/ui/rounding.ts";

test("numbers are grouped, with one decimal at most", () => {
  assert.deepEqual([0, 999, 15720, 5.67, 1234.5, Number.MAX_SAFE_INTEGER].map(grouped), [
    ...["0", "999", "15,720", "5.7", "1,234.5", "9,007,199,254,740,991"],
  ]);
});

test("numbers are shortened with each language's own units", () => {
  const shortened = (lang) => [92, 1572, 15720, 999_999, 2e8].map((it) => compact(it, lang));
  assert.deepEqual(shortened("en"), ["92", "1.6K", "16K", "1M", "200M"]);
  assert.deepEqual(shortened("ko"), ["92", "1.6천", "1.6만", "100만", "2억"]);
});
