// The compiler's files, from one visit to the next. A browser's ordinary cache may refuse files of
// their size. Where this one is forbidden or full too, they are fetched again.

import { downloadsList } from "../../downloads.ts";

const open = async () => caches.open(`n-queens ${new URL(".", location.href)}`);

export const keptPaths = new Set<string>();

/** Notes which files there are, and deletes those of other builds. */
export async function reviewKeptFiles() {
  const paths = Object.values(downloadsList ?? {}).flatMap(Object.keys);
  try {
    const cache = await open();
    for (const request of await cache.keys()) {
      const path = paths.find((it) => request.url.endsWith(`/${it}`));
      if (path) keptPaths.add(path);
      else if (downloadsList?.clang) await cache.delete(request);
    }
  } catch {
    // Nothing is kept here.
  }
}

export const keptFile = (path: string) =>
  open()
    .then(async (cache) => (await cache.match(path))?.blob())
    .catch(() => undefined);

export const keep = (path: string, file: Blob) =>
  open()
    .then((cache) => cache.put(path, new Response(file)))
    .catch(() => {});
