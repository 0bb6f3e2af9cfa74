import { h } from "../ui/h.js";
import { entriesOf, select, typedIn } from "../ui/widgets.js";
import { guessLines } from "./guess-lines.js";

/** @typedef {typeof import("./words.js").WORDS.en.share} Words */

/** An author pastes their listing, and clicks its lines to say which is which. */
export class CodePicker {
  #typed = "";
  /** @type {ReturnType<typeof guessLines>} */
  #answer = { roles: {}, names: {} };
  /** @type {keyof Words["roles"]} */
  #role = "check";
  #say;
  #onChange;

  /** @param {Words} say @param {() => void} onChange */
  constructor(say, onChange) {
    this.#say = say;
    this.#onChange = onChange;
  }

  /** Without the blank lines around it, which the element does not count either. */
  get listing() {
    return this.#typed.replace(/^\s*\n|\s+$/g, "");
  }

  /** @returns {Record<string, string>} */
  get attributes() {
    const { roles, names } = this.#answer;
    /** @param {[string, unknown][]} entries */
    const written = (entries) =>
      entries
        .filter(([, value]) => `${value}`)
        .map((entry) => entry.join(":"))
        .join(" ");
    const choosesFirst = roles.choose?.[0] < roles.check?.[0];
    return {
      lines: written(Object.entries(roles)),
      ...(names.board && { names: written(Object.entries(names)) }),
      ...(choosesFirst && { order: "choose-first" }),
    };
  }

  /** @param {number} line */
  #toggle(line) {
    const { roles } = this.#answer;
    const lines = roles[this.#role] ?? [];
    roles[this.#role] = lines.includes(line)
      ? lines.filter((other) => other !== line)
      : [...lines, line].sort((a, b) => a - b);
    this.#onChange();
  }

  render() {
    const say = this.#say;
    const oninput = (/** @type {Event} */ event) => {
      this.#typed = typedIn(event);
      this.#answer = guessLines(this.listing.split("\n"));
      this.#onChange();
    };
    const pickRole = (/** @type {keyof Words["roles"]} */ role) => {
      this.#role = role;
      this.#onChange();
    };
    const lines = this.listing.split("\n").map((text, i) => {
      const roles = entriesOf(say.roles).filter(([role]) =>
        this.#answer.roles[role]?.includes(i + 1),
      );
      const isPicked = roles.some(([role]) => role === this.#role);
      return h(
        "button",
        { type: "button", "aria-pressed": isPicked, onclick: () => this.#toggle(i + 1) },
        h("code", {}, `${`${i + 1}`.padStart(2)} ${text}`),
        roles.length > 0 && h("small", {}, roles.map(([role]) => role).join(" ")),
      );
    });
    return h(
      "details.code-picker",
      {},
      h("summary", {}, say.ownCode),
      h("textarea", {
        "aria-label": say.listing,
        placeholder: say.listing,
        spellcheck: "false",
        value: this.#typed,
        oninput,
      }),
      this.listing && [
        h("label", {}, say.role, select(say.role, this.#role, entriesOf(say.roles), pickRole)),
        h("div.lines", {}, lines),
      ],
    );
  }
}
