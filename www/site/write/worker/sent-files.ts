/**
 * Starts a library that fetches its own files. The worker has no network, so for that time `fetch`
 * answers by name from the files that the page has sent.
 */
export async function withSentFiles<T>(files: Record<string, Blob>, start: () => Promise<T>) {
  const { fetch } = self;
  self.fetch = async (url) =>
    new Response(files[new URL(`${url}`).pathname.slice(1)], {
      headers: { "content-type": "application/wasm" },
    });
  const library = await start();
  self.fetch = fetch;
  return library;
}
