import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";

/**
 * Gives a function that compares a value with the one recorded in tests/released/<name>.json.
 * With RECORD=1, a case that has no record yet gets one. A record is never overwritten.
 */
export function records(name) {
  const file = new URL(`../released/${name}.json`, import.meta.url);
  const recorded = JSON.parse(readFileSync(file, "utf8"));
  return (key, value) => {
    if (process.env.RECORD && !(key in recorded)) {
      recorded[key] = value;
      const lines = Object.entries(recorded).map(
        (entry) => `  ${entry.map((part) => JSON.stringify(part)).join(": ")}`,
      );
      writeFileSync(file, `{\n${lines.join(",\n")}\n}\n`);
    }
    assert.deepEqual(value, recorded[key], key);
  };
}
