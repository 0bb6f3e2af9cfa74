/** The element's modes and attributes. Its script has run before this one. */
export const catalog: typeof import("../element/catalog.ts").catalog = Reflect.get(
  customElements.get("n-queens") ?? {},
  Symbol.for("n-queens.catalog"),
);
