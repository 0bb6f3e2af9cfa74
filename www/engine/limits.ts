import type { ParseError } from "./types.ts";

/** The largest board that is searched exactly. */
export const MAX_SIZE = 32;
export const MAX_SEED = 2 ** 32 - 1;
/** The largest empty board that `count` takes, and the largest that `findOne` fills. */
export const MAX_COUNT_SIZE = 22;
export const MAX_FIND_SIZE = 10_000_000;
export const MAX_TEXT_BYTES = 32 * 2 ** 20;

/** The refusal of a longer text, which is never copied into the module. */
export const TOO_LONG: ParseError = { line: 0, cause: { kind: "tooLong" } };
