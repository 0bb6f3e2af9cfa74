import assert from "node:assert/strict";
import { test } from "node:test";
import { compact, grouped } from "../../www/ui/numbers.ts";
import { range } from "../support/oracle.js";

const NUMBERS = range(13).flatMap((power) =>
  [0, 1, 1.04, 1.572, 9.94, 9.96, 9.9999].map((amount) => Math.floor(amount * 10 ** power)),
);

test("numbers are grouped and shortened as Intl does it", () => {
  for (const number of [...NUMBERS, 5.67, 1234.5, Number.MAX_SAFE_INTEGER]) {
    assert.equal(grouped(number), number.toLocaleString("en", { maximumFractionDigits: 1 }));
  }
  for (const lang of ["en", "ko"]) {
    for (const number of NUMBERS) {
      assert.equal(compact(number, lang), number.toLocaleString(lang, { notation: "compact" }));
    }
  }
});
