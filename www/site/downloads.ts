// What the site holds for running programs. The npm package has none of it, and no list.

export type Bundle = "python" | "clang" | "cpp";

/** For each bundle, the paths of its files with their sizes in bytes. */
type List = Partial<Record<Bundle, Record<string, number>>>;

/** The list as it was last fetched. The editor is not shown before that has been tried. */
export let downloadsList: List | null = null;

/** Gives null on a site that runs no programs. It rejects if the site cannot be reached. */
export async function fetchDownloadsList() {
  const response = await fetch("downloads.json", { cache: "no-cache" });
  downloadsList = response.status === 404 ? null : await response.json();
  return downloadsList;
}
