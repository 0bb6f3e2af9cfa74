// The ways to put a view into a post. `base` is where the app is served from.

export type View = Record<string, string>;

const IFRAME_HEIGHT = 520;

const asEntity = (character: string) =>
  character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`;

/** Braces are code to MDX, and to the templates of Jekyll, Hugo and mdBook. */
const escaped = (text: string) => text.replace(/[&<>"{}]/g, asEntity);

/** An attribute with no value is written by its name alone. */
export const queryOf = (view: View) => `?${new URLSearchParams(view)}`.replace(/=(?=&|$)/g, "");

export const link = (view: View, base: string) =>
  new URL(queryOf({ at: view.range?.split("-")[0] ?? "0", ...view }), base).href;

/** @param fallback HTML */
function tag(view: View, fallback: string) {
  const attributes = Object.entries(view).map(([name, value]) =>
    value === "" && !/^(panels|caption)$/.test(name) ? name : `${name}="${escaped(value)}"`,
  );
  return `<n-queens ${attributes.join(" ")}>${fallback}</n-queens>`;
}

/**
 * MDX reads Markdown even inside a `<pre>` and drops the indent after each newline, and a blank line
 * ends the tag in all other Markdown. So the listing is one line, with `<br />` for a newline and an
 * entity for each character that Markdown would act on.
 */
const pre = (listing: string) =>
  `\n<pre>${listing.replace(/[&<>{}\t*_`~$[\]\\]|^ /g, asEntity).replaceAll("\n", "<br />")}</pre>\n`;

function fenced(listing: string) {
  const longest = Math.max(2, ...(listing.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${listing}\n${fence}`;
}

/** The author's listing, if there is one. */
export type Code = { listing: string; isFenced: boolean };

export function scriptTag(view: View, base: string, title: string, { listing, isFenced }: Code) {
  const script = `<script src="${escaped(new URL("n-queens.js", base).href)}"></script>`;
  if (listing && isFenced) return `${script}\n\n${tag(view, "")}\n\n${fenced(listing)}`;
  const fallback = listing
    ? pre(listing)
    : `<a href="${escaped(link(view, base))}">${escaped(title)}</a>`;
  return `${script}\n${tag(view, fallback)}`;
}

/** It has no `style`, so that it is valid as JSX and MDX too. */
export function iframe(view: View, base: string, title: string) {
  const source = escaped(new URL(`embed.html${queryOf(view)}`, base).href);
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="${IFRAME_HEIGHT}" frameBorder="0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

/**
 * One file that works offline.
 * @param script the text of n-queens.js
 */
export function htmlFile(view: View, script: string, title: string, listing = "") {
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

/** Whether only this machine can reach `base`. */
export function isLocal(base: string) {
  const { protocol, hostname } = new URL(base);
  return (
    protocol === "file:" ||
    /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname)
  );
}
