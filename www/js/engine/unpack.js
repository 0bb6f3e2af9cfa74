// An LZMA decoder for the inlined module alone: a known length, and no position contexts. A
// general one would give back much of what LZMA saves.

import { nextTask } from "./slices.js";

export const LITERAL_CONTEXT_BITS = 2;

const SYMBOLS_PER_SLICE = 4096;

// Where each kind of decision keeps its probabilities.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_OLDER_THAN_SECOND = 36;
const IS_OLDER_THAN_THIRD = 48;
const IS_LONG = 60;
const ALIGNMENT = 72;
const SLOT = 88;
const NEAR_DISTANCE = 344;
const LENGTH = 512;
const REPEAT_LENGTH = 1024;
const LITERAL = 1536;

/** @param {Uint8Array} packed a `.lzma` stream */
export async function unpack(packed) {
  const view = new DataView(packed.buffer, packed.byteOffset);
  const out = new Uint8Array(view.getUint32(5, true));
  const odds = new Uint16Array(LITERAL + (0x300 << LITERAL_CONTEXT_BITS)).fill(1024);
  let [range, code, read] = [2 ** 32 - 1, view.getUint32(14), 18];

  /** @param {number} bound */
  function decide(bound, isDirect = false) {
    const bit = code >= bound ? 1 : 0;
    if (bit) code -= bound;
    range = bit && !isDirect ? range - bound : bound;
    if (range < 1 << 24) {
      range *= 256;
      code = code * 256 + packed[read++];
    }
    return bit;
  }

  /** @param {number} context */
  function bit(context) {
    const value = decide((range >>> 11) * odds[context]);
    odds[context] += value ? -(odds[context] >> 5) : (2048 - odds[context]) >> 5;
    return value;
  }

  /** @param {number} context @param {number} bits */
  function number(context, bits, isLowestFirst = false) {
    let [node, reversed] = [1, 0];
    for (let i = 0; i < bits; i++) {
      node = 2 * node + bit(context + node);
      reversed |= (node & 1) << i;
    }
    return isLowestFirst ? reversed : node - (1 << bits);
  }

  /** @param {number} context */
  const length = (context) =>
    bit(context)
      ? bit(context + 1)
        ? 18 + number(context + 24, 8)
        : 10 + number(context + 16, 3)
      : 2 + number(context + 8, 3);

  /** @param {number} matchLength */
  function distance(matchLength) {
    const slot = number(SLOT + 64 * Math.min(matchLength - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = (2 + (slot & 1)) << bits;
    if (slot < 14) return value + number(NEAR_DISTANCE + value - slot, bits, true);
    for (let i = bits - 1; i >= 4; i--) value += decide(range >>> 1, true) << i;
    return value + number(ALIGNMENT, 4, true);
  }

  const distances = [0, 0, 0, 0];
  for (let at = 0, state = 0, symbols = 1; at < out.length; symbols++) {
    if (symbols % SYMBOLS_PER_SLICE === 0) await nextTask();
    const followsMatch = state >= 7;
    if (!bit(IS_MATCH + state)) {
      const context = LITERAL + 0x300 * (out[at - 1] >> (8 - LITERAL_CONTEXT_BITS));
      // After a match, the byte that would have continued it predicts this one until they differ.
      const predicted = out[at - distances[0] - 1];
      let node = 1;
      for (let i = 7, agrees = followsMatch; i >= 0; i--) {
        const expected = (predicted >> i) & 1;
        node = 2 * node + bit(context + (agrees ? 256 << expected : 0) + node);
        agrees &&= (node & 1) === expected;
      }
      out[at++] = node;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let count = 1;
    if (bit(IS_REPEAT + state)) {
      const age =
        bit(IS_OLDER + state) &&
        1 + (bit(IS_OLDER_THAN_SECOND + state) && 1 + bit(IS_OLDER_THAN_THIRD + state));
      distances.unshift(...distances.splice(age, 1));
      if (age || bit(IS_LONG + state)) count = length(REPEAT_LENGTH);
      state = followsMatch ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(LENGTH);
      distances.unshift(distance(count));
      distances.pop();
      state = followsMatch ? 10 : 7;
    }
    for (; count > 0; count--, at++) out[at] = out[at - distances[0] - 1];
  }
  return out;
}
