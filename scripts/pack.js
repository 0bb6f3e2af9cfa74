import { createRequire } from "node:module";
import { LITERAL_CONTEXT_BITS } from "../www/js/engine/unpack.js";

const lzma = createRequire(import.meta.url)("lzma-purejs");

/**
 * Compresses with LZMA, in the one variant that `unpack` reads. A server's gzip does badly on the
 * base64 of plain wasm, and deflating it first is not enough for the size limit.
 * @param {Uint8Array} bytes
 */
export function pack(bytes) {
  const settings = { a: 2, d: 20, fb: 128, mf: "bt4", lc: LITERAL_CONTEXT_BITS, lp: 0, pb: 0 };
  return Buffer.from(lzma.compressFile(Buffer.from(bytes), null, settings));
}
