/** Lets `<button data-n-queens="id" data-at="12">` in an author's prose send that element to a step. */
export function followProseLinks() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("[data-n-queens]") : null;
    const element = link && document.getElementById(link.getAttribute("data-n-queens") ?? "");
    if (element?.localName !== "n-queens") return;
    event.preventDefault();
    /** @type {import("./element.js").NQueensElement} */ (element).pause();
    element.removeAttribute("autoplay");
    element.setAttribute("at", link?.getAttribute("data-at") ?? "0");
  });
}
