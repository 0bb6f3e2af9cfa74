// A program in the fragment of a link. Links that have been sent must open in every later release.
//
// Format 1 is `1.` and then base64url, without padding, of the gzipped JSON of `{ code, language, task }`.
// Gzip's checksum is what shows that a link has been cut or changed.

import type { Draft } from "./drafts.ts";
import { LANGUAGES } from "./languages/index.ts";
import { LONGEST_PROGRAM, LONGEST_TASK } from "./limits.ts";

const VERSION = "1";
/** JSON writes a character in six bytes at most. */
const MOST_BYTES = 6 * (LONGEST_PROGRAM + LONGEST_TASK) + 100;

export type LinkFault = "damaged" | "tooLong" | "newer";

export async function pack({ code, language, task }: Draft) {
  const json = new Blob([JSON.stringify({ code, language, task: task || undefined })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("gzip")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function unpack(link: string): Promise<Draft | LinkFault> {
  const [, version, data = ""] = /^(\d+)\.(.*)$/.exec(link) ?? [];
  if (version !== VERSION) return Number(version) > Number(VERSION) ? "newer" : "damaged";
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("too long");
      stream.enqueue(chunk);
    },
  });
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
    const json = bytes.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
    const { code, language, task = "" } = await new Response(json).json();
    if (
      typeof code !== "string" ||
      typeof task !== "string" ||
      !Object.keys(LANGUAGES).includes(language)
    )
      return "damaged";
    return code.length > LONGEST_PROGRAM || task.length > LONGEST_TASK
      ? "tooLong"
      : { code, language, task };
  } catch {
    return size > MOST_BYTES ? "tooLong" : "damaged";
  }
}
