import assert from "node:assert/strict";
import { test } from "node:test";
import { correctedRoles, moveMarks } from "../../www/site/line-marks.ts";

/** Where a mark on `two` is after each text in turn. A bar ends a line. */
function follow(...texts) {
  let before = ["one", "two", "three"];
  let marks = [{ role: "undo", isOn: true, line: 2, text: "two" }];
  return texts.map((text) => {
    const after = text.split("|");
    marks = moveMarks(marks, before, after);
    before = after;
    return correctedRoles({}, marks).undo?.[0];
  });
}

test("a mark follows its line when others come and go", () => {
  assert.deepEqual(follow("new|one|two|three", "two|three", "two|three|new"), [3, 1, 1]);
  assert.deepEqual(follow("f():|  one|  two|  three"), [3]);
});

test("a mark stays on a line that is retyped, split or joined", () => {
  assert.deepEqual(follow("one||three", "one|2|three"), [2, 2]);
  assert.deepEqual(follow("one|t|wo|three", "one|two|three", "onetwo|three"), [2, 2, 1]);
  assert.deepEqual(follow("one||two|three"), [3]);
});

test("a mark goes with a line that is cut, and comes back with it", () => {
  assert.deepEqual(follow("one|three", "one|three|two"), [undefined, 3]);
  assert.deepEqual(follow("", "x", "one|two|three"), [undefined, undefined, 2]);
});

test("another listing takes no marks over", () => {
  assert.deepEqual(follow("a|b|c|d"), [undefined]);
});

test("marks add to the guess and take from it, and the last one counts", () => {
  const mark = (line, isOn) => ({ role: "undo", isOn, line, text: "" });
  const marks = [mark(4, false), mark(1, true), mark(9, true), mark(9, false)];
  assert.deepEqual(correctedRoles({ loop: [2], undo: [4, 5] }, marks), { loop: [2], undo: [1, 5] });
});
