// The ways to put a view into a post. `base` is where the app is served from.

import { queryOf } from "./address.js";

/** @typedef {Record<string, string>} View */

const IFRAME_HEIGHT = 520;

/** @param {string} text */
const escaped = (text) =>
  text
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll("&#38;", "&amp;");

/** @param {View} view @param {string} base */
export const link = (view, base) =>
  new URL(queryOf({ at: view.range?.split("-")[0] ?? "0", ...view }), base).href;

/** @param {View} view @param {string} fallback HTML */
function tag(view, fallback) {
  const attributes = Object.entries(view).map(([name, value]) =>
    value === "" && !/^(panels|caption)$/.test(name) ? name : `${name}="${escaped(value)}"`,
  );
  return `<n-queens ${attributes.join(" ")}>${fallback}</n-queens>`;
}

/** Its blank lines are written as entities, since one would end the tag in Markdown. @param {string} listing */
const pre = (listing) => `\n<pre>${escaped(listing).replace(/\n(?=[ \t]*\n)/g, "&#10;")}</pre>\n`;

/** @param {View} view @param {string} base @param {string} title @param {string} listing the author's, or "" */
export function scriptTag(view, base, title, listing) {
  const fallback = listing
    ? pre(listing)
    : `<a href="${escaped(link(view, base))}">${escaped(title)}</a>`;
  return `<script src="${escaped(new URL("n-queens.js", base).href)}"></script>\n${tag(view, fallback)}`;
}

/** It has no `style`, so that it is valid as JSX and MDX too. @param {View} view @param {string} base @param {string} title */
export function iframe(view, base, title) {
  const source = escaped(new URL(`embed.html${queryOf(view)}`, base).href);
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="${IFRAME_HEIGHT}" frameBorder="0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

/** One file that works offline. @param {View} view @param {string} script the text of n-queens.js @param {string} title */
export function htmlFile(view, script, title, listing = "") {
  // Inside a script element these two would end it, or hide its end.
  const inline = script.replace(/<(\/script|!--)/gi, "\\x3c$1");
  const scheme = view.theme ?? "light dark";
  return `<!doctype html>
<html lang="${escaped(view.lang ?? "en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escaped(scheme)}">
<title>${escaped(title)}</title>
<main style="max-width:1000px;margin:auto">${tag(view, listing ? pre(listing) : escaped(title))}</main>
<script>${inline}</script>
</html>
`;
}

/** Whether only this machine can reach `base`. @param {string} base */
export function isLocal(base) {
  const { protocol, hostname } = new URL(base);
  return (
    protocol === "file:" ||
    /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname)
  );
}
