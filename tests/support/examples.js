import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.js";

export const read = (page) => readFileSync(join(ROOT, page), "utf8");

/** The code blocks of a page of the docs. */
export const examplesIn = (page) =>
  [...read(page).matchAll(/^(`{3,})(\w+)\n(.*?)^\1$/gms)].map(([, , language, code]) => ({
    language,
    code,
  }));

/** The listing of an example post, which is as untidy as a real one. */
export const listingOf = (post) =>
  read(`www/pages/${post}`)
    .match(/<pre>(.*?)<\/pre>/s)[1]
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
