// Links in an author's prose that send an element to a moment: `<button data-n-queens="id"
// data-at="12">`, or `#id:12`, which plain Markdown can write.

import type { NQueensElement } from "./element.ts";

/** Says whether there is such an element. */
function show(id: string, moment: string) {
  const element = document.getElementById(id);
  if (element?.localName !== "n-queens") return false;
  (element as NQueensElement).pause();
  element.removeAttribute("autoplay");
  element.setAttribute("at", moment);
  const board = element.shadowRoot?.querySelector(".main");
  board?.scrollIntoView({ block: "nearest" });
  return true;
}

function showHash(hash: string) {
  // This decodes as `decodeURIComponent` does, but does not throw.
  const decoded = new URLSearchParams(`a=${hash.slice(1)}`).get("a") ?? "";
  const [id, ...moment] = decoded.split(":");
  return moment.length > 0 && show(id, moment.join(":"));
}

function follow(link: Element) {
  const id = link.getAttribute("data-n-queens");
  if (id !== null) return show(id, link.getAttribute("data-at") ?? "0");
  const isToThisPage =
    link instanceof HTMLAnchorElement && link.href.split("#")[0] === location.href.split("#")[0];
  return isToThisPage && showHash(link.hash);
}

export function followProseLinks() {
  document.addEventListener("click", (event) => {
    const link =
      event.target instanceof Element && event.target.closest("[data-n-queens], a[href]");
    if (link && follow(link)) event.preventDefault();
  });
  for (const type of ["load", "hashchange"]) addEventListener(type, () => showHash(location.hash));
}
