/** Long enough for the browser to have started reading the blob. */
const KEEP_MILLIS = 60_000;

export function download(blob: Blob, name: string) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLIS);
}
