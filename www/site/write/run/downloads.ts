// The large files that a language needs. The build lists them in downloads.json.

import { type Bundle, downloadsList, fetchDownloadsList } from "../../downloads.ts";
import { keep, keptFile, keptPaths } from "./kept-files.ts";

/** These are too large to fetch before the reader has seen their size and pressed Run. */
export const COMPILERS: Record<string, Bundle[]> = { c: ["clang"], cpp: ["clang", "cpp"] };

/** The ending of a file that is stored gzipped, and has the hash of its content in its name. */
const PACKED = /\.\w+\.bin$/;

/** A download is given up when nothing has come for this long. */
const STALL_SECONDS = 15;

export class DownloadError extends Error {
  /** Whether the site lacks the files, so that trying again will not help. */
  isMissing;

  constructor(file: string, isMissing: boolean) {
    super(`${file} could not be fetched`);
    this.isMissing = isMissing;
  }
}

/** Kept, so that a runtime starts again after Stop without a fetch. */
const fetched = new Map<string, Blob>();

/** The paths of the files of some bundles, each with its size. */
async function filesOf(bundles: Bundle[]) {
  const list = await fetchDownloadsList().catch(() => {
    throw new DownloadError("downloads.json", false);
  });
  return bundles.flatMap((bundle) => {
    if (!list?.[bundle]) throw new DownloadError(bundle, true);
    return Object.entries(list[bundle]);
  });
}

/** How many bytes of a language's compiler this browser has yet to fetch. */
export function bytesToFetch(language: string) {
  const files = (COMPILERS[language] ?? []).flatMap((it) =>
    Object.entries(downloadsList?.[it] ?? {}),
  );
  const missing = files.filter(([path]) => !fetched.has(path) && !keptPaths.has(path));
  return missing.reduce((sum, [, size]) => sum + size, 0);
}

const unpack = (file: Blob) =>
  new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();

async function fetchFile(path: string, signal: AbortSignal, onBytes: (count: number) => void) {
  const watchdog = new AbortController();
  const giveUp = () => watchdog.abort();
  let timer = setTimeout(giveUp, STALL_SECONDS * 1000);
  signal.addEventListener("abort", giveUp);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, STALL_SECONDS * 1000);
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  let status = 0;
  try {
    const response = await fetch(path, { signal: watchdog.signal });
    status = response.status;
    if (!response.ok) throw new Error(response.statusText);
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch {
    signal.throwIfAborted();
    throw new DownloadError(path, status === 404);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}

/** Gives the files by their names, in the order of the list. */
export async function download(
  bundles: Bundle[],
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
) {
  const files = await filesOf(bundles);
  signal.throwIfAborted();
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let loaded = 0;
  const onBytes = (count: number) => {
    loaded += count;
    onProgress(loaded / total);
  };
  const get = async ([path, size]: [string, number]) => {
    const isPacked = PACKED.test(path);
    const known = fetched.get(path) ?? (isPacked ? await keptFile(path) : undefined);
    onBytes(known ? size : 0);
    const file = known ?? (await fetchFile(path, signal, onBytes));
    // A host may answer for a missing file with a page of its own.
    if (file.size !== size) throw new DownloadError(path, true);
    fetched.set(path, file);
    if (isPacked && !known) await keep(path, file);
    const name = path.slice(path.lastIndexOf("/") + 1).replace(PACKED, "");
    return [name, isPacked ? await unpack(file) : file] as const;
  };
  return Object.fromEntries(await Promise.all(files.map(get)));
}
