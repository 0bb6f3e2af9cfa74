import type { Language } from "../ui/language.ts";
import { words } from "./words.ts";

/** Each mark's sign and colour. */
const MARKS = {
  free: ["•", "free"],

  deadRow: ["⬚", "conflict"],
  attacked: ["░", "conflict"],
  attackers: ["2", "muted"],
  counts: ["2", "free"],
  flags: ["❶", "conflict"],
  masks: ["1", "conflict"],
  blocked: ["■", "muted"],
  given: ["♛", "accent"],
};

/** What the marks on a board mean. */
export const boardKey = (marks: (keyof typeof MARKS | false)[], lang: Language) =>
  marks.some(Boolean) && (
    <p class="key" aria-hidden="true">
      {marks.map(
        (mark) =>
          mark && (
            <span>
              <b style={`color:var(--${MARKS[mark][1]})`}>{MARKS[mark][0]}</b>
              {words(lang)[mark]}
            </span>
          ),
      )}
    </p>
  );
