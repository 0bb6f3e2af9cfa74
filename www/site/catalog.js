/** The element's modes and attributes. Its script has run before this one. @type {typeof import("../element/catalog.js").catalog} */
export const catalog = Reflect.get(
  customElements.get("n-queens") ?? {},
  Symbol.for("n-queens.catalog"),
);
