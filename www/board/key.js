import { h } from "../ui/h.js";
import { words } from "./words.js";

/** Each mark's sign and colour. */
const MARKS = {
  free: ["•", "free"],
  latest: ["◯", "accent"],
  refused: ["✕", "conflict"],
  deadRow: ["⬚", "conflict"],
  attacked: ["░", "conflict"],
  attackers: ["2", "muted"],
  counts: ["2", "free"],
  flags: ["❶", "conflict"],
  masks: ["1", "conflict"],
  blocked: ["■", "muted"],
  given: ["♛", "accent"],
};

/** What the marks on a board mean. @param {(keyof typeof MARKS | false)[]} marks @param {import("../ui/language.js").Language} lang */
export const boardKey = (marks, lang) =>
  h(
    "p.key",
    { "aria-hidden": true },
    marks.map(
      (mark) =>
        mark &&
        h(
          "span",
          {},
          h("b", { style: `color:var(--${MARKS[mark][1]})` }, MARKS[mark][0]),
          words(lang)[mark],
        ),
    ),
  );
