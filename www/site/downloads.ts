// What the site holds for running programs. The npm package has none of it, and no list.

export type Bundle = "python" | "clang" | "cpp";

/** For each bundle, the paths of its files with their sizes in bytes. */
type List = Partial<Record<Bundle, Record<string, number>>>;

let asking: Promise<List | null> | undefined;

/** Null on a site that runs no programs. It rejects if the site cannot be reached. */
export function downloadsList() {
  asking ??= fetch("downloads.json", { cache: "no-cache" })
    .then((response) => (response.status === 404 ? null : response.json()))
    .catch((error) => {
      asking = undefined;
      throw error;
    });
  return asking;
}
